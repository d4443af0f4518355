import { StatedFinding } from '../../../model/finding';
import { PoolModel } from '../../../model/pool';
import { unverifiable } from '../../../model/remarks';
import { isInAutoMode } from '../../../readers/karpenter/auto-mode/labels';
import { listText } from '../../../util/wording';
import { EksCluster } from '../eks-cluster';

/** The pools whose nodes are not Auto Mode's. */
export function otherPoolNames(pools: readonly PoolModel[]): string[] {
  return pools.filter(({ templates }) => !templates.every(isInAutoMode)).map(({ name }) => name);
}

/** An existing cluster is assumed to have the core add-ons, but one that has only ever had Auto Mode's nodes has none. */
export function firstOtherNodesFindings(cluster: EksCluster, pools: readonly PoolModel[]): StatedFinding[] {
  const others = otherPoolNames(pools);
  const isNew = (other: string): boolean =>
    cluster._registry.pools.some(({ name, install }) => name === other && install);
  if (others.length === 0 || !others.every(isNew) || cluster._addons.get('vpc-cni')) {
    return [];
  }
  return [
    unverifiable(
      `The nodes of ${listText(others.map((name) => `pool ${name}`))} need the VPC CNI, kube-proxy and CoreDNS, ` +
        'and a cluster in Auto Mode comes with none of them.',
      'add the EksAddons vpc-cni, kube-proxy and coredns. If the cluster has them, set hasCni to true.',
    ),
  ];
}
