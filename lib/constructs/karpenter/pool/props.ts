import { TerraformProvider } from 'cdktf';
import { imagesRule } from './images';
import { kubeletRule, KubeletSettings } from './kubelet';
import { KARPENTER_TAGS } from './tags';
import { Fields } from '../../../util/validator';
import * as aws from '../../eks/aws-rules';
import { kubernetesVersionRule } from '../../eks/kubernetes-version';
import { MachineImage } from '../../eks/nodes/machine-image';
import { USER_DATA_FIELDS, UserDataOptions } from '../../eks/nodes/user-data/options';
import * as is from '../../terraform/rules';
import { Karpenter } from '../controller/karpenter';
import { duration, durationOrNever, MAX_INT32 } from '../launch/formats';
import { NodeLaunchOptions } from '../launch/options';
import { LAUNCH_FIELDS, overridesRule } from '../launch/prop-rules';

/** Props of a `KarpenterNodePool`. */
export interface KarpenterNodePoolProps extends NodeLaunchOptions, UserDataOptions {
  /** The controller that launches its nodes. It may be in another stack. */
  readonly karpenter: Karpenter;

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
   * Fields for the `spec` of the EC2NodeClass that no prop covers, in the CRD's spelling. A list replaces the pool's.
   *
   * @default - none
   */
  readonly nodeClassSpec?: Record<string, any>;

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

export const POOL_FIELDS: Fields<KarpenterNodePoolProps> = {
  ...LAUNCH_FIELDS,
  ...USER_DATA_FIELDS,
  karpenter: is.required(is.instanceOf(Karpenter)),
  expireAfter: durationOrNever,
  terminationGracePeriod: duration,
  images: imagesRule,
  kubernetesVersion: kubernetesVersionRule,
  maxPods: is.integer(1, MAX_INT32),
  kubelet: kubeletRule,
  diskSizeGib: is.integer(1, 59_000),
  diskKmsKeyArn: aws.kmsKeyArn,
  metadataHopLimit: is.integer(1, 64),
  tags: KARPENTER_TAGS.rule,
  nodeClassSpec: overridesRule,
  helmProvider: is.provider('helm'),
  awsProvider: is.provider('aws'),
};
