/** What follows for a whole cluster from having nodes of Auto Mode, which run the core add-ons as services of the host. */
import { AUTO_COMPUTE_TYPE, isInAutoMode } from './labels';
import { ClusterModel } from '../../../model/cluster';
import { PodModel } from '../../../model/workload';
import { notOn } from '../../eks/labels';

/** The DaemonSets of EKS's add-ons that keep off those nodes, by an affinity of their own. */
const BUILT_IN = ['aws-node', 'kube-proxy', 'eks-pod-identity-agent', 'ebs-csi-node'];

export function withAutoModeNodes(cluster: ClusterModel): ClusterModel {
  const { pools, workloads } = cluster;
  if (!pools.some(({ templates }) => templates.some(isInAutoMode))) {
    return cluster;
  }
  return {
    ...cluster,
    pools: pools.map((pool) => ({
      ...pool,
      templates: pool.templates.map((each) => (isInAutoMode(each) ? { ...each, hasOwnNetwork: true } : each)),
    })),
    workloads: workloads.map((workload) => ({ ...workload, pods: workload.pods.map(keptOff) })),
  };
}

/** A manifest is checked as it is written. */
function keptOff(pod: PodModel): PodModel {
  return pod.daemon && pod.origin === undefined && BUILT_IN.includes(pod.name)
    ? { ...pod, daemon: 'selected-nodes', requirements: [...pod.requirements, notOn(AUTO_COMPUTE_TYPE)] }
    : pod;
}
