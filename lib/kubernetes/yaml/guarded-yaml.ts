/** The parser for YAML that users write. It refuses with the line and the fix, and never quotes the line. */
import type { Alias, Document as YamlDocument, Node, Parser } from 'yaml';
import { isTemplate, MAX_FILE_MEBIBYTES, MEBIBYTE, Source, tooDeep, UNRENDERED } from './document';
import { goDocuments, loadYaml } from './go-yaml';
import { strayTabFinder } from './tabs';

/** How many keys and values the aliases of one document may stand for. Helm and kubectl stop at about as many. */
export const MAX_ALIASED_VALUES = 1_000_000;

/** What differs between the kinds of YAML. */
export interface YamlRules {
  readonly maxNesting: number;
  readonly maxDocumentMebibytes: number;
  /** Whether Helm reads it in the apply, which would fail on a tab or a key that the standard allows. */
  readonly isForHelm?: boolean;
  /** Keeps every scalar as text, for a version such as 1.10. */
  readonly asText?: boolean;
}

/** For what Helm itself reads: values and `Chart.yaml`. Each is one document, so the limits are wide. */
export const HELM_RULES: YamlRules = { maxNesting: 1000, maxDocumentMebibytes: MAX_FILE_MEBIBYTES, isForHelm: true };

export interface GuardedDocument {
  readonly value: unknown;
  /** Its syntax tree, with each alias replaced by the node of its anchor. Offsets count from the start of the range. */
  readonly root: Node | null;
}

type Refuse = (offset: number, problem: string) => never;

/** What comes along with text that is pasted, where the parser's own message would not help. */
const PASTED: ReadonlyArray<[RegExp, string]> = [
  [/^\s*```/, 'This is a Markdown fence. Delete it.'],
  [/^\s*\/[/*]/, 'Neither JSON nor YAML has such comments. Delete it.'],
  [/\u00a0/, 'The line has a no-break space. Replace it with a plain one.'],
];

/** The documents in a range of the source, one at a time. A fault throws a `ManifestError`. */
export function* guardedDocuments(
  source: Source,
  rules: YamlRules,
  [start, end]: readonly [number, number] = [0, source.text.length],
): Generator<GuardedDocument> {
  const text = source.text.slice(start, end);
  const refuse: Refuse = (offset, problem) => source.refuse(start + offset, problem);
  const isStrayTab = rules.isForHelm && text.includes('\t') ? strayTabFinder(text) : undefined;
  const guard = (lexeme: string, parser: Parser): void => {
    const { offset, stack } = parser;
    if (isStrayTab?.(lexeme, parser)) {
      refuse(offset, 'It does not parse: Tabs are not allowed as indentation, even of a blank line. Correct it.');
    }
    // YAML would take `{{` for a map within a map.
    if (lexeme === '{' && '{%'.includes(text[offset + 1])) {
      refuse(offset, UNRENDERED);
    }
    // The stack also holds the document and the scalar that is being read.
    if (stack.length > rules.maxNesting + 2) {
      refuse(offset - 1, tooDeep(rules.maxNesting));
    }
  };
  refuseLargeDocuments(text, rules.maxDocumentMebibytes, refuse);
  for (const document of goDocuments(text, { guard, asText: rules.asText })) {
    const [error] = document.errors;
    if (error) {
      const at = start + error.pos[0];
      const opening = source.placeAt(start + openingAround(text, document, error.pos[0]));
      const hint = opening === source.placeAt(at) ? '' : ` The bracket or quote before it opens at ${opening}.`;
      source.refuse(at, `${parseProblem(error.message, source.lineAt(at), rules)}${hint}`);
    }
    if (text.slice(document.range[0], document.range[2]).includes('*')) {
      expandAliases(document, rules.maxNesting, refuse);
    }
    if (rules.isForHelm) {
      refuseCollectionKeys(document, refuse);
    }
    yield { value: valueOf(document, refuse), root: document.contents };
  }
}

function refuseLargeDocuments(text: string, maxMebibytes: number, refuse: Refuse): void {
  const starts = [0, ...Array.from(text.matchAll(/^---(\s|$)/gm), ({ index }) => index)];
  const large = starts.find((start, at) => (starts[at + 1] ?? text.length) - start > maxMebibytes * MEBIBYTE);
  if (large !== undefined) {
    const limit = `The YAML document is larger than the limit of ${maxMebibytes} MiB.`;
    refuse(large, `${limit} Split it with \`---\`, or give it as JSON.`);
  }
}

/** The line may hold a password, so it only chooses the message. */
function parseProblem(message: string, line: string, { isForHelm }: YamlRules): string {
  // A chart renders the templates in the strings of its values.
  if (!isForHelm && isTemplate(line)) {
    return UNRENDERED;
  }
  const pasted = PASTED.find(([pattern]) => pattern.test(line))?.[1];
  return `It does not parse: ${pasted ?? `${message.replace('be sufficiently indented and ', '')}. Correct it.`}`;
}

/** A bracket or a quote that is never closed takes in the lines after it, so the parser fails far from the fault. */
function openingAround(text: string, document: YamlDocument.Parsed, offset: number): number {
  let opening = offset;
  loadYaml().visit(document, {
    Value: (_, { range }) => {
      const [from, , to] = range ?? [offset, offset, offset];
      opening = from < offset && offset <= to && `[{"'`.includes(text[from]) ? from : opening;
    },
  });
  return opening;
}

/**
 * Has the library put each anchor's node in the place of its aliases, and measures the result before any is copied.
 *
 * Its own `maxAliasCount` is an estimate. That passes an alias of its own parent and a bomb of empty lists, and it
 * refuses a small document in which one anchor that is used often holds another.
 */
function expandAliases(document: YamlDocument.Parsed, maxNesting: number, refuse: Refuse): void {
  const { isCollection, visit } = loadYaml();
  const anchors = new Map<string, Node>();
  const sizes = new Map<Node, { values: number; depth: number }>();
  let [aliasOffset, aliasedValues] = [0, 0];
  visit(document, {
    Alias: (_, { source: name, range }: Alias, path) => {
      const target = anchors.get(name);
      aliasOffset = range![0];
      if (!target || path.includes(target)) {
        const problem = `No finished anchor &${name} comes before this alias in its document.`;
        refuse(aliasOffset, `${problem} Add one, or quote the text.`);
      }
      return target;
    },
    Value: (_, node, path) => {
      const isAliased = sizes.has(node);
      const size = sizes.get(node) ?? { values: 1, depth: isCollection(node) ? 1 : 0 };
      const parents = path.filter(isCollection);
      parents.forEach((parent, level) => {
        const whole = sizes.get(parent);
        if (whole) {
          whole.values += size.values;
          whole.depth = Math.max(whole.depth, parents.length - level + size.depth);
        }
      });
      if (!isAliased) {
        if (node.anchor) {
          anchors.set(node.anchor, node);
          sizes.set(node, size);
        }
        return undefined;
      }
      aliasedValues += size.values;
      if (aliasedValues > MAX_ALIASED_VALUES) {
        const limit = `The aliases of a document may stand for at most ${MAX_ALIASED_VALUES} values.`;
        refuse(aliasOffset, `${limit} Use fewer, or alias smaller parts.`);
      }
      return parents.length + size.depth > maxNesting ? refuse(aliasOffset, tooDeep(maxNesting)) : visit.SKIP;
    },
  });
}

function refuseCollectionKeys(document: YamlDocument.Parsed, refuse: Refuse): void {
  const { isCollection, visit } = loadYaml();
  visit(document, {
    Pair: (_, { key }) =>
      isCollection(key)
        ? refuse(key.range![0], 'This key is a list or a map, which Helm refuses. Quote it.')
        : undefined,
  });
}

function valueOf(document: YamlDocument.Parsed, refuse: Refuse): unknown {
  try {
    return document.toJS();
  } catch (error) {
    return refuse(document.range[0], `This document does not parse: ${(error as Error).message}. Correct it.`);
  }
}
