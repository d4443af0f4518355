/** The bring-up as boxes and arrows. */
import { eventText } from './events';
import { BringUpEvent } from '../../check/bring-up/events';
import { cached, unique } from '../../util/collections';
import { withoutImplied } from '../../util/graph';

export interface Box {
  readonly key: string;
  readonly events: readonly BringUpEvent[];
  /** The places in the diagram of the boxes that it waits for, but for those that it waits for through another. */
  readonly causes: readonly number[];
}

/** The boxes in the order of the events. Events with the same key share a box, which stands where the last would. */
export function diagramOf(
  events: readonly BringUpEvent[],
  causes: ReadonlyMap<BringUpEvent, readonly BringUpEvent[]>,
  keyOf: (event: BringUpEvent) => string,
): Box[] {
  const keys = new Map<BringUpEvent, string>();
  const byKey = new Map<string, BringUpEvent[]>();
  for (const event of events) {
    const key = cached(keys, event, () => keyOf(event));
    const own = byKey.get(key) ?? [];
    own.push(event);
    byKey.delete(key);
    byKey.set(key, own);
  }
  const places = new Map([...byKey.keys()].map((key, place) => [key, place]));
  const edges = [...byKey.values()].map((own) =>
    unique(own.flatMap((event) => causes.get(event)!).map((cause) => places.get(keys.get(cause)!)!)),
  );
  // Events that share a box can make an arrow point back. It stays and implies no other, or a circle would lose them all.
  const earlier = edges.map((own, place) => own.filter((from) => from < place));
  return [...byKey].map(([key, own], place) => ({
    key,
    events: own,
    causes: [
      ...withoutImplied(earlier[place], (from) => earlier[from]),
      ...edges[place].filter((from) => from > place),
    ],
  }));
}

/** The ordinary pods of one workload share a box. */
export function boxText(event: BringUpEvent): string {
  if (event.type !== 'run' || event.template) {
    return eventText(event);
  }
  const { workload, pod } = event.pod;
  const isOrdinary = !pod.role && !workload.removals?.length;
  return isOrdinary && workload.pods.length > 1 ? `the pods of ${workload.path} run` : eventText(event);
}
