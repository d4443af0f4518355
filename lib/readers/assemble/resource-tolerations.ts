/** The admission plugin ExtendedResourceToleration lets a pod tolerate the taint named after a resource that it asks for. */
import { podTolerates } from '../../check/match/match';
import { Taint, TaintEffect } from '../../kubernetes/taint';
import { ClusterModel } from '../../model/cluster';
import { PodModel, requestOf, WorkloadModel } from '../../model/workload';
import { UNKNOWN } from '../../util/unknown';

/** Where the cluster is not known to run the plugin, a pod that would need it is not checked for certain. */
export function withResourceTolerations(
  workloads: readonly WorkloadModel[],
  { pools, toleratesResourceTaints }: ClusterModel,
): readonly WorkloadModel[] {
  const taints = pools
    .flatMap(({ templates }) => templates.flatMap((template) => template.taints))
    .filter(({ key, effect }) => key.includes('/') && effect === TaintEffect.NO_SCHEDULE);
  const admit = (pod: PodModel): PodModel => {
    const asksFor = ({ key }: Taint): boolean => requestOf(pod, key) > 0 || pod.requests?.[key] === UNKNOWN;
    const needed = pod.requests ? taints.filter((taint) => asksFor(taint) && podTolerates(pod, taint) === false) : [];
    if (needed.length === 0) {
      return pod;
    }
    const added = needed.map(({ key, effect }) => ({ key, operator: 'Exists', effect }));
    return toleratesResourceTaints
      ? { ...pod, tolerations: [...pod.tolerations, ...added] }
      : { ...pod, unknowns: [...(pod.unknowns ?? []), { kind: 'admission', resource: needed[0].key }] };
  };
  return taints.length > 0 ? workloads.map((each) => ({ ...each, pods: each.pods.map(admit) })) : workloads;
}
