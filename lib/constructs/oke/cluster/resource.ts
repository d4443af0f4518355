import { TerraformProvider, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { OkeClusterProps } from './props';
import { Ranges } from './ranges';
import { escapeTemplate } from '../../terraform/text';
import { oci } from '../bindings';
import { tagArguments } from '../tags';
import { bareVersion } from '../version';

export const BASIC = 'BASIC_CLUSTER';
export const ENHANCED = 'ENHANCED_CLUSTER';

/** The `oci_containerengine_cluster`. */
export function clusterResource(
  cluster: Construct,
  props: OkeClusterProps,
  ranges: Ranges,
  provider?: TerraformProvider,
): TerraformResource {
  const { vcnId, cniType, publicEndpoint, endpoint, loadBalancers } = props.network;
  return new oci.cluster.ContainerengineCluster(cluster, 'Resource', {
    ...escapeTemplate({
      name: props.clusterName,
      compartmentId: props.compartmentId,
      vcnId,
      endpointConfig: { subnetId: endpoint.subnetId, nsgIds: endpoint.nsgIds, isPublicIpEnabled: publicEndpoint },
      options: { kubernetesNetworkConfig: ranges, serviceLbSubnetIds: loadBalancers && [loadBalancers.subnetId] },
      kmsKeyId: props.kmsKeyId,
    }),
    ...tagArguments(props),
    kubernetesVersion: `v${bareVersion(props.kubernetesVersion)}`,
    // Oracle has announced a change of the API's default.
    type: props.enhanced ? ENHANCED : BASIC,
    clusterPodNetworkOptions: [{ cniType }],
    // As Oracle's module has it for an upgrade. The provider waits an hour.
    timeouts: { update: '2h' },
    dependsOn: props.dependsOn && [...props.dependsOn],
    provider,
  });
}
