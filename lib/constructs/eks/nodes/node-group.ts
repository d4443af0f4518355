import { EksNodeGroup, EksNodeGroupConfig, EksNodeGroupTaint } from '@cdktf/provider-aws/lib/eks-node-group';
import { LaunchTemplate } from '@cdktf/provider-aws/lib/launch-template';
import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { isKnownAtPlan, liveSize, nodeTemplateTags, tagAutoScalingGroup } from './autoscaler';
import { amiTypeOf } from './image-rules';
import { CAPACITY_TYPES, NodeGroupPlan } from './node-group-plan';
import { Taint } from '../../../kubernetes/taint';
import { CapacityType } from '../../../readers/eks/instances/capacity-type';
import { API_EFFECTS } from '../../../readers/eks/node-groups/node-group';
import { escapeTemplate } from '../../terraform/text';
import { NodeRole } from '../iam/node-role';

type MachineArguments = Pick<EksNodeGroupConfig, 'instanceTypes' | 'amiType' | 'labels' | 'taint'>;

export function createNodeGroup(
  pool: Construct,
  plan: NodeGroupPlan,
  template: LaunchTemplate,
  role?: NodeRole,
): EksNodeGroup {
  const { cluster, image, options, sizes } = plan;
  const { provider } = template;
  const { maxUnavailable, maxUnavailablePercentage } = options;
  const isStock = image.imageId === undefined;
  const readsLiveSize = options.autoscaled && isKnownAtPlan(cluster._givenName);
  const names = { clusterName: cluster._givenName, poolName: plan.poolName };

  const group = new EksNodeGroup(pool, 'NodeGroup', {
    clusterName: cluster.clusterName,
    nodeGroupNamePrefix: plan.namePrefix,
    nodeRoleArn: escapeTemplate(options.nodeRoleArn ?? role!.arn),
    subnetIds: escapeTemplate(options.subnetIds ?? cluster.subnetIds),
    ...machineArguments(plan),
    capacityType: CAPACITY_TYPES[plan.capacityType],
    version: isStock ? escapeTemplate(plan.kubernetesVersion) : undefined,
    releaseVersion: escapeTemplate(image.release),
    launchTemplate: { id: template.id, version: Token.asString(template.latestVersion) },
    scalingConfig: readsLiveSize ? { ...sizes, desiredSize: liveSize(pool, names, sizes, provider) } : sizes,
    updateConfig:
      (maxUnavailable ?? maxUnavailablePercentage) ? { maxUnavailable, maxUnavailablePercentage } : undefined,
    forceUpdateVersion: options.forceUpdate,
    nodeRepairConfig: options.nodeRepair === undefined ? undefined : { enabled: options.nodeRepair },
    tags: cluster._tagsWith(options.tags),
    dependsOn: role?.policies,
    lifecycle: {
      createBeforeDestroy: true,
      ignoreChanges: options.autoscaled && !readsLiveSize ? ['scaling_config[0].desired_size'] : undefined,
    },
    provider,
  });
  if (options.autoscaled) {
    tagAutoScalingGroup(pool, group, nodeTemplateTags(plan));
  }
  return group;
}

/** The arguments that differ between the phases of the system pool, and that decide where pods can run. */
export function machineArguments(plan: NodeGroupPlan): MachineArguments {
  const { capacityType, hardware, image, labels, taints, startupTaints } = plan;
  return {
    // EKS wants the type of a Capacity Block in the launch template, and then refuses one here.
    instanceTypes: capacityType === CapacityType.CAPACITY_BLOCK ? undefined : escapeTemplate(hardware.instanceTypes),
    amiType: amiTypeOf(image, hardware),
    labels: escapeTemplate({ ...labels }),
    // EKS taints a custom image's node only after it has joined, when a start-up taint may already have been removed.
    taint: apiTaints([...taints, ...(image.imageId === undefined ? startupTaints : [])]),
  };
}

function apiTaints(taints: readonly Taint[]): EksNodeGroupTaint[] | undefined {
  return taints.length > 0
    ? taints.map(({ key, value, effect }) => ({ key, value, effect: API_EFFECTS[effect] }))
    : undefined;
}
