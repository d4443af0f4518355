/** Whether one pod fits a node that runs nothing but its DaemonSets. */
import { Fit, Match, PoolTemplate } from './match';
import { Misfit, Shortage } from './misfit';
import { Estimate, Machine, NodeRoom, totalOf } from './node-room';
import { clash } from '../../kubernetes/host-ports';
import { NodeSet } from '../../model/nodes';
import { isMeasured } from '../../model/pool';
import { MatchUnknown } from '../../model/unknown';
import { PodModel, requestedResources, requestOf } from '../../model/workload';
import { maxBy, own, sum, unique } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';

/** The same for two pods that this filter treats alike. It is empty for one that passes everywhere. */
export function sizeKey({ requests = {}, hostPorts, daemon }: PodModel): string {
  return daemon || (!hostPorts && Object.keys(requests).length === 0) ? '' : JSON.stringify([requests, hostPorts]);
}

/** Keeps the machines that can have room for the pod. It returns the very same fit if that is all of them. */
export function fitEmptyNode(pod: PodModel, template: PoolTemplate, fit: Fit, room: NodeRoom): Match {
  const { nodes } = fit;
  const all = room.machinesOf(template, nodes);
  const scarce = requestedResources(pod)
    .map((name) => ({ requested: requestOf(pod, name), ...room.freeOn(template, nodes, name) }))
    .filter(({ requested, least }) => requested > least);
  const holds = (machine: Machine, index: number): boolean =>
    scarce.every(({ requested, amounts }) => requested <= amounts[index]) &&
    !(pod.hostPorts && portMisfit(pod, room.daemonsOn(machine, nodes)));
  // A small pod need not be tried on each machine.
  const kept = scarce.length > 0 || pod.hostPorts ? all.filter(holds) : all;
  if (kept.length === 0) {
    return { misfit: misfitOn(all, pod, nodes, room) };
  }
  const unknowns = unknownsOn(kept, pod, room);
  if (kept.length === all.length) {
    return unknowns.length === 0 ? fit : { ...fit, unknowns: [...fit.unknowns, ...unknowns] };
  }
  if (!template.pool.suitsPods && !kept[0].host) {
    unknowns.push({ kind: 'some-types', types: kept.map(({ type }) => type.name) });
  }
  const narrowed = kept[0].host ? { hosts: kept.map(({ host }) => host!) } : { types: kept.map(({ type }) => type) };
  return { ...fit, nodes: { ...nodes, ...narrowed }, unknowns: [...fit.unknowns, ...unknowns] };
}

/** The smallest other type that the pool could have, and that would hold the pods beside its DaemonSets. */
export function smallestSufficientType(
  pods: readonly PodModel[],
  template: PoolTemplate,
  room: NodeRoom,
): string | undefined {
  const resources = ['pods', ...pods.flatMap(requestedResources)];
  return template.largerTypes?.find((type) =>
    resources.every((name) => totalOf(pods, name) <= room.allocatable({ template, type }, name, 'expected')),
  )?.name;
}

/** What a machine lacks for the pods, beside these DaemonSets. */
export function shortagesOn(
  machine: Machine,
  pods: readonly PodModel[],
  daemons: readonly PodModel[],
  room: NodeRoom,
  estimate: Estimate = 'most',
): Shortage[] {
  return unique(pods.flatMap(requestedResources)).flatMap((resource) => {
    const [requested, taken] = [totalOf(pods, resource), totalOf(daemons, resource)];
    const free = Math.max(room.allocatable(machine, resource, estimate) - taken, 0);
    const lacksPlugin = free === 0 && room.lacksPlugin(machine, resource);
    return requested > free ? { resource, requested, free, daemons: taken, lacksPlugin } : [];
  });
}

function misfitOn(machines: readonly Machine[], pod: PodModel, nodes: NodeSet, room: NodeRoom): Misfit {
  const lacks = (machine: Machine): Shortage[] => shortagesOn(machine, [pod], room.daemonsOn(machine, nodes), room);
  const nearest = maxBy(machines, (machine) => -sum(lacks(machine).map(({ free, requested }) => 1 - free / requested)));
  const [shortages, daemons] = [lacks(nearest), room.daemonsOn(nearest, nodes)];
  return shortages.length > 0
    ? {
        kind: 'resources',
        shortages,
        sufficientType: smallestSufficientType([pod, ...daemons], nearest.template, room),
      }
    : portMisfit(pod, daemons)!;
}

/** The first of the pod's host ports that one of the DaemonSets has. */
export function portMisfit(
  { hostPorts = [] }: PodModel,
  daemons: readonly PodModel[],
): (Misfit & { kind: 'port' }) | undefined {
  for (const port of hostPorts) {
    const daemon = daemons.find((each) => each.hostPorts?.some((other) => clash(port, other)));
    if (daemon) {
      return { kind: 'port', port, daemon };
    }
  }
  return undefined;
}

/** An unknown request does not matter where the nodes' own figures are unknown too: the report says that instead. */
function unknownsOn(machines: readonly Machine[], { requests = {} }: PodModel, room: NodeRoom): MatchUnknown[] {
  return Object.entries(requests).flatMap(([resource, amount]): MatchUnknown[] => {
    if (amount === UNKNOWN) {
      return isMeasured(machines[0].template) ? [{ kind: 'request', resource }] : [];
    }
    if (!machines.every((machine) => room.mayNotOffer(machine, resource))) {
      return [];
    }
    const isUncounted = ({ type: { allocatable } }: Machine): boolean =>
      own(allocatable?.plugins, resource) !== undefined && own(allocatable?.most, resource) === undefined;
    return [{ kind: 'offer', resource, ...(machines.every(isUncounted) && { mayLackDevices: true }) }];
  });
}
