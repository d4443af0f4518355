/** Quick proofs that pods cannot all be added to a packing, whatever their order. */
import { ABSENT, Node, Packing } from './packing';
import { PodGroup } from './pod-groups';
import { SpreadRule, Tally } from './pod-rules';
import { groupBy, sum, unique } from '../../util/collections';

/** How many replicas of each group are still to be placed. */
type Waiting = ReadonlyMap<PodGroup, number>;

/** It holds at every step of a search, since placing pods only takes room away. */
export function lacksRoom(packing: Packing, waiting: Waiting): boolean {
  const usable = new Set<Node>();
  const wanted = packing.groups.resources.map(() => 0);
  for (const [group, count] of waiting) {
    const rooms = count > 0 ? roomsFor(packing, group) : new Map<Node, number>();
    if (mostOf(group, rooms) < count) {
      return true;
    }
    rooms.forEach((_, node) => usable.add(node));
    group.demands.forEach(([resource, amount]) => (wanted[resource] += amount * count));
  }
  return wanted.some(
    (amount, resource) => amount > 0 && amount > sum([...usable].map(({ free }) => Math.max(free[resource], 0))),
  );
}

/** Further proofs, which are worth their cost only before a search. */
export function lacksDomainsOrLargeNodes(packing: Packing, waiting: Waiting): boolean {
  const rooms = new Map([...waiting.keys()].map((group) => [group, roomsFor(packing, group)]));
  const nodesOf = (groups: readonly PodGroup[]): Node[] =>
    unique(groups.flatMap((group) => [...rooms.get(group)!.keys()]));
  const countOf = (groups: readonly PodGroup[]): number => sum(groups.map((group) => waiting.get(group)!));
  const groups = [...waiting.keys()];

  // No node holds more pods of at least some size than that size goes into its room.
  const sizes = groupBy(
    groups.flatMap(({ demands }) => demands),
    String,
  );
  const lacksLargeNodes = [...sizes.values()].some(([[resource, size]]) => {
    const large = groups.filter(({ demands }) => demands.some(([each, amount]) => each === resource && amount >= size));
    return countOf(large) > sum(nodesOf(large).map(({ free }) => Math.floor(free[resource] / size)));
  });

  // Pods that all avoid each other need a domain each.
  const lacksDomains = groups.some((group) =>
    group.rules.avoids.some(({ key }) => {
      const apart = apartOn(key, group, groups);
      const domains = nodesOf(apart).map((node) => node.domains[key]);
      return domains.every((domain) => domain >= 0) && countOf(apart) > new Set(domains).size;
    }),
  );
  const isSkewed = groups.some((group) =>
    group.rules.spreads.some((rule) => waiting.get(group)! > mostWithin(rule, group, packing, rooms.get(group)!)),
  );
  return lacksLargeNodes || lacksDomains || isSkewed;
}

/** How many replicas each node has room for. */
function roomsFor(packing: Packing, { demands, rules, reachInTime }: PodGroup): Map<Node, number> {
  const rooms = new Map<Node, number>();
  for (const node of packing.nodes) {
    if (
      reachInTime.has(node.kind) &&
      !packing.isBeside(node, rules.avoids) &&
      !packing.isBeside(node, rules.avoidedBy)
    ) {
      const room = Math.min(...demands.map(([resource, amount]) => Math.floor(node.free[resource] / amount)));
      if (room > 0) {
        rooms.set(node, room);
      }
    }
  }
  return rooms;
}

function mostOf(group: PodGroup, rooms: ReadonlyMap<Node, number>): number {
  const apart = group.rules.avoids.filter((tally) => group.rules.counted.includes(tally));
  const within = ({ key }: Tally): number =>
    sum([...roomByDomain(rooms, key)].map(([domain, room]) => (domain < 0 ? room : 1)));
  return Math.min(sum([...rooms.values()]), ...apart.map(within));
}

/** The domain with the least room holds the others to that and the skew. It needs a spread that counts no other pods. */
function mostWithin(rule: SpreadRule, group: PodGroup, packing: Packing, rooms: ReadonlyMap<Node, number>): number {
  const { tally, maxSkew, minDomains, countsItself } = rule;
  const isAlone = tally.members.every((pod) => pod === group.pod) && packing.groups.of(group.pod).length === 1;
  if (!countsItself || !isAlone || !packing.enforces(rule)) {
    return Infinity;
  }
  const byDomain = groupBy(rooms, ([node]) => node.domains[tally.key]);
  const domains = [...packing.domainsOf(tally).keys()].filter((domain) => domain !== ABSENT);
  const most = domains.map((domain) => mostOf(group, new Map(byDomain.get(domain))));
  const least = domains.length < minDomains ? 0 : most.reduce((a, b) => Math.min(a, b), Infinity);
  return sum(most.map((room) => Math.min(room, least + maxSkew)));
}

function roomByDomain(rooms: ReadonlyMap<Node, number>, key: number): Map<number, number> {
  const byDomain = new Map<number, number>();
  rooms.forEach((room, { domains }) => byDomain.set(domains[key], (byDomain.get(domains[key]) ?? 0) + room));
  return byDomain;
}

/** Groups of which no two replicas can share a domain, gathered from the first on. */
function apartOn(key: number, first: PodGroup, groups: readonly PodGroup[]): PodGroup[] {
  const avoids = (one: PodGroup, other: PodGroup): boolean =>
    one.rules.avoids.some((tally) => tally.key === key && other.rules.counted.includes(tally));
  const apart: PodGroup[] = [];
  for (const group of unique([first, ...groups])) {
    if (
      (group.count === 1 || avoids(group, group)) &&
      apart.every((other) => avoids(group, other) || avoids(other, group))
    ) {
      apart.push(group);
    }
  }
  return apart;
}
