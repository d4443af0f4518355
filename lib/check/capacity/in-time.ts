import { own } from '../../util/collections';
import { Feasibility, MatchedPod } from '../match/feasibility';
import { PoolTemplate } from '../match/match';

/** The pod's possible templates, without the pools that Terraform creates only after it has waited for the pod. */
export function templatesInTime(
  { workload, pod, feasible }: MatchedPod,
  { cluster }: Feasibility,
): readonly PoolTemplate[] {
  const installed = workload.installation;
  if (!installed || !pod.awaited) {
    return feasible.possible;
  }
  const inTime = feasible.possible.filter(({ pool: { installation } }) =>
    installation?.stack === installed.stack
      ? installation.stage <= installed.stage
      : !own(cluster.stacksBefore, installation?.stack ?? '')?.includes(installed.stack),
  );
  return inTime.length === feasible.possible.length ? feasible.possible : inTime;
}
