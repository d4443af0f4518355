import { Construct, IConstruct } from 'constructs';
import { ClusterPhase, FindingAssertionOptions, PhaseAssertionOptions, PodAssertionOptions } from './options';
import { AcknowledgedProblem } from '../../../check/acknowledgement';
import { Claim, Prover } from '../../../check/assertions';
import { check, PhaseResult } from '../../../check/check';
import { ClusterFit } from '../../../check/fit';
import { MatchedPod } from '../../../check/match/feasibility';
import { identity, Problem } from '../../../check/problem';
import { capturedInOneZone } from '../../../check/profiles/zones';
import { strandedByDrains } from '../../../check/scenarios/drain';
import { zoneLosses } from '../../../check/scenarios/zone-loss';
import { Finding, FINDING_CODES, FindingCode, Severity } from '../../../model/finding';
import { PoolModel } from '../../../model/pool';
import { findingOf, findingText } from '../../../report/explain/findings';
import { objectionsText, oneZoneLines, profileObjections } from '../../../report/explain/objections';
import { strandedLines, zoneLossLines } from '../../../report/explain/scenarios';
import { PROPS } from '../../../report/explain/vocabulary';
import { MAX_ERROR_BYTES, summaryText } from '../../../report/groups';
import { Rule } from '../../../util/validator';
import { count, MAX_LISTED } from '../../../util/wording';
import { refuse } from '../../terraform/errors';
import { checkArgument } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { Cluster, NodePool } from '../cluster';
import { POD_FILTER_FIELDS, podsMatching } from '../pod-filter';
import { Workload } from '../workload';

/** Warnings that leave every pod with somewhere to run. */
const HARMLESS_CODES = [
  FindingCode.DEVICE_PLUGIN_MISSING,
  FindingCode.STALE_ACKNOWLEDGEMENT,
  FindingCode.DRAIN_BLOCKED,
  FindingCode.ROLLOUT_BLOCKED,
];

const PLACEMENT_CODES = [
  FindingCode.UNSCHEDULABLE,
  FindingCode.INSUFFICIENT_CAPACITY,
  FindingCode.TIGHT_FIT,
  FindingCode.VOLUME_UNAVAILABLE,
  FindingCode.UNVERIFIABLE,
];

const PHASE_FIELDS = { phase: is.oneOf(ClusterPhase) };
const POD_OPTIONS = is.struct<PodAssertionOptions>({ ...PHASE_FIELDS, ...POD_FILTER_FIELDS, pod: is.string });

/**
 * Assertions about where a cluster's pods run, for any test framework. One that fails throws an error.
 *
 * Each checks the cluster as it is declared at that moment. None passes on a verdict that synth cannot know.
 *
 * @example
 * const metrics = new MetricsServer(stack, 'MetricsServer', { cluster });
 * const assertions = SchedulingAssertions.of(cluster);
 * assertions.allSchedulable();
 * assertions.canRunOn(metrics, cluster.systemPool, { phase: ClusterPhase.STEADY });
 */
export class SchedulingAssertions {
  /** The assertions for a cluster. */
  public static of(cluster: Cluster): SchedulingAssertions {
    checkArgument('SchedulingAssertions', 'cluster', cluster, is.instanceOf(Cluster));
    return new SchedulingAssertions(cluster);
  }

  private constructor(private readonly cluster: Cluster) {}

  /** The cluster comes up, and every pod is sure to have somewhere to run. Acknowledged findings do not count, and neither do blocked drains and rollouts. */
  public allSchedulable(options: PhaseAssertionOptions = {}): void {
    this.checkArgument('allSchedulable: options', options, is.struct<PhaseAssertionOptions>(PHASE_FIELDS));
    const result = check(this.cluster._model());
    for (const phase of this.chosen(result.phases, options)) {
      if (phase.feasibility.pods.length === 0) {
        refuse(
          this.cluster,
          'allSchedulable would prove nothing: no pod is declared. Call it after adding the workloads.',
        );
      }
      const open = openProblems(phase, result.acknowledged).filter(({ code }) => !HARMLESS_CODES.includes(code));
      if (open.length > 0) {
        const expected = `Expected every pod to be schedulable${when(phase, result.phases)}`;
        refuse(this.cluster, `${expected}, but ${findingsText(open.map((each) => findingOf(each, PROPS)))}`);
      }
    }
  }

  /** Each pod of the workload is sure to fit the pool, to start there, and to find its architecture. */
  public canRunOn(workload: Workload, pool: NodePool, options: PodAssertionOptions = {}): void {
    this.prove('canRunOn', workload, pool, options);
  }

  /** Each pod of the workload can run on the pool, and no other pool could take it. */
  public onlyRunsOn(workload: Workload, pool: NodePool, options: PodAssertionOptions = {}): void {
    this.prove('onlyRunsOn', workload, pool, options);
  }

  /** The scheduler would put no pod of the workload on a node of the pool, even if the pool has none yet. */
  public neverRunsOn(workload: Workload, pool: NodePool, options: PodAssertionOptions = {}): void {
    this.prove('neverRunsOn', workload, pool, options);
  }

  /**
   * Each pod of the workload is sure to be captured by the Fargate profile, and to run there. DaemonSets do not count.
   *
   * @param workload An add-on, a placement or a set of manifests.
   * @param profile A `FargateProfile`, or your own `aws_eks_fargate_profile`.
   * @param options Which pods, and when.
   */
  public runsOnProfile(workload: Workload, profile: IConstruct, options: PodAssertionOptions = {}): void {
    this.checkArgument('runsOnProfile: workload', workload, this.ofThisCluster(Workload));
    this.checkArgument('runsOnProfile: profile', profile, is.such('a construct', Construct.isConstruct));
    this.checkArgument('runsOnProfile: options', options, POD_OPTIONS);
    const { path } = profile.node;
    const { phases } = check(this.cluster._model());
    for (const phase of this.chosen(phases, options)) {
      const meant = phase.feasibility.profiles.filter(({ part }) => `${part.path}/`.startsWith(`${path}/`));
      const pods = podsOf(workload, phase, 'runsOnProfile', options).filter(({ pod }) => !pod.daemon);
      if (meant.length === 0) {
        refuse(
          this.cluster,
          `runsOnProfile: profile is ${path}, which is no profile of this cluster. Use one that is.`,
        );
      }
      if (pods.length === 0) {
        refuse(workload, 'runsOnProfile would prove nothing: it has only DaemonSets, and no profile runs those.');
      }
      const lines = profileObjections(pods, meant, phase);
      if (lines.length > 0) {
        const expected = `Expected its pods to run on ${path}${when(phase, phases)}`;
        refuse(
          workload,
          [`${expected}, but that fails for ${lines.length} of ${pods.length}.`, ...listed(lines, String)].join('\n  '),
        );
      }
    }
  }

  /**
   * Each node of the pool can be drained in turn: no disruption budget forbids it, and every evicted pod finds a node.
   *
   * A managed node group starts a new node first, and a scaler may add one. Acknowledged findings do not count.
   */
  public canDrain(pool: NodePool, options: PhaseAssertionOptions = {}): void {
    this.checkArgument('canDrain: pool', pool, this.ofThisCluster(NodePool));
    this.assertScenario('canDrain', options, `Expected to be able to drain pool ${pool.poolName}`, ({ fit }, open) =>
      drainObjections(fit, open, pool.poolName),
    );
  }

  /**
   * Without any one zone, every workload still has a replica, and the evicted pods find room.
   *
   * A replica may wait for its zone if its own volume, anti-affinity or spread says so. Only scalers add nodes.
   */
  public survivesZoneLoss(options: PhaseAssertionOptions = {}): void {
    this.assertScenario(
      'survivesZoneLoss',
      options,
      'Expected the pods to survive the loss of any zone',
      ({ fit, feasibility }) => [
        ...zoneLosses(fit.simulation()).map(zoneLossLines),
        ...capturedInOneZone(feasibility).map(oneZoneLines),
      ],
    );
  }

  /**
   * The check has such a finding, and it is not acknowledged.
   *
   * @param code One of `FindingCode`.
   * @param options What else must hold of it.
   * @returns The first that matches.
   */
  public hasFinding(code: string, options: FindingAssertionOptions = {}): Finding {
    this.checkArgument('hasFinding: code', code, is.oneOf(FINDING_CODES));
    const rule = is.struct<FindingAssertionOptions>({
      scope: is.such('a construct', Construct.isConstruct),
      pod: is.string,
      pool: this.ofThisCluster(NodePool),
      severity: is.oneOf(Severity),
      containing: is.string,
    });
    this.checkArgument('hasFinding: options', options, rule);
    const { scope, pod, pool, severity, containing } = options;
    const matches = (each: Finding): boolean =>
      each.code === code &&
      (!scope?.node.path || `${each.path}/`.startsWith(`${scope.node.path}/`)) &&
      (!pod || each.pod === pod) &&
      (!pool || each.pool === pool.poolName) &&
      (!severity || each.severity === severity) &&
      each.message.includes(containing ?? '');
    const { findings, acknowledged } = this.cluster.check();
    const found = findings.find(matches);
    if (found) {
      return found;
    }
    const wanted = [
      `the ${severity ?? 'finding'} ${code}`,
      scope && `in ${scope.node.path}`,
      pod && `for pod ${pod}`,
      pool && `on pool ${pool.poolName}`,
      containing && `containing "${containing}"`,
    ];
    const reason = acknowledged.find(({ finding }) => matches(finding))?.reason;
    const instead = reason === undefined ? findingsText(findings) : `it is acknowledged: ${reason}`;
    return refuse(this.cluster, `Expected ${wanted.filter(Boolean).join(' ')}, but ${instead}`);
  }

  /** The check has no error and no warning, other than acknowledged ones. */
  public hasNoFindings(): void {
    const { findings } = this.cluster.check();
    if (findings.length > 0) {
      refuse(this.cluster, `Expected no findings, but ${findingsText(findings)}`);
    }
  }

  /** A scenario starts from a cluster in which all the pods run. */
  private assertScenario(
    name: string,
    options: PhaseAssertionOptions,
    expected: string,
    objectionsOf: (phase: PhaseResult, open: readonly Problem[]) => string[][],
  ): void {
    this.checkArgument(`${name}: options`, options, is.struct<PhaseAssertionOptions>(PHASE_FIELDS));
    const { phases, acknowledged } = check(this.cluster._model());
    for (const phase of this.chosen(phases, options)) {
      const start = `${expected}${when(phase, phases)}, but`;
      const open = openProblems(phase, acknowledged);
      const unplaced = open.filter(({ code, cause }) => PLACEMENT_CODES.includes(code) && cause.kind !== 'crowded-out');
      if (phase.feasibility.pods.length === 0) {
        refuse(this.cluster, `${name} would prove nothing: no pod is declared. Call it after adding the workloads.`);
      }
      if (unplaced.length > 0) {
        refuse(
          this.cluster,
          `${start} not all pods are sure to run in the first place: ${findingsText(unplaced.map((each) => findingOf(each, PROPS)))}`,
        );
      }
      const objections = objectionsOf(phase, open);
      if (objections.length > 0) {
        refuse(this.cluster, [`${start}:`, ...listed(objections, (lines) => lines.join('\n  '))].join('\n  '));
      }
    }
  }

  private prove(claim: Claim, workload: Workload, pool: NodePool, options: PodAssertionOptions): void {
    this.checkArgument(`${claim}: workload`, workload, this.ofThisCluster(Workload));
    this.checkArgument(`${claim}: pool`, pool, this.ofThisCluster(NodePool));
    this.checkArgument(`${claim}: options`, options, POD_OPTIONS);
    const { phases } = check(this.cluster._model());
    for (const phase of this.chosen(phases, options)) {
      const pods = podsOf(workload, phase, claim, options);
      // Test hooks and the like need not be able to run, unless they are all that is asked about.
      const needsAll = pods.every(({ pod }) => pod.optional);
      const prover = new Prover(phase, pool.poolName);
      const failed = pods
        .map((matched) => ({
          matched,
          objections: prover.objections(claim, matched, needsAll || !matched.pod.optional),
        }))
        .filter(({ objections }) => objections.length > 0);
      if (failed.length > 0) {
        const verb = { canRunOn: 'to be able to run', onlyRunsOn: 'to run only', neverRunsOn: 'never to run' }[claim];
        const expected = `Expected its pods ${verb} on pool ${pool.poolName}${when(phase, phases)}`;
        const lines = listed(failed, ({ matched, objections }) => objectionsText(matched.pod, objections));
        const hint = failed.length < pods.length ? ['To assert on some of its pods, give `pod` or `kind`.'] : [];
        refuse(
          workload,
          [`${expected}, but that fails for ${failed.length} of ${pods.length}.`, ...lines, ...hint].join('\n  '),
        );
      }
    }
  }

  private chosen(phases: readonly PhaseResult[], { phase }: PhaseAssertionOptions): readonly PhaseResult[] {
    const chosen = phases.filter(({ feasibility }) => phase === undefined || feasibility.cluster.phase === phase);
    return chosen.length > 0
      ? chosen
      : refuse(this.cluster, 'phase is BOOTSTRAP, but it is not bootstrapping. Set bootstrapMode, or leave phase out.');
  }

  private ofThisCluster(type: Function): Rule {
    return is.all(is.instanceOf(type), ({ cluster, node }, name) =>
      cluster === this.cluster ? undefined : `${name} is ${node.path}, of another cluster. Use one of this cluster.`,
    );
  }

  private checkArgument(name: string, value: unknown, rule: Rule): void {
    checkArgument(this.cluster.node.path, name, value, rule);
  }
}

function openProblems({ problems }: PhaseResult, acknowledged: readonly AcknowledgedProblem[]): Problem[] {
  const accepted = new Set(acknowledged.map(({ problem }) => identity(problem)));
  return problems.filter((problem) => !accepted.has(identity(problem)));
}

function drainObjections(fit: ClusterFit, open: readonly Problem[], poolName: string): string[][] {
  const isDrained = ({ name }: PoolModel): boolean => name === poolName;
  const budgets = open.filter(
    ({ cause }) => (cause.kind === 'strict-budget' || cause.kind === 'several-budgets') && cause.pools.some(isDrained),
  );
  const accepted = fit.problems.filter((problem) => problem.cause.kind === 'nowhere-to-go' && !open.includes(problem));
  const stranded = strandedByDrains(
    fit.simulation(),
    isDrained,
    (pod) => !accepted.some(({ subject }) => subject === pod),
  );
  return [...budgets.map((problem) => [findingText(findingOf(problem, PROPS))]), ...stranded.map(strandedLines)];
}

function podsOf(
  workload: Workload,
  { feasibility }: PhaseResult,
  claim: string,
  options: PodAssertionOptions,
): MatchedPod[] {
  const all = feasibility.pods.filter((matched) => matched.workload.path === workload.node.path);
  if (all.length === 0) {
    refuse(workload, `${claim} would prove nothing: it has no pods. Assert on a workload that has some.`);
  }
  const fail = (problem: string): never => refuse(workload, `${claim} ${problem}`);
  const chosen = new Set(
    podsMatching(
      all.map(({ pod }) => pod),
      { ...options, name: options.pod },
      fail,
    ),
  );
  return all.filter(({ pod }) => chosen.has(pod));
}

function when({ feasibility }: PhaseResult, phases: readonly PhaseResult[]): string {
  return phases.length === 1 ? '' : ` ${feasibility.cluster.phase === 'bootstrap' ? 'while' : 'after'} bootstrapping`;
}

function findingsText(findings: readonly Finding[]): string {
  return findings.length === 0
    ? 'the check has no findings.'
    : `the check has ${count(findings.length, 'finding')}:\n\n${summaryText(findings, MAX_ERROR_BYTES)}`;
}

function listed<T>(items: readonly T[], textOf: (item: T) => string): string[] {
  const more = items.length > MAX_LISTED ? [`and ${items.length - MAX_LISTED} more`] : [];
  return [...items.slice(0, MAX_LISTED).map(textOf), ...more];
}
