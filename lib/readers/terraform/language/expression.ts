/**
 * Evaluates Terraform's expressions as far as they are data: literals, references and calls that put data together.
 *
 * What an operator, a loop or a directive gives is a symbol, and so is whatever the apply must supply.
 */
import { callFunction, isKnownMap, textOf } from './functions';
import { isSymbolic, NAMELESS, nameOf } from './symbols';
import { splitTemplate } from './template';
import { isPlainObject, own } from '../../../util/collections';

/** What the names in an expression stand for. */
export interface Scope {
  /** The value of a name that starts a reference, such as `local`, `each` or a type of resource. */
  readonly root: (name: string) => unknown;
  /** The value of a member of the symbol with that name. */
  readonly member: (name: string, key: string) => unknown;
  /** The map of its instances, if the value is a symbol for a whole resource with `for_each`. */
  readonly instancesOf?: (value: unknown) => unknown;
}

const NAME = /[A-Za-z_][\w-]*(?:::[\w-]+)*/y;
const NUMBER = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const OPERATOR = /[-+*/%<>=!&|?:~]+|\.\.\./y;
const ATTRIBUTE = /\.(?:[\w-]+|\*)/y;
const LITERAL_TEXT = /(?:[^"\\$%]+|\\.|\$\$\{|%%\{|[$%](?!\{))*/sy;
const ESCAPE = /\\u([\da-fA-F]{4})|\\U(00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|\\(.)|([$%])\4\{/gs;

const KEYWORDS: Readonly<Record<string, unknown>> = { true: true, false: false, null: null };
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

/** The value of an argument in Terraform's JSON syntax, where every text and every key is a template. */
export function evaluate(written: unknown, scope: Scope): unknown {
  if (Array.isArray(written)) {
    return written.map((item) => evaluate(item, scope));
  }
  if (isPlainObject(written)) {
    const entries = Object.entries(written).map(([key, item]) => [textOf(evaluate(key, scope)), evaluate(item, scope)]);
    return Object.fromEntries(entries);
  }
  if (typeof written !== 'string' || !/[$%]\{/.test(written)) {
    return written;
  }
  if (/(?<!%)%\{/.test(written)) {
    return NAMELESS;
  }
  const parts = splitTemplate(written).map((part, index) =>
    index % 2 === 0 ? part : new Evaluation(part, scope).whole(),
  );
  const value = joined(parts);
  return value === undefined ? NAMELESS : value;
}

/** Literal text is at the even positions. An interpolation that stands alone keeps its type. */
function joined(parts: readonly unknown[]): unknown {
  return parts.length === 3 && parts[0] === '' && parts[2] === '' ? parts[1] : parts.map(textOf).join('');
}

/** One pass over an expression in Terraform's native syntax. A part that fails is undefined. */
class Evaluation {
  private at = 0;

  constructor(
    private readonly text: string,
    private readonly scope: Scope,
  ) {}

  public whole(): unknown {
    const value = this.expression();
    return this.next() === undefined ? value : NAMELESS;
  }

  private expression(): unknown {
    let value = this.term();
    while (this.take(OPERATOR)) {
      this.term();
      value = NAMELESS;
    }
    return value;
  }

  private term(): unknown {
    let value = this.primary();
    for (;;) {
      const attribute = this.take(ATTRIBUTE)?.slice(1);
      if (attribute === undefined && !this.take(/\[/y)) {
        return value;
      }
      value = this.memberOf(value, attribute ?? this.itemsUntil(']')[0]);
    }
  }

  private primary(): unknown {
    const word = this.take(NUMBER) ?? this.take(NAME);
    if (word) {
      return /^[-\d]/.test(word) ? Number(word) : this.named(word);
    }
    const opener = this.take(/["([{]/y);
    if (opener === '"') {
      return this.quoted();
    }
    const closer = opener && { '(': ')', '[': ']', '{': '}' }[opener];
    if (!closer) {
      return NAMELESS;
    }
    if (closer !== ')' && this.take(/for\s+(?=\w)/y)) {
      this.itemsUntil(closer);
      return NAMELESS;
    }
    return closer === '}' ? this.members() : closer === ']' ? this.itemsUntil(']') : this.itemsUntil(')')[0];
  }

  private named(name: string): unknown {
    if (this.take(/\(/y)) {
      return callFunction(name, this.itemsUntil(')'));
    }
    return Object.hasOwn(KEYWORDS, name) ? KEYWORDS[name] : this.scope.root(name);
  }

  private memberOf(value: unknown, key: unknown): unknown {
    const name = nameOf(value);
    if (key === '*' || isSymbolic(textOf(key))) {
      return NAMELESS;
    }
    if (isSymbolic(value)) {
      return name === undefined ? NAMELESS : this.scope.member(name, textOf(key));
    }
    if (Array.isArray(value)) {
      return value[Number(key)];
    }
    const member = isPlainObject(value) ? own(value, textOf(key)) : undefined;
    return member === undefined && isPlainObject(value) && !isKnownMap(value) ? NAMELESS : member;
  }

  private itemsUntil(closer: string): unknown[] {
    return this.listUntil(closer, () => this.expression());
  }

  private members(): unknown {
    const member = (): [string, unknown] => {
      const key = this.take(/[A-Za-z_][\w-]*(?=\s*[=:])/y) ?? textOf(this.term());
      this.take(/[=:]/y);
      return [key, this.expression()];
    };
    return Object.fromEntries(this.listUntil('}', member));
  }

  private listUntil<T>(closer: string, read: () => T): T[] {
    const items: T[] = [];
    while (this.next() !== undefined && this.next() !== closer) {
      const start = this.at;
      items.push(read());
      // What is no expression is Terraform's to refuse.
      this.at += this.next() === ',' || this.at === start ? 1 : 0;
    }
    this.at++;
    return items;
  }

  private quoted(): unknown {
    const parts: unknown[] = [];
    for (;;) {
      parts.push(unescaped(this.match(LITERAL_TEXT)!));
      if (!this.match(/\$\{/y)) {
        this.at++;
        return joined(parts);
      }
      parts.push(this.itemsUntil('}')[0]);
    }
  }

  private next(): string | undefined {
    this.match(/\s*/y);
    return this.text[this.at];
  }

  private take(pattern: RegExp): string | undefined {
    this.next();
    return this.match(pattern);
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = Math.min(this.at, this.text.length);
    const found = pattern.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }
}

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, short, long, letter, sign) =>
    sign ? `${sign}{` : letter ? (own(ESCAPES, letter) ?? letter) : String.fromCodePoint(parseInt(short ?? long, 16)),
  );
}
