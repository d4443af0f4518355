/** Where a pod is written, and what is not known about it. */
import { PodUnknown } from '../../model/unknown';
import { PodModel } from '../../model/workload';
import { listText } from '../../util/wording';

/** A line for each fact. */
export function provenance({
  origin,
  builtBy,
  release,
  unknowns = [],
}: Pick<PodModel, 'origin' | 'builtBy' | 'release' | 'unknowns'>): string[] {
  const placed = origin
    ? `Its chart renders it, so a change to it goes in the values of ${release}`
    : `Placed by the values of ${release}, as they are written`;
  const lines = [origin && `At ${origin}`, builtBy && `As ${builtBy} builds it`, release && placed];
  return [...lines.flatMap((line) => line || []), ...unknowns.flatMap(unknownText)];
}

export function isSwitchedByToken({ unknowns }: Pick<PodModel, 'unknowns'>): boolean {
  return unknowns?.some(({ kind }) => kind === 'enabled') ?? false;
}

/** A pod that a token switches on has no line of its own: its finding starts with that. */
export function unknownText(unknown: PodUnknown): string | [] {
  switch (unknown.kind) {
    case 'enabled':
      return [];
    case 'values':
      return `It is checked as it was described, and these values may change it: ${listText(unknown.paths)}.`;
    case 'release':
      return 'Its release may render it differently; see the warning about that release.';
    case 'runtime-class':
      return `RuntimeClass ${unknown.name} may add tolerations and a selector. Add its manifest to be sure.`;
    case 'admission':
      return `It asks for ${unknown.resource}, and tolerates that taint only if the cluster runs ExtendedResourceToleration.`;
    case 'stock':
      return 'It is checked as the cloud installs it. The inputs do not create the cluster, which may have changed it or have other pools.';
    case 'tolerations':
      return 'Its tolerations are not published and cannot be set. Its users report that it has none.';
    case 'profile':
      return `It may be captured by ${unknown.profile}, and then needs no pool: its namespace, its labels or the selectors are not all known.`;
    case 'daemon-set-affinity':
      return "Only its pods are given, and they do not show its node affinity. Add the DaemonSet's manifest.";
  }
}
