import { BringUpEvent } from './events';
import { Goal } from './goals';
import { Remover, removersOf } from './removers';
import { NOT_READY_TAINT, Taint } from '../../kubernetes/taint';
import { PartProfile, PoolProfile, WorkloadProfile } from '../../model/profiles';
import { StartupTaint } from '../../readers/startup-taint';
import { cached, groupBy } from '../../util/collections';
import { podBears } from '../match/fit';
import { mustRun, Seat, SeatedPod, Seating } from '../match/seating';

export type Step = Goal<BringUpEvent>;

/**
 * What waits for what while a cluster comes up from nothing.
 *
 * A toleration, a label or a size that hangs on a token is taken to go well.
 */
export class BringUpModel {
  public readonly goals: Step[] = [];
  /** A pool that nobody declared takes a pod. It is true only if assumed. */
  public readonly elsewhere: Step;

  private readonly pending: Array<() => void> = [];
  private readonly known = new Map<unknown, Map<string, Step>>();
  private readonly parts: ReadonlyMap<string, PoolProfile | WorkloadProfile>;
  private readonly partsByStack: ReadonlyMap<string | undefined, Array<PoolProfile | WorkloadProfile>>;
  private readonly podsByWorkload: ReadonlyMap<PartProfile, SeatedPod[]>;
  private readonly seatsByPool: ReadonlyMap<PartProfile, Seat[]>;
  private readonly removers: ReadonlyMap<string, Remover[]>;
  private readonly startupTaints: readonly Taint[];

  constructor(private readonly seating: Seating) {
    const { pools, workloads } = seating.cluster;
    this.elsewhere = this.goal('any', () => []);
    this.parts = new Map([...pools, ...workloads].map((part) => [part.path, part]));
    this.partsByStack = groupBy(this.parts.values(), (part) => part.installation?.stack);
    this.podsByWorkload = groupBy(seating.pods, ({ workload }) => workload);
    this.seatsByPool = groupBy(seating.seats, ({ pool }) => pool);
    this.removers = removersOf(seating);
    const taints = [NOT_READY_TAINT, ...pools.flatMap(({ startupTaints }) => startupTaints)];
    this.startupTaints = [...groupBy(taints, (taint) => JSON.stringify(taint)).values()].map(([taint]) => taint);

    this.parts.forEach((part) => this.finished(part));
    seating.seats.forEach((seat) => this.taintsAtStart(seat).forEach(({ key }) => this.cleared(seat, key)));
    seating.pods.filter(({ pod }) => !pod.optional).forEach((pod) => this.runs(pod));
    // Needs are filled in afterwards, since they may lead back to the goal that has them.
    for (const fill of this.pending) {
      fill();
    }
  }

  /** The pod runs on some node. Nodes are launched for no DaemonSet, so one that must run cannot count on them. */
  private runs(seated: SeatedPod): Step {
    const needs = (): Step[] => [
      ...this.prerequisites(seated),
      this.shared(seated.options, `somewhere ${this.startKey(seated)}`, 'any', () => this.places(seated)),
    ];
    return this.shared(seated, 'runs', 'all', needs, { type: 'run', pod: seated });
  }

  private places(seated: SeatedPod): Step[] {
    const key = this.startKey(seated);
    const declared = seated.options.possible
      .filter(({ pool }) => !seated.pod.daemon || pool.size !== 0)
      .map((seat) => this.admits(seat, seated, key));
    return this.seating.mayRunElsewhere(seated.pod) ? [...declared, this.elsewhere] : declared;
  }

  private runsOn(seated: SeatedPod, seat: Seat): Step {
    const needs = (): Step[] => [...this.prerequisites(seated), this.admits(seat, seated, this.startKey(seated))];
    const key = `runs ${seated.workload.path} ${seated.pod.name}`;
    return this.shared(seat, key, 'all', needs, { type: 'run', pod: seated, seat });
  }

  private prerequisites({ workload, pod }: SeatedPod): Step[] {
    return [
      this.installed(workload),
      ...(pod.needsDns && pod.usesClusterDns ? [this.dns()] : []),
      ...(pod.role === 'dns' ? [this.servicesRouted()] : []),
    ];
  }

  /** DNS reads the API server through its Service. A cluster that lacks a proxy altogether has a finding of its own. */
  private servicesRouted(): Step {
    const proxies = this.seating.cluster.hasServiceProxy ? [] : this.seating.withRole('service-proxy');
    return this.shared(this, 'services', proxies.length > 0 ? 'any' : 'all', () =>
      proxies.map((pod) => this.runs(pod)),
    );
  }

  /** The nodes are there, with no start-up taint that the pod minds, and with a CNI unless it needs none. */
  private admits(seat: Seat, { pod }: SeatedPod, startKey: string): Step {
    return this.shared(seat, startKey, 'all', () => {
      const minds = (taint: Taint): boolean =>
        podBears(pod, taint) === 'no' || (taint === NOT_READY_TAINT && !pod.hostNetwork);
      const obstacles = this.taintsAtStart(seat).filter(minds);
      return [this.open(seat.pool), ...obstacles.map(({ key }) => this.cleared(seat, key))];
    });
  }

  /** Pods with the same key wait for the same things on a node. */
  private startKey({ pod }: SeatedPod): string {
    const flags = [
      pod.hostNetwork,
      pod.daemon,
      pod.pinned,
      ...this.startupTaints.map((t) => podBears(pod, t) === 'no'),
    ];
    return flags.map((flag) => (flag ? 1 : 0)).join('');
  }

  private taintsAtStart({ pool }: Seat): Taint[] {
    return [NOT_READY_TAINT, ...pool.startupTaints];
  }

  private cleared(seat: Seat, key: string): Step {
    const needs = (): Step[] => [this.open(seat.pool), this.goal('any', () => this.waysToClear(seat, key))];
    return this.shared(seat, `cleared ${key}`, 'all', needs, { type: 'clear', seat, key });
  }

  private waysToClear(seat: Seat, key: string): Step[] {
    const { pool } = seat;
    const removers = this.removers.get(key) ?? [];
    // Nodes that were there before have the CNI that the cluster came with, whatever is added now.
    if (key === NOT_READY_TAINT.key && this.seating.cluster.hasCni) {
      return [this.goal('all', () => [])];
    }
    if (
      key === StartupTaint.CLOUD_PROVIDER.key &&
      pool.unrecognised?.length &&
      pool.unrecognised.length === pool.size
    ) {
      return [];
    }
    return removers
      .filter(({ onNode }) => !onNode || onNode.options.possible.includes(seat))
      .map(({ controller, onNode }) =>
        this.goal('all', () => [
          ...(controller ? [this.runs(controller)] : []),
          ...(onNode ? [this.runsOn(onNode, seat)] : []),
        ]),
      );
  }

  private dns(): Step {
    const servers = (): Step[] => this.seating.withRole('dns').map((pod) => this.runs(pod));
    const comesWithCluster = this.seating.cluster.hasDns && this.seating.withRole('dns').length === 0;
    return this.shared(this, 'dns', comesWithCluster ? 'all' : 'any', servers, { type: 'dns' });
  }

  private open(pool: PoolProfile): Step {
    const scalers = (): Step[] => {
      const declared = this.seating.withRole(pool.scaler!);
      return declared.length > 0 ? declared.map((pod) => this.runs(pod)) : [this.elsewhere];
    };
    const needs = (): Step[] => [this.installed(pool), ...(pool.size === 0 ? [this.goal('any', scalers)] : [])];
    return this.shared(pool, 'open', 'all', needs, { type: 'open', pool });
  }

  /** Terraform has got as far as creating the part. */
  private installed(part: PartProfile): Step {
    const { installation } = part;
    if (!installation) {
      return this.shared(this, 'there already', 'all', () => []);
    }
    const { stack, stage, after } = installation;
    const earlier = (): Step[] => [
      ...this.partsByStack
        .get(stack)!
        .filter((other) => other.installation!.stage < stage)
        .map((other) => this.finished(other)),
      ...(this.seating.cluster.stacksBefore.get(stack) ?? []).map((other) => this.applied(other)),
    ];
    const needs = (): Step[] => [
      this.shared(this, `stage ${stage} of ${stack}`, 'all', earlier),
      ...after.map((path) => this.finished(this.parts.get(path)!)),
    ];
    return this.shared(part, 'installed', 'all', needs, { type: 'install', part });
  }

  /** Terraform has stopped waiting for the part. */
  private finished(part: PoolProfile | WorkloadProfile): Step {
    return this.shared(part, 'finished', 'all', () => {
      const seats = 'nodes' in part && part.awaited && part.size !== 0 ? this.seatsByPool.get(part)! : [];
      const pods = (this.podsByWorkload.get(part) ?? []).filter(({ pod }) => pod.awaited && mustRun(pod));
      return [
        this.installed(part),
        ...seats.map((seat) => this.cleared(seat, NOT_READY_TAINT.key)),
        ...pods.map((pod) => this.runs(pod)),
      ];
    });
  }

  private applied(stack: string): Step {
    const needs = (): Step[] => (this.partsByStack.get(stack) ?? []).map((part) => this.finished(part));
    return this.shared(this, `stack ${stack}`, 'all', needs, { type: 'stack', stack });
  }

  private shared(owner: unknown, key: string, mode: Step['mode'], needs: () => Step[], event?: BringUpEvent): Step {
    const ownersGoals = cached(this.known, owner, () => new Map<string, Step>());
    return cached(ownersGoals, key, () => this.goal(mode, needs, event));
  }

  private goal(mode: Step['mode'], needs: () => Step[], event?: BringUpEvent): Step {
    const goal = { mode, needs: [] as Step[], event };
    this.goals.push(goal);
    this.pending.push(() => (goal.needs = needs()));
    return goal;
  }
}
