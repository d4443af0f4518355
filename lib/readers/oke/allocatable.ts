/** What an OKE node offers to pods. */
import { GPU_KEYS } from './node-marks';
import { gpusOf, SizedShape, threadsOf } from './shape-sizes';
import { GIB, MIB } from '../../kubernetes/quantity';
import { Allocatable } from '../../model/nodes';
import { knownOr, OrUnknown, UNKNOWN } from '../../util/unknown';
import { allocatableOf, NO_GPUS, NO_HUGE_PAGES, tiered } from '../nodes/allocatable';
import { Reserves } from '../nodes/reserves';

/** Millicores for each core. */
const CPU_STEPS = [
  [1, 60],
  [2, 12],
  [3, 8],
  [5, 5],
  [Infinity, 2.5],
] as const;

/** The share of each GB. */
const MEMORY_STEPS = [
  [4, 0.25],
  [8, 0.2],
  [16, 0.1],
  [128, 0.06],
  [Infinity, 0.02],
] as const;

/** The shares of a shape's memory that the kubelet is likely to find, and is assumed to find at the least. */
const LIKELY_MEMORY = 0.955;
const LEAST_MEMORY = 0.9;

export const DEFAULT_BOOT_GB = 50;
/** Oracle Linux has other partitions beside the root file system. */
export const OTHER_PARTITIONS_GB = 15;

const DISK_EVICTION_PERCENT = 10;
export const USABLE_DISK_SHARE = 1 - DISK_EVICTION_PERCENT / 100;

const EVICTION: Reserves['eviction'] = { memory: 100 * MIB, 'ephemeral-storage': { percent: DISK_EVICTION_PERCENT } };

/** What decides about a node's allocatable, beside its shape. */
export interface OkeSetup {
  /** Its image or its start-up script is someone's own, so the stock reserves, disk and huge pages are only likely. */
  readonly isCustomised: boolean;
  /** OKE reserves nothing before Kubernetes 1.30. */
  readonly hasReserves: OrUnknown<boolean>;
  readonly reserves?: Reserves;
  readonly bootVolumeGb?: OrUnknown<number>;
}

export function shapeAllocatable(sized: SizedShape, setup: OkeSetup): Allocatable {
  const { shape, ocpus, memoryGb } = sized;
  const { isCustomised, hasReserves, reserves: given = {}, bootVolumeGb = DEFAULT_BOOT_GB } = setup;
  const threads = threadsOf(shape);
  const [cores, gb] = [knownOr(ocpus, 0) * threads.likely, knownOr(memoryGb, 0)];
  // Published nodes differ: some reserve CPU for twice their cores, and some round the memory down to whole GiB.
  const least = stockReserves(cores, Math.floor(tiered(gb * LEAST_MEMORY, MEMORY_STEPS)));
  const likely = stockReserves(shape.architecture === 'arm64' ? cores : 2 * cores, tiered(gb, MEMORY_STEPS));
  return allocatableOf(
    {
      capacity: {
        cpu: times(ocpus, threads.most * 1000),
        memory: times(memoryGb, GIB),
        'ephemeral-storage': isCustomised ? UNKNOWN : times(bootVolumeGb, GIB),
      },
      defaults: hasReserves === true && !isCustomised ? least : {},
      given,
    },
    {
      capacity: {
        cpu: times(ocpus, threads.likely * 1000),
        memory: times(memoryGb, LIKELY_MEMORY * GIB),
        'ephemeral-storage': bootVolumeGb === UNKNOWN ? UNKNOWN : (bootVolumeGb - OTHER_PARTITIONS_GB) * GIB,
      },
      defaults: { ...(hasReserves !== false && likely), eviction: EVICTION },
      given,
    },
    { ...NO_GPUS, ...(shape.gpu && { [GPU_KEYS[shape.gpu]]: gpusOf(shape) }), ...(!isCustomised && NO_HUGE_PAGES) },
  );
}

function stockReserves(cores: number, memoryGb: number): Reserves {
  return {
    kube: { cpu: Math.floor(tiered(cores, CPU_STEPS)), memory: Math.ceil(memoryGb * 1024) * MIB },
    system: { cpu: 100, memory: 100 * MIB },
  };
}

function times(amount: OrUnknown<number>, factor: number): OrUnknown<number> {
  return amount === UNKNOWN ? UNKNOWN : amount * factor;
}
