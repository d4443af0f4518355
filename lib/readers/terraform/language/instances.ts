/** Expands what `count`, `for_each` and `dynamic` repeat. */
import { Arguments } from './arguments';
import { evaluate, Scope } from './expression';
import { isKnownMap, isSet, textOf } from './functions';
import { isSymbolic, NAMELESS } from './symbols';
import { isPlainObject } from '../../../util/collections';

/** More instances than these are read as an unknown number of them. */
export const MAX_INSTANCES = 1000;

/** The blocks of which a provider demands at least one, so that their content holds however many there are. */
const REQUIRED_BLOCKS = ['container', 'placement_configs'];
/** Blocks that affect scheduling only with one of these members, so that without them their number does not. */
const [PLAIN_BLOCKS, SCHEDULING_MEMBERS] = [
  ['init_container', 'port', 'volume'],
  /"(persistent_volume_claim|ephemeral|resources|host_port)":/,
];
const UNKNOWN_ITEM = { key: NAMELESS, value: NAMELESS };

/** One object that a resource manages. */
export interface Instance {
  /** What follows the resource's address, as in `["blue"]`. Empty if it has no `count` and no `for_each`. */
  readonly index: string;
  /** Evaluated, with symbols. */
  readonly args: Arguments;
  /** It stands for a number of instances that only the apply knows, which may be none. */
  readonly isUncounted?: boolean;
}

interface Item {
  readonly key: unknown;
  readonly value: unknown;
}

/** The instances of a resource, from its block in Terraform's JSON syntax. */
export function instancesOf({ count, for_each: forEach, ...body }: Arguments, scope: Scope): Instance[] {
  if ((count ?? forEach ?? null) === null) {
    return [{ index: '', args: evaluateBlock(body, scope) }];
  }
  const items = forEach ? itemsOf(forEach, scope) : numbersBelow(evaluate(count, scope));
  const argumentsFor = (item: Item): Arguments =>
    evaluateBlock(body, forEach ? binding(scope, 'each', item) : binding(scope, 'count', { index: item.key }));
  return (
    items?.map((item) => ({ index: `[${JSON.stringify(item.key)}]`, args: argumentsFor(item) })) ?? [
      { index: '', args: argumentsFor(UNKNOWN_ITEM), isUncounted: true },
    ]
  );
}

function evaluateBlock(block: Arguments, scope: Scope): Arguments {
  const { dynamic, ...others } = block;
  const isDynamic = isPlainObject(dynamic) && Object.values(dynamic).flat().every(isDynamicBlock);
  const nested = (value: unknown): unknown =>
    Array.isArray(value)
      ? value.map(nested)
      : isPlainObject(value)
        ? evaluateBlock(value, scope)
        : evaluate(value, scope);
  const members = new Map(
    Object.entries(isDynamic ? others : block).map(([key, value]) => [textOf(evaluate(key, scope)), nested(value)]),
  );
  for (const [name, templates] of Object.entries(isDynamic ? dynamic : {})) {
    const made = [templates].flat().flatMap((template) => blocksOf(name, template as Arguments, scope));
    members.set(name, [members.get(name) ?? [], made].flat());
  }
  return Object.fromEntries(members);
}

function isDynamicBlock(block: unknown): boolean {
  return isPlainObject(block) && 'for_each' in block && 'content' in block;
}

/** An unknown number of blocks is one unknown block, unless their content says all that matters. */
function blocksOf(name: string, { for_each: forEach, iterator = name, content }: Arguments, scope: Scope): unknown[] {
  const [body] = [content].flat();
  const standsForAll =
    REQUIRED_BLOCKS.includes(name) || (PLAIN_BLOCKS.includes(name) && !SCHEDULING_MEMBERS.test(JSON.stringify(body)));
  const items = itemsOf(forEach, scope) ?? (standsForAll && [UNKNOWN_ITEM]);
  return items && isPlainObject(body)
    ? items.map((item) => evaluateBlock(body, binding(scope, `${iterator}`, item)))
    : [NAMELESS];
}

function itemsOf(forEach: unknown, scope: Scope): Item[] | undefined {
  const value = evaluate(forEach, scope);
  const collection = scope.instancesOf?.(value) ?? value;
  const items = Array.isArray(collection)
    ? collection.map((item, index) => ({ key: isSet(collection) ? item : index, value: item }))
    : isKnownMap(collection)
      ? Object.entries(collection).map(([key, item]) => ({ key, value: item }))
      : undefined;
  // A symbol in a list may stand for several entries.
  const isCounted = items && !(Array.isArray(collection) && collection.some(isSymbolic));
  return isCounted && items.length <= MAX_INSTANCES ? items : undefined;
}

function numbersBelow(count: unknown): Item[] | undefined {
  return /^\d+$/.test(textOf(count)) && Number(count) <= MAX_INSTANCES
    ? Array.from({ length: Number(count) }, (_, key) => ({ key, value: key }))
    : undefined;
}

function binding(scope: Scope, name: string, value: object): Scope {
  return { ...scope, root: (root) => (root === name ? value : scope.root(root)) };
}
