import { EksNodeGroup } from '@cdktf/provider-aws/lib/eks-node-group';
import { LaunchTemplate } from '@cdktf/provider-aws/lib/launch-template';
import { App } from 'cdktf';
import { OsFamily } from './machine-image';
import { machineArguments } from './node-group';
import { NodeGroupPlan } from './node-group-plan';
import { podNetworksOf } from './pod-limit';
import { isBottlerocketPluginOff } from './user-data/options';
import { reservesOf } from './user-data/reserves';
import {
  ARCH_LABEL,
  HOSTNAME_LABEL,
  INSTANCE_TYPE_LABEL,
  NODE_NAME,
  OS_LABEL,
  REGION_LABEL,
  ZONE_LABEL,
} from '../../../kubernetes/labels';
import { PoolFacts } from '../../../model/pool';
import { NODE_GROUP_KEYS } from '../../../readers/eks/labels';
import { NodeGroupContext, readNodeGroup } from '../../../readers/eks/node-group';
import { readUserData, UserDataFacts } from '../../../readers/eks/user-data';
import { fromBase64, textOf } from '../../../readers/terraform/functions';
import { HIDDEN_USER_DATA } from '../../../readers/terraform/node-groups';
import { unique } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { DeclaredNodes } from '../../cluster/part';
import { Configuration } from '../../terraform/configuration';
import { argumentsOf, plainArguments } from '../../terraform/deployed';
import { known, mask } from '../../terraform/tokens';

const CHOSEN_BY_AWS = [HOSTNAME_LABEL, NODE_NAME, ZONE_LABEL, REGION_LABEL, ...NODE_GROUP_KEYS];

/** What the props say of the nodes in one phase. */
export function declaredNodesOf({ hardware, nodeLabels, taints }: NodeGroupPlan): DeclaredNodes {
  const labels = {
    ...Object.fromEntries(CHOSEN_BY_AWS.map((key) => [key, UNKNOWN])),
    ...mask(nodeLabels),
    [ARCH_LABEL]: hardware.architecture,
    [OS_LABEL]: 'linux',
  };
  const types = mask(known(hardware.instanceTypes) ?? [UNKNOWN]);
  return { taints, labelsByType: types.map((name) => ({ ...labels, [INSTANCE_TYPE_LABEL]: name })) };
}

/**
 * Returns what reads the node group back as it will be deployed under a plan: the one that it was `created` from, or a
 * later one. Call it before the user can change the template.
 */
export function readerFor(
  group: EksNodeGroup,
  template: LaunchTemplate,
  created: NodeGroupPlan,
): (plan: NodeGroupPlan) => PoolFacts {
  const written = argumentsOf(template);
  return (plan) => {
    const deployed = argumentsOf(template);
    const { block_device_mappings, user_data, image_id } = deployed;
    // The later phase has an image of its own, unless an override decides.
    const launchTemplate = plainArguments({
      block_device_mappings,
      user_data,
      image_id: image_id === written.image_id ? plan.image.imageId : image_id,
    });
    const imageArchitecture = image_id === written.image_id ? plan.hardware.architecture : undefined;
    const { isHidden, ...setup } = user_data === written.user_data ? userDataOf(plan) : overriddenUserData(template);
    const facts = readBack(group, plan, created, { launchTemplate, imageArchitecture, ...setup });
    return { ...facts, notes: [...autoscalerNotes(plan), ...(isHidden ? [HIDDEN_USER_DATA] : [])] };
  };
}

function userDataOf({ image, options, taints, startupTaints, podSlots, userData }: NodeGroupPlan): UserDataFacts {
  const isCustom = image.imageId !== undefined;
  return {
    userData: { text: mask(userData ?? ''), reserves: reservesOf(options) },
    bottlerocketPluginOff: isBottlerocketPluginOff(options),
    kubelet: {
      taints: isCustom ? [...taints, ...startupTaints] : [],
      maxPods: mask(isCustom ? podSlots : options.maxPods),
    },
  };
}

function overriddenUserData(template: LaunchTemplate): UserDataFacts {
  const configuration = new Configuration(App.of(template));
  const { user_data } = configuration.argumentsOf(configuration.blockOf(template));
  return readUserData(fromBase64(textOf(user_data ?? '')));
}

function readBack(
  group: EksNodeGroup,
  plan: NodeGroupPlan,
  created: NodeGroupPlan,
  setup: NodeGroupContext,
): PoolFacts {
  const { cluster, hardware, image, options, startupTaints } = plan;
  // Terraform holds only today's phase. The later one is the same resource with other machines, and the same overrides.
  const deployed = argumentsOf(group, plan === created ? {} : machineArguments(plan));
  return readNodeGroup(plainArguments(deployed), {
    ...setup,
    architecture: hardware.architecture,
    accelerator: hardware.accelerator,
    isBottlerocket: image.family === OsFamily.BOTTLEROCKET,
    startupTaints,
    podNetworks: podNetworksOf(cluster),
    subnets: cluster._subnets.read(deployed.subnet_ids, group),
    autoscaled: options.autoscaled ? { initialSize: mask(plan.sizes.desiredSize) } : undefined,
  });
}

function autoscalerNotes({ options, startupTaints }: NodeGroupPlan): string[] {
  const flags = unique(startupTaints.map(({ key }) => `--startup-taint=${key}`));
  return options.autoscaled && flags.length > 0
    ? [`An autoscaler other than the ClusterAutoscaler add-on must be given ${flags.join(' ')}.`]
    : [];
}
