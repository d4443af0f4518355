/** Reads an `aws_eks_node_group`, whoever wrote it. */
import { groupSetup, GroupSetupContext, launchSourceOf } from './group-setup';
import { architectureOfAmiType, imageMismatches } from './image-mismatch';
import { launchRefusals } from './launch-refusals';
import { Architecture } from '../../../kubernetes/architecture';
import { ANY_VALUE, labelsWith, only, Requirements } from '../../../kubernetes/label-values';
import { REGION_LABEL } from '../../../kubernetes/labels';
import { collide, Taint, TaintEffect } from '../../../kubernetes/taint';
import { PoolFacts } from '../../../model/pool';
import { unique } from '../../../util/collections';
import { OrUnknown, UNKNOWN } from '../../../util/unknown';
import { KubeletSettings } from '../../nodes/kubelet-flags';
import { ANY_HOSTS, kubeletLabels } from '../../nodes/labels';
import { partTaints } from '../../nodes/startup-keys';
import { repeated } from '../../terraform/count';
import { Arguments, blockAt, blocksAt, labelsAt, numberAt, textAt, textsAt } from '../../terraform/language/arguments';
import { DevicePluginContext, neededDevicePlugin } from '../instances/accelerators';
import { EfaSetup, lessEfaOnly, noEfaLabelBeside } from '../instances/efa';
import { instanceTraits } from '../instances/instance-traits';
import { Accelerator, findInstanceType } from '../instances/instance-types';
import { typesToOffer } from '../instances/larger-types';
import { machineTypesFor } from '../instances/machine-types';
import { nodeGroupMaxPods } from '../instances/pod-slots';
import {
  GROUP_CAPACITY_LABEL,
  LAUNCH_TEMPLATE_KEYS,
  NODE_GROUP_KEYS,
  NODE_GROUP_LABEL,
  RUN_TIME_LABELS,
  Subnets,
  zonesOf,
} from '../labels';
import { PodNetwork } from '../pod-network';
import { WINDOWS_MAX_PODS, windowsFindings, windowsLabels } from '../windows';

/** EKS's spelling of each effect. */
export const API_EFFECTS: Record<TaintEffect, string> = {
  NoSchedule: 'NO_SCHEDULE',
  PreferNoSchedule: 'PREFER_NO_SCHEDULE',
  NoExecute: 'NO_EXECUTE',
};

/** What EKS launches when neither the group nor a launch template names a type. */
const DEFAULT_TYPE = 't3.medium';

const ONLY_DURING_BLOCK =
  'It has nodes only while its Capacity Block lasts, and EKS does not wait for them. At any other time, a release ' +
  'that waits for pods on this pool fails the apply.';

/** What decides about a node group's nodes and is not among its arguments. */
export interface NodeGroupContext extends DevicePluginContext, GroupSetupContext {
  /** These two hold for instance types that are not in the table. */
  readonly architecture?: Architecture;
  readonly accelerator?: Accelerator;
  /** What its user data tells the kubelet. */
  readonly kubelet?: KubeletSettings;
  /** That of the image in its launch template, where it is known. */
  readonly imageArchitecture?: Architecture;
  /** Which of its taints are start-up taints. */
  readonly startupTaints?: readonly Taint[];
  /** The network of its pods, or each that it may turn out to be. Without one, pod slots are unknown. */
  readonly podNetworks?: readonly PodNetwork[];
  /** In place of `subnet_ids`, where more is known about them. */
  readonly subnets?: Subnets;
  /** What its source calls `instance_types`. */
  readonly typesField?: string;
  /** It is an Auto Scaling group that EKS does not manage, and so neither labels nor upgrades. */
  readonly isSelfManaged?: boolean;
  /** An autoscaler owns its size. It starts with `initialSize` if `desired_size` follows the live one. */
  readonly autoscaled?: { readonly initialSize?: OrUnknown<number> };
}

export function readNodeGroup(group: Arguments, context: NodeGroupContext = {}): PoolFacts {
  const { amiType, isBottlerocket, windowsImage, hasTemplate, template } = launchSourceOf(group, context);
  const listed = textsAt(group, 'instance_types') ?? [];
  const names = listed.length > 0 ? listed : [textAt(template, 'instance_type') ?? DEFAULT_TYPE];

  const architecture = architectureOf(names, amiType, context);

  const os = windowsImage === undefined ? 'linux' : 'windows';
  const { taints, startupTaints } = partTaints(taintsOf(group, context), context.startupTaints);
  const setup = groupSetup(group, context);
  const podsWith = (types: readonly string[]): OrUnknown<number> =>
    context.kubelet?.maxPods ?? (os === 'windows' ? WINDOWS_MAX_PODS : defaultMaxPods(types, context, setup.efa));
  const [typeOf, pods] = [machineTypesFor(setup), podsWith(names)];
  const largerTypes = typesToOffer(names, architecture).map(({ name }) => typeOf(name, podsWith([name])));
  const given = { ...context.kubelet?.labels, ...labelsAt(group, 'labels') };
  const nodes = {
    labels: {
      ...given,
      ...noEfaLabelBeside(given),
      ...kubeletLabels(architecture, os),
      ...windowsLabels(windowsImage ?? ''),
      ...RUN_TIME_LABELS,
      [REGION_LABEL]: ANY_VALUE,
      ...(!context.isSelfManaged && managedLabels(group, hasTemplate)),
    },
    types: names.map((name) => typeOf(name, pods)),
    zones: zonesOf(context.subnets ?? { ids: textsAt(group, 'subnet_ids') ?? [UNKNOWN] }),
    hosts: ANY_HOSTS,
  };

  const accelerator = os === 'linux' ? acceleratorOf(names, context) : undefined;
  const needsDevicePlugin = neededDevicePlugin(accelerator, isBottlerocket, context);
  const isCustom = Boolean(textAt(template, 'image_id'));
  const image = { amiType, isCustom, architecture: context.imageArchitecture };
  const findings = [
    ...imageMismatches(names, image, context.typesField),
    ...(os === 'windows' ? windowsFindings(names, context.podNetworks) : []),
    ...launchRefusals(group, template, names),
  ];
  return repeated(group, {
    templates: [{ architecture, os, taints, nodes, needsDevicePlugin, largerTypes }],
    startupTaints,
    ...sizesOf(blockAt(group, 'scaling_config'), context),
    format: 'eks-node-group',
    awaited: true,
    surges: !context.isSelfManaged,
    ...(!context.isSelfManaged && !isCustom && context.kubelet?.maxPods === undefined && { cloudSetsPodLimit: true }),
    ...(findings.length > 0 && { findings }),
    ...(textAt(group, 'capacity_type') === 'CAPACITY_BLOCK' && { notes: [ONLY_DURING_BLOCK] }),
  });
}

/** For a group that no construct declares: an autoscaler may own its size if its bounds differ from it. */
export function autoscaledBy(...sizes: ReadonlyArray<OrUnknown<number> | undefined>): NodeGroupContext['autoscaled'] {
  return unique(sizes).length > 1 ? {} : undefined;
}

function managedLabels(group: Arguments, hasTemplate: boolean): Requirements {
  const name = textAt(group, 'node_group_name') ?? UNKNOWN;
  return {
    ...labelsWith([...NODE_GROUP_KEYS, ...(hasTemplate ? LAUNCH_TEMPLATE_KEYS : [])], ANY_VALUE),
    ...(name !== UNKNOWN && { [NODE_GROUP_LABEL]: only(name) }),
    [GROUP_CAPACITY_LABEL]: only(textAt(group, 'capacity_type') ?? 'ON_DEMAND'),
  };
}

function architectureOf(names: readonly string[], amiType: string, context: NodeGroupContext): OrUnknown<Architecture> {
  const ofImage = architectureOfAmiType(amiType);
  const [ofTable] = names.flatMap((name) => findInstanceType(name)?.architecture ?? []);
  return ofTable ?? context.architecture ?? ofImage ?? instanceTraits(names[0] ?? UNKNOWN).architecture ?? UNKNOWN;
}

function acceleratorOf(names: readonly string[], context: NodeGroupContext): Accelerator | undefined {
  const [listed] = names.flatMap((name) => findInstanceType(name) ?? []);
  return listed ? listed.accelerator : (context.accelerator ?? instanceTraits(names[0] ?? UNKNOWN).accelerator);
}

function taintsOf(group: Arguments, { kubelet }: NodeGroupContext): Taint[] {
  const ofApi = blocksAt(group, 'taint').map((block): Taint => {
    const effect = Object.entries(API_EFFECTS).find(([, spelt]) => spelt === textAt(block, 'effect'))?.[0] ?? UNKNOWN;
    return { key: textAt(block, 'key') ?? UNKNOWN, value: textAt(block, 'value'), effect: effect as TaintEffect };
  });
  return [...ofApi, ...(kubelet?.taints ?? []).filter((taint) => !ofApi.some((other) => collide(taint, other)))];
}

function defaultMaxPods(
  names: readonly string[],
  { podNetworks = [] }: NodeGroupContext,
  efa?: EfaSetup,
): OrUnknown<number> {
  const types = names.flatMap((name) => findInstanceType(name) ?? []).map((type) => lessEfaOnly(type, efa));
  const isListed = types.length > 0 && types.length === names.length;
  const counts = isListed ? unique(podNetworks.map((network) => nodeGroupMaxPods(types, network))) : [];
  return counts.length === 1 ? counts[0] : UNKNOWN;
}

function sizesOf(scaling: Arguments, { autoscaled }: NodeGroupContext): Pick<PoolFacts, 'size' | 'scaler' | 'maxSize'> {
  const [size = UNKNOWN, maxSize = UNKNOWN] = ['desired_size', 'max_size'].map((name) => numberAt(scaling, name));
  return autoscaled
    ? { size: size === UNKNOWN ? (autoscaled.initialSize ?? size) : size, scaler: 'autoscaler', maxSize }
    : { size };
}
