/** What a node group needs when the Cluster Autoscaler owns its size. */
import { AutoscalingGroupTagA } from '@cdktf/provider-aws/lib/autoscaling-group-tag';
import { DataAwsAutoscalingGroup } from '@cdktf/provider-aws/lib/data-aws-autoscaling-group';
import { DataAwsAutoscalingGroups } from '@cdktf/provider-aws/lib/data-aws-autoscaling-groups';
import { EksNodeGroup } from '@cdktf/provider-aws/lib/eks-node-group';
import { TerraformIterator, TerraformProvider, Token } from 'cdktf';
import { Construct } from 'constructs';
import { Hardware } from './hardware';
import { isWindows } from './machine-image';
import { NodeGroupPlan } from './node-group-plan';
import { pick, Sizes } from './sizes';
import { systemLabels } from './windows';
import { Labels, POOL_LABEL } from '../../../kubernetes/labels';
import { isHard, Taint } from '../../../kubernetes/taint';
import { ACCELERATOR_RESOURCES } from '../../../readers/eks/instances/accelerators';
import { windowsAddresses } from '../../../readers/eks/instances/pod-slots';
import { referenceIn } from '../../terraform/deployed';
import { expression } from '../../terraform/expression';
import { escapeTemplate } from '../../terraform/text';
import { splitAtTokens } from '../../terraform/tokens';

const TEMPLATE = 'k8s.io/cluster-autoscaler/node-template';

/**
 * The tags from which the autoscaler imagines a node of an empty group.
 *
 * Start-up taints are left out, or no pod would fit the imagined node.
 */
export function nodeTemplateTags(
  hardware: Hardware,
  labels: Labels,
  permanentTaints: readonly Taint[],
  otherResources: Labels,
): Labels {
  // A key has one tag, so of two taints with one key the one that keeps pods away comes last and stays.
  const taints = [...permanentTaints].sort((a, b) => Number(isHard(a)) - Number(isHard(b)));
  const resources = hardware.accelerator ? [ACCELERATOR_RESOURCES[hardware.accelerator]] : [];
  const devices = hardware.allKnown ? Math.min(...hardware.knownTypes.map((type) => type.acceleratorCount ?? 0)) : 1;
  return Object.fromEntries([
    ...Object.entries(labels).map(([key, value]) => [`${TEMPLATE}/label/${key}`, value]),
    ...taints.map(({ key, value = '', effect }) => [`${TEMPLATE}/taint/${key}`, `${value}:${effect}`]),
    ...resources.map((resource) => [`${TEMPLATE}/resources/${resource}`, `${devices}`]),
    ...Object.entries(otherResources).map(([resource, amount]) => [`${TEMPLATE}/resources/${resource}`, amount]),
  ]);
}

/** EKS makes each Windows pod request an address, so the imagined node must offer some. The first real node corrects the count. */
export function windowsTemplateTags(plan: NodeGroupPlan): Labels {
  const { hardware, image } = plan;
  if (!isWindows(image.family)) {
    return {};
  }
  const addresses = hardware.allKnown ? Math.min(...hardware.knownTypes.map((type) => windowsAddresses(type))) : 1;
  return Object.fromEntries([
    ...Object.entries(systemLabels(plan)).map(([key, value]) => [`${TEMPLATE}/label/${key}`, value]),
    [`${TEMPLATE}/resources/vpc.amazonaws.com/PrivateIPv4Address`, `${addresses}`],
  ]);
}

/** EKS does not pass a node group's tags on to its Auto Scaling group. */
export function tagAutoScalingGroup(pool: Construct, group: EksNodeGroup, tags: Labels): void {
  const each = TerraformIterator.fromMap(escapeTemplate(tags));
  new AutoscalingGroupTagA(pool, 'AutoscalerTags', {
    forEach: each,
    autoscalingGroupName: group.resources.get(0).autoscalingGroups.get(0).name,
    tag: { key: each.key, value: Token.asString(each.value), propagateAtLaunch: false },
    // If a replacement fails, the old group must still have the tag by which its size is found.
    lifecycle: { createBeforeDestroy: true },
    provider: group.provider,
  });
}

/** `liveSize` needs the cluster's name at plan. Of tokens, only a variable is sure to have a value by then. */
export function isKnownAtPlan(text: string): boolean {
  return splitAtTokens(text).every(
    (part, index) => index % 2 === 0 || referenceIn(part)?.identifier.startsWith('var.'),
  );
}

/**
 * The size that the autoscaler has given the pool, held within its bounds; `desiredSize` while there is no group.
 *
 * `ignore_changes` would fail when `minSize` rises above the live size, and would start a replacement at
 * `desiredSize`, however many nodes the pods need.
 */
export function liveSize(
  pool: Construct,
  names: { readonly clusterName: string; readonly poolName: string },
  { minSize, desiredSize, maxSize }: Sizes,
  provider?: TerraformProvider,
): number {
  const found = new DataAwsAutoscalingGroups(pool, 'LiveGroups', {
    filter: [
      { name: 'tag:eks:cluster-name', values: [names.clusterName] },
      { name: `tag:${TEMPLATE}/label/${POOL_LABEL}`, values: [names.poolName] },
    ],
    provider,
  });
  const each = TerraformIterator.fromList(found.names);
  const groups = new DataAwsAutoscalingGroup(pool, 'LiveGroup', { forEach: each, name: each.key, provider });
  // With no group, max has no argument and fails.
  const live = expression`try(max(values(${groups.fqn})[*].desired_capacity...), ${desiredSize})`;
  return pick('min', maxSize, pick('max', minSize, Token.asNumber(live)));
}
