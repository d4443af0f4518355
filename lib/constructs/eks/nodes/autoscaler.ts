/** What a node group needs when the Cluster Autoscaler owns its size. */
import { AutoscalingGroupTagA } from '@cdktf/provider-aws/lib/autoscaling-group-tag';
import { DataAwsAutoscalingGroup } from '@cdktf/provider-aws/lib/data-aws-autoscaling-group';
import { DataAwsAutoscalingGroups } from '@cdktf/provider-aws/lib/data-aws-autoscaling-groups';
import { EksNodeGroup } from '@cdktf/provider-aws/lib/eks-node-group';
import { TerraformIterator, TerraformProvider, Token } from 'cdktf';
import { Construct } from 'constructs';
import { resourcesBeyondType } from './accelerated/autoscaler-resources';
import { isWindows } from './machine-image';
import { NodeGroupPlan } from './node-group-plan';
import { pick, Sizes } from './sizes';
import { systemLabels } from './windows';
import { Labels, POOL_LABEL } from '../../../kubernetes/labels';
import { isHard } from '../../../kubernetes/taint';
import { ACCELERATOR_RESOURCES } from '../../../readers/eks/instances/accelerators';
import { InstanceType } from '../../../readers/eks/instances/instance-types';
import { windowsAddresses } from '../../../readers/eks/instances/pod-slots';
import { referenceIn } from '../../terraform/deployed';
import { expression } from '../../terraform/expression';
import { escapeTemplate } from '../../terraform/text';
import { splitAtTokens } from '../../terraform/tokens';

export const AUTOSCALER_TAG = 'k8s.io/cluster-autoscaler';

const TEMPLATE = `${AUTOSCALER_TAG}/node-template`;

/** Only the Auto Scaling group of an `autoscaled` pool has it. Its value is the pool's name. */
export const POOL_TAG = `${TEMPLATE}/label/${POOL_LABEL}`;

/**
 * The tags from which the autoscaler imagines a node of an empty group.
 *
 * Start-up taints are left out, or no pod would fit the imagined node.
 */
export function nodeTemplateTags(plan: NodeGroupPlan): Labels {
  const { hardware, image, nodeLabels } = plan;
  const { accelerator, allKnown, knownTypes } = hardware;
  const least = (countOf: (type: InstanceType) => number): string =>
    `${allKnown ? Math.min(...knownTypes.map((type) => countOf(type))) : 1}`;
  // A key has one tag, so of two taints with one key the one that keeps pods away comes last and stays.
  const taints = [...plan.taints].sort((a, b) => Number(isHard(a)) - Number(isHard(b)));
  return {
    ...tagsOf('label', nodeLabels),
    ...tagsOf('taint', Object.fromEntries(taints.map(({ key, value = '', effect }) => [key, `${value}:${effect}`]))),
    ...tagsOf('resources', {
      ...(accelerator && { [ACCELERATOR_RESOURCES[accelerator]]: least((type) => type.acceleratorCount ?? 0) }),
      ...resourcesBeyondType(plan),
    }),
    ...(isWindows(image.family) && {
      ...tagsOf('label', systemLabels(plan)),
      // EKS makes each Windows pod request an address, so the node must offer some. The first real one corrects the count.
      ...tagsOf('resources', { 'vpc.amazonaws.com/PrivateIPv4Address': least(windowsAddresses) }),
    }),
  };
}

function tagsOf(kind: 'label' | 'taint' | 'resources', values: Labels): Labels {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [`${TEMPLATE}/${kind}/${key}`, value]));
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
      { name: `tag:${POOL_TAG}`, values: [names.poolName] },
    ],
    provider,
  });
  const each = TerraformIterator.fromList(found.names);
  const groups = new DataAwsAutoscalingGroup(pool, 'LiveGroup', { forEach: each, name: each.key, provider });
  // With no group, max has no argument and fails.
  const live = expression`try(max(values(${groups.fqn})[*].desired_capacity...), ${desiredSize})`;
  return pick('min', maxSize, pick('max', minSize, Token.asNumber(live)));
}
