import { namespacedText, PodRecord } from './baseline/changes';
import { PhaseResult } from '../check/check';
import { FeasibleNodes, MatchedPod, Feasibility } from '../check/match/feasibility';
import { nodesWithinLimits } from '../check/match/limits';
import { PoolUsage } from '../check/packing/usage';
import { isRefused, isServed } from '../check/profiles/capture';
import { quantityText } from '../kubernetes/quantity';
import { taintText } from '../kubernetes/taint';
import { PoolModel } from '../model/pool';
import { Profile, ProfileSelector, profileText } from '../model/profile';
import { PodModel, podText } from '../model/workload';
import { cached, groupBy, own, sum, unique } from '../util/collections';
import { knownOr } from '../util/unknown';

export const USUAL_RESOURCES = ['cpu', 'memory', 'pods'];

/** The names of the pools where a pod can run, and of those where that depends on something unknown. */
export interface PoolNames {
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
  const poolsText = ({ matched, pools, maybePools }: PodRow): string =>
    [...pools, ...maybePools.map((name) => `maybe ${name}`), ...captureText(matched)].join(', ') ||
    (feasibility.mayRunElsewhere(matched.pod) ? 'no declared pool' : 'no pool');
  const rows = podRows(feasibility);
  const nameOf = podNamer(feasibility);
  if (rows.length <= most) {
    return rows.map((row) => [nameOf(row.matched.pod), poolsText(row)]);
  }
  const size = ({ pools, maybePools }: PodRow): number => pools.length + maybePools.length;
  return [...groupBy(rows, poolsText)]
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

/** A pool's name, architectures, size, permanent taints and start-up taints. */
export function poolRow(pool: PoolModel): string[] {
  const allowed = sum(pool.templates.map((template) => nodesWithinLimits(template, template.nodes.types)));
  const most = knownOr(pool.maxSize ?? (allowed === Infinity ? 'any' : allowed), '?');
  return [
    pool.name,
    architecturesOf(pool).join(', '),
    `${knownOr(pool.size, '?')}${pool.scaler ? ` to ${most}` : ''}`,
    permanentTaintsOf(pool).join(', ') || 'none',
    pool.startupTaints.map(taintText).join(', ') || 'none',
  ];
}

/** How full each pool is that has nodes: its name, their number, and the requests of each resource. */
export function usageRows({ fit }: PhaseResult): string[][] {
  return [...fit.usage()].flatMap(([{ name }, usage]) => {
    const { nodes, resources } = usage;
    const shareText = (resource: string): string => {
      const share = shareOf(usage, resource);
      return share ? `${share.amounts} (${share.percent}%)` : '?';
    };
    const others = otherResources(usage).map((each) => `${each} ${shareText(each)}`);
    const row = [name, `${nodes}`, ...USUAL_RESOURCES.map(shareText), others.join(', ') || 'none'];
    return resources.cpu || resources.memory ? [row] : [];
  });
}

/** How much of a resource is requested, as `3 of 4` and 75. Undefined if nothing says how much the nodes have. */
export function shareOf({ resources }: PoolUsage, resource: string): { amounts: string; percent: number } | undefined {
  const figures = own(resources, resource);
  return (
    figures && {
      amounts: `${quantityText(resource, figures.requested)} of ${quantityText(resource, figures.allocatable)}`,
      percent: Math.round((100 * figures.requested) / figures.allocatable),
    }
  );
}

export function otherResources({ resources }: PoolUsage): string[] {
  return Object.keys(resources).filter((resource) => !USUAL_RESOURCES.includes(resource));
}

export function architecturesOf(pool: PoolModel): string[] {
  return unique(pool.templates.map(({ architecture }) => architecture));
}

export function permanentTaintsOf(pool: PoolModel): string[] {
  return [...new Set(pool.templates.flatMap(({ taints }) => taints.map(taintText)))];
}

/** Each profile, its selectors, and how many of the pods it runs. */
export function profileRows({ profiles, pods }: Feasibility): string[][] {
  const selectorText = ({ namespace, labels }: ProfileSelector): string =>
    [namespace, ...Object.entries(labels).map((label) => label.join('='))].join(' ');
  return profiles.map(({ profile }) => [
    profileText(profile),
    profile.selectors?.map(selectorText).join('; ') ?? '?',
    `${pods.filter(({ capture }) => capture?.profile === profile && isServed(capture)).length}`,
  ]);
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
