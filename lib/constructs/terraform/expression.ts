import { IResolvable, IResolveContext, LazyBase, Token, Tokenization } from 'cdktf';
import { isToken, splitAtTokens } from './tokens';
import { splitTemplate } from '../../readers/terraform/language/template';
import { isPlainObject } from '../../util/collections';

/**
 * Calls a Terraform function. Text in the arguments stays text, and tokens of every kind stay live.
 *
 * CDKTF's own `Fn` fails on quotes and `%{`, and reads backslashes as escapes.
 */
export function call(name: string, ...args: unknown[]): IResolvable {
  return new Expression((write) => `${name}(${args.map(write).join(', ')})`);
}

/** The member of a value at a path of keys. */
export function member(value: unknown, keys: readonly string[]): IResolvable {
  return new Expression((write) => write(value) + keys.map((key) => `[${quote(key)}]`).join(''));
}

/** Any other expression: the template is Terraform's syntax, and each `${value}` is written as in `call`. */
export function expression(syntax: TemplateStringsArray, ...values: unknown[]): IResolvable {
  return new Expression((write) => String.raw({ raw: syntax }, ...values.map(write)));
}

/** Text that is a Terraform template already. `Token.asAny` does the same, but records the call stack, which is slow. */
export function verbatim(text: string): IResolvable {
  return { creationStack: [], resolve: () => text };
}

class Expression implements IResolvable {
  public readonly creationStack: string[] = [];

  constructor(private readonly compose: (write: (value: unknown) => string) => string) {}

  public resolve(context: IResolveContext): string {
    const { suppressBraces } = context;
    context.suppressBraces = false;
    const text = this.compose((value) => writeValue(value, context));
    context.suppressBraces = suppressBraces;
    return suppressBraces ? text : `\${${text}}`;
  }

  public toString(): string {
    return Token.asString(this);
  }
}

function writeValue(value: unknown, context: IResolveContext): string {
  if (typeof value === 'string' && !isToken(value)) {
    return quote(value);
  }
  if (typeof value === 'string') {
    const parts = splitAtTokens(value).map((part, index) =>
      index % 2 === 0 ? quote(part) : writeToken(tokenInText(part), context),
    );
    return joinText(parts);
  }
  if (isToken(value)) {
    return writeToken(tokenOf(value), context);
  }
  return writeData(value, (item) => writeValue(item, context));
}

function writeToken(token: IResolvable, context: IResolveContext): string {
  // What a Lazy produces is the user's text like any other.
  return token instanceof LazyBase
    ? writeValue(token.resolve(context), context)
    : `(${writeResolved(context.resolve(token))})`;
}

/** What CDKTF resolved a token to. Its strings are Terraform templates. */
function writeResolved(value: unknown): string {
  return typeof value === 'string'
    ? joinText(splitTemplate(value).map((part, index) => (index % 2 === 0 ? quote(part) : part)))
    : writeData(value, writeResolved);
}

function writeData(value: unknown, write: (item: unknown) => string): string {
  if (Array.isArray(value)) {
    return `[${value.map(write).join(', ')}]`;
  }
  if (isPlainObject(value)) {
    const writeKey = (key: string): string => write(key).replace(/^[^"].*$/s, '($&)');
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    return `{${entries.map(([key, item]) => `${writeKey(key)} = ${write(item)}`).join(', ')}}`;
  }
  return JSON.stringify(value ?? null);
}

/** A token that stands alone keeps its type. */
function joinText(parts: readonly string[]): string {
  const present = parts.filter((part) => part !== '""');
  return present.length > 1 ? `join("", [${present.join(', ')}])` : (present[0] ?? '""');
}

const HCL_ESCAPES: Record<string, string> = {
  '\\b': '\\u0008',
  '\\f': '\\u000c',
  '${': '\\u0024{',
  '%{': '\\u0025{',
};

function quote(text: string): string {
  return JSON.stringify(text).replace(/\\.|[$%]\{/g, (match) => HCL_ESCAPES[match] ?? match);
}

/** Whether a token from `splitAtTokens` is a Lazy, whose result is the user's text and no template. */
export function isLazy(marker: string): boolean {
  return tokenInText(marker) instanceof LazyBase;
}

function tokenInText(marker: string): IResolvable {
  return marker.startsWith('$')
    ? Tokenization.reverseString(marker).tokens[0]
    : Tokenization.reverseNumber(Number(marker))!;
}

function tokenOf(value: unknown): IResolvable {
  if (Tokenization.isResolvable(value)) {
    return value as IResolvable;
  }
  if (typeof value === 'number') {
    return Tokenization.reverseNumber(value)!;
  }
  if (Array.isArray(value)) {
    return (typeof value[0] === 'number' ? Tokenization.reverseNumberList(value) : Tokenization.reverseList(value))!;
  }
  return Tokenization.reverseMap(value as Record<string, unknown>)!;
}
