import { familyOf, InstanceType, knownFamilies } from './instance-types';
import { Architecture } from '../../../kubernetes/architecture';
import { unique } from '../../../util/collections';
import { OrUnknown, UNKNOWN } from '../../../util/unknown';

/** A pool of more families than this has none that is its own. */
const MAX_OWN_FAMILIES = 3;

/** For general purposes, for memory, and then with each accelerator. */
const OTHER_FAMILIES: Record<Architecture, ReadonlyArray<readonly string[]>> = {
  amd64: [['m7i'], ['r7i'], ['g6'], ['inf2']],
  arm64: [['m8g'], ['r8g'], ['g5g']],
};

/** The types that a fix may offer a pool: its own families from the smallest up, and then some others likewise. */
export function typesToOffer(names: readonly string[], architecture: OrUnknown<Architecture>): InstanceType[] {
  const own = unique(names.map(familyOf));
  const groups = [
    own.length > MAX_OWN_FAMILIES ? [] : own,
    ...(architecture === UNKNOWN ? [] : OTHER_FAMILIES[architecture]),
  ];
  return unique(groups.flatMap((families) => families.flatMap(sizesOf).sort(bySize)));
}

function sizesOf(family: string): InstanceType[] {
  return (knownFamilies().get(family) ?? []).filter(({ name }) => !name.includes('.metal'));
}

function bySize(a: InstanceType, b: InstanceType): number {
  return a.vcpus - b.vcpus || a.memoryMib - b.memoryMib;
}
