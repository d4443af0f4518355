/** A template's limits count the capacity of its nodes, and not what pods ask for. */
import { MachineType } from '../../model/nodes';
import { NodeTemplate } from '../../model/pool';
import { own } from '../../util/collections';
import { knownOr, UNKNOWN } from '../../util/unknown';

export type Limit = readonly [resource: string, amount: number];

export function knownLimits({ limits = {} }: NodeTemplate): Limit[] {
  return Object.entries(limits).flatMap(([resource, amount]): Limit[] =>
    amount === UNKNOWN ? [] : [[resource, amount]],
  );
}

/** The least that one node of the type takes of a limit. */
export function leastUse({ capacity }: MachineType, resource: string): number {
  return resource === 'nodes' ? 1 : knownOr(own(capacity, resource) ?? 0, resource === 'cpu' ? 1000 : 1);
}

/** The resource of which a single node of the type would take more than is allowed. */
export function exceededLimit(type: MachineType, limits: readonly Limit[]): string | undefined {
  return limits.find(([resource, amount]) => leastUse(type, resource) > amount)?.[0];
}

/** The types of which the known limits allow at least one node. */
export function typesWithinLimits(template: NodeTemplate, types: readonly MachineType[]): readonly MachineType[] {
  const limits = knownLimits(template);
  return limits.length === 0 ? types : types.filter((type) => !exceededLimit(type, limits));
}

/** The most nodes of these types that the known limits allow. */
export function nodesWithinLimits(template: NodeTemplate, types: readonly MachineType[]): number {
  const allowed = typesWithinLimits(template, types);
  const counts = knownLimits(template).map(([resource, amount]) => {
    const least = Math.min(...allowed.map((type) => leastUse(type, resource)));
    return least === 0 ? Infinity : Math.floor(amount / least);
  });
  return allowed.length === 0 ? 0 : Math.min(...counts);
}
