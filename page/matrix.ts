/** Draws pods by pools. */
import { element, Filtered } from './elements';
import { Pager } from './pager';
import type { Answer, Cell, MatrixData, MatrixPod } from '../lib/report/formats/html/page-data';

const PAGE_SIZE = 50;

/** A row has room for so many whole reasons. */
const MAX_WIDE_COLUMNS = 4;

/** Past so many, the pools' names stand upright. */
const MAX_LEVEL_COLUMNS = 9;

const CHOICES: ReadonlyArray<[Answer | '', string]> = [
  ['', 'all pods'],
  ['no', 'pods that cannot run'],
  ['maybe', 'pods that may or may not run'],
  ['yes', 'pods that can run'],
];

export class Matrix {
  private readonly data: MatrixData;
  private readonly podTexts: readonly string[];
  private readonly cellTexts: readonly string[];
  private readonly answer = select(CHOICES);
  private readonly pool: HTMLSelectElement;
  private readonly table = element('table');
  private readonly pager: Pager;
  private words: readonly string[] = [];
  /** The indexes of the pools that are shown. */
  private columns: readonly number[] = [];
  private matching: readonly MatrixPod[] = [];

  constructor(root: HTMLElement) {
    this.data = JSON.parse(root.querySelector('script')!.text);
    const { pods, pools, cells } = this.data;
    this.podTexts = pods.map(({ kind, name, place }) => `${kind} ${name} ${place}`.toLowerCase());
    this.cellTexts = cells.map(({ label, reason }) => `${label} ${reason}`.toLowerCase());
    this.pool = select([['', 'any pool'], ...pools.map((name, index) => [`${index}`, name] as const)]);
    this.pager = new Pager(pods.length, PAGE_SIZE, (limit) => this.draw(limit));
    const choices = [element('label', {}, 'Show ', this.answer), element('label', {}, 'on ', this.pool)];
    root.append(
      element('p', { className: 'choices', onchange: () => this.filter(this.words) }, ...choices),
      element('div', { className: 'scroll', role: 'group', ariaLabel: 'Pods by pools', tabIndex: 0 }, this.table),
      this.pager.footer,
    );
  }

  /** A word matches a pod's own text, or the reason in one of its cells. */
  public readonly filter: Filtered = (words) => {
    const { pods, pools, rows, cells } = this.data;
    this.words = words;
    this.columns = this.pool.value ? [Number(this.pool.value)] : [...pools.keys()];
    const hits = words.map((word) => this.cellTexts.map((text) => text.includes(word)));
    const wanted = this.answer.value;
    this.matching = pods.filter(({ row }, index) => {
      const own = this.columns.map((column) => rows[row][column]);
      return (
        (!wanted || bestOf(own.map((cell) => cells[cell])) === wanted) &&
        words.every((word, which) => this.podTexts[index].includes(word) || own.some((cell) => hits[which][cell]))
      );
    });
    this.pager.reset(this.matching.length);
  };

  private draw(limit: number): HTMLElement[] {
    const { length } = this.columns;
    const names = this.columns.map((column) => this.data.pools[column]);
    const head = ['Pod', ...names].map((name) => element('th', { scope: 'col' }, element('span', {}, name)));
    const rows = this.matching.slice(0, limit).map((pod) => this.rowOf(pod));
    this.table.className = length <= MAX_WIDE_COLUMNS ? 'wide' : length <= MAX_LEVEL_COLUMNS ? 'level' : 'upright';
    this.table.replaceChildren(element('thead', {}, element('tr', {}, ...head)), element('tbody', {}, ...rows));
    return rows;
  }

  private rowOf(pod: MatrixPod): HTMLElement {
    const kind = element('span', { className: 'muted' }, pod.kind);
    const button = element('button', { type: 'button', ariaExpanded: 'false' }, kind, ' ', pod.name);
    const row = element(
      'tr',
      { className: pod.alarm ?? '' },
      element('th', { scope: 'row' }, button),
      ...this.cellsOf(pod),
    );
    button.addEventListener('click', () => {
      const isOpen = button.ariaExpanded === 'true';
      button.ariaExpanded = String(!isOpen);
      if (isOpen) {
        row.nextElementSibling!.remove();
      } else {
        row.after(this.reasonsOf(pod));
      }
    });
    return row;
  }

  /** Among many pools, neighbours that refuse for one kind of reason share a cell, which then has room for it. */
  private cellsOf(pod: MatrixPod): HTMLElement[] {
    const { pools, rows, cells } = this.data;
    const { length } = this.columns;
    const runs: Array<Array<Cell & { pool: string }>> = [];
    for (const column of this.columns) {
      const [cell, last] = [cells[rows[pod.row][column]], runs.at(-1)?.[0]];
      const isAlike = cell.answer === last?.answer && cell.label === last.label;
      if (length <= MAX_WIDE_COLUMNS || cell.answer === 'yes' || !isAlike) {
        runs.push([]);
      }
      runs.at(-1)!.push({ ...cell, pool: pools[column] });
    }
    return runs.map((run) => {
      const [{ answer, label }] = run;
      // Some pools add a hint to the reason that all have.
      const [shortest] = run.map(({ reason }) => reason).sort((a, b) => a.length - b.length);
      const isShared = run.every(({ reason }) => reason.startsWith(shortest));
      const isWhole = answer !== 'yes' && isShared && run.length * MAX_WIDE_COLUMNS >= length;
      const text = isWhole ? shortest : `${label}${answer === 'maybe' ? '?' : ''}`;
      const title = run.map(({ pool, reason }) => `${pool}: ${reason}`).join('\n');
      return element('td', { className: isWhole ? `${answer} whole` : answer, colSpan: run.length, title }, text);
    });
  }

  /** A row that gives each reason once, with the pools that have it. */
  private reasonsOf({ row, place }: MatrixPod): HTMLElement {
    const { pools, rows, cells } = this.data;
    const entries = [...new Set(rows[row])].flatMap((cell) => [
      element('dt', { className: cells[cell].answer }, cells[cell].reason),
      element('dd', {}, pools.filter((_, pool) => rows[row][pool] === cell).join(', ')),
    ]);
    const content = element('div', {}, element('code', {}, place), element('dl', {}, ...entries));
    return element('tr', { className: 'reasons' }, element('td', { colSpan: this.columns.length + 1 }, content));
  }
}

function bestOf(cells: readonly Cell[]): Answer {
  return (['yes', 'maybe'] as const).find((best) => cells.some(({ answer }) => answer === best)) ?? 'no';
}

function select(options: ReadonlyArray<readonly [string, string]>): HTMLSelectElement {
  return element('select', {}, ...options.map(([value, text]) => element('option', { value }, text)));
}
