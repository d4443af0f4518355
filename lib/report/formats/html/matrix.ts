/** Pods by pools, with the reason in each cell. The page's script draws it, some rows at a time. */
import { Markup, markup, scriptData } from './markup';
import { Answer, Cell, MatrixData, MatrixPod } from './page-data';
import { Feasibility, Obstacle } from '../../../check/match/feasibility';
import { imageMisfit } from '../../../check/match/misfit';
import { PoolModel } from '../../../model/pool';
import { Profile, profileText } from '../../../model/profile';
import { isCertain, mustRun } from '../../../model/workload';
import { cached, sortedBy } from '../../../util/collections';
import { knownOr } from '../../../util/unknown';
import { printable } from '../../../util/wording';
import { Changes, podKey } from '../../baseline/changes';
import { reasonText } from '../../explain/obstacles';
import { refusalsText } from '../../explain/profiles';
import { vocabularyOf } from '../../explain/vocabulary';
import { answerOf, podRecords, PodRow, podRows } from '../../placements';
import { Report } from '../../report';

const LABELS: Readonly<Record<Obstacle['kind'], string>> = {
  architecture: 'arch',
  os: 'OS',
  selector: 'labels',
  topology: 'spread',
  taint: 'taint',
  limits: 'limits',
  volume: 'volume',
  resources: 'size',
  port: 'port',
  'some-types': 'size',
  'min-values': 'types',
  request: 'size',
  offer: 'device',
  'no-choice': 'empty',
  'no-nodes': 'empty',
  toleration: 'taint',
  labels: 'labels',
  'some-nodes': 'labels',
};

const CAN_RUN: Cell = { answer: 'yes', label: 'yes', reason: 'can run it' };

/** Against a baseline, it has only the pods that are new or have changed. */
export function matrix(feasibility: Feasibility, report: Report): Markup {
  return markup`<div class="matrix">
    <script type="application/json">${scriptData(matrixData(feasibility, report))}</script>
    <noscript><p class="muted">This table needs JavaScript. The JSON report has each pod's pools.</p></noscript>
  </div>`;
}

/** The pods that lack a pool or have a finding come first. */
export function matrixData(feasibility: Feasibility, { findings, changes }: Report): MatrixData {
  // Errors come first, so they are set last.
  const severities = new Map(
    [...findings]
      .reverse()
      .map(({ path, kind, namespace, pod, severity }) => [
        podKey({ path, kind: kind!, namespace, name: pod! }),
        severity,
      ]),
  );
  const { pools } = feasibility.cluster;
  const profiles = feasibility.profiles.map(({ profile }) => profile);
  const [cells, rows] = [new Index<Cell>(), new Index<number[]>()];
  const alike = new Map<string, number>();
  const rowOf = (row: PodRow): number[] =>
    [
      ...pools.map((pool) => cellOf(feasibility, row, pool)),
      ...profiles.map((profile) => profileCellOf(feasibility, row, profile)),
    ].map((cell) => cells.of(`${cell.answer} ${cell.reason}`, cell));
  const pods = shownRows(feasibility, changes).map((row) => {
    const { pod, workload } = row.matched;
    const namespace = knownOr(pod.namespace, undefined);
    return {
      kind: printable(pod.kind),
      name: printable(namespace ? `${namespace}/${pod.name}` : pod.name),
      place: printable(pod.origin ?? workload.path),
      alarm: severities.get(podKey({ ...pod, path: workload.path, namespace })) ?? alarmOf(feasibility, row),
      row: cached(alike, placementKey(row), () => {
        const own = rowOf(row);
        return rows.of(own.join(), own);
      }),
    };
  });
  return {
    pools: [...pools.map(({ name }) => name), ...profiles.map(profileText)].map(printable),
    cells: cells.values,
    rows: rows.values,
    pods: sortedBy(pods, ({ alarm }) => (alarm ? `0 ${alarm}` : '1')),
  };
}

function shownRows(feasibility: Feasibility, changes?: Changes): PodRow[] {
  if (!changes) {
    return podRows(feasibility);
  }
  const changed = new Set([...changes.changedPods, ...changes.newPods].map(podKey));
  const keys = podRecords(feasibility).map(podKey);
  return podRows(feasibility).filter((_, index) => changed.has(keys[index]));
}

function alarmOf(
  feasibility: Feasibility,
  { matched: { pod }, pools, maybePools, profile }: PodRow,
): MatrixPod['alarm'] {
  if (pools.length > 0 || profile !== undefined || pod.daemon || !mustRun(pod)) {
    return undefined;
  }
  return maybePools.length > 0 || !isCertain(pod) || feasibility.mayRunElsewhere(pod) ? 'warning' : 'error';
}

function cellOf(feasibility: Feasibility, { matched, pools, maybePools }: PodRow, pool: PoolModel): Cell {
  const { pod, feasible } = matched;
  const inWords = (obstacles: readonly Obstacle[]): Omit<Cell, 'answer'> => ({
    label: LABELS[obstacles[0].kind],
    reason: printable(reasonText(obstacles, pod, pool, vocabularyOf(feasibility.cluster))),
  });
  if (matched.capture?.isCertain) {
    return {
      answer: 'no',
      label: 'profile',
      reason: printable(`is not tried, since ${profileText(matched.capture.profile)} captures it`),
    };
  }
  if (pools.includes(pool.name)) {
    // The scheduler does not look at images, so it can choose a node that cannot run them.
    const reached = feasibility.templatesOf(pool).filter((template) => feasible.fits.has(template));
    const misfits = reached.flatMap((template) => imageMisfit(pod, template) ?? []);
    if (misfits.length === 0) {
      return CAN_RUN;
    }
    const { label, reason } = inWords(misfits);
    return { answer: misfits.length < reached.length ? 'maybe' : 'no', label, reason: `accepts it, but ${reason}` };
  }
  const answer: Answer = maybePools.includes(pool.name) ? 'maybe' : 'no';
  const obstacles = feasibility.obstacles(pod, pool);
  return { answer, ...(obstacles.length > 0 ? inWords(obstacles) : { label: 'empty', reason: 'has no nodes' }) };
}

function profileCellOf({ cluster }: Feasibility, { matched }: PodRow, profile: Profile): Cell {
  const { pod, capture } = matched;
  if (capture?.profile !== profile) {
    return { answer: 'no', label: 'no', reason: pod.daemon ? 'runs no DaemonSets' : 'does not capture it' };
  }
  const answer = answerOf(profile, matched);
  const start = capture.isCertain ? 'captures it' : 'may capture it';
  const refusals = refusalsText(capture, pod, vocabularyOf(cluster));
  const reason = printable(refusals ? `${start}, and ${refusals}` : start);
  return { answer, label: answer === 'no' ? 'refuses' : answer, reason };
}

/** All of a pod but what names it, so that pods which are alike are matched once. */
function placementKey({ matched, pools, maybePools }: PodRow): string {
  const { name, namespace, origin, labels, images, replicas, ...rest } = matched.pod;
  const { profile, isCertain: isCaptured, refusals } = matched.capture ?? {};
  return JSON.stringify([rest, pools, maybePools, profile?.name, isCaptured, refusals]);
}

/** Numbers the distinct values. */
class Index<T> {
  public readonly values: T[] = [];
  private readonly places = new Map<string, number>();

  public of(key: string, value: T): number {
    return cached(this.places, key, () => this.values.push(value) - 1);
  }
}
