import { Problem } from './problem';
import { Acknowledgement } from '../model/cluster';
import { FindingCode, Severity } from '../model/finding';
import { withoutLine } from '../model/inputs';
import { namespaceOf } from '../model/objects';
import { isAtOrBelow } from '../util/paths';

export interface AcknowledgedProblem {
  readonly problem: Problem;
  readonly reason: string;
}

/** Sets the acknowledged problems aside, and adds a warning for each acknowledgement that covers none. */
export function applyAcknowledgements(
  problems: readonly Problem[],
  acknowledgements: readonly Acknowledgement[],
): { open: Problem[]; acknowledged: AcknowledgedProblem[] } {
  const [open, acknowledged]: [Problem[], AcknowledgedProblem[]] = [[], []];
  for (const problem of problems) {
    const reason = acknowledgements.find((each) => covers(each, problem))?.reason;
    if (reason === undefined) {
      open.push(problem);
    } else {
      acknowledged.push({ problem, reason });
    }
  }
  const stale = acknowledgements.filter((each) => !acknowledged.some(({ problem }) => covers(each, problem)));
  return { open: [...open, ...stale.map(staleProblem)], acknowledged };
}

function covers({ path, code, pod, namespace, pool, origin }: Acknowledgement, problem: Problem): boolean {
  const { subject } = problem;
  const paths = [problem.path, ...(origin && subject?.origin ? [withoutLine(subject.origin)] : [])];
  return (
    code === problem.code &&
    (path === '' || paths.some((each) => isAtOrBelow(each, path))) &&
    (pod === undefined || pod === subject?.name) &&
    (namespace === undefined || (subject !== undefined && namespace === namespaceOf(subject))) &&
    (pool === undefined || pool === problem.pool)
  );
}

function staleProblem(acknowledgement: Acknowledgement): Problem {
  return {
    code: FindingCode.STALE_ACKNOWLEDGEMENT,
    severity: Severity.WARNING,
    path: acknowledgement.origin ?? acknowledgement.path,
    address: acknowledgement.origin,
    cause: { kind: 'stale-acknowledgement', acknowledgement },
  };
}
