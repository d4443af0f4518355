/** Helm's functions, over symbolic values. One that is not listed reads all of each argument. */
import {
  constantOf,
  Dict,
  either,
  Guard,
  guardOf,
  isEmptyMap,
  just,
  literal,
  memberOf,
  NIL,
  nodeOf,
  opaque,
  Option,
  Piece,
  print,
  Symbolic,
  text,
  Use,
  usesOf,
  ValueNode,
} from './symbolic';
import { parsed } from './written-yaml';
import { ANY_KEY } from '../../../readers/charts/drift/shaping-values';
import { isSet } from '../../../readers/charts/values/masked-values';
import { unique } from '../../../util/collections';

/** `guards` are those that the call is under. */
type TemplateFunction = (args: readonly Symbolic[], guards: readonly Guard[]) => Symbolic;

const last = (args: readonly Symbolic[]): Symbolic => args[args.length - 1] ?? NIL;

const reading =
  (how: Use['reading']): TemplateFunction =>
  (args) =>
    opaque(args.flatMap((arg) => usesOf(arg, how)));

const FUNCTIONS: ReadonlyArray<readonly [string, TemplateFunction]> = [
  ['toYaml toYamlPretty toPrettyJson toString int int64 float64 atoi required', last],
  ['compact uniq sortAlpha reverse rest initial toStrings', last],
  ['quote squote', (args) => oneLine(last(args))],
  ['toJson toRawJson', (args) => oneLine(last(args))],
  ['b64enc', (args) => oneLine(edited(args))],
  ['replace', (args) => (constantOf(args[0]) === '\n' ? oneLine(edited(args)) : edited(args))],
  ['deepCopy', ([value], guards) => copyOf(value, guards)],
  ['omit', ([value], guards) => copyOf(value, guards)],
  [
    'pick',
    ([value, ...keys], guards) =>
      dictOf(
        keys.flatMap((key) => [key, indexed(value, [key])]),
        guards,
      ),
  ],
  ['unset without slice', ([value]) => value],
  ['fromYaml fromJson fromYamlArray fromJsonArray', ([value], guards) => decoded(value, guards)],
  ['indent', ([width, value]) => text(indented(width, value))],
  ['nindent', ([width, value]) => text('\n', indented(width, value))],
  ['trim', ([value]) => text({ kind: 'print', value, trims: true })],
  ['trunc trimSuffix trimPrefix trimAll lower upper title', edited],
  ['print cat', (args) => text(...args.map(print))],
  ['printf', formatted],
  ['dict', dictOf],
  ['list tuple', (items) => just({ kind: 'list', items, isSpeltOut: true })],
  ['append push prepend', ([list, item]) => listOf([list], [item])],
  ['concat values', (lists) => listOf(lists, [])],
  ['first', ([list]) => indexed(list, [literal(0)])],
  ['last', ([list]) => memberOf(list, ANY_KEY)],
  ['index get', ([owner, ...keys]) => indexed(owner, keys)],
  ['dig', (args) => withDefault([args[args.length - 2], indexed(last(args), args.slice(0, -2))])],
  ['pluck', ([key, ...owners]) => just({ kind: 'list', items: owners.map((owner) => indexed(owner, [key])) })],
  ['hasKey', ([owner, key]) => opaque(usesOf(indexed(owner, [key]), 'type'))],
  ['keys', reading('keys')],
  ['len', ([of]) => just({ kind: 'length', of })],
  ['kindIs kindOf typeIs typeOf typeIsLike', reading('type')],
  ['set', set],
  ['merge mergeOverwrite', merge],
  ['default', withDefault],
  ['or coalesce', (args) => firstWhere(args, true)],
  ['and', (args) => firstWhere(args, false)],
  ['not empty', ([value]) => negation(value)],
  ['ternary', ([yes, no, condition]) => ternary(yes, no, condition)],
  ['eq', ([value, ...others]) => equality(value, others)],
  ['ne', ([value, ...others]) => negation(equality(value, others))],
  ['has', ([value, list]) => membership(value, list)],
  ['gt ge lt le', ([a, b]) => opaque(compared(a, b, 'order'))],
  ['fail', () => NIL],
];

const BY_NAME = new Map(FUNCTIONS.flatMap(([names, call]) => names.split(' ').map((name) => [name, call] as const)));

export function callFunction(name: string, args: readonly Symbolic[], guards: readonly Guard[]): Symbolic {
  const plainName = name.replace(/^must(.)/, (_, letter: string) => letter.toLowerCase());
  return (BY_NAME.get(plainName) ?? reading('whole'))(args, guards);
}

/** Its truth, if that is the same whatever the values. */
export function truthOf(value: Symbolic): boolean | undefined {
  const constant = constantOf(value);
  return constant === undefined ? undefined : Boolean(constant);
}

/** What decides whether a change is made to something that was made under `before`. */
export function usesSince(before: readonly Guard[], now: readonly Guard[]): Use[] {
  return now.filter((guard) => !before.includes(guard)).flatMap(({ uses }) => uses);
}

/** The members of a list that a template has made, and one that stands for all those of a value. */
export function itemsOf(list: Symbolic): Symbolic[] {
  const others = list.options.filter(({ kind }) => kind !== 'list');
  return unique([
    ...list.options.flatMap((option) => (option.kind === 'list' ? option.items : [])),
    ...(others.length > 0 ? [memberOf({ options: others, uses: [] }, ANY_KEY)] : []),
  ]);
}

function listOf(lists: readonly Symbolic[], more: readonly Symbolic[]): Symbolic {
  const whole = either(lists);
  const own = just({ kind: 'list', items: [...itemsOf(ofKind(whole, true)), ...more] });
  return either([own, ofKind(whole, false)]);
}

function ofKind(value: Symbolic, isList: boolean): Symbolic {
  return { ...value, options: value.options.filter(({ kind }) => (kind === 'list') === isList) };
}

function dictOf(args: readonly Symbolic[], guards: readonly Guard[]): Symbolic {
  const dict = just(new Dict(guards));
  for (let index = 0; index < args.length; index += 2) {
    set([dict, args[index], args[index + 1] ?? NIL], guards);
  }
  return dict;
}

function copyOf(value: Symbolic, guards: readonly Guard[]): Symbolic {
  return value.options.some(({ kind }) => kind === 'list') ? value : merge([dictOf([], guards), value], guards);
}

function decoded(value: Symbolic, guards: readonly Guard[]): Symbolic {
  return value.options.some(({ kind }) => kind === 'text') ? parsed(value, guards) : copyOf(value, guards);
}

function indexed(owner: Symbolic, keys: readonly Symbolic[]): Symbolic {
  return keys.reduce((parent, key) => {
    const [[list, ...others], position] = [parent.options, constantOf(key)];
    if (list?.kind === 'list' && list.isSpeltOut && others.length === 0 && typeof position === 'number') {
      return either([list.items[position] ?? NIL], parent.uses);
    }
    const names = key.options.map((option) => constantOf(just(option)));
    const isKnown = names.length > 0 && names.every((name) => typeof name === 'string');
    const members = (isKnown ? names : [ANY_KEY]).map((name) => memberOf(parent, name));
    const uses = usesOf(key, 'whole');
    return members.length === 1 && uses.length === 0 ? members[0] : either(members, uses);
  }, owner);
}

function set([target, key, value]: readonly Symbolic[], guards: readonly Guard[]): Symbolic {
  const name = `${constantOf(key) ?? ANY_KEY}`;
  for (const dict of target.options.filter((option) => option instanceof Dict)) {
    const uses = [...usesSince(dict.guards, guards), ...usesOf(key, 'whole')];
    const isCertain = uses.length === 0 && name !== ANY_KEY && target.options.length === 1;
    dict.entries.set(name, isCertain ? value : either([dict.entries.get(name) ?? NIL, value], uses));
  }
  return target;
}

function merge([target, ...sources]: readonly Symbolic[], guards: readonly Guard[]): Symbolic {
  // After `default dict`, a value that is empty is not the map that changes.
  const hasSpare = target.options.some(isEmptyMap);
  const dicts = target.options
    .filter((option) => option instanceof Dict)
    .filter((dict) => !(hasSpare && dict instanceof ValueNode && !isSet(dict.known)));
  dicts.forEach((dict) => dict.merged.push(either(sources, usesSince(dict.guards, guards))));
  return dicts.length > 0 ? target : either([target, ...sources]);
}

function indented(width: Symbolic, value: Symbolic): Piece {
  return { kind: 'print', value, indent: Number(constantOf(width) ?? 0) || 0 };
}

function oneLine(value: Symbolic): Symbolic {
  return value.options.some(({ kind }) => kind === 'text') ? text({ kind: 'print', value, isOneLine: true }) : value;
}

/** Text that is empty if its source is, and otherwise unknown. */
function edited(args: readonly Symbolic[]): Symbolic {
  const uses = args.slice(0, -1).flatMap((arg) => usesOf(arg, 'whole'));
  return text(print(last(args)), print(opaque(uses)));
}

function formatted([format, ...args]: readonly Symbolic[]): Symbolic {
  const pattern = constantOf(format);
  if (typeof pattern !== 'string' || /%\[/.test(pattern)) {
    return opaque([format, ...args].flatMap((arg) => usesOf(arg, 'whole')));
  }
  const parts = pattern.split(/%[-+#.\d]*[a-z]/i);
  return text(...parts.flatMap((part, index) => (index < parts.length - 1 ? [part, print(args[index] ?? NIL)] : part)));
}

/** `default dict .Values.a` only saves the template from nil, so the truth of `a` decides nothing. */
function withDefault([fallback, value = NIL]: readonly Symbolic[]): Symbolic {
  const isEmpty = (option: Option): boolean =>
    option.kind === 'list' ? option.items.length === 0 : isEmptyMap(option) || truthOf(just(option)) === false;
  if (fallback.uses.length > 0 || !fallback.options.every(isEmpty) || value.options.length === 0) {
    return firstWhere([value, fallback], true);
  }
  return { ...value, options: [...value.options, ...fallback.options.filter(isEmptyMap)] };
}

/** `or` gives its first true argument and `and` its first false one, or else the last. */
function firstWhere(given: readonly Symbolic[], truth: boolean): Symbolic {
  const stop = given.findIndex((arg) => truthOf(arg) === truth);
  const reached = stop < 0 ? given : given.slice(0, stop + 1);
  const args = reached.filter((arg, index) => index === reached.length - 1 || truthOf(arg) === undefined);
  if (args.length === 1) {
    return args[0];
  }
  const facts = args.flatMap((arg) => guardOf(arg, !truth).facts);
  const uses = args.slice(0, -1).flatMap((arg) => usesOf(arg, 'truth'));
  return { ...either(args, uses), isMerged: false, ...(truth ? { ifFalse: facts } : { ifTrue: facts }) };
}

function negation(value: Symbolic): Symbolic {
  const truth = truthOf(value);
  const [ifTrue, ifFalse] = [guardOf(value, false), guardOf(value, true)];
  return truth === undefined
    ? { ...opaque(ifTrue.uses), ifTrue: ifTrue.facts, ifFalse: ifFalse.facts }
    : literal(!truth);
}

function ternary(yes: Symbolic, no: Symbolic, condition: Symbolic): Symbolic {
  const truth = truthOf(condition);
  return truth === undefined ? either([yes, no], usesOf(condition, 'truth')) : truth ? yes : no;
}

function equality(value: Symbolic, others: readonly Symbolic[]): Symbolic {
  const [own, ...constants] = [value, ...others].map(constantOf);
  if (own !== undefined && !constants.includes(undefined)) {
    return literal(constants.some((other) => `${other}` === `${own}`));
  }
  const result = opaque(others.flatMap((other) => compared(value, other, 'equality')));
  const [of, equals] = [nodeOf(value) ?? nodeOf(others[0]), own ?? constants[0]];
  // `toString` makes such words of other types, which a condition would not take as equal.
  const isWord = typeof equals === 'string' && !/^(true|false|[\d.]*|<nil>)$/.test(equals);
  return of && isWord && others.length === 1
    ? { ...result, ifTrue: [{ of, equals }], ifFalse: [{ of, equals, negated: true }] }
    : result;
}

function membership(value: Symbolic, list: Symbolic): Symbolic {
  const items = itemsOf(list);
  return items.length > 0 && list.uses.length === 0
    ? equality(value, items)
    : opaque([value, list].flatMap((each) => usesOf(each, 'whole')));
}

function compared(a: Symbolic, b: Symbolic, how: 'equality' | 'order'): Use[] {
  const [value, operand] = constantOf(a) === undefined ? [a, constantOf(b)] : [b, constantOf(a)];
  if (operand === undefined) {
    return [...usesOf(a, 'whole'), ...usesOf(b, 'whole')];
  }
  return operand === null || operand === '<nil>' ? usesOf(value, 'type') : usesOf(value, how, operand);
}
