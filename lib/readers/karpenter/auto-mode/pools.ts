/** Reads the NodePools of Auto Mode, the user's and those that come with it, whoever wrote them. */
import { AUTO_MODE_CLASS, AUTO_MODE_GROUP, autoModeKeyOf, ec2KeyOf, inAutoMode } from './labels';
import { lifetimeProblem, MAX_PODS, SMALLEST_NODES, unlistedFamilyFindings } from './limits';
import { ARCH_LABEL } from '../../../kubernetes/labels';
import { StatedFinding } from '../../../model/finding';
import { PoolFacts } from '../../../model/pool';
import { unreadable, unverifiable } from '../../../model/remarks';
import { unique } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { listText } from '../../../util/wording';
import { Subnets } from '../../eks/labels';
import { Arguments, blockAt, blocksAt, isUnknownBlock, numberAt, textAt } from '../../terraform/language/arguments';
import { nameOf, nodeSpecOf, withNodeSpec } from '../fields';
import { AWS_GROUP, CAPACITY_TYPE_LABEL, INSTANCE } from '../labels';
import { readNodePools } from '../node-pool';
import { AUTO_MODE_ROLE } from '../roles';

/** EKS makes this class only while a built-in pool is on. */
export const DEFAULT_CLASS = 'default';
export const DEFAULT_DISK_GIB = 80;

const BUILT_IN_REQUIREMENTS = [
  { key: CAPACITY_TYPE_LABEL, operator: 'In', values: ['on-demand'] },
  { key: autoModeKeyOf(INSTANCE.category), operator: 'In', values: ['c', 'm', 'r'] },
  { key: autoModeKeyOf(INSTANCE.generation), operator: 'Gt', values: ['4'] },
];

/** The `spec.template.spec` of each NodePool that comes with it. */
export const BUILT_IN_POOLS: Readonly<Record<string, Arguments>> = {
  'general-purpose': {
    requirements: [...BUILT_IN_REQUIREMENTS, { key: ARCH_LABEL, operator: 'In', values: ['amd64'] }],
  },
  system: { requirements: BUILT_IN_REQUIREMENTS, taints: [{ key: 'CriticalAddonsOnly', effect: 'NoSchedule' }] },
};

const NO_DEFAULT_CLASS = unverifiable(
  `Its NodeClass is "${DEFAULT_CLASS}", which EKS makes only while a built-in pool is on, and the cluster has none on. ` +
    'Without its class it launches no node.',
  'give it a NodeClass of your own, or switch a built-in pool on.',
);

const NEVER_EXPIRES = unverifiable(
  'Its expireAfter is Never, but a node of Auto Mode lives 21 days at most, so EKS may refuse its NodePool.',
  'give a duration, or leave it out.',
);

interface AutoModeContext {
  /** In place of the ids in `subnetSelectorTerms`, where more is known about them. */
  readonly subnets?: Subnets;
  /** Those that the cluster has, if that is known. */
  readonly builtInPools?: readonly string[];
}

/** The masked NodePools are one pool to the check. A class that was not found has an unknown `spec`. */
export function readAutoModePools(
  nodePools: readonly Arguments[],
  nodeClass: Arguments,
  { subnets, builtInPools }: AutoModeContext = {},
): PoolFacts {
  const classSpec = blockAt(nodeClass, 'spec');
  const ec2Class = { ...nodeClass, spec: asEc2Class(classSpec) };
  const facts = readNodePools(nodePools.map(asEc2Pool), ec2Class, { subnets, usesLocalDisks: 'if-larger' });
  const isDefault = nameOf(nodeClass) === DEFAULT_CLASS;
  const findings = [
    ...lifetimeFindings(nodePools),
    ...carriedOverFindings(nodePools),
    ...unlistedFamilyFindings(facts.templates),
    ...(isDefault && isUnknownBlock(classSpec) && builtInPools?.length === 0 ? [NO_DEFAULT_CLASS] : []),
  ];
  return {
    ...facts,
    templates: facts.templates.map(inAutoMode),
    scaler: AUTO_MODE_ROLE,
    assumesScaler: true,
    hasMostPodSlots: maxPodsOf(classSpec) === MAX_PODS,
    findings,
  };
}

/** One of the NodePools that come with Auto Mode. */
export function readBuiltInPool(name: string, subnets?: Subnets): PoolFacts {
  const nodePool = { metadata: { name }, spec: { template: { spec: BUILT_IN_POOLS[name] } } };
  return { ...readAutoModePools([nodePool], defaultClass([]), { subnets }), isBuiltIn: true };
}

/** The class of the built-in pools. It has the subnets of the control plane. */
export function defaultClass(subnetIds: readonly unknown[]): Arguments {
  return {
    apiVersion: `${AUTO_MODE_GROUP}/v1`,
    kind: AUTO_MODE_CLASS,
    metadata: { name: DEFAULT_CLASS },
    spec: { subnetSelectorTerms: subnetIds.map((id) => ({ id })) },
  };
}

function asEc2Pool(nodePool: Arguments): Arguments {
  const nodeSpec = nodeSpecOf(nodePool);
  const requirements = blocksAt(nodeSpec, 'requirements').map((requirement) => ({
    ...requirement,
    key: ec2KeyOf(textAt(requirement, 'key') ?? UNKNOWN),
  }));
  return withNodeSpec(nodePool, { ...nodeSpec, requirements: [...requirements, ...SMALLEST_NODES] });
}

/** The spec of an EC2NodeClass that gives nodes at least the allocatable of a NodeClass's. */
function asEc2Class(spec: Arguments): Arguments {
  const volumeSize = textAt(blockAt(spec, 'ephemeralStorage'), 'size') ?? `${DEFAULT_DISK_GIB}Gi`;
  return {
    ...spec,
    // No source that we have read says what offers its EFA interfaces to pods.
    networkInterfaces: UNKNOWN,
    amiFamily: 'Bottlerocket',
    kubelet: { maxPods: maxPodsOf(spec) },
    blockDeviceMappings: [{ rootVolume: true, ebs: { volumeSize } }],
  };
}

function maxPodsOf(spec: Arguments): number {
  const maxPods = numberAt(blockAt(blockAt(spec, 'advancedCompute'), 'kubelet'), 'maxPods');
  return typeof maxPods === 'number' ? Math.min(maxPods, MAX_PODS) : MAX_PODS;
}

/** What a NodePool may keep from the user's own Karpenter. No source says what EKS does with either. */
function carriedOverFindings(nodePools: readonly Arguments[]): StatedFinding[] {
  const specs = nodePools.map(nodeSpecOf);
  const keys = specs
    .flatMap((spec) => blocksAt(spec, 'requirements'))
    .flatMap((requirement) => textAt(requirement, 'key') ?? [])
    .filter((key) => key.startsWith(`${AWS_GROUP}/`));
  const otherLabels = unverifiable(
    `It requires ${listText(unique(keys))}, but Auto Mode does not choose instances by the labels of ${AWS_GROUP}.`,
    `use those of ${AUTO_MODE_GROUP}.`,
  );
  return [
    ...(specs.some((spec) => textAt(spec, 'expireAfter') === 'Never') ? [NEVER_EXPIRES] : []),
    ...(keys.length > 0 ? [otherLabels] : []),
  ];
}

function lifetimeFindings(nodePools: readonly Arguments[]): StatedFinding[] {
  const problems = nodePools
    .map(nodeSpecOf)
    .flatMap((spec) => lifetimeProblem(textAt(spec, 'expireAfter'), textAt(spec, 'terminationGracePeriod')) ?? []);
  return unique(problems).map((problem) => unreadable(`EKS would refuse its NodePool: ${problem}.`, 'shorten one.'));
}
