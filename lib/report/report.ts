import { Changes } from './baseline/changes';
import { GroundedFinding, withGrounds } from './baseline/grounds';
import { findingOf } from './explain/findings';
import { vocabularyOf } from './explain/vocabulary';
import { inputsOf } from './inputs';
import { locator, withOrigin } from './locations';
import { CheckResult, PhaseResult } from '../check/check';
import { Problem } from '../check/problem';
import { AcknowledgedFinding, Finding } from '../model/finding';
import { InputRecord } from '../model/inputs';
import { printable } from '../util/wording';
import { noteText } from './explain/notes';

/** The result of a check in words, which every format shows. */
export interface Report {
  readonly phases: readonly PhaseResult[];
  /** Errors first. With a baseline, only the new ones. */
  readonly findings: readonly GroundedFinding[];
  readonly acknowledged: readonly AcknowledgedFinding[];
  readonly notes: readonly string[];
  readonly inputs: readonly InputRecord[];
  /** Absent unless it was compared with a baseline. */
  readonly changes?: Changes;
}

export function reportOf({ phases, problems, acknowledged }: CheckResult): Report {
  const words = vocabularyOf(phases[0].feasibility.cluster);
  const [now, later = []] = phases.map(({ notes }) =>
    notes.map((note) => printable(`[${note.path}] ${noteText(note, words)}`)),
  );
  const known = new Set(now);
  const inputs = inputsOf(phases.map(({ feasibility }) => feasibility.cluster));
  const locate = locator(phases, inputs);
  const inWords = (problem: Problem): Finding => withOrigin(findingOf(problem, words), locate);
  return {
    phases,
    findings: problems.map((problem) => withGrounds(inWords(problem), problem.cause)),
    acknowledged: acknowledged.map(({ problem, reason }) => ({ finding: inWords(problem), reason })),
    notes: [...now, ...later.filter((note) => !known.has(note)).map((note) => `After bootstrapping: ${note}`)],
    inputs,
  };
}
