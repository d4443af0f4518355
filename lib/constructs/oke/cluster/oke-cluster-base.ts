import { HelmProviderKubernetes } from '@cdktf/provider-helm/lib/provider';
import { TerraformProvider, TerraformResource, TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { availabilityDomains } from './availability-domains';
import { HELM_ACCESS_FIELDS, helmAccess, OkeHelmOptions } from './helm-access';
import { OKE_TYPES } from '../../../readers/oke/described-types';
import { OKE_LABELS, PREEMPTIBLE_TAINT } from '../../../readers/oke/node-marks';
import { OKE_STORAGE } from '../../../readers/storage-drivers';
import { cached } from '../../../util/collections';
import { Fields, Rule } from '../../../util/validator';
import { WorkloadIdentityOptions } from '../../addons/workload-identity-options';
import { Cluster } from '../../cluster/cluster';
import { ClusterSettings } from '../../cluster/cluster-settings';
import { TraitTaints, traitTaintsRule } from '../../cluster/pools/trait-taints';
import { ClusterIdentity } from '../../cluster/raw/identity';
import { Reservations } from '../../cluster/reservations';
import { providerIn } from '../../terraform/blocks';
import { refuse } from '../../terraform/errors';
import * as is from '../../terraform/rules';
import { escapeTemplate } from '../../terraform/text';
import { copyOf } from '../../terraform/tokens';
import { StockDns } from '../addons/stock-dns';
import { chartWorkloadIdentity } from '../iam/workload-identity';
import { compartmentOcid } from '../oci-rules';
import { checkProviderStack } from '../provider-stack';
import { exactVersion } from '../version';

/** The options that new and existing OKE clusters share. */
export interface OkeClusterOptions extends OkeHelmOptions {
  /** The OCID of the cluster's compartment, in which pools are created too. */
  readonly compartmentId: string;

  /** The control plane's version with its patch level, such as `v1.35.2`. Pools take it unless they name their own. */
  readonly kubernetesVersion: string;

  /**
   * Switches off the taint that the library puts on arm64 nodes. OKE's taint on preemptible nodes cannot be switched off.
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

export const OKE_CLUSTER_FIELDS: Fields<OkeClusterOptions> = {
  ...HELM_ACCESS_FIELDS,
  compartmentId: is.required(compartmentOcid),
  kubernetesVersion: is.required(exactVersion),
  traitTaints: traitTaintsRule,
  ociProvider: is.provider('oci'),
};

/** Where a pool's nodes and pods are unless it says otherwise, in the words of a pool's props. */
export interface PoolNetwork {
  readonly subnetId: string;
  readonly nsgIds?: string[];
  /** It is set if, and only if, the cluster has VCN-native pod networking. */
  readonly podSubnetIds?: string[];
  readonly podNsgIds?: string[];
  /** No pool may be in it. */
  readonly loadBalancerSubnetId?: string;
}

/**
 * An OKE cluster that pools and add-ons can join.
 *
 * @example
 * declare const network: OkeNetwork;
 * const prod: OkeClusterBase = new OkeCluster(stack, 'Prod', {
 *   clusterName: 'prod',
 *   compartmentId: 'ocid1.compartment.oc1..example',
 *   kubernetesVersion: 'v1.35.2',
 *   network,
 * });
 * new OkeTaintedNodePool(stack, 'General', { cluster: prod, shape: 'VM.Standard.E5.Flex', size: 3 });
 * new CertManager(stack, 'CertManager', { cluster: prod });
 */
export abstract class OkeClusterBase extends Cluster {
  /** The cluster's OCID. */
  public abstract readonly clusterId: string;

  /** Whether it is an enhanced cluster. */
  public abstract readonly enhanced: boolean;

  /**
   * Undefined if the cluster's network is not known, so that each pool must name its own.
   *
   * @internal
   */
  public abstract readonly _network?: PoolNetwork;

  /**
   * What sets this kind of cluster apart from OKE's others.
   *
   * @internal
   */
  protected abstract readonly _ownSettings: ClusterSettings;

  /**
   * `clusterId` for a data source of the cluster's own stack. See `viaLocal`.
   *
   * @internal
   */
  protected abstract readonly _idViaLocal: string;

  /** The OCID of the compartment in which pools are created. */
  public readonly compartmentId: string;

  /** The control plane's version, as it was given. */
  public readonly kubernetesVersion: string;

  /**
   * The compartment of its network, if that is known.
   *
   * @internal
   */
  public _networkCompartmentId?: string;

  /** @internal */
  public readonly _dns: StockDns;

  /**
   * Its `OkeAddon`s, by OKE's name for each.
   *
   * @internal
   */
  public readonly _addons = new Reservations();

  private readonly options: OkeClusterOptions;
  private readonly domains = new Map<TerraformProvider | TerraformStack, string[]>();

  protected constructor(scope: Construct, id: string, options: OkeClusterOptions) {
    super(scope, id);
    this.options = copyOf(options);
    this.compartmentId = options.compartmentId;
    this.kubernetesVersion = options.kubernetesVersion;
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
      ...this._ownSettings,
      traitTaints: this.options.traitTaints,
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
    checkProviderStack(part, 'ociProvider', own);
    const alias = this.options.ociProvider?.alias;
    if (own || alias === undefined) {
      return own;
    }
    return (
      providerIn(stack, 'oci', alias) ??
      refuse(part, `${this.node.path} uses the OCI provider "${alias}", which this stack lacks. Declare it here first.`)
    );
  }

  /**
   * The names of the region's availability domains, as a list token. Each stack looks them up once, if a part asks.
   *
   * @internal
   */
  public _availabilityDomainsFor(part: IConstruct, own?: TerraformProvider): string[] {
    const stack = TerraformStack.of(part);
    const provider = this._providerFor(part, own);
    const alias = provider?.alias;
    return cached(this.domains, provider && alias ? provider : stack, () =>
      availabilityDomains(...this.placeIn(stack, `Domains${alias ? `_${alias}` : ''}`), this.compartmentId, provider),
    );
  }

  /** @internal */
  public _grantWorkloadIdentity(
    addon: Construct,
    options: WorkloadIdentityOptions,
    namespace: string,
  ): TerraformResource[] {
    return chartWorkloadIdentity(addon, this, options, namespace);
  }

  /** @internal */
  protected _helmAccess(stack: TerraformStack): HelmProviderKubernetes {
    return helmAccess(...this.placeIn(stack, 'Kubeconfig'), {
      ...this.options,
      clusterId: stack === TerraformStack.of(this) ? this._idViaLocal : this.clusterId,
      provider: this._providerFor(stack),
    });
  }

  /** The scope and the id of what the cluster's parts in one stack share. */
  private placeIn(stack: TerraformStack, id: string): [Construct, string] {
    return stack === TerraformStack.of(this) ? [this, id] : [stack, `${id}_${this.node.addr.slice(2, 10)}`];
  }
}

export const okeClusterRule: Rule = is.such(
  'an OkeCluster or an ExistingOkeCluster',
  (value) => value instanceof OkeClusterBase,
);
