import { IConstruct } from 'constructs';
import { assertFinding, assertNoFindings, assertSchedulable } from './findings';
import { ClusterPhase, FindingAssertionOptions, PhaseAssertionOptions, PodAssertionOptions } from './options';
import { assertOnPool, assertOnProfile } from './placement';
import { assertDrainable, assertSurvivesZoneLoss } from './scenarios';
import { Claim } from '../../../check/assertions';
import { Finding, FINDING_CODES, Severity } from '../../../model/finding';
import { Rule } from '../../../util/validator';
import { checkArgument } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { Cluster, NodePool } from '../cluster';
import { POD_FILTER_FIELDS } from '../pod-filter';
import { Workload } from '../workload';

const PHASE_FIELDS = { phase: is.oneOf(ClusterPhase) };
const PHASE_OPTIONS = is.struct<PhaseAssertionOptions>(PHASE_FIELDS);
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

  /**
   * The cluster starts, and every pod is sure to have somewhere to run.
   *
   * Acknowledged findings do not count, and neither do blocked drains and rollouts.
   */
  public allSchedulable(options: PhaseAssertionOptions = {}): void {
    this.checkArgument('allSchedulable: options', options, PHASE_OPTIONS);
    assertSchedulable(this.cluster, options);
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
    this.checkArgument('runsOnProfile: profile', profile, is.construct);
    this.checkArgument('runsOnProfile: options', options, POD_OPTIONS);
    assertOnProfile(workload, profile, options);
  }

  /**
   * Each node of the pool can be drained in turn: no disruption budget forbids it, and every evicted pod finds a node.
   *
   * A managed node group starts a new node first, and a scaler may add one. Acknowledged findings do not count.
   */
  public canDrain(pool: NodePool, options: PhaseAssertionOptions = {}): void {
    this.checkArgument('canDrain: pool', pool, this.ofThisCluster(NodePool));
    this.checkArgument('canDrain: options', options, PHASE_OPTIONS);
    assertDrainable(pool, options);
  }

  /**
   * Without any one zone, every workload still has a replica, and the evicted pods find nodes.
   *
   * A replica may wait for its zone if its own volume, anti-affinity or spread says so. Only scalers add nodes.
   */
  public survivesZoneLoss(options: PhaseAssertionOptions = {}): void {
    this.checkArgument('survivesZoneLoss: options', options, PHASE_OPTIONS);
    assertSurvivesZoneLoss(this.cluster, options);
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
      scope: is.construct,
      pod: is.string,
      pool: this.ofThisCluster(NodePool),
      severity: is.oneOf(Severity),
      containing: is.string,
    });
    this.checkArgument('hasFinding: options', options, rule);
    return assertFinding(this.cluster, code, options);
  }

  /** The check has no error and no warning, other than acknowledged ones. */
  public hasNoFindings(): void {
    assertNoFindings(this.cluster);
  }

  private prove(claim: Claim, workload: Workload, pool: NodePool, options: PodAssertionOptions): void {
    this.checkArgument(`${claim}: workload`, workload, this.ofThisCluster(Workload));
    this.checkArgument(`${claim}: pool`, pool, this.ofThisCluster(NodePool));
    this.checkArgument(`${claim}: options`, options, POD_OPTIONS);
    assertOnPool(claim, workload, pool, options);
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
