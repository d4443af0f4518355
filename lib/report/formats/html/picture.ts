/** The bring-up as a picture. */
import { Markup, markup } from './markup';
import { BringUpEvent } from '../../../check/bring-up/events';
import { Replay } from '../../../check/bring-up/replay';
import { NOT_READY_TAINT } from '../../../kubernetes/taint';
import { groupBy, maxBy, sum, unique } from '../../../util/collections';
import { count, listText, printable } from '../../../util/wording';
import { Box, diagramOf } from '../../bring-up/diagram';
import { eventText, stepsOf } from '../../bring-up/events';

/** A step that would have more boxes gives its events of one kind a single box. */
const MAX_BOXES_IN_STEP = 4;

/** Laying out more takes seconds, and nobody could follow the arrows. */
const MAX_BOXES = 120;

const LINE = { characters: 28, most: 3, height: 16 };
const BOX_WIDTH = 196;

interface Point {
  readonly x: number;
  readonly y: number;
}

export function picture(replay: Replay, id: string): Markup {
  const all = boxesOf(replay);
  const boxes = all.slice(0, MAX_BOXES);
  const labels = boxes.map(({ events }) => wrapped(printable(labelOf(events))));
  const heights = labels.map(({ length }) => length * LINE.height + 14);
  const edges = boxes.flatMap(({ causes }, to) => causes.filter((from) => from < MAX_BOXES).map((from) => [from, to]));
  const { width, height, centres, routes } = layOut(heights, edges);
  const arrows = routes.map((points) => markup`<path d="${pathThrough(points)}" marker-end="url(#${id})"/>`);
  const shapes = boxes.map(({ events }, index) => {
    const corner = rounded({ x: centres[index].x - BOX_WIDTH / 2, y: centres[index].y - heights[index] / 2 });
    return markup`<g class="${events[0].type}" transform="translate(${corner})">
      <title>${listText(events.map(eventText))}</title>
      <rect width="${BOX_WIDTH}" height="${heights[index]}" rx="5"/>
      ${labels[index].map((line, row) => markup`<text x="${BOX_WIDTH / 2}" y="${19 + row * LINE.height}">${line}</text>`)}
    </g>`;
  });
  return markup`<svg class="picture" role="img" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"
    aria-label="What waits for what. The list of steps has the same events.">
    <marker id="${id}" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" orient="auto"><polygon points="0,0 8,4 0,8"/></marker>
    ${arrows}${shapes}
  </svg>
  ${all.length > boxes.length && markup`<p class="muted">The picture ends here. The list has the later steps.</p>`}`;
}

function boxesOf(replay: Replay): Box[] {
  const steps = stepsOf(replay);
  const keys = new Map<BringUpEvent, string>();
  steps.forEach((events, step) => {
    const kinds = [...groupBy(events, kindOf).values()];
    const shared = new Set<BringUpEvent[]>();
    const sizeOf = (kind: BringUpEvent[]): number => (shared.has(kind) ? 1 : kind.length);
    while (sum(kinds.map(sizeOf)) > Math.max(MAX_BOXES_IN_STEP, kinds.length)) {
      shared.add(maxBy(kinds, sizeOf));
    }
    kinds.forEach((kind, index) =>
      kind.forEach((event, own) => keys.set(event, [step, index, shared.has(kind) ? 0 : own].join())),
    );
  });
  return diagramOf(steps.flat(), replay.causes(), (event) => keys.get(event)!);
}

/** A pod that others wait for keeps a box apart from the ordinary ones. */
function kindOf(event: BringUpEvent): string {
  switch (event.type) {
    case 'clear':
      return `clear ${event.key}`;
    case 'run':
      return event.template || event.pod.pod.role ? `run ${event.pod.pod.name}` : 'run';
    default:
      return event.type;
  }
}

function labelOf(events: readonly BringUpEvent[]): string {
  const [first] = events;
  if (events.length === 1) {
    return eventText(first);
  }
  const pools = unique(events.flatMap((event) => ('template' in event && event.template?.pool) || []));
  switch (first.type) {
    case 'install':
      return `Terraform creates ${events.length} parts`;
    case 'stack':
      return `${events.length} stacks are applied`;
    case 'open':
      return `${events.length} pools have nodes, or can launch them`;
    case 'clear':
      return first.key === NOT_READY_TAINT.key
        ? `the nodes of ${count(pools.length, 'pool')} have a CNI and are Ready`
        : `${first.key} is removed from ${count(pools.length, 'pool')}`;
    case 'run':
      return pools.length > 0
        ? `${eventText({ ...first, template: undefined })} on ${count(pools.length, 'pool')}`
        : `${events.length} pods run`;
    case 'dns':
      return eventText(first);
  }
}

/** SVG breaks no lines by itself. */
function wrapped(text: string): string[] {
  const { characters, most } = LINE;
  const pattern = new RegExp(
    `\\S.{0,${characters - 1}}(?= |$)|\\S.{0,${characters - 2}}[/.-]|\\S.{0,${characters - 1}}`,
    'gu',
  );
  const lines = text.match(pattern) ?? [];
  return lines.length > most ? [...lines.slice(0, most - 1), `${lines[most - 1]}…`] : lines;
}

function layOut(
  heights: readonly number[],
  edges: ReadonlyArray<readonly number[]>,
): { width: number; height: number; centres: Point[]; routes: Point[][] } {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { graphlib, layout } = require('@dagrejs/dagre');
  const graph = new graphlib.Graph().setGraph({ nodesep: 14, edgesep: 10, ranksep: 30, marginx: 2, marginy: 2 });
  heights.forEach((height, id) => graph.setNode(`${id}`, { width: BOX_WIDTH, height }));
  edges.forEach(([from, to]) => graph.setEdge(`${from}`, `${to}`, {}));
  layout(graph);
  const [width, height] = [graph.graph().width, graph.graph().height].map((size) => Math.ceil(Math.max(size, 0)));
  const centres: Point[] = heights.map((_, id) => graph.node(`${id}`));
  const border = (id: number, side: number): Point => ({
    x: centres[id].x,
    y: centres[id].y + (side * heights[id]) / 2,
  });
  const routes = edges.map(([from, to]) => [
    border(from, 1),
    // Every other point lies between two rows, where the curve needs none.
    ...graph
      .edge(`${from}`, `${to}`)
      .points.slice(1, -1)
      .filter((_: Point, index: number) => index % 2 === 1)
      .flatMap(({ x, y }: Point) => [
        { x, y: y - LINE.height * 1.5 },
        { x, y: y + LINE.height * 1.5 },
      ]),
    border(to, -1),
  ]);
  return { width, height, centres, routes };
}

/** A curve that passes each point downwards. */
function pathThrough([start, ...points]: readonly Point[]): string {
  const curves = points.map((to, index) => {
    const from = points[index - 1] ?? start;
    const y = (from.y + to.y) / 2;
    return `C${[{ x: from.x, y }, { x: to.x, y }, to].map(rounded).join(' ')}`;
  });
  return `M${rounded(start)}${curves.join('')}`;
}

function rounded({ x, y }: Point): string {
  return `${Math.round(x)},${Math.round(y)}`;
}
