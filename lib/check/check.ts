import { Acknowledgement, applyAcknowledgements } from './acknowledgement';
import { Replay } from './bring-up/replay';
import { daemonSetFindings } from './daemon-sets';
import { podFindings } from './pods';
import { AcknowledgedFinding, Finding, Severity } from '../model/finding';
import { ClusterProfile } from '../model/profiles';
import { podText } from '../readers/known-pods';
import { sortedBy } from '../util/collections';
import { deadlockFindings } from './bring-up/deadlocks';
import { startupTaintFindings } from './bring-up/startup-taints';
import { podSlotFindings } from './capacity/pod-slots';
import { spreadFindings, spreadShortfall } from './capacity/spread';
import { SeatedPod, Seating } from './match/seating';

/** The check of one phase. */
export interface PhaseResult {
  readonly seating: Seating;
  readonly replay: Replay;
}

export interface CheckResult {
  /** The phase that is being synthesized, then the one still to come, if there is one. */
  readonly phases: readonly PhaseResult[];
  /** Errors first. */
  readonly findings: readonly Finding[];
  readonly acknowledged: readonly AcknowledgedFinding[];
  readonly notes: readonly string[];
}

/** Checks a cluster as it is now and, while it bootstraps, as it will be: what is wrong only then is a warning. */
export function check(
  now: ClusterProfile,
  later?: ClusterProfile,
  acknowledgements: readonly Acknowledgement[] = [],
): CheckResult {
  const phases = (later ? [now, later] : [now]).map((cluster) => {
    const seating = new Seating(cluster);
    return { seating, replay: new Replay(seating) };
  });
  const [current, coming = []] = phases.map(findingsOf);
  const known = new Set(current.map(identity));
  const ahead = coming.filter((finding) => !known.has(identity(finding))).map(asWarningAhead);
  const { open, acknowledged } = applyAcknowledgements([...current, ...ahead], acknowledgements);

  const [notesNow, notesAhead = []] = phases.map(({ seating }) => notesOf(seating));
  const newNotes = notesAhead.filter((note) => !notesNow.includes(note)).map((note) => `After bootstrapping: ${note}`);
  return {
    phases,
    findings: sortedBy(open, ({ severity, path }) => `${severity} ${path}`),
    acknowledged,
    notes: [...notesNow, ...newNotes],
  };
}

/** What is wrong in one phase, acknowledged or not. */
export function findingsOf({ seating, replay }: PhaseResult): Finding[] {
  return [
    ...seating.cluster.workloads.flatMap(({ path, findings = [] }) => findings.map((each) => ({ ...each, path }))),
    ...podFindings(seating),
    ...daemonSetFindings(seating),
    ...startupTaintFindings(seating),
    ...deadlockFindings(seating, replay),
    ...spreadFindings(seating),
    ...podSlotFindings(seating),
  ];
}

/** The same for a finding in either phase. */
export function identity({ code, path, pod, pool }: Finding): string {
  return JSON.stringify([code, path, pod, pool]);
}

function asWarningAhead(finding: Finding): Finding {
  return { ...finding, severity: Severity.WARNING, message: `After bootstrapping: ${finding.message}` };
}

function notesOf(seating: Seating): string[] {
  const { pools, workloads } = seating.cluster;
  const given = [...pools, ...workloads].flatMap(({ path, notes = [] }) => notes.map((note) => `[${path}] ${note}`));
  return [...given, ...seating.pods.flatMap((seated) => noteOn(seated, seating) ?? [])];
}

/** Says so if a pod that nothing depends on cannot run, and if an announced one can. */
function noteOn(seated: SeatedPod, seating: Seating): string | undefined {
  const { workload, pod, options } = seated;
  if (pod.daemon || !(pod.optional || pod.announced)) {
    return undefined;
  }
  const problem =
    options.possible.length === 0
      ? `${podText(pod)} has no pool to run on.`
      : spreadShortfall(seated, seating)?.message.split('\n')[0];
  if (!problem) {
    const pools = [...new Set(options.possible.map(({ pool }) => pool.name))].join(', ');
    return pod.announced ? `[${workload.path}] ${podText(pod)} has the nodes that it needs, in: ${pools}.` : undefined;
  }
  if (seating.mayRunElsewhere(pod)) {
    return pod.announced ? `[${workload.path}] ${problem} Pools that are not declared may take it.` : undefined;
  }
  return pod.optional ? `[${workload.path}] ${problem} Nothing waits for it.` : undefined;
}
