import { ITerraformDependable, TerraformProvider } from 'cdktf';
import { Disruption } from './disruption';
import { KubeletSettings } from './kubelet';
import { NodeRequirement } from './requirements';
import { Architecture } from '../../../kubernetes/architecture';
import { CapacityType } from '../../../readers/eks/capacity-type';
import { Accelerator } from '../../../readers/eks/instance-types';
import { NodePoolOptions } from '../../cluster/node-pool-options';
import { MachineImage } from '../../eks/nodes/machine-image';
import { UserDataOptions } from '../../eks/nodes/user-data/options';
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
   * The Kubernetes version of its EKS-optimized images. Set it to hold the pool while the control plane is upgraded.
   *
   * @default - that of the control plane, so an upgrade replaces the nodes as fast as the disruption budgets allow
   */
  readonly kubernetesVersion?: string;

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
   * The KMS key of the disks. The controller's role is allowed to use it through EC2, unless that role is your own.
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
   * What must exist before it launches nodes, and outlast them, such as the route to a NAT gateway.
   *
   * @default - only Karpenter
   */
  readonly dependsOn?: ITerraformDependable[];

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
