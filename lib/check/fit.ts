import { MAX_CLUSTER } from '../kubernetes/cluster-size';
import { resourceProblems } from './capacity/totals';
import { Cause } from './cause';
import { Feasibility } from './match/feasibility';
import { PodGroups } from './packing/pod-groups';
import {
  affinityProblems,
  crowdingProblems,
  daemonRuleProblems,
  pendingProblems,
  transientProblems,
} from './packing/problems';
import { MAX_GROWTHS, Simulation } from './packing/simulation';
import { PoolUsage, usageOf } from './packing/usage';
import { Problem, verdictOf } from './problem';
import { Budgets } from './scenarios/budgets';
import { drainProblems } from './scenarios/drain';
import { rolloutProblems } from './scenarios/rollout';
import { Volumes } from './volumes/volumes';
import { FindingCode } from '../model/finding';
import { isMeasured, PoolModel } from '../model/pool';
import { objectsOf, PodModel } from '../model/workload';
import { once } from '../util/collections';

/** Whether all the pods fit together, and whether the cluster can then be drained and rolled. */
export class ClusterFit {
  public readonly problems: readonly Problem[];
  public readonly volumes: Volumes;

  /** Of the pods that no count has found a shortage for. */
  public readonly simulation: () => Simulation = once(() =>
    this.totals().length > 0 ? this.simulationWithout([...this.shortages, ...this.totals()]) : this.attempt(),
  );

  /** It is empty where no pool says what it has. */
  public readonly usage: () => ReadonlyMap<PoolModel, PoolUsage> = once(() =>
    this.feasibility.templates.some(isMeasured) && !this.ofAllPods().isTooLarge ? usageOf(this.ofAllPods()) : new Map(),
  );

  private readonly groups = once(() => new PodGroups(this.feasibility, this.volumes));
  private readonly budgets = once(() => new Budgets(this.groups()));
  private readonly ofAllPods = once(() => this.simulationWithout([]));
  private readonly attempt = once(() =>
    this.shortages.length > 0 ? this.simulationWithout(this.shortages) : this.ofAllPods(),
  );

  /** No resource can be short if a simulation has placed every pod. */
  private readonly totals = once(() =>
    this.attempt().isTooLarge || this.attempt().failure()
      ? resourceProblems(this.feasibility, podsOf(this.shortages, this.feasibility))
      : [],
  );

  /** @param shortages What counting nodes, pod slots and domains has found. */
  constructor(
    private readonly feasibility: Feasibility,
    private readonly shortages: readonly Problem[],
  ) {
    this.volumes = new Volumes(feasibility);
    const placing = feasibility.pods.some(({ pod }) => needsPlacing(pod)) ? this.placingProblems() : shortages;
    this.problems = [...placing, ...this.volumes.problems, ...this.budgetProblems()];
  }

  private simulationWithout(problems: readonly Problem[]): Simulation {
    return new Simulation(this.groups(), podsOf(problems, this.feasibility));
  }

  private placingProblems(): Problem[] {
    const counted = [...this.shortages, ...this.totals()];
    const simulation = this.simulation();
    const failure = simulation.isTooLarge ? undefined : simulation.failure();
    return [
      ...counted.map((problem, index) => (index < MAX_GROWTHS ? this.withGrowth(problem) : problem)),
      ...affinityProblems(simulation),
      ...(failure ? pendingProblems(simulation, failure) : this.whenFull(counted.length === 0)),
    ];
  }

  private whenFull(hasAllPods: boolean): Problem[] {
    const simulation = this.simulation();
    if (simulation.isTooLarge) {
      const cause = { kind: 'too-large', ...MAX_CLUSTER } as const;
      return [{ ...verdictOf(FindingCode.UNVERIFIABLE, false), path: this.feasibility.cluster.path, cause }];
    }
    return hasAllPods
      ? [
          ...transientProblems(simulation),
          ...crowdingProblems(simulation),
          ...daemonRuleProblems(simulation),
          ...drainProblems(simulation, this.budgets()),
          ...rolloutProblems(simulation),
        ]
      : [];
  }

  private budgetProblems(): Problem[] {
    const hasBudgets = objectsOf(this.feasibility.cluster.workloads).some(({ kind }) => kind === 'PodDisruptionBudget');
    return hasBudgets ? this.budgets().problems() : [];
  }

  private withGrowth(problem: Problem): Problem {
    const { cause } = problem;
    const pods = countedPods(cause);
    const isSmall = pods.length > 0 && !this.ofAllPods().isTooLarge;
    const growth = isSmall && this.simulation().growthFor(pods);
    return growth ? { ...problem, cause: { ...cause, growth } as typeof cause } : problem;
  }
}

/** Without any of these, the counts of nodes, pod slots and domains are all that there is to check. */
function needsPlacing(pod: PodModel): boolean {
  const { requests, hostPorts, claims, podAffinity, podAntiAffinity, spreadConstraints, rollingUpdate } = pod;
  return Boolean(
    requests ?? hostPorts ?? claims ?? podAffinity ?? podAntiAffinity ?? spreadConstraints ?? rollingUpdate,
  );
}

/** The pods for which a count has found too few resources or domains. */
function countedPods(cause: Cause): readonly PodModel[] {
  return cause.kind === 'too-many-pods' ? cause.confined : cause.kind === 'too-few-domains' ? [cause.pod] : [];
}

/** The pods that the problems are about. They would only get a second finding. */
function podsOf(problems: readonly Problem[], { pods }: Feasibility): Set<PodModel> {
  const about = ({ cause }: Problem): readonly PodModel[] => {
    if (cause.kind === 'too-many-daemon-sets' || cause.kind === 'daemon-sets-clash') {
      return pods
        .filter(({ selected }) => selected.possible.some(({ pool }) => pool === cause.pool))
        .map(({ pod }) => pod);
    }
    return countedPods(cause);
  };
  return new Set(problems.flatMap(about));
}
