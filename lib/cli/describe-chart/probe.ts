import { Field, FIELDS, Marker, settingsOf } from './markers';
import { fieldOf, Objects, Pod, podsIn } from './pods';
import { Renderer } from './renderer';
import { parentKeys, Values, withValues } from './values';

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
    private readonly renderer: Renderer,
    private readonly values: Values,
    private readonly plain: Objects,
    private readonly objectIds: readonly string[],
  ) {}

  /** Renders with all the markers at once, but for those that break the render or remove an object. */
  public async mark(markers: readonly Marker[]): Promise<Marked> {
    const wanted = markers.filter((marker) => !this.refused.has(marker));
    const marked = await largestAccepted(wanted, this.plain, async (tried) => {
      const { objects } = await this.renderer.probe(withValues(this.values, settingsOf(tried)));
      return this.objectIds.every((id) => objects?.has(id)) ? objects : undefined;
    });
    wanted.filter((marker) => !marked.markers.includes(marker)).forEach((marker) => this.refused.add(marker));
    return marked;
  }

  /** Finds the pods of the objects, and the paths that reach each of their fields. */
  public async reach(candidates: readonly Marker[]): Promise<Map<Pod, Reach>> {
    const distinct = candidates.filter(({ field }) => field !== 'hostNetwork');
    // Globals get a render of their own: beside them, some charts leak one component's selector into the others.
    const [local, global] = await Promise.all([
      this.mark(distinct.filter((marker) => !isGlobal(marker))),
      this.mark(distinct.filter(isGlobal)),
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
    const result = new Map(pods.map((pod) => [pod, reachIn(rounds, pod)]));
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
    for (const [pod, reach] of [...pods].filter(([each]) => isFlipped(each, all))) {
      const home = parentKeys((reach.tolerations ?? reach.nodeSelector)?.[0].path ?? 'top');
      for (const marker of [...all.markers].sort((a, b) => distance(a, home) - distance(b, home))) {
        const alone = await this.mark([marker]);
        if (isFlipped(pod, alone) && reaches(marker, pod, alone)) {
          reach.hostNetwork = [marker];
          break;
        }
      }
    }
  }
}

/** Renders with all the markers; if that fails, finds by halving which to leave out. */
export async function largestAccepted(
  markers: readonly Marker[],
  plain: Objects,
  render: (markers: readonly Marker[]) => Promise<Objects | undefined>,
): Promise<Marked> {
  const grow = async (accepted: Marked, more: readonly Marker[]): Promise<Marked> => {
    const tried = [...accepted.markers, ...more];
    const objects = more.length > 0 ? await render(tried) : undefined;
    if (objects || more.length <= 1) {
      return objects ? { markers: tried, objects } : accepted;
    }
    const half = Math.ceil(more.length / 2);
    return grow(await grow(accepted, more.slice(0, half)), more.slice(half));
  };
  return grow({ markers: [], objects: plain }, markers);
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
  const byField = FIELDS.map((field) => [field, [...new Set(arrived)].filter((m) => m.field === field)] as const);
  return Object.fromEntries(
    byField.filter(([, found]) => found.length > 0).map(([f, found]) => [f, found.slice(0, 2)]),
  );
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
