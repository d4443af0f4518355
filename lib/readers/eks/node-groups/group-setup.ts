/** Reads how a node group's image, disk and user data affect what its nodes can allocate. */
import { HostSetup } from './host-setup';
import { GIB } from '../../../kubernetes/quantity';
import { OrUnknown, UNKNOWN } from '../../../util/unknown';
import { Reserves } from '../../nodes/reserves';
import { Arguments, blockAt, blocksAt, numberAt, textAt } from '../../terraform/language/arguments';
import { mayCustomise, mayShareGpus, NodeSetup } from '../instances/allocatable';
import { efaInTemplate, EfaSetup } from '../instances/efa';

/** What EKS gives a group that names no size. */
const DEFAULT_DISK_GIB = { linux: 20, windows: 50 };

export interface GroupSetupContext {
  /** Whether a custom image is Bottlerocket. */
  readonly isBottlerocket?: boolean;
  /** For a custom image that is Windows, a text that may name its year. */
  readonly windowsImage?: string;
  /** The arguments of its `aws_launch_template`. Without them, a group that has one may have any disk and user data. */
  readonly launchTemplate?: Arguments;
  /** What the template's user data holds, where that is known: its text, and what it sets. */
  readonly userData?: { readonly text: string; readonly reserves: Reserves; readonly host?: HostSetup };
  /** In place of the template's interfaces, where its source says it otherwise. */
  readonly efa?: EfaSetup;
}

/** What a group's nodes boot from. */
interface LaunchSource extends Pick<GroupSetupContext, 'windowsImage'> {
  /** Empty if the group names none. */
  readonly amiType: string;
  readonly isBottlerocket: boolean;
  readonly hasTemplate: boolean;
  readonly template: Arguments;
}

export function launchSourceOf(group: Arguments, context: GroupSetupContext): LaunchSource {
  const amiType = textAt(group, 'ami_type') ?? '';
  const hasTemplate = blocksAt(group, 'launch_template').length > 0;
  return {
    amiType,
    isBottlerocket: amiType.startsWith('BOTTLEROCKET') || Boolean(context.isBottlerocket),
    windowsImage: amiType.startsWith('WINDOWS') ? amiType : context.windowsImage,
    hasTemplate,
    template: hasTemplate ? (context.launchTemplate ?? { [UNKNOWN]: UNKNOWN }) : {},
  };
}

export function groupSetup(group: Arguments, context: GroupSetupContext): NodeSetup {
  const { amiType, isBottlerocket, windowsImage, template } = launchSourceOf(group, context);
  const isWindows = windowsImage !== undefined;
  const isStock = !textAt(template, 'image_id') && !['CUSTOM', UNKNOWN].includes(amiType);
  const {
    text,
    reserves,
    host = {},
  } = context.userData ?? { text: textAt(template, 'user_data') ? UNKNOWN : '', reserves: {} };
  const stockGib = isStock ? DEFAULT_DISK_GIB[isWindows ? 'windows' : 'linux'] : UNKNOWN;
  const mayMountDisks = !isStock || mayCustomise(text, host.understood);
  // No source that we have read gives the reserves of the Windows images.
  const isCustomised = mayMountDisks || isWindows;
  const disks = blocksAt(template, 'block_device_mappings');
  const podDisks = mayMountDisks ? disks : disks.filter((disk) => !isExtraDisk(disk, isBottlerocket));
  const gib = numberAt(group, 'disk_size') || (largestOf(podDisks) ?? stockGib);
  const efa = context.efa ?? efaInTemplate(template);
  const driverSetsPages = isStock && !isBottlerocket && !isWindows && Boolean(efa?.interfaces);
  return {
    reservesByPodLimit: isBottlerocket || isWindows,
    isCustomised,
    sharesGpus: isBottlerocket && mayShareGpus(text),
    reserves,
    diskBytes: gib === UNKNOWN ? gib : gib * GIB,
    usesLocalDisks: Boolean(host.usesLocalDisks),
    efa,
    hugePages: host.hugePageBytes ?? (driverSetsPages ? 'efa' : isBottlerocket && !isCustomised ? 0 : undefined),
  };
}

/** What tells a disk from an instance's others. Linux shows `/dev/sdf` as `/dev/xvdf`, so both give `f`. */
export function driveOf(deviceName: string): string | undefined {
  return /^(?:\/dev\/)?(?:sd|xvd)([a-z]{1,2})\d*$/.exec(deviceName)?.[1];
}

/** The drives of the stock images. Bottlerocket keeps its pods on the second. */
export function imageDrives(isBottlerocket: boolean): string[] {
  return isBottlerocket ? ['a', 'b'] : ['a'];
}

function isExtraDisk(mapping: Arguments, isBottlerocket: boolean): boolean {
  const drive = driveOf(textAt(mapping, 'device_name') ?? '');
  return drive !== undefined && !imageDrives(isBottlerocket).includes(drive);
}

/** Which disk holds the pods depends on the image. None is larger than this, and a stock one is at least its snapshot. */
function largestOf(mappings: readonly Arguments[]): OrUnknown<number> | undefined {
  const sizes = mappings.flatMap((mapping) => numberAt(blockAt(mapping, 'ebs'), 'volume_size') ?? []);
  if (sizes.length === 0 || sizes.includes(UNKNOWN)) {
    return sizes.length === 0 ? undefined : UNKNOWN;
  }
  return Math.max(...(sizes as number[]), DEFAULT_DISK_GIB.linux);
}
