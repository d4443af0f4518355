import { ClusterFacts, ClusterModel } from '../../model/cluster';
import { InputRecord } from '../../model/inputs';
import { PoolFacts } from '../../model/pool';
import { WorkloadModel } from '../../model/workload';
import { ClusterNetwork } from '../eks/private/network';
import { FoundPool } from '../nodes/found-pool';

/** What the inputs of one kind say about a cluster. A reader lists its problems here, and goes on. */
export interface Reading {
  readonly pools?: readonly FoundPool[];
  /** Some of what they say depends on all the cluster's pools. */
  readonly workloads?: (pools: readonly PoolFacts[]) => WorkloadModel[];
  /** The cloud whose stock pods, classes and admission plugins the cluster has. */
  readonly cloud?: 'eks' | 'oke';
  /** It adds to a cluster that is made elsewhere, whose stock pods may have been changed or have other nodes. */
  readonly joinsCluster?: boolean;
  readonly network?: ClusterNetwork;
  /** What it knows better than the defaults, by which the inputs are a whole cluster that has a CNI, DNS and a proxy. */
  readonly facts?: Partial<Omit<ClusterFacts, 'notes'>>;
  readonly findings?: ClusterModel['findings'];
  readonly notes?: readonly string[];
  readonly inputs?: readonly InputRecord[];
}

/** The fixes that name a flag of the command. A construct has no flags, and gives its own fix for each. */
export const PICK_A_CLUSTER = 'pick one with `--cluster NAME`.';
export const CORRECT_OR_EXCLUDE = 'correct it, or leave its file out with `--exclude`.';
