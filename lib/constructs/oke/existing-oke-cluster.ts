import { HelmProviderKubernetes } from '@cdktf/provider-helm/lib/provider';
import { TerraformLocal, TerraformProvider, TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { HELM_ACCESS_FIELDS, helmAccess, OkeHelmOptions } from './helm-access';
import { ocid } from './ocid';
import { StockDns } from './stock-dns';
import { exactVersion } from './version';
import { OKE_TYPES } from '../../readers/oke/described-types';
import { OKE_LABELS, PREEMPTIBLE_TAINT } from '../../readers/oke/node-marks';
import { OKE_STORAGE } from '../../readers/storage-drivers';
import { Fields } from '../../util/validator';
import { Cluster } from '../cluster/cluster';
import { ClusterSettings } from '../cluster/cluster-settings';
import { EXISTING_CLUSTER_FIELDS, ExistingClusterOptions, existingClusterSettings } from '../cluster/existing-cluster';
import { ClusterIdentity } from '../cluster/raw/identity';
import { Reservations } from '../cluster/reservations';
import { TraitTaints, traitTaintsRule } from '../cluster/trait-taints';
import { refuse } from '../terraform/errors';
import { checkProps } from '../terraform/props';
import * as is from '../terraform/rules';
import { escapeTemplate } from '../terraform/text';
import { copyOf, isToken } from '../terraform/tokens';

/** Props of `ExistingOkeCluster`. */
export interface ExistingOkeClusterProps extends ExistingClusterOptions, OkeHelmOptions {
  /** The cluster's OCID. */
  readonly clusterId: string;

  /** The OCID of the compartment in which pools are created. */
  readonly compartmentId: string;

  /** The control plane's version with its patch level, such as `v1.33.1`. Pools take it unless they name their own. */
  readonly kubernetesVersion: string;

  /** Whether it is an enhanced cluster. A basic one can neither configure add-ons nor cycle nodes. */
  readonly enhanced: boolean;

  /**
   * Switches off taints for the traits of its pools' nodes. OKE's taint on preemptible nodes cannot be switched off.
   *
   * @default - arm64 nodes are tainted
   */
  readonly traitTaints?: TraitTaints;

  /**
   * The OCI provider of its pools and add-ons. Those in other stacks use the provider there that has the same alias.
   *
   * @default - the default OCI provider of each stack
   */
  readonly ociProvider?: TerraformProvider;
}

const FIELDS: Fields<ExistingOkeClusterProps> = {
  ...EXISTING_CLUSTER_FIELDS,
  ...HELM_ACCESS_FIELDS,
  clusterId: is.required(ocid('cluster')),
  compartmentId: is.required(ocid('compartment', 'tenancy')),
  kubernetesVersion: is.required(exactVersion),
  enhanced: is.required(is.boolean),
  traitTaints: traitTaintsRule,
  ociProvider: is.provider('oci'),
};

/** An OKE cluster that something else built, ready for pools and add-ons. */
export class ExistingOkeCluster extends Cluster {
  /** The cluster's OCID. */
  public readonly clusterId: string;

  /** The OCID of the compartment in which pools are created. */
  public readonly compartmentId: string;

  /** The control plane's version, as it was given. */
  public readonly kubernetesVersion: string;

  /** Whether it is an enhanced cluster. */
  public readonly enhanced: boolean;

  /** @internal */
  public readonly _dns: StockDns;

  /**
   * Its `OkeAddon`s, by OKE's name for each.
   *
   * @internal
   */
  public readonly _addons = new Reservations();

  private readonly props: ExistingOkeClusterProps;
  private readonly described: ClusterSettings;
  private readonly settledId: string;

  constructor(scope: Construct, id: string, props: ExistingOkeClusterProps) {
    props = checkProps([ExistingOkeCluster, new.target], scope, id, props, FIELDS);
    super(scope, id);
    this.props = copyOf(props);
    this.described = existingClusterSettings(this, props);
    this.clusterId = props.clusterId;
    this.compartmentId = props.compartmentId;
    this.kubernetesVersion = props.kubernetesVersion;
    this.enhanced = props.enhanced;
    // Terraform puts off reading a data source that names a resource with a pending change, but not one that names a
    // local. With the kubeconfig unread, Helm could not reach the cluster and would drop its releases from the state.
    this.settledId = isToken(props.clusterId)
      ? new TerraformLocal(this, 'ClusterId', escapeTemplate(props.clusterId)).asString
      : props.clusterId;
    this._dns = new StockDns(this);
  }

  /** @internal */
  public get _identity(): ClusterIdentity {
    return { cloud: 'oke', name: escapeTemplate(this.clusterId) };
  }

  /** @internal */
  public get _settings(): ClusterSettings {
    const cluster = this;
    return {
      ...this.described,
      traitTaints: this.props.traitTaints,
      spotTaint: PREEMPTIBLE_TAINT,
      cloudLabels: OKE_LABELS,
      cloudTypes: OKE_TYPES,
      stockObjects: OKE_STORAGE,
      // CoreDNS's tolerations depend on all the pools, which read these settings as they are declared.
      get stockPods() {
        return [cluster._dns.pod()];
      },
    };
  }

  /**
   * The OCI provider for a part of the cluster. Undefined is the default one of the part's stack.
   *
   * @internal
   */
  public _providerFor(part: IConstruct, own?: TerraformProvider): TerraformProvider | undefined {
    const stack = TerraformStack.of(part);
    if (own && TerraformStack.of(own) !== stack) {
      refuse(part, `ociProvider is ${own.node.path}, of another stack. Pass a provider of ${stack.node.path}.`);
    }
    const alias = this.props.ociProvider?.alias;
    if (own || alias === undefined) {
      return own;
    }
    return (
      stack.allProviders().find((each) => each.terraformResourceType === 'oci' && each.alias === alias) ??
      refuse(part, `${this.node.path} uses the OCI provider "${alias}", which this stack lacks. Declare it here first.`)
    );
  }

  /** @internal */
  protected _helmAccess(stack: TerraformStack): HelmProviderKubernetes {
    const isHome = stack === TerraformStack.of(this);
    return helmAccess(isHome ? this : stack, isHome ? 'Kubeconfig' : `Kubeconfig_${this.node.addr.slice(2, 10)}`, {
      ...this.props,
      clusterId: isHome ? this.settledId : this.clusterId,
      provider: this._providerFor(stack),
    });
  }
}
