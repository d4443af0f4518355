/** Reads YAML as Helm and kubectl do. Their parser differs from the standard, and files in use rely on that. */
import type { CST, Document, Lexer, Parser, ScalarTag, Tags } from 'yaml';

export interface GoYamlOptions {
  /** Keeps every scalar as text, for a version such as 1.10. */
  readonly asText?: boolean;
  /** Sees each lexeme before the parser does, and may throw. */
  readonly guard?: (lexeme: string, parser: Parser) => void;
}

const INTEGER = /^[-+]?(0x[\da-f]+|0o?[0-7]+|0b[01]+)$/i;
const DECIMAL = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;
const INFINITE = /^([-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$/;

/** Loading the parser costs 40 ms, which most apps need not pay. */
export function loadYaml(): typeof import('yaml') {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return require('yaml');
}

/** The documents one at a time, each with its `errors`: `no` is false, the last of two equal keys wins, dates are text. */
export function goDocuments(text: string, { asText, guard }: GoYamlOptions = {}): Iterable<Document.Parsed> {
  const composer = new (loadYaml().Composer)({
    version: '1.1',
    uniqueKeys: false,
    strict: false,
    logLevel: 'error',
    ...(asText ? { schema: 'failsafe', merge: true } : { customTags: goTags }),
  });
  return composer.compose(tokensOf(text, guard), true);
}

function* tokensOf(text: string, guard: GoYamlOptions['guard']): Generator<CST.Token> {
  const parser = new (loadYaml().Parser)();
  for (const lexeme of lenientLexer().lex(text)) {
    guard?.(lexeme, parser);
    yield* parser.next(lexeme);
  }
  yield* parser.end();
}

/** Inside brackets and quotes, Go ignores indentation. The lexer has no option for that, so its version is pinned. */
function lenientLexer(): Lexer {
  return Object.assign(new (loadYaml().Lexer)(), LENIENT_STEPS);
}

const LENIENT_STEPS = Object.fromEntries(
  ['parseFlowCollection', 'parseQuotedScalar'].map((step) => [
    step,
    function* (this: { indentNext: number }): Generator<string, unknown> {
      const { indentNext } = this;
      this.indentNext = 0;
      const next = yield* Object.getPrototypeOf(this)[step].call(this);
      this.indentNext = indentNext;
      return next;
    },
  ]),
);

function goTags(tags: Tags): Tags {
  const numbers = ['int', 'float'].map((type) => ({
    tag: `tag:yaml.org,2002:${type}`,
    default: true,
    test: /^[-+.\d][-+.\w]*$/,
    resolve: (text: string) => numberOf(text) ?? text,
  }));
  const kept = (tags as ScalarTag[]).filter(({ tag }) => !/:(int|float|timestamp)$/.test(tag));
  return [...kept.map((tag) => (tag.tag.endsWith(':merge') ? overriding(tag) : tag)), ...numbers];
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

/** In Go, `<<` also replaces the keys that are written before it. */
function overriding(merge: ScalarTag): ScalarTag {
  return {
    ...merge,
    resolve: (...args) => {
      const key = merge.resolve(...args) as { addToJSMap(context: unknown, map: object, value: unknown): void };
      const addMissing = key.addToJSMap;
      key.addToJSMap = (context, map, value) => {
        const merged = new Map<string, unknown>();
        addMissing(context, merged, value);
        if (map instanceof Map) {
          merged.forEach((member, name) => map.set(name, member));
        } else {
          Object.defineProperties(map, Object.getOwnPropertyDescriptors(Object.fromEntries(merged)));
        }
      };
      return key;
    },
  };
}
