import { followsStack } from '../../model/cluster';
import { PartModel } from '../../model/part';
import { PoolModel } from '../../model/pool';
import { unique } from '../../util/collections';
import { Feasibility, MatchedPod } from '../match/feasibility';
import { PoolTemplate } from '../match/match';

/** When Terraform creates a pool, seen from a pod that it waits for. Stacks with no edge between them are `unordered`. */
type Timing = 'before' | 'unordered' | 'after';

/** The pools that a count includes: those that are sure to be, or all that may be. */
export type InTime = 'surely' | 'possibly';

/** The pod's possible templates, without the pools that come too late for it. */
export function templatesInTime(
  matched: MatchedPod,
  feasibility: Feasibility,
  inTime: InTime,
): readonly PoolTemplate[] {
  const { possible } = matched.feasible;
  if (!matched.workload.installation || !matched.pod.awaited) {
    return possible;
  }
  const kept = possible.filter(({ pool }) => counts(timingOf(pool, matched, feasibility), inTime));
  return kept.length === possible.length ? possible : kept;
}

/** The pools that could take the pod, and that `templatesInTime` leaves out. */
export function poolsOutOfTime(matched: MatchedPod, feasibility: Feasibility, inTime: InTime): LatePool[] {
  return unique(matched.feasible.possible.map(({ pool }) => pool))
    .map((pool) => ({ pool, timing: timingOf(pool, matched, feasibility), waiter: matched.workload }))
    .filter(({ timing }) => !counts(timing, inTime));
}

export interface LatePool {
  readonly pool: PoolModel;
  readonly timing: Timing;
  /** The add-on that it comes too late for. */
  readonly waiter: PartModel;
}

function counts(timing: Timing, inTime: InTime): boolean {
  return timing === 'before' || (timing === 'unordered' && inTime === 'possibly');
}

function timingOf({ installation: pool }: PoolModel, { workload, pod }: MatchedPod, { cluster }: Feasibility): Timing {
  const addon = workload.installation;
  if (!pool || !addon || !pod.awaited) {
    return 'before';
  }
  if (pool.stack === addon.stack) {
    return pool.stage > addon.stage || pool.after.includes(workload.path) ? 'after' : 'before';
  }
  if (followsStack(cluster, addon.stack, pool.stack)) {
    return 'before';
  }
  return followsStack(cluster, pool.stack, addon.stack) ? 'after' : 'unordered';
}
