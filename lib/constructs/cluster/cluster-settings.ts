import { TraitTaints } from './pools/trait-taints';
import { Taint } from '../../kubernetes/taint';
import { ClusterFacts } from '../../model/cluster';
import { ClusterObject } from '../../model/objects';
import { PodModel } from '../../model/workload';
import { ImageLock } from '../../readers/images/locked-pods';
import { CloudTypes } from '../../readers/nodes/described-pool';
import { CloudLabels } from '../../readers/nodes/labels';

/** What a kind of cluster means for its pools, its workloads and the check. */
export interface ClusterSettings extends ClusterFacts {
  readonly bootstrapping?: boolean;
  readonly imageLock?: ImageLock;
  readonly traitTaints?: TraitTaints;
  /** The taint of nodes that the cloud may take back, where it is not `spot=true`. */
  readonly spotTaint?: Taint;
  /** For the pools that something else built. */
  readonly cloudLabels?: CloudLabels;
  readonly cloudTypes?: CloudTypes;
  /** An upgrade of such a pool is assumed to start a new node first. */
  readonly poolsSurge?: boolean;
  /** Taints that every node starts with. */
  readonly startupTaints?: readonly Taint[];
  /** Pods that come with the cluster. One is left out if a declared pod has its role. */
  readonly stockPods?: readonly PodModel[];
  /** Such as its storage classes. */
  readonly stockObjects?: readonly ClusterObject[];
}
