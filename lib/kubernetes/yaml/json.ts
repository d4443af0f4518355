import {
  CHARACTERS_PER_VALUE,
  Document,
  Keys,
  ManifestError,
  MAX_DOCUMENTS,
  MAX_JSON_VALUES,
  MAX_NESTING,
  Source,
  tooDeep,
} from './document';
import { skipSpace } from './skip';
import { yamlDocuments } from './yaml';
import { cached } from '../../util/collections';

/** An object or a list in the text. */
interface Outline {
  readonly start: number;
  readonly end: number;
  /** Where each member starts, by its key or its index. Of very many, it has only the first. */
  readonly members: Record<string, number>;
  readonly values: number;
}

/** The documents of a file. */
export function* documentsOf(source: Source): Generator<Document> {
  let count = 0;
  for (const document of jsonThenYaml(source)) {
    if (++count > MAX_DOCUMENTS) {
      throw new ManifestError(document.placeOf(), `A file may hold at most ${MAX_DOCUMENTS} documents. Split it.`);
    }
    yield document;
  }
}

/**
 * JSON, one value or several in a row, goes to the faster native parser.
 *
 * What that refuses goes to the YAML parser, as in kubectl. It also names the line, which the native one does not.
 */
function* jsonThenYaml(source: Source): Generator<Document> {
  const { text } = source;
  let start = 0;
  for (let next = skipSpace(text, 0); isCollectionAt(text, next); next = skipSpace(text, start)) {
    const outline = outlineAt(source, next);
    if (outline.values > MAX_JSON_VALUES) {
      yield* itemByItem(source, outline);
    } else {
      const value = parseJson(text.slice(next, outline.end));
      if (value === undefined) {
        break;
      }
      yield { value, placeOf: placesIn(source, next) };
    }
    start = outline.end;
  }
  if (skipSpace(text, start) < text.length) {
    yield* yamlDocuments(source, start);
  }
}

/** A List that is too large to hold, as Lists of one item each. */
function* itemByItem(source: Source, root: Outline): Generator<Document> {
  const { text } = source;
  const refuseSize = ({ start }: Outline): never =>
    source.refuse(start, `The JSON document has more than the limit of ${MAX_JSON_VALUES} keys and values. Split it.`);
  const parse = (json: string, start: number): unknown =>
    parseJson(json) ?? source.refuse(start, 'It does not parse: The JSON that starts here has a fault. Correct it.');

  const items = text[root.members.items] === '[' ? outlineAt(source, root.members.items) : refuseSize(root);
  if (root.values - items.values > MAX_JSON_VALUES / 100 || items.members[MAX_DOCUMENTS] !== undefined) {
    refuseSize(root);
  }
  const list = parse(
    `${text.slice(root.start, items.start)}[]${text.slice(items.end, root.end)}`,
    root.start,
  ) as object;
  for (let index = 0; items.members[index] !== undefined; index++) {
    const start = items.members[index];
    const item = isCollectionAt(text, start) ? outlineAt(source, start) : undefined;
    if (!item || item.values > MAX_JSON_VALUES) {
      refuseSize(item ?? root);
    }
    const json = text.slice(start, items.members[index + 1] ?? items.end).trimEnd();
    // The last character is the comma or the closing bracket.
    const value = { ...list, items: [parse(json.slice(0, -1), start)] };
    const placeOf = placesIn(source, start);
    yield { value, placeOf: ([, , ...keys] = []) => placeOf(keys) };
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function placesIn(source: Source, root: number): Document['placeOf'] {
  const outlines = new Map<number, Outline>();
  const locate = (start: number, [key, ...rest]: Keys): number => {
    if (key === undefined || !isCollectionAt(source.text, start)) {
      return start;
    }
    const { members } = cached(outlines, start, () => outlineAt(source, start));
    return Object.hasOwn(members, key) ? locate(members[key], rest) : start;
  };
  return (keys = []) => source.placeAt(locate(root, keys));
}

/** A tokenizer such as jsonc-parser takes as long for one pass over a large dump as all of the reading takes here. */
function outlineAt(source: Source, start: number): Outline {
  const { text } = source;
  const members: Record<string, number> = Object.create(null);
  const isList = text[start] === '[';
  let [depth, lastString, values, count] = [0, start, 0, 0];
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      lastString = at;
      for (at++; at < text.length && text[at] !== '"'; at += text[at] === '\\' ? 2 : 1);
      values += Math.floor((at - lastString) / CHARACTERS_PER_VALUE);
    } else if (character === '}' || character === ']') {
      if (--depth === 0) {
        return { start, end: at + 1, members, values };
      }
    } else if (character === ',' || character === ':' || character === '{' || character === '[') {
      values++;
      if (character !== ',' && character !== ':' && ++depth > MAX_NESTING) {
        source.refuse(at, tooDeep(MAX_NESTING));
      }
      if (depth === 1 && isList === (character !== ':') && count <= MAX_DOCUMENTS) {
        members[isList ? count : text.slice(lastString + 1, text.lastIndexOf('"', at))] = skipSpace(text, at + 1);
        count++;
      }
    }
  }
  return { start, end: text.length, members, values };
}

function isCollectionAt(text: string, offset: number): boolean {
  return text[offset] === '{' || text[offset] === '[';
}
