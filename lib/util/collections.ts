/** The items by key, in the order of first appearance. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    cached(groups, keyOf(item), () => []).push(item);
  }
  return groups;
}

/** A Map or a WeakMap. */
interface Store<K, V> {
  has(key: K): boolean;
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** The map's value for the key, made and stored at first use. */
export function cached<K, V>(map: Store<K, V>, key: K, make: () => V): V {
  if (!map.has(key)) {
    map.set(key, make());
  }
  return map.get(key)!;
}

/** A function that makes its value at the first call, and keeps it. */
export function once<V>(make: () => V): () => V {
  const values = new Map<undefined, V>();
  return () => cached(values, undefined, make);
}

/** A copy in the order of the keys' code points, which no locale changes. */
export function sortedBy<T>(items: Iterable<T>, keyOf: (item: T) => string): T[] {
  const keyed = [...items].map((item) => ({ item, key: keyOf(item) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0)).map(({ item }) => item);
}

/** The first item that an earlier one equals. */
export function firstRepeated<T>(items: readonly T[]): T | undefined {
  return items.find((item, index) => items.indexOf(item) !== index);
}

/** Each item once, in the order of first appearance. */
export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** The first item of each key. */
export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}

/** The list or the map, unless it has no member that is defined. */
export function nonEmpty<T extends object>(value: T): T | undefined {
  return Object.values(value).some((entry) => entry !== undefined) ? value : undefined;
}

const sets = new WeakMap<readonly unknown[], ReadonlySet<unknown>>();

/** The items of a list that never changes, as a set that is made once. */
export function setOf<T>(items: readonly T[]): ReadonlySet<T> {
  return cached(sets, items, () => new Set(items)) as ReadonlySet<T>;
}

/** The first of the items with the greatest score. */
export function maxBy<T>(items: readonly T[], scoreOf: (item: T) => number): T {
  const scores = items.map(scoreOf);
  return items[scores.reduce((best, score, index) => (score > scores[best] ? index : best), 0)];
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** A member of a map whose keys users choose, so `constructor` is a key like any other. */
export function own<T>(map: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return map !== undefined && Object.hasOwn(map, key) ? map[key] : undefined;
}

/** Whether a value is a map of keys, as opposed to a list, a scalar or an instance of a class. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) {
    return false;
  }
  // Not a comparison with Object.prototype: test runners give each file its own.
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
