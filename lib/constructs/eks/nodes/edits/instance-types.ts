import { EksNodeGroup } from '@cdktf/provider-aws/lib/eks-node-group';
import { Construct } from 'constructs';
import { enforcedArgument, Guard, replaceOption, whenChanged } from './guard';
import { lenientCondition } from '../../../terraform/conditions';
import { expression } from '../../../terraform/expression';
import { isToken } from '../../../terraform/tokens';
import { MAX_INSTANCE_TYPES } from '../node-group-options';

/**
 * The same instance types in another order replace nothing. Sorting them would, since a live group may have any order.
 *
 * Each entry is ignored and not the list, so the provider still sees a list of another length. A new group gets the
 * order that is given.
 */
export function instanceTypesGuard(pool: Construct, group: EksNodeGroup, instanceTypes: string[]): Guard {
  const count = isToken(instanceTypes) ? MAX_INSTANCE_TYPES : instanceTypes.length;
  if (count === 1) {
    return {};
  }
  const wanted = enforcedArgument(group, 'instance_types');
  return {
    ignoreChanges: Array.from({ length: count }, (_, index) => `instance_types[${index}]`),
    replaceTriggeredBy: [whenChanged(pool, 'InstanceTypeSet', expression`try(sort(${wanted}), null)`)],
    // The trigger is silent in the apply that creates it, and after one that failed before it had replaced the group.
    postcondition: [
      lenientCondition(
        pool,
        expression`sort(self.instance_types) == sort(${wanted})`,
        `The live node group has other instance types (${expression`join(", ", self.instance_types[*])`}), and EKS ` +
          `cannot change them. Apply with ${replaceOption(group)}.`,
      ),
    ],
  };
}
