import { CloudwatchLogGroup } from '@cdktf/provider-aws/lib/cloudwatch-log-group';
import { EksCluster as ClusterResource } from '@cdktf/provider-aws/lib/eks-cluster';
import { IamOpenidConnectProvider } from '@cdktf/provider-aws/lib/iam-openid-connect-provider';
import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { KmsKey } from '@cdktf/provider-aws/lib/kms-key';
import { TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { AccessEntry, principalArn } from './access-entry';
import { CORE_ADDON_FIELDS, CoreAddonOptions, createCoreAddon } from './addons/core-addons';
import { EksAddon } from './addons/eks-addon';
import { addressingOf } from './addons/pod-addressing';
import { createControlPlane } from './control-plane';
import { CONTROL_PLANE_OPTIONS, ControlPlaneOptions } from './control-plane-options';
import { EKS_CLUSTER_FIELDS, EksCluster, EksClusterProps } from './eks-cluster';
import { createGrants } from './iam/grants';
import { chartIdentity } from './iam/pod-identity';
import { ipv6SubnetFindings } from './ipv6-subnets';
import { roleAssumedFor } from './kube-auth';
import { supportFindings, supportNotes } from './kubernetes-version';
import { reportNamesakes, reportStrayParts } from './location';
import { ManagedNodePool } from './nodes/managed-node-pool';
import { createSystemPool, SystemPoolOptions, systemPoolRule } from './nodes/system-pool';
import { FindingCode, Severity, StatedFinding } from '../../model/finding';
import { EC2_TYPES } from '../../readers/eks/described-types';
import { AWS_LABELS } from '../../readers/eks/labels';
import { IpFamily, PodAddressing } from '../../readers/eks/pod-network';
import { EKS_STORAGE } from '../../readers/storage-drivers';
import { Fields } from '../../util/validator';
import { PodIdentityOptions } from '../addons/pod-identity-options';
import { ClusterSettings } from '../cluster/cluster-settings';
import { imageLockFileRule, imageLockOf } from '../cluster/image-lock';
import { Pause } from '../terraform/pause';
import { checkProps } from '../terraform/props';
import * as is from '../terraform/rules';
import { copyOf } from '../terraform/tokens';

/** Props of `BootstrappableEksCluster`. */
export interface BootstrappableEksClusterProps extends EksClusterProps, ControlPlaneOptions, CoreAddonOptions {
  /**
   * The phase. With true the system pool is amd64 and untainted, so that anything runs; with false it is arm64.
   *
   * A change replaces the system node group, new before old, and nothing else.
   */
  readonly bootstrapMode: boolean;

  /**
   * The pool where add-ons are at home.
   *
   * @default - the defaults of `SystemPoolOptions`
   */
  readonly systemPool?: SystemPoolOptions;

  /**
   * IAM roles or users that administer the cluster. Charts wait for their access. For narrower access, use `AccessEntry`.
   *
   * @default - only the creator
   */
  readonly adminRoleArns?: string[];

  /**
   * Whether the workloads in this app are all that the cluster has, with their claims, volumes, classes and drivers.
   *
   * If so, a pod that needs one that is not declared is an error, and not a warning.
   *
   * @default false
   */
  readonly allWorkloadsDeclared?: boolean;

  /**
   * The file that `cdktf-schedulable lock-images` writes, by which each pod's images are judged.
   *
   * It changes findings, and never the Terraform. A relative path starts at the working directory. A file that does not
   * exist yet is a warning.
   *
   * @default - the declared architectures are taken on trust
   */
  readonly imageLockFile?: string;
}

const FIELDS: Fields<BootstrappableEksClusterProps> = {
  ...EKS_CLUSTER_FIELDS,
  ...CONTROL_PLANE_OPTIONS,
  ...CORE_ADDON_FIELDS,
  bootstrapMode: is.required(is.boolean),
  systemPool: systemPoolRule,
  allWorkloadsDeclared: is.boolean,
  imageLockFile: imageLockFileRule,
  adminRoleArns: is.all(is.spelledOut(is.list(principalArn)), is.distinct),
};

const LOCKED_OUT: StatedFinding = {
  code: FindingCode.ACCESS_MISCONFIGURED,
  severity: Severity.ERROR,
  headline: 'creatorIsAdmin is false and there is no access entry, so nobody could log in.',
  fix: 'set adminRoleArns.',
};

/** An EKS cluster that starts on untainted amd64 nodes and then moves to tainted arm64 ones. */
export class BootstrappableEksCluster extends EksCluster {
  public readonly clusterName: string;
  public readonly clusterArn: string;
  public readonly endpoint: string;
  public readonly certificateAuthority: string;
  public readonly serviceCidr: string;
  public readonly clusterSecurityGroupId: string;
  public readonly vpcId: string;
  public readonly oidcIssuerUrl: string;
  public readonly podAddressing: PodAddressing;

  /** Whether it is in its first phase. */
  public readonly bootstrapMode: boolean;

  /** The pool where add-ons are at home. */
  public readonly systemPool: ManagedNodePool;

  /** The `aws_eks_cluster`, for overrides. */
  public readonly resource: ClusterResource;

  /** The control plane's role, unless you gave your own. */
  public readonly role?: IamRole;

  /** The key of its secrets, if the library created it. */
  public readonly secretsKey?: KmsKey;

  /** The control plane's logs, unless none are sent or kept. */
  public readonly logGroup?: CloudwatchLogGroup;

  /** The OIDC provider for IRSA, if you asked for it. */
  public readonly oidcProvider?: IamOpenidConnectProvider;

  /** The access entries of `adminRoleArns`, in their order. */
  public readonly adminEntries: AccessEntry[];

  /** The VPC CNI, unless it is switched off. */
  public readonly vpcCni?: EksAddon;

  /** kube-proxy, unless it is switched off. */
  public readonly kubeProxy?: EksAddon;

  /** The pod identity agent, unless it is switched off. */
  public readonly podIdentityAgent?: EksAddon;

  /** CoreDNS, unless it is switched off. */
  public readonly coreDns?: EksAddon;

  /** @internal */
  public readonly _settings: ClusterSettings;

  /** @internal */
  public readonly _cniUsesNodeRole: boolean;

  constructor(scope: Construct, id: string, props: BootstrappableEksClusterProps) {
    props = checkProps([BootstrappableEksCluster, new.target], scope, id, props, FIELDS);
    super(scope, id, props);
    this.bootstrapMode = props.bootstrapMode;
    const { podAddressing, usesPrefixesIf } = addressingOf(this, props);
    this.podAddressing = podAddressing;
    this._usesPrefixesIf = usesPrefixesIf;
    this._cniUsesNodeRole = props.vpcCni !== false && !props.vpcCniOptions?.podIdentity;
    this._settings = {
      allPoolsDeclared: true,
      allWorkloadsDeclared: props.allWorkloadsDeclared,
      imageLock: imageLockOf(this, props.imageLockFile),
      hasCni: false,
      hasDns: false,
      hasServiceProxy: false,
      bootstrapping: props.bootstrapMode,
      traitTaints: copyOf(props.traitTaints),
      cloudLabels: AWS_LABELS,
      cloudTypes: EC2_TYPES,
      poolsSurge: true,
      stockObjects: EKS_STORAGE,
      toleratesResourceTaints: true,
      notes: supportNotes(props.kubernetesVersion),
    };

    const { resource, role, secretsKey, logGroup, oidcProvider } = createControlPlane(this, props);
    this.resource = resource;
    this.role = role;
    this.secretsKey = secretsKey;
    this.logGroup = logGroup;
    this.oidcProvider = oidcProvider;

    const network = resource.kubernetesNetworkConfig;
    this.clusterName = resource.name;
    this.clusterArn = resource.arn;
    this.endpoint = resource.endpoint;
    this.certificateAuthority = resource.certificateAuthority.get(0).data;
    this.serviceCidr = this.ipFamily === IpFamily.IPV6 ? network.serviceIpv6Cidr : network.serviceIpv4Cidr;
    this.clusterSecurityGroupId = resource.vpcConfig.clusterSecurityGroupId;
    this.vpcId = resource.vpcConfig.vpcId;
    this.oidcIssuerUrl = resource.identity.get(0).oidc.get(0).issuer;
    this.adminEntries = this.admitAdministrators(props);
    // Helm may act under an administrator's grant, so those must come before every chart and outlast it.
    const grants = this.adminEntries.flatMap(({ associations }) => associations);
    // Without the VPC CNI a chart comes first, and would log in before a new entry has taken effect.
    const needsPause = props.creatorIsAdmin === false && props.vpcCni === false && grants.length > 0;
    const pause = needsPause ? [new Pause(this, 'AccessPropagation', grants)] : [];
    this._setControlPlane([resource, ...grants, ...pause]);
    this._registry.addValidation(this, () => [...supportFindings(this.kubernetesVersion), ...ipv6SubnetFindings(this)]);
    reportNamesakes(this, resource);
    reportStrayParts(this);

    this.systemPool = createSystemPool(this, props.bootstrapMode, props.systemPool);
    this.vpcCni = createCoreAddon(this, props, 'vpcCni');
    this.kubeProxy = createCoreAddon(this, props, 'kubeProxy');
    this.podIdentityAgent = createCoreAddon(this, props, 'podIdentityAgent');
    this.coreDns = createCoreAddon(this, props, 'coreDns');
  }

  /** @internal */
  public _grantIdentity(addon: Construct, options: PodIdentityOptions, namespace: string): TerraformResource {
    return chartIdentity(addon, this, options, namespace).association;
  }

  private admitAdministrators({
    adminRoleArns = [],
    creatorIsAdmin = true,
  }: BootstrappableEksClusterProps): AccessEntry[] {
    const creator = creatorIsAdmin ? roleAssumedFor(this) : undefined;
    if (creator) {
      this._accessEntries.add(creator, this, "an access entry as the cluster's creator (set creatorIsAdmin to false)");
    }
    // A node's entry lets nobody log in.
    const hasLogin = (): boolean => this._accessEntries.all.some(({ holder }) => holder instanceof AccessEntry);
    this._registry.addValidation(this, () => (creatorIsAdmin || hasLogin() ? [] : [LOCKED_OUT]));

    const policies = [{ policyName: 'AmazonEKSClusterAdminPolicy' }];
    const grants = createGrants(this, {
      arns: adminRoleArns,
      idPrefix: 'Admin',
      tokenName: 'Token',
      create: (id, arn) => {
        const entry = new AccessEntry(this, id, { cluster: this, principalArn: arn, policies });
        const setArn = (template: string): void => void (entry.resource.principalArn = template);
        return { entry, resource: entry.resource, setArn };
      },
    });
    return grants.map(({ entry }) => entry);
  }
}
