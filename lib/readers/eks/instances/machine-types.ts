/** The instance types of a pool that is not Karpenter's. */
import { instanceAllocatable, NodeSetup } from './allocatable';
import { findInstanceType } from './instance-types';
import { only } from '../../../kubernetes/label-values';
import { INSTANCE_TYPE_LABEL } from '../../../kubernetes/labels';
import { MachineType } from '../../../model/nodes';
import { cached } from '../../../util/collections';
import { OrUnknown } from '../../../util/unknown';

const typesBySetup = new Map<string, Map<string, MachineType>>();

/** Returns what makes the types of nodes that are set up so. Pools that are set up alike share them. */
export function machineTypesFor(setup: NodeSetup): (name: string, pods: OrUnknown<number>) => MachineType {
  const types = cached(typesBySetup, JSON.stringify(setup), () => new Map<string, MachineType>());
  return (name, pods) =>
    cached(types, `${name} ${pods}`, () => {
      const type = findInstanceType(name);
      return {
        name,
        labels: { [INSTANCE_TYPE_LABEL]: only(name) },
        capacity: { pods },
        ...(type && { allocatable: instanceAllocatable(type, pods, setup) }),
      };
    });
}
