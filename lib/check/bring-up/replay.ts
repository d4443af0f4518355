import { BringUpEvent, eventKey } from './events';
import { causesOf, cycleThrough, deadlockBehind, simulate, Timeline } from './goals';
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

/** The events with which a message may start a cycle, the most useful first. */
const STARTS_OF_CYCLES: ReadonlyArray<BringUpEvent['type']> = ['clear', 'dns', 'open', 'stack', 'run', 'install'];

/** Simulates how a new cluster starts. */
export class Replay {
  private readonly graph: BringUpGraph;
  private simulated?: Timeline<BringUpEvent>;

  constructor(private readonly feasibility: Feasibility) {
    this.graph = new BringUpGraph(feasibility);
  }

  private get timeline(): Timeline<BringUpEvent> {
    const { goals, elsewhere } = this.graph;
    return (this.simulated ??= simulate(
      goals,
      (goal) => goal === elsewhere && !this.feasibility.cluster.allPoolsDeclared,
    ));
  }

  /** What happens, step by step. The events of one step do not wait for each other. */
  public steps(): BringUpEvent[][] {
    const reportedAs = this.reporting();
    const happened = [...this.timeline].filter(([{ event }]) => event && reportedAs(event) === event);
    return [...groupBy(happened, ([, step]) => step).values()].map((step) => step.map(([goal]) => goal.event!));
  }

  /** The pods that get to run. */
  public started(): Set<MatchedPod> {
    return new Set([...this.timeline.keys()].flatMap(({ event }) => (event?.type === 'run' ? event.pod : [])));
  }

  /** Each event that happens, with the events that it had to wait for. */
  public causes(): Map<BringUpEvent, BringUpEvent[]> {
    const reportedAs = this.reporting();
    const happened = [...this.timeline.keys()].filter((goal) => goal.event);
    return new Map(
      happened.map((goal) => [goal.event!, causesOf(goal, this.timeline).map(({ event }) => reportedAs(event!))]),
    );
  }

  /** One for each separate cause. What merely has no way to happen is another rule's finding, and is assumed here. */
  public deadlocks(): Deadlock[] {
    const { goals, elsewhere } = this.graph;
    if (this.feasibility.cluster.allPoolsDeclared && this.timeline.size === goals.length - 1) {
      return [];
    }
    const cannotHappen = (goal: Step): boolean => goal.mode === 'any' && goal.needs.every((need) => need === elsewhere);
    const assumed = new Set(goals.filter((goal) => goal !== elsewhere && cannotHappen(goal)));
    const isUncertain = (goal: Step): boolean =>
      goal === elsewhere || (goal.event?.type === 'run' && !isCertain(goal.event.pod.pod));
    return [
      ...this.cyclesBeyond(assumed, isUncertain).map((cycle) => ({ cycle, certain: true })),
      ...this.cyclesBeyond(assumed, () => false).map((cycle) => ({ cycle, certain: false })),
    ];
  }

  /** That a pod runs somewhere is reported as its first run on a pool with nodes, where the replay has one. */
  private reporting(): (event: BringUpEvent) => BringUpEvent {
    const firstOnPool = new Map<MatchedPod, BringUpEvent>();
    for (const { event } of this.timeline.keys()) {
      if (event?.type === 'run' && event.template && event.template.pool.size !== 0) {
        cached(firstOnPool, event.pod, () => event);
      }
    }
    return (event) => (event.type === 'run' && !event.template && firstOnPool.get(event.pod)) || event;
  }

  /** Finds a deadlock, adds its goals to `assumed`, and looks again. What is `granted` holds only in this search. */
  private cyclesBeyond(assumed: Set<Step>, granted: (goal: Step) => boolean): BringUpEvent[][] {
    const cycles: BringUpEvent[][] = [];
    for (;;) {
      const timeline = simulate(this.graph.goals, (goal) => assumed.has(goal) || granted(goal));
      // It waits for nothing, so it is no part of any deadlock.
      timeline.set(this.graph.elsewhere, 0);
      const stuck = this.graph.goals.find((goal) => !timeline.has(goal));
      if (!stuck) {
        return cycles;
      }
      const deadlocked = deadlockBehind(stuck, timeline);
      cycles.push(cycleThrough(startOf(deadlocked), timeline).flatMap(({ event }) => event ?? []));
      deadlocked.forEach((goal) => assumed.add(goal));
    }
  }
}

/** Where a message starts the cycle. That nodes which are never launched keep their taints is only a consequence. */
function startOf(deadlocked: readonly Step[]): Step {
  const neverOpen = new Set(deadlocked.flatMap(({ event }) => (event?.type === 'open' ? event.pool : [])));
  const causes = deadlocked.filter(
    ({ event }) => event && !(event.type === 'clear' && neverOpen.has(event.template.pool)),
  );
  return sortedBy(causes, ({ event }) => `${STARTS_OF_CYCLES.indexOf(event!.type)} ${eventKey(event!)}`)[0];
}
