/** Reads the values of a `helm_release`, as the provider puts them together. */
import { Arguments } from './language/arguments';
import { textOf } from './language/functions';
import { isSymbolic, masked, NAMELESS } from './language/symbols';
import { withoutQuotation } from './language/yaml-text';
import { isPlainObject, own } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { ReleaseError } from '../charts/release-details';
import { mergeMasked } from '../charts/values/masked-values';
import { parseValuesText } from '../charts/values/values-text';

/** The arguments that set single values, in the order in which the provider applies them. */
export const SET_ARGUMENTS = ['set', 'set_list', 'set_sensitive', 'set_wo'];

const SECRET_ARGUMENTS = ['set_sensitive', 'set_wo'];

/** Helm's own limit on the index of a list. */
const MAX_INDEX = 65_536;

type Key = string | number;

/** The masked values. It throws `ReleaseError`. */
export function valuesOf(release: Arguments): unknown {
  const documents = [release.values ?? []].flat().map((text, index) => documentOf(text, `values[${index}]`));
  return withSettings(documents.reduce(mergeMasked, {}), release);
}

/** Masked values, with the release's `set` and its kin on top. It throws `ReleaseError`. */
export function withSettings(values: unknown, release: Arguments): unknown {
  const settings = SET_ARGUMENTS.flatMap((name) =>
    [release[name] ?? []].flat().map((each) => (SECRET_ARGUMENTS.includes(name) ? concealed(each) : each)),
  );
  return settings.reduce(withSetting, values);
}

/** One document of values, masked. It throws `ReleaseError`. */
export function documentOf(text: unknown, name: string): unknown {
  const { data, problem } = parseValuesText(textOf(text ?? ''));
  if (problem && !isSymbolic(textOf(text))) {
    throw new ReleaseError(`${name} cannot be read: ${withoutQuotation(problem)}.`);
  }
  return problem ? UNKNOWN : masked(data);
}

/** No report may quote a secret, so it counts as unknown unless it is a switch. */
function concealed(setting: unknown): unknown {
  return isPlainObject(setting) && !/^(true|false)$/.test(textOf(setting.value))
    ? { ...setting, value: NAMELESS }
    : setting;
}

function withSetting(values: unknown, setting: unknown): unknown {
  if (!isPlainObject(setting) || isSymbolic(textOf(setting.name))) {
    return UNKNOWN;
  }
  const { name, value = null, type } = setting;
  if (Array.isArray(value)) {
    return withValue(values, keysOf(textOf(name)), listOf(value.filter((item) => item !== null).join(','), type));
  }
  const text = value === null ? '' : textOf(value);
  if (type === 'literal') {
    return withValue(values, keysOf(textOf(name)), isSymbolic(text) ? UNKNOWN : literalOf(text));
  }
  // After a comma comes another setting.
  const settings = `${name}=${text}`.matchAll(/((?:[^=\\]|\\.)+)=(\{(?:[^}\\]|\\.)*\}|(?:[^,\\]|\\.)*),?/gsy);
  return [...settings].reduce((result, [, path, given]) => {
    const items = /^\{(.*)\}$/s.exec(given)?.[1];
    return withValue(result, keysOf(path), items === undefined ? scalarOf(given, type) : listOf(items, type));
  }, values);
}

/** As in `a.b\.c[0].d`. */
function keysOf(path: string): Key[] {
  return [...path.matchAll(/\[(\d+)\]|(?:[^.[\\]|\\.)+/gs)].map(([key, index]) =>
    index === undefined ? unescaped(key) : Math.min(Number(index), MAX_INDEX),
  );
}

function listOf(text: string, type: unknown): unknown[] {
  return text.split(/(?<!\\),/).map((item) => scalarOf(item, type));
}

function scalarOf(written: string, type: unknown): unknown {
  const text = unescaped(written);
  if (isSymbolic(text) || type === 'string') {
    return masked(text);
  }
  if (/^(true|false|null)$/i.test(text)) {
    return JSON.parse(text.toLowerCase());
  }
  return /^(0|[1-9]\d*|[-+]\d+)$/.test(text) ? Number(text) : text;
}

function literalOf(text: string): unknown {
  const { data } = parseValuesText(`value: ${text}`);
  return isPlainObject(data) ? data.value : UNKNOWN;
}

function unescaped(text: string): string {
  return text.replace(/\\(.)/gs, '$1');
}

/** What is unknown beside the new value stays so. */
function withValue(parent: unknown, [key, ...rest]: readonly Key[], value: unknown): unknown {
  if (key === undefined) {
    return value;
  }
  if (typeof key === 'number') {
    const list: unknown[] = Array.isArray(parent) ? parent : [];
    const items: unknown[] = Array.from({ length: Math.max(list.length, key + 1) }, (_, index) => list[index] ?? null);
    items[key] = withValue(items[key], rest, value);
    return parent === UNKNOWN ? UNKNOWN : items;
  }
  const map = isPlainObject(parent) ? parent : parent === UNKNOWN ? { [UNKNOWN]: UNKNOWN } : {};
  return { ...map, [key]: withValue(own(map, key) ?? own(map, UNKNOWN), rest, value) };
}
