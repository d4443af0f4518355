/** Values as their differences from those that the user gave. */
import { isDeepStrictEqual } from 'node:util';
import { ValuesPath } from '../../../readers/charts/description/description-format';
import { joinPath } from '../../../readers/charts/values/values-path';
import { cached, isPlainObject, own, sortedBy, unique } from '../../../util/collections';
import { isAtOrBelow } from '../../../util/paths';
import { Values } from '../values';

/** Undefined takes a value of the user's away. */
export type Settings = ReadonlyMap<ValuesPath, unknown>;

/** Whether a change of the value at a path can be noticed. */
export type Reads = (path: ValuesPath) => boolean;

export const EVERYTHING: Reads = () => true;

/** The path of all the values. */
export const ROOT = '';

export function readsOfPaths(paths: readonly ValuesPath[]): Reads {
  const answers = new Map<ValuesPath, boolean>();
  return (path) => cached(answers, path, () => paths.some((other) => overlaps(path, other)));
}

export function overlaps(a: ValuesPath, b: ValuesPath): boolean {
  return a === ROOT || b === ROOT || isAtOrBelow(a, b, '.') || b.startsWith(`${a}.`);
}

/** To repeat a default is no difference. */
export function settingsBetween(given: Values, values: Values, defaults: Values): Settings {
  const member = (map: unknown, key: string): unknown => (isPlainObject(map) ? own(map, key) : undefined);
  const visit = (was: unknown, is: unknown, usual: unknown, keys: string[]): Array<[ValuesPath, unknown]> => {
    if (was === is) {
      return [];
    }
    const inner = unique([was, is].flatMap((each) => (isPlainObject(each) ? Object.keys(each) : [])));
    if (isPlainObject(is) && isPlainObject(was ?? {}) && (inner.length > 0 || isPlainObject(was ?? usual))) {
      return inner.flatMap((key) => visit(member(was, key), own(is, key), member(usual, key), [...keys, key]));
    }
    const isSame = isDeepStrictEqual(was, is) || (was === undefined && is !== null && isDeepStrictEqual(usual, is));
    return isSame ? [] : [[joinPath(keys), is]];
  };
  return new Map(sortedBy(visit(given, values, defaults, []), ([path]) => path));
}

export function among(settings: Settings, reads: Reads): Settings {
  const kept = new Map<ValuesPath, unknown>();
  settings.forEach((value, path) => reads(path) && kept.set(path, value));
  return kept;
}

/** The same for any settings that a reader cannot tell apart. */
export function keyOf(settings: Settings, reads: Reads): string {
  const entries = sortedBy(among(settings, reads), ([path]) => path);
  return JSON.stringify(entries.map(([path, value]) => (value === undefined ? [path] : [path, value])));
}
