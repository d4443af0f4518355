/** What makes a finding the same one in another run: what it is about, and neither its line nor its wording. */
import { Finding } from '../../model/finding';
import { withoutLine } from '../../model/inputs';
import { groupBy } from '../../util/collections';

/** Gives two items the same value if they are the same, and undefined for one of which it cannot tell. */
export type Key<T> = (item: T) => readonly unknown[] | undefined;

/** Pairs each item with at most one earlier one. A key pairs only what the keys before it have left over. */
export function pairUp<T>(items: readonly T[], earlier: readonly T[], keys: ReadonlyArray<Key<T>>): Map<T, T> {
  const pairs = new Map<T, T>();
  for (const key of keys) {
    const textOf = (item: T): string | undefined => JSON.stringify(key(item));
    const taken = new Set(pairs.values());
    const free = groupBy(earlier.filter((item) => !taken.has(item)).reverse(), textOf);
    free.delete(undefined);
    for (const item of items.filter((each) => !pairs.has(each))) {
      const match = free.get(textOf(item))?.pop();
      if (match) {
        pairs.set(item, match);
      }
    }
  }
  return pairs;
}

/** The pod or the pool, wherever it is written. Undefined for a finding about neither. */
export function subjectOf({ kind, namespace, pod, pool }: Finding): readonly unknown[] | undefined {
  return (pod ?? pool) === undefined ? undefined : [kind, namespace, pod, pool];
}

/** The construct, the file or the resource. */
export function placeOf({ path, origin = '' }: Finding): readonly string[] {
  return [path, origin].map(withoutLine);
}

/** The message without what changes when its subject moves. */
export function wordsOf(finding: Finding): string {
  return placeOf(finding)
    .reduce((text, place) => text.replaceAll(place, ''), finding.message)
    .replace(/(?<=:|\b[Ll]ine |\bcolumn )\d+/g, '');
}
