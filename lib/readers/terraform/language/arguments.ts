/** Reads a resource's arguments, as Terraform's JSON syntax or a plan has them. Null counts as not set. */
import { fixedLabels, Requirements, UNKNOWN_LABEL } from '../../../kubernetes/label-values';
import { isPlainObject, own } from '../../../util/collections';
import { countIn, OrUnknown, UNKNOWN } from '../../../util/unknown';

/** In Terraform's spelling, with `UNKNOWN` for each value that only the apply will know. */
export type Arguments = Readonly<Record<string, unknown>>;

/** A block of which nothing is known: every argument is unknown, and so is how often it is repeated. */
const UNKNOWN_BLOCK: Arguments = { [UNKNOWN]: UNKNOWN };

export function isUnknownBlock(block: Arguments): boolean {
  return block === UNKNOWN_BLOCK;
}

function valueAt(block: Arguments, name: string): unknown {
  return own(block, name) ?? own(block, UNKNOWN) ?? undefined;
}

/** The blocks of a name, whether one or several are written. A `dynamic` block stands for all that it makes. */
export function blocksAt(block: Arguments, name: string): Arguments[] {
  const dynamic = isPlainObject(block.dynamic) ? [own(block.dynamic, name) ?? []].flat() : [];
  const contents = dynamic.map((each) => (isPlainObject(each) ? each.content : UNKNOWN));
  return [valueAt(block, name) ?? [], ...contents].flat().map((each) => (isPlainObject(each) ? each : UNKNOWN_BLOCK));
}

/** The first block of a name, or an empty one. */
export function blockAt(block: Arguments, name: string): Arguments {
  return blocksAt(block, name)[0] ?? {};
}

export function textAt(block: Arguments, name: string): string | undefined {
  const value = valueAt(block, name);
  return value === undefined ? undefined : asText(value);
}

/** An unknown list is one unknown entry. */
export function textsAt(block: Arguments, name: string): string[] | undefined {
  const value = valueAt(block, name);
  return value === undefined ? undefined : [value].flat().map(asText);
}

export function numberAt(block: Arguments, name: string): OrUnknown<number> | undefined {
  const text = textAt(block, name);
  return text === undefined ? undefined : countIn(text);
}

/** A map of labels. Under an unknown key, the nodes may have any label. */
export function labelsAt(block: Arguments, name: string): Requirements {
  const map = blockAt(block, name);
  const given = Object.entries(map).filter(([, value]) => value !== null && value !== undefined);
  return labelsFrom(given.map(([key, value]) => [key, asText(value)]));
}

export function labelsFrom(entries: ReadonlyArray<readonly [string, string]>): Requirements {
  const known = entries.filter(([key]) => key !== UNKNOWN);
  return { ...fixedLabels(Object.fromEntries(known)), ...(known.length < entries.length && { '*': UNKNOWN_LABEL }) };
}

/** Terraform converts a number or a boolean. Anything else fails its plan, so nothing is concluded from it. */
function asText(value: unknown): string {
  return typeof value === 'object' || value === undefined ? UNKNOWN : `${value}`;
}
