/** Works out where in its YAML each piece of a template's text lands, as far as indentation and brackets show. */
import { Dict, Guard, just, literal, opaque, Option, Piece, print, Symbolic, text, Use, ValueNode } from './symbolic';
import { ANY_KEY } from '../../../readers/charts/drift/shaping-values';
import { isPlainObject } from '../../../util/collections';

/** A scalar, a part of one, or a value that is printed whole. */
export interface Written {
  /** How many `---` come before it. */
  readonly document: number;
  /** The keys that it is under. Lists add none. */
  readonly keys: readonly string[];
  readonly guards: readonly Guard[];
  /** The template's own text, the value, or what went into something that cannot be followed. */
  readonly content: string | ValueNode | readonly Use[];
}

interface OpenKey {
  readonly key: string;
  readonly column: number;
  /** Whether its list's dashes are in its own column. Undefined until something is written under it. */
  readonly isFlush?: boolean;
}

interface Cursor {
  readonly document: number;
  readonly open: readonly OpenKey[];
  readonly line: string;
  readonly trims?: boolean;
}

interface Context {
  readonly guards: readonly Guard[];
  readonly indent: number;
  /** A function such as `quote` has taken the line ends out. */
  readonly isOneLine?: boolean;
  /** The keys that the text as a whole is under. */
  readonly prefix: readonly string[];
  /** The maps that are being printed, since a template can put one inside itself. */
  readonly inside: readonly Option[];
}

const LINE = /^( *)((?:-(?: +|$))*)(?:["']?([^\s:#"'{[][^:#"']*)["']?:(?:\s+|$))?(.*)$/s;
const FLOW_TOKEN = /[{}[\],]|["']?[\w./*-]+["']?:(?= |$)|"[^"]*"|[^\s{}[\],]+/g;
/** Megabytes of dashboards, in which nothing is a pod. */
const BULK = ['data', 'stringData', 'binaryData'];

export function writtenBy(pieces: readonly Piece[]): Written[] {
  const writer = new Writer();
  writer.write(pieces, { document: 0, open: [], line: '' }, { guards: [], indent: 0, prefix: [], inside: [] });
  return writer.written;
}

/** What `fromYaml` makes of some text. */
export function parsed(value: Symbolic, madeUnder: readonly Guard[]): Symbolic {
  const newDict = (): Dict => Object.assign(new Dict(madeUnder), { mayBeList: true });
  const root = newDict();
  for (const { keys, guards, content } of writtenBy([print(value)])) {
    const dict = keys.reduce((parent, key) => {
      parent.entries.set(key, parent.entries.get(key) ?? just(newDict()));
      return parent.entries.get(key)!.options[0] as Dict;
    }, root);
    const leaf =
      typeof content === 'string' ? literal(content) : content instanceof ValueNode ? just(content) : opaque(content);
    const guarded = (inner: Piece, guard: Guard): Piece => ({ kind: 'choice', branches: [{ guard, pieces: [inner] }] });
    dict.merged.push(text(guards.reduceRight(guarded, print(leaf))));
  }
  return just(root);
}

class Writer {
  public readonly written: Written[] = [];

  public write(pieces: readonly Piece[], start: Cursor, context: Context): Cursor {
    return pieces.reduce((cursor, piece) => {
      if (typeof piece === 'string') {
        return this.writeText(piece, cursor, context);
      }
      if (piece.kind === 'choice') {
        const ends = piece.branches.map(({ guard, pieces: inner }) =>
          this.write(inner, cursor, { ...context, guards: [...context.guards, guard] }),
        );
        return furthest(cursor, ends);
      }
      const { value, indent = 0, trims } = piece;
      const from = { ...this.writeText(' '.repeat(indent), cursor, context), ...(trims && { trims }) };
      const inner = { ...context, indent: context.indent + indent, isOneLine: context.isOneLine || piece.isOneLine };
      return { ...this.print(value, from, inner), trims: false };
    }, start);
  }

  private print({ options, uses }: Symbolic, cursor: Cursor, outer: Context): Cursor {
    const context = uses.length > 0 ? { ...outer, guards: [...outer.guards, { uses, facts: [] }] } : outer;
    const afterValue = { ...cursor, line: `${cursor.line}${ANY_KEY}`, trims: false };
    const ends = options.map((option) => {
      if (option.kind === 'literal' || option.kind === 'text') {
        return this.write(option.kind === 'text' ? option.pieces : [`${option.value}`], cursor, context);
      }
      const isMap = option instanceof ValueNode ? isPlainObject(option.known) : option.kind === 'dict';
      const keys = keysOfValue(cursor, isMap);
      if (keys === undefined || context.inside.includes(option)) {
        return afterValue;
      }
      const prefix = [...context.prefix, ...keys];
      const printInside = (member: Symbolic, ...more: string[]): Cursor =>
        this.print(
          member,
          { document: cursor.document, open: [], line: '' },
          { ...context, indent: 0, prefix: [...prefix, ...more], inside: [...context.inside, option] },
        );
      if (option instanceof ValueNode) {
        this.written.push({ document: cursor.document, keys: prefix, guards: context.guards, content: option });
      }
      if (option.kind === 'dict') {
        option.entries.forEach((member, key) => printInside(member, key));
        option.merged.forEach((layer) => printInside(layer));
      } else if (option.kind === 'list') {
        option.items.forEach((item) => printInside(item));
      } else if (option.kind === 'length') {
        printInside(option.of);
      } else {
        this.written.push({ document: cursor.document, keys: prefix, guards: outer.guards, content: uses });
      }
      return afterValue;
    });
    return furthest(cursor, ends);
  }

  private writeText(whole: string, start: Cursor, { guards, indent, prefix, isOneLine }: Context): Cursor {
    const lines = isOneLine ? whole.replace(/\s*\n\s*/g, '') : whole;
    const rest = start.trims ? lines.trimStart() : lines;
    let { document, open, line } = start;
    for (const [index, segment] of rest.split(/\r?\n/).entries()) {
      if (index > 0) {
        [open, line] = [openAfter(open, line), ' '.repeat(indent)];
      }
      if (`${line}${segment}`.startsWith('---')) {
        [document, open, line] = [document + (line.startsWith('---') ? 0 : 1), [], ''];
        continue;
      }
      const isBulk = BULK.includes(open[0]?.key) && `${line}${segment}`.startsWith(' ');
      for (const chunk of isBulk ? [] : segment.split(/(?=[,}\]])/)) {
        line += chunk;
        const { keys, scalar } = positionOf(open, line);
        if (keys && scalar !== '' && /\w/.test(chunk)) {
          const content = (scalar.length < chunk.length ? scalar : chunk).replace(/["']/g, '').trim();
          this.written.push({ document, keys: [...prefix, ...keys], guards, content });
        }
      }
      line = isBulk ? ' #' : line;
    }
    return { document, open, line, trims: start.trims && rest === '' };
  }
}

/** Where the text goes on after a choice: after the first branch that wrote something, in the last document. */
function furthest(start: Cursor, ends: readonly Cursor[]): Cursor {
  const last = Math.max(start.document, ...ends.map(({ document }) => document));
  const hasMoved = ({ document, open, line }: Cursor): boolean =>
    document > start.document || open !== start.open || line.trim() !== start.line.trim();
  return ends.find((end) => end.document === last && hasMoved(end)) ?? start;
}

function openAfter(open: readonly OpenKey[], line: string): readonly OpenKey[] {
  const [, indent, dashes, key, rest] = LINE.exec(line)!;
  if (key === undefined && dashes === '') {
    return open;
  }
  const column = indent.length + dashes.length;
  const parents = open
    .filter((outer) => outer.column < column)
    .map((outer) => (outer.isFlush === undefined ? { ...outer, isFlush: outer.column === indent.length } : outer));
  return key === undefined ? parents : [...parents, { key, column, isFlush: /^(#|$)/.test(rest) ? undefined : false }];
}

/** The keys at the end of a line, and the scalar that stands there. In a comment there are none. */
function positionOf(open: readonly OpenKey[], line: string): { readonly keys?: string[]; readonly scalar: string } {
  const [, indent, dashes, key, rest] = LINE.exec(line)!;
  if (/(^|\s)#/.test(rest)) {
    return { scalar: '' };
  }
  const parents = open.filter((outer) => outer.column < indent.length + dashes.length).map((outer) => outer.key);
  const levels: Array<string | undefined> = [];
  let scalar = /^[{[]/.test(rest) ? '' : rest;
  for (const token of (scalar === '' && rest.match(FLOW_TOKEN)) || []) {
    scalar = /^[{}[\],]$|:$/.test(token) ? '' : token;
    if (token === '{' || token === '[') {
      levels.push(undefined);
    } else if (token === '}' || token === ']') {
      levels.pop();
    } else if (scalar === '' && levels.length > 0) {
      levels[levels.length - 1] = token === ',' ? undefined : token.replace(/["':]/g, '');
    }
  }
  return { keys: [...parents, key, ...levels].flatMap((each) => each ?? []), scalar };
}

/** A list that is printed in the column of a key belongs to that key, and a map stands beside it. */
function keysOfValue({ open, line }: Cursor, isMap: boolean): string[] | undefined {
  const { keys } = positionOf(open, line);
  const beside = open.find(({ column }) => column === line.length);
  const isItems = line.trim() === '' && beside !== undefined && beside.isFlush !== false && !isMap;
  return keys && isItems ? [...keys, beside.key] : keys;
}
