import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { Construct } from 'constructs';
import { BuiltInPool, builtInPoolNotes, builtInPoolsRule, describeBuiltInPools } from './built-in-pools';
import { otherPoolNames } from './other-nodes';
import { AutoModeNodeRole, controlPlanePermissions } from './roles';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { PoolModel } from '../../../model/pool';
import { withRemarks } from '../../../model/remarks';
import { PodModel } from '../../../model/workload';
import { builtInPoolsOf } from '../../../readers/terraform/auto-mode';
import { Fields } from '../../../util/validator';
import { listText } from '../../../util/wording';
import { NodePool } from '../../cluster/cluster';
import { ClusterSettings } from '../../cluster/cluster-settings';
import { ChangeGuard } from '../../terraform/change-guard';
import { argumentsOf, plainArguments } from '../../terraform/deployed';
import { refuse, show } from '../../terraform/errors';
import { keepMembers } from '../../terraform/keep-members';
import { checkProps } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { escapeTemplate } from '../../terraform/text';
import { CORE_ADDON_FIELDS, CoreAddonOptions, createCoreAddon } from '../addons/core-addons';
import { EksAddon } from '../addons/eks-addon';
import * as aws from '../aws-rules';
import { AutoModeSetup } from '../control-plane/control-plane';
import { NEW_CLUSTER_FIELDS, newClusterSettings, NewEksCluster, NewEksClusterProps } from '../new-eks-cluster';
import { checkCniIdentity } from '../nodes/edits/vpc-cni';

/** Props of `AutoModeEksCluster`. */
export interface AutoModeEksClusterProps extends NewEksClusterProps {
  /**
   * The pools that come with Auto Mode and are on. With none, all nodes come from pools of your own.
   *
   * EKS drains all the nodes of one that is switched off, so that fails the plan until you confirm it.
   *
   * @default - SYSTEM and GENERAL_PURPOSE
   */
  readonly builtInPools?: BuiltInPool[];

  /**
   * A role of your own for the nodes of the built-in pools. EKS makes its access entry. It is fixed while they are on.
   *
   * @default - a new role with AmazonEKSWorkerNodeMinimalPolicy and AmazonEC2ContainerRegistryPullOnly
   */
  readonly nodeRoleArn?: string;

  /**
   * More policies for the role that it creates for the nodes of the built-in pools.
   *
   * @default - none
   */
  readonly nodePolicyArns?: string[];

  /**
   * The add-ons that nodes outside Auto Mode need, such as those of an `ArchAwareNodePool`.
   *
   * `{}` installs the VPC CNI, kube-proxy, CoreDNS and the pod identity agent.
   *
   * @default - none: the nodes of Auto Mode have them built in
   */
  readonly coreAddons?: CoreAddonOptions;
}

const FIELDS: Fields<AutoModeEksClusterProps> = {
  ...NEW_CLUSTER_FIELDS,
  builtInPools: builtInPoolsRule,
  nodeRoleArn: aws.roleArn,
  nodePolicyArns: aws.nodePolicyArns,
  coreAddons: is.struct(CORE_ADDON_FIELDS),
};

const NODE_ROLE_ID = 'NodeRole';

/**
 * An EKS cluster in Auto Mode: AWS launches its nodes, and runs their network, DNS, load balancing and block storage.
 *
 * @example
 * const prod = new AutoModeEksCluster(stack, 'Prod', {
 *   clusterName: 'prod',
 *   kubernetesVersion: '1.35',
 *   subnetIds,
 * });
 * new CertManager(stack, 'CertManager', { cluster: prod, pool: prod.systemPool });
 */
export class AutoModeEksCluster extends NewEksCluster {
  /** The built-in pool `system`, where add-ons run by default, unless it is off. */
  public readonly systemPool?: NodePool;

  /** The built-in pool `general-purpose`, unless it is off. */
  public readonly generalPurposePool?: NodePool;

  /** The role of the built-in pools' nodes, if the library created it. */
  public readonly nodeRole?: IamRole;

  /** The VPC CNI, if `coreAddons` installs it. */
  public readonly vpcCni?: EksAddon;

  /** kube-proxy, if `coreAddons` installs it. */
  public readonly kubeProxy?: EksAddon;

  /** The pod identity agent, if `coreAddons` installs it. */
  public readonly podIdentityAgent?: EksAddon;

  /** CoreDNS, if `coreAddons` installs it. */
  public readonly coreDns?: EksAddon;

  /** @internal */
  public readonly _settings: ClusterSettings;

  constructor(scope: Construct, id: string, props: AutoModeEksClusterProps) {
    props = checkProps([AutoModeEksCluster, new.target], scope, id, props, FIELDS);
    super(scope, id, props, props.coreAddons ?? {});
    this._builtInPools = poolsOf(props);
    this._settings = withRemarks(newClusterSettings(this, props), { notes: builtInPoolNotes(this, props) });
    this.nodeRole = (this.node.tryFindChild(NODE_ROLE_ID) as AutoModeNodeRole | undefined)?.resource;

    const isStillOn = (name: string): boolean =>
      builtInPoolsOf(plainArguments(argumentsOf(this.resource)))?.includes(name) ?? false;
    const builtIn = describeBuiltInPools(this, props.controlPlaneSubnetIds ?? this.subnetIds, isStillOn);
    this.systemPool = builtIn.system;
    this.generalPurposePool = builtIn.generalPurpose;
    this._registry.addValidation(this, (pods, pools) => this.agentFindings(pods, pools));

    const { coreAddons } = props;
    if (coreAddons) {
      checkCniIdentity(this);
      this.vpcCni = createCoreAddon(this, coreAddons, 'vpcCni');
      this.kubeProxy = createCoreAddon(this, coreAddons, 'kubeProxy');
      this.podIdentityAgent = createCoreAddon(this, coreAddons, 'podIdentityAgent');
      this.coreDns = createCoreAddon(this, coreAddons, 'coreDns');
    }
  }

  /** @internal */
  public _hasPodIdentityAgent(): boolean {
    return true;
  }

  /** @internal */
  protected _prepareAutoMode(props: AutoModeEksClusterProps): AutoModeSetup {
    const conflict = conflictIn(props);
    if (conflict) {
      refuse(this, conflict);
    }
    const nodePools = poolsOf(props);
    const record = keepMembers(this, 'BuiltInPools', {
      all: Object.values(BuiltInPool),
      present: nodePools,
      problem: (name) =>
        `builtInPools no longer has ${name}, and EKS drains all that pool's nodes. Put it back, or move their pods first.`,
    });
    const permissions = controlPlanePermissions(this.partition);
    // EKS refuses a node role without a built-in pool.
    if (nodePools.length === 0) {
      return { computeConfig: { enabled: true, nodePools }, permissions, dependsOn: [record] };
    }
    const role = props.nodeRoleArn
      ? undefined
      : new AutoModeNodeRole(this, NODE_ROLE_ID, { cluster: this, purpose: 'node', policyArns: props.nodePolicyArns });
    const arn = props.nodeRoleArn ?? role!.arn;
    this._accessEntries.add(arn, this, 'the access entry that EKS makes for the built-in pools');
    this._autoModeRoles.add(arn, this, 'the built-in pools');
    new ChangeGuard(this, 'NodeRoleGuard', {
      values: { role: escapeTemplate(arn), owns_role: role !== undefined },
      problem: () =>
        "This plan would change or delete the role of the built-in pools' nodes, which replaces the cluster, or only " +
        'the apply knows nodeRoleArn. Undo the edit, or give the new role to an AutoModeNodePool.',
    });
    return {
      computeConfig: { enabled: true, nodePools, nodeRoleArn: escapeTemplate(arn) },
      permissions,
      dependsOn: [record, ...(role?.policies ?? [])],
    };
  }

  /** Only a warning: nothing links an identity to its pods, so they may never run on such a node. */
  private agentFindings(pods: readonly PodModel[], pools: readonly PoolModel[]): StatedFinding[] {
    const others = otherPoolNames(pools).map((name) => `pool ${name}`);
    if (others.length === 0 || this._podIdentities.all.length === 0 || super._hasPodIdentityAgent(pods)) {
      return [];
    }
    return [
      {
        code: FindingCode.POD_IDENTITY_AGENT_MISSING,
        severity: Severity.WARNING,
        headline: `Only the nodes of Auto Mode have a pod identity agent, so a pod on ${listText(others)} would get no credentials.`,
        fix: "install the agent with the cluster's coreAddons.",
      },
    ];
  }
}

function poolsOf({ builtInPools = Object.values(BuiltInPool) }: AutoModeEksClusterProps): string[] {
  return [...builtInPools].sort();
}

function conflictIn({ builtInPools, nodeRoleArn, nodePolicyArns }: AutoModeEksClusterProps): string | undefined {
  const unused = nodeRoleArn !== undefined ? 'nodeRoleArn' : nodePolicyArns?.length ? 'nodePolicyArns' : undefined;
  if (unused && builtInPools?.length === 0) {
    return `${unused} is for the built-in pools, and builtInPools is empty. Give it to an AutoModeNodePool.`;
  }
  return nodeRoleArn !== undefined && nodePolicyArns?.length
    ? `nodePolicyArns is for a role that the cluster creates. Attach the policies to ${show(nodeRoleArn)} yourself.`
    : undefined;
}
