/** Puts what the readers found together into the model of a cluster. */
import { COMPONENT_KINDS, KnownRoles, nodeLabelsOf, roleOf } from './components';
import { withUnlistedTypes } from './karpenter/unlisted-types';
import { isStartupKey } from './startup-keys';
import { ClusterFacts, ClusterModel } from '../model/cluster';
import { PodModel, Role, WorkloadModel } from '../model/workload';

export function knownRoles({ hasDns, hasServiceProxy }: ClusterFacts, declared: readonly Role[]): KnownRoles {
  return { declared, builtIn: [...(hasDns ? ['dns'] : []), ...(hasServiceProxy ? ['service-proxy'] : [])] };
}

/**
 * Adds what no part can tell alone: which pods serve the cluster, and which taints are for start-up.
 *
 * `stockPods` come with the cluster. One is left out if another pod has its role.
 */
export function assemble(parts: ClusterModel, stockPods: readonly PodModel[] = []): ClusterModel {
  const roles = knownRoles(parts, [...rolesIn(parts.workloads)]);
  const recognised = (pod: PodModel): PodModel => {
    if (!COMPONENT_KINDS.includes(pod.kind)) {
      return pod;
    }
    const [role, nodeLabels] = [roleOf(pod, roles), pod.nodeLabels ?? nodeLabelsOf(pod)];
    return role === pod.role && nodeLabels === pod.nodeLabels ? pod : { ...pod, role, nodeLabels };
  };
  const declared = parts.workloads.map((workload) => ({ ...workload, pods: workload.pods.map(recognised) }));
  const served = rolesIn(declared);
  const stock = stockPods.filter(({ role }) => role === undefined || !served.has(role));
  const workloads = [...(stock.length > 0 ? [{ path: parts.path, pods: stock }] : []), ...declared];
  const taints = parts.pools.flatMap(({ templates }) => templates.flatMap((template) => template.taints));
  return {
    ...parts,
    pools: withUnlistedTypes(parts.pools, workloads),
    workloads,
    startupTaintKeys: Object.fromEntries(taints.map(({ key }) => [key, isStartupKey(key)])),
  };
}

function rolesIn(workloads: readonly WorkloadModel[]): Set<Role> {
  const roles = new Set<Role>();
  workloads.forEach(({ pods }) => pods.forEach(({ role }) => role && roles.add(role)));
  return roles;
}
