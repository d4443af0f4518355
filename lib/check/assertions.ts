import { BringUpEvent } from './bring-up/events';
import { startsDespite, taintsAtStart } from './bring-up/new-nodes';
import { PhaseResult } from './check';
import { Feasibility, MatchedPod, Obstacle } from './match/feasibility';
import { matchNodes, PoolTemplate } from './match/match';
import { ImageMisfit, imageMisfit } from './match/misfit';
import { Capture } from './profiles/capture';
import { Volumes } from './volumes/volumes';
import { Taint } from '../kubernetes/taint';
import { PoolModel } from '../model/pool';
import { isCertain, PodModel } from '../model/workload';

/** What a user can assert of a pod and a pool. */
export type Claim = 'canRunOn' | 'onlyRunsOn' | 'neverRunsOn';

/** Why a claim does not hold of a pool, or may not. */
type Reason =
  | { readonly kind: 'obstacles'; readonly obstacles: readonly Obstacle[] }
  | { readonly kind: 'accepts'; readonly misfit?: ImageMisfit }
  /** The pool takes or refuses the pod of the model, which may not be the one that runs. */
  | { readonly kind: 'pod-unknown'; readonly accepts: boolean }
  | { readonly kind: 'captured'; readonly capture: Capture }
  | { readonly kind: 'keeps-taint'; readonly key: string }
  | { readonly kind: 'never-opens' | 'never-starts' | 'undeclared-pools' };

export interface Objection {
  /** Absent for the pools that are not declared. */
  readonly pool?: PoolModel;
  readonly reason: Reason;
}

/** Proves claims about one pool in one phase. What is only possible proves nothing, for or against. */
export class Prover {
  private readonly feasibility: Feasibility;
  private readonly volumes: Volumes;
  private readonly pool: PoolModel;
  /** What happens to the pool during the bring-up. */
  private readonly events: readonly BringUpEvent[];
  private readonly started: ReadonlySet<MatchedPod>;

  constructor({ feasibility, replay, fit }: PhaseResult, poolName: string) {
    const events = replay.steps().flat();
    this.feasibility = feasibility;
    this.volumes = fit.volumes;
    this.pool = feasibility.cluster.pools.find(({ name }) => name === poolName)!;
    this.events = events.filter(
      (event) => ('pool' in event ? event.pool : event.type === 'clear' && event.template.pool) === this.pool,
    );
    this.started = replay.started();
  }

  /** None if the claim holds. Without `mustRun`, only where the pod must not run is checked. */
  public objections(claim: Claim, matched: MatchedPod, mustRun: boolean): Objection[] {
    const { pod } = matched;
    const about = (pool: PoolModel, reason?: Reason): Objection[] => (reason ? [{ pool, reason }] : []);
    if (matched.capture && (claim !== 'neverRunsOn' || matched.capture.isCertain)) {
      const isAsked = claim !== 'neverRunsOn' && (mustRun || claim === 'onlyRunsOn');
      return about(this.pool, isAsked ? { kind: 'captured', capture: matched.capture } : undefined);
    }
    if (claim === 'neverRunsOn') {
      return about(this.pool, this.whyItMayRun(pod, this.pool));
    }
    const here = mustRun ? about(this.pool, this.whyItMayNotRun(matched)) : [];
    if (claim === 'canRunOn') {
      return here;
    }
    const others = this.feasibility.cluster.pools.filter((pool) => pool !== this.pool);
    return [
      ...here,
      ...others.flatMap((pool) => about(pool, this.whyItMayRun(pod, pool))),
      ...(this.feasibility.mayRunElsewhere(pod) ? [{ reason: { kind: 'undeclared-pools' as const } }] : []),
    ];
  }

  private whyItMayNotRun(matched: MatchedPod): Reason | undefined {
    const { pod, feasible } = matched;
    const isHere = ({ pool }: PoolTemplate): boolean => pool === this.pool;
    const [wrong] = feasible.possible.filter(isHere).flatMap((template) => imageMisfit(pod, template) ?? []);
    const templates = feasible.certain.filter(isHere);
    if (wrong || templates.length === 0) {
      return { kind: 'obstacles', obstacles: wrong ? [wrong] : this.feasibility.obstacles(pod, this.pool) };
    }
    const replicas = this.volumes.replicasOf(matched);
    if (!replicas.some(({ selected }) => selected.certain.some(isHere))) {
      const obstacles = replicas.flatMap(({ volumeTerms }) =>
        this.feasibility.obstacles({ ...pod, volumeTerms }, this.pool),
      );
      return obstacles.length > 0 ? { kind: 'obstacles', obstacles } : { kind: 'never-starts' };
    }
    if (!isCertain(pod)) {
      return { kind: 'pod-unknown', accepts: true };
    }
    const atStart = templates.map((template) => this.whyNotAtStart(pod, template));
    const isStuck = !pod.optional && !pod.daemon && !this.started.has(matched);
    return atStart.every(Boolean) || isStuck ? (atStart.find(Boolean) ?? { kind: 'never-starts' }) : undefined;
  }

  private whyNotAtStart(pod: PodModel, template: PoolTemplate): Reason | undefined {
    if (!this.events.some(({ type }) => type === 'open')) {
      return { kind: 'never-opens' };
    }
    const isCleared = ({ key }: Taint): boolean =>
      this.events.some((event) => event.type === 'clear' && event.template === template && event.key === key);
    const kept = taintsAtStart(this.pool).find((taint) => startsDespite(pod, taint) !== true && !isCleared(taint));
    return kept && { kind: 'keeps-taint', key: kept.key };
  }

  /** It reads the nodes that the pool would have, so an empty or a paused pool proves nothing. */
  private whyItMayRun(pod: PodModel, pool: PoolModel): Reason | undefined {
    const fits = this.feasibility.templatesOf(pool).flatMap((template) => {
      const match = matchNodes(pod, { ...template, limits: undefined });
      return 'nodes' in match ? { template, unknowns: match.unknowns } : [];
    });
    const certain = fits.find(({ unknowns }) => unknowns.length === 0);
    if (certain) {
      return { kind: 'accepts', misfit: imageMisfit(pod, certain.template) };
    }
    if (fits.length > 0) {
      return { kind: 'obstacles', obstacles: fits[0].unknowns.slice(0, 1) };
    }
    // A pod that is switched off runs nowhere either.
    return pod.unknowns?.some(({ kind }) => kind !== 'enabled') ? { kind: 'pod-unknown', accepts: false } : undefined;
  }
}
