import { shortfallOf } from './capacity/spread';
import { Feasibility, MatchedPod } from './match/feasibility';
import { Problem, Shortfall } from './problem';
import { PoolModel } from '../model/pool';
import { PodModel } from '../model/workload';
import { unique } from '../util/collections';

/** What is worth knowing and is no fault. */
export type Note = { readonly path: string } & (
  | { readonly kind: 'stated'; readonly text: string }
  | { readonly kind: 'selects-no-node'; readonly pod: PodModel; readonly elsewhere: boolean }
  | { readonly kind: 'can-run'; readonly pod: PodModel; readonly pools: readonly PoolModel[] }
  /** Without a shortfall, no pool takes it. With `elsewhere`, one that is not declared may. */
  | { readonly kind: 'cannot-run'; readonly pod: PodModel; readonly shortfall?: Shortfall; readonly elsewhere: boolean }
);

export function notesOf(feasibility: Feasibility, problems: readonly Problem[]): Note[] {
  const { pools, workloads } = feasibility.cluster;
  const stated = [...pools, ...workloads].flatMap(
    ({ path, notes }) => notes?.map((text): Note => ({ kind: 'stated', path, text })) ?? [],
  );
  const reported = new Set<unknown>(problems.map(({ subject }) => subject));
  const ofPods = feasibility.pods
    .filter(({ pod }) => !reported.has(pod))
    .flatMap((matched) => (matched.pod.daemon ? idleDaemonSet : optionalPod)(matched, feasibility) ?? []);
  return [...stated, ...ofPods];
}

/** It has no pod to leave Pending, but its selector may hold a typo. */
function idleDaemonSet({ workload, pod, feasible }: MatchedPod, feasibility: Feasibility): Note | undefined {
  return feasible.possible.length === 0 && !pod.optional && feasibility.cluster.pools.length > 0
    ? { kind: 'selects-no-node', path: workload.path, pod, elsewhere: feasibility.mayRunElsewhere(pod) }
    : undefined;
}

/** Says so if a pod that nothing depends on cannot run, and if an announced one can. */
function optionalPod(matched: MatchedPod, feasibility: Feasibility): Note | undefined {
  const { workload, pod, feasible } = matched;
  if (!pod.optional && !pod.announced) {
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
