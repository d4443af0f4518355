/** The syntax tree of a Go template that helm has accepted. */
import { actionsIn } from '../templates/actions';
import { readPipeline } from '../templates/pipeline';

export type Scalar = string | number | boolean | null;

export type Term =
  | { readonly kind: 'literal'; readonly value: Scalar }
  /** `.` is a variable too. */
  | { readonly kind: 'variable'; readonly name: string }
  | { readonly kind: 'field'; readonly of: Term; readonly key: string }
  | { readonly kind: 'call'; readonly name: string; readonly args: readonly Term[] };

export interface Pipeline {
  readonly term: Term;
  readonly variables: readonly string[];
  /** With `=`, where `:=` declares. */
  readonly assigns: boolean;
}

export interface Block {
  readonly kind: 'if' | 'with' | 'range';
  readonly pipeline: Pipeline;
  readonly body: readonly Statement[];
  readonly otherwise: readonly Statement[];
}

export type Statement = string | Block | { readonly kind: 'action'; readonly pipeline: Pipeline };

export interface Syntax {
  readonly body: readonly Statement[];
  readonly helpers: ReadonlyMap<string, readonly Statement[]>;
}

const KEYWORD = /^(?:(else|if|with|range|define|block|end|break|continue)\b)?\s*(.*)$/s;
const DECLARATION = /^(?:(\$\w*(?:\s*,\s*\$\w*)?)\s*(:?=))?(.*)$/s;
const NIL: Term = { kind: 'literal', value: null };

export function parseSyntax(template: string): Syntax {
  const helpers = new Map<string, Statement[]>();
  const actions = actionsIn(template);

  /** The statements up to an `end` or an `else`, and what follows the `else`. */
  const statements = (): { readonly body: Statement[]; readonly afterElse?: string } => {
    const body: Statement[] = [];
    for (let action = actions.next().value; action; action = actions.next().value) {
      body.push(action.trimmedText);
      const [, keyword, rest] = KEYWORD.exec(action.code)!;
      if (keyword === 'end' || keyword === 'else') {
        return { body, afterElse: keyword === 'else' ? rest : undefined };
      }
      body.push(...statement(keyword, rest));
    }
    return { body };
  };

  const statement = (keyword: string | undefined, rest: string): Statement[] => {
    if (keyword === 'define' || keyword === 'block') {
      helpers.set(/["`](.*?)["`]/.exec(rest)?.[1] ?? '', statements().body);
      return keyword === 'block' ? statement(undefined, `template ${rest}`) : [];
    }
    if (keyword === 'if' || keyword === 'with' || keyword === 'range') {
      const { body, afterElse } = statements();
      const [, chained, condition] = KEYWORD.exec(afterElse ?? '')!;
      const otherwise = chained ? statement(chained, condition) : afterElse === undefined ? [] : statements().body;
      return [{ kind: keyword, pipeline: parsePipeline(rest), body, otherwise }];
    }
    return rest === '' ? [] : [{ kind: 'action', pipeline: parsePipeline(rest) }];
  };
  return { body: statements().body, helpers };
}

function parsePipeline(text: string): Pipeline {
  const [, variables, operator, rest] = DECLARATION.exec(text)!;
  const term = readPipeline(rest, { word, command, withFields });
  return { term, variables: variables?.split(/\s*,\s*/) ?? [], assigns: operator === '=' };
}

/** A method, such as `.Files.Get`, is a function whose first argument is its receiver. */
function command([head = NIL, ...args]: readonly Term[]): Term {
  if (args.length === 0) {
    return head;
  }
  return head.kind === 'field'
    ? { kind: 'call', name: `.${head.key}`, args: [head.of, ...args] }
    : { kind: 'call', name: head.kind === 'call' ? head.name : '', args };
}

function word(token: string): Term {
  if (/^["`]/.test(token)) {
    const text = token.slice(1, -1);
    const unescape = (_: string, letter: string): string => ({ n: '\n', t: '\t' })[letter] ?? letter;
    return { kind: 'literal', value: token.startsWith('`') ? text : text.replace(/\\(.)/g, unescape) };
  }
  if (/^(true|false|-?\d+(\.\d+)?)$/.test(token)) {
    return { kind: 'literal', value: /\d/.test(token) ? Number(token) : token === 'true' };
  }
  if (!/^[.$]/.test(token)) {
    return token === 'nil' ? NIL : { kind: 'call', name: token, args: [] };
  }
  const [head, ...fields] = token.replace(/\.$/, '').split('.');
  return withFields({ kind: 'variable', name: head || '.' }, fields);
}

function withFields(owner: Term, keys: readonly string[]): Term {
  return keys.reduce((of, key): Term => ({ kind: 'field', of, key }), owner);
}
