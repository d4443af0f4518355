import { countNodes } from './node-count';
import { hasListedHosts, MachineType, NodeSet } from '../../model/nodes';
import { maxBy } from '../../util/collections';
import { Room } from '../cause';
import { Feasibility } from '../match/feasibility';
import { knownLimits, leastUse, Limit, typesWithinLimits } from '../match/limits';
import { PoolTemplate } from '../match/match';
import { totalOf } from '../match/node-room';

/** What one type of node has of a resource, and what DaemonSets certainly take of that. */
export interface NodeShare {
  readonly type: MachineType;
  /** Infinity where it is unknown. */
  readonly allocatable: number;
  readonly daemons: number;
}

/** Counts one resource of a cluster's nodes. Each figure is the most that there can be. */
export class RoomCounter {
  constructor(
    private readonly feasibility: Feasibility,
    private readonly resource: string,
  ) {}

  /** The node with the most left, if even that one is too small for its DaemonSets. */
  public overfull(template: PoolTemplate, nodes: NodeSet): NodeShare | undefined {
    const types = typesWithinLimits(template, nodes.types);
    const isOverfull = types.every((type) => freeOn(this.shareOf(template, nodes, type)) < 0);
    return isOverfull && types.length > 0
      ? maxBy(
          types.map((type) => this.shareOf(template, nodes, type)),
          freeOn,
        )
      : undefined;
  }

  /** Undefined where nothing bounds it. Listed machines are counted one at a time. */
  public roomIn(template: PoolTemplate, nodes: NodeSet): Room | undefined {
    const types = typesWithinLimits(template, nodes.types);
    const { max, bound } = countNodes(template, nodes, this.feasibility);
    if (max === Infinity && types.some((type) => freeOn(this.shareOf(template, nodes, type)) > 0)) {
      return undefined;
    }
    const all = types.map((type) => this.shareOf(template, nodes, type));
    const best = maxBy(all, freeOn);
    if (freeOn(best) === Infinity) {
      return undefined;
    }
    const byLimits = (): number[] => knownLimits(template).map((limit) => freeWithin(limit, all));
    const free = freeOn(best) <= 0 ? 0 : Math.min(max * freeOn(best), ...byLimits());
    return { template, nodes: max, bound, allocatable: best.allocatable, daemons: best.daemons, free };
  }

  private shareOf(template: PoolTemplate, nodes: NodeSet, type: MachineType): NodeShare {
    const { room } = this.feasibility;
    const host = hasListedHosts(nodes) ? nodes.hosts[0] : undefined;
    const machine = { template, type, host };
    const daemons = totalOf(room.daemonsOn(machine, host ? template.nodes : nodes), this.resource);
    return { type, allocatable: room.allocatable(machine, this.resource, 'most'), daemons };
  }
}

function freeOn({ allocatable, daemons }: NodeShare): number {
  return allocatable - daemons;
}

/** No mix of types has more room than if all of a limit went to the type that makes the most of it. */
function freeWithin([resource, amount]: Limit, all: readonly NodeShare[]): number {
  const useful = all.filter((each) => freeOn(each) > 0);
  const uses = useful.map(({ type }) => leastUse(type, resource));
  if (uses.includes(0)) {
    return Infinity;
  }
  // Nodes of 2 and 4 CPUs cannot use the fifth.
  const step = uses.every(Number.isInteger) ? uses.reduce(greatestCommonDivisor) : undefined;
  const usable = step ? amount - (amount % step) : amount;
  // Bytes times bytes are too large to be exact, so the quotient is nudged upward.
  return Math.max(...useful.map((each, index) => Math.floor(((usable * freeOn(each)) / uses[index]) * (1 + 1e-14))));
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
