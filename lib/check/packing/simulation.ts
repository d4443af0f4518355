/** Places a cluster's pods, in several of the orders in which they may arrive. */
import { largestFirst, ORDERS, queueOf } from './orders';
import { Growth } from './outcome';
import { PodGroup, PodGroups } from './pod-groups';
import { Scheduler, SchedulerOptions } from './scheduler';
import { MAX_CLUSTER } from '../../kubernetes/cluster-size';
import { PoolModel } from '../../model/pool';
import { PodModel, takesRoom } from '../../model/workload';
import { cached, once, sum, unique } from '../../util/collections';
import { knownOr } from '../../util/unknown';
import { knownLimits, leastUse } from '../match/limits';
import { Estimate } from '../match/node-room';

/** Each order is simulated twice, with other ties, as long as that places no more pods than this. One order always is. */
const MAX_PLACEMENTS = 3_000;

/** How many fixes say how much growth is enough. Each costs several runs, so a long list has it only for its first. */
export const MAX_GROWTHS = 3;

export interface Run {
  readonly scheduler: Scheduler;
  /** An entry for each replica that found no node. */
  readonly pending: readonly PodGroup[];
}

export class Simulation {
  /** The pods that take resources, and that no other finding is about. */
  public readonly packed: readonly PodGroup[];
  /** In the order in which the pods are declared. The report and the scenarios start from it. */
  public readonly first: () => Run = once(() => this.run(ORDERS[0]));
  private readonly isPacked: ReadonlySet<PodGroup>;
  private readonly replicas: number;
  private readonly failures = new Map<Estimate, Run | undefined>();

  constructor(
    public readonly groups: PodGroups,
    leftOut: ReadonlySet<unknown>,
  ) {
    this.packed = groups.all.filter(
      ({ pod, matched }) => takesRoom(pod) && !leftOut.has(pod) && matched.feasible.certain.length > 0,
    );
    this.isPacked = new Set(this.packed);
    this.replicas = sum(this.packed.map(({ count }) => count));
  }

  public get isTooLarge(): boolean {
    const nodes = sum(this.groups.feasibility.cluster.pools.map(({ size }) => knownOr(size, 0)));
    return this.replicas > MAX_CLUSTER.pods || nodes > MAX_CLUSTER.nodes;
  }

  /** A run that leaves pods pending, if there is one. */
  public failure(estimate: Estimate = 'expected'): Run | undefined {
    return cached(this.failures, estimate, () => {
      const runs = Math.min(2 * ORDERS.length, Math.max(Math.floor(MAX_PLACEMENTS / this.replicas), 1));
      for (let seed = 0; seed < runs; seed++) {
        const isFirst = seed === 0 && estimate === 'expected';
        const run = isFirst ? this.first() : this.run(ORDERS[seed % ORDERS.length], { estimate, seed });
        if (run.pending.length > 0) {
          return run;
        }
      }
      return undefined;
    });
  }

  public run(order: (typeof ORDERS)[number], options: SchedulerOptions = {}): Run {
    const scheduler = this.newScheduler(options);
    return { scheduler, pending: scheduler.schedule(queueOf(this.packed, order)) };
  }

  /** The least growth of one of their pools, among the first few, with which these pods are placed. */
  public growthFor(pods: readonly PodModel[]): Growth | undefined {
    const groups = pods.flatMap((pod) => this.groups.of(pod));
    const pools = unique(groups.flatMap(({ reachInTime }) => reachInTime.templates.map(({ pool }) => pool)));
    const growths = pools.slice(0, 3).flatMap((pool) => {
      const scheduler = this.newScheduler({ unbounded: pool, packsTightly: true });
      const pending = scheduler.schedule(largestFirst(unique([...this.packed, ...groups])));
      return pending.some((group) => groups.includes(group)) ? [] : (this.growthOf(pool, scheduler) ?? []);
    });
    return growths.sort((a, b) => a.nodes - b.nodes)[0];
  }

  private newScheduler(options: SchedulerOptions): Scheduler {
    return new Scheduler(this.groups, (group) => this.lacksTargets(group), options);
  }

  private growthOf(pool: PoolModel, { packing }: Scheduler): Growth | undefined {
    const kinds = packing.nodes.map(({ kind }) => kind).filter(({ template }) => template.pool === pool);
    const limits = this.groups.feasibility.templatesOf(pool).flatMap((template) =>
      knownLimits(template).flatMap(([resource, limit]) => {
        const used = sum(kinds.map((kind) => (kind.template === template ? leastUse(kind.type!, resource) : 0)));
        return used > limit ? [[resource, Math.ceil(used)] as const] : [];
      }),
    );
    const nodes = Math.max(kinds.length - knownOr(this.groups.feasibility.maxSize(pool), Infinity), 0);
    return nodes + limits.length > 0
      ? {
          pool,
          nodes,
          lacksScaler: pool.scaler !== undefined && !this.groups.feasibility.canGrow(pool),
          limits: Object.fromEntries(limits.sort((a, b) => a[1] - b[1])),
        }
      : undefined;
  }

  /** Its affinity is for pods that take no part, which has a finding of its own. */
  private lacksTargets({ rules: { affinity } }: PodGroup): boolean {
    const takesPart = (pod: PodModel): boolean =>
      this.groups.of(pod).some((group) => pod.daemon || this.isPacked.has(group));
    return !affinity!.tallies[0].members.some(takesPart);
  }
}
