import { Construct } from 'constructs';
import { OKE_CLUSTER_FIELDS, OkeClusterBase, OkeClusterOptions, PoolNetwork } from './oke-cluster-base';
import { supportNotes } from '../../../readers/oke/versions';
import { Fields } from '../../../util/validator';
import { ClusterSettings } from '../../cluster/cluster-settings';
import {
  EXISTING_CLUSTER_FIELDS,
  ExistingClusterOptions,
  existingClusterSettings,
} from '../../cluster/existing/existing-cluster';
import { checkProps } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { ocid } from '../oci-rules';
import { viaLocal } from '../via-local';

/** Props of `ExistingOkeCluster`. */
export interface ExistingOkeClusterProps extends ExistingClusterOptions, OkeClusterOptions {
  /** The cluster's OCID. */
  readonly clusterId: string;

  /** Whether it is an enhanced cluster. A basic one can neither configure add-ons nor cycle nodes. */
  readonly enhanced: boolean;
}

const FIELDS: Fields<ExistingOkeClusterProps> = {
  ...EXISTING_CLUSTER_FIELDS,
  clusterId: is.required(ocid('cluster')),
  ...OKE_CLUSTER_FIELDS,
  enhanced: is.required(is.boolean),
};

/**
 * An OKE cluster that something else built, ready for pools and add-ons.
 *
 * @example
 * const prod = new ExistingOkeCluster(stack, 'Prod', {
 *   clusterId: 'ocid1.cluster.oc1.phx.example',
 *   compartmentId: 'ocid1.compartment.oc1..example',
 *   kubernetesVersion: 'v1.35.2',
 *   enhanced: true,
 * });
 * new ExistingNodePool(stack, 'General', { cluster: prod, architecture: Architecture.AMD64, size: 3 });
 * new OkeTaintedNodePool(stack, 'Ampere', {
 *   cluster: prod,
 *   shape: 'VM.Standard.A1.Flex',
 *   size: 3,
 *   availabilityDomains: ['Uocm:PHX-AD-1'],
 *   subnetId: 'ocid1.subnet.oc1.phx.example',
 * });
 */
export class ExistingOkeCluster extends OkeClusterBase {
  /** The cluster's OCID. */
  public readonly clusterId: string;

  /** Whether it is an enhanced cluster. */
  public readonly enhanced: boolean;

  /** @internal */
  public readonly _network?: PoolNetwork;

  /** @internal */
  protected readonly _ownSettings: ClusterSettings;

  /** @internal */
  protected readonly _idViaLocal: string;

  constructor(scope: Construct, id: string, props: ExistingOkeClusterProps) {
    props = checkProps([ExistingOkeCluster, new.target], scope, id, props, FIELDS);
    super(scope, id, props);
    this.clusterId = props.clusterId;
    this.enhanced = props.enhanced;
    this._ownSettings = { ...existingClusterSettings(this, props), notes: supportNotes(props.kubernetesVersion) };
    this._idViaLocal = viaLocal(this, 'ClusterId', props.clusterId);
  }
}
