/**
 * What an expression evaluates to where only the apply knows its value.
 *
 * A symbol is one plain word, so it passes through YAML, TOML and shell text that is known around it. It may have a
 * name, such as the attribute that it refers to, and two with one name have one value.
 */
import { isPlainObject } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';

const SYMBOL = /__unknown_([0-9a-f]*)__/;

export function symbol(name = ''): string {
  return `__unknown_${Buffer.from(name).toString('hex')}__`;
}

export const NAMELESS = symbol();

/** The name of a value that is one symbol and nothing else. */
export function nameOf(value: unknown): string | undefined {
  const [whole, hex] = (typeof value === 'string' && SYMBOL.exec(value)) || [];
  return whole === value && hex ? Buffer.from(hex, 'hex').toString() : undefined;
}

/** Whether the value is a symbol, or text with one. A list or a map that merely holds one is not. */
export function isSymbolic(value: unknown): boolean {
  return typeof value === 'string' && SYMBOL.test(value);
}

/** Whether two texts are the same at apply. Undefined if that cannot be determined. */
export function areSame(a: string, b: string): boolean | undefined {
  if (a === b) {
    return a.includes(NAMELESS) ? undefined : true;
  }
  return isSymbolic(a) || isSymbolic(b) ? undefined : false;
}

/** A copy with `UNKNOWN` for each key and scalar that is not wholly known. */
export function masked<T>(value: T): T {
  if (Array.isArray(value)) {
    return value.map(masked) as T;
  }
  if (isPlainObject(value)) {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [masked(key), masked(item)])) as T;
  }
  return isSymbolic(value) ? (UNKNOWN as T) : value;
}

/** The text with `UNKNOWN` in each of its gaps. */
export function withGaps(text: string): string {
  return replaceSymbols(text, () => UNKNOWN);
}

/** The text with the name of each symbol in its place, as a file wrote its variables. */
export function withNames(text: string): string {
  return replaceSymbols(text, (found) => nameOf(found) ?? UNKNOWN);
}

/** `replacement` is given each symbol, and what stands before and after it in its line. */
export function replaceSymbols(
  text: string,
  replacement: (symbol: string, before: string, after: string) => string,
): string {
  return text.replace(/.+/g, (line) =>
    line.replace(new RegExp(SYMBOL, 'g'), (found, _name, at) =>
      replacement(found, line.slice(0, at), line.slice(at + found.length)),
    ),
  );
}

/** A symbol with a name tells one value from another. Without a name it may stand for any number of them. */
export function distinctText(text: string = NAMELESS): string {
  return text.includes(NAMELESS) ? UNKNOWN : text;
}

export function knownTexts(texts: ReadonlyArray<string | undefined>): string[] {
  return texts.flatMap((text) => (text && text !== UNKNOWN && !isSymbolic(text) ? text : []));
}
