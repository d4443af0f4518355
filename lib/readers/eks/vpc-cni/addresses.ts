/** A kubelet may admit more pods than the VPC CNI has addresses for. The rest never start. */
import { MachineType } from '../../../model/nodes';
import { isListed, NodeTemplate, PoolModel } from '../../../model/pool';
import { osOf, PodModel } from '../../../model/workload';
import { knownOr } from '../../../util/unknown';
import { findInstanceType, InstanceType } from '../instances/instance-types';

/** The pool with no more pod slots than `limitOf` allows a type. Listed nodes say their own. */
export function withSlotsUpTo(
  pool: PoolModel,
  applies: (template: NodeTemplate) => boolean,
  limitOf: (type: InstanceType) => number,
): PoolModel {
  const lowered = (machine: MachineType): MachineType => {
    const type = findInstanceType(machine.name);
    const pods = type ? limitOf(type) : Infinity;
    return pods < knownOr(machine.capacity.pods, Infinity)
      ? { ...machine, capacity: { ...machine.capacity, pods } }
      : machine;
  };
  const inTemplate = (template: NodeTemplate): NodeTemplate => ({
    ...template,
    nodes: { ...template.nodes, types: template.nodes.types.map(lowered) },
    largerTypes: template.largerTypes?.map(lowered),
  });
  return isListed(pool)
    ? pool
    : withAddressBound(
        { ...pool, templates: pool.templates.map((each) => (applies(each) ? inTemplate(each) : each)) },
        applies,
        limitOf,
      );
}

/** Marks a pool whose slots are already all that `limitOf` allows. */
export function withAddressBound(
  pool: PoolModel,
  applies: (template: NodeTemplate) => boolean,
  limitOf: (type: InstanceType) => number,
): PoolModel {
  const isFull = ({ name, capacity }: MachineType): boolean => {
    const type = findInstanceType(name);
    return type !== undefined && knownOr(capacity.pods ?? 0, 0) >= limitOf(type);
  };
  // The types of a group share one limit, which the smallest bounds.
  const isBound = (template: NodeTemplate): boolean =>
    applies(template) && (pool.suitsPods ? template.nodes.types.every(isFull) : template.nodes.types.some(isFull));
  return pool.templates.every(isBound) ? { ...pool, hasMostPodSlots: true } : pool;
}

/** The DaemonSets that take a pod slot and no address. */
export function hostAgentsAmong(pods: readonly PodModel[], os: string): number {
  return pods.filter((pod) => pod.daemon && pod.hostNetwork && osOf(pod) === os).length;
}
