import { DataAwsPartition } from '@cdktf/provider-aws/lib/data-aws-partition';
import { DataAwsRegion } from '@cdktf/provider-aws/lib/data-aws-region';
import { HelmProviderKubernetes } from '@cdktf/provider-helm/lib/provider';
import { IResolvable, TerraformProvider, TerraformResource, TerraformStack, Token } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { EksClusterProps } from './eks-cluster-props';
import { helmAccess, KubeAuth } from './kube-auth';
import { PodSubnets } from './network/pod-subnets';
import { SubnetFinder, zonesProblem } from './network/subnets';
import { podNetworksOf } from './nodes/pod-limit';
import { NodeSecurityGroups } from './nodes/security-groups';
import { PodModel } from '../../model/workload';
import { IpFamily, PodAddressing } from '../../readers/eks/pod-network';
import { PodIdentityOptions } from '../addons/pod-identity-options';
import { Cluster } from '../cluster/cluster';
import { ClusterIdentity } from '../cluster/raw/identity';
import { Reservations } from '../cluster/reservations';
import { refuse } from '../terraform/errors';
import { call } from '../terraform/expression';
import { escapeTemplate } from '../terraform/text';
import { copyOf, isToken } from '../terraform/tokens';

/**
 * An EKS cluster that pools, add-ons and Karpenter can join.
 *
 * @example
 * const prod: EksCluster = new BootstrappableEksCluster(stack, 'Prod', {
 *   clusterName: 'prod',
 *   kubernetesVersion: '1.35',
 *   subnetIds,
 *   bootstrapMode: false,
 * });
 * new ArchAwareNodePool(stack, 'Graviton', { cluster: prod, instanceTypes: ['m7g.large'] });
 */
export abstract class EksCluster extends Cluster {
  /** The cluster's name, as a reference: what uses it waits for the control plane. */
  public abstract readonly clusterName: string;

  /** The cluster's ARN. */
  public abstract readonly clusterArn: string;

  /** The URL of the API server, with its scheme. */
  public abstract readonly endpoint: string;

  /** The certificate of the cluster's authority, in base64. */
  public abstract readonly certificateAuthority: string;

  /** The range of service addresses, in the cluster's IP family. */
  public abstract readonly serviceCidr: string;

  /** The security group that EKS made for the control plane and the nodes. */
  public abstract readonly clusterSecurityGroupId: string;

  /** The VPC of the cluster. */
  public abstract readonly vpcId: string;

  /** The URL of the cluster's OIDC issuer, with its scheme. */
  public abstract readonly oidcIssuerUrl: string;

  /** Where pods get their addresses. It is SECONDARY_IPS if a token decides on prefix delegation. */
  public abstract readonly podAddressing: PodAddressing;

  /**
   * Whether the VPC CNI acts under the node's role, which must then let it manage addresses.
   *
   * @internal
   */
  public abstract readonly _cniUsesNodeRole: boolean;

  /** The version of the control plane, as it was given. */
  public readonly kubernetesVersion: string;

  /** The subnets of nodes, unless a pool names its own. */
  public readonly subnetIds: string[];

  /** The family of pod and service addresses. */
  public readonly ipFamily: IpFamily;

  /** The AWS region. */
  public readonly region: string;

  /** The AWS partition, such as `aws` or `aws-us-gov`. */
  public readonly partition: string;

  /** Tags for every AWS resource of this cluster. */
  public readonly tags: Record<string, string>;

  /** The permissions boundary of every IAM role of this cluster. */
  public readonly permissionsBoundaryArn?: string;

  /** The AWS provider that the cluster was given. */
  public readonly awsProvider?: TerraformProvider;

  /**
   * `clusterName` as it was given: plain text unless the user passed a token, and no dependency.
   *
   * @internal
   */
  public readonly _givenName: string;

  /**
   * The access entries by principal.
   *
   * @internal
   */
  public readonly _accessEntries = new Reservations();

  /**
   * The roles of Auto Mode's nodes, whoever makes their access entries.
   *
   * @internal
   */
  public readonly _autoModeRoles = new Reservations();

  /**
   * The EKS add-ons by name.
   *
   * @internal
   */
  public readonly _addons = new Reservations();

  /**
   * The pod identities by `namespace/serviceAccount`.
   *
   * @internal
   */
  public readonly _podIdentities = new Reservations();

  /**
   * If a token decides on prefix delegation: the condition under which `podAddressing` is really PREFIXES.
   *
   * @internal
   */
  public _usesPrefixesIf?: IResolvable;

  /**
   * Those of Auto Mode. Undefined unless the cluster is in it.
   *
   * @internal
   */
  public _builtInPools?: readonly string[];

  /**
   * Set if the cluster has `podSubnetIds`.
   *
   * @internal
   */
  public _podSubnets?: PodSubnets;

  /** @internal */
  public readonly _subnets: SubnetFinder;

  /** @internal */
  public readonly _nodeSecurityGroups: NodeSecurityGroups;

  private readonly kubeAuth: KubeAuth;

  protected constructor(scope: Construct, id: string, props: EksClusterProps) {
    super(scope, id);
    this._givenName = props.clusterName;
    this.kubernetesVersion = props.kubernetesVersion;
    this.subnetIds = copyOf(props.subnetIds);
    const problem = props.zones && zonesProblem(this.subnetIds, props.zones, this);
    if (problem) {
      refuse(this, problem);
    }
    this._subnets = new SubnetFinder(props.zones && { ids: this.subnetIds, zones: copyOf(props.zones) });
    this.ipFamily = props.ipFamily ?? IpFamily.IPV4;
    this.tags = copyOf(props.tags ?? {});
    this.permissionsBoundaryArn = props.permissionsBoundaryArn;
    this.awsProvider = props.awsProvider;
    this.kubeAuth = copyOf(props.kubeAuth ?? {});
    this.region = new DataAwsRegion(this, 'Region', { provider: props.awsProvider }).region;
    this.partition = new DataAwsPartition(this, 'Partition', { provider: props.awsProvider }).partition;
    this._nodeSecurityGroups = new NodeSecurityGroups(this, copyOf(props.nodeSecurityGroupIds));
    this._registry.addValidation(this, () =>
      // The built-in pools have the cluster security group, so any other nodes must admit it already.
      this._builtInPools?.length
        ? []
        : this._nodeSecurityGroups.findings(this._registry.pools, this._settings.allPoolsDeclared),
    );
  }

  /** @internal */
  public get _identity(): ClusterIdentity {
    const statedZones = escapeTemplate(this._subnets.stated);
    return {
      cloud: 'eks',
      name: this.clusterName,
      givenName: this._givenName,
      podNetworks: podNetworksOf(this),
      statedZones,
      builtInPools: this._builtInPools,
    };
  }

  /**
   * The AWS provider for a part of this cluster: its own, else the cluster's, which no other stack can use.
   *
   * @internal
   */
  public _awsProviderFor(part: IConstruct, own?: TerraformProvider): TerraformProvider | undefined {
    if (own || TerraformStack.of(part) === TerraformStack.of(this)) {
      return own ?? this.awsProvider;
    }
    if (this.awsProvider?.alias) {
      refuse(
        part,
        `The cluster ${this.node.path} uses the AWS provider "${this.awsProvider.alias}" of another stack. ` +
          "Set awsProvider to this stack's provider for the same account and region.",
      );
    }
    return undefined;
  }

  /**
   * The cluster's tags under more of them, ready as an argument of a resource.
   *
   * @internal
   */
  public _tagsWith(more: Record<string, string> = {}): Record<string, string> | undefined {
    const maps = [this.tags, more].filter((tags) => Object.keys(tags).length > 0);
    if (maps.some(isToken)) {
      return Token.asStringMap(call('merge', ...maps));
    }
    return maps.length > 0 ? escapeTemplate({ ...this.tags, ...more }) : undefined;
  }

  /**
   * The version that the control plane has once this cluster's stack is applied. It may be a token.
   *
   * @internal
   */
  public _controlPlaneVersion(): string {
    return this.kubernetesVersion;
  }

  /**
   * Whether any of these, or the cluster itself, hands pods the credentials of their identity.
   *
   * @internal
   */
  public _hasPodIdentityAgent(pods: readonly PodModel[]): boolean {
    return pods.some(({ name }) => name.endsWith('pod-identity-agent'));
  }

  /**
   * Creates the pod identity of a chart, and returns what its release must wait for.
   *
   * @internal
   */
  public abstract _grantIdentity(addon: Construct, options: PodIdentityOptions, namespace: string): TerraformResource;

  /** @internal */
  protected _helmAccess(stack: TerraformStack): HelmProviderKubernetes {
    return helmAccess(this, stack, this.kubeAuth);
  }
}
