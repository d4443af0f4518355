import { BringUpEvent } from './bring-up/events';
import { PhaseResult } from './check';
import { canRunImages, fit, misfitReason, podBears } from './match/fit';
import { PodProfile, PoolProfile } from '../model/profiles';
import { Seat, SeatedPod, Seating } from './match/seating';
import { NOT_READY_TAINT } from '../kubernetes/taint';

/** What a user can assert of a pod and a pool. */
export type Claim = 'canRunOn' | 'onlyRunsOn' | 'neverRunsOn';

/** Why a claim does not hold, or may not. The reason continues the pool's name. */
export interface Objection {
  readonly pool: string;
  readonly reason: string;
}

const ELSEWHERE: Objection = {
  pool: '(others)',
  reason: 'may exist and take it: describe them with ExistingNodePool, and set `allPoolsDeclared`',
};

/** Proves claims about one pool in one phase. What is only possible proves nothing, for or against. */
export class Prover {
  private readonly seating: Seating;
  private readonly pool: PoolProfile;
  /** What happens to the pool during the bring-up. */
  private readonly events: readonly BringUpEvent[];
  private readonly started: ReadonlySet<SeatedPod>;

  constructor({ seating, replay }: PhaseResult, poolName: string) {
    const events = replay.steps().flat();
    this.seating = seating;
    this.pool = seating.cluster.pools.find(({ name }) => name === poolName)!;
    this.events = events.filter(
      (event) => ('pool' in event ? event.pool : event.type === 'clear' && event.seat.pool) === this.pool,
    );
    this.started = new Set(events.flatMap((event) => (event.type === 'run' ? event.pod : [])));
  }

  /** None if the claim holds. Without `mustRun`, only where the pod must not run is judged. */
  public objections(claim: Claim, seated: SeatedPod, mustRun: boolean): Objection[] {
    const { pod } = seated;
    const about = (pool: PoolProfile, reason?: string): Objection[] => (reason ? [{ pool: pool.name, reason }] : []);
    if (claim === 'neverRunsOn') {
      return about(this.pool, whyItMayRun(pod, this.pool));
    }
    const here = mustRun ? about(this.pool, this.whyItMayNotRun(seated)) : [];
    if (claim === 'canRunOn') {
      return here;
    }
    const others = this.seating.cluster.pools.filter((pool) => pool !== this.pool);
    return [
      ...here,
      ...others.flatMap((pool) => about(pool, whyItMayRun(pod, pool))),
      ...(this.seating.mayRunElsewhere(pod) ? [ELSEWHERE] : []),
    ];
  }

  private whyItMayNotRun(seated: SeatedPod): string | undefined {
    const { pod, options } = seated;
    const isHere = ({ pool }: Seat): boolean => pool === this.pool;
    const wrong = options.possible.find((seat) => isHere(seat) && !canRunImages(pod, seat.node));
    if (wrong) {
      return misfitReason(pod, wrong.node);
    }
    const seats = options.sure.filter(isHere);
    if (seats.length === 0) {
      return this.seating.reason(pod, this.pool);
    }
    if (pod.uncertain || pod.doubt) {
      return pod.uncertain
        ? 'takes it, but a token decides whether it exists'
        : 'takes it as written, which proves nothing';
    }
    const obstacles = seats.map((seat) => this.obstacleAtStart(pod, seat));
    const isStuck = !pod.optional && !pod.daemon && !this.started.has(seated);
    if (obstacles.every(Boolean) || isStuck) {
      return `${obstacles.find(Boolean) ?? 'takes it, but it never starts'}; allSchedulable() shows why`;
    }
    return undefined;
  }

  private obstacleAtStart(pod: PodProfile, seat: Seat): string | undefined {
    if (!this.events.some(({ type }) => type === 'open')) {
      return 'never gets nodes';
    }
    const kept = [NOT_READY_TAINT, ...this.pool.startupTaints].find((taint) => {
      const minds = podBears(pod, taint) !== 'yes' || (taint === NOT_READY_TAINT && !pod.hostNetwork);
      return (
        minds && !this.events.some((event) => event.type === 'clear' && event.seat === seat && event.key === taint.key)
      );
    });
    return kept && `never loses the start-up taint ${kept.key}`;
  }
}

/** It reads the nodes that the pool would have, so an empty pool proves nothing. */
function whyItMayRun(pod: PodProfile, pool: PoolProfile): string | undefined {
  const sure = pool.nodes.find((node) => fit(pod, node, pool) === 'yes');
  if (sure) {
    const images = canRunImages(pod, sure) ? '' : `, though it ${misfitReason(pod, sure)}`;
    return `takes it: no taint, selector or affinity keeps it off${images}`;
  }
  const possible = pool.nodes.find((node) => fit(pod, node, pool) === 'maybe');
  if (possible) {
    return misfitReason({ ...pod, architectures: undefined }, possible);
  }
  return pod.doubt && 'refuses it as written, which proves nothing';
}
