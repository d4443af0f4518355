/** Reads how an EC2NodeClass affects what its nodes can allocate. */
import { amountOf, GIB } from '../../kubernetes/quantity';
import { OrUnknown, UNKNOWN } from '../../util/unknown';
import { mayCustomise, mayShareGpus, NodeSetup } from '../eks/instances/allocatable';
import { efaInClass } from '../eks/instances/efa';
import { WINDOWS_MAX_PODS } from '../eks/windows';
import { replacing, reservesInConfig } from '../nodes/reserves';
import { Arguments, blockAt, blocksAt, numberAt, textAt } from '../terraform/language/arguments';

/** The disk that holds the pods, and its size unless the class gives one. */
const POD_DISKS = {
  linux: { device: '/dev/xvda', gib: 20 },
  bottlerocket: { device: '/dev/xvdb', gib: 20 },
  windows: { device: '/dev/sda1', gib: 50 },
};

/** The settings of the controller that change what it launches. */
export interface ControllerSettings {
  /** Its `minValuesPolicy` is not known to be Strict. */
  readonly relaxesMinValues?: boolean;
  readonly memoryOverhead?: number;
  readonly reservedEnis?: number;
}

export interface ClassContext {
  /** Whether its image is Bottlerocket, where an unknown alias or a custom family hides that. */
  readonly isBottlerocket?: boolean;
  /** Whether it has an alias, where an unknown version hides that. */
  readonly isStock?: boolean;
  /** In place of its `instanceStorePolicy`. */
  readonly usesLocalDisks?: NodeSetup['usesLocalDisks'];
  readonly controller?: ControllerSettings;
}

export interface ClassSetup extends NodeSetup, ControllerSettings {
  readonly maxPods?: OrUnknown<number>;
  readonly podsPerCore?: OrUnknown<number>;
}

export function isBottlerocketClass(spec: Arguments, context: ClassContext): boolean {
  return context.isBottlerocket ?? familyOf(spec) === 'bottlerocket';
}

export function isWindowsClass(spec: Arguments): boolean {
  return familyOf(spec).startsWith('windows');
}

export function classSetup(spec: Arguments, context: ClassContext): ClassSetup {
  const family = familyOf(spec);
  const [isBottlerocket, isWindows] = [isBottlerocketClass(spec, context), isWindowsClass(spec)];
  const isStock = context.isStock ?? Boolean(textAt(blockAt(spec, 'amiSelectorTerms'), 'alias'));
  const kubelet = blockAt(spec, 'kubelet');
  const reserves = reservesInConfig(kubelet);
  const userData = textAt(spec, 'userData') ?? '';
  // Karpenter does not count reserves that the user data sets, and the custom family gets none of the class's.
  const hidesReserves = family === 'custom' || userData === UNKNOWN || /reserved|eviction-?hard/i.test(userData);
  const policy = textAt(spec, 'instanceStorePolicy');
  const disk = POD_DISKS[isBottlerocket ? 'bottlerocket' : isWindows ? 'windows' : 'linux'];
  return {
    ...context.controller,
    maxPods: numberAt(kubelet, 'maxPods') ?? (isWindows ? WINDOWS_MAX_PODS : undefined),
    podsPerCore: isBottlerocket ? undefined : numberAt(kubelet, 'podsPerCore'),
    reservesByPodLimit: isBottlerocket || isWindows,
    isCustomised: !isStock || isWindows || hidesReserves || mayCustomise(userData),
    sharesGpus: isBottlerocket && mayShareGpus(userData),
    reserves,
    // Only nodeadm is sure to merge a map with the image's own, as Karpenter's estimate does.
    certainReserves: hidesReserves ? {} : family === 'al2023' ? reserves : replacing(reserves),
    diskBytes: policy === UNKNOWN ? UNKNOWN : diskBytesOf(spec, family === 'custom', disk),
    usesLocalDisks: context.usesLocalDisks ?? policy === 'RAID0',
    efa: efaInClass(spec),
  };
}

/** In lower case, as an alias has it. */
function familyOf(spec: Arguments): string {
  const given = textAt(spec, 'amiFamily') ?? textAt(blockAt(spec, 'amiSelectorTerms'), 'alias') ?? '';
  return given.split('@')[0].toLowerCase();
}

function diskBytesOf(spec: Arguments, isCustom: boolean, stock: { device: string; gib: number }): OrUnknown<number> {
  const mappings = blocksAt(spec, 'blockDeviceMappings');
  const isRoot = (mapping: Arguments): boolean => textAt(mapping, 'rootVolume') === 'true';
  const isHidden = (mapping: Arguments): boolean =>
    [textAt(mapping, 'rootVolume'), textAt(mapping, 'deviceName')].includes(UNKNOWN);
  if (!mappings.some(isRoot) && mappings.some(isHidden)) {
    return UNKNOWN;
  }
  const chosen =
    mappings.find(isRoot) ??
    (isCustom ? mappings.at(-1) : mappings.find((mapping) => textAt(mapping, 'deviceName') === stock.device));
  // A disk without a size has that of its snapshot.
  return chosen
    ? (amountOf('ephemeral-storage', textAt(blockAt(chosen, 'ebs'), 'volumeSize')) ?? UNKNOWN)
    : stock.gib * GIB;
}
