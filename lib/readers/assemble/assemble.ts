/** Puts what the readers found together into the model of a cluster. */
import { admit } from './admission';
import { withOccupiedNodes } from './occupied-nodes';
import { withResourceTolerations } from './resource-tolerations';
import { withSetAsidePods } from './set-aside';
import { lessStaticPods } from './static-pods';
import { hasUnlistedStorage } from './unlisted-storage';
import { ClusterFacts, ClusterModel } from '../../model/cluster';
import { ClusterObject } from '../../model/objects';
import { PodModel, podText, Role, WorkloadModel } from '../../model/workload';
import { COMPONENT_KINDS, KnownRoles, nodeLabelsOf, roleOf } from '../components';
import { withVpcCni } from '../eks/vpc-cni/vpc-cni';
import { withAutoModeNodes } from '../karpenter/auto-mode/nodes';
import { KARPENTER_ROLE } from '../karpenter/roles';
import { withUnlistedTypes } from '../karpenter/unlisted-types';
import { isStartupKey } from '../nodes/startup-keys';
import { withOkeAddons } from '../oke/addons/rules';
import { withPrerequisites } from '../prerequisites';
import { STORAGE_DRIVERS } from '../storage-drivers';

export function knownRoles({ hasDns, hasServiceProxy }: ClusterFacts, declared: readonly Role[]): KnownRoles {
  return { declared, builtIn: [...(hasDns ? ['dns'] : []), ...(hasServiceProxy ? ['service-proxy'] : [])] };
}

/**
 * Adds what no part shows alone: what admission does to pods, which pods serve the cluster, and which taints are for start-up.
 *
 * The stock pods and objects come with the cluster. Such a pod is left out if another has its role.
 */
export function assemble(
  given: ClusterModel,
  stockPods: readonly PodModel[] = [],
  objects: readonly ClusterObject[] = [],
): ClusterModel {
  const parts = withAutoModeNodes(given);
  const roles = knownRoles(parts, [...rolesIn(parts.workloads)]);
  const recognised = (pod: PodModel): PodModel => {
    if (!COMPONENT_KINDS.includes(pod.kind)) {
      return pod;
    }
    const role = roleOf(pod, roles) ?? (isKarpenter(pod, roles) ? KARPENTER_ROLE : undefined);
    const nodeLabels = pod.nodeLabels ?? nodeLabelsOf(pod);
    return role === pod.role && nodeLabels === pod.nodeLabels ? pod : { ...pod, role, nodeLabels };
  };
  const declared = parts.workloads.map((workload) => ({ ...workload, pods: workload.pods.map(recognised) }));
  const served = rolesIn(declared);
  const stock = stockPods.filter(({ role }) => role === undefined || !served.has(role));
  const workloads = admit([
    ...(stock.length + objects.length > 0 ? [{ path: parts.path, pods: stock, objects }] : []),
    ...declared,
  ]);
  const taints = parts.pools.flatMap(({ templates }) => templates.flatMap((template) => template.taints));
  const hasKarpenter =
    served.has(KARPENTER_ROLE) || declared.some(({ unseenScalers }) => unseenScalers?.includes(KARPENTER_ROLE));
  const hasOtherPools =
    parts.pools.some(({ hasUndeclaredScaler }) => hasUndeclaredScaler) ||
    declared.some(({ addsPools }) => addsPools === 'always' || (addsPools && hasKarpenter));
  const hasOtherWorkloads =
    declared.some(({ isIncomplete }) => isIncomplete) || (parts.isFromFiles && hasUnlistedStorage(declared));
  const cluster: ClusterModel = {
    ...parts,
    allPoolsDeclared: parts.allPoolsDeclared && !hasOtherPools,
    allWorkloadsDeclared: parts.allWorkloadsDeclared && !hasOtherWorkloads,
    storageDrivers: STORAGE_DRIVERS,
    pools: withUnlistedTypes(lessStaticPods(withOccupiedNodes(parts.pools, workloads), workloads), workloads),
    workloads: withResourceTolerations(workloads, parts),
    startupTaintKeys: Object.fromEntries(taints.map(({ key }) => [key, isStartupKey(key)])),
  };
  return withOkeAddons(withVpcCni(withSetAsidePods(withPrerequisites(cluster))));
}

/** It is not among the roles that `roleOf` knows, since those decide the order of the apply. */
function isKarpenter(pod: PodModel, { declared }: KnownRoles): boolean {
  return !declared.includes(KARPENTER_ROLE) && /^Deployment (.*-)?karpenter$/.test(podText(pod));
}

function rolesIn(workloads: readonly WorkloadModel[]): Set<Role> {
  const roles = new Set<Role>();
  workloads.forEach(({ pods }) => pods.forEach(({ role }) => role && roles.add(role)));
  return roles;
}
