import { ofKind } from '../../model/objects';
import { objectsOf, WorkloadModel } from '../../model/workload';

/** Whether a live cluster was listed without its claims or without its volumes, as `kubectl get all` lists it. */
export function hasUnlistedStorage(workloads: readonly WorkloadModel[]): boolean {
  const objects = objectsOf(workloads);
  const claims = ofKind('PersistentVolumeClaim', objects);
  return claims.some(({ bound }) => bound)
    ? ofKind('PersistentVolume', objects).length === 0
    : ofKind('BoundPod', objects).some(({ hasClaims }) => hasClaims);
}
