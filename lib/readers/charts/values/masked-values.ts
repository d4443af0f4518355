/** Values in which `UNKNOWN` stands for each token. */
import { splitPath } from './values-path';
import { isPlainObject, own } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';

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

export function valueAtPath(values: unknown, path: string): unknown {
  return readMasked(values, splitPath(path));
}

/** A template skips what is empty. */
export function isSet(value: unknown): boolean {
  return value !== undefined && value !== null && (typeof value !== 'object' || Object.keys(value).length > 0);
}

/** Whether it is not set, or is empty text. */
export function isBlank(value: unknown): boolean {
  return !isSet(value) || value === '';
}

/** In Helm, null removes a key. */
export function withoutNulls(value: unknown): unknown {
  if (!isPlainObject(value)) {
    return value;
  }
  const kept = Object.entries(value).filter(([, item]) => item !== null);
  return Object.fromEntries(kept.map(([key, item]) => [key, withoutNulls(item)]));
}
