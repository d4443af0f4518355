/** What pools and workloads tell the check. Plain data, with `UNKNOWN` in place of tokens. */
import { Finding } from './finding';
import { Stage } from './stage';
import { Architecture } from '../kubernetes/architecture';
import { Labels } from '../kubernetes/labels';
import { Requirement } from '../kubernetes/requirement';
import { Taint } from '../kubernetes/taint';
import { Toleration } from '../kubernetes/toleration';

/** A cluster that has no bootstrap phase is always `steady`. */
export type Phase = 'bootstrap' | 'steady';

export type Accelerator = 'nvidia' | 'neuron' | 'amd';

/** What launches nodes for pending pods. */
export type Scaler = 'autoscaler' | 'karpenter';

/** What a pod does for the rest of the cluster. The CNI is no role: it is whatever removes `not-ready`. */
export type Role = 'dns' | 'service-proxy' | Scaler | `${Accelerator}-device-plugin`;

/** The nodes of a pool that share an architecture and taints. */
export interface NodeProfile {
  readonly architecture: Architecture;
  /** The labels that all of them have. Architecture and OS need not be listed. */
  readonly labels: Labels;
  /** The permanent taints. */
  readonly taints: readonly Taint[];
  /** Labels that differ between nodes, with what holds of each value. With no `Exists` or `In`, one may be absent. */
  readonly varyingLabels?: Readonly<Record<string, readonly Requirement[]>>;
  /** Labels that come together, one set for each instance type or machine. A key that a set lacks is absent there. */
  readonly labelSets?: readonly Labels[];
  /** Sets that it may have besides, and that only a pod's requirements name: types newer than the library. */
  readonly unlistedSets?: (requirements: readonly Requirement[]) => readonly Labels[];
  /** Further keys that repeat the value of another label. */
  readonly labelAliases?: Labels;
  /** Undefined where it is not known, or where the node is chosen to suit its pods. */
  readonly podSlots?: number;
  /** An accelerator that pods can ask for only once a device plugin runs. Not set if the image has the plugin. */
  readonly needsDevicePlugin?: Accelerator;
}

export interface PoolFacts {
  readonly nodes: readonly NodeProfile[];
  /** How many nodes it starts with. Undefined if that is a token. */
  readonly size: number | undefined;
  /** What adds nodes to it, if anything does. */
  readonly scaler?: Scaler;
  /** How many nodes its scaler may give it: Infinity for no limit, undefined for a token. */
  readonly maxSize?: number;
  /** Its subnets or availability domains, if they can be counted. Each is in one zone. They are only compared. */
  readonly locations?: readonly string[];
  /** A pod that suits any of its possible nodes gets one: Karpenter launches it, or it is a listed machine. */
  readonly suitsPods?: boolean;
  /** The apply waits until its nodes are Ready. */
  readonly awaited?: boolean;
  /** Machines that a cloud controller cannot match to their node. */
  readonly unrecognised?: ReadonlyArray<{ readonly nodeName: string; readonly machineName: string }>;
  /** What the report should tell the user. */
  readonly notes?: readonly string[];
}

/** A limit on how many replicas may share a value of a topology key. */
export interface Spread {
  readonly topologyKey: string;
  readonly perDomain: number;
  /** The limit holds only while there are fewer domains than this. */
  readonly minDomains?: number;
}

/** What a pod spec asks of a node. */
export interface PodConstraints {
  readonly tolerations: readonly Toleration[];
  /** Its selector, and the topology keys that it must be spread over. All must hold. */
  readonly requirements: readonly Requirement[];
  /** The terms of its required node affinity. One must hold. */
  readonly affinityTerms?: ReadonlyArray<readonly Requirement[]>;
  readonly spreads?: readonly Spread[];
  readonly hostNetwork?: boolean;
  /** Its DNS policy sends it to the cluster's DNS. */
  readonly usesClusterDns?: boolean;
}

export interface PodProfile extends PodConstraints {
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
  /** The file and line of its manifest. Such a pod is checked as written, so that is where the fix goes. */
  readonly origin?: string;
  /** Why the pod that runs may differ from this one, as a sentence. No verdict on it is certain. */
  readonly doubt?: string;
  /** Those of its images. Where they are not given, architecture is not judged. */
  readonly architectures?: readonly Architecture[];
  /** Undefined if that is a token. */
  readonly replicas: number | undefined;
  /** For a DaemonSet: whether it is meant for all nodes, or for those that its selector picks. */
  readonly daemon?: 'every-node' | 'selected-nodes';
  /** It cannot become ready unless it can resolve names. */
  readonly needsDns?: boolean;
  readonly role?: Role;
  /** The apply waits until it runs. */
  readonly awaited?: boolean;
  /** Nothing breaks if it cannot run, as with a test: the report only says so. */
  readonly optional?: boolean;
  /** The report also says so if it can run. */
  readonly announced?: boolean;
  /** It runs to an end, so it holds no pod slot. */
  readonly transient?: boolean;
  /** A token decides whether it exists. */
  readonly uncertain?: boolean;
  /** It was put on one of the declared pools, so no undeclared pool can take it. */
  readonly pinned?: boolean;
  /** What to do if it has nowhere to run, where it cannot be placed as other pods are. */
  readonly wayOut?: string;
}

/** Removes a start-up taint once the named pods of the workload run. */
export interface TaintRemoval {
  /** The key of the taint. A CNI removes `node.kubernetes.io/not-ready`. */
  readonly key: string;

  /**
   * The name of a pod that must run, on any node.
   *
   * @default - no controller is needed
   */
  readonly controllerPod?: string;

  /**
   * The name of a DaemonSet that must run on the tainted node itself.
   *
   * @default - nothing needs to run on the node
   */
  readonly nodePod?: string;
}

export interface WorkloadFacts {
  readonly pods: readonly PodProfile[];
  readonly removals?: readonly TaintRemoval[];
  /** What it found wrong with itself. */
  readonly findings?: ReadonlyArray<Omit<Finding, 'path'>>;
  /** What the report should tell the user. */
  readonly notes?: readonly string[];
}

/** When Terraform creates a part of the cluster. */
export interface Installation {
  readonly stack: string;
  readonly stage: Stage;
  /** The paths of the parts that it waits for, beyond those of earlier stages. */
  readonly after: readonly string[];
}

export interface PartProfile {
  /** The construct's path. */
  readonly path: string;
  /** Undefined for a part that something else creates. */
  readonly installation?: Installation;
}

export interface PoolProfile extends PartProfile, PoolFacts {
  readonly name: string;
  readonly startupTaints: readonly Taint[];
}

export interface WorkloadProfile extends PartProfile, WorkloadFacts {}

export interface ClusterFacts {
  /** No pool exists but the declared ones. */
  readonly allPoolsDeclared: boolean;
  /** These work without any declared pod. A declared one takes over. */
  readonly hasCni: boolean;
  readonly hasDns: boolean;
  readonly hasServiceProxy: boolean;
}

export interface ClusterProfile extends ClusterFacts {
  readonly path: string;
  readonly phase: Phase;
  readonly pools: readonly PoolProfile[];
  readonly workloads: readonly WorkloadProfile[];
  /** For each stack, all those that are applied before it. */
  readonly stacksBefore: ReadonlyMap<string, readonly string[]>;
}
