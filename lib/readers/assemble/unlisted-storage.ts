import { ofKind } from '../../model/objects';
import { WorkloadModel } from '../../model/workload';

/** Whether a live cluster was listed without its claims or without its volumes, as `kubectl get all` lists it. */
export function hasUnlistedStorage(workloads: readonly WorkloadModel[]): boolean {
  const objects = workloads.flatMap((workload) => workload.objects ?? []);
  const claims = ofKind('PersistentVolumeClaim', objects);
  return claims.some(({ bound }) => bound)
    ? ofKind('PersistentVolume', objects).length === 0
    : ofKind('BoundPod', objects).some(({ hasClaims }) => hasClaims);
}
