/** The nodes that a node has edges to. */
export type Edges<T> = (node: T) => Iterable<T>;

/** What paths of one edge or more lead to from the nodes. */
export function reachedFrom<T>(nodes: Iterable<T>, edges: Edges<T>): Set<T> {
  const reached = new Set([...nodes].flatMap((node) => [...edges(node)]));
  for (const node of reached) {
    for (const next of edges(node)) {
      reached.add(next);
    }
  }
  return reached;
}

/** The nodes that no other of them leads to. Edges to these alone are a node's part of the transitive reduction. */
export function withoutImplied<T>(nodes: readonly T[], edges: Edges<T>): T[] {
  const implied = reachedFrom(nodes, edges);
  return nodes.filter((node) => !implied.has(node));
}

/** A cycle that the nodes lead to, with each of its nodes once. */
export function findCycle<T>(nodes: Iterable<T>, edges: Edges<T>): T[] | undefined {
  const [trail, seen] = [new Set<T>(), new Set<T>()];
  const search = (from: Iterable<T>): T[] | undefined => {
    for (const node of from) {
      if (trail.has(node)) {
        return [...trail].slice([...trail].indexOf(node));
      }
      if (!seen.has(node)) {
        seen.add(node);
        trail.add(node);
        const cycle = search(edges(node));
        if (cycle) {
          return cycle;
        }
        trail.delete(node);
      }
    }
    return undefined;
  };
  return search(nodes);
}
