import { TerraformProvider } from 'cdktf';
import { nearestFamily, tabledValues } from './candidates';
import { Disruption, disruptionRule } from './disruption';
import { duration, durationOrNever } from './formats';
import { imagesRule } from './images';
import { kubeletRule, KubeletSettings, MAX_INT32 } from './kubelet';
import { limitsRule } from './limits';
import { tagsRule } from './node-class';
import { MAX_WEIGHT } from './node-pools';
import { MAX_TERMS } from './overrides';
import { NodeRequirement, requirementRule } from './requirements';
import { Architecture } from '../../../kubernetes/architecture';
import { CapacityType } from '../../../readers/eks/capacity-type';
import { Accelerator, familyOf } from '../../../readers/eks/instance-types';
import { INSTANCE } from '../../../readers/karpenter/labels';
import { suggestion } from '../../../util/suggestion';
import { Fields, Rule } from '../../../util/validator';
import { NODE_POOL_FIELDS, NodePoolOptions } from '../../cluster/node-pool';
import * as rules from '../../cluster/scheduling-rules';
import * as aws from '../../eks/aws-rules';
import { instanceTypeName, nearestSize } from '../../eks/nodes/instance-names';
import { MachineImage } from '../../eks/nodes/machine-image';
import { USER_DATA_FIELDS, UserDataOptions } from '../../eks/nodes/user-data/options';
import { show } from '../../terraform/errors';
import * as is from '../../terraform/rules';
import { isToken } from '../../terraform/tokens';
import { Karpenter } from '../controller/karpenter';

/** Props of a `KarpenterNodePool`. */
export interface KarpenterNodePoolProps extends NodePoolOptions, UserDataOptions {
  /** The controller that launches its nodes. It may be in another stack. */
  readonly karpenter: Karpenter;

  /** The only architectures that it launches. Each gets a NodePool, and that of arm64 the taint `arm64=true`. */
  readonly architectures: Architecture[];

  /**
   * How instances may be bought. Spot is tried first, and gives all the pool's nodes the taint `spot=true`.
   *
   * @default [CapacityType.ON_DEMAND]
   */
  readonly capacityTypes?: CapacityType[];

  /**
   * The instance types that it may launch, with at least one of each architecture.
   *
   * @default - any that the other props allow
   */
  readonly instanceTypes?: string[];

  /**
   * The families that it may launch, such as `m7g`, with at least one of each architecture.
   *
   * @default - any that the other props allow
   */
  readonly instanceFamilies?: string[];

  /**
   * The categories that it may launch: the letters before the generation, such as `m` or `inf`.
   *
   * @default - c, m and r, unless types, families or an accelerator are named
   */
  readonly instanceCategories?: string[];

  /**
   * The sizes that it may launch, such as `xlarge`.
   *
   * @default - any size
   */
  readonly instanceSizes?: string[];

  /**
   * The fewest vCPUs of a node.
   *
   * @default - no lower bound
   */
  readonly minVcpus?: number;

  /**
   * The most vCPUs of a node.
   *
   * @default - no upper bound
   */
  readonly maxVcpus?: number;

  /**
   * Whether it may launch burstable types, which gives all the nodes of that architecture the taint `burstable=true`.
   *
   * @default - only if one is named
   */
  readonly burstable?: boolean;

  /**
   * Makes it a pool of GPU or Neuron instances, tainted with the name of that resource.
   *
   * @default - that of the types that are named, if they have one
   */
  readonly accelerator?: Accelerator;

  /**
   * Further conditions on its nodes, such as their zone or generation.
   *
   * @default - none
   */
  readonly requirements?: NodeRequirement[];

  /**
   * The most that the nodes of each architecture may add up to, such as `{ cpu: '200', memory: '800Gi' }`.
   *
   * @default - no limit
   */
  readonly limits?: Record<string, string>;

  /**
   * From 1 to 100: of the pools that suit a pod, the heaviest is tried first. With two architectures, arm64 has one more.
   *
   * @default - lighter than any pool that has one
   */
  readonly weight?: number;

  /**
   * When Karpenter removes nodes that still work.
   *
   * @default - empty and underused nodes go after a minute, 10% at a time
   */
  readonly disruption?: Disruption;

  /**
   * The age at which a node is replaced, or `Never`.
   *
   * @default "720h"
   */
  readonly expireAfter?: string;

  /**
   * How long a node may take to drain before its pods are deleted, whatever their disruption budgets say.
   *
   * @default - as long as it takes
   */
  readonly terminationGracePeriod?: string;

  /**
   * One EKS-optimized image, which serves both architectures, or one custom image for each architecture.
   *
   * @default - the newest AL2023
   */
  readonly images?: MachineImage[];

  /**
   * The most pods on a node, DaemonSets included. Every type that it may launch must have addresses for them.
   *
   * @default - as many as the instance type has secondary addresses for
   */
  readonly maxPods?: number;

  /**
   * Reservations, eviction thresholds and other settings of the kubelet.
   *
   * @default - Karpenter's and the image's settings
   */
  readonly kubelet?: KubeletSettings;

  /**
   * The size of the encrypted gp3 disk that holds container images and logs. A custom image must fit on it.
   *
   * @default 50
   */
  readonly diskSizeGib?: number;

  /**
   * The KMS key of the disks. The controller's role must be allowed to use it, or no node starts.
   *
   * @default - the account's default key for EBS
   */
  readonly diskKmsKeyArn?: string;

  /**
   * The subnets of the nodes.
   *
   * @default - the cluster's `subnetIds`
   */
  readonly subnetIds?: string[];

  /**
   * Security groups for the nodes, beside the cluster's own.
   *
   * @default - only the cluster security group
   */
  readonly securityGroupIds?: string[];

  /**
   * How many network hops away the instance metadata service answers. At 2, every pod can take the node's role.
   *
   * @default 1
   */
  readonly metadataHopLimit?: number;

  /**
   * Tags for its instances, disks and launch templates. The AWS provider's default tags do not reach those.
   *
   * @default - the cluster's tags
   */
  readonly tags?: Record<string, string>;

  /**
   * Fields for the `spec` of each NodePool that no prop covers, in the CRD's spelling.
   *
   * @default - none
   */
  readonly nodePoolSpec?: Record<string, any>;

  /**
   * Fields for the `spec` of the EC2NodeClass that no prop covers, in the CRD's spelling. A list replaces the pool's.
   *
   * @default - none
   */
  readonly nodeClassSpec?: Record<string, any>;

  /**
   * How long Helm waits for each operation, and so how long a destroy waits for the nodes to drain.
   *
   * @default 3600
   */
  readonly timeoutSeconds?: number;

  /**
   * The Helm provider of the release.
   *
   * @default - Karpenter's, or in another stack one that the library configures for the cluster
   */
  readonly helmProvider?: TerraformProvider;

  /**
   * The AWS provider that looks up custom images.
   *
   * @default - Karpenter's, or in another stack the default one
   */
  readonly awsProvider?: TerraformProvider;
}

/** A list of names, for each of which `nearest` offers no better one. */
function names(form: Rule, nearest: (value: string) => string | undefined): Rule {
  const exists: Rule = (value, name) => {
    const offer = isToken(value) ? undefined : nearest(value);
    return (
      offer && `${name} is ${show(value)}, which EC2 is not known to have. ${offer} If it is new, use requirements.`
    );
  };
  return is.all(is.list(is.all(form, rules.labelValue, exists), { min: 1 }), is.distinct);
}

function nearestOf(key: string): (value: string) => string | undefined {
  return (value) => (tabledValues(key).includes(value) ? undefined : suggestion(value, tabledValues(key)));
}

const overrides = is.spelledOut(is.document);

export const POOL_FIELDS: Fields<KarpenterNodePoolProps> = {
  ...NODE_POOL_FIELDS,
  ...USER_DATA_FIELDS,
  karpenter: is.required(is.instanceOf(Karpenter)),
  architectures: is.required(rules.architectures),
  capacityTypes: is.all(is.resolved(is.list(is.oneOf(CapacityType), { min: 1 })), is.distinct),
  instanceTypes: names(instanceTypeName, (type) => nearestSize(type) ?? nearestFamily(familyOf(type))),
  instanceFamilies: names(is.string, nearestFamily),
  instanceCategories: names(is.string, nearestOf(INSTANCE.category)),
  instanceSizes: names(is.string, nearestOf(INSTANCE.size)),
  minVcpus: is.resolved(is.integer(1, MAX_INT32)),
  maxVcpus: is.resolved(is.integer(1, MAX_INT32)),
  burstable: is.boolean,
  accelerator: is.oneOf(Accelerator),
  requirements: is.spelledOut(is.list(requirementRule)),
  limits: limitsRule,
  weight: is.resolved(is.integer(1, MAX_WEIGHT)),
  disruption: disruptionRule,
  expireAfter: durationOrNever,
  terminationGracePeriod: duration,
  images: imagesRule,
  maxPods: is.integer(1, MAX_INT32),
  kubelet: kubeletRule,
  diskSizeGib: is.integer(1, 59_000),
  diskKmsKeyArn: aws.kmsKeyArn,
  subnetIds: is.all(is.list(is.matching(/^subnet-[0-9a-z]\S*$/, 'a subnet id'), { min: 1 }), is.distinct),
  securityGroupIds: is.all(
    is.list(is.matching(/^sg-[0-9a-z]\S*$/, 'a security group id'), { max: MAX_TERMS - 1 }),
    is.distinct,
  ),
  metadataHopLimit: is.integer(1, 64),
  tags: tagsRule,
  nodePoolSpec: overrides,
  nodeClassSpec: overrides,
  timeoutSeconds: is.integer(1),
  helmProvider: is.provider('helm'),
  awsProvider: is.provider('aws'),
};
