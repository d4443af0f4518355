import { EksAccessEntry } from '@cdktf/provider-aws/lib/eks-access-entry';
import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { IamRolePolicy } from '@cdktf/provider-aws/lib/iam-role-policy';
import { Release } from '@cdktf/provider-helm/lib/release';
import { Construct } from 'constructs';
import { unknownFieldsOf } from './class-rules';
import { isUnlistedKey } from './labels';
import { autoModeClassOf } from './node-class';
import { createPoolIdentity } from './node-identity';
import { AutoModePlan, planAutoModePool } from './plan';
import { AUTO_MODE_POOL_FIELDS, AutoModeNodePoolProps } from './props';
import { Stage } from '../../../model/stage';
import { AUTO_MODE_CLASS, AUTO_MODE_GROUP } from '../../../readers/karpenter/auto-mode/labels';
import { DEFAULT_EXPIRY } from '../../../readers/karpenter/auto-mode/limits';
import { readAutoModePools } from '../../../readers/karpenter/auto-mode/pools';
import { listText } from '../../../util/wording';
import { NodePool } from '../../cluster/cluster';
import { diskKeyStatements } from '../../eks/auto-mode/roles';
import { policyDocument } from '../../eks/iam/policy';
import { NewEksCluster } from '../../eks/new-eks-cluster';
import { refuse } from '../../terraform/errors';
import { checkProps } from '../../terraform/props';
import { copyOf } from '../../terraform/tokens';
import { nodePoolsOf } from '../launch/node-pools';
import { typeNotesOf } from '../launch/plan';
import { readerOf } from '../launch/read-back';
import { checkReleaseName, createRelease } from '../launch/release';

/**
 * Nodes that EKS Auto Mode launches for pending pods, of no other architectures than the declared ones.
 *
 * @example
 * const autoMode = new AutoModeEksCluster(stack, 'AutoMode', {
 *   clusterName: 'shop',
 *   kubernetesVersion: '1.35',
 *   subnetIds,
 * });
 * new AutoModeNodePool(stack, 'Spot', {
 *   cluster: autoMode,
 *   architectures: [Architecture.ARM64, Architecture.AMD64],
 *   capacityTypes: [CapacityType.SPOT],
 *   limits: { cpu: '100' },
 * });
 */
export class AutoModeNodePool extends NodePool {
  /** The `helm_release` that holds its objects, for overrides. */
  public readonly release: Release;

  /** The objects as they are sent, with tokens intact: the NodeClass, then a NodePool for each architecture. */
  public readonly manifests: any[];

  /** The names of its NodePools: `<poolName>-amd64`, `<poolName>-arm64`, or both. */
  public readonly nodePoolNames: string[];

  /** The role that it created for its nodes, unless it was given one. */
  public readonly nodeRole?: IamRole;

  /** The access entry through which its nodes join, unless `createNodeAccessEntry` is false. */
  public readonly nodeAccessEntry?: EksAccessEntry;

  constructor(scope: Construct, id: string, props: AutoModeNodePoolProps) {
    props = checkProps([AutoModeNodePool, new.target], scope, id, props, AUTO_MODE_POOL_FIELDS);
    const { cluster } = props;
    super(scope, id, cluster, props);
    const { poolName, _labels: labels, _startupTaints: startupTaints } = this;
    const fail = (message: string): never => refuse(this, message);
    checkReleaseName(this);
    const plan = planAutoModePool(
      {
        props: copyOf(props),
        poolName,
        labels,
        startupTaints,
        permanentTaintsOf: (traits) => this._permanentTaints(traits),
      },
      fail,
    );

    const identity = createPoolIdentity(this, props);
    this.nodeRole = identity.role;
    this.nodeAccessEntry = identity.accessEntry;
    const objects = [
      autoModeClassOf(plan, identity.name, fail),
      ...nodePoolsOf(plan, { group: AUTO_MODE_GROUP, kind: AUTO_MODE_CLASS }, props.expireAfter ?? DEFAULT_EXPIRY),
    ];
    this.manifests = copyOf(objects);
    this.nodePoolNames = plan.nodePools.map(({ name }) => name);
    this.release = createRelease(this, {
      props,
      objects,
      namespace: 'kube-system',
      dependsOn: [...identity.grants, ...this.grantDiskKey(props)],
      helmProvider: props.helmProvider,
    });

    const nodes = plan.nodePools.map(({ architecture, taints }) => this._nodesOf(architecture, taints));
    const read = readerOf(this.release, objects, { plan, cluster, notes: notesOf(plan) }, (pools, ownClass, subnets) =>
      readAutoModePools(pools, ownClass, { subnets }),
    );
    // No controller has to run first, so every add-on with pods to place can count on it.
    this._register({ size: 0, nodes }, read, {
      stage: () => Stage.POOLS,
      resources: [this.release],
      dependsOn: [...(props.dependsOn ?? [])],
    });
  }

  private grantDiskKey(props: AutoModeNodePoolProps): IamRolePolicy[] {
    const { cluster, diskKmsKeyArn, awsProvider } = props;
    const role = controlPlaneRoleOf(props);
    if (!role || diskKmsKeyArn === undefined) {
      return [];
    }
    const policy = policyDocument(diskKeyStatements(diskKmsKeyArn));
    const provider = cluster._awsProviderFor(this, awsProvider);
    return [new IamRolePolicy(this, 'DiskKeyPolicy', { namePrefix: 'disk-key-', role: role.name, policy, provider })];
  }
}

function controlPlaneRoleOf({ cluster }: AutoModeNodePoolProps): IamRole | undefined {
  return cluster instanceof NewEksCluster ? cluster.role : undefined;
}

function notesOf(plan: AutoModePlan): string[] {
  const { cluster, tags, diskKmsKeyArn, nodeClassSpec, requirements = [] } = plan.props;
  const needs = [
    ...(Object.keys({ ...cluster.tags, ...tags }).length > 0 ? ['create resources with custom tags'] : []),
    ...(diskKmsKeyArn === undefined ? [] : ['use diskKmsKeyArn']),
  ];
  const unknown = [
    ...unknownFieldsOf(nodeClassSpec).map((field) => `nodeClassSpec.${field}`),
    ...requirements.flatMap(({ key }) => (isUnlistedKey(key) ? `the label ${key}` : [])),
  ];
  return [
    ...typeNotesOf(plan),
    ...(needs.length > 0 && !controlPlaneRoleOf(plan.props)
      ? [`The control plane's role is your own. Allow it to ${needs.join(' and ')}, or no node starts.`]
      : []),
    ...(unknown.length > 0 ? [`Sent unchecked, as unknown to the library: ${listText(unknown)}.`] : []),
  ];
}
