/** Pods by pools, with the reason in each cell. The page's script draws it, some rows at a time. */
import { Markup, markup, scriptData } from './markup';
import { Answer, Cell, MatrixData, MatrixPod } from './page-data';
import { Feasibility, Obstacle } from '../../check/match/feasibility';
import { PoolModel } from '../../model/pool';
import { isCertain, mustRun, PodModel } from '../../model/workload';
import { cached, sortedBy } from '../../util/collections';
import { knownOr } from '../../util/unknown';
import { printable } from '../../util/wording';
import { Changes, PodRecord } from '../changes';
import { reasonText } from '../obstacles';
import { podRecords, PodRow, podRows } from '../placements';
import { vocabularyOf } from '../vocabulary';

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

const TAKES_IT: Cell = { answer: 'yes', label: 'yes', reason: 'can run it' };

/** With `changes`, it has only the pods that are new or have changed. */
export function matrix(feasibility: Feasibility, changes?: Changes): Markup {
  return markup`<div class="matrix">
    <script type="application/json">${scriptData(matrixData(feasibility, changes))}</script>
    <noscript><p class="muted">This table needs JavaScript. The JSON report has each pod's pools.</p></noscript>
  </div>`;
}

/** The pods that lack a pool come first. */
export function matrixData(feasibility: Feasibility, changes?: Changes): MatrixData {
  const { pools } = feasibility.cluster;
  const [cells, rows] = [new Index<Cell>(), new Index<number[]>()];
  const alike = new Map<string, number>();
  const rowOf = (row: PodRow): number[] =>
    pools.map((pool) => {
      const cell = cellOf(feasibility, row, pool);
      return cells.of(`${cell.answer} ${cell.reason}`, cell);
    });
  const pods = shownRows(feasibility, changes).map((row) => {
    const { pod, workload } = row.matched;
    const namespace = knownOr(pod.namespace, undefined);
    return {
      kind: printable(pod.kind),
      name: printable(namespace ? `${namespace}/${pod.name}` : pod.name),
      place: printable(pod.origin ?? workload.path),
      alarm: alarmOf(feasibility, row),
      row: cached(alike, placementKey(pod), () => {
        const own = rowOf(row);
        return rows.of(own.join(), own);
      }),
    };
  });
  return {
    pools: pools.map(({ name }) => printable(name)),
    cells: cells.values,
    rows: rows.values,
    pods: sortedBy(pods, ({ alarm }) => (alarm ? `0 ${alarm}` : '1')),
  };
}

function shownRows(feasibility: Feasibility, changes?: Changes): PodRow[] {
  if (!changes) {
    return podRows(feasibility);
  }
  const keyOf = ({ path, kind, namespace, name }: PodRecord): string => JSON.stringify([path, kind, namespace, name]);
  const changed = new Set([...changes.changedPods, ...changes.newPods].map(keyOf));
  const keys = podRecords(feasibility).map(keyOf);
  return podRows(feasibility).filter((_, index) => changed.has(keys[index]));
}

function alarmOf(feasibility: Feasibility, { matched: { pod }, pools, maybePools }: PodRow): MatrixPod['alarm'] {
  if (pools.length > 0 || pod.daemon || !mustRun(pod)) {
    return undefined;
  }
  return maybePools.length > 0 || !isCertain(pod) || feasibility.mayRunElsewhere(pod) ? 'warning' : 'error';
}

function cellOf(feasibility: Feasibility, { matched: { pod }, pools, maybePools }: PodRow, pool: PoolModel): Cell {
  if (pools.includes(pool.name)) {
    return TAKES_IT;
  }
  const answer: Answer = maybePools.includes(pool.name) ? 'maybe' : 'no';
  const obstacles = feasibility.obstacles(pod, pool);
  return obstacles.length > 0
    ? {
        answer,
        label: LABELS[obstacles[0].kind],
        reason: printable(reasonText(obstacles, pod, pool, vocabularyOf(feasibility.cluster))),
      }
    : { answer, label: 'empty', reason: 'has no nodes' };
}

/** All of a pod but what names it, so that pods which are alike are matched once. */
function placementKey({ name, namespace, origin, labels, images, replicas, ...rest }: PodModel): string {
  return JSON.stringify(rest);
}

/** Numbers the distinct values. */
class Index<T> {
  public readonly values: T[] = [];
  private readonly places = new Map<string, number>();

  public of(key: string, value: T): number {
    return cached(this.places, key, () => this.values.push(value) - 1);
  }
}
