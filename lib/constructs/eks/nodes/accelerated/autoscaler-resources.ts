import { MIB } from '../../../../kubernetes/quantity';
import { instanceAllocatable } from '../../../../readers/eks/instances/allocatable';
import { EFA_RESOURCE } from '../../../../readers/eks/instances/efa';
import { UNKNOWN } from '../../../../util/unknown';
import { OsFamily } from '../machine-image';
import { NodeGroupPlan } from '../node-group-plan';
import { hostSetupOf } from '../user-data/host-setup';

/** What the autoscaler cannot work out for an empty group, and would otherwise never start a node for. */
export function resourcesBeyondType({ hardware, image, options }: NodeGroupPlan): Record<string, string> {
  const { efa, instanceStoreRaid0: usesLocalDisks } = options;
  if (!hardware.allKnown || !(efa || usesLocalDisks)) {
    return {};
  }
  const hasDriver = efa && image.imageId === undefined && image.family !== OsFamily.BOTTLEROCKET;
  const hugePages = hostSetupOf(image.family, options).hugePageBytes ?? (hasDriver ? 'efa' : undefined);
  const nodes = hardware.knownTypes.map((type) => instanceAllocatable(type, UNKNOWN, { usesLocalDisks, hugePages }));
  const least = (resource: string): string => {
    const amounts = nodes.map(({ most, expected }) => expected?.[resource] ?? (most[resource] as number));
    return `${Math.floor(Math.min(...amounts) / MIB)}Mi`;
  };
  return {
    ...(efa && { [EFA_RESOURCE]: `${hardware.knownTypes[0].efaInterfaces}` }),
    ...(hugePages && { 'hugepages-2Mi': least('hugepages-2Mi') }),
    ...(usesLocalDisks && { 'ephemeral-storage': least('ephemeral-storage') }),
  };
}
