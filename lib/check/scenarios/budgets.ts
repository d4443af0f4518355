/** A PodDisruptionBudget must allow an eviction when all its pods are healthy, or no drain can end. */
import { PodDisruptionBudget, podsIn } from '../../kubernetes/disruption';
import { FindingCode } from '../../model/finding';
import { namespacedName, namespaceOf, ofKind } from '../../model/objects';
import { PoolModel } from '../../model/pool';
import { objectsOf, PodModel } from '../../model/workload';
import { cached, sum, unique, uniqueBy } from '../../util/collections';
import { knownOr, UNKNOWN } from '../../util/unknown';
import { DrainCause } from '../cause';
import { MatchedPod } from '../match/feasibility';
import { PodGroups } from '../packing/pod-groups';
import { Problem, warningAbout } from '../problem';

/** The kinds whose replicas the disruption controller can look up. */
const SCALABLE = ['Deployment', 'StatefulSet', 'ReplicaSet', 'ReplicationController'];

export class Budgets {
  private readonly covered: ReadonlyMap<PodDisruptionBudget, readonly PodModel[]>;
  private readonly byPod = new Map<PodModel, PodDisruptionBudget[]>();

  constructor(private readonly groups: PodGroups) {
    const all = ofKind('PodDisruptionBudget', objectsOf(groups.feasibility.cluster.workloads));
    // Two files, or a file and a chart, may hold the same one.
    const budgets = uniqueBy(all, namespacedName);
    const podsOf = (budget: PodDisruptionBudget): PodModel[] =>
      groups.rules
        .selectedBy(budget.selector, namespaceOf(budget))
        .filter((pod) => !pod.transient && !pod.repeated && groups.of(pod).length > 0);
    this.covered = new Map(budgets.map((budget) => [budget, podsOf(budget)]));
    this.covered.forEach((pods, budget) => pods.forEach((pod) => cached(this.byPod, pod, () => []).push(budget)));
  }

  public of(pod: PodModel): readonly PodDisruptionBudget[] {
    return this.byPod.get(pod) ?? [];
  }

  /** One for each budget that allows no eviction, and one for each pod that has several. */
  public problems(): Problem[] {
    const strict = [...this.covered].flatMap(([budget, pods]) => this.tooStrict(budget, pods) ?? []);
    const overlapping = [...this.byPod]
      .filter(([pod, budgets]) => budgets.length > 1 && !pod.daemon)
      .map(([pod, budgets]): DrainCause => ({ kind: 'several-budgets', pod, budgets, pools: this.poolsOf([pod]) }));
    return [...strict, ...overlapping].map((cause) => drainProblem(this.groups.of(cause.pod)[0].matched, cause));
  }

  private tooStrict(budget: PodDisruptionBudget, covered: readonly PodModel[]): DrainCause | undefined {
    const { minAvailable, maxUnavailable } = budget;
    // A drain leaves the pods of a DaemonSet alone.
    const pods = covered.filter(({ daemon }) => !daemon);
    if (pods.length === 0 || minAvailable === UNKNOWN || maxUnavailable === UNKNOWN) {
      return undefined;
    }
    const about = { kind: 'strict-budget', pod: pods[0], budget, pools: this.poolsOf(pods) } as const;
    const needsScale = maxUnavailable !== undefined || typeof minAvailable === 'string';
    const scalable = covered.filter(({ kind }) => SCALABLE.includes(kind));
    // An operator, or the workload that it makes, can be asked.
    const isOperated = covered.some(({ operated }) => operated);
    if (needsScale && !isOperated && (scalable.length === 0 || pods.length < covered.length)) {
      return { ...about, why: 'no-scale' };
    }
    const allowsNone = (replicas: number): boolean =>
      maxUnavailable !== undefined
        ? podsIn(maxUnavailable, replicas) === 0
        : minAvailable === undefined || knownOr(podsIn(minAvailable, replicas), 0) >= replicas;
    if (pods.length < covered.length || pods.some(({ replicas }) => replicas === UNKNOWN)) {
      // Only a budget that is too strict for any number of pods is sure to be.
      return allowsNone(1e9) ? { ...about, why: 'always' } : undefined;
    }
    const [replicas, floor] = [
      sum(pods.map((pod) => knownOr(pod.replicas, 0))),
      sum(pods.map((pod) => pod.minReplicas ?? knownOr(pod.replicas, 0))),
    ];
    const least = Math.max(floor, 1);
    return allowsNone(replicas)
      ? { ...about, why: 'always', replicas }
      : allowsNone(least)
        ? { ...about, why: 'at-floor', replicas: least }
        : undefined;
  }

  private poolsOf(pods: readonly PodModel[]): PoolModel[] {
    const groups = pods.flatMap((pod) => this.groups.of(pod));
    return unique(
      groups.flatMap(({ pod, selected }) =>
        this.groups.feasibility.withRoomFor(pod, selected).possible.map(({ pool }) => pool),
      ),
    );
  }
}

/** It names the pool if only one cannot be drained. */
export function drainProblem(matched: MatchedPod, cause: DrainCause): Problem {
  const pool = cause.pools.length === 1 ? cause.pools[0].name : undefined;
  return { ...warningAbout(matched, FindingCode.DRAIN_BLOCKED, cause), pool };
}
