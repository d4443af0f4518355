/** Checks a release through a render of its chart or a description of it, or else says why neither can be had. */
import * as path from 'node:path';
import { Refusal, ReleaseContext } from './context';
import { describedRelease, asUncertain } from './described';
import { ChartRelease, Reason } from './release';
import { Render, renderRelease } from './rendered';
import { InputRecord } from '../../model/inputs';
import { unreadable, unverifiable } from '../../model/remarks';
import { podText, WorkloadFacts } from '../../model/workload';
import { unique } from '../../util/collections';
import { withoutSecrets } from '../../util/url';
import { ReleaseError } from '../charts/release-details';
import { unseenChart } from '../charts/unseen-chart';
import { nameOf } from '../manifests/files';
import { KubernetesObject } from '../manifests/objects';
import { asWritten } from '../manifests/variables';
import { isSymbolic } from '../terraform/language/symbols';

interface ReleaseReading {
  /** What its chart renders. They are to be read like any manifests. */
  readonly objects: KubernetesObject[];
  /** Pass them through `withRemovals` once the pools are known. */
  readonly facts: WorkloadFacts;
}

/** The values under these keys may name Karpenter's labels, and make no NodePool. */
const PLACING_KEY = /(nodeSelector|affinity|tolerations|topologySpreadConstraints|podAnnotations|podLabels)$/i;

export function readChartRelease(release: ChartRelease, context: ReleaseContext): ReleaseReading {
  const { subject, damage, isLibrary } = release;
  if (damage) {
    return { objects: [], facts: damaged(release, damage) };
  }
  if (isLibrary) {
    return {
      objects: [],
      facts: { pods: [], inputs: [record(release, 'skipped', 'is a library chart, and makes no pods')] },
    };
  }
  const render = tryRender(release, context);
  const { objects, facts } =
    'problem' in render ? { objects: [], facts: withoutRender(release, render, context) } : rendered(release, render);
  return { objects, facts: { ...facts, findings: facts.findings?.map((finding) => ({ subject, ...finding })) } };
}

function tryRender(release: ChartRelease, { render }: ReleaseContext): Render | Refusal {
  const { notFound, remote } = release;
  if (notFound) {
    return notFound;
  }
  if (!render) {
    const fix = 'run `cdktf-schedulable check`, which can render it';
    return { problem: 'no description of its chart is among the inputs', fix, isOffline: true };
  }
  return isSymbolic(JSON.stringify(remote ?? {}))
    ? { problem: 'a variable decides which chart it pulls', fix: 'give that variable a value', isOffline: true }
    : renderRelease(release, render);
}

function rendered(release: ChartRelease, render: Render): ReleaseReading {
  const { subject, isBare, localFolder = '' } = release;
  const objects = render.objects.map((each): KubernetesObject => {
    const { template, ...object } = each;
    // A subchart's template may be in an archive, or in no file at all.
    const isOwn = isBare && template.startsWith('templates/') && subject.origin.endsWith(':1');
    const place = isOwn ? `${nameOf(path.join(localFolder, template))}:1` : subject.origin;
    const isCertain = release.unknowns.length === 0 && !render.uncertain.has(each);
    return { ...object, placeOf: () => place, release: { name: podText(subject), isCertain } };
  });
  const unknowns = [...release.unknowns, ...render.unknowns];
  const hasPools = objects.some(({ kind }) => kind === 'NodePool');
  const facts: WorkloadFacts = {
    pods: [],
    inputs: [record(release, 'read', 'a chart that helm renders')],
    ...(hasPools && unknowns.length > 0 && { addsPools: 'always' }),
  };
  return { objects, facts: withUnknowns(facts, release, unknowns) };
}

function withoutRender(release: ChartRelease, refusal: Refusal, { descriptions }: ReleaseContext): WorkloadFacts {
  const { subject, chart, remote, localFolder, unknowns } = release;
  try {
    const reference = { chart: remote?.chart.startsWith('oci://') ? remote.chart.replace(/@[^/]*$/, '') : chart! };
    const written = { ...release, ...reference, repository: remote?.repository, isLocal: localFolder !== undefined };
    const facts = chart === undefined ? undefined : describedRelease(written, descriptions);
    if (!facts) {
      return unseen(release, refusal);
    }
    const pods = facts.pods.map((pod) => ({ ...pod, origin: subject.origin, release: podText(subject) }));
    const unrendered = `${podText(subject)} is checked through a description, since ${refusal.problem}.`;
    const notes = [...(facts.notes ?? []), ...(refusal.isOffline || release.notFound ? [] : [unrendered])];
    const inputs = [record(release, 'read', 'a chart that is known by its description')];
    return withUnknowns({ ...facts, pods, notes, inputs }, release, unknowns);
  } catch (error) {
    if (!(error instanceof ReleaseError)) {
      throw error;
    }
    const problem = 'its values do not suit the description of its chart';
    return unseen(release, { problem, details: [error.message], fix: 'correct what the line above names' });
  }
}

function withUnknowns(facts: WorkloadFacts, { subject }: ChartRelease, unknowns: readonly Reason[]): WorkloadFacts {
  const headline = `The pods of ${podText(subject)} may differ from those that were checked`;
  const problems = unique(unknowns.map(({ problem }) => problem));
  const fix = `${unique(unknowns.map((each) => each.fix)).join('; ')}.`;
  const why =
    problems.length === 1
      ? unverifiable(`${headline}: ${problems[0]}.`, fix)
      : unverifiable(`${headline}.`, fix, problems);
  return unknowns.length > 0 ? asUncertain(facts, why) : facts;
}

function unseen(release: ChartRelease, { problem, details, fix }: Refusal): WorkloadFacts {
  const { subject, chart = subject.name, releaseName, values } = release;
  const headline = `The pods of ${podText(subject)} (${chartText(release)}) are not checked: ${problem}.`;
  const rest = JSON.stringify(values, (key, value) => (PLACING_KEY.test(key) ? undefined : value));
  return {
    ...unseenChart(chart, [releaseName, rest]),
    findings: [
      unverifiable(headline, `${fix}, or run ${describing(release)} and add the file to the inputs.`, details),
    ],
    inputs: [record(release, 'unjudged', `is a release, and ${problem}`)],
  };
}

function damaged({ subject }: ChartRelease, damage: string): WorkloadFacts {
  const headline = `${podText(subject)} cannot be read, so its pods are not checked.`;
  const finding = { ...unreadable(headline, 'correct what the line above names.', [damage]), subject };
  const inputs: InputRecord[] = [{ path: subject.origin, outcome: 'unjudged', detail: damage }];
  return { ...unseenChart(subject.name, []), findings: [finding], inputs };
}

function record({ subject }: ChartRelease, outcome: InputRecord['outcome'], detail: string): InputRecord {
  return { path: subject.origin, outcome, detail };
}

/** The whole command, where each of its words is known and safe in a shell. */
function describing({ remote }: ChartRelease): string {
  const { chart = '', repository, version = '' } = remote ?? {};
  const words = [chart, ...(repository ? ['--repo', repository] : []), '--version', version];
  const isPlain = words.every((word) => /^[\w:/.+-]+$/.test(word) && !isSymbolic(word));
  return isPlain && /^\w/.test(chart) && /^v?\d+\.\d+\.\d+/.test(version)
    ? `\`cdktf-schedulable describe-chart ${words.join(' ')}\``
    : '`cdktf-schedulable describe-chart` for its chart';
}

function chartText({ chart, version }: ChartRelease): string {
  return chart ? asWritten(['the chart', withoutSecrets(chart), version ?? []].flat().join(' ')) : 'its chart';
}
