import { ITerraformDependable } from 'cdktf';
import { Disruption } from './disruption';
import { NodeRequirement } from './requirements';
import { Architecture } from '../../../kubernetes/architecture';
import { CapacityType } from '../../../readers/eks/instances/capacity-type';
import { Accelerator } from '../../../readers/eks/instances/instance-types';
import { NodePoolOptions } from '../../cluster/pools/options';

/** What a pool takes whose nodes are launched for pending pods, by your own Karpenter or by Auto Mode's. */
export interface NodeLaunchOptions extends NodePoolOptions {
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
   * From 1 to 100: of the pools that suit a pod, the highest weight is tried first. With two architectures, arm64 gets one more.
   *
   * @default - it is tried after every pool that has a weight
   */
  readonly weight?: number;

  /**
   * When Karpenter removes nodes that still work.
   *
   * @default - empty and underused nodes go after a minute, 10% at a time
   */
  readonly disruption?: Disruption;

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
   * Fields for the `spec` of each NodePool that no prop covers, in the CRD's spelling.
   *
   * @default - none
   */
  readonly nodePoolSpec?: Record<string, any>;

  /**
   * How long Helm waits for each operation, and so how long a destroy waits for the nodes to drain.
   *
   * @default 3600
   */
  readonly timeoutSeconds?: number;

  /**
   * What must exist before it launches nodes, and outlast them, such as the route to a NAT gateway.
   *
   * @default - only what launches them
   */
  readonly dependsOn?: ITerraformDependable[];
}
