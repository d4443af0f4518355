import { Token } from 'cdktf';
import { isPlainObject } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';

/** A string token, or a number token that was turned into text. CDKTF itself misses the second beside `-` or `.`. */
const MARKER = /(\$\{TfToken\[[^\]]+\]\}|-8\.10956\d+e\+298)/;

/** Those, and the element of a list token. */
const ANY_MARKER = new RegExp(`${MARKER.source}|#\\{TfToken\\[`);

/** Splits text at its tokens: literal text at the even positions, a token at each odd one. */
export function splitAtTokens(text: string): string[] {
  return text.split(MARKER);
}

/** The text with something else in the place of each token. */
export function replaceTokens(text: string, replacement: (token: string) => string): string {
  return splitAtTokens(text)
    .map((part, index) => (index % 2 === 0 ? part : replacement(part)))
    .join('');
}

/** Whether the value itself is known only to Terraform. A list or a map that merely holds a token is not. */
export function isToken(value: unknown): boolean {
  if (typeof value === 'string') {
    return ANY_MARKER.test(value);
  }
  // CDKTF's own test is slow for a map, and every prop passes through here.
  const isData =
    isPlainObject(value) &&
    typeof value.resolve !== 'function' &&
    !Object.keys(value).some((key) => key.includes('TfToken'));
  return !isData && Token.isUnresolved(value);
}

/** Whether there is a token anywhere in the value, keys included. */
export function containsToken(value: unknown): boolean {
  if (isToken(value)) {
    return true;
  }
  if (Array.isArray(value)) {
    return value.some(containsToken);
  }
  return isPlainObject(value) && Object.entries(value).some(([key, item]) => isToken(key) || containsToken(item));
}

/** The value if synth knows it, else undefined. */
export function known<T>(value: T): T | undefined {
  return isToken(value) ? undefined : value;
}

/** A copy for the check, with `UNKNOWN` in place of each token, whatever type the token stood for. */
export function mask<T>(value: T): T {
  return mapLeaves(value, (leaf) => (isToken(leaf) ? UNKNOWN : leaf)) as T;
}

/** A deep copy of lists and maps, so that a later change to the caller's object changes nothing here. */
export function copyOf<T>(value: T): T {
  return mapLeaves(value, (leaf) => leaf) as T;
}

/** Copies lists and maps, passing each key, scalar and token through `change`. Undefined members are left out. */
export function mapLeaves(value: unknown, change: (leaf: unknown) => unknown): unknown {
  if (isToken(value)) {
    return change(value);
  }
  if (Array.isArray(value)) {
    return value.map((item) => mapLeaves(item, change));
  }
  if (isPlainObject(value)) {
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    return Object.fromEntries(entries.map(([key, item]) => [change(key), mapLeaves(item, change)]));
  }
  return change(value);
}
