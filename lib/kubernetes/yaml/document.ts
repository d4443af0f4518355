import type { TextDocument } from 'vscode-languageserver-textdocument';
import { printable } from '../../util/wording';
import { fieldAt } from '../pod-template';

export type Keys = ReadonlyArray<string | number>;

// What a manifest may hold. The largest real charts stay far below each.
export const MAX_FILE_MEBIBYTES = 256;
/** The YAML parser needs up to a hundred times a document's size in memory. */
export const MAX_DOCUMENT_MEBIBYTES = 16;
export const MAX_NESTING = 200;

export const MEBIBYTE = 2 ** 20;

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

/** The text of a file. */
export class Source {
  /** With `\n` for every line end. */
  public readonly text: string;
  private readonly lines: TextDocument;

  /** Text that is in no file, such as a prop, has no `file`. */
  constructor(
    public readonly file: string | undefined,
    text: string,
  ) {
    this.text = text.replace(/\r\n?/g, '\n');
    // The YAML parser's LineCounter would make JSON files load that parser.
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    this.lines = require('vscode-languageserver-textdocument').TextDocument.create('', '', 0, this.text);
  }

  public placeAt(offset: number): string {
    const line = this.lines.positionAt(offset).line + 1;
    return this.file === undefined ? `line ${line}` : `${this.file}:${line}`;
  }

  /** The line that holds the offset. */
  public lineAt(offset: number): string {
    const { line } = this.lines.positionAt(offset);
    return this.lines.getText({ start: { line, character: 0 }, end: { line, character: Infinity } });
  }

  public refuse(offset: number, problem: string): never {
    throw new ManifestError(this.placeAt(offset), problem);
  }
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
