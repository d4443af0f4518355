/** A provisioner launches a node only if the types that suit its pods have as many values of a label as `minValues` asks. */
import { shortagesOn } from './empty-node';
import { Fit, PoolTemplate } from './match';
import { NodeRoom } from './node-room';
import { singleValue } from '../../kubernetes/label-values';
import { labelOf, MachineType } from '../../model/nodes';
import { MatchUnknown } from '../../model/unknown';
import { PodModel } from '../../model/workload';

/** Too few prove nothing by themselves, since the pod may still join a node that was launched for another. */
export function withMinValues(pod: PodModel, template: PoolTemplate, fit: Fit, room: NodeRoom): Fit {
  if (!template.minValues) {
    return fit;
  }
  // A provisioner goes by its own estimate of a type's allocatable resources.
  const suitable = room
    .machinesOf(template, fit.nodes)
    .filter(
      (machine) => shortagesOn(machine, [pod], room.daemonsOn(machine, fit.nodes), room, 'expected').length === 0,
    );
  const unknowns = Object.entries(template.minValues).flatMap(([key, wanted]): MatchUnknown[] => {
    // A type whose value is not known may add one.
    const countIn = (types: readonly MachineType[]): number =>
      new Set(types.map((type) => singleValue(labelOf(type, key)) ?? type)).size;
    const count = countIn(suitable.map(({ type }) => type));
    return count < wanted
      ? [{ kind: 'min-values', key, wanted, count, certain: countIn(fit.nodes.types) < wanted }]
      : [];
  });
  return unknowns.length === 0 ? fit : { ...fit, unknowns: [...fit.unknowns, ...unknowns] };
}

/** Whether no node is ever launched for a pod that has this fit. */
export function launchesNone({ unknowns }: Fit): boolean {
  return unknowns.some((unknown) => unknown.kind === 'min-values' && unknown.certain);
}
