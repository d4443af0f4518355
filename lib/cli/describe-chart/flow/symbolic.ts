/** What a template's expression may evaluate to, whatever the values are, and which of them decide that. */
import { Scalar } from './syntax';
import { Reading } from '../../../readers/charts/description/description-format';
import { ANY_KEY } from '../../../readers/charts/drift/shaping-values';
import { cached, isPlainObject, own, unique } from '../../../util/collections';

/** One way in which a template reads one value. */
export interface Use {
  readonly of: ValueNode;
  readonly reading: Reading | 'equality' | 'order';
  /** What it is compared with. */
  readonly operand?: Scalar;
}

/** What holds of a value. A boolean stands for its truth. */
export interface Fact {
  readonly of: ValueNode;
  readonly equals: string | boolean;
  readonly negated?: boolean;
}

/** Why some text is written. */
export interface Guard {
  readonly uses: readonly Use[];
  readonly facts: readonly Fact[];
}

export interface Symbolic {
  /** It is one of these, or nil if there is none. */
  readonly options: readonly Option[];
  /** What decides which it is, and what an opaque one is made of. */
  readonly uses: readonly Use[];
  readonly ifTrue?: readonly Fact[];
  readonly ifFalse?: readonly Fact[];
  /** It comes from maps that a template has merged. */
  readonly isMerged?: boolean;
}

export type Option =
  | Dict
  | { readonly kind: 'literal'; readonly value: Scalar }
  | { readonly kind: 'list'; readonly items: readonly Symbolic[]; readonly isSpeltOut?: boolean }
  | { readonly kind: 'text'; readonly pieces: readonly Piece[] }
  | { readonly kind: 'length'; readonly of: Symbolic }
  /** A file of the chart whose name is not known. */
  | { readonly kind: 'file' }
  | { readonly kind: 'opaque' };

export interface Branch {
  readonly guard: Guard;
  readonly pieces: readonly Piece[];
}

export type Piece =
  | string
  | {
      readonly kind: 'print';
      readonly value: Symbolic;
      readonly indent?: number;
      readonly trims?: boolean;
      readonly isOneLine?: boolean;
    }
  | { readonly kind: 'choice'; readonly branches: readonly Branch[] };

/** A map, which templates can change in place. */
export class Dict {
  public readonly kind = 'dict';
  public readonly entries = new Map<string, Symbolic>();
  public readonly merged: Symbolic[] = [];
  /** It was read from YAML text, where a list counts as one item that has the keys of all. */
  public mayBeList = false;

  /** `guards` are those that it was made under, which do not make a later change uncertain. */
  constructor(public readonly guards: readonly Guard[] = []) {}

  public get isUnchanged(): boolean {
    return this.entries.size + this.merged.length === 0;
  }
}

/** The value at one path. There is one node for each path, and one `Use` for each way to read it. */
export class ValueNode extends Dict {
  /** The nodes that a template merges with this one. Their defaults stand in for its own. */
  public readonly layers = new Set<ValueNode>();
  /** Set on the values of a subchart, which shares its parent's. */
  public global?: ValueNode;
  private readonly children = new Map<string, ValueNode>();
  private readonly ownUses = new Map<string, Use>();

  constructor(
    public readonly keys: readonly string[],
    /** What the chart's defaults and the given values have there. */
    public readonly known: unknown,
    private readonly parent?: ValueNode,
  ) {
    super();
  }

  public child(key: string): ValueNode {
    const known = isPlainObject(this.known) ? own(this.known, key) : undefined;
    const shared = key === 'global' ? this.global : undefined;
    return shared ?? cached(this.children, key, () => new ValueNode([...this.keys, key], known, this));
  }

  /** Its own path, then those of the values that a template merges with it or with a map around it. */
  public get paths(): Array<readonly string[]> {
    const inherited = this.parent?.paths.map((keys) => [...keys, ...this.keys.slice(-1)]) ?? [this.keys];
    return [...inherited, ...[...this.layers].map(({ keys }) => keys)];
  }

  /** The node whose path has another key at one place. */
  public withKey(index: number, key: string): ValueNode {
    const last = this.keys.length - 1;
    return index === last ? this.parent!.child(key) : this.parent!.withKey(index, key).child(this.keys[last]);
  }

  public use(reading: Use['reading'], operand?: Scalar): Use {
    return cached(this.ownUses, `${reading} ${operand}`, () => ({ of: this, reading, operand }));
  }

  /** Whether it is the other, or is inside it. */
  public isWithin(other: ValueNode): boolean {
    return other.keys.every((key, index) => key === this.keys[index]);
  }
}

const OPAQUE: Option = { kind: 'opaque' };

export const NIL: Symbolic = { options: [], uses: [] };

export function just(option: Option): Symbolic {
  return { options: [option], uses: [] };
}

export function literal(value: Scalar): Symbolic {
  return value === null ? NIL : just({ kind: 'literal', value });
}

export function text(...pieces: Piece[]): Symbolic {
  return just({ kind: 'text', pieces });
}

export function print(value: Symbolic): Piece {
  return { kind: 'print', value };
}

export function opaque(uses: readonly Use[] = []): Symbolic {
  return { options: [OPAQUE], uses: unique(uses) };
}

export function either(values: readonly Symbolic[], uses: readonly Use[] = []): Symbolic {
  return {
    options: unique(values.flatMap(({ options }) => options)),
    uses: unique([...uses, ...values.flatMap((value) => value.uses)]),
    isMerged: values.some(({ isMerged }) => isMerged),
  };
}

/** The scalar that it is whatever the values, if there is one. */
export function constantOf({ options, uses }: Symbolic): Scalar | undefined {
  const [only] = options;
  if (uses.length > 0 || options.length > 1) {
    return undefined;
  }
  if (only?.kind === 'text') {
    const parts = only.pieces.map((piece) =>
      typeof piece === 'string' ? piece : piece.kind === 'print' && !piece.indent ? constantOf(piece.value) : undefined,
    );
    const trims = only.pieces.some((piece) => typeof piece !== 'string' && piece.kind === 'print' && piece.trims);
    return parts.includes(undefined) ? undefined : trims ? parts.join('').trim() : parts.join('');
  }
  return only === undefined ? null : only.kind === 'literal' ? only.value : undefined;
}

/** The value that it is, if it is one and no template has changed it. */
export function nodeOf({ options, uses }: Symbolic): ValueNode | undefined {
  const [only, ...others] = options;
  const isPlain = only instanceof ValueNode && only.isUnchanged && others.every(isEmptyMap);
  return isPlain && uses.length === 0 ? only : undefined;
}

/** Such as `dict` makes. */
export function isEmptyMap(option: Option): boolean {
  return option.kind === 'dict' && !(option instanceof ValueNode) && option.isUnchanged;
}

export function guardOf(value: Symbolic, isTrue: boolean): Guard {
  const node = nodeOf(value);
  const facts = node ? [{ of: node, equals: isTrue }] : isTrue ? value.ifTrue : value.ifFalse;
  return { uses: usesOf(value, 'truth'), facts: facts ?? [] };
}

/** The values that some text prints, with what decides whether it does. */
function printedIn(pieces: readonly Piece[]): Symbolic {
  return either(
    pieces.flatMap((piece) => {
      if (typeof piece === 'string') {
        return [];
      }
      return piece.kind === 'print'
        ? piece.value
        : piece.branches.map((branch) => either([printedIn(branch.pieces)], branch.guard.uses));
    }),
  );
}

/** What can change the result of reading it in one way. */
export function usesOf(root: Symbolic, rootReading: Use['reading'], operand?: Scalar): Use[] {
  const found = new Set<Use>();
  const seen = new Map<Use['reading'], Set<Option>>();
  const visit = (value: Symbolic, reading: Use['reading']): void => {
    const visited = cached(seen, reading, () => new Set());
    value.uses.forEach((use) => found.add(use));
    for (const option of value.options.filter((each) => !visited.has(each))) {
      visited.add(option);
      if (option instanceof ValueNode) {
        found.add(option.use(reading, reading === rootReading ? operand : undefined));
      }
      if (option.kind === 'text') {
        const isJoined = reading !== 'truth' && hasOwnText(option.pieces);
        visit(printedIn(option.pieces), isJoined ? 'whole' : reading);
      } else if (option.kind === 'length') {
        visit(option.of, reading === 'truth' || (reading === rootReading && operand === 0) ? 'truth' : 'keys');
      } else if (option.kind === 'dict' || option.kind === 'list') {
        const members = option.kind === 'list' ? option.items : [...option.entries.values()];
        members.forEach((member) => visit(reading === 'whole' ? member : { ...member, options: [] }, reading));
        (option.kind === 'dict' ? option.merged : []).forEach((layer) => visit(layer, reading));
      }
    }
  };
  visit(root, rootReading);
  return [...found];
}

/** Whether the text joins what it prints to more, so that a comparison says nothing of one value. */
function hasOwnText(pieces: readonly Piece[]): boolean {
  const parts = pieces.filter((piece) => piece !== '');
  const isChoice = (piece: Piece): boolean =>
    typeof piece !== 'string' && piece.kind === 'choice' && piece.branches.some((each) => hasOwnText(each.pieces));
  return parts.length > 1 || parts.some(isChoice);
}

/** One member of a map or a list. With `ANY_KEY`, any of them. */
export function memberOf(owner: Symbolic, key: string, seen = new Set<Option>()): Symbolic {
  const members = owner.options.flatMap((option): Symbolic | Symbolic[] => {
    if (seen.has(option)) {
      return [];
    }
    seen.add(option);
    if (option.kind === 'dict') {
      const entries = [...option.entries].filter(([name]) => name === key || [name, key].includes(ANY_KEY));
      return [
        ...(option instanceof ValueNode || (option.mayBeList && key === ANY_KEY)
          ? [just(option instanceof ValueNode ? option.child(key) : option)]
          : []),
        ...entries.map(([, entry]) => entry),
        ...option.merged.map((layer) => memberOf({ ...layer, isMerged: true }, key, seen)),
      ];
    }
    if (option.kind === 'list') {
      return [...option.items];
    }
    if (option.kind === 'text') {
      return [memberOf(printedIn(option.pieces), key, seen), opaque()];
    }
    return option.kind === 'literal' ? [] : just(option);
  });
  const member = either(members, owner.uses);
  const isMerged = owner.isMerged || member.isMerged;
  const layers = isMerged ? member.options.filter((option) => option instanceof ValueNode) : [];
  layers.forEach((layer) => layers.forEach((other) => layer.layers.add(other)));
  return { ...(members.length === 1 && owner.uses.length === 0 ? members[0] : member), isMerged };
}
