/** The one validator, for the props of constructs and for the files that our commands write. */
import { firstRepeated, isPlainObject } from './collections';
import { show } from './show';
import { suggestion } from './suggestion';

/** Says what is wrong with a value, in full sentences that start with its name. */
export type Rule = (value: any, name: string) => string | undefined;

export interface RequiredRule {
  readonly required: Rule;
}

/** A rule for each member of a struct. The compiler refuses a missing member, and a wrong `required`. */
export type Fields<T> = { readonly [K in keyof T]-?: undefined extends T[K] ? Rule : RequiredRule };

/** What differs between the kinds of input. */
interface InputKind {
  /** What a member of a struct is called, such as `prop`. */
  readonly member: string;
  /** Whether only Terraform will know the value. Unless a rule says otherwise, such a value passes. */
  readonly isToken?: (value: unknown) => boolean;
  readonly show?: (value: unknown) => string;
}

export interface Validator {
  /** The value must pass a test; `wanted` completes "must be". It sees tokens too. */
  readonly such: (wanted: string, test: (value: any) => boolean) => Rule;
  /** Any text, the empty one included. */
  readonly text: Rule;
  readonly string: Rule;
  /** A real boolean: neither a token nor the string "false". */
  readonly boolean: Rule;
  readonly number: (min?: number, max?: number) => Rule;
  readonly integer: (min?: number, max?: number) => Rule;
  /** Text of a given form; `wanted` completes "must be". */
  readonly matching: (pattern: RegExp, wanted: string) => Rule;
  /** Text in which `problemOf` finds nothing. Its answer completes "is not valid:". */
  readonly valid: (problemOf: (value: string) => string | undefined) => Rule;
  /** A member of an enum, or of a list of strings. Never a token. */
  readonly oneOf: (choices: Record<string, string> | readonly string[]) => Rule;
  /** A struct of our own: it is no token, and has no unknown member. An undefined member is an absent one. */
  readonly struct: <T>(fields: Fields<T>) => Rule;
  /** A map whose keys the user chooses. A token may stand for all of it. */
  readonly map: (valueRule: Rule, keyRule?: Rule) => Rule;
  /** A list. A token may stand for all of it, and is then neither counted nor looked into. */
  readonly list: (itemRule: Rule, length?: { readonly min?: number; readonly max?: number }) => Rule;
  /** A list in which no entry is repeated. */
  readonly distinct: Rule;
}

/** The rules for one kind of input. */
export function validatorFor({ member, isToken = () => false, show: shown = show }: InputKind): Validator {
  const such: Validator['such'] = (wanted, test) => (value, name) =>
    test(value) ? undefined : `${name} must be ${wanted}; got ${shown(value)}.`;
  const text = such('a string', (value) => typeof value === 'string');
  const inRange = (kind: string, isKind: (value: number) => boolean, min: number, max: number): Rule => {
    const bounds = [min > -Infinity && `at least ${min}`, max < Infinity && `at most ${max}`].filter(Boolean);
    return such(
      [kind, bounds.join(' and ')].filter(Boolean).join(', '),
      (value) => typeof value === 'number' && (isToken(value) || (isKind(value) && value >= min && value <= max)),
    );
  };

  return {
    such,
    text,
    string: such('a string that is not empty', (value) => typeof value === 'string' && value !== ''),
    boolean: such('true or false, as a real boolean', (value) => typeof value === 'boolean'),
    number: (min = -Infinity, max = Infinity) => inRange('a number', Number.isFinite, min, max),
    integer: (min = 0, max = Infinity) => inRange('a whole number', Number.isInteger, min, max),
    matching: (pattern, wanted) =>
      such(wanted, (value) => typeof value === 'string' && (isToken(value) || pattern.test(value))),

    valid: (problemOf) =>
      all(text, (value, name) => {
        const problem = isToken(value) ? undefined : problemOf(value);
        return problem && `${name} is ${shown(value)}, which is not valid: ${problem}.`;
      }),

    oneOf(choices) {
      const allowed: string[] = Object.values(choices);
      return (value, name) =>
        allowed.includes(value)
          ? undefined
          : `${name} cannot be ${shown(value)}. ${suggestion(String(value), allowed)}`;
    },

    struct: (fields) => (value, name) => {
      const rules: Record<string, Rule | RequiredRule> = fields;
      // An instance of the user's own class is accepted, but not a Promise or a Map, which would pass for empty.
      if (Object.prototype.toString.call(value) !== '[object Object]' || isToken(value)) {
        const subject = name || `The ${member}s`;
        return `${subject} must be an object with ${Object.keys(rules).join(', ')}; got ${shown(value)}.`;
      }
      const nameOf = (key: string): string => (name ? `${name}.${key}` : key);
      const stray = Object.keys(value).find((key) => !Object.hasOwn(rules, key));
      if (stray !== undefined) {
        return `${nameOf(stray)} is not a known ${member}. ${suggestion(stray, Object.keys(rules))}`;
      }
      return firstProblem(Object.entries(rules), ([key, rule]) => {
        if (value[key] === undefined) {
          return 'required' in rule ? `${nameOf(key)} is required. Add it.` : undefined;
        }
        return ('required' in rule ? rule.required : rule)(value[key], nameOf(key));
      });
    },

    map: (valueRule, keyRule) => (value, name) => {
      if (isToken(value) && !Array.isArray(value)) {
        return undefined;
      }
      if (!isPlainObject(value)) {
        return `${name} must be a map; got ${shown(value)}.`;
      }
      return firstProblem(
        Object.entries(value).filter(([, item]) => item !== undefined),
        ([key, item]) => keyRule?.(key, `A key of ${name}`) ?? valueRule(item, `${name}[${shown(key)}]`),
      );
    },

    list:
      (itemRule, { min = 0, max = Infinity } = {}) =>
      (value, name) => {
        if (typeof value === 'object' && isToken(value)) {
          return undefined;
        }
        if (!Array.isArray(value)) {
          return `${name} must be a list; got ${shown(value)}.`;
        }
        if (value.length < min || value.length > max) {
          const bound = value.length < min ? `at least ${min}` : `at most ${max}`;
          return `${name} has ${value.length} entries; give it ${bound}.`;
        }
        return firstProblem([...value.entries()], ([index, item]) => itemRule(item, `${name}[${index}]`));
      },

    distinct(value, name) {
      const repeated = isToken(value) ? undefined : firstRepeated(value);
      return repeated === undefined
        ? undefined
        : `${name} has ${isToken(repeated) ? 'a token' : repeated} twice. Remove one.`;
    },
  };
}

/** The first rule that objects decides. */
export function all(...rules: Rule[]): Rule {
  return (value, name) => firstProblem(rules, (rule) => rule(value, name));
}

export function required(rule: Rule): RequiredRule {
  return { required: rule };
}

export function firstProblem<T>(items: Iterable<T>, problemOf: (item: T) => string | undefined): string | undefined {
  for (const item of items) {
    const problem = problemOf(item);
    if (problem) {
      return problem;
    }
  }
  return undefined;
}
