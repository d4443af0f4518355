import { driveOf, imageDrives } from '../../../../readers/eks/node-groups/group-setup';
import { firstProblem, Rule } from '../../../../util/validator';
import * as is from '../../../terraform/rules';
import { known } from '../../../terraform/tokens';
import { MachineImage, OsFamily } from '../machine-image';

/** The limits of gp3. */
const BASE_IOPS = 3000;
const MAX_IOPS_PER_GIB = 500;
const IOPS_PER_MIBPS = 4;

/** An EBS volume that each node of a pool gets beside its image's. */
export interface ExtraDisk {
  /** The name under which EC2 attaches it, such as `/dev/sdf`. */
  readonly deviceName: string;

  /** Its size. */
  readonly sizeGib: number;

  /**
   * Its I/O operations a second, up to 80,000 and 500 for each GiB.
   *
   * @default 3000
   */
  readonly iops?: number;

  /**
   * Its throughput in MiB a second, up to 2,000 and a quarter of `iops`.
   *
   * @default 125
   */
  readonly throughputMibps?: number;

  /**
   * The snapshot that it starts as, such as one that holds a model's weights.
   *
   * @default - it starts empty
   */
  readonly snapshotId?: string;
}

const withinRatios: Rule = ({ sizeGib, iops = BASE_IOPS, throughputMibps }: ExtraDisk, name) => {
  const maxIops = Math.max(BASE_IOPS, MAX_IOPS_PER_GIB * (known(sizeGib) ?? Infinity));
  if ((known(iops) ?? 0) > maxIops) {
    return `${name}.iops is ${iops}, and a gp3 disk of ${sizeGib} GiB takes ${maxIops}. Lower it, or raise sizeGib.`;
  }
  const needed = (known(throughputMibps) ?? 0) * IOPS_PER_MIBPS;
  return needed > (known(iops) ?? Infinity)
    ? `${name}.throughputMibps is ${throughputMibps}, which takes ${needed} IOPS. Lower it, or raise iops.`
    : undefined;
};

const disk = is.struct<ExtraDisk>({
  deviceName: is.required(
    is.resolved(
      is.matching(/^(\/dev\/)?(sd[a-z]|sda1|xvd[a-d]?[a-z])$/, 'a device name such as /dev/sdf or /dev/xvdf'),
    ),
  ),
  sizeGib: is.required(is.integer(1, 65_536)),
  iops: is.integer(BASE_IOPS, 80_000),
  throughputMibps: is.integer(125, 2000),
  snapshotId: is.matching(/^snap-[0-9a-f]+$/, 'the id of a snapshot, such as snap-0123456789abcdef0'),
});

export const extraDisksRule: Rule = is.spelledOut(is.list(is.all(disk, withinRatios)));

/** Why a disk would take the place of another. */
export function deviceNameProblem({ family }: MachineImage, disks: readonly ExtraDisk[] = []): string | undefined {
  const drives = disks.map(({ deviceName }) => driveOf(deviceName)!);
  return firstProblem(drives.entries(), ([index, drive]) => {
    const subject = `extraDisks[${index}].deviceName is ${disks[index].deviceName}`;
    if (imageDrives(family === OsFamily.BOTTLEROCKET).includes(drive)) {
      return `${subject}, which is a disk of the ${family} image. Use /dev/sdf or a later one, or set diskSizeGib.`;
    }
    const first = drives.indexOf(drive);
    return first < index
      ? `${subject}, the same device as ${disks[first].deviceName}. Give it another letter.`
      : undefined;
  });
}
