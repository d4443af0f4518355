import { cached } from '../../util/collections';

/** Some number of units, each of which may go to any of the holders. */
export interface Demand<H> {
  readonly units: number;
  readonly holders: readonly H[];
}

/**
 * Shares the demands out as well as can be done (a maximum flow).
 *
 * If they do not fit, it returns holders that have too little room for the demands that may use no other.
 */
export function overloaded<H>(demands: readonly Demand<H>[], room: ReadonlyMap<H, number>): Set<H> | undefined {
  type D = Demand<H>;
  const free = new Map(room);
  const held = new Map<H, Map<D, number>>();
  const heldBy = (holder: H): Map<D, number> => cached(held, holder, () => new Map());

  for (const demand of demands) {
    for (let left = demand.units; left > 0;) {
      // For each holder reached, who would move in, and from which holder.
      const moves = new Map<H, { mover: D; from?: H }>(demand.holders.map((holder) => [holder, { mover: demand }]));
      const movers = new Set([demand]);
      let end = demand.holders.find((holder) => free.get(holder)! > 0);
      for (const holder of end === undefined ? moves.keys() : []) {
        if (free.get(holder)! > 0) {
          end = holder;
          break;
        }
        for (const [mover, units] of heldBy(holder)) {
          if (units > 0 && !movers.has(mover)) {
            movers.add(mover);
            mover.holders.filter((to) => !moves.has(to)).forEach((to) => moves.set(to, { mover, from: holder }));
          }
        }
      }
      if (end === undefined) {
        return new Set(moves.keys());
      }

      const path: Array<{ mover: D; from?: H; to: H }> = [];
      for (let to: H | undefined = end; to !== undefined; to = moves.get(to)!.from) {
        path.push({ ...moves.get(to)!, to });
      }
      const movable = path.map(({ mover, from }) => (from === undefined ? left : heldBy(from).get(mover)!));
      const units = Math.min(free.get(end)!, ...movable);
      for (const { mover, from, to } of path) {
        heldBy(to).set(mover, (heldBy(to).get(mover) ?? 0) + units);
        if (from !== undefined) {
          heldBy(from).set(mover, heldBy(from).get(mover)! - units);
        }
      }
      free.set(end, free.get(end)! - units);
      left -= units;
    }
  }
  return undefined;
}
