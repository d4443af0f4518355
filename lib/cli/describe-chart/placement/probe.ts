import { Field, FIELDS, Marker, settingsOf } from './markers';
import { unique } from '../../../util/collections';
import { fieldOf, Objects, Pod, podsIn } from '../rendering/pods';
import { Render } from '../rendering/renderer';
import { SharedRenders } from '../rendering/shared-renders';
import { parentKeys, Values, withValues } from '../values';

/** The markers that reach each field of a pod: its own first, then one that it shares. */
export type Reach = Partial<Record<Field, readonly Marker[]>>;

export interface Marked {
  /** Those that the chart accepted. */
  readonly markers: readonly Marker[];
  readonly objects: Objects;
}

/** Renders some objects of a chart with markers in the values. */
export class Probe {
  private readonly refused = new Set<Marker>();

  constructor(
    private readonly renders: SharedRenders,
    private readonly values: Values,
    private readonly plain: Objects,
    private readonly objectIds: readonly string[],
  ) {}

  /** Renders with all the markers at once, but for those that break the render or remove an object. */
  public async mark(markers: readonly Marker[]): Promise<Marked> {
    const wanted = markers.filter((marker) => !this.refused.has(marker));
    const sources = this.objectIds.map((id) => this.plain.get(id)!.source);
    const { markers: accepted, render } = await largestAccepted(
      wanted,
      { objects: this.plain, stderr: '' },
      async (tried) => {
        const result = await this.renders.probe(withValues(this.values, settingsOf(tried)), sources);
        return this.objectIds.every((id) => result.objects?.has(id)) ? result : { ...result, objects: undefined };
      },
    );
    const marked = { markers: accepted, objects: render.objects! };
    wanted.filter((marker) => !marked.markers.includes(marker)).forEach((marker) => this.refused.add(marker));
    return marked;
  }

  /** Finds the pods of the objects, and the paths that reach each of their fields. */
  public async reach(candidates: readonly Marker[]): Promise<Map<Pod, Reach>> {
    const distinct = candidates.filter(({ field, isText }) => field !== 'hostNetwork' && !isText);
    // Globals get a render of their own: beside them, some charts leak one component's selector into the others.
    const [local, global, text] = await Promise.all([
      this.mark(distinct.filter((marker) => !isGlobal(marker))),
      this.mark(distinct.filter(isGlobal)),
      this.mark(candidates.filter((marker) => marker.isText && !isGlobal(marker))),
    ]);
    const pods = this.objectIds.flatMap((id) => {
      const found = [local, global].map(({ objects }) => podsIn(objects.get(id)!));
      return found[0].length >= found[1].length ? found[0] : found[1];
    });

    // A component's own value hides a shared one, which shows once the winners are taken out.
    const winners = local.markers.filter((marker) => pods.some((pod) => reaches(marker, pod, local)));
    const isShared = (marker: Marker): boolean => winners.some((other) => isAbove(marker, other));
    const shared = await this.mark(local.markers.filter((marker) => !winners.includes(marker) || isShared(marker)));

    const rounds = [local, shared, global];
    const result = new Map(pods.map((pod) => [pod, withText(reachIn(rounds, pod), reachIn([text], pod))]));
    await this.addHostNetwork(
      result,
      candidates.filter(({ field }) => field === 'hostNetwork'),
    );
    return result;
  }

  /** A boolean cannot say where it came from, so these are flipped one by one, the likeliest first. */
  private async addHostNetwork(pods: Map<Pod, Reach>, candidates: readonly Marker[]): Promise<void> {
    const isFlipped = (pod: Pod, { objects }: Marked): boolean =>
      Boolean(fieldOf(objects, pod, 'hostNetwork')) !== Boolean(fieldOf(this.plain, pod, 'hostNetwork'));
    const all = await this.mark(candidates);
    const searches = [...pods]
      .filter(([pod]) => isFlipped(pod, all))
      .map(async ([pod, reach]) => {
        const home = parentKeys((reach.tolerations ?? reach.nodeSelector)?.[0].path ?? 'top');
        const probe = new Probe(this.renders, this.values, this.plain, [pod.objectId]);
        for (const marker of [...all.markers].sort((a, b) => distance(a, home) - distance(b, home))) {
          const alone = await probe.mark([marker]);
          if (isFlipped(pod, alone) && reaches(marker, pod, alone)) {
            reach.hostNetwork = [marker];
            break;
          }
        }
      });
    await Promise.all(searches);
  }
}

/** Renders with all the markers. If that fails, it sets those aside that the refusal blames, and then halves. */
export async function largestAccepted<M extends { readonly path: string }>(
  markers: readonly M[],
  plain: Render,
  renderWith: (markers: readonly M[]) => Promise<Render>,
): Promise<{ readonly markers: readonly M[]; readonly render: Render }> {
  let accepted = { markers: [] as readonly M[], render: plain };
  const grow = async (more: readonly M[]): Promise<void> => {
    const tried = [...accepted.markers, ...more];
    const render = more.length > 0 ? await renderWith(tried) : accepted.render;
    if (render.objects) {
      accepted = { markers: tried, render };
    } else if (more.length > 1) {
      const blameless = more.filter(({ path }) => render.blames?.(path) === false);
      const first = blameless.length % more.length > 0 ? blameless : more.slice(0, Math.ceil(more.length / 2));
      await grow(first);
      await grow(more.filter((marker) => !first.includes(marker)));
    }
  };
  await grow(markers);
  return accepted;
}

export function reaches(marker: Marker, pod: Pod, { objects }: Marked): boolean {
  return marker.isIn(fieldOf(objects, pod, marker.field));
}

function reachIn(rounds: readonly Marked[], pod: Pod): Reach {
  // Of two that both arrive, the deeper is the pod's own; of two neighbours, the one named like the field.
  const rank = ({ path, field }: Marker): number => 2 * parentKeys(path).length + Number(path.endsWith(field));
  const arrived = rounds.flatMap((round) =>
    round.markers.filter((marker) => reaches(marker, pod, round)).sort((a, b) => rank(b) - rank(a)),
  );
  const byField = FIELDS.map((field) => [field, unique(arrived).filter((m) => m.field === field)] as const);
  const preferred = (found: Marker[]): Marker[] =>
    found.every(isPrivate) ? found : found.filter((each) => !isPrivate(each));
  return Object.fromEntries(
    byField.filter(([, found]) => found.length > 0).map(([f, found]) => [f, preferred(found).slice(0, 2)]),
  );
}

/** Text is the way to a field only where the pod has no path of its own that takes a list or a map. */
function withText(structured: Reach, text: Reach): Reach {
  const entries = Object.entries(text).map(([field, [marker]]) => {
    const [first, ...rest] = structured[field as Field] ?? [];
    if (first && !isGlobal(first)) {
      return [field, [first.path === marker.path ? { ...first, takesText: true } : first, ...rest]];
    }
    return [field, first ? [marker, first] : [marker]];
  });
  return { ...structured, ...Object.fromEntries(entries) };
}

function isPrivate({ path }: Marker): boolean {
  return /(^|\.)_/.test(path);
}

function isGlobal({ path }: Marker): boolean {
  return path.startsWith('global.');
}

function isAbove(marker: Marker, other: Marker): boolean {
  const [upper, lower] = [parentKeys(marker.path), parentKeys(other.path)];
  return marker.field === other.field && upper.length < lower.length && upper.every((key, i) => key === lower[i]);
}

function distance({ path }: Marker, home: readonly string[]): number {
  const keys = parentKeys(path.replace(/\.enabled$/, ''));
  const differing = keys.findIndex((key, index) => key !== home[index]);
  return keys.length + home.length - 2 * (differing < 0 ? keys.length : differing);
}
