import { UNKNOWN } from '../util/unknown';
import { Feasibility, MatchedPod } from './match/feasibility';
import { PoolTemplate } from './match/match';
import { launchesNone } from './match/min-values';
import { ImageMisfit, imageMisfit } from './match/misfit';
import { aboutPod, Problem } from './problem';
import { ARCH_LABEL, currentKey } from '../kubernetes/labels';
import { isHard } from '../kubernetes/taint';
import { FindingCode } from '../model/finding';
import { lockedSystems, sharedPlatforms } from '../model/images';
import { isCertain, mustRun } from '../model/workload';

/** Every pod has a pool that takes it, and none can land on a node that cannot run its images. */
export function podProblems(feasibility: Feasibility): Problem[] {
  const hasOtherOs = feasibility.templates.some(({ os }) => os !== 'linux');
  return feasibility.pods
    .filter(({ pod }) => mustRun(pod))
    .flatMap((matched) => {
      const { lock, architectures } = matched.pod;
      // Images that share no platform are a finding of their own.
      const isLocked = lock && sharedPlatforms(lock).length > 0;
      return [
        ...nowhereToRun(matched, feasibility),
        ...((isLocked ?? architectures?.length === 1) ? wrongImages(matched, 'architecture') : []),
        ...((isLocked ?? hasOtherOs) ? wrongImages(matched, 'os') : []),
      ];
    });
}

function nowhereToRun(matched: MatchedPod, feasibility: Feasibility): Problem[] {
  const { pod, feasible } = matched;
  if (pod.daemon || matched.capture?.isCertain || feasible.certain.length > 0) {
    return [];
  }
  const pools = feasibility.cluster.pools.map((pool) => ({ pool, obstacles: feasibility.obstacles(pod, pool) }));
  const elsewhere = feasibility.mayRunElsewhere(pod) ? 'undeclared-pools' : undefined;
  const unless = feasible.possible.every((template) => staysEmpty(template, feasibility)) ? elsewhere : 'unknown';
  const code = unless ? FindingCode.UNVERIFIABLE : FindingCode.UNSCHEDULABLE;
  const profile = matched.capture ? undefined : feasibility.profiles.find((each) => each.profile.selectors)?.profile;
  return [aboutPod(matched, code, { kind: 'no-pool', pod, pools, profile, unless })];
}

/** Whether `minValues` keeps it from launching a node for any pod of the cluster. */
function staysEmpty(template: PoolTemplate, { cluster, pods }: Feasibility): boolean {
  const launchesFor = ({ pod, feasible }: MatchedPod): boolean => {
    const fit = feasible.fits.get(template);
    return fit !== undefined && !pod.daemon && (!launchesNone(fit) || !isCertain(pod));
  };
  return Boolean(template.minValues && cluster.allWorkloadsDeclared) && !pods.some(launchesFor);
}

function wrongImages(matched: MatchedPod, kind: ImageMisfit['kind']): Problem[] {
  const { pod, feasible } = matched;
  const landingsOn = (templates: readonly PoolTemplate[]): Array<{ template: PoolTemplate; misfit: ImageMisfit }> =>
    templates.flatMap((template) => {
      const misfit = imageMisfit(pod, template);
      return misfit?.kind === kind ? { template, misfit } : [];
    });
  const possible = landingsOn(feasible.possible);
  if (possible.length === 0) {
    return [];
  }
  const isEvident = kind !== 'os' || isOsEvident(matched);
  const proved = landingsOn(feasible.certain).filter(
    ({ misfit: { node } }) => node !== UNKNOWN && (isEvident || (pod.lock && !lockedSystems(pod.lock).includes(node))),
  );
  const certain = proved.length > 0 && !pod.isPresumed;
  const code = certain ? FindingCode.ARCHITECTURE_MISMATCH : FindingCode.UNVERIFIABLE;
  return [aboutPod(matched, code, { kind: 'wrong-image', pod, landings: certain ? proved : possible, certain })];
}

/**
 * A pod that names no OS is assumed to be for Linux. That proves a fault only if it has no Linux node to go to, and did
 * nothing to reach the others: otherwise its images may be for Windows, or for both.
 */
function isOsEvident({ pod, feasible }: MatchedPod): boolean {
  const selects = pod.affinityTerms || pod.requirements.some(({ key }) => currentKey(key) !== ARCH_LABEL);
  const isStranded = feasible.possible.every(({ os, taints }) => os !== 'linux' && !taints.some(isHard));
  return pod.os !== undefined || (isStranded && !selects);
}
