import { BringUpEvent } from './events';
import { Goal } from './goals';
import { startsDespite, taintsAtStart } from './new-nodes';
import { comesWithCni, Remover, removersOf } from './removers';
import { NOT_READY_TAINT, Taint, UNINITIALIZED_KEY } from '../../kubernetes/taint';
import { PartModel } from '../../model/part';
import { PoolModel } from '../../model/pool';
import { Stage } from '../../model/stage';
import { mustRun, WorkloadModel } from '../../model/workload';
import { cached, groupBy, own, uniqueBy } from '../../util/collections';
import { MatchedPod, Feasibility } from '../match/feasibility';
import { podTolerates, PoolTemplate } from '../match/match';
import { Capture, isRefused } from '../profiles/capture';

export type Step = Goal<BringUpEvent>;

/**
 * What waits for what while a new cluster starts.
 *
 * A toleration, a label or a size that is unknown is assumed to cause no trouble.
 */
export class BringUpGraph {
  public readonly goals: Step[] = [];
  /** A pool that nobody declared takes a pod. It is true only if assumed. */
  public readonly elsewhere: Step;

  private readonly pending: Array<() => void> = [];
  private readonly known = new Map<unknown, Map<string, Step>>();
  private readonly parts: ReadonlyMap<string, PoolModel | WorkloadModel>;
  private readonly partsByStack: ReadonlyMap<string | undefined, Array<PoolModel | WorkloadModel>>;
  private readonly podsByWorkload: ReadonlyMap<PartModel, MatchedPod[]>;
  private readonly templatesByPool: ReadonlyMap<PartModel, PoolTemplate[]>;
  private readonly removers: ReadonlyMap<string, Remover[]>;
  private readonly startupTaints: readonly Taint[];

  constructor(private readonly feasibility: Feasibility) {
    const { pools, workloads } = feasibility.cluster;
    this.elsewhere = this.goal('any', () => []);
    this.parts = new Map([...pools, ...workloads].map((part) => [part.path, part]));
    this.partsByStack = groupBy(this.parts.values(), (part) => part.installation?.stack);
    this.podsByWorkload = groupBy(feasibility.pods, ({ workload }) => workload);
    this.templatesByPool = groupBy(feasibility.templates, ({ pool }) => pool);
    this.removers = removersOf(feasibility);
    const taints = [NOT_READY_TAINT, ...pools.flatMap(({ startupTaints }) => startupTaints)];
    this.startupTaints = uniqueBy(taints, JSON.stringify);

    this.parts.forEach((part) => this.finished(part));
    feasibility.templates.forEach((template) =>
      taintsAtStart(template.pool).forEach(({ key }) => this.cleared(template, key)),
    );
    feasibility.pods.filter(({ pod }) => !pod.optional).forEach((pod) => this.runs(pod));
    // Needs are filled in afterwards, since they may lead back to the goal that has them.
    for (const fill of this.pending) {
      fill();
    }
  }

  /** The pod runs on some node. Nodes are launched for no DaemonSet, so one that must run cannot count on them. */
  private runs(matched: MatchedPod): Step {
    const needs = (): Step[] => [
      ...this.prerequisites(matched, matched.feasible.possible),
      matched.capture
        ? this.goal('any', () => this.placesOfCaptured(matched, matched.capture!))
        : this.shared(matched.feasible, `somewhere ${this.startKey(matched)}`, 'any', () => this.places(matched)),
    ];
    return this.shared(matched, 'runs', 'all', needs, { type: 'run', pod: matched });
  }

  private places(matched: MatchedPod): Step[] {
    const key = this.startKey(matched);
    const declared = matched.feasible.possible
      .filter(({ pool }) => !matched.pod.daemon || pool.size !== 0)
      .map((template) => this.admits(template, matched, key));
    return this.feasibility.mayRunElsewhere(matched.pod) ? [...declared, this.elsewhere] : declared;
  }

  /** A profile's nodes need no CNI and no scaler. A pod that is created before its profile is left to the pools. */
  private placesOfCaptured(matched: MatchedPod, capture: Capture): Step[] {
    const onPools = this.places({ ...matched, feasible: matched.uncaptured! });
    return isRefused(capture) ? (capture.isCertain ? [] : onPools) : [this.finished(capture.part), ...onPools];
  }

  private runsOn(matched: MatchedPod, template: PoolTemplate): Step {
    const needs = (): Step[] => [
      ...this.prerequisites(matched, [template]),
      this.admits(template, matched, this.startKey(matched)),
    ];
    const key = `runs ${matched.workload.path} ${matched.pod.namespace} ${matched.pod.name}`;
    return this.shared(template, key, 'all', needs, { type: 'run', pod: matched, template });
  }

  private prerequisites({ workload, pod, capture }: MatchedPod, templates: readonly PoolTemplate[]): Step[] {
    if (templates.some(({ hasOwnNetwork }) => hasOwnNetwork)) {
      return [this.installed(workload)];
    }
    return [
      this.installed(workload),
      ...(pod.needsDns && pod.usesClusterDns ? [this.dns()] : []),
      ...(pod.role === 'dns' && !capture?.isCertain ? [this.servicesRouted()] : []),
    ];
  }

  /** DNS reads the API server through its Service. A cluster that lacks a proxy altogether has a finding of its own. */
  private servicesRouted(): Step {
    const proxies = this.feasibility.cluster.hasServiceProxy ? [] : this.feasibility.withRole('service-proxy');
    return this.shared(this, 'services', proxies.length > 0 ? 'any' : 'all', () =>
      proxies.map((pod) => this.runs(pod)),
    );
  }

  /** The nodes are there, with no start-up taint that blocks the pod, and with a CNI unless it needs none. */
  private admits(template: PoolTemplate, { pod }: MatchedPod, startKey: string): Step {
    return this.shared(template, startKey, 'all', () => {
      const obstacles = taintsAtStart(template.pool).filter((taint) => startsDespite(pod, taint) === false);
      return [this.open(template.pool), ...obstacles.map(({ key }) => this.cleared(template, key))];
    });
  }

  /** Pods with the same key wait for the same things on a node. */
  private startKey({ pod }: MatchedPod): string {
    const flags = [
      pod.hostNetwork,
      pod.daemon,
      pod.pinned,
      ...this.startupTaints.map((t) => podTolerates(pod, t) === false),
    ];
    return flags.map((flag) => (flag ? 1 : 0)).join('');
  }

  private cleared(template: PoolTemplate, key: string): Step {
    const awaited = key === NOT_READY_TAINT.key ? template.pool.readyAfter : undefined;
    const needs = (): Step[] => [
      this.open(template.pool),
      this.goal('any', () => this.waysToClear(template, key)),
      ...(awaited ? [this.goal('any', () => awaited.map((path) => this.installed(this.parts.get(path)!)))] : []),
    ];
    return this.shared(template, `cleared ${key}`, 'all', needs, { type: 'clear', template, key });
  }

  private waysToClear(template: PoolTemplate, key: string): Step[] {
    const { pool } = template;
    const removers = this.removers.get(key) ?? [];
    if (key === NOT_READY_TAINT.key && comesWithCni(template, this.feasibility.cluster)) {
      return [this.goal('all', () => [])];
    }
    if (key === UNINITIALIZED_KEY && pool.unrecognised?.length && pool.unrecognised.length === pool.size) {
      return [];
    }
    return removers
      .filter(({ onNode }) => !onNode || onNode.feasible.fits.has(template))
      .map(({ controller, onNode }) =>
        this.goal('all', () => [
          ...(controller ? [this.runs(controller)] : []),
          ...(onNode ? [this.runsOn(onNode, template)] : []),
        ]),
      );
  }

  private dns(): Step {
    const servers = (): Step[] => this.feasibility.withRole('dns').map((pod) => this.runs(pod));
    const comesWithCluster = this.feasibility.cluster.hasDns && this.feasibility.withRole('dns').length === 0;
    return this.shared(this, 'dns', comesWithCluster ? 'all' : 'any', servers, { type: 'dns' });
  }

  private open(pool: PoolModel): Step {
    const scalers = (): Step[] => {
      const declared = this.feasibility.withRole(pool.scaler!);
      return declared.length > 0 ? declared.map((pod) => this.runs(pod)) : [this.elsewhere];
    };
    const waits = pool.size === 0 && !this.feasibility.hasAssumedScaler(pool);
    const needs = (): Step[] => [this.installed(pool), ...(waits ? [this.goal('any', scalers)] : [])];
    return this.shared(pool, 'open', 'all', needs, { type: 'open', pool });
  }

  /** Terraform has got as far as creating the part. */
  private installed(part: PartModel): Step {
    const { installation } = part;
    if (!installation) {
      return this.shared(this, 'there already', 'all', () => []);
    }
    const { stack, stage, after, pinned = false } = installation;
    const earlier = (): Step[] => [
      ...this.partsByStack
        .get(stack)!
        .filter(
          (other) =>
            stage !== Stage.UNORDERED && other.installation!.stage < stage && !(pinned && 'templates' in other),
        )
        .map((other) => this.finished(other)),
      ...(own(this.feasibility.cluster.stacksBefore, stack) ?? []).map((other) => this.applied(other)),
    ];
    const needs = (): Step[] => [
      this.shared(this, `stage ${stage} ${pinned} of ${stack}`, 'all', earlier),
      ...after.map((path) => this.finished(this.parts.get(path)!)),
    ];
    return this.shared(part, 'installed', 'all', needs, { type: 'install', part });
  }

  /** Terraform has stopped waiting for the part. */
  private finished(part: PoolModel | WorkloadModel): Step {
    return this.shared(part, 'finished', 'all', () => {
      const templates =
        'templates' in part && part.awaited && part.size !== 0 ? (this.templatesByPool.get(part) ?? []) : [];
      const pods = (this.podsByWorkload.get(part) ?? []).filter(({ pod }) => pod.awaited && mustRun(pod));
      return [
        this.installed(part),
        ...templates.map((template) => this.cleared(template, NOT_READY_TAINT.key)),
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
