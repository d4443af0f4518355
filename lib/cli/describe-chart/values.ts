import { isDeepStrictEqual } from 'node:util';
import { goDocuments, GoYamlOptions } from '../../kubernetes/yaml/go-yaml';
import { ValuesPath } from '../../readers/charts/description/description-format';
import { mergeMasked } from '../../readers/charts/values/masked-values';
import { joinPath, splitPath, valueAt, withValueAt } from '../../readers/charts/values/values-path';
import { isPlainObject, uniqueBy } from '../../util/collections';

export type Values = Record<string, unknown>;

/** Reads YAML that helm has accepted. As in helm, its documents are merged. */
export function parseYaml(text: string, options?: GoYamlOptions): Values {
  return goDocuments(text, options).filter(isPlainObject).reduce(merged, {});
}

/** Helm's merge: maps key by key, and anything else is replaced. */
export function merged(base: Values, overrides: Values): Values {
  return mergeMasked(base, overrides) as Values;
}

export function withValues(values: Values, settings: Iterable<readonly [ValuesPath, unknown]>): Values {
  return [...settings].reduce((result, [path, value]) => withValueAt(result, path, value), values);
}

export function without(values: Values, paths: readonly ValuesPath[]): Values {
  const present = paths.filter((path) => valueAt(values, path) !== undefined);
  const unset = present.map((path) => [path, undefined] as const);
  return JSON.parse(JSON.stringify(withValues(values, unset)));
}

/** The path of every key, at any depth. */
export function pathsIn(values: Values, parent: readonly string[] = []): ValuesPath[] {
  return Object.entries(values)
    .filter(([key]) => key !== '')
    .flatMap(([key, value]) => [
      joinPath([...parent, key]),
      ...(isPlainObject(value) ? pathsIn(value, [...parent, key]) : []),
    ]);
}

export function parentKeys(path: ValuesPath): string[] {
  return splitPath(path).slice(0, -1);
}

export function parentOf(path: ValuesPath): ValuesPath {
  return joinPath(parentKeys(path));
}

export function includes(list: readonly unknown[] | undefined, item: unknown): boolean {
  return list?.some((other) => isDeepStrictEqual(other, item)) ?? false;
}

export function uniqueByValue<T>(items: readonly T[]): T[] {
  return uniqueBy(items, JSON.stringify);
}

/** Whether only maps lie on the way to the path. */
export function isSettable(path: ValuesPath, values: Values): boolean {
  return ancestorsOf(path).every((each) => isPlainObject(valueAt(values, each) ?? {}));
}

export function ancestorsOf(path: ValuesPath): ValuesPath[] {
  return parentKeys(path).map((_, index, keys) => joinPath(keys.slice(0, index + 1)));
}

/** Whether a map has lost a key, at any depth. */
export function losesAny(before: unknown, after: unknown): boolean {
  return isPlainObject(before) && pathsIn(before).some((path) => valueAt(after, path) === undefined);
}

export function withTextValues(map: Values): Record<string, string> {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, `${value ?? ''}`]));
}

/** Those that have no other below them, since setting one would overwrite those. */
export function innermost<T extends { readonly path: ValuesPath }>(items: readonly T[]): T[] {
  return items.filter(({ path }) => !items.some((other) => other.path.startsWith(`${path}.`)));
}
