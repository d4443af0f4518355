import { DataAwsEksCluster } from '@cdktf/provider-aws/lib/data-aws-eks-cluster';
import { Postcondition, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { assumedVpcCni } from './addons/pod-addressing';
import {
  autoModeCondition,
  BuiltInPool,
  builtInPoolNotes,
  builtInPoolsRule,
  describeBuiltInPools,
} from './auto-mode/built-in-pools';
import { firstOtherNodesFindings } from './auto-mode/other-nodes';
import { EksCluster } from './eks-cluster';
import { EKS_CLUSTER_FIELDS, EksClusterProps, eksSettings } from './eks-cluster-props';
import { chartIdentity } from './iam/pod-identity';
import { POD_SUBNET_FIELDS, PodSubnetOptions, usePodSubnets } from './network/pod-subnet-options';
import { withRemarks } from '../../model/remarks';
import { PodModel } from '../../model/workload';
import { STOCK_COREDNS } from '../../readers/eks/addons/stock-dns';
import { IpFamily, PodAddressing } from '../../readers/eks/pod-network';
import { AUTO_MODE_STORAGE, EKS_STORAGE } from '../../readers/storage-drivers';
import { Fields } from '../../util/validator';
import { PodIdentityOptions } from '../addons/pod-identity-options';
import { NodePool } from '../cluster/cluster';
import { ClusterSettings } from '../cluster/cluster-settings';
import {
  EXISTING_CLUSTER_FIELDS,
  ExistingClusterOptions,
  existingClusterSettings,
} from '../cluster/existing/existing-cluster';
import { ClusterIdentity } from '../cluster/raw/identity';
import { condition } from '../terraform/conditions';
import { refuse } from '../terraform/errors';
import { expression } from '../terraform/expression';
import { checkProps } from '../terraform/props';
import * as is from '../terraform/rules';
import { escapeTemplate } from '../terraform/text';
import { copyOf } from '../terraform/tokens';

/** Props of `ExistingEksCluster`. */
export interface ExistingEksClusterProps extends EksClusterProps, ExistingClusterOptions, PodSubnetOptions {
  /**
   * Where its pods get their addresses.
   *
   * @default - from the VPC CNI: SECONDARY_IPS, or PREFIXES with IPv6. With `hasCni` false, OTHER_CNI.
   */
  readonly podAddressing?: PodAddressing;

  /**
   * Whether it runs the agent that `podIdentity` needs. If not, add the `EksAddon` eks-pod-identity-agent.
   *
   * @default true
   */
  readonly hasPodIdentityAgent?: boolean;

  /**
   * Says that it is in Auto Mode, and which built-in pools are on. The list may be empty. The plan checks it.
   *
   * @default - it is not in Auto Mode
   */
  readonly autoModePools?: BuiltInPool[];

  /**
   * Whether its endpoint is private only. The report then lists the VPC endpoints that it needs. Only the check reads it.
   *
   * @default - as its `aws_eks_cluster` says, if the app has that resource; else false
   */
  readonly privateEndpointOnly?: boolean;
}

const FIELDS: Fields<ExistingEksClusterProps> = {
  ...EKS_CLUSTER_FIELDS,
  ...EXISTING_CLUSTER_FIELDS,
  ...POD_SUBNET_FIELDS,
  podAddressing: is.oneOf(PodAddressing),
  hasPodIdentityAgent: is.boolean,
  autoModePools: builtInPoolsRule,
  privateEndpointOnly: is.boolean,
};

/**
 * An EKS cluster that already exists, for adding pools and add-ons to it.
 *
 * It creates no resource. The check assumes that the cluster runs EKS's default CoreDNS, unless the app declares one.
 *
 * @example
 * const prod = new ExistingEksCluster(stack, 'Prod', {
 *   clusterName: 'prod',
 *   kubernetesVersion: '1.35',
 *   subnetIds,
 *   nodeSecurityGroupIds: ['sg-0123456789abcdef0'],
 *   allPoolsDeclared: true,
 * });
 * new ExistingNodePool(stack, 'General', { cluster: prod, architecture: Architecture.AMD64, size: 3 });
 * new ArchAwareNodePool(stack, 'Graviton', { cluster: prod, instanceTypes: ['m7g.large'] });
 */
export class ExistingEksCluster extends EksCluster {
  public readonly clusterName: string;
  public readonly clusterArn: string;
  public readonly endpoint: string;
  public readonly certificateAuthority: string;
  public readonly serviceCidr: string;
  public readonly clusterSecurityGroupId: string;
  public readonly vpcId: string;
  public readonly oidcIssuerUrl: string;
  public readonly podAddressing: PodAddressing;

  /** The `aws_eks_cluster` data source that reads it. */
  public readonly dataSource: DataAwsEksCluster;

  /** Auto Mode's built-in pool `system`, if `autoModePools` has it. */
  public readonly systemPool?: NodePool;

  /** Auto Mode's built-in pool `general-purpose`, if `autoModePools` has it. */
  public readonly generalPurposePool?: NodePool;

  /** @internal */
  public readonly _settings: ClusterSettings;

  /** @internal */
  public readonly _cniUsesNodeRole: boolean;

  private readonly hasAgent: boolean;
  private readonly privateEndpointOnly?: boolean;

  constructor(scope: Construct, id: string, props: ExistingEksClusterProps) {
    props = checkProps([ExistingEksCluster, new.target], scope, id, props, FIELDS);
    super(scope, id, props);
    const isIpv6 = this.ipFamily === IpFamily.IPV6;
    if (isIpv6 && props.podAddressing === PodAddressing.SECONDARY_IPS) {
      refuse(this, 'podAddressing is SECONDARY_IPS, but with IPv6 the VPC CNI always uses prefixes. Leave it out.');
    }
    const ofVpcCni = isIpv6 ? PodAddressing.PREFIXES : PodAddressing.SECONDARY_IPS;
    this.podAddressing = props.podAddressing ?? (props.hasCni === false ? PodAddressing.OTHER_CNI : ofVpcCni);
    this._cniUsesNodeRole = this.podAddressing !== PodAddressing.OTHER_CNI;
    this.privateEndpointOnly = props.privateEndpointOnly;
    this.hasAgent = props.hasPodIdentityAgent ?? true;
    this._builtInPools = copyOf(props.autoModePools);
    usePodSubnets(this, props);
    this._settings = {
      ...withRemarks(existingClusterSettings(this, props), { notes: builtInPoolNotes(this, props) }),
      ...eksSettings(props),
      stockObjects: [...EKS_STORAGE, ...assumedVpcCni(this)],
      stockPods: [STOCK_COREDNS],
      ...(props.autoModePools && { stockPods: [], stockObjects: [...EKS_STORAGE, ...AUTO_MODE_STORAGE.objects!] }),
    };

    const data = new DataAwsEksCluster(this, 'Resource', {
      name: escapeTemplate(props.clusterName),
      provider: props.awsProvider,
      lifecycle: { postcondition: [...this.postconditions(), ...autoModeCondition(this)] },
    });
    const network = data.kubernetesNetworkConfig.get(0);
    this.dataSource = data;
    this.clusterName = data.name;
    this.clusterArn = data.arn;
    this.endpoint = data.endpoint;
    this.certificateAuthority = data.certificateAuthority.get(0).data;
    this.serviceCidr = isIpv6 ? network.serviceIpv6Cidr : network.serviceIpv4Cidr;
    this.clusterSecurityGroupId = data.vpcConfig.get(0).clusterSecurityGroupId;
    this.vpcId = data.vpcConfig.get(0).vpcId;
    this.oidcIssuerUrl = data.identity.get(0).oidc.get(0).issuer;
    const builtIn = describeBuiltInPools(this, this.subnetIds);
    this.systemPool = builtIn.system;
    this.generalPurposePool = builtIn.generalPurpose;
    if (props.autoModePools && props.hasCni === undefined) {
      this._registry.addValidation(this, (_, pools) => firstOtherNodesFindings(this, pools));
    }
  }

  /** @internal */
  public get _identity(): ClusterIdentity {
    return { ...super._identity, privateEndpointOnly: this.privateEndpointOnly };
  }

  /** @internal */
  public _grantIdentity(addon: Construct, options: PodIdentityOptions, namespace: string): TerraformResource {
    return chartIdentity(addon, this, options, namespace).association;
  }

  /** @internal */
  public _controlPlaneVersion(): string {
    return this.dataSource.version;
  }

  /** @internal */
  public _hasPodIdentityAgent(pods: readonly PodModel[]): boolean {
    return this.hasAgent || super._hasPodIdentityAgent(pods);
  }

  /** Nodes would not join if these props were wrong. A control plane that is newer is allowed. */
  private postconditions(): Postcondition[] {
    const { kubernetesVersion: version, ipFamily } = this;
    const other = ipFamily === IpFamily.IPV4 ? IpFamily.IPV6 : IpFamily.IPV4;
    return [
      condition(
        this,
        expression`try(split(".", self.version)[1] >= split(".", ${version})[1], true)`,
        `kubernetesVersion is ${version}, but the control plane is older. Set it to the real one.`,
      ),
      condition(
        this,
        expression`try(self.kubernetes_network_config[0].ip_family != ${other}, true)`,
        `ipFamily is ${ipFamily}, but the cluster is ${other}. Set it to IpFamily.${other.toUpperCase()}.`,
      ),
    ];
  }
}
