import { printable } from '../../util/wording';
import { fieldAt } from '../pod-template';
import { MIB } from '../quantity';

export type Keys = ReadonlyArray<string | number>;

// What a manifest may hold. The largest real charts stay far below each.
export const MAX_FILE_MEBIBYTES = 256;
/** A document's value can take thirty times its size in memory. */
export const MAX_DOCUMENT_MEBIBYTES = 16;
export const MAX_NESTING = 200;
/** In one file. Each item of a List that is read item by item counts as one. */
export const MAX_DOCUMENTS = 1_000_000;
/** The keys and values of one JSON document, as counted by its commas, colons and opening brackets. */
export const MAX_JSON_VALUES = 8_000_000;
/** Toward a limit of keys and values, a text counts once more for each so many characters. */
export const CHARACTERS_PER_VALUE = 64;

/** A parsed value, and the way back to where it is written. */
export interface Document {
  readonly value: unknown;
  /** `file:line` of the member that the keys lead to, or else of its nearest parent that exists. */
  readonly placeOf: (keys?: Keys) => string;
}

/** Something wrong with a manifest, or with other YAML that a user wrote. */
export class ManifestError extends Error {
  constructor(
    public readonly place: string,
    public readonly problem: string,
  ) {
    super(printable(`${place}: ${problem}`));
  }
}

/** Throws for an offset in some text. */
export type Refuse = (offset: number, problem: string) => never;

const BLOCK_LENGTH = 1024;

/** The text of a file. */
export class Source {
  /** With `\n` for every line end. */
  public readonly text: string;
  /** The line at the start of each block of the text. An index of the lines themselves could outgrow the heap. */
  private readonly lines = [1];

  /** Text that is in no file, such as a prop, has no `file`. */
  constructor(
    public readonly file: string | undefined,
    text: string,
  ) {
    this.text = withLineFeeds(text);
  }

  public placeAt(offset: number): string {
    const block = Math.floor(offset / BLOCK_LENGTH);
    while (this.lines.length <= block) {
      this.lines.push(this.lineFrom(this.lines.length - 1, this.lines.length * BLOCK_LENGTH));
    }
    const line = this.lineFrom(block, offset);
    return this.file === undefined ? `line ${line}` : `${this.file}:${line}`;
  }

  /** The line that holds the offset. */
  public lineAt(offset: number): string {
    const end = this.text.indexOf('\n', offset);
    return this.text.slice(this.text.slice(0, offset).lastIndexOf('\n') + 1, end < 0 ? undefined : end);
  }

  public refuse(offset: number, problem: string): never {
    throw new ManifestError(this.placeAt(offset), problem);
  }

  private lineFrom(block: number, offset: number): number {
    const part = this.text.slice(block * BLOCK_LENGTH, offset);
    let line = this.lines[block];
    for (let at = part.indexOf('\n'); at >= 0; at = part.indexOf('\n', at + 1)) {
      line++;
    }
    return line;
  }
}

/**
 * Works in a buffer, since Node keeps a long string that is made from one outside the heap. One character past Latin-1
 * doubles the size of a whole file, and one `replace` would need several times that.
 */
function withLineFeeds(text: string): string {
  const encoding = /[\u0100-\uffff]/.test(text) ? 'utf16le' : 'latin1';
  const bytes = Buffer.allocUnsafe(Buffer.byteLength(text, encoding));
  let length = 0;
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + MIB + (text[start + MIB] === '\n' ? 1 : 0);
    length += bytes.write(text.slice(start, end).replace(/\r\n?/g, '\n'), length, encoding);
  }
  // V8 keeps the text of the last match alive.
  /^/.test('');
  return bytes.toString(encoding, 0, length);
}

export function tooDeep(maxNesting: number): string {
  return `It is nested more than ${maxNesting} deep, which is the limit. Flatten it, or leave it out.`;
}

export const UNRENDERED =
  'This is a template that has not been rendered. Give its output, such as that of `helm template` or `envsubst`.';

export function isTemplate(text: string): boolean {
  return /\{\{|\{%|\$\{/.test(text);
}

/** The part of a document that the keys lead to. */
export function partOf({ value, placeOf }: Document, keys: Keys): Document {
  return { value: fieldAt(value, keys), placeOf: (more = []) => placeOf([...keys, ...more]) };
}

/** The list at the keys, or an empty one where there is anything else. */
export function listAt(value: unknown, keys: Keys): any[] {
  const list = fieldAt(value, keys);
  return Array.isArray(list) ? list : [];
}
