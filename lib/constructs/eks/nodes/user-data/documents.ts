/**
 * YAML and TOML in plain ASCII, with live tokens.
 *
 * Terraform has no TOML encoder, and normalises the text that it is given to NFC. Escapes are out of its reach.
 */
import { Token } from 'cdktf';
import { isPlainObject } from '../../../../util/collections';
import { call } from '../../../terraform/expression';
import { isToken, splitAtTokens } from '../../../terraform/tokens';

type Document = Record<string, unknown>;

export function yamlDocument(document: Document, indent = ''): string {
  const lines = entriesOf(document).map(([key, value]) =>
    hasMembers(value)
      ? `${indent}${quote(key)}:\n${yamlDocument(value, `${indent}  `)}`
      : `${indent}${quote(key)}: ${inline(value, ': ')}\n`,
  );
  return lines.join('');
}

/** One dotted key a line. EKS, which merges this with its own, cannot read a table header that has a quoted key. */
export function tomlDocument(document: Document, prefix = ''): string {
  const lines = entriesOf(document).map(([key, value]) => {
    const path = prefix + (/^[a-z][\w-]*$/i.test(key) && !isToken(key) ? key : quote(key));
    return hasMembers(value) ? tomlDocument(value, `${path}.`) : `${path} = ${inline(value, ' = ')}\n`;
  });
  return lines.join('');
}

export function entriesOf(document: Document): Array<[string, unknown]> {
  return Object.entries(document).filter(([, value]) => value !== undefined);
}

function hasMembers(value: unknown): value is Document {
  return isPlainObject(value) && !isToken(value) && entriesOf(value).length > 0;
}

/** On one line, the two formats differ only in what stands between a key and its value. */
function inline(value: unknown, separator: string): string {
  if (typeof value === 'string') {
    return quote(value);
  }
  if (isToken(value)) {
    return Token.asString(call('jsonencode', value));
  }
  if (Array.isArray(value)) {
    return `[${value.map((item) => inline(item, separator)).join(', ')}]`;
  }
  if (isPlainObject(value)) {
    const members = entriesOf(value).map(([key, item]) => quote(key) + separator + inline(item, separator));
    return `{${members.join(', ')}}`;
  }
  return JSON.stringify(value);
}

function quote(text: string): string {
  const parts = splitAtTokens(text);
  if (parts.length === 3 && parts[0] === '' && parts[2] === '') {
    return Token.asString(quotedToken(text));
  }
  const unquoted = (token: string): string =>
    Token.asString(call('trimsuffix', call('trimprefix', quotedToken(token), '"'), '"'));
  return `"${parts.map((part, index) => (index % 2 === 0 ? escape(part) : unquoted(part))).join('')}"`;
}

function quotedToken(token: string): unknown {
  return call('jsonencode', call('tostring', token));
}

/** A quotation mark is written by its code too, because EKS cannot read `\"` in TOML. */
function escape(text: string): string {
  return text.replace(/[^ -~]|["\\]/gu, (character) => {
    const code = character.codePointAt(0)!.toString(16);
    return code.length > 4 ? `\\U${code.padStart(8, '0')}` : `\\u${code.padStart(4, '0')}`;
  });
}
