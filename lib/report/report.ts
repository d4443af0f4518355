import { Changes } from './baseline/changes';
import { explainShortfall } from './explain/capacity';
import { findingOf } from './explain/findings';
import { GroundedFinding, withGrounds } from './baseline/grounds';
import { inputsOf } from './inputs';
import { locator, withOrigin } from './locations';
import { Vocabulary, vocabularyOf } from './explain/vocabulary';
import { CheckResult, PhaseResult } from '../check/check';
import { Note } from '../check/notes';
import { Problem } from '../check/problem';
import { AcknowledgedFinding, Finding } from '../model/finding';
import { InputRecord } from '../model/inputs';
import { profileText } from '../model/profile';
import { podText } from '../model/workload';
import { unique } from '../util/collections';
import { listText, printable } from '../util/wording';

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
  const told = (problem: Problem): Finding => withOrigin(findingOf(problem, words), locate);
  return {
    phases,
    findings: problems.map((problem) => withGrounds(told(problem), problem.cause)),
    acknowledged: acknowledged.map(({ problem, reason }) => ({ finding: told(problem), reason })),
    notes: [...now, ...later.filter((note) => !known.has(note)).map((note) => `After bootstrapping: ${note}`)],
    inputs,
  };
}

export function noteText(note: Note, words: Vocabulary): string {
  switch (note.kind) {
    case 'stated':
      return note.text;
    case 'no-requests':
      return (
        `Nothing says what these pods request, so they take only a pod slot: ${listText(unique(note.pods.map(podText)))}. ` +
        `${words.declareRequests}.`
      );
    case 'placeholders':
      return `These pods have a priority below zero, so no capacity is counted for them, and some may stay Pending: ${listText(unique(note.pods.map(podText)))}.`;
    case 'no-allocatable':
      return note.resources
        ? `Nothing says how much ${listText(note.resources)} its nodes have, so those requests are not checked there.`
        : `Nothing says what its nodes have, so CPU and memory are not checked there. ${words.declareAllocatable}.`;
    case 'selects-no-node': {
      const name = `${podText(note.pod)}${note.pod.origin ? ` at ${note.pod.origin}` : ''}`;
      return note.elsewhere
        ? `${name} selects no node of the declared pools.`
        : `${name} selects no node, so it runs nowhere. If it should, correct its selector or affinity.`;
    }
    case 'stock-captured':
      return (
        `${podText(note.pod)} comes with the cluster, and ${profileText(note.profile)} captures only new pods. ` +
        'Restart it once the profile exists.'
      );
    case 'captured-unseen':
      return (
        `${note.profile.compute} refuses privileged containers, hostPID, hostIPC and hostPath volumes. No manifest shows ` +
        `whether these captured pods have any, so that is not checked: ${listText(unique(note.pods.map(podText)))}.`
      );
    case 'can-run':
      return `${podText(note.pod)} has the nodes that it needs, in: ${note.pools.map(({ name }) => name).join(', ')}.`;
    case 'cannot-run': {
      const problem = note.shortfall
        ? explainShortfall(note.shortfall, words).headline
        : `${podText(note.pod)} has no pool to run on.`;
      return `${problem} ${note.elsewhere ? 'Pools that are not declared may run it.' : 'Nothing waits for it.'}`;
    }
  }
}
