/** Guards that keep a small document from standing for a huge or a deep value. */
import { MIB } from '../quantity';
import { CHARACTERS_PER_VALUE, MAX_DOCUMENT_MEBIBYTES, Refuse, tooDeep } from './document';
import { isCollection, Visitor, YamlNode } from './nodes';

/** How many keys and values the aliases of one document may stand for. Helm and kubectl stop at about as many. */
export const MAX_ALIASED_VALUES = 1_000_000;
/** Of keys below 10,000 in one document. V8 stores such a key in an array that long, of up to 12 KB. */
export const MAX_NUMBER_KEYS = 20_000;
/** The keys and values of a document that is larger than a manifest may be, as Helm's values can be. */
export const MAX_VALUES_IF_LARGE = 1_000_000;

interface Size {
  readonly values: number;
  /** The levels of lists and maps in it. */
  readonly depth: number;
}

const NOTHING: Size = { values: 0, depth: 0 };

export function noAnchor(name: string): string {
  return `No finished anchor &${name} comes before this alias in its document. Add one, or quote the text.`;
}

/** Measures each node as if its aliases were written out. */
export function sizeGuard(text: string, maxNesting: number, refuse: Refuse): Visitor {
  const anchors = new Map<string, Size & { readonly value: unknown }>();
  /** By level, of the members that the open list or map has so far. */
  const members: Size[] = [];
  let aliasedValues = 0;

  const sizeOfAlias = ({ start, end, value }: YamlNode): Size => {
    const [name] = text.slice(start + 1, end).split(/[ \t\n]/, 1);
    const anchor = anchors.get(name);
    if (!anchor || !Object.is(anchor.value, value)) {
      return refuse(start, noAnchor(name));
    }
    aliasedValues += anchor.values;
    if (aliasedValues > MAX_ALIASED_VALUES) {
      const limit = `The aliases of a document may stand for at most ${MAX_ALIASED_VALUES} values.`;
      refuse(start, `${limit} Use fewer, or alias smaller parts.`);
    }
    return anchor;
  };

  const close = (node: YamlNode): void => {
    const inner = members[node.level + 1] ?? NOTHING;
    const { values, depth } = node.isAlias
      ? sizeOfAlias(node)
      : { values: inner.values + weightOf(node.value), depth: isCollection(node) ? inner.depth + 1 : 0 };
    if (node.level + depth > maxNesting) {
      refuse(node.start, tooDeep(maxNesting));
    }
    if (node.anchor !== null) {
      anchors.set(node.anchor, { value: node.value, values, depth });
    }
    const siblings = members[node.level] ?? NOTHING;
    members[node.level] = { values: siblings.values + values, depth: Math.max(siblings.depth, depth) };
    members[node.level + 1] = NOTHING;
  };
  // A scalar that is tried as a key opens one level too deep.
  return { open: ({ level, start }) => level > maxNesting + 1 && refuse(start, tooDeep(maxNesting)), close };
}

function weightOf(value: unknown): number {
  return 1 + (typeof value === 'string' ? Math.floor(value.length / CHARACTERS_PER_VALUE) : 0);
}

export function numberKeyGuard(refuse: Refuse): Visitor {
  let count = 0;
  const close = ({ isKey, value, start }: YamlNode): void => {
    if (isKey && isSmallNumber(value) && ++count > MAX_NUMBER_KEYS) {
      refuse(start, `A document may have at most ${MAX_NUMBER_KEYS} keys that are numbers below 10000. Split it.`);
    }
  };
  return { close };
}

export function largeDocumentGuard(text: string, refuse: Refuse): Visitor {
  let count = 0;
  const limit = `A document of more than ${MAX_DOCUMENT_MEBIBYTES} MiB may have at most ${MAX_VALUES_IF_LARGE} keys and values.`;
  const close = ({ start }: YamlNode): unknown =>
    ++count > MAX_VALUES_IF_LARGE && refuse(start, `${limit} Shorten it.`);
  return text.length > MAX_DOCUMENT_MEBIBYTES * MIB ? { close } : {};
}

function isSmallNumber(key: unknown): boolean {
  return (typeof key === 'number' || (typeof key === 'string' && key[0] <= '9')) && /^\d{1,4}$/.test(`${key}`);
}
