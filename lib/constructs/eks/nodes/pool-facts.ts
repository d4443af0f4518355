import { neededDevicePlugin } from './accelerators';
import { NodeGroupPlan } from './node-group-plan';
import { INSTANCE_TYPE_LABEL } from '../../../kubernetes/labels';
import { NodeProfile, PoolFacts } from '../../../model/profiles';
import { UNKNOWN } from '../../../util/unknown';
import { known, mask } from '../../terraform/tokens';

/** EKS sets these to values that only the apply knows. */
const GROUP_LABELS = ['eks.amazonaws.com/nodegroup', 'eks.amazonaws.com/nodegroup-image'];

/** What a node group tells the check. */
export function poolFactsOf(plan: NodeGroupPlan): PoolFacts {
  const { cluster, hardware, options, sizes } = plan;
  const instanceTypes = mask(known(hardware.instanceTypes) ?? [UNKNOWN]);
  const nodes: NodeProfile = {
    architecture: hardware.architecture,
    labels: mask(plan.nodeLabels),
    taints: plan.taints,
    varyingLabels: {
      ...cluster._settings.cloudLabels,
      ...Object.fromEntries(GROUP_LABELS.map((key) => [key, [{ key, operator: 'Exists' }]])),
    },
    labelSets: instanceTypes.map((name) => ({ [INSTANCE_TYPE_LABEL]: name })),
    podSlots: known(plan.podSlots),
    needsDevicePlugin: neededDevicePlugin(hardware.accelerator, plan.image.family, options),
  };
  return {
    nodes: [nodes],
    size: known(sizes.desiredSize),
    ...(options.autoscaled && { scaler: 'autoscaler', maxSize: known(sizes.maxSize) }),
    locations: known(options.subnetIds ?? cluster.subnetIds),
    awaited: true,
    notes: autoscalerNotes(plan),
  };
}

function autoscalerNotes({ options, startupTaints }: NodeGroupPlan): string[] {
  const flags = [...new Set(startupTaints.map(({ key }) => `--startup-taint=${key}`))];
  return options.autoscaled && flags.length > 0
    ? [`An autoscaler other than the ClusterAutoscaler add-on must be given ${flags.join(' ')}.`]
    : [];
}
