import { canRunImages, fit, misfitReason } from './fit';
import { ClusterProfile, NodeProfile, PodProfile, PoolProfile, Role, WorkloadProfile } from '../../model/profiles';
import { cached } from '../../util/collections';

/** One kind of node of one pool. */
export interface Seat {
  readonly pool: PoolProfile;
  readonly node: NodeProfile;
}

/** Where the scheduler would put a pod, once everything has started. */
export interface Options {
  readonly sure: readonly Seat[];
  /** The sure ones, and those that hang on something unknown. */
  readonly possible: readonly Seat[];
}

export interface SeatedPod {
  readonly workload: WorkloadProfile;
  readonly pod: PodProfile;
  /** Pods with the same options share this object. */
  readonly options: Options;
}

/** Matches every pod of a cluster against every pool, once, for all the rules to read. */
export class Seating {
  /** Those of the pools that have nodes, or can get them. */
  public readonly seats: readonly Seat[];
  public readonly pods: readonly SeatedPod[];
  private readonly roles: ReadonlySet<Role | undefined>;
  private readonly optionsByVerdicts = new Map<string, Options>();

  constructor(public readonly cluster: ClusterProfile) {
    this.roles = new Set(cluster.workloads.flatMap(({ pods }) => pods.map(roleOf)));
    this.seats = cluster.pools
      .filter((pool) => pool.size !== 0 || this.canGrow(pool))
      .flatMap((pool) => pool.nodes.map((node) => ({ pool, node })));

    this.pods = cluster.workloads.flatMap((workload) =>
      workload.pods.map((pod) => ({ workload, pod, options: this.optionsOf(pod) })),
    );
  }

  /** The pods that serve in the role. */
  public withRole(role: Role): SeatedPod[] {
    return this.roles.has(role) ? this.pods.filter(({ pod }) => roleOf(pod) === role) : [];
  }

  /** Whether its scaler is declared, with replicas. Where pools may be undeclared, so may an autoscaler. */
  public canGrow({ scaler }: PoolProfile): boolean {
    return scaler !== undefined && (this.roles.has(scaler) || !this.cluster.allPoolsDeclared);
  }

  /** The most nodes that the pool can have. Undefined if a token decides. */
  public maxNodes(pool: PoolProfile): number | undefined {
    return this.canGrow(pool) ? pool.maxSize : pool.size;
  }

  /** Whether a pool that was not declared might take the pod. */
  public mayRunElsewhere(pod: PodProfile): boolean {
    return !this.cluster.allPoolsDeclared && !pod.pinned;
  }

  /** Why the pool does not take the pod, or may not. */
  public reason(pod: PodProfile, pool: PoolProfile): string {
    const hopeful = pool.nodes.filter((node) => canRunImages(pod, node));
    if (pool.size === 0 && !this.canGrow(pool) && hopeful.some((node) => fit(pod, node, pool) !== 'no')) {
      return pool.scaler ? `has no nodes, and no ${pool.scaler} is declared` : 'has no nodes, and is not autoscaled';
    }
    const reasons = (hopeful.length > 0 ? hopeful : pool.nodes).map((node) => misfitReason(pod, node));
    return [...new Set(reasons)].join(', or ');
  }

  /** Many pods ask different things and get the same answer. Sharing it lets the rules handle them as one. */
  private optionsOf(pod: PodProfile): Options {
    const verdicts = this.seats.map(({ node, pool }) => fit(pod, node, pool));
    return cached(this.optionsByVerdicts, verdicts.join(''), () => ({
      sure: this.seats.filter((_, index) => verdicts[index] === 'yes'),
      possible: this.seats.filter((_, index) => verdicts[index] !== 'no'),
    }));
  }
}

/** A pod that is scaled to nothing serves nobody. */
function roleOf({ role, replicas }: PodProfile): Role | undefined {
  return replicas === 0 ? undefined : role;
}

/** Whether the pod certainly exists as it is described. No finding about any other is an error. */
export function isCertain({ uncertain, doubt }: PodProfile): boolean {
  return !uncertain && !doubt;
}

/** Whether the cluster needs a replica of the pod to run. */
export function mustRun({ optional, replicas }: PodProfile): boolean {
  return !optional && replicas !== 0;
}
