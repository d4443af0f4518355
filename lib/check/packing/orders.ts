/** The orders in which pods may reach the scheduler. */
import { PodGroup } from './pod-groups';
import { Stage } from '../../model/stage';
import { preemptsBelow, requestOf } from '../../model/workload';
import { groupBy, sum } from '../../util/collections';

type Order = (groups: readonly PodGroup[]) => PodGroup[];

/** Those that find most faults come first, since a large cluster is simulated in only a few. */
export const ORDERS: readonly Order[] = [
  oneByOne,
  (groups) => oneByOne(groups).reverse(),
  (groups) => oneByOne(bySize(groups)),
  inTurn,
  (groups) => inTurn([...groups].reverse()),
  largestFirst,
];

/** A pod of higher priority preempts the others, so it may as well come first. Then the order of the apply holds. */
export function queueOf(groups: readonly PodGroup[], order: Order): PodGroup[] {
  const priority = ({ pod }: PodGroup): number => Math.max(preemptsBelow(pod), 0);
  const stage = ({ matched }: PodGroup): number => matched.workload.installation?.stage ?? Stage.UNORDERED;
  const inOrder = [...groups].sort((a, b) => priority(b) - priority(a) || stage(a) - stage(b));
  return [...groupBy(inOrder, (group) => `${priority(group)} ${stage(group)}`).values()].flatMap((alike) =>
    order(alike),
  );
}

/** Those with the fewest pools to choose from come first, and of them the largest. */
export function largestFirst(groups: readonly PodGroup[]): PodGroup[] {
  return oneByOne(
    bySize(groups)
      .reverse()
      .sort((a, b) => a.reach.templates.length - b.reach.templates.length),
  );
}

function oneByOne(groups: readonly PodGroup[]): PodGroup[] {
  return groups.flatMap((group) => Array<PodGroup>(group.count).fill(group));
}

function inTurn(groups: readonly PodGroup[]): PodGroup[] {
  const turns = groups.flatMap((group) => Array.from({ length: group.count }, (_, turn) => ({ group, turn })));
  return turns.sort((a, b) => a.turn - b.turn).map(({ group }) => group);
}

/** By their shares of all that is requested of each resource. */
function bySize(groups: readonly PodGroup[]): PodGroup[] {
  const totals = ['cpu', 'memory'].map(
    (name) => [name, sum(groups.map(({ pod }) => requestOf(pod, name))) || 1] as const,
  );
  const sizes = new Map(
    groups.map((group) => [group, sum(totals.map(([name, total]) => requestOf(group.pod, name) / total))]),
  );
  return [...groups].sort((a, b) => sizes.get(a)! - sizes.get(b)!);
}
