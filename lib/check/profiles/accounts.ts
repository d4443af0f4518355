/** Which pods use a service account. Only a manifest names its pod's, and a chart mostly names it after the pod. */
import { AgentAccount } from '../../model/profile';
import { PodModel, podNamespace, WorkloadModel } from '../../model/workload';
import { allTrue, areEqual, OrUnknown, UNKNOWN } from '../../util/unknown';

export type UsesAccount = (pod: PodModel) => OrUnknown<boolean>;

export function usersOf(account: AgentAccount, workloads: readonly WorkloadModel[]): UsesAccount {
  const isNear = (pod: PodModel): OrUnknown<boolean> => areEqual(podNamespace(pod), account.namespace);
  const isNamed: UsesAccount = (pod) =>
    allTrue([
      isNear(pod),
      pod.serviceAccount === undefined
        ? [pod.name, `${pod.name}-sa`].includes(account.name)
        : areEqual(pod.serviceAccount, account.name),
    ]);
  const holder = workloads.find(({ path, pods }) => pods.length > 0 && account.path?.startsWith(`${path}/`));
  const hasUser = (holder ? [holder] : workloads).some(({ pods }) => pods.some((pod) => isNamed(pod) === true));
  const permanent = holder?.pods.filter(({ transient, optional }) => !transient && !optional);
  // Where no pod is known to use it, one of its add-on does, or else any chart's in its namespace may.
  const isLikely: UsesAccount = (pod) =>
    permanent
      ? permanent.includes(pod) && (permanent.length === 1 || UNKNOWN)
      : pod.role !== 'dns' && allTrue([isNear(pod), UNKNOWN]);
  return (pod) => {
    const named = isNamed(pod);
    const uses = named !== false || pod.serviceAccount !== undefined || hasUser ? named : isLikely(pod);
    return allTrue([uses, account.isUncertain ? UNKNOWN : true]);
  };
}
