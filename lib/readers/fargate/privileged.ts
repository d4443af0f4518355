import { PodModel } from '../../model/workload';
import { isPlainObject } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';

/**
 * No description says which container a security context among a release's values reaches, so any of its pods may be
 * privileged. Where the release has a DaemonSet, it is assumed to be for that.
 */
export function withPrivilegeOfValues(pods: readonly PodModel[], values: unknown): readonly PodModel[] {
  return pods.some(({ daemon }) => daemon) || !grantsPrivilege(values)
    ? pods
    : pods.map((pod) => ({ ...pod, hostAccess: { ...pod.hostAccess, privileged: UNKNOWN } }));
}

function grantsPrivilege(values: unknown): boolean {
  return (
    (isPlainObject(values) || Array.isArray(values)) &&
    Object.entries(values).some(([key, inner]) => (key === 'privileged' && inner === true) || grantsPrivilege(inner))
  );
}
