export { ArchAwareNodePool, type ArchAwareNodePoolProps } from './arch-aware-node-pool';
export { CapacityType } from '../../../readers/eks/capacity-type';
export { type CustomImageOptions, type EksOptimizedImageOptions, MachineImage, OsFamily } from './machine-image';
export { ManagedNodePool } from './managed-node-pool';
export { type NodeGroupOptions } from './node-group-options';
export { type SystemPoolOptions } from './system-pool';
export { type UserDataOptions } from './user-data/options';
export { Accelerator } from '../../../readers/eks/instance-types';
