import { readPipeline } from './pipeline';
import { ValuesPath } from '../../../readers/charts/description/description-format';
import { joinPath } from '../../../readers/charts/values/values-path';

/** A Go template pipeline, reduced to what it reads from the values. It suggests what to try; only helm decides. */
export type Expression = Reference | Literal | Call;

export interface Reference {
  readonly keys: readonly string[];
  /** The functions that it passes through, and that keep most values as they are. */
  readonly through?: readonly string[];
}

interface Literal {
  readonly literal: string | number | boolean;
}

export interface Call {
  readonly call: string;
  readonly args: readonly Expression[];
}

/** What `.` and each `$variable` stand for. */
type Bindings = ReadonlyMap<string, Expression>;

export const UNKNOWN: Call = { call: 'unknown', args: [] };

/** A field of something that cannot be traced to the values, such as `.enabled` inside a `range`. */
export const UNTRACED: Call = { call: 'untraced', args: [] };

/** A file or a subchart, through which a template can read values that its text does not name. */
export const UNLISTED: Call = { call: 'unlisted', args: [] };

/** As `has`, for a value that is written as an object's kind. */
export const WRITES_KIND = 'writesKind';

const BUILT_IN_OBJECTS = ['Release', 'Chart', 'Capabilities', 'Template'];
const KEEPS_ITS_ARGUMENT = ['default', 'toString', 'int', 'int64', 'lower', 'deepCopy'];

export function parseExpression(text: string, bindings: Bindings): Expression {
  return readPipeline(text, { word: (token) => word(token, bindings), command, withFields });
}

/** An expression and all those inside it. */
function partsOf(expression: Expression, seen = new Set<Expression>()): Expression[] {
  if (seen.has(expression)) {
    return [];
  }
  seen.add(expression);
  return [expression, ...('call' in expression ? expression.args.flatMap((arg) => partsOf(arg, seen)) : [])];
}

export function referencesIn(expression: Expression): Reference[] {
  return partsOf(expression).filter((part): part is Reference => 'keys' in part);
}

export function referencedPaths(expression: Expression): ValuesPath[] {
  return referencesIn(expression).map(({ keys }) => joinPath(keys));
}

export function callsIn(expression: Expression): Call[] {
  return partsOf(expression).filter((part): part is Call => 'call' in part);
}

function word(token: string, bindings: Bindings): Expression {
  if (/^["`]/.test(token)) {
    return { literal: token.slice(1, -1) };
  }
  if (/^(true|false|-?(0|[1-9]\d*))$/.test(token)) {
    return { literal: JSON.parse(token) };
  }
  if (!/^[.$]/.test(token)) {
    return { call: token, args: [] };
  }
  const [head, ...fields] = token.replace(/\.$/, '').split('.');
  // Helpers get the root under any name, as in `.context.Values`.
  return fields.includes('Values')
    ? { keys: fields.slice(fields.indexOf('Values') + 1) }
    : withFields(bindings.get(head || '.') ?? UNKNOWN, fields);
}

function withFields(owner: Expression, fields: readonly string[]): Expression {
  if ('keys' in owner) {
    return { ...owner, keys: [...owner.keys, ...fields] };
  }
  if (fields.includes('Files') || fields.includes('Subcharts')) {
    return UNLISTED;
  }
  return owner === UNKNOWN && fields.length > 0 && !BUILT_IN_OBJECTS.includes(fields[0]) ? UNTRACED : owner;
}

function command([head = UNKNOWN, ...args]: readonly Expression[]): Expression {
  if (!('call' in head) || args.length === 0) {
    return head;
  }
  const last = args[args.length - 1];
  const names = args.flatMap((arg) => ('literal' in arg ? [`${arg.literal}`] : []));
  if (['index', 'get'].includes(head.call) && 'keys' in args[0] && names.length === args.length - 1) {
    return withFields(args[0], names);
  }
  if (head.call === 'dig' && 'keys' in last) {
    return passed(withFields(last, names.slice(0, args.length - 2)), 'default');
  }
  // `default .Values.config ""` has its arguments the wrong way round, and so always gives the first.
  if (head.call === 'default' && args.length === 2 && 'literal' in last && last.literal === '') {
    return args[0];
  }
  const readsOneValue = args.slice(0, -1).every((arg) => referencesIn(arg).length === 0);
  return KEEPS_ITS_ARGUMENT.includes(head.call) && readsOneValue ? passed(last, head.call) : { call: head.call, args };
}

function passed(value: Expression, call: string): Expression {
  return 'keys' in value ? { ...value, through: [...(value.through ?? []), call] } : value;
}
