import { EksNodeGroup } from '@cdktf/provider-aws/lib/eks-node-group';
import { LaunchTemplate } from '@cdktf/provider-aws/lib/launch-template';
import { isWindows, OsFamily } from './machine-image';
import { machineArguments } from './node-group';
import { NodeGroupPlan } from './node-group-plan';
import { podNetworksOf } from './pod-limit';
import { hostSetupOf } from './user-data/host-setup';
import { isBottlerocketPluginOff } from './user-data/options';
import { reservesOf } from './user-data/reserves';
import { systemLabels, windowsNotes } from './windows';
import {
  ARCH_LABEL,
  HOSTNAME_LABEL,
  INSTANCE_TYPE_LABEL,
  NODE_NAME,
  REGION_LABEL,
  ZONE_LABEL,
} from '../../../kubernetes/labels';
import { PoolFacts } from '../../../model/pool';
import { withRemarks } from '../../../model/remarks';
import { NODE_GROUP_KEYS } from '../../../readers/eks/labels';
import { readLaunchTemplate, TemplateFacts } from '../../../readers/eks/node-groups/launch-template';
import { NodeGroupContext, readNodeGroup } from '../../../readers/eks/node-groups/node-group';
import { UserDataFacts } from '../../../readers/eks/node-groups/user-data';
import { HIDDEN_USER_DATA } from '../../../readers/nodes/kubelet-flags';
import { unique } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { DeclaredNodes } from '../../cluster/part';
import { Configuration } from '../../terraform/configuration';
import { argumentsOf, plainArguments } from '../../terraform/deployed';
import { known, mask } from '../../terraform/tokens';

const CHOSEN_BY_AWS = [HOSTNAME_LABEL, NODE_NAME, ZONE_LABEL, REGION_LABEL, ...NODE_GROUP_KEYS];

/** What the props say of the nodes in one phase. */
export function declaredNodesOf({ hardware, image, nodeLabels, taints }: NodeGroupPlan): DeclaredNodes {
  const labels = {
    ...Object.fromEntries(CHOSEN_BY_AWS.map((key) => [key, UNKNOWN])),
    ...mask(nodeLabels),
    [ARCH_LABEL]: hardware.architecture,
    ...systemLabels({ image }),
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
): (plan: NodeGroupPlan, configuration: Configuration) => PoolFacts {
  const written = argumentsOf(template);
  const ownTemplate = templateNamedBy(group);
  const templateUnder = (plan: NodeGroupPlan, configuration: Configuration): TemplateFacts & NodeGroupContext => {
    if (templateNamedBy(group) !== ownTemplate) {
      return deployedTemplate(group, configuration);
    }
    const { tags, tag_specifications, lifecycle, ...deployed } = argumentsOf(template);
    const { user_data, image_id } = deployed;
    // The later phase has an image of its own, unless an override decides.
    const hasOwnImage = image_id === written.image_id;
    return {
      ...(user_data === written.user_data ? userDataOf(plan) : deployedTemplate(group, configuration)),
      launchTemplate: plainArguments({
        ...deployed,
        image_id: hasOwnImage ? plan.image.imageId : image_id,
      }),
      imageArchitecture: hasOwnImage ? plan.hardware.architecture : undefined,
    };
  };
  return (plan, configuration) => {
    const { isHidden, ...setup } = templateUnder(plan, configuration);
    const notes = [...autoscalerNotes(plan), ...windowsNotes(plan), ...(isHidden ? [HIDDEN_USER_DATA] : [])];
    return withRemarks(readBack(group, plan, created, setup), { notes });
  };
}

function templateNamedBy(group: EksNodeGroup): unknown {
  const { id, name } = argumentsOf(group).launch_template ?? {};
  return name ?? id;
}

function userDataOf({
  image,
  options,
  taints,
  startupTaints,
  userData,
  userDataRequest,
}: NodeGroupPlan): UserDataFacts {
  const isCustom = image.imageId !== undefined;
  return {
    userData: { text: mask(userData ?? ''), reserves: reservesOf(options), host: hostSetupOf(image.family, options) },
    bottlerocketPluginOff: isBottlerocketPluginOff(options),
    kubelet: {
      taints: isCustom ? [...taints, ...startupTaints] : [],
      maxPods: mask(userDataRequest.maxPods),
    },
  };
}

function deployedTemplate(group: EksNodeGroup, configuration: Configuration): TemplateFacts {
  const [instance] = configuration.resourceOf(configuration.blockOf(group)).instances;
  return readLaunchTemplate(instance?.args ?? {}, (value, type) => configuration.lookUp(value, type));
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
    windowsImage: isWindows(image.family) && !deployed.ami_type ? image.family : undefined,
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
