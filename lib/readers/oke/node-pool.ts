/** Reads an `oci_containerengine_node_pool`, whoever wrote it. */
import { OkeSetup } from './allocatable';
import { assumedNode, DISK_TAG, emptyPoolNotes } from './empty-pool';
import {
  excessesOf,
  KUBELET_MAX_PODS,
  Limited,
  nativePodLimit,
  podsBeyondDefault,
  unlistedPreemptible,
  warningOf,
} from './limits';
import { largerTypesOf, machineTypeOf } from './machine-types';
import {
  FAULT_DOMAIN_LABEL,
  GPU_KEYS,
  NO_DEVICE_PLUGIN_LABEL,
  OKE_LABELS,
  okeTaints,
  PREEMPTIBLE_KEY,
} from './node-marks';
import { SizedShape, sizedShape } from './shape-sizes';
import { describeShape, Shape } from './shapes';
import { Architecture } from '../../kubernetes/architecture';
import { ANY_VALUE, only, Requirements, UNKNOWN_LABEL } from '../../kubernetes/label-values';
import { ZONE_LABEL } from '../../kubernetes/labels';
import { collide, Taint, TaintEffect } from '../../kubernetes/taint';
import { Choice } from '../../model/nodes';
import { NodeTemplate, PoolFacts } from '../../model/pool';
import { unique } from '../../util/collections';
import { knownOr, OrUnknown, UNKNOWN } from '../../util/unknown';
import { KubeletFlags, kubeletFlagsIn, UNKNOWN_TAINT } from '../nodes/kubelet-flags';
import { ANY_HOSTS, kubeletLabels } from '../nodes/labels';
import { reservesInFlags } from '../nodes/reserves';
import { partTaints } from '../nodes/startup-keys';
import { repeated } from '../terraform/count';
import {
  Arguments,
  blockAt,
  blocksAt,
  isUnknownBlock,
  labelsFrom,
  numberAt,
  textAt,
  textsAt,
} from '../terraform/language/arguments';
import { NAMELESS } from '../terraform/language/symbols';

/** The key of the metadata that holds the kubelet's flags. The cluster autoscaler reads a pool's taints from it too. */
export const KUBELET_FLAGS_KEY = 'kubelet-extra-args';

const VCN_NATIVE = 'OCI_VCN_IP_NATIVE';

const FIRST_MINOR_WITH_RESERVES = 30;

type Flags = Pick<KubeletFlags, 'taints' | 'maxPods' | 'reserves'>;

/** What decides about a pool's nodes and is not among its arguments. */
export interface OkePoolContext {
  /** For a shape that the library has not met. */
  readonly architecture?: Architecture;
  /** Which of its taints are start-up taints. */
  readonly startupTaints?: readonly Taint[];
  readonly autoscaled?: boolean;
  /** The fewest nodes that its autoscaler leaves it, and the most that it gives it. */
  readonly minSize?: OrUnknown<number>;
  readonly maxSize?: OrUnknown<number>;
  /** Those that its start-up script gives the kubelet. */
  readonly labels?: Requirements;
  /** What its metadata says the kubelet's flags are, where the arguments hold those of its start-up script instead. */
  readonly statedFlags?: string;
  /** Its image is OKE's, and its start-up script only grows the disk and runs OKE's bootstrap. */
  readonly isStock?: boolean;
  /** In place of the availability domains of its placements: any text that tells unknown ones apart. */
  readonly domains?: readonly string[];
  /** Terraform chooses its domains by what they offer, unless the arguments name them after all. */
  readonly choosesDomains?: boolean;
}

export function readOkeNodePool(pool: Arguments, context: OkePoolContext = {}): PoolFacts {
  const shape = describeShape(textAt(pool, 'node_shape') ?? UNKNOWN);
  const architecture = shape.architecture ?? context.architecture ?? UNKNOWN;
  const config = blockAt(pool, 'node_config_details');
  const placements = blocksAt(config, 'placement_configs');
  const preemption = placements.flatMap((each) => blocksAt(each, 'preemptible_node_config'));
  const isPreemptible = preemption.length > 0 && (preemption.every(isUnknownBlock) ? UNKNOWN : true);
  const flags = readFlags(textAt(blockAt(pool, 'node_metadata'), KUBELET_FLAGS_KEY) ?? '');

  const ofOke = [
    ...okeTaints(shape, isPreemptible === true),
    ...(isPreemptible === UNKNOWN ? [{ key: PREEMPTIBLE_KEY, effect: UNKNOWN as TaintEffect }] : []),
  ];
  const given = flags.taints.filter((taint) => !ofOke.some((other) => collide(taint, other)));
  const { taints, startupTaints } = partTaints(given, context.startupTaints);
  const own = blocksAt(pool, 'initial_node_labels').map(
    (each) => [textAt(each, 'key') ?? UNKNOWN, textAt(each, 'value') ?? ''] as const,
  );
  const labels = {
    ...OKE_LABELS.labels,
    ...(shape.gpu && { [GPU_KEYS[shape.gpu]]: only('true') }),
    ...context.labels,
    ...labelsFrom(own),
    ...kubeletLabels(architecture, 'linux'),
    ...faultDomainsOf(placements),
    ...(isPreemptible && { [PREEMPTIBLE_KEY]: isPreemptible === UNKNOWN ? UNKNOWN_LABEL : only('true') }),
  };
  const pods = maxPodsOf(blockAt(config, 'node_pool_pod_network_option_details'), flags);
  const [sized, setup] = [sizeOf(shape, pool), setupOf(pool, flags, context)];
  const zones = unique(context.domains ?? domainsOf(pool)).map(zoneOf);
  // OKE runs NVIDIA's plugin unasked.
  const lacksPlugin =
    shape.gpu === 'amd' || own.some(([key, value]) => key === NO_DEVICE_PLUGIN_LABEL && value === 'true');
  const size = numberAt(config, 'size') ?? UNKNOWN;
  const canBeEmpty = context.autoscaled && knownOr(context.minSize ?? size, 0) === 0;
  const template: NodeTemplate = {
    architecture,
    os: 'linux',
    taints: [...ofOke, ...taints],
    nodes: { labels, types: [machineTypeOf(sized, pods, setup)], zones, hosts: ANY_HOSTS },
    needsDevicePlugin: lacksPlugin ? shape.gpu : undefined,
    largerTypes: largerTypesOf(sized, architecture, pods, setup),
    ...(canBeEmpty && {
      assumed: assumedNode({
        shape,
        initialLabels: labelsFrom(own),
        taints: (context.statedFlags === undefined ? flags : readFlags(context.statedFlags)).taints,
        diskTag: textAt(blockAt(pool, 'freeform_tags'), DISK_TAG),
        hasFaultDomains: placements.some((each) => textsAt(each, 'fault_domains')?.length),
      }),
    }),
  };
  const limited = limitedOf(pool, sized, context.autoscaled ? context.maxSize : size);
  const excesses = [
    ...(isPreemptible === true ? unlistedPreemptible(shape) : []),
    ...excessesOf(limited),
    ...podsBeyondDefault(limited.nativePods),
  ];
  return repeated(pool, {
    templates: [template],
    startupTaints,
    format: 'oke-node-pool',
    size,
    ...(context.autoscaled && { scaler: 'autoscaler', maxSize: context.maxSize }),
    zonesAreChosen: context.choosesDomains && zones.some((zone) => !zone.labels[ZONE_LABEL].values),
    surges: surges(blockAt(pool, 'node_pool_cycling_details')),
    ...(knownOr(limited.nativePods ?? 0, 0) >= nativePodLimit(sized) && { hasMostPodSlots: true }),
    findings: excesses.map(warningOf),
    notes: emptyPoolNotes(shape, template),
  });
}

function sizeOf(shape: Shape, pool: Arguments): SizedShape {
  const config = blockAt(pool, 'node_shape_config');
  const [ocpus, memoryGb] = ['ocpus', 'memory_in_gbs'].map((name) => Number(textAt(config, name)) || UNKNOWN);
  return sizedShape(shape, { ocpus, memoryGb });
}

function limitedOf(pool: Arguments, sized: SizedShape, nodes?: OrUnknown<number>): Limited {
  const cycling = blockAt(pool, 'node_pool_cycling_details');
  const network = blockAt(blockAt(pool, 'node_config_details'), 'node_pool_pod_network_option_details');
  // With profiles of secondary VNICs, those give the pods their subnets and their addresses.
  const isNative = textAt(network, 'cni_type') === VCN_NATIVE && blocksAt(pool, 'secondary_vnics').length === 0;
  return {
    sized,
    nodes,
    ...(textAt(cycling, 'is_node_cycling_enabled') === 'true' && {
      surge: textAt(cycling, 'maximum_surge'),
      unavailable: textAt(cycling, 'maximum_unavailable'),
    }),
    ...(isNative && {
      podSubnets: textsAt(network, 'pod_subnet_ids')?.length,
      nativePods: numberAt(network, 'max_pods_per_node'),
    }),
  };
}

function setupOf(pool: Arguments, { reserves }: Flags, { isStock }: OkePoolContext): OkeSetup {
  const minor = /^v?1\.(\d+)/.exec(textAt(pool, 'kubernetes_version') ?? '')?.[1];
  return {
    isCustomised: !isStock,
    hasReserves: minor === undefined ? UNKNOWN : Number(minor) >= FIRST_MINOR_WITH_RESERVES,
    reserves,
    bootVolumeGb: numberAt(blockAt(pool, 'node_source_details'), 'boot_volume_size_in_gbs'),
  };
}

/** Cycling adds one node unless it is told otherwise. To replace a boot volume, it adds none. */
function surges(cycling: Arguments): boolean {
  const [enabled = 'false', surge = '1'] = ['is_node_cycling_enabled', 'maximum_surge'].map((name) =>
    textAt(cycling, name),
  );
  const keepsMachines = textsAt(cycling, 'cycle_modes')?.includes('BOOT_VOLUME_REPLACE');
  return enabled !== 'false' && !/^0+%?$/.test(surge) && !keepsMachines;
}

/** The availability domains of its placements. An unknown one may stand for several. */
function domainsOf(pool: Arguments): string[] {
  const placements = blocksAt(blockAt(pool, 'node_config_details'), 'placement_configs');
  return placements.length === 0 ? [UNKNOWN] : placements.map((each) => textAt(each, 'availability_domain') ?? UNKNOWN);
}

/** The zone label is the domain's name without the tenancy's prefix. */
function zoneOf(domain: string): Choice {
  const name = /^\w+:([\w-]+)$/.exec(domain)?.[1];
  return { name: name ?? domain, labels: { [ZONE_LABEL]: name ? only(name) : ANY_VALUE } };
}

function faultDomainsOf(placements: readonly Arguments[]): Requirements {
  const lists = placements.map((each) => textsAt(each, 'fault_domains') ?? []);
  const isListed = lists.length > 0 && lists.every((list) => list.length > 0 && !list.includes(UNKNOWN));
  return isListed ? { [FAULT_DOMAIN_LABEL]: { values: unique(lists.flat()) } } : {};
}

/** The text has `UNKNOWN` in each of its gaps. If that is all of it, it may hold any flag. */
function readFlags(text: string): Flags {
  return text === UNKNOWN
    ? { taints: [UNKNOWN_TAINT], maxPods: UNKNOWN, reserves: reservesInFlags(() => UNKNOWN) }
    : kubeletFlagsIn(text.replaceAll(UNKNOWN, NAMELESS));
}

/** Under VCN-native networking OKE sets the kubelet's flag itself, from the pool's arguments. */
function maxPodsOf(network: Arguments, { maxPods = KUBELET_MAX_PODS }: Flags): OrUnknown<number> {
  if (textAt(network, 'cni_type') === VCN_NATIVE) {
    return numberAt(network, 'max_pods_per_node') ?? UNKNOWN;
  }
  return maxPods;
}
