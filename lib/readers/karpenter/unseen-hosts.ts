/** Karpenter cannot launch the node that it first runs on, so a cluster whose files show only NodePools has other nodes. */
import { isKarpenters, KARPENTER_ROLE } from './roles';
import { ClusterModel } from '../../model/cluster';
import { StatedFinding } from '../../model/finding';
import { about, unverifiable, withRemarks } from '../../model/remarks';
import { PodModel, podText, WorkloadModel } from '../../model/workload';

/** For an assembled model. The controller, and the DNS that it needs, are assumed to run on those nodes. */
export function withUnseenHosts(cluster: ClusterModel): ClusterModel {
  const { pools, workloads, hasDns } = cluster;
  if (!pools.every(isKarpenters) || !pools.some(({ scaler }) => scaler === KARPENTER_ROLE)) {
    return cluster;
  }
  const isHosted = ({ role, replicas }: PodModel): boolean =>
    replicas !== 0 && (role === KARPENTER_ROLE || (role === 'dns' && hasDns));
  const withoutHosted = (workload: WorkloadModel): WorkloadModel =>
    withRemarks(
      { ...workload, pods: workload.pods.filter((pod) => !isHosted(pod)) },
      { findings: workload.pods.filter(isHosted).map(findingOf) },
    );
  // AWS's drivers are add-ons, which come with the node group that is not among the files.
  const drivers = Object.entries(cluster.storageDrivers ?? {}).map(([name, driver]) => [
    name,
    name.endsWith('.csi.aws.com') ? { ...driver, recognised: false } : driver,
  ]);
  return {
    ...cluster,
    pools: pools.map((pool) => ({ ...pool, assumesScaler: true })),
    workloads: workloads.map(withoutHosted),
    storageDrivers: Object.fromEntries(drivers),
  };
}

function findingOf(pod: PodModel): StatedFinding {
  const finding = unverifiable(
    `${podText(pod)} must run before Karpenter can launch a node, and the only pools among the inputs are Karpenter's. So it is not checked.`,
    'add the node group that it runs on to the inputs, or the output of `kubectl get nodes -o yaml`.',
  );
  return about(pod, finding);
}
