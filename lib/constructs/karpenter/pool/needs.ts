import { PoolPlan } from './plan';
import { CapacityType } from '../../../readers/eks/instances/capacity-type';
import { PoolNeeds } from '../controller/pool-permissions';

/** A policy cannot name a key by its alias, so such a key is left to its own policy. */
export function needsOf({ props }: PoolPlan): PoolNeeds {
  const disks = props.nodeClassSpec?.blockDeviceMappings;
  const keys = [props.diskKmsKeyArn, ...(Array.isArray(disks) ? disks.map((disk) => disk?.ebs?.kmsKeyID) : [])];
  return {
    spot: props.capacityTypes?.includes(CapacityType.SPOT) ?? false,
    diskKeys: keys.filter((key) => typeof key === 'string' && !key.includes('alias/')),
  };
}
