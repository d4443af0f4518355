/** What has changed since an earlier report. */
import { posix } from 'node:path';
import { baselineOf } from './baseline-file';
import { Changes, PodChange, podKey, PodRecord } from './changes';
import { GroundedFinding, isWorse } from './grounds';
import { Key, pairUp, placeOf, subjectOf, wordsOf } from './identity';
import { Finding, FindingCode, Severity } from '../../model/finding';
import { InputRecord, withoutLine } from '../../model/inputs';
import { unique } from '../../util/collections';
import { podRecords } from '../placements';
import { Report } from '../report';

/** From the surest to the loosest. A finding about no pod and no pool must keep either its place or its words. */
const SAME_FINDING: ReadonlyArray<Key<GroundedFinding>> = [
  (finding) => [subjectOf(finding), placeOf(finding), wordsOf(finding)],
  (finding) => [subjectOf(finding), wordsOf(finding)],
  (finding) => [subjectOf(finding), placeOf(finding), finding.grounds?.pools],
  (finding) => [subjectOf(finding), placeOf(finding)],
  subjectOf,
];

/**
 * The report with only those `findings` that are new, and with its `changes`.
 *
 * @param baseline The parsed JSON of an earlier report. Anything else throws a `BaselineError`.
 */
export function sinceBaseline(report: Report, baseline: unknown): Report {
  const earlier = baselineOf(baseline);
  const [now, before] = [report, earlier].map(({ findings, changes }) => [...findings, ...(changes?.unchanged ?? [])]);
  const [acceptedNow, acceptedBefore] = [report, earlier].map(({ acknowledged }) =>
    acknowledged.map(({ finding }) => finding),
  );
  const pairs = pairFindings(now, before);
  const stillAccepted = pairFindings(acceptedNow, acceptedBefore);
  const newlyAcknowledged = report.acknowledged.filter(({ finding }) => !stillAccepted.has(finding));
  const gone = unpaired(before, pairs);
  const accepted = pairFindings(
    newlyAcknowledged.map(({ finding }) => finding),
    gone,
  );
  const isNew = (finding: Finding): boolean => !pairs.has(finding) || countsAsNew(finding, pairs.get(finding)!);
  return {
    ...report,
    findings: now.filter(isNew),
    changes: {
      cluster: earlier.cluster,
      unchanged: now.filter((finding) => !isNew(finding)),
      fixed: unpaired(gone, accepted),
      newlyAcknowledged,
      ...podChanges(
        report.phases.map(({ feasibility }) => podRecords(feasibility)),
        earlier.phases.map(({ pods }) => pods),
      ),
      newInputs: newInputs(report.inputs, earlier.inputs ?? []),
    },
  };
}

/** No baseline excuses an input that cannot be read, so the report must say why the command fails. */
function countsAsNew(now: GroundedFinding, before: GroundedFinding): boolean {
  if (now.severity !== before.severity) {
    return now.severity === Severity.ERROR;
  }
  const hasWorsened = now.grounds && before.grounds && isWorse(now.grounds, before.grounds);
  return hasWorsened || now.code === FindingCode.UNREADABLE_INPUT;
}

function newInputs(now: readonly InputRecord[], before: readonly InputRecord[]): InputRecord[] {
  const pairs = pairUp(now, before, [
    ({ path, outcome, detail }) => [withoutLine(path), outcome, detail],
    ({ path, outcome }) => [withoutLine(path), outcome],
    ({ path, outcome, detail }) => [posix.basename(withoutLine(path)), outcome, detail],
  ]);
  return now.filter((input) => input.outcome !== 'read' && !pairs.has(input));
}

function pairFindings(now: readonly GroundedFinding[], before: readonly GroundedFinding[]): Map<Finding, Finding> {
  const hasGrounds = [...now, ...before].every(({ grounds }) => grounds);
  // The first release wrote no fix, and named a pod without its kind and its namespace.
  const isOld = before.every(({ fix }) => fix === undefined);
  const view = (finding: Finding): Finding =>
    isOld ? { ...finding, kind: undefined, namespace: undefined, origin: undefined } : finding;
  const within = (members: ReadonlyArray<keyof Finding>): Array<Key<GroundedFinding>> =>
    SAME_FINDING.map((key) => (finding) => {
      const rest = key(view(finding));
      return rest && [...members.map((member) => finding[member]), hasGrounds && finding.grounds!.cause, rest];
    });
  return pairUp(now, before, [...within(['code', 'severity']), ...within(['code'])]);
}

function podChanges(
  now: ReadonlyArray<readonly PodRecord[]>,
  before: ReadonlyArray<readonly PodRecord[]>,
): Pick<Changes, 'changedPods' | 'newPods' | 'gonePods'> {
  const pairs = pairPods(now[0], before[0]);
  const current = poolChanges(pairs);
  const keyOf = (change: PodChange): string => JSON.stringify([podKey(change), change.gained, change.lost]);
  const reported = new Set(current.map(keyOf));
  const later = now[1] && before[1] ? poolChanges(pairPods(now[1], before[1])) : [];
  return {
    changedPods: [
      ...current,
      ...later.flatMap((change) => (reported.has(keyOf(change)) ? [] : { ...change, later: true })),
    ],
    newPods: now[0].filter((pod) => !pairs.has(pod)),
    gonePods: unpaired(before[0], pairs),
  };
}

function pairPods(now: readonly PodRecord[], before: readonly PodRecord[]): Map<PodRecord, PodRecord> {
  // The first release wrote no namespaces.
  const hasNamespaces = before.some(({ namespace }) => namespace !== undefined);
  const named = ({ kind, name, namespace }: PodRecord): unknown[] => [kind, name, hasNamespaces && namespace];
  return pairUp(now, before, [
    (pod) => [named(pod), withoutLine(pod.path), pod.pools, pod.maybePools],
    (pod) => [named(pod), withoutLine(pod.path)],
    (pod) => [named(pod), pod.pools, pod.maybePools],
    named,
  ]);
}

function poolChanges(pairs: ReadonlyMap<PodRecord, PodRecord>): PodChange[] {
  return [...pairs].flatMap(([now, before]) => {
    const [gained, lost] = [poolsBeyond(now, before), poolsBeyond(before, now)];
    return gained.length + lost.length > 0 ? { ...now, gained, lost } : [];
  });
}

/** The pools of which the one is surer than the other. */
function poolsBeyond(one: PodRecord, other: PodRecord): string[] {
  const certain = one.pools.filter((name) => !other.pools.includes(name));
  const possible = one.maybePools.filter((name) => !other.pools.includes(name) && !other.maybePools.includes(name));
  return unique([...certain, ...possible]);
}

function unpaired<T>(earlier: readonly T[], pairs: ReadonlyMap<T, T>): T[] {
  const paired = new Set(pairs.values());
  return earlier.filter((item) => !paired.has(item));
}
