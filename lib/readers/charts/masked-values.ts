/** Values in which `UNKNOWN` stands for each token. */
import { isPlainObject, own } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';

/** The masked value at a path: `UNKNOWN` if a token hides it, null if it is removed, undefined if it is not set. */
export function readMasked(values: unknown, keys: readonly string[]): unknown {
  return keys.reduce((parent, key) => {
    if (!isPlainObject(parent)) {
      return parent === UNKNOWN || parent === null ? parent : undefined;
    }
    return Object.hasOwn(parent, key) ? parent[key] : own(parent, UNKNOWN);
  }, values);
}

/** Merges as Helm does. A map over `UNKNOWN` keeps an `UNKNOWN` key, which stands for the members that it hides. */
export function mergeMasked(base: unknown, over: unknown): unknown {
  if (!isPlainObject(over) || (!isPlainObject(base) && base !== UNKNOWN)) {
    return over;
  }
  const below = isPlainObject(base) ? base : { [UNKNOWN]: UNKNOWN };
  const merged = Object.entries(over).map(([key, value]) => [key, mergeMasked(readMasked(below, [key]), value)]);
  return { ...below, ...Object.fromEntries(merged) };
}
