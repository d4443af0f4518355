/** Reads an entry of `managedNodeGroups` or `nodeGroups` as the node group that eksctl makes of it. */
import { countOf, flagOf, itemsOf, membersOf, textOf, textsOf } from './fields';
import { selectedBy, Selection } from './instance-selector';
import { CLUSTER_NAME_LABEL, GROUP_NAME_LABEL } from './labels';
import { readStartUp } from './start-up';
import { Network, subnetsOf } from './zones';
import { Architecture } from '../../kubernetes/architecture';
import { labelsWith, UNKNOWN_LABEL } from '../../kubernetes/label-values';
import { Field } from '../../kubernetes/pod-spec-field';
import { keyProblem, valueProblem } from '../../kubernetes/syntax';
import { isHard, Taint, TaintEffect } from '../../kubernetes/taint';
import { NodeTemplate, PoolFacts } from '../../model/pool';
import { isPlainObject } from '../../util/collections';
import { knownOr, OrUnknown, UNKNOWN } from '../../util/unknown';
import { ACCELERATOR_RESOURCES } from '../eks/instances/accelerators';
import { instanceTraits, isNodeTypeName } from '../eks/instances/instance-traits';
import { Accelerator, findInstanceType } from '../eks/instances/instance-types';
import { addressablePods } from '../eks/instances/pod-slots';
import { autoscaledBy, readNodeGroup } from '../eks/node-groups/node-group';
import { PodNetwork } from '../eks/pod-network';
import { WINDOWS_MAX_PODS } from '../eks/windows';
import { HIDDEN_USER_DATA } from '../nodes/kubelet-flags';
import { Arguments, blockAt } from '../terraform/language/arguments';
import { masked } from '../terraform/language/symbols';

const DEFAULTS = { type: 'm5.large', size: 2, diskGib: 80, family: 'AmazonLinux2023' };

/** Those that are read, and `iam`, which is no typo of `ami`. */
const FIELDS = [
  'ami',
  'amiFamily',
  'availabilityZones',
  'bottlerocket',
  'desiredCapacity',
  'efaEnabled',
  'iam',
  'instanceMarketOptions',
  'instanceSelector',
  'instanceType',
  'instanceTypes',
  'instancesDistribution',
  'kubeletExtraConfig',
  'labels',
  'launchTemplate',
  'localZones',
  'maxPodsPerNode',
  'maxSize',
  'minSize',
  'name',
  'overrideBootstrapCommand',
  'preBootstrapCommands',
  'privateNetworking',
  'spot',
  'subnets',
  'taints',
  'volumeSize',
] as const;

type Members = (name: (typeof FIELDS)[number]) => Field;

/** The start-up script of some images gives a self-managed node these. */
const SCRIPT_LABELS = labelsWith(['node-lifecycle', 'alpha.eksctl.io/instance-id'], UNKNOWN_LABEL);

/** The keys of the taints that the Neuron plugin tolerates, as eksctl installs it. */
const NEURON_TOLERATED = ['CriticalAddonsOnly', ACCELERATOR_RESOURCES.neuron];

/** And those that the EFA plugin does. */
const EFA_TOLERATED = ['CriticalAddonsOnly', 'aws.amazon.com/efa'];

/** eksctl writes these for a Capacity Block. */
const BLOCK_TEMPLATE = {
  instance_type: UNKNOWN,
  instance_market_options: UNKNOWN,
  capacity_reservation_specification: UNKNOWN,
};

const ASSUMED_SCALER = 'An autoscaler is assumed to grow it to its `maxSize`. eksctl installs none.';

export interface GroupContext {
  /** Masked. */
  readonly clusterName: string;
  readonly isManaged: boolean;
  readonly network: Network;
  readonly podNetworks: readonly PodNetwork[];
}

/** `group` may hold symbols. It throws `PodSpecError`. */
export function readGroup(group: Field, context: GroupContext): PoolFacts & { readonly name: string } {
  const { clusterName, isManaged, network, podNetworks } = context;
  const [at, known] = [group, group.map(masked)].map((each) => membersOf(each, FIELDS));
  const name = textOf(at('name')) ?? '';
  at('name').refuse(name === '' ? 'a node group needs one' : undefined);
  const family = textOf(known('amiFamily'))?.toLowerCase() ?? DEFAULTS.family.toLowerCase();
  const hasOwnTemplate = at('launchTemplate').value !== undefined;
  const { isHidden, kubelet, ...setup } = readStartUp({
    preBootstrapCommands: textsOf(at('preBootstrapCommands')),
    overrideBootstrapCommand: textOf(at('overrideBootstrapCommand')),
    kubeletExtraConfig: mapOf(known('kubeletExtraConfig')),
    settings: family.startsWith('bottlerocket') ? blockAt(mapOf(known('bottlerocket')), 'settings') : undefined,
    hasOwnTemplate,
  });
  const listed = listedTypes(known);
  const selection = listed.length > 0 ? undefined : selectedBy(known('instanceSelector'));
  const { types, architecture }: Selection = selection ?? {
    types: listed.length > 0 ? listed : [hasOwnTemplate ? UNKNOWN : DEFAULTS.type],
  };
  const hasOwnImage = !['auto', 'auto-ssm', 'static', undefined].includes(textOf(known('ami')));
  const [size, minSize, maxSize] = sizesOf(known);
  const spot = flagOf(known('spot'));
  const isBlock = textOf(known('instanceMarketOptions').get('marketType')) === 'capacity-block';
  const taints = [...taintsOf(known('taints')), ...(kubelet!.taints ?? [])];
  const hasPlugin = taints.every((taint) => !isHard(taint) || EFA_TOLERATED.includes(taint.key));
  const facts = readNodeGroup(
    {
      node_group_name: masked(name),
      instance_types: types,
      ami_type: amiTypeOf(family, architecture ?? instanceTraits(types[0]).architecture),
      capacity_type: isBlock ? 'CAPACITY_BLOCK' : spot === UNKNOWN ? spot : spot ? 'SPOT' : 'ON_DEMAND',
      disk_size: countOf(known('volumeSize')) ?? (hasOwnTemplate ? undefined : DEFAULTS.diskGib),
      labels: { ...labelsOf(known('labels')), [CLUSTER_NAME_LABEL]: clusterName, [GROUP_NAME_LABEL]: masked(name) },
      launch_template: {},
      scaling_config: { desired_size: size, max_size: maxSize },
    },
    {
      ...setup,
      architecture,
      podNetworks,
      typesField: 'instanceTypes',
      isSelfManaged: !isManaged,
      efa: flagOf(known('efaEnabled')) ? { interfaces: 'all', hasPlugin } : undefined,
      launchTemplate: hasOwnTemplate
        ? undefined
        : { ...(hasOwnImage && { image_id: UNKNOWN }), ...(isBlock && BLOCK_TEMPLATE) },
      kubelet: {
        labels: { ...(!isManaged && SCRIPT_LABELS), ...kubelet!.labels },
        taints,
        maxPods:
          kubelet!.maxPods ??
          (countOf(known('maxPodsPerNode')) || undefined) ??
          (family.startsWith('windows') ? WINDOWS_MAX_PODS : selection ? UNKNOWN : undefined) ??
          (isManaged && !hasOwnImage && !family.startsWith('ubuntu') ? undefined : podsByImage(types)),
      },
      subnets: subnetsOf(
        {
          zones: [...textsOf(at('availabilityZones')), ...textsOf(at('localZones'))],
          subnets: textsOf(at('subnets')),
          isPrivate: flagOf(known('privateNetworking')) === true,
        },
        network,
      ),
      autoscaled: autoscaledBy(size, minSize, maxSize),
    },
  );
  return {
    ...facts,
    name,
    format: 'cluster-config',
    templates: facts.templates.map((each) =>
      getsPlugin(each, family) ? { ...each, needsDevicePlugin: undefined } : each,
    ),
    assumesScaler: facts.scaler !== undefined,
    notes: [
      ...(facts.notes ?? []),
      ...(isHidden ? [HIDDEN_USER_DATA] : []),
      ...(facts.scaler && maxSize !== size ? [ASSUMED_SCALER] : []),
    ],
  };
}

function mapOf(field: Field): Arguments {
  return Object.fromEntries(field.keysAmong().map((key) => [key, field.get(key).value]));
}

function listedTypes(at: Members): string[] {
  const mixed = membersOf(at('instancesDistribution'), ['instanceTypes'])('instanceTypes');
  const single = [textOf(at('instanceType')) ?? ''].filter((name) => !['', 'mixed'].includes(name));
  const several = [...textsOf(at('instanceTypes')), ...textsOf(mixed)];
  return (several.length > 0 ? several : single).map((name) => (isNodeTypeName(name) ? name : UNKNOWN));
}

/** The one that EKS would have for it. */
function amiTypeOf(family: string, architecture?: Architecture): string {
  if (family.startsWith('windows')) {
    return `${family.toUpperCase()}_x86_64`;
  }
  const name = family.startsWith('amazonlinux') ? 'AL' : family.startsWith('bottlerocket') ? 'BOTTLEROCKET' : undefined;
  const suffix = architecture && (architecture === Architecture.ARM64 ? '_ARM_64' : '_x86_64');
  return name ? name + (suffix ?? '') : 'CUSTOM';
}

/** The desired size, the least and the most. */
function sizesOf(at: Members): Array<OrUnknown<number>> {
  const [desired, min, max] = (['desiredCapacity', 'minSize', 'maxSize'] as const).map((name) => countOf(at(name)));
  const minSize = min ?? desired ?? DEFAULTS.size;
  const size = desired ?? minSize;
  const isBelow = (a: OrUnknown<number>, b: OrUnknown<number>): boolean => knownOr(a, Infinity) < knownOr(b, 0);
  at('desiredCapacity').refuse(isBelow(size, minSize) ? `it is at least minSize, ${minSize}` : undefined);
  at('maxSize').refuse(
    max !== undefined && isBelow(max, size) ? `it is at least the group's size, ${size}` : undefined,
  );
  return [size, minSize, max ?? (size || 1)];
}

function labelsOf(labels: Field): Arguments {
  const entries = labels.keysAmong().map((key) => {
    const value = textOf(labels.get(key)) ?? '';
    labels.get(key).refuse(keyProblem(key) ?? valueProblem(value));
    return [key, value];
  });
  return Object.fromEntries(entries);
}

/** A list, or a map from each key to `value:Effect`. */
function taintsOf(taints: Field): Taint[] {
  const checked = (field: Field, key: string, value: string, effect: string): Taint => {
    const effects: string[] = Object.values(TaintEffect);
    field.refuse(keyProblem(key) ?? valueProblem(value));
    field.refuse([...effects, UNKNOWN].includes(effect) ? undefined : `the effect is one of ${effects.join(', ')}`);
    return { key, ...(value && { value }), effect: effect as TaintEffect };
  };
  if (isPlainObject(taints.value)) {
    return taints.keysAmong().map((key) => {
      const text = textOf(taints.get(key)) ?? '';
      const [effect, value = ''] = text === UNKNOWN ? [text, text] : text.split(':').reverse();
      return checked(taints.get(key), key, value, effect);
    });
  }
  return itemsOf(taints).map((taint) => {
    const at = membersOf(taint, ['key', 'value', 'effect']);
    return checked(taint, textOf(at('key')) ?? '', textOf(at('value')) ?? '', textOf(at('effect')) ?? '');
  });
}

/** Where EKS sets no limit, an image goes by the addresses of its type. */
function podsByImage(names: readonly string[]): OrUnknown<number> {
  const types = names.flatMap((name) => findInstanceType(name) ?? []);
  return types.length === names.length ? Math.max(...types.map((type) => addressablePods(type))) : UNKNOWN;
}

/** eksctl installs NVIDIA's device plugin for Amazon Linux, with tolerations of the group's taints, and Neuron's. */
function getsPlugin({ needsDevicePlugin, taints }: NodeTemplate, family: string): boolean {
  return needsDevicePlugin === Accelerator.NEURON
    ? taints.every(({ key }) => NEURON_TOLERATED.includes(key))
    : family.startsWith('amazonlinux') || family === UNKNOWN;
}
