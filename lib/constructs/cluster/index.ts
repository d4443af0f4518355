export {
  ClusterPhase,
  type FindingAssertionOptions,
  type PhaseAssertionOptions,
  type PodAssertionOptions,
} from './assertions/options';
export { SchedulingAssertions } from './assertions/assertions';
export { type AcknowledgeOptions, Cluster, NodePool } from './cluster';
export { ExistingCluster, type ExistingClusterOptions, type ExistingClusterProps } from './existing/existing-cluster';
export { ExistingNodePool, type ExistingNodePoolProps, type Machine } from './existing/existing-node-pool';
export { ExistingNodes, type ExistingNodesProps } from './existing/existing-nodes';
export { type ExistingPod, ExistingWorkloads, type ExistingWorkloadsProps } from './existing/existing-workloads';
export { type BaseNodePoolOptions, type NodePoolOptions } from './pools/options';
export { type PlacementOptions } from './placement/options';
export { PodPlacement, type PodPlacementProps } from './placement/pod-placement';
export { SchedulingReport } from './report';
export { type TraitTaints } from './pools/trait-taints';
export { Workload } from './workload';
