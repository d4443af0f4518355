import { daemonRoomProblems } from './daemon-room';
import { InTime, poolsOutOfTime, templatesInTime } from './in-time';
import { spreadProblems } from './spread';
import { podSlotProblems } from './totals';
import { FindingCode, Severity } from '../../model/finding';
import { mustRun } from '../../model/workload';
import { Feasibility, MatchedPod } from '../match/feasibility';
import { aboutPod, identity, Problem } from '../problem';

/** Pods have capacity when Terraform waits for them. If that depends on which stack is applied first, it is a warning. */
export function capacityProblems(feasibility: Feasibility): Problem[] {
  const count = (inTime: InTime): Problem[] => [
    ...spreadProblems(feasibility, inTime),
    ...podSlotProblems(feasibility, inTime),
  ];
  const proved = [...count('possibly'), ...daemonRoomProblems(feasibility)];
  const racing = feasibility.pods.filter((matched) => isRacing(matched, feasibility));
  if (racing.length === 0) {
    return proved;
  }
  const known = new Set(proved.map((problem) => identity({ ...problem, code: '' })));
  const risks = count('surely').filter(
    (problem) => dependsOnOrder(problem) && !known.has(identity({ ...problem, code: '' })),
  );
  return [
    ...proved,
    ...risks.map((problem) => ({ ...problem, code: FindingCode.UNVERIFIABLE, severity: Severity.WARNING })),
    ...racing.flatMap((matched) => withoutPool(matched, feasibility)),
  ];
}

/** Whether it can use a pool of a stack that its own does not wait for. */
function isRacing(matched: MatchedPod, feasibility: Feasibility): boolean {
  const { pod } = matched;
  const templates = (inTime: InTime): number => templatesInTime(matched, feasibility, inTime).length;
  return (
    !pod.daemon && mustRun(pod) && !feasibility.mayRunElsewhere(pod) && templates('surely') < templates('possibly')
  );
}

function dependsOnOrder({ cause }: Problem): boolean {
  return 'late' in cause && cause.late.some(({ timing }) => timing === 'unordered');
}

function withoutPool(matched: MatchedPod, feasibility: Feasibility): Problem[] {
  if (templatesInTime(matched, feasibility, 'surely').length > 0) {
    return [];
  }
  const late = poolsOutOfTime(matched, feasibility, 'surely');
  return [aboutPod(matched, FindingCode.UNVERIFIABLE, { kind: 'no-pool-in-time', pod: matched.pod, late })];
}
