/** Completes pods as the API server and the controllers would, from the objects of the whole cluster. */
import { effectiveRequests } from '../../kubernetes/resources';
import { ClusterObject, namespaceOf, ofKind } from '../../model/objects';
import { objectsOf, PodModel, WorkloadModel } from '../../model/workload';
import { cached, groupBy } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { idOf } from '../manifests/objects';
import { storageDriverOf } from '../storage-drivers';

const SYSTEM_PRIORITIES: ReadonlyArray<[string, number]> = [
  ['system-cluster-critical', 2_000_000_000],
  ['system-node-critical', 2_000_001_000],
];

export function admit(workloads: readonly WorkloadModel[]): WorkloadModel[] {
  const admission = new Admission(objectsOf(workloads));
  return workloads.map((workload) => ({ ...workload, pods: workload.pods.map((pod) => admission.complete(pod)) }));
}

class Admission {
  private readonly limitRanges;
  private readonly overheads;
  private readonly priorities;
  private readonly defaultClass;
  private readonly patientClasses;
  private readonly autoscalers;
  private readonly seen = new Map<string, PodModel>();

  constructor(objects: readonly ClusterObject[]) {
    const classes = ofKind('PriorityClass', objects);
    this.limitRanges = groupBy(ofKind('LimitRange', objects), namespaceOf);
    this.overheads = new Map(ofKind('RuntimeClass', objects).map(({ name, overhead }) => [name, overhead]));
    this.priorities = new Map([...SYSTEM_PRIORITIES, ...classes.map(({ name, value }) => [name, value] as const)]);
    this.defaultClass = classes.find(({ isDefault }) => isDefault)?.name;
    this.patientClasses = new Set(classes.flatMap(({ name, neverPreempts }) => (neverPreempts ? name : [])));
    this.autoscalers = new Map(ofKind('Autoscaler', objects).map((each) => [idOf({ ...each, ...each.target }), each]));
  }

  public complete(pod: PodModel): PodModel {
    const additions = {
      requests: this.requestsOf(pod),
      ...this.priorityOf(pod),
      csiDriver: pod.csiDriver ?? storageDriverOf(pod),
      repeated: this.isRepeated(pod) || undefined,
      ...this.replicasOf(pod),
    };
    return Object.values(additions).every((each) => each === undefined) ? pod : { ...pod, ...additions };
  }

  private requestsOf(pod: PodModel): PodModel['requests'] {
    const { resources, runtimeClassName = '' } = pod;
    if (!resources) {
      return pod.requests;
    }
    // Only a manifest that names no namespace is in `default`: a PodPlacement may be in any.
    const ranges = (pod.namespace ?? pod.origin) ? this.limitRanges.get(namespaceOf(pod)) : undefined;
    const defaults = Object.assign({}, ...[...(ranges ?? [])].reverse().map(({ requests }) => requests));
    const overhead = resources.overhead ?? this.overheads.get(runtimeClassName);
    return effectiveRequests({ ...resources, overhead }, defaults);
  }

  private priorityOf({ priorityClassName: name = this.defaultClass, priority }: PodModel): Partial<PodModel> {
    return name === undefined
      ? {}
      : {
          priority: priority ?? this.priorities.get(name) ?? UNKNOWN,
          neverPreempts: this.patientClasses.has(name) || undefined,
        };
  }

  /** An autoscaler leaves a workload with no replicas alone. */
  private replicasOf(pod: PodModel): Partial<PodModel> {
    const floor = this.autoscalers.size > 0 ? this.autoscalers.get(idOf(pod))?.minReplicas : undefined;
    return floor === undefined || pod.replicas === 0 || pod.replicas === UNKNOWN
      ? {}
      : { replicas: Math.max(pod.replicas, floor), minReplicas: floor };
  }

  /** Manifests from a live cluster also hold what the app's add-ons have installed. */
  private isRepeated(pod: PodModel): boolean {
    if (pod.namespace === undefined || pod.namespace === UNKNOWN || pod.partial || pod.repeated) {
      return pod.repeated ?? false;
    }
    const first = cached(this.seen, idOf(pod), () => pod);
    // Two releases of one chart have the same described names, and different real ones.
    return first !== pod && (first.origin ?? pod.origin) !== undefined;
  }
}
