import { TerraformIterator } from 'cdktf';
import { MAX_NATIVE_PODS, PODS_PER_VNIC } from '../../../readers/oke/limits';
import { Fields } from '../../../util/validator';
import * as is from '../../terraform/rules';
import { isToken } from '../../terraform/tokens';
import { oci } from '../bindings';
import type {
  ContainerengineNodePoolNodeConfigDetails,
  ContainerengineNodePoolNodeConfigDetailsPlacementConfigs,
} from '../generated/containerengine-node-pool';
import { ocid } from '../oci-rules';
import { OkeCniType } from '../vcn/network';

/**
 * Where the nodes of an OKE pool are, and how they and their pods are connected.
 *
 * Changing the domains or the subnet ends nodes. OKE refuses to change a pool's placement while `nodeCycling` is on.
 */
export interface OkeNetworkOptions {
  /**
   * The availability domains of its nodes, by full name, such as `Uocm:PHX-AD-1`. A pool of an `ExistingOkeCluster` needs them.
   *
   * @default - on an `OkeCluster`, those that offer the shape when the pool is created; only the first if it is autoscaled
   */
  readonly availabilityDomains?: string[];

  /**
   * The OCID of the nodes' regional subnet. A pool of an `ExistingOkeCluster` needs it.
   *
   * @default - on an `OkeCluster`, its network's subnet for nodes
   */
  readonly subnetId?: string;

  /**
   * The fault domains to use in each availability domain, such as `FAULT-DOMAIN-1`.
   *
   * @default - OKE spreads the nodes over all three
   */
  readonly faultDomains?: string[];

  /**
   * Whether OCI may take the nodes back. OKE taints and labels such nodes itself; `allowSpot` tolerates the taint.
   *
   * @default false
   */
  readonly preemptible?: boolean;

  /**
   * The OCID of a capacity reservation in the pool's one availability domain.
   *
   * @default - on-demand capacity
   */
  readonly capacityReservationId?: string;

  /**
   * The OCIDs of the nodes' network security groups.
   *
   * @default - on an `OkeCluster`, its network's groups for nodes; otherwise none
   */
  readonly nsgIds?: string[];

  /**
   * The OCID of the pods' subnet, as a list of one. A pool has it if its cluster has VCN-native pod networking.
   *
   * @default - on an `OkeCluster`, what its network and its CNI call for; otherwise flannel
   */
  readonly podSubnetIds?: string[];

  /**
   * The OCIDs of the pods' network security groups, with VCN-native pod networking.
   *
   * @default - on an `OkeCluster`, its network's groups for pods; otherwise none
   */
  readonly podNsgIds?: string[];

  /**
   * How many pods fit on one node: up to 110 with flannel, and as many as its VNICs address, up to 256, with VCN-native pods.
   *
   * @default - 110 with flannel; 31 with VCN-native pod networking, which every shape can serve
   */
  readonly maxPods?: number;
}

const DEFAULT_NATIVE_PODS = PODS_PER_VNIC;

const securityGroups = is.list(ocid('networksecuritygroup'), { max: 5 });

export const NETWORK_FIELDS: Fields<OkeNetworkOptions> = {
  availabilityDomains: is.all(
    is.list(is.matching(/^\w+:[\w-]+-\d+$/, "a full name with the tenancy's prefix, such as Uocm:PHX-AD-1"), {
      min: 1,
    }),
    is.distinct,
  ),
  subnetId: ocid('subnet'),
  faultDomains: is.all(
    is.list(is.matching(/^FAULT-DOMAIN-[123]$/, 'FAULT-DOMAIN-1, -2 or -3'), { min: 1 }),
    is.distinct,
  ),
  preemptible: is.boolean,
  capacityReservationId: ocid('capacityreservation'),
  nsgIds: securityGroups,
  podSubnetIds: is.list(ocid('subnet'), { min: 1 }),
  podNsgIds: securityGroups,
  maxPods: is.integer(1, MAX_NATIVE_PODS),
};

/** Under VCN-native networking OKE sets the flag itself, from the pool's arguments. */
export function maxPodsFlags({ maxPods, podSubnetIds }: OkeNetworkOptions): string[] {
  return maxPods === undefined || podSubnetIds ? [] : [`--max-pods=${maxPods}`];
}

type Placed = Required<Pick<OkeNetworkOptions, 'availabilityDomains' | 'subnetId'>>;

/** The network's part of `node_config_details`. The options must have been through `escapeTemplate`. */
export function networkDetails(
  options: OkeNetworkOptions & Placed,
): Omit<ContainerengineNodePoolNodeConfigDetails, 'size'> {
  const { availabilityDomains, podSubnetIds, nsgIds = [], podNsgIds = [] } = options;
  return {
    placementConfigs: placements(availabilityDomains, options),
    // The provider keeps the old groups if the argument is left out, so an empty list is written too.
    nsgIds,
    nodePoolPodNetworkOptionDetails: podSubnetIds
      ? {
          cniType: OkeCniType.OCI_VCN_IP_NATIVE,
          podSubnetIds,
          podNsgIds,
          maxPodsPerNode: options.maxPods ?? DEFAULT_NATIVE_PODS,
        }
      : { cniType: OkeCniType.FLANNEL_OVERLAY },
  };
}

function placements(
  domains: string[],
  options: OkeNetworkOptions & Placed,
): ContainerengineNodePoolNodeConfigDetails['placementConfigs'] {
  const { subnetId, faultDomains, capacityReservationId, preemptible } = options;
  const placement = (availabilityDomain: string): ContainerengineNodePoolNodeConfigDetailsPlacementConfigs => ({
    availabilityDomain,
    subnetId,
    faultDomains,
    capacityReservationId,
    preemptibleNodeConfig: preemptible
      ? { preemptionAction: { type: 'TERMINATE', isPreserveBootVolume: false } }
      : undefined,
  });
  if (!isToken(domains)) {
    return domains.map(placement);
  }
  const each = TerraformIterator.fromList(domains);
  return each.dynamic(
    oci.nodePool.containerengineNodePoolNodeConfigDetailsPlacementConfigsToTerraform(placement(each.value)),
  );
}
