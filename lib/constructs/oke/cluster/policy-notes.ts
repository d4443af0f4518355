import { OkeClusterProps } from './props';
import { known } from '../../terraform/tokens';
import { OkeTaintedNodePoolProps } from '../nodes/props';
import { OkeCniType } from '../vcn/network';

/**
 * The policies that the cluster itself needs. The library writes none of them, since each belongs in the compartment
 * of the key or the network, which is seldom the cluster's owner's to change.
 */
export function policyNotes({ kmsKeyId, compartmentId, network }: OkeClusterProps): string[] {
  const [own, ofNetwork] = [compartmentId, network.compartmentId].map(known);
  const isNetworkElsewhere = own && ofNetwork && own !== ofNetwork;
  return [
    ...(kmsKeyId ? [keyNote(known(kmsKeyId) ?? 'KEY')] : []),
    ...(isNetworkElsewhere && network.cniType === OkeCniType.OCI_VCN_IP_NATIVE
      ? [compartmentNote('Its network is in another compartment', own, ofNetwork)]
      : []),
  ];
}

/** The same for a pool of an `OkeCluster`. */
export function poolPolicyNotes({ cluster, compartmentId }: OkeTaintedNodePoolProps): string[] {
  const [own, ofCluster] = [compartmentId, cluster.compartmentId].map(known);
  if (!cluster._network?.podSubnetIds || !own || !ofCluster || own === ofCluster) {
    return [];
  }
  const ofNetwork = known(cluster._networkCompartmentId ?? ofCluster) ?? 'NETWORK_COMPARTMENT';
  return [compartmentNote("It is not in its cluster's compartment", own, ofNetwork)];
}

function keyNote(key: string): string {
  return (
    'OKE cannot create the cluster until a policy lets it use kmsKeyId: `Allow any-user to use keys in compartment ' +
    `id KEY_COMPARTMENT where all { request.principal.type = 'cluster', target.key.id = '${key}' }\`.`
  );
}

function compartmentNote(reason: string, ofPools: string, ofNetwork: string): string {
  const grants = [
    ['manage instances', ofPools],
    ['use private-ips', ofNetwork],
    ['use network-security-groups', ofNetwork],
  ];
  const statements = grants.map(
    ([access, compartment]) =>
      `\`Allow any-user to ${access} in compartment id ${compartment} where all { request.principal.id = 'CLUSTER' }\``,
  );
  return `${reason}, so VCN-native pods need a policy: ${statements.join(', ')}.`;
}
