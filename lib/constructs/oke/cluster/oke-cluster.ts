import { TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { addressShortages } from './address-space';
import { guardAgainstDowngrade, guardAgainstReplacement } from './guards';
import { OkeEndpoint } from './helm-access';
import { OkeClusterBase, PoolNetwork } from './oke-cluster-base';
import { networkConflicts } from './overrides';
import { policyNotes } from './policy-notes';
import { CLUSTER_FIELDS, OkeClusterProps } from './props';
import { rangesOf } from './ranges';
import { clusterResource } from './resource';
import { ClusterSettings } from '../../cluster/cluster-settings';
import { existingClusterSettings } from '../../cluster/existing/existing-cluster';
import { refuse } from '../../terraform/errors';
import { checkProps } from '../../terraform/props';
import { IOkeNetwork } from '../vcn/network';
import { supportFindings } from '../version';
import { viaLocal } from '../via-local';

/**
 * An OKE cluster, basic or enhanced. Its pools take their subnets from its network. No plan replaces it by accident.
 *
 * @example
 * const compartmentId = 'ocid1.compartment.oc1..example';
 * const prod = new OkeCluster(stack, 'Prod', {
 *   clusterName: 'prod',
 *   compartmentId,
 *   kubernetesVersion: 'v1.35.2',
 *   network: new OkeNetwork(stack, 'Network', { compartmentId }),
 *   enhanced: true,
 * });
 * new OkeTaintedNodePool(stack, 'System', { cluster: prod, shape: 'VM.Standard.E5.Flex', size: 2 });
 */
export class OkeCluster extends OkeClusterBase {
  /** The cluster's OCID, as a reference: what uses it waits for the control plane. */
  public readonly clusterId: string;

  /** The cluster's name, as it was given. */
  public readonly clusterName: string;

  /** Whether it is an enhanced cluster. */
  public readonly enhanced: boolean;

  /** Its VCN and subnets. */
  public readonly network: IOkeNetwork;

  /** The `oci_containerengine_cluster`, for overrides and references. */
  public readonly resource: TerraformResource;

  /** @internal */
  public readonly _network?: PoolNetwork;

  /** @internal */
  protected readonly _ownSettings: ClusterSettings;

  /** @internal */
  protected readonly _idViaLocal: string;

  constructor(scope: Construct, id: string, props: OkeClusterProps) {
    props = checkProps([OkeCluster, new.target], scope, id, props, CLUSTER_FIELDS);
    const { network, endpoint = network.publicEndpoint ? OkeEndpoint.PUBLIC : OkeEndpoint.PRIVATE } = props;
    super(scope, id, { ...props, endpoint });
    if (endpoint === OkeEndpoint.PUBLIC && !network.publicEndpoint) {
      refuse(
        this,
        `endpoint is PUBLIC, but ${network.node.path} gives the cluster no public address. Remove endpoint.`,
      );
    }
    const ranges = rangesOf(props, (message) => refuse(this, message));
    const provider = this._providerFor(this, props.ociProvider);

    this.clusterName = props.clusterName;
    this.enhanced = props.enhanced ?? false;
    this.network = network;
    this._network = poolNetworkOf(network);
    this._networkCompartmentId = network.compartmentId;
    this._ownSettings = {
      ...existingClusterSettings(this, { ...props, allPoolsDeclared: true }),
      notes: policyNotes(props),
    };

    this.resource = clusterResource(this, props, ranges, provider);
    this.clusterId = this.resource.getStringAttribute('id');
    this._idViaLocal = viaLocal(this, 'ClusterId', this.clusterId);
    guardAgainstReplacement(this, this.resource);
    guardAgainstDowngrade(this, this.resource);

    this._setControlPlane([this.resource]);
    this._registry.addValidation(this, (_pods, _pools, configuration) => [
      ...supportFindings(this.kubernetesVersion),
      ...networkConflicts(this.resource, network),
      ...addressShortages(this.resource, network, configuration),
    ]);
  }
}

function poolNetworkOf({ workers, pods, loadBalancers }: IOkeNetwork): PoolNetwork {
  return {
    subnetId: workers.subnetId,
    nsgIds: workers.nsgIds,
    podSubnetIds: pods && [pods.subnetId],
    podNsgIds: pods?.nsgIds,
    loadBalancerSubnetId: loadBalancers?.subnetId,
  };
}
