/** Shows each node of a document to visitors as js-yaml reads it. No syntax tree is kept, since one needs gigabytes. */
import type { State } from 'js-yaml';
import { ParserInput } from './empty-items';
import { goSchema, loadYaml } from './go-schema';
import { skipBlanks, skipSpaceAndComments, skipToContent } from './skip';
import { cached } from '../../util/collections';

export interface YamlNode {
  readonly parent?: YamlNode;
  /** The key whose value it is. */
  readonly key?: YamlNode;
  /** The offset of its content, after its anchor and its tag. */
  readonly start: number;
  /** The number of lists and maps around it. */
  readonly level: number;
  // These are known once it is closed.
  end: number;
  isKey: boolean;
  isAlias: boolean;
  anchor: string | null;
  // A visitor may replace these.
  tag: string | null;
  value: unknown;
}

export interface Visitor {
  /** The parser also opens what it only tries as a key, and that is not closed. */
  readonly open?: (node: YamlNode) => void;
  readonly close?: (node: YamlNode) => void;
}

/** Text that is no YAML. Without an offset, the fault is of the whole document. */
export class YamlFault extends Error {
  constructor(
    reason: string,
    public readonly offset?: number,
  ) {
    super(reason);
  }
}

/** What @types/js-yaml leaves out. */
interface ParserState extends State {
  readonly anchor: string | null;
  readonly anchorMap: Record<string, unknown>;
  tag: string | null;
}

interface OpenNode extends YamlNode {
  /** Whether it follows a `?`. */
  readonly isExplicitKey: boolean;
  /** The key that waits for its value. */
  lastKey?: YamlNode;
}

/** Merges that are written within each other copy the same keys again and again. */
const MAX_MERGED_KEYS = 2_000_000;

const schemas = new Map<boolean, ReturnType<typeof goSchema>>();

/** The value of the one document in the text, which has `\n` for every line end. A fault throws a `YamlFault`. */
export function parseNodes(text: string, visitors: readonly Visitor[], asText = false): unknown {
  const stack: OpenNode[] = [];
  const openers = visitors.filter((visitor) => visitor.open);
  const input = new ParserInput(text);
  const open = (state: State): void => {
    const position = input.offsetOf(state.position);
    const start = skipToContent(text, position);
    const outer = stack.at(-1);
    // In a block, the parser first tries each value as the key of a map. For brackets, that is one node read twice.
    const isSame = start === outer?.start && isBracketed(text, outer);
    const node = isSame ? outer : newNode(outer, start, text[position - 1] === '?');
    stack.push(node);
    for (const visitor of openers) {
      visitor.open!(node);
    }
  };
  const close = (state: ParserState): void => {
    const node = stack.pop()!;
    const parent = stack.at(-1);
    const end = input.offsetOf(state.position);
    const isTried = node.start === parent?.start;
    node.isKey = (isTried || !node.key) && isKey(text, node, end, isTried);
    if (isTried && !node.isKey) {
      return;
    }
    node.end = end;
    node.isAlias = state.kind === null && text[node.start] === '*' && node.end > node.start;
    node.anchor = state.anchor;
    node.tag = state.tag;
    node.value = input.valueOf(state.result);
    for (const visitor of visitors) {
      visitor.close?.(node);
    }
    state.tag = node.tag;
    state.result = node.value;
    if (node.anchor !== null) {
      state.anchorMap[node.anchor] = node.value;
    }
    if (parent) {
      parent.lastKey = node.isKey && text[skipSpaceAndComments(text, node.end)] === ':' ? node : undefined;
    }
  };
  const options = {
    schema: cached(schemas, asText, () => goSchema(asText)),
    // The last of two equal keys wins.
    json: true,
    maxDepth: Infinity,
    maxTotalMergeKeys: MAX_MERGED_KEYS,
    listener: (event: string, state: State) => (event === 'open' ? open(state) : close(state as ParserState)),
  };
  try {
    return loadYaml().load(input.text, options) ?? null;
  } catch (error) {
    if (error instanceof loadYaml().YAMLException) {
      throw new YamlFault(error.reason, input.offsetOf(error.mark.position));
    }
    throw error;
  }
}

export function isCollection({ value }: YamlNode): boolean {
  return typeof value === 'object' && value !== null;
}

export function isBracketed(text: string, node?: YamlNode): boolean {
  return node !== undefined && (text[node.start] === '[' || text[node.start] === '{');
}

function newNode(parent: OpenNode | undefined, start: number, isExplicitKey: boolean): OpenNode {
  return {
    parent,
    key: parent?.lastKey,
    start,
    level: parent ? parent.level + 1 : 0,
    end: start,
    isKey: false,
    isAlias: false,
    anchor: null,
    tag: null,
    value: null,
    isExplicitKey,
    lastKey: undefined,
  };
}

/** The parser does not say. In braces and after `?`, a key needs no colon. */
function isKey(text: string, { parent, isExplicitKey }: OpenNode, end: number, isTried: boolean): boolean {
  return (
    text[skipBlanks(text, end)] === ':' ||
    (!isTried && (isExplicitKey || (parent !== undefined && text[parent.start] === '{')))
  );
}
