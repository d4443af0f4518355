import { Construct } from 'constructs';
import { Guard, whenChanged } from './guard';
import { UpdateRule } from './live-group';
import { CapacityType } from '../../../../readers/eks/instances/capacity-type';
import { lenientCondition } from '../../../terraform/conditions';
import { expression } from '../../../terraform/expression';
import { escapeTemplate } from '../../../terraform/text';
import { NodeGroupPlan } from '../node-group-plan';

/** EKS schedules a group's drain for the end of its block, so the next block gets a group of its own. */
export function blockGuard(pool: Construct, { capacityType, hardware, options }: NodeGroupPlan): Guard {
  if (capacityType !== CapacityType.CAPACITY_BLOCK) {
    return {};
  }
  const block = escapeTemplate(`${options.capacityReservationId} ${hardware.instanceTypes[0]}`);
  return { replaceTriggeredBy: [whenChanged(pool, 'CapacityBlock', expression`${block}`)] };
}

export function blockRules(pool: Construct, { capacityType, image }: NodeGroupPlan): UpdateRule[] {
  const emptyForUpgrade: UpdateRule = (planned, live) =>
    lenientCondition(
      pool,
      expression`${live}.scaling_config[0].desired_size == 0 || ${planned}.version == ${live}.version`,
      'EKS upgrades a node group in a Capacity Block only while it has no nodes. Apply with a size of 0 first, ' +
        "or hold the nodes at their version with the pool's kubernetesVersion.",
    );
  return capacityType === CapacityType.CAPACITY_BLOCK && image.imageId === undefined ? [emptyForUpgrade] : [];
}
