import { EksAccessEntry } from '@cdktf/provider-aws/lib/eks-access-entry';
import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { IamServiceLinkedRole } from '@cdktf/provider-aws/lib/iam-service-linked-role';
import { SqsQueue } from '@cdktf/provider-aws/lib/sqs-queue';
import { Release } from '@cdktf/provider-helm/lib/release';
import { Construct } from 'constructs';
import { affinityProblem } from './affinity';
import { InterruptionQueue } from './interruption-queue';
import { createNodeIdentity } from './node-identity';
import { controllerStatements } from './policy';
import { PoolPermissions } from './pool-permissions';
import { KarpenterProps } from './props';
import { ControllerSettings } from '../../../readers/karpenter/node-class';
import { UNKNOWN } from '../../../util/unknown';
import { Fields } from '../../../util/validator';
import { catalogueChart } from '../../addons/catalogue/entry';
import { ChartSpec } from '../../addons/chart-addon';
import * as aws from '../../eks/aws-rules';
import { AwsChartAddon, AwsEntry, EKS_CHART_FIELDS } from '../../eks/catalogue/aws-chart-addon';
import { EksCluster } from '../../eks/eks-cluster';
import { refuse } from '../../terraform/errors';
import { checkProps } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { escapeTemplate } from '../../terraform/text';
import { chartVersionRule, KarpenterVersion } from '../version';

const ENTRY: AwsEntry = {
  chart: 'karpenter',
  repository: 'oci://public.ecr.aws/karpenter',
  // The API server gives the requests of this namespace priority.
  namespace: 'kube-system',
  serviceAccount: { name: 'karpenter', path: 'serviceAccount' },
};

const CRD_CHART = 'karpenter-crd';

const FIELDS: Fields<KarpenterProps> = {
  ...EKS_CHART_FIELDS,
  chartVersion: chartVersionRule,
  nodeRoleArn: aws.roleArn,
  createNodeAccessEntry: is.boolean,
  nodePolicyArns: aws.nodePolicyArns,
  interruptionHandling: is.boolean,
  createSpotServiceLinkedRole: is.boolean,
};

/**
 * The Karpenter controller with all that it needs: its CRDs, its permissions, a role for its nodes and a queue.
 *
 * @example
 * const karpenter = new Karpenter(stack, 'Karpenter', { cluster });
 * new KarpenterNodePool(stack, 'General', { karpenter, architectures: [Architecture.ARM64] });
 */
export class Karpenter extends AwsChartAddon {
  /** The namespace of the controller. The releases of its CRDs and its pools are installed there, and never move. */
  public readonly namespace: string;

  /** The release of the CRDs. */
  public readonly crdRelease: Release;

  /** The role that it created for its nodes, unless it was given one. */
  public readonly nodeRole?: IamRole;

  /** The ARN of the role of its nodes. */
  public readonly nodeRoleArn: string;

  /** The name of the role of its nodes, as an EC2NodeClass takes it. */
  public readonly nodeRoleName: string;

  /** The access entry through which its nodes join, unless `createNodeAccessEntry` is false. */
  public readonly nodeAccessEntry?: EksAccessEntry;

  /** The interruption queue, unless `interruptionHandling` is false. */
  public readonly queue?: SqsQueue;

  /** @internal */
  public readonly _version: KarpenterVersion;

  /**
   * The providers that it was given, which its pools in the same stack use too.
   *
   * @internal
   */
  public readonly _providers: Pick<KarpenterProps, 'awsProvider' | 'helmProvider'>;

  /**
   * Undefined if the controller's role is the user's own.
   *
   * @internal
   */
  public readonly _poolPermissions?: PoolPermissions;

  constructor(scope: Construct, id: string, props: KarpenterProps) {
    props = checkProps([Karpenter, new.target], scope, id, props, FIELDS);
    super(scope, id, props.cluster, props);
    const { cluster, awsProvider, helmProvider } = props;
    const { repository, version, namespace } = catalogueChart(this, ENTRY, props);
    this.namespace = namespace;
    this._version = new KarpenterVersion(version!);
    this._providers = { awsProvider, helmProvider };
    this.refuseUnworkable(cluster);

    const provider = cluster._awsProviderFor(this, awsProvider);
    const nodes = createNodeIdentity(this, props, provider);
    this.nodeRole = nodes.role;
    this.nodeRoleArn = nodes.arn;
    this.nodeRoleName = nodes.name;
    this.nodeAccessEntry = nodes.accessEntry;

    const interruptions =
      props.interruptionHandling === false
        ? undefined
        : new InterruptionQueue(this, 'Interruptions', cluster, provider);
    this.queue = interruptions?.queue;
    const spotRole = props.createSpotServiceLinkedRole
      ? new IamServiceLinkedRole(this, 'SpotRole', { awsServiceName: 'spot.amazonaws.com', provider })
      : undefined;

    // The CRDs depend on these, so they are created beside the first nodes and destroyed after the last.
    const inAws = [nodes.accessEntry, spotRole, ...(interruptions?.targets ?? [])];
    this.crdRelease = new Release(this, 'Crds', {
      ...escapeTemplate({ name: CRD_CHART, chart: CRD_CHART, repository, version, namespace }),
      createNamespace: true,
      timeout: props.timeoutSeconds,
      // CRDs have no namespace, and replacing their release would delete every NodePool and its nodes.
      lifecycle: { ignoreChanges: ['namespace'] },
      dependsOn: inAws.flatMap((resource) => resource ?? []),
      provider: helmProvider ?? cluster._helmProviderFor(this),
    });

    const defaults = {
      // It resolves only AWS's names, and CoreDNS may itself be waiting for a node.
      dnsPolicy: 'Default',
      settings: {
        clusterName: cluster.clusterName,
        clusterEndpoint: cluster.endpoint,
        eksControlPlane: true,
        interruptionQueue: this.queue?.name,
        ...this.networkSettings(),
      },
    };
    const zonalShift = this._mayEnable('settings.enableZonalShift');
    const entry: AwsEntry & Pick<ChartSpec, 'prerequisites'> = {
      ...ENTRY,
      defaults,
      statements: controllerStatements({ cluster, nodeRoleArn: nodes.arn, queueArn: this.queue?.arn, zonalShift }),
      prerequisites: [this.crdRelease],
    };
    this._installEntry(entry);
    this.release.skipCrds = true;
    const role = this.podIdentity?.role ?? this.irsaRole;
    this._poolPermissions = role && new PoolPermissions(this, cluster, role, spotRole !== undefined);
  }

  /**
   * Whether the user's values may turn on a switch that the chart leaves off.
   *
   * @internal
   */
  public _mayEnable(path: string): boolean {
    return [true, 'true', UNKNOWN].includes(this._given.at(path) as string);
  }

  /**
   * The values that change what it expects of a node. A number that a token hides counts as the default.
   *
   * @internal
   */
  public _estimateSettings(): ControllerSettings {
    const [memoryOverhead, reservedEnis] = ['vmMemoryOverheadPercent', 'reservedENIs'].map((name) => {
      const value = Number(this._given.at(`settings.${name}`) ?? this.networkSettings()[name]);
      return value >= 0 ? value : undefined;
    });
    const relaxesMinValues = (this._given.at('settings.minValuesPolicy') ?? 'Strict') !== 'Strict';
    return { memoryOverhead, reservedEnis, relaxesMinValues };
  }

  /** With pod subnets, a node's first network interface serves no pods. */
  private networkSettings(): Record<string, string> {
    return (this.cluster as EksCluster)._podSubnets ? { reservedENIs: '1' } : {};
  }

  private refuseUnworkable(cluster: EksCluster): void {
    if (cluster._builtInPools && cluster._registry.controlPlane) {
      refuse(
        this,
        `${cluster.node.path} is in Auto Mode, which runs Karpenter and owns its CRDs. Use an AutoModeNodePool.`,
      );
    }
    const other = cluster._registry.workloads.find(({ construct }) => construct instanceof Karpenter)?.construct;
    const problem = other
      ? `The cluster already has ${other.node.path}, and two controllers would fight over its nodes. Use that one.`
      : (this._version.supportProblem(cluster.kubernetesVersion) ?? affinityProblem(this._given.masked));
    if (problem) {
      refuse(this, problem);
    }
  }
}
