/** Instance types, with the labels that Karpenter gives them. */
import { INSTANCE, INSTANCE_KEYS } from './labels';
import { Architecture } from '../../kubernetes/architecture';
import { Labels } from '../../kubernetes/labels';
import { meets, Requirement } from '../../kubernetes/requirement';
import { cached, unique } from '../../util/collections';
import { suggestion } from '../../util/suggestion';
import { UNKNOWN } from '../../util/unknown';
import { instanceTraits, InstanceTraits, isNodeTypeName } from '../eks/instances/instance-traits';
import { Accelerator, familyOf, findInstanceType, InstanceType, knownFamilies } from '../eks/instances/instance-types';

/** An instance type, or a whole family that is newer than the table. */
export interface Candidate extends InstanceTraits {
  readonly name: string;
  /** Undefined if the table lacks it. */
  readonly type?: InstanceType;
  /** `UNKNOWN` stands for a value that neither the name nor the table gives. */
  readonly labels: Labels;
}

/** The category and the generation, as Karpenter reads them from a name. */
const SERIES = /^([a-z]+)(?:-\d+tb)?(\d+)/;

/** Where the name describes the accelerator, and not the maker of the CPU. */
const ACCELERATED_CATEGORIES = ['dl', 'f', 'g', 'gr', 'inf', 'p', 'trn', 'vt'];

/** Devices for which EKS has no image, and which the table therefore leaves out. */
const OTHER_GPUS: Readonly<Record<string, string>> = { g4ad: 'amd', dl1: 'habana' };
const OTHER_ACCELERATORS: Readonly<Record<string, string>> = { dl2q: 'qualcomm' };

/** EC2 counts a fraction of a GPU as none, and Karpenter's label follows it. */
const FRACTIONAL_GPU = /^gr?\d+f$/;

const candidatesByFamily = new Map<string, Candidate[]>();
const valuesByKey = new Map<string, string[]>();

/** Of these architectures, the table's types, and the newer types and families that the masked requirements name. */
export function candidatesFor(
  architectures: readonly Architecture[],
  requirements: readonly Requirement[],
): Candidate[] {
  return [...tabledCandidates(architectures), ...newerCandidates(architectures, requirements)];
}

/** The newer ones alone. */
export function newerCandidates(
  architectures: readonly Architecture[],
  requirements: readonly Requirement[],
): Candidate[] {
  const named = (key: string): string[] =>
    requirements.flatMap((each) => (each.key === key && each.operator === 'In' ? (each.values ?? []) : []));
  const newer = new Set([
    ...named(INSTANCE.type).filter((name) => !findInstanceType(name) && isNodeTypeName(name)),
    ...named(INSTANCE.family).filter((name) => name !== UNKNOWN && !name.includes('.') && !knownFamilies().has(name)),
  ]);
  const untabled = [...newer].map((name) => candidateOf(name, instanceTraits(name), familyLabels(familyOf(name))));
  return untabled.filter(({ architecture }) => architectures.includes(architecture!));
}

/** Those that meet the masked requirements on instance labels. */
export function meeting(candidates: readonly Candidate[], requirements: readonly Requirement[]): Candidate[] {
  const ofTypes = requirements.filter(({ key }) => INSTANCE_KEYS.has(key));
  return candidates.filter((candidate) => ofTypes.every((each) => mayMeet(candidate, each)));
}

/** Whether nothing that synth knows keeps the candidate from meeting a masked requirement on an instance label. */
function mayMeet({ labels }: Candidate, requirement: Requirement): boolean {
  const { key, operator } = requirement;
  const isOpen = labels[key] === UNKNOWN || (labels[key] !== undefined && requirement.values?.includes(UNKNOWN));
  return isOpen ? operator !== 'DoesNotExist' : meets(labels[key], requirement);
}

/** For a name that is no family, or that of one which a later generation has followed: the nearest real one. */
export function nearestFamily(family: string): string | undefined {
  if (knownFamilies().has(family)) {
    return undefined;
  }
  const [, category, generation] = SERIES.exec(family) ?? [];
  const siblings = tabledCandidates().filter(({ labels }) => labels[INSTANCE.category] === category);
  const isSuperseded = siblings.some(({ labels }) => Number(labels[INSTANCE.generation]) > Number(generation));
  if (!instanceTraits(family).architecture || family.includes('.')) {
    return 'Give a family, such as m7g.';
  }
  return isSuperseded ? suggestion(family, unique(siblings.map(({ name }) => familyOf(name)))) : undefined;
}

/** The values that a label takes in the table. */
export function tabledValues(key: string): string[] {
  return cached(valuesByKey, key, () => unique(tabledCandidates().map(({ labels }) => labels[key])));
}

function tabledCandidates(architectures: readonly Architecture[] = Object.values(Architecture)): Candidate[] {
  return [...knownFamilies()]
    .filter(([, types]) => architectures.includes(types[0].architecture))
    .flatMap(([family]) => candidatesIn(family));
}

export function tabledCandidate(type: InstanceType): Candidate {
  return candidatesIn(familyOf(type.name)).find(({ name }) => name === type.name)!;
}

function candidatesIn(family: string): Candidate[] {
  return cached(candidatesByFamily, family, () => {
    const shared = familyLabels(family);
    return knownFamilies()
      .get(family)!
      .map((type) => candidateOf(type.name, type, shared, type));
  });
}

/** What a family's name says of all its sizes. */
function familyLabels(family: string): Labels {
  const [, category = UNKNOWN, generation = UNKNOWN] = SERIES.exec(family) ?? [];
  return {
    [INSTANCE.category]: category,
    [INSTANCE.family]: family,
    [INSTANCE.generation]: generation,
    [INSTANCE.flex]: `${family.includes('-flex')}`,
    [INSTANCE.cpuManufacturer]: ACCELERATED_CATEGORIES.includes(category) ? UNKNOWN : cpuMaker(family),
  };
}

function candidateOf(name: string, traits: InstanceTraits, shared: Labels, type?: InstanceType): Candidate {
  const { architecture, accelerator, burstable } = traits;
  const [family, size] = name.split('.');
  const labels: Record<string, string> = Object.assign({}, shared);
  labels[INSTANCE.type] = size ? name : UNKNOWN;
  labels[INSTANCE.size] = size ?? UNKNOWN;
  labels[INSTANCE.cpu] = `${type?.vcpus ?? UNKNOWN}`;
  labels[INSTANCE.memory] = `${type?.memoryMib ?? UNKNOWN}`;
  labels[INSTANCE.hypervisor] = !type ? UNKNOWN : size.startsWith('metal') ? '' : type.nitro ? 'nitro' : 'xen';
  if (ACCELERATED_CATEGORIES.includes(shared[INSTANCE.category])) {
    Object.assign(labels, deviceLabels(family, accelerator, type));
  }
  return { name, architecture, accelerator, burstable, type, labels };
}

function cpuMaker(family: string): string {
  const { architecture } = instanceTraits(family);
  return architecture === Architecture.ARM64 ? 'aws' : /^[a-z]+\d+a/.test(family) ? 'amd' : 'intel';
}

function deviceLabels(family: string, accelerator?: Accelerator, type?: InstanceType): Labels {
  const name = type?.acceleratorName?.toLowerCase().replaceAll(' ', '-') ?? UNKNOWN;
  const count = FRACTIONAL_GPU.test(family) ? '0' : `${type?.acceleratorCount ?? UNKNOWN}`;
  const gpuMaker = accelerator === Accelerator.NVIDIA ? 'nvidia' : OTHER_GPUS[family];
  const otherMaker = accelerator === Accelerator.NEURON ? 'aws' : OTHER_ACCELERATORS[family];
  return {
    ...(gpuMaker && {
      [INSTANCE.gpuManufacturer]: gpuMaker,
      [INSTANCE.gpuName]: name,
      [INSTANCE.gpuCount]: count,
      [INSTANCE.gpuMemory]: UNKNOWN,
    }),
    ...(otherMaker && {
      [INSTANCE.acceleratorManufacturer]: otherMaker,
      [INSTANCE.acceleratorName]: name,
      [INSTANCE.acceleratorCount]: count,
    }),
  };
}
