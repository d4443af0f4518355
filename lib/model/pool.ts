import { StatedFinding } from './finding';
import { InputRecord } from './inputs';
import { hasListedHosts, MachineType, NodeSet } from './nodes';
import { PartModel } from './part';
import { Role } from './workload';
import { Architecture } from '../kubernetes/architecture';
import { Requirements } from '../kubernetes/label-values';
import { Resources } from '../kubernetes/quantity';
import { Taint } from '../kubernetes/taint';
import { OrUnknown } from '../util/unknown';
import { listText } from '../util/wording';

/** The nodes of a pool that share an architecture, an operating system and taints. */
export interface NodeTemplate {
  readonly architecture: OrUnknown<Architecture>;
  /** As in the label `kubernetes.io/os`. */
  readonly os: string;
  /** The permanent taints. */
  readonly taints: readonly Taint[];
  readonly nodes: NodeSet;
  /** By resource, the most that the capacities of all these nodes may add up to. */
  readonly limits?: Resources;
  /** By label of its types, how many values those that suit a pod must have before a node is launched for it. */
  readonly minValues?: Readonly<Record<string, number>>;
  /** Of the templates that suit a pod, its scaler first tries the one with the highest weight. */
  readonly weight?: number;
  /** An accelerator that pods can ask for only once a device plugin runs. Absent if the image has the plugin. */
  readonly needsDevicePlugin?: string;
  /** Its nodes are failing or leaving, or cannot run DaemonSets, so none is missed there. */
  readonly needsNoDaemonSets?: boolean;
  /** Its nodes come with a CNI, a service proxy and DNS, which serve their own pods alone. */
  readonly hasOwnNetwork?: boolean;
  /** Types that the pool could be given instead, smallest first. A fix names one. */
  readonly largerTypes?: readonly MachineType[];
  /** Present if the pool can be empty, and its scaler then misjudges its nodes. */
  readonly assumed?: AssumedNode;
}

/** What a scaler assumes of a node while it has none to look at. Of several zones, it knows only one. */
export interface AssumedNode {
  /** Beside those of its type, zone and host. */
  readonly labels: Requirements;
  readonly taints: readonly Taint[];
  /** It has none of a resource that is not listed. */
  readonly resources: Resources;
}

/** A machine that a cloud controller cannot match to its node. */
export interface UnrecognisedMachine {
  readonly nodeName: string;
  readonly machineName: string;
}

/** What a pool is written as. */
export type PoolFormat = 'node-pool' | 'cluster-config' | 'eks-node-group' | 'oke-node-pool';

/** How an autoscaler's configuration can name a pool. */
export interface PoolListing {
  /** Its id in the cloud, or a symbol for that. */
  readonly id: string;
  readonly compartmentId: string;
  readonly tags: Readonly<Record<string, string>>;
  /** Its props give it bounds, which only an autoscaler can apply. */
  readonly hasOwnSizes?: boolean;
  /** No prop says whether it is autoscaled. */
  readonly isInferred?: boolean;
}

/** What a reader finds out about a pool. */
export interface PoolFacts {
  /** A fix names the fields of that. Absent for nodes that are only listed or described. */
  readonly format?: PoolFormat;
  readonly templates: readonly NodeTemplate[];
  readonly startupTaints: readonly Taint[];
  /** How many nodes it starts with. */
  readonly size: OrUnknown<number>;
  /** The role of what adds nodes to it, if anything does. */
  readonly scaler?: Role;
  /** Where a scaler resizes only the pools that its configuration names. */
  readonly listing?: PoolListing;
  /** Its scaler is assumed to run, unless a declared pod has that role. */
  readonly assumesScaler?: boolean;
  /** How many nodes its scaler may give it. Absent if only its templates' limits bound that. */
  readonly maxSize?: OrUnknown<number>;
  /** A pod that suits any of its possible nodes gets one: it is launched for the pod, or it is a listed machine. */
  readonly suitsPods?: boolean;
  /** Only the apply chooses its zones. It may get a single one, and the same as any other pool. */
  readonly zonesAreChosen?: boolean;
  /** An upgrade starts a like node before it drains an old one, whatever the pool's sizes. */
  readonly surges?: boolean;
  /** Something that is not declared launches its nodes, and may launch others for a pod that does not fit. */
  readonly hasUndeclaredScaler?: boolean;
  /** The apply waits until its nodes are Ready. */
  readonly awaited?: boolean;
  /** Its nodes become Ready only once Terraform has created one of the parts with these paths. */
  readonly readyAfter?: readonly string[];
  /** The cloud works out the pod limit of its nodes from the settings of the CNI. */
  readonly cloudSetsPodLimit?: boolean;
  /** A higher pod limit would give its nodes no more slots: their addresses or the cloud allow no more. */
  readonly hasMostPodSlots?: boolean;
  /** The cloud defines it, and nothing about it can be changed. */
  readonly isBuiltIn?: boolean;
  /** The IAM role of its nodes. Equal texts are one role. */
  readonly nodeRole?: string;
  readonly unrecognised?: readonly UnrecognisedMachine[];
  readonly inputs?: readonly InputRecord[];
  /** What it found wrong with itself. */
  readonly findings?: readonly StatedFinding[];
  /** Notes for the report. */
  readonly notes?: readonly string[];
}

export interface PoolModel extends PartModel, PoolFacts {
  readonly name: string;
}

/** Whether anything says how much CPU and memory its nodes have. */
export function isMeasured({ nodes }: NodeTemplate): boolean {
  return hasListedHosts(nodes) || nodes.types.some(({ allocatable }) => allocatable);
}

/** Whether it was read from Node objects. */
export function isListed({ templates }: PoolFacts): boolean {
  return templates.some(({ nodes }) => hasListedHosts(nodes));
}

/** `pool system`, or `pools system, spot`. */
export function poolsText(names: readonly string[]): string {
  return `${names.length === 1 ? 'pool' : 'pools'} ${listText(names)}`;
}
