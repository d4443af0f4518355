import { BringUpEvent, eventKey } from './events';
import { causesOf, cycleThrough, knotBehind, play, Timeline } from './goals';
import { BringUpGraph, Step } from './graph';
import { isCertain } from '../../model/workload';
import { cached, groupBy, sortedBy } from '../../util/collections';
import { MatchedPod, Feasibility } from '../match/feasibility';

/** Events that wait for each other: each for the next, and the last for the first. */
export interface Deadlock {
  readonly cycle: readonly BringUpEvent[];
  /** False if a pool that nobody declared could break it, or something about one of its pods is unknown. */
  readonly certain: boolean;
}

/** The events that a cycle can be told from, most telling first. */
const TOLD_FROM: ReadonlyArray<BringUpEvent['type']> = ['clear', 'dns', 'open', 'stack', 'run', 'install'];

/** A cluster's way up from nothing. */
export class Replay {
  private readonly graph: BringUpGraph;
  private played?: Timeline<BringUpEvent>;

  constructor(private readonly feasibility: Feasibility) {
    this.graph = new BringUpGraph(feasibility);
  }

  private get timeline(): Timeline<BringUpEvent> {
    const { goals, elsewhere } = this.graph;
    return (this.played ??= play(goals, (goal) => goal === elsewhere && !this.feasibility.cluster.allPoolsDeclared));
  }

  /** What happens, step by step. The events of one step do not wait for each other. */
  public steps(): BringUpEvent[][] {
    const toldAs = this.retelling();
    const happened = [...this.timeline].filter(([{ event }]) => event && toldAs(event) === event);
    return [...groupBy(happened, ([, step]) => step).values()].map((step) => step.map(([goal]) => goal.event!));
  }

  /** The pods that get to run. */
  public started(): Set<MatchedPod> {
    return new Set([...this.timeline.keys()].flatMap(({ event }) => (event?.type === 'run' ? event.pod : [])));
  }

  /** Each event that happens, with the events that it had to wait for. */
  public causes(): Map<BringUpEvent, BringUpEvent[]> {
    const toldAs = this.retelling();
    const happened = [...this.timeline.keys()].filter((goal) => goal.event);
    return new Map(
      happened.map((goal) => [goal.event!, causesOf(goal, this.timeline).map(({ event }) => toldAs(event!))]),
    );
  }

  /** One for each separate cause. What merely has no way to happen is another rule's finding, and is assumed here. */
  public deadlocks(): Deadlock[] {
    const { goals, elsewhere } = this.graph;
    if (this.feasibility.cluster.allPoolsDeclared && this.timeline.size === goals.length - 1) {
      return [];
    }
    const isHopeless = (goal: Step): boolean => goal.mode === 'any' && goal.needs.every((need) => need === elsewhere);
    const assumed = new Set(goals.filter((goal) => goal !== elsewhere && isHopeless(goal)));
    const mayGoWell = (goal: Step): boolean =>
      goal === elsewhere || (goal.event?.type === 'run' && !isCertain(goal.event.pod.pod));
    return [
      ...this.cyclesBeyond(assumed, mayGoWell).map((cycle) => ({ cycle, certain: true })),
      ...this.cyclesBeyond(assumed, () => false).map((cycle) => ({ cycle, certain: false })),
    ];
  }

  /** That a pod runs somewhere is told as its first run on a pool with nodes, where the replay has one. */
  private retelling(): (event: BringUpEvent) => BringUpEvent {
    const firstOnPool = new Map<MatchedPod, BringUpEvent>();
    for (const { event } of this.timeline.keys()) {
      if (event?.type === 'run' && event.template && event.template.pool.size !== 0) {
        cached(firstOnPool, event.pod, () => event);
      }
    }
    return (event) => (event.type === 'run' && !event.template && firstOnPool.get(event.pod)) || event;
  }

  /** Finds a knot, adds it to `assumed`, and looks again. What is `granted` holds too, but only in this search. */
  private cyclesBeyond(assumed: Set<Step>, granted: (goal: Step) => boolean): BringUpEvent[][] {
    const cycles: BringUpEvent[][] = [];
    for (;;) {
      const timeline = play(this.graph.goals, (goal) => assumed.has(goal) || granted(goal));
      // It waits for nothing, so it is no part of any knot.
      timeline.set(this.graph.elsewhere, 0);
      const stuck = this.graph.goals.find((goal) => !timeline.has(goal));
      if (!stuck) {
        return cycles;
      }
      const knot = knotBehind(stuck, timeline);
      cycles.push(cycleThrough(startOf(knot), timeline).flatMap(({ event }) => event ?? []));
      knot.forEach((goal) => assumed.add(goal));
    }
  }
}

/** Where to tell a knot from. That nodes which are never launched keep their taints is only a consequence. */
function startOf(knot: readonly Step[]): Step {
  const neverOpen = new Set(knot.flatMap(({ event }) => (event?.type === 'open' ? event.pool : [])));
  const telling = knot.filter(({ event }) => event && !(event.type === 'clear' && neverOpen.has(event.template.pool)));
  return sortedBy(telling, ({ event }) => `${TOLD_FROM.indexOf(event!.type)} ${eventKey(event!)}`)[0];
}
