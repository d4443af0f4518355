import { ValueCondition, ValuesPath } from '../../../readers/charts/description/description-format';
import { conditionHolds } from '../../../readers/charts/values/conditions';
import { joinPath, splitPath, valueAt } from '../../../readers/charts/values/values-path';
import { isPlainObject } from '../../../util/collections';
import {
  Call,
  callsIn,
  Expression,
  referencedPaths,
  referencesIn,
  UNTRACED,
  WRITES_KIND,
} from '../templates/expression';
import { pathsIn, uniqueByValue, Values } from '../values';

/** Conditions that together may give an expression the wanted truth. */
export type Way = readonly ValueCondition[];

/** A value that a guard reads, and the words that it is compared with, if any. */
export interface Switch {
  readonly path: ValuesPath;
  readonly options: readonly unknown[];
  /** Those of the words that stand in every list that the present value stands in, and in no other. */
  readonly alike?: readonly unknown[];
}

const MAX_WAYS = 16;
const FLAG = /(enabled?|create)$/i;
const OTHER_TEXT = 'other';

/** The ways to make an expression true or false. `values` shows which of its references are switches. */
export function waysTo(truth: boolean, expression: Expression, values: Values): Way[] {
  if ('keys' in expression) {
    return [[{ path: joinPath(expression.keys), equals: truth }]];
  }
  if ('literal' in expression) {
    return Boolean(expression.literal) === truth ? [[]] : [];
  }
  const { call, args } = expression;
  if (['not', 'empty', 'missing'].includes(call) && args.length === 1) {
    return waysTo(!truth, args[0], values);
  }
  if (call === 'and' || call === 'or') {
    // As in evaluation: an operand decides only if those before it did not.
    const deciding = call === 'or';
    const decided: Way[] = [];
    let undecided: Way[] = [[]];
    for (const arg of args) {
      decided.push(...combined(undecided, waysTo(deciding, arg, values)));
      undecided = combined(undecided, waysTo(!deciding, arg, values));
    }
    return truth === deciding ? decided.slice(0, MAX_WAYS) : undecided;
  }
  const compared = comparison(expression);
  if (compared) {
    const { path, options } = compared;
    return truth === (call !== 'ne')
      ? options.map((equals) => [{ path, equals }])
      : [options.map((equals) => ({ path, equals, negated: true }))];
  }
  const guesses = switchesIn(expression, values).flatMap(({ path, options, alike = [] }) =>
    (options.length > 0 ? options : [true, false])
      .filter((each) => !alike.includes(each))
      .map((equals) => [{ path, equals }]),
  );
  return [[], ...guesses.filter(([guess]) => !conditionHolds(guess, values))];
}

export function switchesIn(guard: Expression, values: Values): Switch[] {
  const compared = callsIn(guard).flatMap((call) => comparison(call) ?? []);
  // Inside a helper or a function, most references are names and not switches.
  const flags = referencedPaths(guard).filter((path) => typeof valueAt(values, path) === 'boolean' || FLAG.test(path));
  const hidden = untracedIn(guard)
    .flatMap(referencesIn)
    .flatMap(({ keys }) => flagsBelow(keys, values));
  return uniqueByValue([...testedPaths(guard), ...flags, ...hidden, ...compared.map(({ path }) => path)]).map(
    (path) => {
      const lists = compared.filter((other) => other.path === path).map((other) => other.options);
      const options = uniqueByValue(lists.flat());
      const current = valueAt(values, path);
      const isKind = callsIn(guard).some((call) => call.call === WRITES_KIND && comparison(call)?.path === path);
      const isAlike = (option: unknown): boolean =>
        !isKind && option !== current && lists.every((list) => list.includes(option) === list.includes(current));
      return options.some((option) => typeof option === 'boolean')
        ? { path, options: [true, false] }
        : { path, options, alike: options.filter(isAlike) };
    },
  );
}

export function opposite({ negated, overruledBy, ...condition }: ValueCondition): ValueCondition {
  if (typeof condition.equals === 'boolean') {
    return { ...condition, equals: !condition.equals };
  }
  return negated ? condition : { ...condition, negated: true };
}

export function untracedIn(guard: Expression): Call[] {
  return callsIn(guard).filter(({ call }) => call === UNTRACED.call);
}

/** What to set so that all of a way holds. Undefined if no value can be made up for that. */
export function settingsFor(way: Way, values: Values): [ValuesPath, unknown][] | undefined {
  const settings = way
    .filter((wish) => !conditionHolds(wish, values))
    .map((wish): [ValuesPath, unknown] => [wish.path, valueFor(wish, valueAt(values, wish.path))]);
  return settings.some(([, value]) => value === undefined) ? undefined : settings;
}

/** A value of the type of `current`. Text or a number that is set is a setting and not a switch, so it is kept. */
export function valueWithTruth(truth: boolean, current: unknown): unknown {
  if (typeof current === 'boolean' || current === undefined || current === null) {
    return truth;
  }
  return truth && !current ? differentFrom(current) : undefined;
}

export function differentFrom(value: unknown): unknown {
  return typeof value === 'number' ? value + 1 : OTHER_TEXT;
}

function valueFor({ equals, negated }: ValueCondition, current: unknown): unknown {
  if (typeof equals === 'boolean') {
    return valueWithTruth(equals !== Boolean(negated), current);
  }
  return negated ? differentFrom(equals) : equals;
}

function combined(firsts: readonly Way[], seconds: readonly Way[]): Way[] {
  const clash = (a: ValueCondition, b: ValueCondition): boolean =>
    a.path === b.path &&
    typeof a.equals === typeof b.equals &&
    (a.equals === b.equals ? a.negated !== b.negated : !a.negated && !b.negated);
  return firsts
    .flatMap((first) =>
      seconds.filter((second) => !first.some((a) => second.some((b) => clash(a, b)))).map((s) => [...first, ...s]),
    )
    .slice(0, MAX_WAYS);
}

function comparison({ call, args }: Call): Switch | undefined {
  const operands = args.flatMap((arg) => ('call' in arg && arg.call === 'list' ? arg.args : [arg]));
  const paths = operands.flatMap((operand) => ('keys' in operand ? [joinPath(operand.keys)] : []));
  // `eq (toString .Values.x) "true"` tests a boolean.
  const options = operands
    .flatMap((operand) => ('literal' in operand ? [operand.literal] : []))
    .map((option) => (option === 'true' || option === 'false' ? option === 'true' : option));
  const isComparison = ['eq', 'ne', 'has', WRITES_KIND].includes(call) && paths.length === 1 && options.length > 0;
  return isComparison ? { path: paths[0], options } : undefined;
}

/** The switch of a component whose values are handed to a helper, or those of the components in a map. */
function flagsBelow(keys: readonly string[], values: Values): ValuesPath[] {
  const value = valueAt(values, joinPath(keys));
  const flags = (isPlainObject(value) ? pathsIn(value, keys) : []).filter((path) => FLAG.test(path));
  const atDepth = (depth: number): ValuesPath[] =>
    flags.filter((path) => splitPath(path).length === keys.length + depth);
  return atDepth(1).length > 0 ? atDepth(1) : atDepth(2);
}

function testedPaths(guard: Expression): ValuesPath[] {
  if ('keys' in guard) {
    return [joinPath(guard.keys)];
  }
  return 'call' in guard && ['and', 'or', 'not', 'empty'].includes(guard.call) ? guard.args.flatMap(testedPaths) : [];
}
