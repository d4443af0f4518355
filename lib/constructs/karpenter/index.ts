export { Karpenter, type KarpenterProps } from './controller/karpenter';
export { ConsolidationPolicy, type Disruption, type DisruptionBudget, DisruptionReason } from './pool/disruption';
export { KarpenterNodePool } from './pool/karpenter-node-pool';
export { type KubeletSettings } from './pool/kubelet';
export { type KarpenterNodePoolProps } from './pool/props';
export { type NodeRequirement, RequirementOperator } from './pool/requirements';
