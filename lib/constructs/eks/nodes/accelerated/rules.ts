/** Why EC2 or EKS would not launch a pool's nodes as its options ask. */
import { deviceNameProblem } from './extra-disks';
import { CapacityType } from '../../../../readers/eks/instances/capacity-type';
import { InstanceType } from '../../../../readers/eks/instances/instance-types';
import { bootstrapCommandsIn } from '../../../../readers/eks/node-groups/host-setup';
import { unique } from '../../../../util/collections';
import { listText } from '../../../../util/wording';
import { isToken, mask } from '../../../terraform/tokens';
import { Hardware } from '../hardware';
import { isWindows, MachineImage, OsFamily } from '../machine-image';
import { ManagedPoolOptions } from '../node-group-options';

const RAID_FAMILIES = [OsFamily.AL2023, OsFamily.BOTTLEROCKET];

export function acceleratedProblem(
  options: ManagedPoolOptions,
  hardware: Hardware,
  image: MachineImage,
): string | undefined {
  return (
    efaProblem(options, hardware, image) ??
    reservationProblem(options, hardware) ??
    raidProblem(options, hardware, image) ??
    deviceNameProblem(image, options.extraDisks)
  );
}

function efaProblem(
  { efa, efaDevicePlugin }: ManagedPoolOptions,
  hardware: Hardware,
  { family }: MachineImage,
): string | undefined {
  const { allKnown, knownTypes, names } = hardware;
  if (!efa) {
    return efaDevicePlugin
      ? 'efaDevicePlugin is true, but the pool has no EFA interfaces. Set efa, or remove it.'
      : undefined;
  }
  if (isWindows(family)) {
    return `efa cannot be used with an image of the ${family} family, since its device plugin is for Linux. Use AL2023 or Bottlerocket.`;
  }
  if (!allKnown) {
    const unlisted = names.filter((name) => !knownTypes.some((type) => type.name === name));
    return (
      `efa needs the network cards of each instance type, and the library does not know those of ${listText(unlisted) || 'a token'}. ` +
      "Name types that it knows, or leave efa out and override the launch template's network_interfaces."
    );
  }
  const without = knownTypes.filter(({ efaInterfaces }) => efaInterfaces === 0);
  if (without.length > 0) {
    return `efa is true, but EC2 has no EFA for ${namesOf(without)}. Use types that have it, such as c6in.32xlarge or p5.48xlarge.`;
  }
  const layoutOf = ({ efaInterfaces, networkCards }: InstanceType): string =>
    efaInterfaces === networkCards ? `${efaInterfaces}` : `${efaInterfaces} on ${networkCards} cards`;
  return unique(knownTypes.map(layoutOf)).length > 1
    ? `instanceTypes differ in their EFA interfaces (${knownTypes.map((type) => `${type.name} has ${layoutOf(type)}`).join(', ')}), ` +
        'and a node group has one launch template. Use one pool for each.'
    : undefined;
}

function reservationProblem(options: ManagedPoolOptions, { instanceTypes }: Hardware): string | undefined {
  const { capacityType, capacityReservationId, placementGroupName } = options;
  const isBlock = capacityType === CapacityType.CAPACITY_BLOCK;
  if (capacityReservationId === undefined) {
    return isBlock
      ? "capacityType is CAPACITY_BLOCK, but no block is named. Give its id as an ArchAwareNodePool's capacityReservationId."
      : undefined;
  }
  if (capacityType === CapacityType.SPOT) {
    return 'capacityType is SPOT, and spot instances cannot use a reservation. Remove capacityType or capacityReservationId.';
  }
  if (isToken(instanceTypes) || instanceTypes.length > 1) {
    const given = isToken(instanceTypes) ? 'is a token for a list' : `has ${instanceTypes.length}`;
    return `A reservation is for one instance type, and instanceTypes ${given}. List only the type of capacityReservationId.`;
  }
  return isBlock && placementGroupName !== undefined
    ? 'A Capacity Block takes no placement group, since EC2 places its instances together. Remove placementGroupName.'
    : undefined;
}

function raidProblem(
  options: ManagedPoolOptions,
  { knownTypes }: Hardware,
  { family }: MachineImage,
): string | undefined {
  if (!options.instanceStoreRaid0) {
    return undefined;
  }
  if (!RAID_FAMILIES.includes(family)) {
    return `instanceStoreRaid0 cannot be used with an image of the ${family} family. Use AL2023 or Bottlerocket.`;
  }
  const without = knownTypes.filter(({ localNvmeGb }) => localNvmeGb === 0);
  if (without.length > 0) {
    return `instanceStoreRaid0 is true, but there is no local NVMe disk on ${namesOf(without)}. Use types that have one, such as m6id.large, or remove it.`;
  }
  return bootstrapCommandsIn(mask(options.bottlerocketSettings ?? {})).some((each) =>
    each.includes('ephemeral-storage'),
  )
    ? 'instanceStoreRaid0 is true, and a bootstrap command in bottlerocketSettings sets up the same disks. Remove one of them.'
    : undefined;
}

function namesOf(types: readonly InstanceType[]): string {
  return listText(types.map(({ name }) => name));
}
