import { Document, Keys, MAX_NESTING, Source, tooDeep } from './document';
import { yamlDocuments } from './yaml';
import { cached } from '../../util/collections';

/** Where each member of an object or a list starts, and where the whole ends. */
interface Outline {
  readonly members: ReadonlyMap<string | number, number>;
  readonly end: number;
}

/**
 * The documents of a file. JSON, one value or several in a row, goes to the much faster native parser.
 *
 * What that refuses goes to the YAML parser, as in kubectl. It also names the line, which the native one does not.
 */
export function* documentsOf(source: Source): Generator<Document> {
  const { text } = source;
  let start = 0;
  for (let next = skipSpace(text, 0); text[next] === '{' || text[next] === '['; next = skipSpace(text, start)) {
    const outline = outlineAt(source, next);
    const value = parseJson(text.slice(next, outline.end));
    if (value === undefined) {
      break;
    }
    const [root, outlines] = [next, new Map([[next, outline]])];
    yield { value, placeOf: (keys = []) => source.placeAt(locate(source, root, keys, outlines)) };
    start = outline.end;
  }
  if (skipSpace(text, start) < text.length) {
    yield* yamlDocuments(source, start);
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function locate(source: Source, start: number, [key, ...rest]: Keys, outlines: Map<number, Outline>): number {
  if (key === undefined || !'{['.includes(source.text[start])) {
    return start;
  }
  const member = cached(outlines, start, () => outlineAt(source, start)).members.get(key);
  return member === undefined ? start : locate(source, member, rest, outlines);
}

/** A tokenizer such as jsonc-parser takes as long for one pass over a large dump as all of the reading takes here. */
function outlineAt(source: Source, start: number): Outline {
  const { text } = source;
  const members = new Map<string | number, number>();
  const isList = text[start] === '[';
  let [depth, lastString] = [0, start];
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      lastString = at;
      for (at++; at < text.length && text[at] !== '"'; at += text[at] === '\\' ? 2 : 1);
    } else if ((character === '{' || character === '[') && ++depth > MAX_NESTING) {
      source.refuse(at, tooDeep(MAX_NESTING));
    } else if ((character === '}' || character === ']') && --depth === 0) {
      return { members, end: at + 1 };
    }
    if (depth === 1 && (isList ? character === ',' || at === start : character === ':')) {
      const key = isList ? members.size : text.slice(lastString + 1, text.lastIndexOf('"', at));
      members.set(key, skipSpace(text, at + 1));
    }
  }
  return { members, end: text.length };
}

function skipSpace(text: string, from: number): number {
  const space = /\s*/y;
  space.lastIndex = from;
  return from + space.exec(text)![0].length;
}
