/** Fills in the template of an ApplicationSet, as far as its expressions are simple. */
import { isPlainObject, own } from '../../util/collections';
import { withLeaves } from '../charts/values/values-path';

/** As Go templates see them. The other style names a member by the way to it, as in `path.basename`. */
export type Parameters = Readonly<Record<string, unknown>>;

/** A generator or an expression whose result cannot be determined. */
export class UnknownExpression extends Error {}

/** The last argument is what the pipeline hands on. */
const FUNCTIONS: Readonly<Record<string, (...args: unknown[]) => unknown>> = {
  default: (fallback, value) => value || fallback,
  index: (value, ...keys) => memberAt(value, keys.map(textOf)),
  lower: (value) => textOf(value).toLowerCase(),
  normalize: (value) => normalized(textOf(value)),
  quote: (value) => JSON.stringify(textOf(value)),
  replace: (from, to, value) => textOf(value).replaceAll(textOf(from), () => textOf(to)),
};

/** A copy with each expression in its texts replaced. It throws `UnknownExpression`. */
export function filledIn<T>(template: T, parameters: Parameters, isGo: boolean): T {
  const fill = (text: string): string =>
    isGo
      ? text
          .replace(/\s*\{\{- /g, '{{')
          .replace(/ -\}\}\s*/g, '}}')
          .replace(/\{\{(.*?)\}\}/gs, (_, pipeline) => textOf(evaluate(pipeline, parameters)))
      : text.replace(/\{\{(.*?)\}\}/gs, (tag, name) => flatText(name.trim(), parameters) ?? tag);
  return withLeaves(template, (leaf) => (typeof leaf === 'string' ? fill(leaf) : leaf)) as T;
}

/** As Argo CD makes a name that Kubernetes takes. */
export function normalized(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^-a-z0-9.]/g, '-')
    .replace(/^[-.]+|[-.]+$/g, '');
}

/** A tag that names no parameter stays as it is. */
function flatText(name: string, parameters: Parameters): string | undefined {
  const keys = name.replace(/(^|\.)path\[(\d+)\]$/, '$1path.segments.$2').split('.');
  const value = own(parameters, name) ?? memberAt(parameters, keys);
  const text = isPlainObject(value) && keys.at(-1) === 'path' ? value.path : value;
  return text === undefined || typeof text === 'object' ? undefined : `${text}`;
}

function evaluate(pipeline: string, parameters: Parameters): unknown {
  const commands: string[][] = [[]];
  for (const word of pipeline.match(/"(?:[^"\\]|\\.)*"|`[^`]*`|\||[^\s|]+/g) ?? []) {
    if (word === '|') {
      commands.push([]);
    } else {
      commands.at(-1)!.push(word);
    }
  }
  const operand = (word: string): unknown => {
    if (/^(\.|(\.\w+)+)$/.test(word)) {
      return memberAt(parameters, word.split('.').filter(Boolean));
    }
    return (/^"([^\\]*)"$/.exec(word) ?? /^`(.*)`$/s.exec(word) ?? /^(\d+)$/.exec(word))?.[1] ?? unknown();
  };
  return commands.reduce((before: unknown, [first = '', ...rest], index) => {
    const call = own(FUNCTIONS, first);
    if (call) {
      return call(...rest.map(operand), ...(index > 0 ? [before] : []));
    }
    return index === 0 && rest.length === 0 ? operand(first) : unknown();
  }, undefined);
}

function memberAt(value: unknown, keys: readonly string[]): unknown {
  const member = (parent: unknown, key: string): unknown =>
    typeof parent === 'object' && parent !== null ? own(parent as Parameters, key) : undefined;
  return keys.reduce(member, value);
}

function textOf(value: unknown): string {
  return value === undefined || typeof value === 'object' ? unknown() : `${value}`;
}

export function unknown(): never {
  throw new UnknownExpression();
}
