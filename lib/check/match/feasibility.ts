import { fitEmptyNode, sizeKey } from './empty-node';
import { nodesWithinLimits } from './limits';
import { coversAll, Fit, Match, matchKey, matchNodes, PoolTemplate, Request } from './match';
import { withMinValues } from './min-values';
import { imageMisfit, Misfit } from './misfit';
import { withLabelsOf } from './node-labels';
import { NodeRoom } from './node-room';
import { Taint, taintText } from '../../kubernetes/taint';
import { ClusterModel } from '../../model/cluster';
import { PoolModel } from '../../model/pool';
import { MatchUnknown } from '../../model/unknown';
import { PodModel, Role, WorkloadModel } from '../../model/workload';
import { cached, uniqueBy } from '../../util/collections';
import { OrUnknown } from '../../util/unknown';
import { asLeftToPools, Capture, capturing } from '../profiles/capture';
import { DeclaredProfile, profilesOf } from '../profiles/selection';

/** Where the scheduler would put a pod, once everything has started. */
export interface FeasibleNodes {
  /** For each template that may take it, the nodes that it can reach. */
  readonly fits: ReadonlyMap<PoolTemplate, Fit>;
  /** Those templates, in the cluster's order. */
  readonly possible: readonly PoolTemplate[];
  /** Those of them that depend on nothing unknown. */
  readonly certain: readonly PoolTemplate[];
}

export interface MatchedPod {
  readonly workload: WorkloadModel;
  readonly pod: PodModel;
  /** Pods that can reach the same nodes share this object, which lets the rules handle them as one. */
  readonly feasible: FeasibleNodes;
  /** The same by labels and taints alone, whatever the pod's size. */
  readonly selected: FeasibleNodes;
  /** A pod that is certainly captured can reach the nodes of no pool. */
  readonly capture?: Capture;
  /** With a capture: where it would go without that profile. */
  readonly uncaptured?: FeasibleNodes;
}

const NOWHERE: FeasibleNodes = { fits: new Map(), possible: [], certain: [] };

/** Why a pod does not run on a template's nodes, or may not. */
export type Obstacle = Misfit | MatchUnknown;

/** Matches every pod of a cluster against every pool, once, for all the rules to read. */
export class Feasibility {
  /** Those that have nodes, or can get them. */
  public readonly templates: readonly PoolTemplate[];
  public readonly pods: readonly MatchedPod[];
  public readonly room: NodeRoom;
  public readonly profiles: readonly DeclaredProfile[];

  private readonly roles: ReadonlySet<Role | undefined>;
  /** With those of pods that have no replicas. */
  private readonly declaredRoles: ReadonlySet<Role | undefined>;
  private readonly unseenScalers: ReadonlySet<Role>;
  private readonly templatesByPool: ReadonlyMap<PoolModel, readonly PoolTemplate[]>;
  private readonly taints: readonly Taint[];
  private readonly hasMinValues: boolean;
  private readonly byRequest = new Map<string, FeasibleNodes>();
  private readonly byOutcome = new Map<string, FeasibleNodes>();
  private readonly bySize = new Map<FeasibleNodes, Map<string, FeasibleNodes>>();

  constructor(public readonly cluster: ClusterModel) {
    const serving = cluster.workloads.flatMap(({ pods }) => pods.filter(isServing));
    const labellers = serving.filter(({ nodeLabels }) => nodeLabels);
    this.roles = new Set(serving.map(({ role }) => role));
    this.declaredRoles = new Set(cluster.workloads.flatMap(({ pods }) => pods.map(({ role }) => role)));
    this.unseenScalers = new Set(cluster.workloads.flatMap(({ unseenScalers = [] }) => unseenScalers));
    this.templatesByPool = new Map(
      cluster.pools.map((pool) => [pool, pool.templates.map((each) => withLabelsOf(labellers, { ...each, pool }))]),
    );
    this.templates = [...this.templatesByPool.values()].flat().filter((template) => this.canHaveNodes(template));
    this.hasMinValues = this.templates.some(({ minValues }) => minValues);
    const taints = this.templates.flatMap((template) => template.taints);
    this.taints = uniqueBy(taints, taintText);
    const daemonSets = serving.filter(({ daemon }) => daemon).map((pod) => ({ pod, fits: this.select(pod).fits }));
    this.room = new NodeRoom(daemonSets, cluster.allWorkloadsDeclared ?? false);
    this.profiles = profilesOf(cluster);
    const captureOf = capturing(cluster, this.profiles);
    this.pods = cluster.workloads.flatMap((workload) =>
      workload.pods.map((pod) => {
        const selected = this.select(pod);
        const [feasible, capture] = [this.withRoomFor(pod, selected), captureOf(pod)];
        if (!capture) {
          return { workload, pod, selected, feasible };
        }
        const nodes = capture.isCertain ? { selected: NOWHERE, feasible: NOWHERE } : { selected, feasible };
        return { workload, pod: asLeftToPools(pod, capture), ...nodes, capture, uncaptured: feasible };
      }),
    );
  }

  /** All the pool's templates, whether or not they can have nodes. */
  public templatesOf(pool: PoolModel): readonly PoolTemplate[] {
    return this.templatesByPool.get(pool)!;
  }

  /** The pods that serve in the role. */
  public withRole(role: Role): MatchedPod[] {
    return this.roles.has(role) ? this.pods.filter(({ pod }) => pod.role === role && isServing(pod)) : [];
  }

  /** Whether its scaler is declared, with replicas. Where pools may be undeclared, so may an autoscaler. */
  public canGrow(pool: PoolModel): boolean {
    const { scaler } = pool;
    return (
      scaler !== undefined &&
      (this.roles.has(scaler) ||
        this.unseenScalers.has(scaler) ||
        this.hasAssumedScaler(pool) ||
        !this.cluster.allPoolsDeclared)
    );
  }

  /** Whether its scaler is assumed to run, though nothing that is declared shows it. */
  public hasAssumedScaler({ scaler, assumesScaler = false }: PoolModel): boolean {
    return assumesScaler && !this.declaredRoles.has(scaler);
  }

  /** The most nodes that the pool's sizes allow. Infinity if they set no bound. */
  public maxSize(pool: PoolModel): OrUnknown<number> {
    return this.canGrow(pool) ? (pool.maxSize ?? Infinity) : pool.size;
  }

  /** Whether a pool that was not declared might take the pod. */
  public mayRunElsewhere(pod: PodModel): boolean {
    return !this.cluster.allPoolsDeclared && !pod.pinned;
  }

  /** Why the pool does not take the pod, or may not. Templates that cannot run its images count only if all are so. */
  public obstacles(pod: PodModel & Request, pool: PoolModel): Obstacle[] {
    const all = this.templatesOf(pool);
    const suitable = all.filter((template) => !imageMisfit(pod, template));
    return (suitable.length > 0 ? suitable : all).flatMap((template) => this.obstacle(pod, template) ?? []);
  }

  public obstacle(pod: PodModel & Request, template: PoolTemplate): Obstacle | undefined {
    const selected = matchNodes(pod, template);
    const match = 'nodes' in selected ? this.fitOn(pod, template, selected) : selected;
    const misfit = imageMisfit(pod, template) ?? ('misfit' in match ? match.misfit : undefined);
    if (misfit || this.canHaveNodes(template)) {
      return misfit ?? (match as Fit).unknowns[0];
    }
    return { kind: 'no-nodes', scaler: template.pool.scaler };
  }

  /** The nodes that labels and taints allow. */
  public select(request: Request): FeasibleNodes {
    const key = matchKey(request, this.taints);
    return cached(this.byRequest, key, () => {
      const matches = this.templates.map((template) => matchNodes(request, template));
      const outcome = matches.map((match) => ('misfit' in match ? '-' : coversAll(match) ? '+' : '?')).join('');
      return cached(this.byOutcome, outcome.includes('?') ? key : outcome, () =>
        feasibleNodes(this.templates, matches),
      );
    });
  }

  /** Those of the nodes that would hold the pod if they ran nothing but their DaemonSets. */
  public withRoomFor(pod: PodModel, selected: FeasibleNodes): FeasibleNodes {
    const key = sizeKey(pod);
    if (pod.daemon || (key === '' && !this.hasMinValues)) {
      return selected;
    }
    return cached(
      cached(this.bySize, selected, () => new Map()),
      key,
      () => {
        const { possible, fits } = selected;
        const matches = possible.map((template) => this.fitOn(pod, template, fits.get(template)!));
        return possible.every((template, index) => matches[index] === fits.get(template))
          ? selected
          : feasibleNodes(possible, matches);
      },
    );
  }

  private fitOn(pod: PodModel, template: PoolTemplate, fit: Fit): Match {
    const match = sizeKey(pod) ? fitEmptyNode(pod, template, fit, this.room) : fit;
    return pod.daemon || 'misfit' in match ? match : withMinValues(pod, template, match, this.room);
  }

  private canHaveNodes(template: PoolTemplate): boolean {
    const { pool, nodes } = template;
    const canLaunch = nodes.zones.length > 0 && nodesWithinLimits(template, nodes.types) > 0;
    return pool.size !== 0 || (this.canGrow(pool) && canLaunch);
  }
}

function feasibleNodes(templates: readonly PoolTemplate[], matches: readonly Match[]): FeasibleNodes {
  const fits = new Map<PoolTemplate, Fit>();
  matches.forEach((match, index) => 'nodes' in match && fits.set(templates[index], match));
  const possible = [...fits.keys()];
  return { fits, possible, certain: possible.filter((template) => fits.get(template)!.unknowns.length === 0) };
}

/** A pod that is scaled to nothing serves nobody. */
function isServing({ replicas }: PodModel): boolean {
  return replicas !== 0;
}
