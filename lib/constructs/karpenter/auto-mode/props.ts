import { TerraformProvider } from 'cdktf';
import { AUTO_MODE_TAGS, nodeClassSpecRule } from './class-rules';
import { MAX_PODS } from '../../../readers/karpenter/auto-mode/limits';
import { Fields } from '../../../util/validator';
import * as aws from '../../eks/aws-rules';
import { EksCluster } from '../../eks/eks-cluster';
import * as is from '../../terraform/rules';
import { duration } from '../launch/formats';
import { NodeLaunchOptions } from '../launch/options';
import { LAUNCH_FIELDS } from '../launch/prop-rules';

/** Props of an `AutoModeNodePool`. */
export interface AutoModeNodePoolProps extends NodeLaunchOptions {
  /** An `AutoModeEksCluster`, or an `ExistingEksCluster` with `autoModePools`. It may be in another stack. */
  readonly cluster: EksCluster;

  /**
   * The age at which a node is replaced. With `terminationGracePeriod` it may come to 504h, which is 21 days.
   *
   * @default "336h"
   */
  readonly expireAfter?: string;

  /**
   * How long a node may take to drain before its pods are deleted, whatever their disruption budgets say.
   *
   * @default - 24 hours
   */
  readonly terminationGracePeriod?: string;

  /**
   * The most pods on a node, DaemonSets included, up to 110.
   *
   * @default - 110, or as many as the instance type has addresses for
   */
  readonly maxPods?: number;

  /**
   * The size of the encrypted disk that holds container images and logs. A type with larger local disks uses those.
   *
   * @default 80
   */
  readonly diskSizeGib?: number;

  /**
   * The KMS key of the disks. The control plane's role is allowed to use it, if the library created that role.
   *
   * @default - the key that AWS manages for EBS
   */
  readonly diskKmsKeyArn?: string;

  /**
   * A role of your own for the nodes.
   *
   * @default - a new role with AmazonEKSWorkerNodeMinimalPolicy and AmazonEC2ContainerRegistryPullOnly
   */
  readonly nodeRoleArn?: string;

  /**
   * Whether to create the access entry through which the nodes join. Set it to false if `nodeRoleArn` has one already.
   *
   * @default true
   */
  readonly createNodeAccessEntry?: boolean;

  /**
   * More policies for the role that it creates.
   *
   * @default - none
   */
  readonly nodePolicyArns?: string[];

  /**
   * Tags for its instances and disks. The AWS provider's default tags do not reach those.
   *
   * @default - the cluster's tags
   */
  readonly tags?: Record<string, string>;

  /**
   * Fields for the `spec` of the NodeClass that no prop covers, such as `networkPolicy`. A list replaces the pool's.
   *
   * @default - none
   */
  readonly nodeClassSpec?: Record<string, any>;

  /**
   * The Helm provider of the release.
   *
   * @default - one that the library configures for the cluster
   */
  readonly helmProvider?: TerraformProvider;

  /**
   * The AWS provider of the role and the access entry.
   *
   * @default - the cluster's, or in another stack the default one
   */
  readonly awsProvider?: TerraformProvider;
}

export const AUTO_MODE_POOL_FIELDS: Fields<AutoModeNodePoolProps> = {
  ...LAUNCH_FIELDS,
  cluster: is.required(is.instanceOf(EksCluster)),
  expireAfter: duration,
  terminationGracePeriod: duration,
  maxPods: is.integer(1, MAX_PODS),
  diskSizeGib: is.integer(1, 59_000),
  diskKmsKeyArn: aws.kmsKeyArn,
  nodeRoleArn: aws.roleArn,
  createNodeAccessEntry: is.boolean,
  nodePolicyArns: aws.nodePolicyArns,
  tags: AUTO_MODE_TAGS.rule,
  nodeClassSpec: nodeClassSpecRule,
  helmProvider: is.provider('helm'),
  awsProvider: is.provider('aws'),
};
