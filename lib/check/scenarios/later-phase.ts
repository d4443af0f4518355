import { Severity } from '../../model/finding';
import { identity, Problem } from '../problem';

/** What is wrong only once the cluster has bootstrapped. It runs today, so each is a warning. */
export function problemsAhead(now: readonly Problem[], later: readonly Problem[]): Problem[] {
  const known = new Set(now.map(identity));
  return later
    .filter((problem) => !known.has(identity(problem)))
    .map((problem) => ({ ...problem, severity: Severity.WARNING, later: true }));
}
