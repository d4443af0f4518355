import { Replay } from '../../check/bring-up/replay';
import { count, printable } from '../../util/wording';
import { boxText, diagramOf } from '../bring-up/diagram';
import { stepsOf } from '../bring-up/events';

/** Mermaid refuses to draw more. */
const MAX_EDGES = 500;

/** The bring-up as a Mermaid flowchart. */
export function mermaidDiagram(replay: Replay): string {
  const all = diagramOf(stepsOf(replay).flat(), replay.causes(), boxText);
  let edgeCount = 0;
  const end = all.findIndex(({ causes }) => (edgeCount += causes.length) >= MAX_EDGES);
  const shown = end < 0 ? all : all.slice(0, end);
  const boxes = shown.map(({ key }, id) => `n${id}["${printable(key).replace(/[^\w ./:(),=-]/gu, asEntity)}"]`);
  const edges = shown.flatMap(({ causes }, id) =>
    causes.filter((from) => from < shown.length).map((from) => `n${from} --> n${id}`),
  );
  const later = all.slice(shown.length).flatMap(({ events }) => events);
  const rest = later.length > 0 ? [`rest["and ${count(later.length, 'later event')}"]`] : [];
  return ['flowchart TD', ...boxes, ...rest, ...edges].join('\n  ');
}

function asEntity(character: string): string {
  return `#${character.codePointAt(0)};`;
}
