import { ClusterModel } from '../../model/cluster';
import { StatedFinding } from '../../model/finding';
import { about, unverifiable, withRemarks } from '../../model/remarks';
import { PodModel, podText, WorkloadModel } from '../../model/workload';

/**
 * A manifest for Windows is set aside where no pool runs Windows. If there is no other pool, its pods stay Pending.
 * That only warns, since a repository's manifests may be for several clusters. A DaemonSet makes no pod to wait.
 */
export function withSetAsidePods(cluster: ClusterModel): ClusterModel {
  const waits = ({ isSetAside, kind, replicas }: PodModel): boolean =>
    Boolean(isSetAside) && kind !== 'DaemonSet' && replicas !== 0;
  const warned = (workload: WorkloadModel): WorkloadModel =>
    withRemarks(workload, { findings: workload.pods.filter(waits).map(noWindowsPool) });
  return cluster.allPoolsDeclared ? { ...cluster, workloads: cluster.workloads.map(warned) } : cluster;
}

function noWindowsPool(pod: PodModel): StatedFinding {
  const headline = `${podText(pod)} is for Windows, and no pool runs Windows, so it would have nowhere to run.`;
  return about(
    pod,
    unverifiable(headline, 'add a Windows pool or, if the manifest is for another cluster, leave it out.'),
  );
}
