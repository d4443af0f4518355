import { countNodes } from './node-count';
import { MachineType, NodeSet } from '../../model/nodes';
import { isCertain } from '../../model/workload';
import { knownOr } from '../../util/unknown';
import { Feasibility, MatchedPod } from '../match/feasibility';
import { exceededLimit, knownLimits, leastUse, Limit } from '../match/limits';
import { coversAll, matchNodes, PoolTemplate } from '../match/match';
import { Room } from '../problem';

/** One type of node, with the pod slots that DaemonSets certainly take of its own. */
export interface NodeSlots {
  readonly type: MachineType;
  /** Infinity where it is unknown. */
  readonly slots: number;
  readonly daemons: number;
}

/** Counts the pod slots of a cluster's nodes. Each figure is the most that there can be. */
export class SlotCounter {
  private readonly daemonSets: readonly MatchedPod[];

  constructor(private readonly feasibility: Feasibility) {
    this.daemonSets = feasibility.pods.filter(
      ({ pod }) => pod.daemon && !pod.optional && !pod.transient && isCertain(pod),
    );
  }

  /** The roomiest of the nodes, if even that one is too small for its DaemonSets. */
  public overfull(template: PoolTemplate, nodes: NodeSet): NodeSlots | undefined {
    const types = allowedTypes(template, nodes);
    const isOverfull = types.every((type) => freeOn(this.slotsOn(template, nodes, type)) < 0);
    return isOverfull && types.length > 0
      ? roomiest(types.map((type) => this.slotsOn(template, nodes, type)))
      : undefined;
  }

  /** Undefined where nothing bounds it. */
  public roomIn(template: PoolTemplate, nodes: NodeSet): Room | undefined {
    const types = allowedTypes(template, nodes);
    const { max, bound } = countNodes(template, nodes, this.feasibility);
    if (max === Infinity && types.some((type) => freeOn(this.slotsOn(template, nodes, type)) > 0)) {
      return undefined;
    }
    const all = types.map((type) => this.slotsOn(template, nodes, type));
    const best = roomiest(all);
    if (freeOn(best) === Infinity) {
      return undefined;
    }
    const byLimits = (): number[] => knownLimits(template).map((limit) => freeWithin(limit, all));
    const free = freeOn(best) <= 0 ? 0 : Math.min(max * freeOn(best), ...byLimits());
    return { template, nodes: max, bound, slots: best.slots, daemons: best.daemons, free };
  }

  private slotsOn(template: PoolTemplate, nodes: NodeSet, type: MachineType): NodeSlots {
    const daemons = this.daemonSets.filter(({ pod, feasible }) => {
      const fit = feasible.fits.get(template);
      // It may be for only some of the template's nodes, and yet for all of these.
      const here = (): PoolTemplate => ({ ...template, nodes: { ...nodes, types: [type] } });
      return fit && (coversAll(fit) || (fit.nodes.types.includes(type) && coversAll(matchNodes(pod, here()))));
    });
    return { type, slots: knownOr(type.capacity.pods ?? Infinity, Infinity), daemons: daemons.length };
  }
}

function allowedTypes(template: PoolTemplate, { types }: NodeSet): readonly MachineType[] {
  const limits = knownLimits(template);
  return limits.length === 0 ? types : types.filter((type) => !exceededLimit(type, limits));
}

function freeOn({ slots, daemons }: NodeSlots): number {
  return slots - daemons;
}

function roomiest(all: readonly NodeSlots[]): NodeSlots {
  return all.reduce((best, each) => (freeOn(each) > freeOn(best) ? each : best));
}

/** No mix of types has more free slots than if all of a limit went to the type that makes the most of it. */
function freeWithin([resource, amount]: Limit, all: readonly NodeSlots[]): number {
  const useful = all.filter((each) => freeOn(each) > 0);
  const uses = useful.map(({ type }) => leastUse(type, resource));
  if (uses.includes(0)) {
    return Infinity;
  }
  // Nodes of 2 and 4 CPUs cannot use the fifth.
  const step = uses.every(Number.isInteger) ? uses.reduce(greatestCommonDivisor) : undefined;
  const usable = step ? amount - (amount % step) : amount;
  return Math.max(...useful.map((each, index) => Math.floor((usable * freeOn(each)) / uses[index])));
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
