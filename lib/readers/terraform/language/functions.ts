/** The functions of Terraform through which programs hand over documents and scripts. The result of any other is unknown. */
import { isSymbolic, NAMELESS, nameOf, symbol } from './symbols';
import { parseDocuments } from './yaml-text';
import { isPlainObject, own, unique } from '../../../util/collections';

const ENCODED = 'base64:';

const sets = new WeakSet<readonly unknown[]>();

const same = (value: unknown): unknown => value;

/** An argument is undefined where its expression fails, as for a key that a map lacks. */
const FUNCTIONS: Readonly<Record<string, (...args: any[]) => unknown>> = {
  base64encode: (text) => (isSymbolic(text) ? symbol(ENCODED + text) : Buffer.from(textOf(text)).toString('base64')),
  concat: (...lists) => lists.flat(),
  join: (separator, list) => (Array.isArray(list) ? list.map(textOf).join(separator) : NAMELESS),
  jsondecode: decode,
  jsonencode: encode,
  lookup: (map, key, byDefault) => (isKnownMap(map) && !isSymbolic(key) ? (own(map, key) ?? byDefault) : NAMELESS),
  merge: (...maps) => maps.reduce(merge, {}),
  nonsensitive: same,
  replace: (text, part, by) => (isSymbolic(text) || isSymbolic(part) ? NAMELESS : replace(textOf(text), part, by)),
  sensitive: same,
  tolist: (list) => (Array.isArray(list) ? [...list] : list),
  tomap: same,
  tonumber: (value) => (isSymbolic(value) ? value : Number(value)),
  toset: setOf,
  tostring: textOf,
  trimprefix: (text, prefix) => (textOf(text).startsWith(prefix) ? textOf(text).slice(prefix.length) : text),
  trimspace: (text) => textOf(text).trim(),
  trimsuffix: (text, suffix) =>
    suffix && textOf(text).endsWith(suffix) ? textOf(text).slice(0, -suffix.length) : text,
  try: (...values) => values.find((value) => value !== undefined),
  yamldecode: decode,
  // JSON is YAML.
  yamlencode: encode,
};

/** Undefined if the call fails. */
export function callFunction(name: string, args: readonly unknown[]): unknown {
  const known = own(FUNCTIONS, name);
  if (!known || args.length < known.length) {
    return NAMELESS;
  }
  return name === 'try' || !args.includes(undefined) ? known(...args) : undefined;
}

/** A value as a template writes it. */
export function textOf(value: unknown): string {
  return typeof value === 'object' || value === undefined ? NAMELESS : `${value}`;
}

/** The text behind an argument in base64, symbols included. */
export function fromBase64(encoded: string): string {
  if (!isSymbolic(encoded)) {
    return Buffer.from(encoded, 'base64').toString();
  }
  const name = nameOf(encoded);
  return name?.startsWith(ENCODED) ? name.slice(ENCODED.length) : NAMELESS;
}

export function isSet(list: readonly unknown[]): boolean {
  return sets.has(list);
}

/** Whether it is a map whose keys are all known. */
export function isKnownMap(value: unknown): value is Record<string, unknown> {
  return isPlainObject(value) && !Object.keys(value).some(isSymbolic);
}

function encode(value: unknown): string {
  return JSON.stringify(value);
}

function decode(text: unknown): unknown {
  return parseDocuments(textOf(text)).documents[0] ?? null;
}

/** What an unknown map holds is under an unknown key, and it may replace whatever came before. */
function merge(earlier: object, later: unknown): object {
  return isPlainObject(later) || later === null ? { ...earlier, ...later } : { [NAMELESS]: NAMELESS };
}

/** Between slashes, the part is a regular expression of Go's. */
function replace(text: string, part: unknown, by: unknown): string {
  return /^\/.*\/$/s.test(textOf(part)) ? NAMELESS : text.split(textOf(part)).join(textOf(by));
}

function setOf(list: unknown): unknown {
  if (!Array.isArray(list)) {
    return list;
  }
  const set = unique(list);
  sets.add(set);
  return set;
}
