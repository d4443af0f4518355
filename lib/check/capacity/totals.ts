import { Demand, overloaded } from './allocation';
import { InTime, LatePool, poolsOutOfTime, templatesInTime } from './in-time';
import { NodeShare, RoomCounter } from './room';
import { isSubset } from '../../kubernetes/label-values';
import { HOST_KEYS } from '../../kubernetes/labels';
import { FindingCode, Severity } from '../../model/finding';
import { hasNamedHosts, NodeSet } from '../../model/nodes';
import { isCertain, PodModel, requestedResources, requestOf, takesRoom } from '../../model/workload';
import { groupBy, sum, unique } from '../../util/collections';
import { knownOr } from '../../util/unknown';
import { Room } from '../cause';
import { Feasibility, FeasibleNodes } from '../match/feasibility';
import { PoolTemplate } from '../match/match';
import { valuesOf } from '../match/select';
import { aboutPool, Problem } from '../problem';

/** Nodes whose room is counted together: one listed machine, or else all of a template. */
interface Holder {
  readonly template: PoolTemplate;
  readonly nodes: NodeSet;
  /** Set if even the largest of them is too small for its DaemonSets. */
  readonly overfull?: NodeShare;
}

/** The replicas of the pods that can reach the same nodes. */
interface PodDemand extends Demand<Holder> {
  readonly feasible: FeasibleNodes;
  readonly pods: readonly PodModel[];
  readonly late: () => LatePool[];
}

type Rooms = ReadonlyMap<Holder, Room | undefined>;

/** The pods fit into the pod slots that DaemonSets leave. What is unknown is assumed to be enough. */
export function podSlotProblems(feasibility: Feasibility, inTime: InTime): Problem[] {
  return totalProblems(feasibility, inTime, 'pods', new Set());
}

/** The same for each resource that pods request. A pod that is left out, or that one finding is about, gets no other. */
export function resourceProblems(feasibility: Feasibility, leftOut: ReadonlySet<PodModel>): Problem[] {
  const reported = new Set(leftOut);
  return unique(feasibility.pods.flatMap(({ pod }) => requestedResources(pod))).flatMap((resource) => {
    const problems = totalProblems(feasibility, 'possibly', resource, reported);
    problems.forEach(
      ({ cause }) => cause.kind === 'too-many-pods' && cause.confined.forEach((pod) => reported.add(pod)),
    );
    return problems;
  });
}

function totalProblems(
  feasibility: Feasibility,
  inTime: InTime,
  resource: string,
  leftOut: ReadonlySet<PodModel>,
): Problem[] {
  const counter = new RoomCounter(feasibility, resource);
  const holders = new Map(feasibility.templates.map((template) => [template, holdersOf(template, counter)]));
  const problems = resource === 'pods' ? [...holders.values()].flatMap(tooManyDaemonSets) : [];
  // Nodes that are too small for their DaemonSets have that problem, and their pods get no second one.
  const roomOf = ({ template, nodes, overfull }: Holder): Room | undefined =>
    overfull ? undefined : counter.roomIn(template, nodes);
  const rooms: Rooms = new Map([...holders.values()].flat().map((each) => [each, roomOf(each)]));

  const open = new Set(
    demandsOf(feasibility, holders, inTime, (pod) => (leftOut.has(pod) ? 0 : requestOf(pod, resource))),
  );
  const report = (demands: readonly PodDemand[], within: Rooms): void => {
    for (const { confined, full } of overloads(demands, within)) {
      confined.forEach((demand) => open.delete(demand));
      problems.push(tooManyPods(resource, confined, full, feasibility.cluster.path));
    }
  };
  report([...open], rooms);
  // Pods that can use only some nodes of a template must also fit into those alone.
  const total = sum([...open].map(({ units }) => units));
  for (const demand of open) {
    const narrowed = narrowedRooms(demand, rooms, counter);
    if (narrowed && sum([...narrowed.values()].map((room) => room?.free ?? Infinity)) < total) {
      report(
        [...open].filter((other) => isWithin(other, demand)),
        narrowed,
      );
    }
  }
  return problems;
}

function holdersOf(template: PoolTemplate, counter: RoomCounter): Holder[] {
  const all = template.nodes;
  const parts = hasNamedHosts(all) ? all.hosts.map((host) => ({ ...all, hosts: [host] })) : [all];
  return parts.map((nodes) => ({ template, nodes, overfull: counter.overfull(template, nodes) }));
}

function demandsOf(
  feasibility: Feasibility,
  holders: ReadonlyMap<PoolTemplate, Holder[]>,
  inTime: InTime,
  amountOf: (pod: PodModel) => number,
): PodDemand[] {
  const pods = feasibility.pods.filter(
    ({ pod }) => takesRoom(pod) && amountOf(pod) > 0 && isCertain(pod) && !feasibility.mayRunElsewhere(pod),
  );
  return [...groupBy(pods, (matched) => templatesInTime(matched, feasibility, inTime))].map(([templates, alike]) => {
    const [{ feasible }] = alike;
    const reachable = templates.flatMap((template) => {
      const hosts = new Set(feasible.fits.get(template)!.nodes.hosts);
      return holders.get(template)!.filter(({ nodes }) => nodes.hosts.some((host) => hosts.has(host)));
    });
    const late = (): LatePool[] => poolsOutOfTime(alike[0], feasibility, inTime);
    return {
      feasible,
      late,
      holders: reachable,
      pods: alike.map(({ pod }) => pod),
      units: sum(alike.map(({ pod }) => knownOr(pod.replicas, 0) * amountOf(pod))),
    };
  });
}

/** Undefined if it can use all of each holder that it reaches. */
function narrowedRooms({ feasible, holders }: PodDemand, whole: Rooms, counter: RoomCounter): Rooms | undefined {
  const rooms = holders.map((holder): [Holder, Room | undefined] => {
    const { template, nodes, overfull } = holder;
    const fit = feasible.fits.get(template)!;
    const isNarrowed = fit.narrowedBy.length > 0 && nodes === template.nodes && !overfull;
    return [holder, isNarrowed ? counter.roomIn(template, fit.nodes) : whole.get(holder)];
  });
  return rooms.some(([holder, room]) => room?.free !== whole.get(holder)?.free) ? new Map(rooms) : undefined;
}

/** Whether one demand can reach no node that another cannot. */
function isWithin(inner: PodDemand, outer: PodDemand): boolean {
  return inner.holders.every((holder) => {
    if (!outer.holders.includes(holder)) {
      return false;
    }
    const [{ nodes: part }, { nodes: whole, narrowedBy }] = [inner, outer].map(({ feasible }) =>
      feasible.fits.get(holder.template)!,
    );
    const keys = [...HOST_KEYS, ...narrowedBy.map(({ key }) => key)];
    return (
      keys.every((key) => isSubset(valuesOf(part, key), valuesOf(whole, key))) &&
      (part.types === whole.types || new Set([...part.types, ...whole.types]).size === whole.types.length)
    );
  });
}

/** Each set of holders that is too small, with the demands that can use no other. */
function* overloads(all: readonly PodDemand[], rooms: Rooms): Generator<{ confined: PodDemand[]; full: Room[] }> {
  const free = new Map([...rooms].map(([holder, room]) => [holder, room?.free ?? Infinity]));
  let demands = all.filter(({ holders }) => holders.length > 0 && holders.every((holder) => rooms.get(holder)));
  for (let found = overloaded(demands, free); found; found = overloaded(demands, free)) {
    const full = found;
    const isConfined = ({ holders }: PodDemand): boolean => holders.every((holder) => full.has(holder));
    const inOrder = [...rooms].filter(([holder]) => full.has(holder));
    yield { confined: demands.filter(isConfined), full: inOrder.map(([, room]) => room!) };
    demands = demands.filter((demand) => !isConfined(demand));
  }
}

function tooManyDaemonSets(holders: readonly Holder[]): Problem[] {
  const [first] = holders.flatMap(({ overfull }) => overfull ?? []);
  if (!first) {
    return [];
  }
  const { pool } = holders[0].template;
  const { allocatable: slots, daemons } = first;
  return [aboutPool(pool, FindingCode.INSUFFICIENT_CAPACITY, { kind: 'too-many-daemon-sets', pool, slots, daemons })];
}

function tooManyPods(
  resource: string,
  demands: readonly PodDemand[],
  full: readonly Room[],
  clusterPath: string,
): Problem {
  const rooms = [...groupBy(full, ({ template }) => template).values()].map((ofTemplate): Room => {
    const [nodes, free] = (['nodes', 'free'] as const).map((key) => sum(ofTemplate.map((room) => room[key])));
    return {
      ...ofTemplate[0],
      nodes,
      free,
      bound: nodes === ofTemplate[0].template.pool.size ? 'size' : ofTemplate[0].bound,
    };
  });
  const late = demands.flatMap((demand) => demand.late());
  const cause = {
    kind: 'too-many-pods',
    resource,
    requested: sum(demands.map(({ units }) => units)),
    confined: demands.flatMap(({ pods }) => pods),
    rooms,
    late,
  } as const;
  const code = FindingCode.INSUFFICIENT_CAPACITY;
  return unique(rooms.map(({ template }) => template.pool)).length === 1
    ? aboutPool(rooms[0].template.pool, code, cause)
    : { code, severity: Severity.ERROR, path: clusterPath, cause };
}
