/** What an EC2 instance offers to pods, whether EKS or Karpenter launches it. */
import { ACCELERATOR_RESOURCES } from './accelerators';
import { EFA_RESOURCE, efaDevicesOf, efaHugePageBytes, EfaSetup } from './efa';
import { Accelerator, familyOf, InstanceType } from './instance-types';
import { addressablePods } from './pod-slots';
import { Architecture } from '../../../kubernetes/architecture';
import { GIB, MIB, Resources } from '../../../kubernetes/quantity';
import { Allocatable } from '../../../model/nodes';
import { knownOr, OrUnknown, UNKNOWN } from '../../../util/unknown';
import { allocatableOf, NO_GPUS, NO_HUGE_PAGES, tiered } from '../../nodes/allocatable';
import { Reserves } from '../../nodes/reserves';

/** The share of a type's memory that Karpenter expects the hypervisor and the kernel to take. */
const VM_MEMORY_OVERHEAD = 0.075;
const GRAVITON_RESERVED_MIB = 64;

/** Per ten thousand, of the first core, the second, the next two and the rest. */
const CPU_STEPS = [
  [1000, 600],
  [2000, 100],
  [4000, 50],
  [Infinity, 25],
] as const;

const NEURON_CORES = 'aws.amazon.com/neuroncore';
const NEURON_DEVICES = 'aws.amazon.com/neurondevice';

const HUGE_PAGES = 'hugepages-2Mi';

/** With one of these, user data may change what a stock image reserves or mounts. */
const CUSTOMISING_WORDS = [
  '#!',
  '#cloud-',
  'hugepage',
  'localStorage',
  'bootstrap-commands',
  'bootstrap-containers',
  'maxPodsExpression',
];

/** What decides about a node's allocatable, beside its type. */
export interface NodeSetup {
  /** Amazon Linux reserves memory for the pods that the type has addresses for, and the others for the pod limit. */
  readonly reservesByPodLimit?: boolean;
  /** Its image or its user data is someone's own, so the stock reserves, disks and huge pages are only likely. */
  readonly isCustomised?: boolean;
  /** Its image's own device plugin may offer each GPU several times. */
  readonly sharesGpus?: boolean;
  readonly reserves?: Reserves;
  /** Those that certainly reach the kubelet, where that is not all of `reserves`. */
  readonly certainReserves?: Reserves;
  /** Of the disk that holds the pods' ephemeral storage. */
  readonly diskBytes?: OrUnknown<number>;
  /** Local disks take its place, where the type has any, or only where they hold more. */
  readonly usesLocalDisks?: boolean | 'if-larger';
  readonly memoryOverhead?: number;
  /** Absent if nothing shows which interfaces it is launched with. */
  readonly efa?: EfaSetup;
  /** What is set aside in pages of 2 MiB: so many bytes, or what EFA's driver takes. Absent if nothing shows it. */
  readonly hugePages?: number | 'efa';
}

export function instanceAllocatable(type: InstanceType, podLimit: OrUnknown<number>, setup: NodeSetup): Allocatable {
  const { reservesByPodLimit, isCustomised, reserves = {}, certainReserves = reserves } = setup;
  const [cpu, disk, addressable] = [type.vcpus * 1000, diskOf(type, setup), addressablePods(type)];
  // An image that is given no limit goes by the addresses, and one that is given a lower limit may go by that.
  const fewestPods = Math.min(addressable, knownOr(podLimit, reservesByPodLimit ? 0 : addressable));
  const likelyPods = reservesByPodLimit ? knownOr(podLimit, addressable) : addressable;
  const hugePages = setup.hugePages === 'efa' ? efaHugePageBytes(type) : setup.hugePages;
  // Huge pages come out of the memory that other pods can ask for.
  const memory = likelyMemory(type, setup) - (hugePages ?? 0);
  const { most, expected } = allocatableOf(
    {
      capacity: { cpu, memory: type.memoryMib * MIB, 'ephemeral-storage': isCustomised ? UNKNOWN : disk },
      defaults: isCustomised ? {} : stockReserves(cpu, fewestPods),
      given: certainReserves,
    },
    {
      capacity: { cpu, memory, 'ephemeral-storage': disk },
      defaults: stockReserves(cpu, likelyPods),
      given: reserves,
    },
    extendedResources(type, setup),
  );
  const needsPlugin = efaDevicesOf(type, setup.efa) !== 0 && !setup.efa?.hasPlugin;
  return {
    most,
    expected: most[HUGE_PAGES] === UNKNOWN ? { ...expected, [HUGE_PAGES]: hugePages! } : expected,
    ...(needsPlugin && { plugins: { [EFA_RESOURCE]: 'efa' } }),
  };
}

/** The memory that the kubelet finds, by Karpenter's estimate. */
export function likelyMemory(type: InstanceType, { memoryOverhead = VM_MEMORY_OVERHEAD }: NodeSetup): number {
  const mib = type.memoryMib - (type.architecture === Architecture.ARM64 ? GRAVITON_RESERVED_MIB : 0);
  return (mib - Math.ceil(mib * memoryOverhead)) * MIB;
}

export function diskOf(type: InstanceType, { diskBytes = UNKNOWN, usesLocalDisks }: NodeSetup): OrUnknown<number> {
  const local = type.localNvmeGb * 1e9;
  if (usesLocalDisks === 'if-larger') {
    return diskBytes === UNKNOWN ? diskBytes : Math.max(local, diskBytes);
  }
  return usesLocalDisks && local > 0 ? local : diskBytes;
}

/** Whether user data may change what a stock image reserves or mounts, in ways that are not read from it. */
export function mayCustomise(userData: string, understood: readonly string[] = []): boolean {
  const words = CUSTOMISING_WORDS.filter((word) => !understood.includes(word));
  return userData.includes(UNKNOWN) || new RegExp(words.join('|'), 'i').test(userData);
}

/** Whether Bottlerocket's settings may have its device plugin divide the GPUs. */
export function mayShareGpus(userData: string): boolean {
  return userData.includes(UNKNOWN) || /device-(sharing|partitioning)-strategy/.test(userData);
}

function stockReserves(cpu: number, pods: number): Reserves {
  return {
    kube: {
      cpu: Math.floor(tiered(cpu, CPU_STEPS) / 10_000),
      memory: (255 + 11 * pods) * MIB,
      'ephemeral-storage': GIB,
    },
    eviction: { memory: 100 * MIB, 'ephemeral-storage': { percent: 10 } },
  };
}

/** A resource is left out where the type can have it, and whether it does is up to an add-on that we do not read. */
function extendedResources(type: InstanceType, setup: NodeSetup): Resources {
  const { accelerator, acceleratorCount = 0, neuronCores = 0, burstable } = type;
  const neurons = accelerator === Accelerator.NEURON ? acceleratorCount : 0;
  const resources: Record<string, OrUnknown<number>> = {
    ...NO_GPUS,
    [ACCELERATOR_RESOURCES.neuron]: neurons,
    [NEURON_DEVICES]: neurons,
    [NEURON_CORES]: neuronCores,
  };
  if (accelerator === Accelerator.NVIDIA) {
    resources[ACCELERATOR_RESOURCES.nvidia] = setup.sharesGpus ? UNKNOWN : acceleratorCount;
  }
  if (familyOf(type.name) === 'g4ad') {
    delete resources['amd.com/gpu'];
  }
  if (burstable) {
    resources['vpc.amazonaws.com/pod-eni'] = 0;
  }
  const efaDevices = efaDevicesOf(type, setup.efa);
  if (efaDevices !== undefined) {
    resources[EFA_RESOURCE] = efaDevices;
  }
  return Object.assign(resources, mostHugePages(type, setup));
}

function mostHugePages({ efaInterfaces }: InstanceType, { isCustomised, hugePages }: NodeSetup): Resources {
  if (hugePages === undefined) {
    // EFA's driver may set some aside.
    return isCustomised || efaInterfaces > 0 ? {} : NO_HUGE_PAGES;
  }
  return isCustomised
    ? { [HUGE_PAGES]: UNKNOWN }
    : { ...NO_HUGE_PAGES, [HUGE_PAGES]: hugePages === 'efa' ? UNKNOWN : hugePages };
}
