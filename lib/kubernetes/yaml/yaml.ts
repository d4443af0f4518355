import type { Document as YamlDocument, Node, Parser } from 'yaml';
import { Document, isTemplate, Keys, LIMITS, MEBIBYTE, Source, TOO_DEEP, UNRENDERED } from './document';
import { goDocuments, loadYaml, pastedCause } from './go-yaml';

type Refuse = (offset: number, problem: string) => never;

/** How kubectl writes a List: these lines, the items at the left margin, then only the List's kind and metadata. */
const LIST_HEAD = 'apiVersion: v1\nitems:\n- ';
const LIST_TAIL = /^kind: List\nmetadata:(\n .*)*\s*$/;

/** The YAML documents from an offset to the end of the file, one at a time. */
export function* yamlDocuments(source: Source, from: number): Generator<Document> {
  const { text } = source;
  for (const [start, end] of kubectlItems(text) ?? [[from, text.length]]) {
    const refuse: Refuse = (offset, problem) => source.refuse(start + offset, problem);
    const piece = text.slice(start, end);
    refuseLargeDocuments(piece, refuse);
    const guard = (lexeme: string, parser: Parser): void => checkLexeme(piece, lexeme, parser, refuse);
    for (const document of goDocuments(piece, { guard })) {
      const [error] = document.errors;
      if (error) {
        const [at, opening] = [start + error.pos[0], start + openingAround(piece, document, error.pos[0])];
        const isEarlier = source.placeAt(opening) !== source.placeAt(at);
        const hint = isEarlier ? ` The bracket or quote before it opens at ${source.placeAt(opening)}.` : '';
        source.refuse(at, `${parseProblem(error.message, source.lineAt(at))}${hint}`);
      }
      const mayHaveAliases = piece.slice(document.range[0], document.range[2]).includes('*');
      const value = valueOf(document, mayHaveAliases, refuse);
      yield { value, placeOf: (keys = []) => source.placeAt(start + locate(document, document.contents, keys)) };
    }
  }
}

/** It never quotes the line, which may be part of a Secret. */
function parseProblem(message: string, line: string): string {
  const own = `${message.replace('be sufficiently indented and ', '')}. Correct it.`;
  const cause = pastedCause(line) ?? own;
  return isTemplate(line) ? UNRENDERED : `It does not parse: ${cause}`;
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

/** The range of each item of a List that kubectl wrote. A whole cluster's pods are too much to parse at once. */
function kubectlItems(text: string): Array<[number, number]> | undefined {
  if (!text.startsWith(LIST_HEAD) || /^ *(- )*([\w.-]+: )?&[\w-]+( |$)/m.test(text)) {
    return undefined;
  }
  const margin = Array.from(text.matchAll(/^[^\s#]/gm), ({ index }) => index).slice(2);
  const count = margin.findIndex((offset) => !text.startsWith('- ', offset));
  return count > 0 && LIST_TAIL.test(text.slice(margin[count]))
    ? margin.slice(0, count).map((offset, index) => [offset, margin[index + 1]])
    : undefined;
}

function refuseLargeDocuments(text: string, refuse: Refuse): void {
  const starts = [0, ...Array.from(text.matchAll(/^---(\s|$)/gm), ({ index }) => index)];
  const large = starts.find(
    (start, at) => (starts[at + 1] ?? text.length) - start > LIMITS.yamlDocumentMebibytes * MEBIBYTE,
  );
  if (large !== undefined) {
    const limit = `The YAML document is larger than the limit of ${LIMITS.yamlDocumentMebibytes} MiB.`;
    refuse(large, `${limit} Split it with \`---\`, or give it as JSON.`);
  }
}

/** Stops as soon as the nesting is too deep, and at a `{{`, which YAML would take for a map within a map. */
function checkLexeme(text: string, lexeme: string, { offset, stack }: Parser, refuse: Refuse): void {
  if (lexeme === '{' && '{%'.includes(text[offset + 1])) {
    refuse(offset, UNRENDERED);
  }
  // The stack also holds the document and the scalar that is being read.
  if (stack.length > LIMITS.nesting + 2) {
    refuse(offset - 1, TOO_DEEP);
  }
}

function valueOf(document: YamlDocument.Parsed, mayHaveAliases: boolean, refuse: Refuse): unknown {
  const { isMap, isScalar } = loadYaml();
  const keys = isMap(document.contents) ? document.contents.items.map(({ key }) => key) : [];
  const [, secondKind] = keys.filter((key) => isScalar(key) && key.value === 'kind');
  if (secondKind) {
    refuse(secondKind.range[0], 'This is a second `kind` in one document. Put `---` between the objects.');
  }
  if (mayHaveAliases) {
    refuseBadAliases(document.contents, refuse);
  }
  try {
    return document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    return refuse(document.range[0], `This document does not parse: ${(error as Error).message}. Correct it.`);
  }
}

/** Measures the document as if its aliases were written out, in one pass that writes none out. */
function refuseBadAliases(root: unknown, refuse: Refuse): void {
  const { isAlias, isCollection, isNode, isPair } = loadYaml();
  const anchors = new Map<string, { values: number; depth: number } | undefined>();
  let [aliases, values] = [0, 0];

  const expand = (name: string, offset: number, level: number): number => {
    const target =
      anchors.get(name) ??
      refuse(
        offset,
        `No finished anchor &${name} comes before this alias in its document. Add one, or quote the text.`,
      );
    values += target.values;
    if (++aliases > LIMITS.aliases || values > LIMITS.expandedValues) {
      const limits = `${LIMITS.aliases} aliases, which expand it to at most ${LIMITS.expandedValues} values`;
      refuse(offset, `A document may have ${limits}. Split it, or use fewer.`);
    }
    return level + target.depth > LIMITS.nesting ? refuse(offset, TOO_DEEP) : target.depth;
  };

  const depthOf = (node: unknown, level: number): number => {
    if (isPair(node)) {
      return Math.max(depthOf(node.key, level), depthOf(node.value, level));
    }
    if (isAlias(node)) {
      return expand(node.source, node.range![0], level);
    }
    const [anchor, before] = [isNode(node) ? node.anchor : undefined, values++];
    if (anchor) {
      anchors.set(anchor, undefined);
    }
    const items: unknown[] | undefined = isCollection(node) ? node.items : undefined;
    const depth = items ? 1 + items.reduce((most: number, item) => Math.max(most, depthOf(item, level + 1)), 0) : 0;
    if (anchor) {
      anchors.set(anchor, { values: values - before, depth });
    }
    return depth;
  };
  depthOf(root, 0);
}

/** The offset of a member's key, or of an item. It follows aliases, since the fix belongs at the anchor. */
function locate(document: YamlDocument, node: unknown, [key, ...rest]: Keys, offset?: number): number {
  const { isAlias, isMap, isScalar, isSeq } = loadYaml();
  const here = offset ?? (node as Node | null)?.range?.[0] ?? 0;
  const target = key !== undefined && isAlias(node) ? node.resolve(document) : node;
  if (key !== undefined && isMap(target)) {
    const pair = target.items.filter((item) => isScalar(item.key) && `${item.key.value}` === key).pop();
    return pair ? locate(document, pair.value, rest, (pair.key as Node).range![0]) : here;
  }
  const item = typeof key === 'number' && isSeq(target) ? target.items[key] : undefined;
  return item ? locate(document, item, rest) : here;
}
