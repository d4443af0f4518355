import { CloudwatchLogGroup } from '@cdktf/provider-aws/lib/cloudwatch-log-group';
import { EksCluster as ClusterResource } from '@cdktf/provider-aws/lib/eks-cluster';
import { IamOpenidConnectProvider } from '@cdktf/provider-aws/lib/iam-openid-connect-provider';
import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { KmsKey } from '@cdktf/provider-aws/lib/kms-key';
import { TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { AccessEntry, principalArn } from './access-entry';
import { CoreAddonOptions } from './addons/core-addons';
import { addressingOf } from './addons/pod-addressing';
import { AutoModeSetup, createControlPlane } from './control-plane/control-plane';
import { CONTROL_PLANE_OPTIONS, ControlPlaneOptions } from './control-plane/options';
import { EksCluster } from './eks-cluster';
import { EKS_CLUSTER_FIELDS, EksClusterProps, eksSettings } from './eks-cluster-props';
import { createGrants } from './iam/grants';
import { chartIdentity } from './iam/pod-identity';
import { roleAssumedFor } from './kube-auth';
import { supportFindings, supportNotes } from './kubernetes-version';
import { reportNameClashes, reportMislocatedParts } from './location';
import { ipv6SubnetFindings } from './network/ipv6-subnets';
import { FindingCode, Severity, StatedFinding } from '../../model/finding';
import { IpFamily, PodAddressing } from '../../readers/eks/pod-network';
import { EKS_STORAGE } from '../../readers/storage-drivers';
import { Fields } from '../../util/validator';
import { PodIdentityOptions } from '../addons/pod-identity-options';
import { ClusterSettings } from '../cluster/cluster-settings';
import { imageLockFileRule, imageLockOf } from '../cluster/image-lock';
import { Pause } from '../terraform/pause';
import * as is from '../terraform/rules';

/** The props of every EKS cluster that the library creates. */
export interface NewEksClusterProps extends EksClusterProps, ControlPlaneOptions {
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
   * The file that `cdktf-schedulable lock-images` writes, against which each pod's images are checked.
   *
   * It changes findings, and never the Terraform. A relative path starts at the working directory. A file that does not
   * exist yet is a warning.
   *
   * @default - the declared architectures are assumed to be right
   */
  readonly imageLockFile?: string;
}

export const NEW_CLUSTER_FIELDS: Fields<NewEksClusterProps> = {
  ...EKS_CLUSTER_FIELDS,
  ...CONTROL_PLANE_OPTIONS,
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

/** The settings of a cluster that has nothing but what the app declares. */
export function newClusterSettings(cluster: Construct, props: NewEksClusterProps): ClusterSettings {
  return {
    allPoolsDeclared: true,
    allWorkloadsDeclared: props.allWorkloadsDeclared,
    imageLock: imageLockOf(cluster, props.imageLockFile),
    hasCni: false,
    hasDns: false,
    hasServiceProxy: false,
    ...eksSettings(props),
    stockObjects: EKS_STORAGE,
    notes: supportNotes(props.kubernetesVersion),
  };
}

/**
 * An EKS cluster whose control plane the library creates: a `BootstrappableEksCluster` or an `AutoModeEksCluster`.
 *
 * @example
 * const prod: NewEksCluster = new AutoModeEksCluster(stack, 'Prod', {
 *   clusterName: 'prod',
 *   kubernetesVersion: '1.35',
 *   subnetIds,
 *   adminRoleArns: ['arn:aws:iam::111122223333:role/Platform'],
 *   publicAccessCidrs: ['203.0.113.0/24'],
 *   deletionProtection: true,
 * });
 */
export abstract class NewEksCluster extends EksCluster {
  public readonly clusterName: string;
  public readonly clusterArn: string;
  public readonly endpoint: string;
  public readonly certificateAuthority: string;
  public readonly serviceCidr: string;
  public readonly clusterSecurityGroupId: string;
  public readonly vpcId: string;
  public readonly oidcIssuerUrl: string;
  public readonly podAddressing: PodAddressing;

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

  /** @internal */
  public readonly _cniUsesNodeRole: boolean;

  protected constructor(scope: Construct, id: string, props: NewEksClusterProps, addons: CoreAddonOptions) {
    super(scope, id, props);
    const { podAddressing, usesPrefixesIf } = addressingOf(this, addons);
    this.podAddressing = podAddressing;
    this._usesPrefixesIf = usesPrefixesIf;
    this._cniUsesNodeRole = addons.vpcCni !== false && !addons.vpcCniOptions?.podIdentity;

    const autoMode = this._prepareAutoMode(props);
    const controlPlane = createControlPlane(this, props, addons, autoMode);
    const { resource, role, secretsKey, logGroup, oidcProvider } = controlPlane;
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
    // Unless nodes are awaited first, a chart would log in before a new entry has taken effect.
    const isHelmFirst = addons.vpcCni === false || autoMode !== undefined;
    const needsPause = props.creatorIsAdmin === false && isHelmFirst && grants.length > 0;
    const pause = needsPause ? [new Pause(this, 'AccessPropagation', grants)] : [];
    this._setControlPlane([resource, ...grants, ...pause]);
    this._registry.addValidation(this, () => [...supportFindings(this.kubernetesVersion), ...ipv6SubnetFindings(this)]);
    reportNameClashes(this, resource);
    reportMislocatedParts(this);
  }

  /** @internal */
  public _grantIdentity(addon: Construct, options: PodIdentityOptions, namespace: string): TerraformResource {
    return chartIdentity(addon, this, options, namespace).association;
  }

  /**
   * For a cluster in Auto Mode. The constructor calls it, so it cannot use the fields of a subclass.
   *
   * @internal
   */
  protected _prepareAutoMode(_props: NewEksClusterProps): AutoModeSetup | undefined {
    return undefined;
  }

  private admitAdministrators({ adminRoleArns = [], creatorIsAdmin = true }: NewEksClusterProps): AccessEntry[] {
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
