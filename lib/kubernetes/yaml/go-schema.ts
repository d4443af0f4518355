/** The types of scalars as Helm and kubectl have them: `no` is false, `010` is 8, and a date is text. */
import type { Schema, Type, TypeConstructorOptions } from 'js-yaml';

export const MERGE_TAG = 'tag:yaml.org,2002:merge';

const WORDS = new Map([
  ...wordsFor(null, '~ null Null NULL'),
  ...wordsFor(true, 'y Y yes Yes YES true True TRUE on On ON'),
  ...wordsFor(false, 'n N no No NO false False FALSE off Off OFF'),
]);
const NUMERIC = /^[-+.\d][-+.\w]*$/;
const INTEGER = /^[-+]?(0x[\da-f]+|0o?[0-7]+|0b[01]+)$/i;
const DECIMAL = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;
const INFINITE = /^([-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$/;

/** Most apps read no YAML, and need not load the parser. */
export function loadYaml(): typeof import('js-yaml') {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return require('js-yaml');
}

/** With `asText`, every scalar stays text. */
export function goSchema(asText: boolean): Schema {
  const { FAILSAFE_SCHEMA, Type } = loadYaml();
  const scalar = (tag: string, options: TypeConstructorOptions): Type => new Type(tag, { kind: 'scalar', ...options });
  const typed = { construct: (text: string | null) => (text === null || asText ? text : valueOf(text)) };
  return FAILSAFE_SCHEMA.extend({
    implicit: [scalar(MERGE_TAG, { resolve: (text) => text === '<<' }), scalar('plain', typed)],
    explicit: [
      ...['null', 'bool', 'int', 'float'].map((type) => scalar(`tag:yaml.org,2002:${type}`, typed)),
      scalar('tag:yaml.org,2002:binary', { construct: (text) => Buffer.from(`${text}`, 'base64').toString() }),
      // Go ignores a tag that it does not know.
      scalar('', { multi: true, construct: (text) => text ?? '' }),
      new Type('', { multi: true, kind: 'sequence' }),
      new Type('', { multi: true, kind: 'mapping' }),
    ],
  });
}

function wordsFor(value: boolean | null, words: string): Array<[string, boolean | null]> {
  return words.split(' ').map((word) => [word, value]);
}

function valueOf(text: string): unknown {
  if (text[0] <= '9' && NUMERIC.test(text)) {
    return numberOf(text) ?? text;
  }
  return text.length <= 'false'.length && WORDS.has(text) ? WORDS.get(text) : text;
}

/** What is too large for a number stays text, as the commit `12e3456` does. */
function numberOf(text: string): number | undefined {
  const plain = text.replaceAll('_', '');
  const sign = plain.startsWith('-') ? -1 : 1;
  if (INFINITE.test(text)) {
    return /nan/i.test(text) ? NaN : sign * Infinity;
  }
  if (INTEGER.test(plain)) {
    return sign * Number(plain.replace(/^[-+]/, '').replace(/^0(?=\d)/, '0o'));
  }
  return DECIMAL.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}
