import { IConstruct } from 'constructs';
import { PlacementOptions } from './options';
import { Cluster, NodePool } from '../cluster';
import { PoolPart } from '../part';
import { place, Placement, PlacementRequest } from './place';
import { Architecture } from '../../../kubernetes/architecture';
import { Labels, OS_LABEL } from '../../../kubernetes/labels';
import { OperatingSystem } from '../../../kubernetes/operating-system';
import { missingTolerations, Toleration } from '../../../kubernetes/toleration';
import { refuse, show } from '../../terraform/errors';
import { copyOf, isToken } from '../../terraform/tokens';

/** What sets one pod apart from the others of its workload. */
export type PodRequest = Omit<PlacementRequest, 'pool' | 'allowSpot' | 'allowBurstable'>;

/** A workload's placement options, ready to be applied to each of its pods. */
export class Placer {
  public readonly pool?: NodePool;
  /** Whether the options narrow down the nodes. */
  public readonly confines: boolean;
  private readonly options: PlacementOptions;

  constructor(
    private readonly workload: IConstruct,
    private readonly cluster: Cluster,
    { pool, allowSpot, allowBurstable, tolerations, nodeSelector }: PlacementOptions,
  ) {
    if (pool && pool.cluster !== cluster) {
      refuse(workload, `pool is ${pool.node.path}, of another cluster. Use a pool of ${cluster.node.path}.`);
    }
    if (pool && Object.keys(pool._target().selector).length === 0) {
      refuse(workload, `pool is ${pool.node.path}, which has no labels to select it by. List them in its labels.`);
    }
    this.pool = pool;
    this.confines = pool !== undefined || Object.keys(nodeSelector ?? {}).length > 0;
    this.options = copyOf({ allowSpot, allowBurstable, tolerations, nodeSelector });
  }

  /** The cluster's pools so far. It is the same list until one is added or removed. */
  public get pools(): readonly PoolPart[] {
    return this.cluster._registry.pools;
  }

  /** The user's own, with their tokens intact. */
  public get givenTolerations(): Toleration[] {
    return this.options.tolerations ?? [];
  }

  /** The library's placement, then the user's own additions. Tokens in those are intact. */
  public place(request: PodRequest): Placement {
    const { allowSpot, allowBurstable, tolerations = [], nodeSelector = {} } = this.options;
    const pool = this.pool?._target();
    if (request.os === OperatingSystem.WINDOWS && !request.architectures.includes(Architecture.AMD64)) {
      refuse(this.workload, 'os is windows, whose nodes are all amd64, but architectures lacks amd64. Add it.');
    }
    const placed = place({ ...request, pool, allowSpot, allowBurstable }, this.cluster._placementContext());
    const selector = request.everyNode ? {} : nodeSelector;
    this.refuseConflicts(placed.nodeSelector, request.everyNode ? {} : (pool?.selector ?? {}), selector);
    return {
      tolerations: [...missingTolerations(tolerations, placed.tolerations), ...tolerations],
      nodeSelector: { ...placed.nodeSelector, ...selector },
    };
  }

  /** The labels that `pool` and `nodeSelector` ask of a node. */
  public selectedLabels(): Labels {
    return { ...this.pool?._target().selector, ...this.options.nodeSelector };
  }

  /** Of two values for one label, a selector would silently keep the later. */
  private refuseConflicts(placed: Labels, ofPool: Labels, given: Labels): void {
    const trait = conflictOf(placed, ofPool);
    if (trait) {
      const images = `the images are ${placed[trait]} only`;
      refuse(this.workload, `pool is selected as ${ofPool[trait]}, but ${images}. Pin it to a pool that suits them.`);
    }
    const key = conflictOf(placed, given);
    if (key) {
      const cause = Object.hasOwn(ofPool, key)
        ? 'pool'
        : key === OS_LABEL
          ? 'its operating system'
          : 'its architecture';
      const conflict = `nodeSelector sets ${key} to ${show(given[key])}, but ${cause} needs ${show(placed[key])}.`;
      refuse(this.workload, `${conflict} Drop that entry.`);
    }
  }
}

/** A key to which the two give different values, neither of them a token. */
function conflictOf(one: Labels, other: Labels): string | undefined {
  const shared = Object.keys(one).filter((key) => Object.hasOwn(other, key));
  return shared.find((key) => one[key] !== other[key] && !isToken(one[key]) && !isToken(other[key]));
}
