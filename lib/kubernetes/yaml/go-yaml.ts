/** Reads YAML as Helm and kubectl do. Their parser differs from the standard, and files in use rely on that. */
import { Source } from './document';
import { MERGE_TAG } from './go-schema';
import { isBracketed, isCollection, parseNodes, Visitor, YamlFault, YamlNode } from './nodes';
import { skipBlanks } from './skip';
import { cached, isPlainObject } from '../../util/collections';

export interface GoYamlOptions {
  /** Keeps every scalar as text, for a version such as 1.10. */
  readonly asText?: boolean;
}

export type Range = readonly [start: number, end: number];

/** The values of the documents, with no limits: for text that Helm has accepted. */
export function goDocuments(yaml: string, options?: GoYamlOptions): unknown[] {
  const { text } = new Source(undefined, yaml);
  return Array.from(documentRanges(text), (range) => goDocument(text.slice(...range), [], options));
}

/** The value of one document. The guards see each node before it is merged, and may throw. */
export function goDocument(text: string, guards: readonly Visitor[], { asText }: GoYamlOptions = {}): unknown {
  return parseNodes(text, [TRIMMING, ...guards, strictness(text), merging()], asText);
}

/** Where each document is. Comments and directives belong to the one after them. Any text has at least one. */
export function* documentRanges(text: string): Generator<Range> {
  let [start, count] = [0, 0];
  const hasContent = (end: number): boolean => /(^|\n)(?!%)[ \t]*[^ \t\n#]/.test(text.slice(start, end));
  for (const { index, 1: marker } of text.matchAll(/(---|\.\.\.)(?<![^\n]...)(?![^ \t\n])/g)) {
    if (hasContent(index)) {
      yield [start, index];
      [start, count] = [index, count + 1];
    }
    start = marker === '...' ? index + marker.length : start;
  }
  if (count === 0 || hasContent(text.length)) {
    yield [start, text.length];
  }
}

/** js-yaml would start a map in the middle of a line: after an anchor or `---`, or after a closing quote or bracket. */
function strictness(text: string): Visitor {
  const lineStart = /(?<=(^|\n)(?!---)[ \t?:-]*([&!]\S*[ \t]+){0,2})/y;
  const close = (node: YamlNode): void => {
    if (node.isAlias || node.end <= node.start || isBracketed(text, node.parent)) {
      return;
    }
    if (isCollection(node) && !isBracketed(text, node)) {
      lineStart.lastIndex = node.start;
      if (!lineStart.test(text)) {
        throw new YamlFault('this map must start on a line of its own', node.start);
      }
    } else if (`]}"'`.includes(text[node.end - 1]) && !'\n#:'.includes(text.charAt(skipBlanks(text, node.end)))) {
      throw new YamlFault('text follows a closing quote or bracket', node.end);
    }
  };
  return { close };
}

/** In Go, `<<` also replaces the keys that are written before it. */
function merging(): Visitor {
  const overrides = new Map<YamlNode | undefined, Map<string, unknown>>();
  const close = (node: YamlNode): void => {
    if (overrides.size > 0) {
      // Even `__proto__` is safe to assign, because the parser's own merge has defined each of these keys.
      overrides.get(node)?.forEach((value, name) => ((node.value as Record<string, unknown>)[name] = value));
      overrides.delete(node);
    }
    if (node.key?.tag === MERGE_TAG) {
      const sources: unknown[] = [node.value].flat().reverse();
      if (!sources.every(isPlainObject)) {
        throw new YamlFault('`<<` takes a map, or a list of maps');
      }
      const merged = cached(overrides, node.parent, () => new Map());
      sources.forEach((source) => Object.entries(source).forEach(([name, value]) => merged.set(name, value)));
    } else if (node.isKey && overrides.size > 0) {
      overrides.get(node.parent)?.delete(`${node.value}`);
    }
  };
  return { close };
}

/** V8 gives an array room for 17 items at its first `push`, which would triple a document of short lists. */
const TRIMMING: Visitor = {
  close: (node) => {
    node.value = Array.isArray(node.value) && !node.isAlias ? node.value.slice() : node.value;
  },
};
