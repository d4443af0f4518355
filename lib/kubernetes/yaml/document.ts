import { fieldAt } from '../pod-template';

export type Keys = ReadonlyArray<string | number>;

/** What a file may hold. The largest real charts stay far below each. */
export const LIMITS = {
  fileMebibytes: 256,
  /** The YAML parser needs up to a hundred times a document's size in memory. */
  yamlDocumentMebibytes: 16,
  nesting: 200,
  aliases: 10_000,
  /** The values of one document, with its aliases written out. */
  expandedValues: 1_000_000,
} as const;

export const MEBIBYTE = 2 ** 20;

/** A parsed value, and the way back to where it is written. */
export interface Document {
  readonly value: unknown;
  /** `file:line` of the member that the keys lead to, or else of its nearest parent that exists. */
  readonly placeOf: (keys?: Keys) => string;
}

/** Something wrong with a manifest. */
export class ManifestError extends Error {
  constructor(place: string, problem: string) {
    super(`${place}: ${problem}`);
  }
}

/** The text of a file, with `\n` for every line end. */
export class Source {
  private lineStarts?: number[];

  constructor(
    public readonly file: string,
    public readonly text: string,
  ) {}

  public placeAt(offset: number): string {
    const starts = (this.lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), ({ index }) => index + 1)]);
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2);
      [low, high] = starts[middle] <= offset ? [middle, high] : [low, middle];
    }
    return `${this.file}:${low + 1}`;
  }

  /** The line that holds the offset. */
  public lineAt(offset: number): string {
    const end = this.text.indexOf('\n', offset);
    return this.text.slice(this.text.lastIndexOf('\n', offset - 1) + 1, end < 0 ? undefined : end);
  }

  public refuse(offset: number, problem: string): never {
    throw new ManifestError(this.placeAt(offset), problem);
  }
}

export const TOO_DEEP = `It is nested more than ${LIMITS.nesting} deep, which is the limit. Flatten it, or leave the file out.`;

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
