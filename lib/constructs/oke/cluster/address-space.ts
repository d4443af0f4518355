/** Reads the app's pools and subnets back as they will be deployed, so that overrides and raw pools count too. */
import { TerraformResource } from 'cdktf';
import { StatedFinding } from '../../../model/finding';
import { AddressUser, addressUserOf, overlayShortages, subnetShortages } from '../../../readers/oke/addresses';
import { blockAt, textAt } from '../../../readers/terraform/language/arguments';
import { textOf } from '../../../readers/terraform/language/functions';
import { areSame, masked } from '../../../readers/terraform/language/symbols';
import { OKE_NODE_POOL } from '../../../readers/terraform/resource-types';
import { unique } from '../../../util/collections';
import { Block, Configuration } from '../../terraform/configuration';
import { known } from '../../terraform/tokens';
import { OkeTaintedNodePool } from '../nodes/oke-tainted-node-pool';
import { IOkeNetwork, subnetsIn } from '../vcn/network';

/** The subnets and the overlay that are too small for the cluster's pools. */
export function addressShortages(
  cluster: TerraformResource,
  network: IOkeNetwork,
  configuration: Configuration,
): StatedFinding[] {
  const evaluated = (value: unknown): string => textOf(configuration.valueOf(value, cluster.cdktfStack));
  const all = configuration
    .stacks()
    .flatMap((stack) => configuration.blocksIn(stack, (type) => type === OKE_NODE_POOL))
    .flatMap((block) => usersIn(configuration, block));
  const clusterId = evaluated(cluster.getStringAttribute('id'));
  const own = all.filter((pool) => areSame(pool.clusterId, clusterId));

  const rangeOf = (subnetId: string): string | undefined => {
    const subnet = configuration.lookUp(subnetId, 'oci_core_subnet');
    if (subnet) {
      // A subnet with several ranges is not checked.
      return subnet.ipv4cidr_blocks ? undefined : textAt(masked(subnet), 'cidr_block');
    }
    const [, stated] =
      subnetsIn(network).find(([, each]) => each.cidr && areSame(evaluated(each.subnetId), subnetId)) ?? [];
    return stated?.cidr && masked(evaluated(stated.cidr));
  };
  const options = blockAt(masked(configuration.argumentsOf(configuration.blockOf(cluster))), 'options');
  const podsCidr = network.pods ? undefined : textAt(blockAt(options, 'kubernetes_network_config'), 'pods_cidr');
  const subnetIds = unique(own.flatMap(({ workerSubnetId, podSubnetId }) => [workerSubnetId, podSubnetId]));
  return [
    // The pools of another cluster may share a subnet.
    ...subnetIds.flatMap((id) => (id ? subnetShortages(id, rangeOf(id), all) : [])),
    ...overlayShortages(podsCidr, own),
  ];
}

function usersIn(configuration: Configuration, block: Block): AddressUser[] {
  const { path, instances } = configuration.resourceOf(block);
  const owner = block.element?.node.scope;
  // No argument of the resource holds the autoscaler's bound.
  const { poolName = path, maxSize } = owner instanceof OkeTaintedNodePool ? owner : {};
  const counted = instances.filter(({ isUncounted }) => !isUncounted);
  return counted.map(({ args, index }) => addressUserOf(poolName + index, args, known(maxSize)));
}
