/** What keeps a pod off a node that has just joined. */
import { NOT_READY_TAINT, Taint } from '../../kubernetes/taint';
import { PoolModel } from '../../model/pool';
import { PodModel } from '../../model/workload';
import { OrUnknown } from '../../util/unknown';
import { podTolerates } from '../match/match';

export function taintsAtStart({ startupTaints }: PoolModel): Taint[] {
  return [NOT_READY_TAINT, ...startupTaints];
}

/** Whether the pod can start while its node still has one of those. Without a CNI, it also needs the host's network. */
export function startsDespite(pod: PodModel, taint: Taint): OrUnknown<boolean> {
  return taint === NOT_READY_TAINT && !pod.hostNetwork ? false : podTolerates(pod, taint);
}
