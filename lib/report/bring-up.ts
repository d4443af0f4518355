import { eventText } from './events';
import { BringUpEvent } from '../check/bring-up/events';
import { Replay } from '../check/bring-up/replay';
import { cached, sortedBy } from '../util/collections';
import { count, printable } from '../util/wording';

/** Mermaid refuses to draw more. */
const MAX_EDGES = 500;

/** The bring-up step by step, with the events of each step in the order of their sentences. */
export function stepsOf(replay: Replay): BringUpEvent[][] {
  return replay.steps().map((events) => sortedBy(events, eventText));
}

/** The bring-up as a Mermaid flowchart. The ordinary pods of one workload share a box. */
export function mermaidDiagram(replay: Replay): string {
  const causes = replay.causes();
  const ids = new Map<string, string>();
  const idOf = (event: BringUpEvent): string => cached(ids, boxText(event), () => `n${ids.size}`);
  const events = stepsOf(replay).flat();
  const edges = new Set<string>();
  let shown = 0;
  for (const event of events) {
    const own = causes.get(event)!;
    if (edges.size + own.length >= MAX_EDGES) {
      break;
    }
    const to = idOf(event);
    const from = own.map(idOf).filter((id) => id !== to);
    from.forEach((id) => edges.add(`${id} --> ${to}`));
    shown++;
  }
  const boxes = [...ids].map(([text, id]) => `${id}["${printable(text).replace(/[^\w ./:(),=-]/gu, asEntity)}"]`);
  const rest = shown < events.length ? [`rest["and ${count(events.length - shown, 'later event')}"]`] : [];
  return ['flowchart TD', ...boxes, ...rest, ...edges].join('\n  ');
}

function boxText(event: BringUpEvent): string {
  if (event.type !== 'run' || event.template) {
    return eventText(event);
  }
  const { workload, pod } = event.pod;
  const isOrdinary = !pod.role && !workload.removals?.length;
  return isOrdinary && workload.pods.length > 1 ? `the pods of ${workload.path} run` : eventText(event);
}

function asEntity(character: string): string {
  return `#${character.codePointAt(0)};`;
}
