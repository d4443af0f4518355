import { ACKNOWLEDGE, unverifiable } from '../../../model/remarks';
import * as aws from '../aws-rules';
import { EksCluster } from '../eks-cluster';
import { PodSubnets } from './pod-subnets';
import { IpFamily, PodAddressing } from '../../../readers/eks/pod-network';
import { Fields } from '../../../util/validator';
import { refuse } from '../../terraform/errors';
import { copyOf } from '../../terraform/tokens';

/** The options for the VPC CNI's custom networking. */
export interface PodSubnetOptions {
  /**
   * Subnets for the pods, one in each zone that has nodes. They switch on the VPC CNI's custom networking.
   *
   * A node's first network interface then serves no pods, so the pod limits of the pools and of Karpenter fall.
   *
   * @default - pods take addresses of their node's subnet
   */
  readonly podSubnetIds?: string[];
}

export const POD_SUBNET_FIELDS: Fields<PodSubnetOptions> = { podSubnetIds: aws.subnetIds(1) };

const NO_ADDON = unverifiable(
  'podSubnetIds has lowered the pod limits, but the app has no VPC CNI add-on in which to set the subnets.',
  `declare the EksAddon vpc-cni. If the cluster already has custom networking with these subnets, ${ACKNOWLEDGE}.`,
);

/** Call it once the cluster's `podAddressing` is set, and before any pool joins. */
export function usePodSubnets(cluster: EksCluster, { podSubnetIds }: PodSubnetOptions): void {
  if (!podSubnetIds) {
    return;
  }
  if (cluster.ipFamily === IpFamily.IPV6) {
    refuse(cluster, 'podSubnetIds is set, but the VPC CNI has no custom networking in an IPv6 cluster. Remove it.');
  }
  if (cluster.podAddressing === PodAddressing.OTHER_CNI) {
    refuse(
      cluster,
      "podSubnetIds sets up the VPC CNI, and the cluster has none. Remove it, and give the subnets to your own CNI, as in Cilium's eni values.",
    );
  }
  cluster._podSubnets = new PodSubnets(cluster, copyOf(podSubnetIds));
  cluster._podSubnets.serve(cluster, cluster.subnetIds, cluster.awsProvider);
  cluster._registry.addValidation(cluster, () => (cluster._addons.get('vpc-cni') ? [] : [NO_ADDON]));
}
