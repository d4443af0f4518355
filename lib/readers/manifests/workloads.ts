/** Turns the objects of an inventory into workloads, each counted once and as admission would complete it. */
import { Inventory, Operated } from './inventory';
import { idOf, ObjectName } from './objects';
import { WrittenPod } from './written-pod';
import { API_VERSIONS } from '../../kubernetes/pod-template';
import { PodModel } from '../../model/workload';
import { groupBy, sum, unique, uniqueBy } from '../../util/collections';
import { knownOr, UNKNOWN } from '../../util/unknown';

export function workloadsOf(inventory: Inventory): WrittenPod[] {
  const pods = withBorrowedTemplates(inventory);
  const given = new Set(pods.map(({ pod, holder }) => idOf(holder ?? pod)));
  const isCounted = (owner?: ObjectName): boolean => owner !== undefined && given.has(idOf(owner));
  const tops = pods.filter(({ controller, grandparent }) => !isCounted(controller) && !isCounted(grandparent));
  // An object that two files repeat exists once. If they differ, either may be applied, so both are checked.
  const distinct = [...groupBy(tops, ({ pod }) => JSON.stringify([fingerprint(pod), pod.replicas])).values()].map(
    (same) => ({ ...same[0], pod: { ...same[0].pod, images: imagesAmong(same) } }),
  );
  const alike = groupBy(distinct.map(underOwner), ({ pod }) => fingerprint(pod));
  const workloads = [...alike.values()]
    .map(together)
    .filter(({ pod, controller }) => pod.replicas !== 0 || controller?.kind !== 'Deployment');
  const byId = groupBy(workloads, ({ pod }) => idOf(pod));
  return workloads.map((written) => {
    const [first, second] = byId.get(idOf(written.pod))!;
    // A DaemonSet's pods that differ are never on one node together.
    const isPart = second && written.controller !== undefined && written.pod.kind !== 'DaemonSet';
    const marks = isPart ? { partial: true } : written !== first && { repeated: true };
    return { ...written, pod: { ...completed(written, inventory), ...marks } };
  });
}

/** The custom resources of which no pod and no workload is among the manifests. */
export function unseenOf({ pods, operated }: Inventory): Operated[] {
  const owners = new Set(pods.flatMap(({ controller }) => (controller ? idOf(controller) : [])));
  const given = new Set(pods.map(({ pod }) => idOf(pod)));
  const unseen = operated.filter((each) => !owners.has(idOf(each)) && !(each.borrows && given.has(idOf(each.borrows))));
  return uniqueBy(unseen, idOf);
}

/** A Rollout that borrows a workload's template runs those pods in its stead. */
function withBorrowedTemplates({ pods, operated }: Inventory): WrittenPod[] {
  const borrowers = new Map(operated.flatMap((each) => (each.borrows ? [[idOf(each.borrows), each] as const] : [])));
  return pods.map((written) => {
    const { kind, name, borrows } = (borrowers.size > 0 && borrowers.get(idOf(written.pod))) || {};
    if (!borrows) {
      return written;
    }
    const pod = { ...written.pod, kind: kind!, name: name!, operated: true, rollingUpdate: undefined };
    return {
      ...written,
      pod: { ...pod, replicas: knownOr(borrows.replicas, 1) },
      isUncounted: borrows.replicas === UNKNOWN,
    };
  });
}

/** The same for pods of one object that ask the same of a node. */
function fingerprint(pod: PodModel): string {
  const { origin, builtBy, replicas, unknowns, labels, images, kind, name, namespace, ...asked } = pod;
  return JSON.stringify([idOf({ kind, name, namespace }), asked]);
}

/** An object whose built-in owner is not among the manifests stands in for that owner. */
function underOwner(written: WrittenPod): WrittenPod {
  const owner = written.grandparent ?? written.controller;
  if (!owner || !API_VERSIONS.has(owner.kind)) {
    return written;
  }
  return {
    ...written,
    pod: {
      ...written.pod,
      ...owner,
      // One pod's own labels, such as its name, are not those of the others.
      labels: withoutOwnLabels(written.pod.labels),
      unknowns: owner.kind === 'DaemonSet' ? [{ kind: 'daemon-set-affinity' }] : undefined,
    },
  };
}

function withoutOwnLabels(labels: PodModel['labels'] = {}): PodModel['labels'] {
  const isOwn = (key: string): boolean =>
    /^(statefulset\.kubernetes\.io\/pod-name|apps\.kubernetes\.io\/pod-index)$/.test(key);
  return Object.fromEntries(Object.entries(labels).map(([key, value]) => [key, isOwn(key) ? UNKNOWN : value]));
}

function together(alike: readonly WrittenPod[]): WrittenPod {
  const [first] = alike;
  const counts = alike.map(({ pod }) => pod.replicas);
  const addsUp = first.controller !== undefined && !first.pod.transient && first.pod.kind !== 'DaemonSet';
  const replicas = addsUp ? sum(counts) : Math.max(...counts);
  return { ...first, pod: { ...first.pod, replicas, images: imagesAmong(alike) } };
}

/** They can all reach the same nodes, so each of their images must run there. */
function imagesAmong(alike: readonly WrittenPod[]): string[] {
  return unique(alike.flatMap(({ pod }) => pod.images ?? []));
}

function completed({ pod, controller }: WrittenPod, { runtimeClasses }: Inventory): WrittenPod['pod'] {
  const runtimeClass = pod.runtimeClassName;
  const added = runtimeClass === undefined ? undefined : runtimeClasses.get(runtimeClass);
  const isClassMissing = runtimeClass !== undefined && !added && !controller;
  return {
    ...pod,
    tolerations: [...pod.tolerations, ...(added?.tolerations ?? [])],
    requirements: [...pod.requirements, ...(added?.requirements ?? [])],
    os: pod.os ?? added?.os,
    unknowns: isClassMissing ? [...(pod.unknowns ?? []), { kind: 'runtime-class', name: runtimeClass }] : pod.unknowns,
  };
}
