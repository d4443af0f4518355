import { Construct } from 'constructs';
import { AwsChartAddon, AwsEntry, EKS_CHART_FIELDS, EksChartProps } from './aws-chart-addon';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { PolicyStatement } from '../../addons/pod-identity-options';
import { Values } from '../../addons/user-values';
import { PoolPart } from '../../cluster/part';
import { call } from '../../terraform/expression';
import { checkProps } from '../../terraform/props';
import { isToken } from '../../terraform/tokens';
import { EksCluster } from '../eks-cluster';
import { actions } from '../iam/statements';
import { AUTOSCALER_TAG, POOL_TAG } from '../nodes/autoscaler';

/** The autoscaler embeds the scheduler, so each minor version of Kubernetes has its own releases. */
const RELEASES: Record<string, string> = {
  '1.28': 'v1.28.7',
  '1.29': 'v1.29.5',
  '1.30': 'v1.30.7',
  '1.31': 'v1.31.5',
  '1.32': 'v1.32.7',
  '1.33': 'v1.33.6',
  '1.34': 'v1.34.5',
  '1.35': 'v1.35.2',
  '1.36': 'v1.36.1',
};

const ENTRY: AwsEntry = {
  chart: 'cluster-autoscaler',
  repository: 'https://kubernetes.github.io/autoscaler',
  namespace: 'kube-system',
  serviceAccount: { name: 'cluster-autoscaler', path: 'rbac.serviceAccount' },
};

/**
 * The Cluster Autoscaler for the `autoscaled` pools, in the cluster's version, with a role for its groups alone.
 *
 * @example
 * new ClusterAutoscaler(stack, 'Autoscaler', { cluster });
 * new ArchAwareNodePool(stack, 'Batch', {
 *   cluster,
 *   instanceTypes: ['c7g.xlarge'],
 *   autoscaled: true,
 *   minSize: 0,
 *   maxSize: 20,
 * });
 */
export class ClusterAutoscaler extends AwsChartAddon {
  constructor(scope: Construct, id: string, props: EksChartProps) {
    props = checkProps([ClusterAutoscaler, new.target], scope, id, props, EKS_CHART_FIELDS);
    super(scope, id, props.cluster, props);
    const { region, kubernetesVersion, _givenName: clusterName } = props.cluster;
    const discovered = this._given.text('autoDiscovery.clusterName', clusterName);
    this._installEntry({
      ...ENTRY,
      defaults: { autoDiscovery: { clusterName }, awsRegion: region, image: { tag: imageTag(kubernetesVersion) } },
      lateValues: () => ({ ...this.discovery(discovered), ...this.startupTaintFlags(kubernetesVersion) }),
      statements: [...reading(props.cluster), scaling(discovered)],
      extra: () => ({ findings: versionFindings(this._given.at('image.tag'), kubernetesVersion) }),
    });
  }

  /** EKS tags every node group for discovery. Only the `autoscaled` ones that the library makes have the third tag. */
  private discovery(clusterName: string): Values {
    const mayHaveOthers =
      !this.cluster._settings.allPoolsDeclared || this.autoscaledPools().some(({ install }) => !install);
    const tags = [`${AUTOSCALER_TAG}/enabled`, `${AUTOSCALER_TAG}/${clusterName}`, POOL_TAG];
    return mayHaveOthers || this._given.at('autoDiscovery.tags') ? {} : { autoDiscovery: { tags } };
  }

  /** Without these it takes a start-up taint for a permanent one, and adds more nodes while one is starting. */
  private startupTaintFlags(kubernetesVersion: string): Values {
    const flag = kubernetesVersion === '1.28' ? 'ignore-taint' : 'startup-taint';
    const keys = this.autoscaledPools().flatMap(({ startupTaints }) => startupTaints.map(({ key }) => key));
    // The chart drops what follows the underscore, so that a flag can be repeated.
    return keys.length > 0 ? { extraArgs: Object.fromEntries(keys.map((key) => [`${flag}_${key}`, key])) } : {};
  }

  private autoscaledPools(): PoolPart[] {
    return this.cluster._registry.pools.filter(({ declared }) => declared.autoscaled);
  }
}

function imageTag(version: string): string {
  const first = `v${version}.0`;
  return isToken(version) ? `${call('lookup', RELEASES, version, first)}` : (RELEASES[version] ?? first);
}

/** Its makers test it only against its own minor version. Others often work, so this is no error. */
function versionFindings(tag: unknown, kubernetesVersion: string): StatedFinding[] {
  const builtFor = /^v?(1\.\d+)\.\d/.exec(`${tag}`)?.[1];
  if (!builtFor || isToken(kubernetesVersion) || builtFor === kubernetesVersion) {
    return [];
  }
  const headline =
    `The value image.tag is ${tag}, which embeds the scheduler of Kubernetes ${builtFor}, and the cluster is on ` +
    `${kubernetesVersion}. It may disagree with the cluster about where pods fit.`;
  const fix = `remove the value, or set it to ${imageTag(kubernetesVersion)}.`;
  return [{ code: FindingCode.VERSION_SKEW, severity: Severity.WARNING, headline, fix }];
}

function reading({ partition, region, _givenName: clusterName }: EksCluster): PolicyStatement[] {
  const groups = `DescribeAutoScalingGroups DescribeAutoScalingInstances DescribeLaunchConfigurations
    DescribeScalingActivities DescribeTags`;
  const machines = `DescribeImages DescribeInstanceTypes DescribeLaunchTemplateVersions
    GetInstanceTypesFromInstanceRequirements`;
  return [
    { sid: 'Read', actions: [...actions('autoscaling', groups), ...actions('ec2', machines)], resources: ['*'] },
    {
      sid: 'ReadNodeGroups',
      actions: ['eks:DescribeNodegroup'],
      resources: [`arn:${partition}:eks:${region}:*:nodegroup/${clusterName}/*`],
    },
  ];
}

function scaling(clusterName: string): PolicyStatement {
  return {
    sid: 'ScaleOwnGroups',
    actions: actions('autoscaling', 'SetDesiredCapacity TerminateInstanceInAutoScalingGroup'),
    resources: ['*'],
    conditions: { Null: { [`aws:ResourceTag/${AUTOSCALER_TAG}/${clusterName}`]: 'false' } },
  };
}
