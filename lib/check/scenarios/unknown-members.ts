import { FindingCode, Severity } from '../../model/finding';
import { uniqueBy } from '../../util/collections';
import { isAtOrBelow } from '../../util/paths';
import { identity, Problem } from '../problem';

/**
 * The problems of a cluster of which some parts may belong to another. Only what is wrong either way stays as it is.
 *
 * @param readings The problems with all those parts, and then under each other reading.
 */
export function problemsEitherWay(readings: ReadonlyArray<readonly Problem[]>, paths: readonly string[]): Problem[] {
  const known = readings.map((problems) => new Set(problems.map(identity)));
  const [first, ...others] = readings;
  const elsewhere = others.flat().filter((problem) => !known[0].has(identity(problem)));
  const conditional = (problem: Problem, holds: 'with' | 'without'): Problem => {
    const own = paths.filter((path) => isAtOrBelow(problem.path, path));
    const code = problem.severity === Severity.ERROR ? FindingCode.UNVERIFIABLE : problem.code;
    return {
      ...problem,
      code,
      severity: Severity.WARNING,
      unknownMembers: { holds, paths: own.length > 0 ? own : paths },
    };
  };
  const all = [
    ...first.map((each) => (known.every((ids) => ids.has(identity(each))) ? each : conditional(each, 'with'))),
    ...elsewhere.map((each) => conditional(each, 'without')),
  ];
  // A pod that has no pool in one reading, and may have none in another, is reported once.
  const keyOf = (problem: Problem): unknown => (problem.unknownMembers ? identity(problem) : problem);
  return uniqueBy(all, keyOf);
}
