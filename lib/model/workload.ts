import { StatedFinding } from './finding';
import { PodLock } from './images';
import { InputRecord } from './inputs';
import { ClusterObject, namespaceOf } from './objects';
import { PartModel } from './part';
import { PodUnknown } from './unknown';
import { Architecture } from '../kubernetes/architecture';
import { RollingUpdate } from '../kubernetes/disruption';
import { Requirements } from '../kubernetes/label-values';
import { Labels } from '../kubernetes/labels';
import { PodConstraints } from '../kubernetes/pod-spec';
import { Resources } from '../kubernetes/quantity';
import { unique, own } from '../util/collections';
import { knownOr, OrUnknown, UNKNOWN } from '../util/unknown';
import { listText } from '../util/wording';

/**
 * What a pod does for the rest of the cluster: `dns`, `service-proxy`, the scaler that a pool names,
 * `<accelerator>-device-plugin`, or `windows-cni`. The CNI of Linux nodes is no role: it is whatever removes `not-ready`.
 */
export type Role = string;

/** The pods of one Deployment, DaemonSet, Job or the like. */
export interface PodModel extends PodConstraints {
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
  /** The file and line of its manifest. Such a pod is checked as written, so that is where the fix goes. */
  readonly origin?: string;
  /** The kustomization that builds it from that manifest, and may patch it. */
  readonly builtBy?: string;
  /** The address of the release or the add-on whose values, as a user wrote them, place it. The fix goes there. */
  readonly release?: string;
  /** It announces pods that the user defines, perhaps in a resource that is read too. */
  readonly standsIn?: boolean;
  /** Those declared for its images. Without them or a `lock`, architecture is not checked. */
  readonly architectures?: readonly Architecture[];
  /** The library gives its architectures, for a chart's usual images. The user has not declared them. */
  readonly assumesArchitectures?: boolean;
  /** Its maker publishes no manifest, so something that is not known may keep it off a node. */
  readonly isPresumed?: boolean;
  /** Of its containers and init containers, as written; one may be `UNKNOWN`. Absent where nothing names them. */
  readonly images?: readonly string[];
  /** Its operator may add containers to those. */
  readonly hasOtherImages?: boolean;
  /** Absent unless the cluster's image lock holds one of its images. */
  readonly lock?: PodLock;
  readonly replicas: OrUnknown<number>;
  /** The cluster gives it a replica for every so many nodes, and `replicas` at least. */
  readonly nodesPerReplica?: number;
  /** The fewest that an autoscaler may leave it, if it has one. */
  readonly minReplicas?: number;
  /** Absent where none is known. Under the key `UNKNOWN`, it may have any others. */
  readonly labels?: Labels;
  /** The keys that those others may have, with wildcards. Absent if they may have any. */
  readonly otherLabelKeys?: readonly string[];
  /** Absent unless a manifest shows it. */
  readonly serviceAccount?: string;
  /** It asks that no profile captures it. */
  readonly avoidsProfiles?: OrUnknown<true>;
  /** What the scheduler counts, once admission has completed `resources`. Under the key `UNKNOWN`, it may ask for more. */
  readonly requests?: Resources;
  /** The value of its PriorityClass. Absent for 0. */
  readonly priority?: OrUnknown<number>;
  /** Its PriorityClass has the `preemptionPolicy` Never. */
  readonly neverPreempts?: boolean;
  /** For a Deployment whose strategy is known, and is not `Recreate`. */
  readonly rollingUpdate?: RollingUpdate;
  /** An earlier pod of the model is of the same object. This one must suit a node, but takes no room of its own. */
  readonly repeated?: boolean;
  /** These are only some of the object's pods, as a live cluster lists them. Other entries have the rest. */
  readonly partial?: boolean;
  /** An operator makes it: it is a Pod from a live cluster, or a chart's custom resource. */
  readonly operated?: boolean;
  /** The CSI driver whose volumes it mounts on its nodes. */
  readonly csiDriver?: string;
  /** It is a device plugin with settings of its own, which may offer each device several times or in parts. */
  readonly sharesDevices?: boolean;
  /** For a DaemonSet: whether it is meant for all nodes of its OS, or for those that its selector picks. */
  readonly daemon?: 'every-node' | 'selected-nodes';
  /** It cannot become ready unless it can resolve names. */
  readonly needsDns?: boolean;
  readonly role?: Role;
  /** The labels that it puts on nodes: a DaemonSet on those where it runs, and any other pod on all. */
  readonly nodeLabels?: Requirements;
  /** The apply waits until it runs. */
  readonly awaited?: boolean;
  /** Nothing breaks if it cannot run, as with a test: the report only says so. */
  readonly optional?: boolean;
  /** It is optional only because it is for an OS that no declared pool runs. */
  readonly isSetAside?: boolean;
  /** It is a DaemonSet for a kind of node that many clusters lack, so there is no note if it selects none. */
  readonly mayBeIdle?: boolean;
  /** It is a DaemonSet whose user has chosen its tolerations, and so may mean it to miss a pool. */
  readonly narrowed?: boolean;
  /** The component without which it cannot be installed. */
  readonly prerequisite?: string;
  /** The report also says so if it can run. */
  readonly announced?: boolean;
  /** It runs to an end, so it holds no pod slot. */
  readonly transient?: boolean;
  /** It was put on one of the declared pools, so no undeclared pool can take it. */
  readonly pinned?: boolean;
  /** For a chart's pod: the fields that no value reaches, and so no prop either. */
  readonly unreached?: ReadonlyArray<'tolerations' | 'nodeSelector'>;
  /** What to do if it has nowhere to run, where it cannot be placed as other pods are. */
  readonly fix?: string;
  readonly unknowns?: readonly PodUnknown[];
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

/** An add-on that the cloud installs, as its resource configures it. */
export interface ManagedAddon {
  readonly name: string;
  /** As text, with a symbol for what only the apply knows. */
  readonly settings: Readonly<Record<string, string>>;
  readonly removesOnDelete: boolean;
}

/** What a reader finds out about an add-on, a placement or a set of manifests. */
export interface WorkloadFacts {
  readonly pods: readonly PodModel[];
  readonly removals?: readonly TaintRemoval[];
  /** The keys of taints that its pods are known to remove, but that its values make them leave. */
  readonly leavesTaints?: readonly string[];
  readonly objects?: readonly ClusterObject[];
  /** It installs more than it lists, so `allWorkloadsDeclared` does not hold. */
  readonly isIncomplete?: boolean;
  /** It launches nodes of no declared pool, or may once Karpenter runs. Then `allPoolsDeclared` does not hold. */
  readonly addsPools?: 'always' | 'with-karpenter';
  /** Where a plan shows them, the addresses of the node groups that it waits for, and of those that wait for it. */
  readonly groupOrder?: { readonly earlier: readonly string[]; readonly later: readonly string[] };
  /** Where a plan shows them, the addresses of the new profiles that it does not wait for. */
  readonly unawaitedProfiles?: readonly string[];
  /** The roles of the scalers that its name suggests it installs. */
  readonly unseenScalers?: readonly Role[];
  /** For the readers' rules about what such add-ons make of each other and of the pools. */
  readonly managedAddons?: readonly ManagedAddon[];
  readonly inputs?: readonly InputRecord[];
  /** What it found wrong with itself. */
  readonly findings?: readonly StatedFinding[];
  /** Notes for the report. */
  readonly notes?: readonly string[];
}

export interface WorkloadModel extends PartModel, WorkloadFacts {}

/** `Deployment coredns`. */
export function podText({ kind, name }: Pick<PodModel, 'kind' | 'name'>): string {
  return `${kind} ${name}`;
}

/** `Deployment coredns, DaemonSet aws-node`, each once. */
export function podsText(pods: readonly PodModel[]): string {
  return listText(unique(pods.map(podText)));
}

/** A manifest that names no namespace is in `default`, and a PodPlacement that names none may be used in any. */
export function podNamespace(pod: PodModel): string {
  return (pod.namespace ?? pod.origin ?? pod.labels) ? namespaceOf(pod) : UNKNOWN;
}

/** Whether the pod certainly exists as it is described. No finding about any other is an error. */
export function isCertain({ unknowns }: PodModel): boolean {
  return !unknowns?.length;
}

/** Whether the cluster needs a replica of the pod to run. */
export function mustRun({ optional, replicas }: PodModel): boolean {
  return !optional && replicas !== 0;
}

/** Images are for Linux unless their pod says otherwise. */
export function osOf({ os = 'linux' }: PodConstraints): string {
  return os;
}

/** What one replica certainly requests. Each takes one of `pods`. */
export function requestOf({ requests }: PodModel, resource: string): number {
  return resource === 'pods' ? 1 : knownOr(own(requests, resource) ?? 0, 0);
}

/** The resources of which it certainly requests some, but for `pods`. */
export function requestedResources(pod: PodModel): string[] {
  return Object.keys(pod.requests ?? {}).filter((resource) => requestOf(pod, resource) > 0);
}

/** Any other pod may preempt one that is below the default priority. */
export function isPlaceholder({ priority = 0 }: PodModel): boolean {
  return knownOr(priority, 0) < 0;
}

/** Whether its replicas take resources permanently. */
export function takesRoom(pod: PodModel): boolean {
  return mustRun(pod) && !pod.daemon && !pod.transient && !pod.repeated && !isPlaceholder(pod);
}

/** It certainly preempts the pods whose priority is below this. */
export function preemptsBelow({ priority = 0, neverPreempts }: PodModel): number {
  return neverPreempts ? -Infinity : knownOr(priority, 0);
}

/** The highest that its priority may be. */
export function highestPriority({ priority = 0 }: PodModel): number {
  return knownOr(priority, Infinity);
}

/** The objects of all the workloads. */
export function objectsOf(workloads: readonly WorkloadFacts[]): ClusterObject[] {
  return workloads.flatMap(({ objects = [] }) => objects);
}
