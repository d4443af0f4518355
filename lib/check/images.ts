import { Feasibility, MatchedPod } from './match/feasibility';
import { aboutPod, Problem } from './problem';
import { FindingCode } from '../model/finding';
import { lockedArchitectures, sharedPlatforms } from '../model/images';
import { mustRun, osOf } from '../model/workload';

/** A pod's locked images have a platform in common, and every architecture that the user declares for them. */
export function imageProblems({ pods }: Feasibility): Problem[] {
  return pods.flatMap((matched) => (mustRun(matched.pod) ? (lockProblem(matched) ?? []) : []));
}

function lockProblem(matched: MatchedPod): Problem | undefined {
  const { pod } = matched;
  const { lock, architectures = [], assumesArchitectures } = pod;
  if (!lock) {
    return undefined;
  }
  if (sharedPlatforms(lock).length === 0) {
    return aboutPod(matched, FindingCode.ARCHITECTURE_MISMATCH, { kind: 'no-shared-platform', pod, lock });
  }
  const built = lockedArchitectures(lock, osOf(pod));
  const lacking = assumesArchitectures ? [] : architectures.filter((architecture) => !built.includes(architecture));
  return lacking.length > 0
    ? aboutPod(matched, FindingCode.ARCHITECTURE_MISMATCH, { kind: 'not-built-for', pod, lock, lacking, built })
    : undefined;
}
