import { Tokenization } from 'cdktf';
import { IConstruct } from 'constructs';
import { show, suggestion } from './errors';
import { isToken } from './tokens';
import { isPlainObject } from '../../util/collections';

/** Says what is wrong with a value, in full sentences that start with its name. */
export type Rule = (value: any, name: string) => string | undefined;

export interface RequiredRule {
  readonly required: Rule;
}

/** A rule for each member of a struct. The compiler refuses a missing member, and a wrong `required`. */
export type Fields<T> = { readonly [K in keyof T]-?: undefined extends T[K] ? Rule : RequiredRule };

/** Throws on the first bad prop. Call it before `super`, so that a refused construct never enters the tree. */
export function checkProps<T>(scope: IConstruct, id: string, props: T, fields: Fields<T>): void {
  checkArgument([scope.node.path, id].filter(Boolean).join('/'), '', props, struct(fields));
}

/** Throws if an argument of a method or a factory, named by `owner`, breaks the rule. */
export function checkArgument(owner: string, name: string, value: unknown, rule: Rule): void {
  const problem = rule(value, name);
  if (problem) {
    throw new Error(`[${owner}] ${problem}`);
  }
}

/** A struct of our own: it is no token, and has no unknown member. An undefined member is an absent one. */
export function struct<T>(fields: Fields<T>): Rule {
  const rules: Record<string, Rule | RequiredRule> = fields;
  return (value, name) => {
    // An instance of the user's own class will do, but not a Promise or a Map, which would pass for empty.
    if (Object.prototype.toString.call(value) !== '[object Object]' || isToken(value)) {
      return `${name || 'The props'} must be an object with ${Object.keys(rules).join(', ')}; got ${show(value)}.`;
    }
    const nameOf = (key: string): string => (name ? `${name}.${key}` : key);
    const unknown = Object.keys(value).find((key) => !Object.hasOwn(rules, key));
    if (unknown !== undefined) {
      return `${nameOf(unknown)} is not a known prop. ${suggestion(unknown, Object.keys(rules))}`;
    }
    return firstProblem(Object.entries(rules), ([key, rule]) => {
      if (value[key] === undefined) {
        return 'required' in rule ? `${nameOf(key)} is required. Add it.` : undefined;
      }
      return ('required' in rule ? rule.required : rule)(value[key], nameOf(key));
    });
  };
}

/** A map whose keys the user chooses. A token may stand for all of it. */
export function map(valueRule: Rule, keyRule?: Rule): Rule {
  return (value, name) => {
    if (isToken(value) && !Array.isArray(value)) {
      return spreadProblem(value, name);
    }
    if (!isPlainObject(value)) {
      return `${name} must be a map; got ${show(value)}.`;
    }
    return firstProblem(
      Object.entries(value).filter(([, item]) => item !== undefined),
      ([key, item]) => keyRule?.(key, `A key of ${name}`) ?? valueRule(item, `${name}[${show(key)}]`),
    );
  };
}

/** A list. A token may stand for all of it, and is then neither counted nor looked into. */
export function list(itemRule: Rule, { min = 0, max = Infinity } = {}): Rule {
  return (value, name) => {
    if (typeof value === 'object' && isToken(value)) {
      return undefined;
    }
    if (!Array.isArray(value)) {
      return `${name} must be a list; got ${show(value)}.`;
    }
    if (value.length < min || value.length > max) {
      const bound = value.length < min ? `at least ${min}` : `at most ${max}`;
      return `${name} has ${value.length} entries; give it ${bound}.`;
    }
    return firstProblem([...value.entries()], ([index, item]) => itemRule(item, `${name}[${index}]`));
  };
}

/** The first rule that objects decides. */
export function all(...rules: Rule[]): Rule {
  return (value, name) => firstProblem(rules, (rule) => rule(value, name));
}

export function required(rule: Rule): RequiredRule {
  return { required: rule };
}

/** A token for a map is a map with one marked key, so spreading it into another loses what it stands for. */
export function spreadProblem(token: unknown, name: string): string | undefined {
  return isPlainObject(token) && !Tokenization.isResolvable(token) && Object.keys(token).length > 1
    ? `${name} has a token for a map spread among other keys. Join them with Fn.merge.`
    : undefined;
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
