/** Where each pod can run, as all the reports show it. */
import { namespacedText, PodRecord } from './baseline/changes';
import { FeasibleNodes, MatchedPod, Feasibility } from '../check/match/feasibility';
import { isRefused, isServed } from '../check/profiles/capture';
import { Profile, profileText } from '../model/profile';
import { PodModel, podText } from '../model/workload';
import { cached, groupBy } from '../util/collections';
import { knownOr } from '../util/unknown';

/** The names of the pools where a pod can run, and of those where that depends on something unknown. */
interface PoolNames {
  readonly pools: readonly string[];
  readonly maybePools: readonly string[];
}

export interface PodRow extends PoolNames, Pick<PodRecord, 'profile' | 'maybeProfile'> {
  readonly matched: MatchedPod;
}

/** Each pod with its pools, as all the reports show them. */
export function podRows(feasibility: Feasibility): PodRow[] {
  const shared = new Map<FeasibleNodes, PoolNames>();
  return feasibility.pods.map((matched) => ({
    matched,
    ...cached(shared, matched.feasible, () => namesOf(matched.feasible)),
    ...profileNameOf(matched),
  }));
}

/** The same as plain data. */
export function podRecords(feasibility: Feasibility): PodRecord[] {
  return podRows(feasibility).map(({ matched: { workload, pod }, ...places }) => ({
    path: workload.path,
    kind: pod.kind,
    name: pod.name,
    namespace: knownOr(pod.namespace, undefined),
    ...places,
  }));
}

/** Each pod and its pools in words. Past `most` pods, those with the same pools share a row, and the fewest pools come first. */
export function placementRows(feasibility: Feasibility, most: number): string[][] {
  const placesText = ({ matched, pools, maybePools }: PodRow): string =>
    [...pools, ...maybePools.map((name) => `maybe ${name}`), ...captureText(matched)].join(', ') ||
    (feasibility.mayRunElsewhere(matched.pod) ? 'no declared pool' : 'no pool');
  const rows = podRows(feasibility);
  const nameOf = podNamer(feasibility);
  if (rows.length <= most) {
    return rows.map((row) => [nameOf(row.matched.pod), placesText(row)]);
  }
  const size = ({ pools, maybePools }: PodRow): number => pools.length + maybePools.length;
  return [...groupBy(rows, placesText)]
    .sort(([, [a]], [, [b]]) => size(a) - size(b))
    .map(([pools, [first, ...others]]) => [
      `${nameOf(first.matched.pod)}${others.length > 0 ? ` and ${others.length} more` : ''}`,
      pools,
    ]);
}

/** A pod has its namespace only where another pod has its kind and its name. */
export function podNamer({ pods }: Feasibility): (pod: PodModel) => string {
  const namesakes = groupBy(pods, ({ pod }) => podText(pod));
  return (pod) =>
    namesakes.get(podText(pod))!.length > 1
      ? namespacedText({ ...pod, namespace: knownOr(pod.namespace, undefined) })
      : podText(pod);
}

export function phaseTitle({ cluster }: Feasibility, isCurrent: boolean): string {
  if (cluster.phase === 'bootstrap') {
    return 'While bootstrapping';
  }
  return isCurrent ? 'Now' : 'After bootstrapping';
}

/** Whether the profile runs the pod. */
export function answerOf(profile: Profile, { capture }: MatchedPod): 'yes' | 'maybe' | 'no' {
  return capture?.profile !== profile || isRefused(capture) ? 'no' : isServed(capture) ? 'yes' : 'maybe';
}

function profileNameOf({ capture }: MatchedPod): Pick<PodRecord, 'profile' | 'maybeProfile'> | undefined {
  const name = capture && !isRefused(capture) ? capture.profile.name : undefined;
  return name === undefined ? undefined : isServed(capture!) ? { profile: name } : { maybeProfile: name };
}

function captureText({ capture }: MatchedPod): string[] {
  if (capture && isRefused(capture)) {
    return capture.isCertain ? [`nowhere: ${profileText(capture.profile)} captures it`] : [];
  }
  return capture ? [`${isServed(capture) ? '' : 'maybe '}${profileText(capture.profile)}`] : [];
}

function namesOf({ certain, possible }: FeasibleNodes): PoolNames {
  const pools = new Set(certain.map(({ pool }) => pool.name));
  const maybePools = new Set(possible.map(({ pool }) => pool.name).filter((name) => !pools.has(name)));
  return { pools: [...pools], maybePools: [...maybePools] };
}
