/** From the props that choose instance types, the requirements and the possible types of each architecture. */
import { NodeLaunchOptions } from './options';
import { causesText, hasUnknownValue, masked, PoolRequirement, requirement } from './requirements';
import { Architecture } from '../../../kubernetes/architecture';
import { ARCH_LABEL, OS_LABEL } from '../../../kubernetes/labels';
import { Requirement } from '../../../kubernetes/requirement';
import { instanceTraits } from '../../../readers/eks/instances/instance-traits';
import { Accelerator } from '../../../readers/eks/instances/instance-types';
import { Candidate, candidatesFor, meeting } from '../../../readers/karpenter/candidates';
import { INSTANCE, INSTANCE_KEYS } from '../../../readers/karpenter/labels';
import { UNKNOWN } from '../../../util/unknown';
import { Refuse } from '../../terraform/errors';
import { isToken, known } from '../../terraform/tokens';

/** A second way to say the architecture, from another field of EC2's answer. NVIDIA makes the arm64 Grace. */
const CPU_MAKERS: Record<Architecture, string[]> = { amd64: ['amd', 'intel'], arm64: ['aws', 'nvidia'] };

const DEVICE_MAKERS: Record<Accelerator, [key: string, maker: string]> = {
  nvidia: [INSTANCE.gpuManufacturer, 'nvidia'],
  neuron: [INSTANCE.acceleratorManufacturer, 'aws'],
};

const GENERAL_CATEGORIES = ['c', 'm', 'r'];
const BURSTABLE_CATEGORY = 't';
const NAMING_KEYS: readonly string[] = [INSTANCE.type, INSTANCE.family, INSTANCE.category];
const DEVICE_KEY = /\/instance-(gpu|accelerator)-/;

/** The machines of one NodePool. */
export interface Machines {
  readonly architecture: Architecture;
  /** With tokens intact. */
  readonly requirements: readonly PoolRequirement[];
  readonly candidates: readonly Candidate[];
  /** A token decides which of the candidates it launches. */
  readonly typesUnknown: boolean;
}

interface InstanceChoice {
  readonly accelerator?: Accelerator;
  readonly machines: readonly Machines[];
}

/** `implied` is what holds of every type that is launched, whatever a NodePool says. */
export function chooseInstances(
  props: NodeLaunchOptions,
  implied: readonly PoolRequirement[],
  refuse: Refuse,
): InstanceChoice {
  const architectures = Object.values(Architecture).filter((each) => props.architectures.includes(each));
  refuseOtherArchitectures(props, refuse);
  const asked = askedFor(props).map(masked);
  const all = candidatesFor(architectures, asked);
  const accelerator = acceleratorOf(props, asked, all, refuse);
  const defaults = defaultsFor(props, asked, accelerator);

  const machines = architectures.map((architecture) => {
    const requirements = [...guardsOf(architecture), ...askedFor(props, architecture), ...defaults];
    const ofArchitecture = all.filter((candidate) => candidate.architecture === architecture);
    const effective = [...requirements.map(masked), ...implied];
    const candidates = meeting(ofArchitecture, effective);
    if (candidates.length === 0) {
      refuse(noTypeMessage(architecture, ofArchitecture, effective));
    }
    const typesUnknown = effective.some((each) => INSTANCE_KEYS.has(each.key) && hasUnknownValue(each));
    return { architecture, requirements, candidates, typesUnknown };
  });
  return { accelerator, machines };
}

/** Karpenter 0.7.1 lost the first of these, and launched Graviton for an amd64 pool. */
function guardsOf(architecture: Architecture): PoolRequirement[] {
  return [
    requirement('architectures', ARCH_LABEL, 'In', [architecture]),
    requirement('architectures', INSTANCE.cpuManufacturer, 'In', CPU_MAKERS[architecture]),
    requirement('the pool', OS_LABEL, 'In', ['linux']),
  ];
}

/** What the user asked for. Given an architecture, the types and families of the other are left out. */
function askedFor(props: NodeLaunchOptions, architecture?: Architecture): PoolRequirement[] {
  const { minVcpus, maxVcpus, requirements = [] } = props;
  const suits = (name: string): boolean => isToken(name) || instanceTraits(name).architecture === architecture;
  const own = (names?: string[]): string[] | undefined => (architecture && known(names)?.filter(suits)) || names;
  return [
    requirement('instanceTypes', INSTANCE.type, 'In', own(props.instanceTypes)),
    requirement('instanceFamilies', INSTANCE.family, 'In', own(props.instanceFamilies)),
    requirement('instanceCategories', INSTANCE.category, 'In', props.instanceCategories),
    requirement('instanceSizes', INSTANCE.size, 'In', props.instanceSizes),
    requirement('minVcpus', INSTANCE.cpu, 'Gt', minVcpus === undefined ? undefined : [`${minVcpus - 1}`]),
    requirement('maxVcpus', INSTANCE.cpu, 'Lt', maxVcpus === undefined ? undefined : [`${maxVcpus + 1}`]),
  ]
    .filter(({ values }) => values)
    .concat(requirements.map((each, index) => ({ ...each, source: `requirements[${index}]` })));
}

function refuseOtherArchitectures(props: NodeLaunchOptions, refuse: Refuse): void {
  for (const prop of ['instanceTypes', 'instanceFamilies'] as const) {
    const given = known(props[prop]) ?? [];
    const names = given.filter((name) => !isToken(name));
    for (const architecture of Object.values(Architecture)) {
      const own = names.filter((name) => instanceTraits(name).architecture === architecture);
      const isDeclared = props.architectures.includes(architecture);
      if (own.length > 0 && !isDeclared) {
        refuse(
          `${prop} has ${own.join(', ')}, of ${architecture}, but architectures is ${props.architectures[0]} only. ` +
            `Remove ${own.length > 1 ? 'them' : 'it'}, or add ${architecture}.`,
        );
      }
    }
    const unserved = props.architectures.find(
      (architecture) => !names.some((name) => instanceTraits(name).architecture === architecture),
    );
    if (unserved && names.length > 0 && names.length === given.length) {
      refuse(
        `architectures has ${unserved}, but ${prop} (${names.join(', ')}) has none of it. Add one, or drop ${unserved}.`,
      );
    }
  }
}

function namesTypes({ key, operator }: Requirement): boolean {
  return operator === 'In' && NAMING_KEYS.includes(key);
}

/** The accelerator that the props state, or that the types which they name have. */
function acceleratorOf(
  { accelerator: stated }: NodeLaunchOptions,
  asked: readonly PoolRequirement[],
  all: readonly Candidate[],
  refuse: Refuse,
): Accelerator | undefined {
  const naming = asked.filter(namesTypes);
  const possible = meeting(all, asked);
  const groups = naming.flatMap(({ key, values }) =>
    values!.map((name) => ({
      name,
      members: possible.filter(({ labels }) => labels[key] === name && name !== UNKNOWN),
    })),
  );
  const asksForDevice = asked.some(
    (each) => DEVICE_KEY.test(each.key) && !['NotIn', 'DoesNotExist'].includes(each.operator),
  );
  const example = (asksForDevice ? possible : groups.flatMap(({ members }) => members)).find(
    (each) => each.accelerator,
  );
  const accelerator = stated ?? example?.accelerator;
  const lacking = groups.find(
    ({ members }) => members.length > 0 && !members.some((each) => each.accelerator === accelerator),
  );
  if (lacking) {
    refuse(
      `The pool is for ${accelerator} (${stated ? 'by accelerator' : example!.name}), which ${lacking.name} does not have, ` +
        "and the accelerator's taint covers a whole NodePool. Use one pool for each.",
    );
  }
  return accelerator;
}

/** Keeps out what would need a taint that the pool lacks, and what nobody means unless they name it. */
function defaultsFor(
  props: NodeLaunchOptions,
  asked: readonly PoolRequirement[],
  accelerator?: Accelerator,
): PoolRequirement[] {
  const naming = asked.filter(namesTypes);
  const isBurstable = (name: string): boolean => name === BURSTABLE_CATEGORY || instanceTraits(name).burstable;
  const namesBurstable = naming.some(({ values }) => values!.some(isBurstable));
  const burstable = props.burstable ?? namesBurstable;
  const isOpen = naming.some(hasUnknownValue);
  const defaults: PoolRequirement[] = [];
  if (accelerator) {
    const [key, maker] = DEVICE_MAKERS[accelerator];
    defaults.push(requirement('accelerator', key, 'In', [maker]));
  } else if (naming.length === 0) {
    const categories = [...GENERAL_CATEGORIES, ...(burstable ? [BURSTABLE_CATEGORY] : [])];
    defaults.push(requirement('the default of instanceCategories', INSTANCE.category, 'In', categories));
  } else if (isOpen) {
    const keys = Object.values(DEVICE_MAKERS).map(([key]) => key);
    defaults.push(...keys.map((key) => requirement('the default of accelerator', key, 'DoesNotExist')));
  }
  if (!burstable && (isOpen || namesBurstable)) {
    defaults.push(requirement('burstable', INSTANCE.category, 'NotIn', [BURSTABLE_CATEGORY]));
  }
  // Xen instances have neither prefixes nor IPv6, and are the oldest of each category.
  if (naming.every(({ key }) => key === INSTANCE.category) && !asked.some(({ key }) => key === INSTANCE.hypervisor)) {
    defaults.push(
      requirement('the default, unless types or families are named', INSTANCE.hypervisor, 'NotIn', ['xen']),
    );
  }
  return defaults;
}

function noTypeMessage(
  architecture: Architecture,
  candidates: readonly Candidate[],
  requirements: readonly PoolRequirement[],
): string {
  // Drops each requirement that the conflict does not need, the library's own first.
  const causes = requirements.reduceRight((kept, each) => {
    const others = kept.filter((other) => other !== each);
    return meeting(candidates, others).length === 0 ? others : kept;
  }, requirements);
  return (
    `No ${architecture} instance type meets ${causesText(causes)}. Loosen that, or drop ${architecture} from ` +
    'architectures. For a type that is newer than the library, name its family in instanceFamilies.'
  );
}
