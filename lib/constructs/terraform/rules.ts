/** The rules that props are made of. Import them as `is`. Unless it says otherwise, a rule lets a token pass. */
import { TerraformProvider } from 'cdktf';
import { show, suggestion } from './errors';
import { all, firstProblem, map, Rule, spreadProblem } from './props';
import { containsToken, isToken } from './tokens';
import { firstRepeated, isPlainObject } from '../../util/collections';

export { all, list, map, required, struct } from './props';

const DEEPEST_DOCUMENT = 100;

/** The value must pass a test; `wanted` completes "must be". It sees tokens too. */
export function such(wanted: string, test: (value: any) => boolean): Rule {
  return (value, name) => (test(value) ? undefined : `${name} must be ${wanted}; got ${show(value)}.`);
}

/** Any text, the empty one included. */
export const text: Rule = such('a string', (value) => typeof value === 'string');

export const string: Rule = such('a string that is not empty', (value) => typeof value === 'string' && value !== '');

/** A real boolean: neither a token nor the string "false". */
export const boolean: Rule = such('true or false, as a real boolean', (value) => typeof value === 'boolean');

export function number(min = -Infinity, max = Infinity): Rule {
  return inRange('a number', Number.isFinite, min, max);
}

export function integer(min = 0, max = Infinity): Rule {
  return inRange('a whole number', Number.isInteger, min, max);
}

/** Text of a given form; `wanted` completes "must be". */
export function matching(pattern: RegExp, wanted: string): Rule {
  return such(wanted, (value) => typeof value === 'string' && (isToken(value) || pattern.test(value)));
}

/** Text in which `problemOf` finds nothing. Its answer completes "is not valid:". */
export function valid(problemOf: (value: string) => string | undefined): Rule {
  return all(text, (value, name) => {
    const problem = isToken(value) ? undefined : problemOf(value);
    return problem && `${name} is ${show(value)}, which is not valid: ${problem}.`;
  });
}

/** A member of an enum, or of a list of strings. Never a token. */
export function oneOf(choices: Record<string, string> | readonly string[]): Rule {
  const allowed: string[] = Object.values(choices);
  return (value, name) =>
    allowed.includes(value) ? undefined : `${name} cannot be ${show(value)}. ${suggestion(String(value), allowed)}`;
}

/** Synth must know all of it: no token anywhere. */
export function literal(rule: Rule): Rule {
  return all(rule, (value, name) =>
    containsToken(value) ? `${name} must be known at synth, but holds a token. Give a plain value.` : undefined,
  );
}

/** A list that synth must count, or a map whose keys it must read. Only the entries may be tokens. */
export function spelledOut(rule: Rule): Rule {
  return all(rule, (value, name) =>
    isToken(value) || Object.keys(value).some(isToken)
      ? `${name} must be spelled out, with its length and keys known at synth. Use tokens only for its entries.`
      : undefined,
  );
}

/** A list in which no entry is repeated. */
export const distinct: Rule = (value, name) => {
  const repeated = isToken(value) ? undefined : firstRepeated(value);
  return repeated === undefined
    ? undefined
    : `${name} has ${isToken(repeated) ? 'a token' : repeated} twice. Remove one.`;
};

export function instanceOf(type: Function): Rule {
  return such(`an instance of ${type.name}`, (value) => value instanceof type);
}

/** A provider construct, such as `aws`, from any bindings. */
export function provider(type: string): Rule {
  return such(
    `a Terraform provider of type ${type}`,
    (value) => TerraformProvider.isTerraformProvider(value) && value.terraformResourceType === type,
  );
}

/** A resource, a data source or a module. */
export const dependable: Rule = such('a Terraform resource or module', (value) => typeof value?.fqn === 'string');

/** A map of anything that JSON can hold, and tokens. */
export const document: Rule = map((value, name) => dataProblem(value, name, 0));

function dataProblem(value: unknown, name: string, depth: number): string | undefined {
  if (depth > DEEPEST_DOCUMENT) {
    return `${name.slice(0, 80)}... is nested more than ${DEEPEST_DOCUMENT} deep. Does it contain itself?`;
  }
  if (isToken(value)) {
    return spreadProblem(value, name);
  }
  if (typeof value === 'bigint' || (Number.isInteger(value) && !Number.isSafeInteger(value))) {
    return `${name} is ${show(value)}, which JSON cannot hold exactly. Give a number below 2^53, or a string.`;
  }
  if (value === null || ['string', 'boolean'].includes(typeof value) || Number.isFinite(value)) {
    return undefined;
  }
  if (!Array.isArray(value) && !isPlainObject(value)) {
    return `${name} is ${show(value)}, which JSON cannot hold. Use strings, numbers, booleans, lists and maps.`;
  }
  const members = Object.entries(value).filter(([, item]) => item !== undefined || Array.isArray(value));
  return firstProblem(members, ([key, item]) =>
    dataProblem(item, `${name}[${Array.isArray(value) ? key : show(key)}]`, depth + 1),
  );
}

function inRange(kind: string, isKind: (value: number) => boolean, min: number, max: number): Rule {
  const bounds = [min > -Infinity && `at least ${min}`, max < Infinity && `at most ${max}`].filter(Boolean);
  return such(
    [kind, bounds.join(' and ')].filter(Boolean).join(', '),
    (value) => typeof value === 'number' && (isToken(value) || (isKind(value) && value >= min && value <= max)),
  );
}
