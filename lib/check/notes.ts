import { isServed } from './profiles/capture';
import { Profile } from '../model/profile';
import { shortfallOf } from './capacity/spread';
import { Shortfall } from './cause';
import { Feasibility, MatchedPod } from './match/feasibility';
import { matchNodes, PoolTemplate } from './match/match';
import { Problem } from './problem';
import { BASIC_RESOURCES } from '../kubernetes/resources';
import { isMeasured, PoolModel } from '../model/pool';
import { isPlaceholder, mustRun, PodModel, requestedResources } from '../model/workload';
import { cached, groupBy, unique } from '../util/collections';

/** What is worth knowing and is no fault. */
export type Note = { readonly path: string } & (
  | { readonly kind: 'stated'; readonly text: string }
  | { readonly kind: 'no-requests' | 'placeholders'; readonly pods: readonly PodModel[] }
  /** Without `resources`, nothing at all is known of a pool's nodes. */
  | { readonly kind: 'no-allocatable'; readonly resources?: readonly string[] }
  | { readonly kind: 'selects-no-node'; readonly pod: PodModel; readonly elsewhere: boolean }
  /** It comes with the cluster, and so may be older than the profile. */
  | { readonly kind: 'stock-captured'; readonly pod: PodModel; readonly profile: Profile }
  /** They are captured, and no manifest shows all that they ask of their node. */
  | { readonly kind: 'captured-unseen'; readonly pods: readonly PodModel[]; readonly profile: Profile }
  | { readonly kind: 'can-run'; readonly pod: PodModel; readonly pools: readonly PoolModel[] }
  /** Without a shortfall, no pool takes it. With `elsewhere`, one that is not declared may. */
  | { readonly kind: 'cannot-run'; readonly pod: PodModel; readonly shortfall?: Shortfall; readonly elsewhere: boolean }
);

export function notesOf(feasibility: Feasibility, problems: readonly Problem[]): Note[] {
  const { pools, workloads } = feasibility.cluster;
  const stated = [feasibility.cluster, ...pools, ...workloads].flatMap(
    ({ path, notes }) => notes?.map((text): Note => ({ kind: 'stated', path, text })) ?? [],
  );
  const reported = new Set<unknown>(problems.map(({ subject }) => subject));
  const ofPods = feasibility.pods
    .filter(({ pod }) => !reported.has(pod))
    .flatMap((matched) => (matched.pod.daemon ? idleDaemonSet : optionalPod)(matched, feasibility) ?? []);
  const placeholders = feasibility.pods
    .map(({ pod }) => pod)
    .filter((pod) => mustRun(pod) && !pod.daemon && isPlaceholder(pod));
  return [
    ...stated,
    ...ofPods,
    ...feasibility.pods.flatMap((matched) => capturedStockPod(matched, feasibility) ?? []),
    ...capturedUnseen(feasibility),
    ...(placeholders.length > 0
      ? [{ kind: 'placeholders', path: feasibility.cluster.path, pods: placeholders } as const]
      : []),
    ...unmeasured(feasibility),
  ];
}

/** CPU and memory are checked only where both the pod and the pool say what they have. */
function unmeasured({ pods, templates, cluster, room }: Feasibility): Note[] {
  const byNodes = groupBy(
    pods.filter(({ pod }) => mustRun(pod) && !pod.transient),
    ({ selected }) => selected,
  );
  const [silent, asked] = [[] as PodModel[], new Map<PoolTemplate, Set<string>>()];
  for (const [{ possible }, alike] of byNodes) {
    if (possible.some(isMeasured)) {
      alike.forEach(({ pod }) => pod.requests ?? silent.push(pod));
    }
    for (const resource of unique(alike.flatMap(({ pod }) => (pod.daemon ? [] : requestedResources(pod))))) {
      possible.forEach((template) => cached(asked, template, () => new Set()).add(resource));
    }
  }
  const unknownOn = (template: PoolTemplate): string[] =>
    [...(asked.get(template) ?? [])].filter(
      (resource) =>
        !isMeasured(template) ||
        (BASIC_RESOURCES.includes(resource) &&
          room
            .machinesOf(template, template.nodes)
            .every((each) => room.allocatable(each, resource, 'expected') === Infinity)),
    );
  const ofPools = [...groupBy(templates, ({ pool }) => pool)].flatMap(([{ path }, all]): Note[] => {
    const resources = unique(all.flatMap(unknownOn));
    return resources.length > 0
      ? [{ kind: 'no-allocatable', path, resources: all.some(isMeasured) ? resources : undefined }]
      : [];
  });
  return [
    ...(silent.length > 0 ? [{ kind: 'no-requests', path: cluster.path, pods: silent } as const] : []),
    ...ofPools,
  ];
}

function capturedStockPod(
  { workload: { path }, pod, capture }: MatchedPod,
  { cluster }: Feasibility,
): Note | undefined {
  return capture?.isCertain && path === cluster.path
    ? { kind: 'stock-captured', path, pod, profile: capture.profile }
    : undefined;
}

/** The cluster's DNS is known to run there. */
function capturedUnseen({ pods: all, profiles }: Feasibility): Note[] {
  return profiles.flatMap(({ profile, part: { path } }) => {
    const pods = all.flatMap(({ pod, capture }) =>
      capture?.profile === profile && capture.isCertain && mustRun(pod) && !pod.origin && pod.role !== 'dns' ? pod : [],
    );
    return pods.length > 0 ? { kind: 'captured-unseen' as const, path, pods, profile } : [];
  });
}

/** It has no pod to leave Pending, but its selector may hold a typo, unless that picks a pool which is empty. */
function idleDaemonSet({ workload, pod, feasible }: MatchedPod, feasibility: Feasibility): Note | undefined {
  const { pools } = feasibility.cluster;
  const isMeantFor = (pool: PoolModel): boolean =>
    pool.size === 0 && feasibility.templatesOf(pool).some((template) => 'nodes' in matchNodes(pod, template));
  const isIdle = feasible.possible.length === 0 && !pod.optional && !pod.mayBeIdle;
  return isIdle && pools.length > 0 && !pools.some(isMeantFor)
    ? { kind: 'selects-no-node', path: workload.path, pod, elsewhere: feasibility.mayRunElsewhere(pod) }
    : undefined;
}

/** Says so if a pod that nothing depends on cannot run, and if an announced one can. */
function optionalPod(matched: MatchedPod, feasibility: Feasibility): Note | undefined {
  const { workload, pod, feasible } = matched;
  if ((!pod.optional && !pod.announced) || (matched.capture && isServed(matched.capture))) {
    return undefined;
  }
  const about = { path: workload.path, pod };
  const shortfall = shortfallOf(matched, feasibility, 'possibly');
  if (feasible.possible.length > 0 && !shortfall) {
    const pools = unique(feasible.possible.map(({ pool }) => pool));
    return pod.announced ? { ...about, kind: 'can-run', pools } : undefined;
  }
  const elsewhere = feasibility.mayRunElsewhere(pod);
  return (elsewhere ? pod.announced : pod.optional)
    ? { ...about, kind: 'cannot-run', shortfall, elsewhere }
    : undefined;
}
