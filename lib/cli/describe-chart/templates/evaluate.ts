/** Works out the plain logic of a template. Whatever it is not sure of is undefined. */
import { Expression, Reference } from './expression';
import { Step } from './template-parser';
import { isTruthy } from '../../../readers/charts/values/conditions';

interface Scope {
  /** Null for one that is not set. */
  readonly value: (keys: readonly string[]) => unknown;
  readonly helper: (name: string) => readonly Step[];
}

/** Helpers may include each other in a circle. */
const MAX_DEPTH = 8;

export function truthOf(expression: Expression, scope: Scope): boolean | undefined {
  return truth(evaluate(expression, scope, 0));
}

function truth(value: unknown): boolean | undefined {
  return value === undefined ? undefined : isTruthy(value);
}

function evaluate(expression: Expression, scope: Scope, depth: number): unknown {
  if (!('call' in expression)) {
    return 'keys' in expression ? converted(scope.value(expression.keys), expression) : expression.literal;
  }
  const { call, args } = expression;
  const operand = (index: number): unknown => args[index] && evaluate(args[index], scope, depth);
  const all = (): unknown[] => args.map((_, index) => operand(index));
  switch (call) {
    case 'and':
    case 'or': {
      const values = all();
      const index = values.findIndex((value) => truth(value) === (call === 'or'));
      // Behind an operand that is not known, only the truth of the result is.
      const isExact = !values.slice(0, index < 0 ? undefined : index).includes(undefined);
      return isExact ? values.at(index) : index < 0 ? undefined : call === 'or' ? [true] : [];
    }
    case 'not':
    case 'empty': {
      const inner = truth(operand(0));
      return inner === undefined ? undefined : !inner;
    }
    case 'eq':
    case 'ne':
    case 'gt': {
      const [a, b] = all();
      const isComparable = args.length === 2 && typeof a === typeof b && isScalar(a);
      return !isComparable ? undefined : call === 'gt' ? (a as number) > (b as number) : (a === b) === (call === 'eq');
    }
    case 'has': {
      const [item, list] = [operand(0), args[1]];
      const items = list && 'call' in list && list.call === 'list' ? list.args : undefined;
      const words = items?.map((each) => evaluate(each, scope, depth));
      return typeof item === 'string' && words?.every(isScalar) ? words.includes(item) : undefined;
    }
    case 'kindIs': {
      const [kind, value] = all();
      return kind === 'invalid' && value !== undefined ? value === null : undefined;
    }
    case 'include':
      return depth < MAX_DEPTH ? printedBy(scope.helper(`${operand(0)}`), scope, depth + 1) : undefined;
    default:
      return undefined;
  }
}

/** Of a helper that is one action, with no space around it. */
function printedBy(steps: readonly Step[], scope: Scope, depth: number): string | undefined {
  const [first, last] = steps;
  const isBare = steps.length === 2 && first.prints && first.followsNothing && last.followsNothing;
  const value = isBare ? evaluate(first.action, scope, depth) : undefined;
  return typeof value === 'boolean' || typeof value === 'string' ? `${value}` : undefined;
}

/** Undefined where a function that the value passes through may change it. */
function converted(value: unknown, { through = [] }: Reference): unknown {
  const keeps: Record<string, boolean | undefined> = {
    default: truth(value),
    deepCopy: true,
    int: Number.isInteger(value),
    int64: Number.isInteger(value),
    lower: typeof value === 'string' && value === value.toLowerCase(),
    toString: typeof value === 'string',
  };
  return through.every((name) => keeps[name]) ? value : undefined;
}

function isScalar(value: unknown): boolean {
  return ['boolean', 'number', 'string'].includes(typeof value);
}
