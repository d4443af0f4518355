import { ITerraformDependable } from 'cdktf';
import { AcceleratedPoolOptions } from './accelerated/options';
import { instanceTypeName } from './instance-names';
import { USER_DATA_FIELDS, UserDataOptions } from './user-data/options';
import { CapacityType } from '../../../readers/eks/instances/capacity-type';
import { Fields, Rule } from '../../../util/validator';
import { NODE_POOL_FIELDS, NodePoolOptions } from '../../cluster/pools/options';
import * as is from '../../terraform/rules';
import * as aws from '../aws-rules';
import { kubernetesVersionRule } from '../kubernetes-version';

/** The options that the system pool and every other managed node group share. */
export interface NodeGroupOptions extends NodePoolOptions, UserDataOptions {
  /**
   * How the instances are bought. Spot nodes carry the taint `spot=true:NoSchedule`. A Capacity Block needs
   * `capacityReservationId`.
   *
   * @default CapacityType.ON_DEMAND
   */
  readonly capacityType?: CapacityType;

  /**
   * The Kubernetes version of the nodes, at most three minor versions behind the control plane.
   *
   * While it differs from the cluster's, a change to the launch template replaces the node group, since an update
   * would upgrade the nodes. With a custom image it says which kubelet the image holds.
   *
   * @default - the cluster's version
   */
  readonly kubernetesVersion?: string;

  /**
   * The most nodes that the pool may have.
   *
   * @default - the size that it starts with, and at least 1
   */
  readonly maxSize?: number;

  /**
   * Whether the Cluster Autoscaler owns the number of nodes.
   *
   * An apply then keeps the live size, and the Auto Scaling group gets the tags for scaling from zero.
   *
   * @default false
   */
  readonly autoscaled?: boolean;

  /**
   * The most pods on a node, DaemonSets included.
   *
   * @default - as many as the smallest instance type has addresses for, up to 110 (250 from 30 vCPUs)
   */
  readonly maxPods?: number;

  /**
   * The subnets of the nodes.
   *
   * @default - the cluster's `subnetIds`
   */
  readonly subnetIds?: string[];

  /**
   * Security groups for the nodes, beside the cluster's `nodeSecurityGroupIds` or else the cluster security group.
   *
   * @default - only those
   */
  readonly securityGroupIds?: string[];

  /**
   * An IAM role of your own for the nodes. EKS creates its access entry.
   *
   * @default - a new role for this pool
   */
  readonly nodeRoleArn?: string;

  /**
   * More managed policies for the role that the pool creates.
   *
   * @default - only what a node needs to join and to pull from ECR
   */
  readonly nodePolicyArns?: string[];

  /**
   * The size of the encrypted gp3 disk that holds container images and logs.
   *
   * @default - 50 for an EKS-optimized image; a custom image's own size
   */
  readonly diskSizeGib?: number;

  /**
   * The KMS key of the disks. Its policy must admit the role AWSServiceRoleForAutoScaling, or no node starts.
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
   * How many nodes an update replaces at once. When the group itself is replaced, EKS drains all its nodes together.
   *
   * @default - left to EKS, which starts at 1
   */
  readonly maxUnavailable?: number;

  /**
   * What share of the nodes an update replaces at once, in place of `maxUnavailable`.
   *
   * @default - `maxUnavailable` applies
   */
  readonly maxUnavailablePercentage?: number;

  /**
   * Whether an update replaces a node even if a PodDisruptionBudget keeps it from draining.
   *
   * When the group itself is replaced, a budget holds its nodes for a few minutes only, whatever this says.
   *
   * @default false
   */
  readonly forceUpdate?: boolean;

  /**
   * Whether EKS replaces nodes that stay unhealthy.
   *
   * @default - left to EKS, which starts with repair off
   */
  readonly nodeRepair?: boolean;

  /**
   * Tags for the node group and its instances, disks and network interfaces. A change replaces the nodes one by one.
   *
   * @default - the cluster's tags, and a `Name` on the instances
   */
  readonly tags?: Record<string, string>;

  /**
   * What must exist before the nodes start, and outlast them, such as a route or a security group's rules.
   *
   * It may be in another stack. Only the node group waits for it, so a change to it replaces no node.
   *
   * @default - the pool waits for the control plane, and for the add-ons that nodes need
   */
  readonly dependsOn?: ITerraformDependable[];
}

/** The options of any managed pool. The system pool has only the first kind. */
export type ManagedPoolOptions = NodeGroupOptions & AcceleratedPoolOptions;

export const MAX_INSTANCE_TYPES = 20;

export const instanceTypesRule: Rule = is.all(
  is.list(instanceTypeName, { min: 1, max: MAX_INSTANCE_TYPES }),
  is.distinct,
);

export const NODE_GROUP_FIELDS: Fields<NodeGroupOptions> = {
  ...NODE_POOL_FIELDS,
  ...USER_DATA_FIELDS,
  capacityType: is.oneOf(CapacityType),
  kubernetesVersion: kubernetesVersionRule,
  maxSize: is.integer(1),
  autoscaled: is.boolean,
  maxPods: is.integer(1),
  subnetIds: aws.subnetIds(1),
  securityGroupIds: is.all(is.list(aws.securityGroupId), is.distinct),
  nodeRoleArn: aws.roleArn,
  nodePolicyArns: aws.nodePolicyArns,
  diskSizeGib: is.integer(1, 65_536),
  diskKmsKeyArn: aws.kmsKeyArn,
  metadataHopLimit: is.integer(1, 64),
  maxUnavailable: is.integer(1, 100),
  maxUnavailablePercentage: is.integer(1, 100),
  forceUpdate: is.boolean,
  nodeRepair: is.boolean,
  tags: aws.tags,
  dependsOn: is.dependables,
};

/** Why options that are each valid cannot stand together. */
export function conflictProblem(options: NodeGroupOptions): string | undefined {
  if (options.nodeRoleArn !== undefined && options.nodePolicyArns?.length) {
    return 'nodePolicyArns is for a role that the pool creates. Attach the policies to nodeRoleArn yourself.';
  }
  if (options.maxUnavailable !== undefined && options.maxUnavailablePercentage !== undefined) {
    return 'maxUnavailable and maxUnavailablePercentage are both set, and EKS takes one. Remove the other.';
  }
  return undefined;
}
