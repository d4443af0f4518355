/** OKE gives CoreDNS a replica for every so many nodes, tainted or not. */
import { CORE_DNS, CRITICAL_ADDONS_ONLY } from './catalogue';
import { settingOf } from './reader';
import { constraintsOf } from '../../../kubernetes/pod-spec';
import { Toleration } from '../../../kubernetes/toleration';
import { PoolModel } from '../../../model/pool';
import { withRemarks } from '../../../model/remarks';
import { PodModel, WorkloadModel } from '../../../model/workload';
import { sum } from '../../../util/collections';
import { knownOr } from '../../../util/unknown';

/** From this many replicas on, they would fill a node of the default size under VCN-native networking. */
const NOTABLE_REPLICAS = 31;

/** The CoreDNS that a cluster comes with. */
export function stockDnsPod(tolerations: readonly Toleration[] = [CRITICAL_ADDONS_ONLY]): PodModel {
  return {
    ...constraintsOf({ tolerations }),
    kind: 'Deployment',
    name: 'coredns',
    namespace: 'kube-system',
    replicas: 1,
    nodesPerReplica: 1,
    role: 'dns',
  };
}

/** The same for a cluster that is read from files. */
export const OKE_COREDNS: PodModel = {
  ...stockDnsPod(),
  fix: `leave one pool untainted, or give the add-on ${CORE_DNS} tolerations. That takes an enhanced cluster.`,
};

/** Only the nodes that are certain count, so that a shortage is proved. */
export function withDnsReplicas(workload: WorkloadModel, pools: readonly PoolModel[]): WorkloadModel {
  const addon = workload.managedAddons?.find(({ name }) => name === CORE_DNS);
  const dns = workload.pods.find(({ role, nodesPerReplica }) => role === 'dns' && (addon || nodesPerReplica));
  const perReplica = addon ? Number(settingOf(addon, 'nodesPerReplica') ?? 1) : dns?.nodesPerReplica;
  if (!dns || !perReplica) {
    return workload;
  }
  const replicasFor = (sizeOf: (pool: PoolModel) => number): number =>
    Math.max(knownOr(dns.replicas, 0), Math.ceil(sum(pools.map(sizeOf)) / perReplica));
  const now = replicasFor(({ size }) => knownOr(size, 0));
  const most = replicasFor(({ size, maxSize = size }) => knownOr(maxSize, knownOr(size, 0)));
  const note =
    `CoreDNS has a replica for every ${perReplica === 1 ? 'node' : `${perReplica} nodes`}, tainted or not: ` +
    `${now}${most > now ? `, and ${most} with the pools at their largest` : ''}. ` +
    `On an enhanced cluster, nodesPerReplica of the add-on ${CORE_DNS} lowers that.`;
  const pods = workload.pods.map((pod) =>
    pod === dns && now > 0 ? { ...pod, replicas: now, nodesPerReplica: perReplica } : pod,
  );
  return withRemarks({ ...workload, pods }, { notes: most >= NOTABLE_REPLICAS ? [note] : [] });
}
