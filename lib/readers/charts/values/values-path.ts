import { isPlainObject, own } from '../../../util/collections';
import { ValuesPath } from '../description/description-format';

/** The keys of a path. Throws on an empty key, or on a backslash that escapes nothing. */
export function splitPath(path: ValuesPath): string[] {
  const keys: string[] = path.match(/(?:[^.\\]|\\[.\\])+/g) ?? [];
  if (keys.length === 0 || keys.join('.') !== path) {
    throw new Error(
      `${JSON.stringify(path)} is not a values path. Join keys with single dots, as in "webhook.tolerations", ` +
        'and put a backslash before a dot or a backslash inside a key.',
    );
  }
  return path.includes('\\') ? keys.map((key) => key.replace(/\\(.)/g, '$1')) : keys;
}

export function joinPath(keys: readonly string[]): ValuesPath {
  return keys.map((key) => key.replace(/[.\\]/g, '\\$&')).join('.');
}

/** The value at a path, or undefined where the path leads nowhere. */
export function valueAt(values: unknown, path: ValuesPath): unknown {
  return splitPath(path).reduce(ownValue, values);
}

/** A copy of `values` with `value` at `path`. Anything on the way that is not a map is replaced by one. */
export function withValueAt(values: unknown, path: ValuesPath, value: unknown): Record<string, unknown> {
  // A computed key makes an own property even of `__proto__`.
  const set = (parent: unknown, [key, ...rest]: string[]): Record<string, unknown> => ({
    ...(isPlainObject(parent) ? parent : {}),
    [key]: rest.length === 0 ? value : set(ownValue(parent, key), rest),
  });
  return set(values, splitPath(path));
}

function ownValue(parent: unknown, key: string): unknown {
  return isPlainObject(parent) ? own(parent, key) : undefined;
}

/** The paths of all the values that are no maps with members. */
export function pathsOfLeaves(values: unknown, keys: readonly string[] = []): ValuesPath[] {
  const entries = Object.entries(isPlainObject(values) ? values : {}).filter(([key]) => key !== '');
  return entries.length === 0 && keys.length > 0
    ? [joinPath(keys)]
    : entries.flatMap(([key, value]) => pathsOfLeaves(value, [...keys, key]));
}

/** A copy with each scalar changed. */
export function withLeaves(
  value: unknown,
  change: (leaf: unknown, keys: readonly string[]) => unknown,
  keys: readonly string[] = [],
): unknown {
  const changed = (item: unknown, key: string | number): unknown => withLeaves(item, change, [...keys, `${key}`]);
  if (isPlainObject(value)) {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, changed(item, key)]));
  }
  return Array.isArray(value) ? value.map(changed) : change(value, keys);
}
