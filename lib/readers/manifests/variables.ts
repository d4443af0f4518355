/** The variables in a manifest that Flux, envsubst or sed fills in before the cluster sees it. */
import { isPlainObject, own } from '../../util/collections';
import { nameOf, replaceSymbols, symbol } from '../terraform/language/symbols';

/** The forms without braces count only in a single word, since scripts and prose are full of them. */
const BRACED = /\$?\$\{([^{}\n]+)\}/g;
const BARE = /\$[A-Z][A-Z\d_]+|<<[A-Z\d_-]+>>|<[A-Z][A-Z\d_-]+>/g;

/** Where Kubernetes wants a string, whatever it looks like. */
const TEXT_MAPS = ['nodeSelector', 'labels', 'matchLabels', 'annotations', 'data', 'tolerations', 'matchExpressions'];

/** What a Flux Kustomization knows of its variables. */
export interface Variables {
  readonly values: Readonly<Record<string, string>>;
  /** There are no others, so a default holds. */
  readonly isComplete?: boolean;
}

export const NO_VARIABLES: Variables = { values: {} };

export function mayHoldVariables(text: string): boolean {
  return /\$|<[A-Z\d_-]+>/.test(text);
}

/** Whether a name has a variable, and no other kind of template. */
export function holdsVariable(name: string): boolean {
  return name.search(BRACED) >= 0 || name.search(BARE) >= 0;
}

/** A name with the values that are known. Its other variables stay as they are written. */
export function nameWith(name: string, variables: Variables): string {
  return name.replace(BRACED, (written, expression) => valueOf(expression, variables) ?? written);
}

/** A copy with the value of each variable that has one, and a symbol for each other. */
export function withVariables(value: unknown, variables: Variables, isText = false): unknown {
  if (Array.isArray(value)) {
    return value.map((item) => withVariables(item, variables, isText));
  }
  if (isPlainObject(value)) {
    const entries = Object.entries(value).map(([key, item]) => [
      textWith(key, variables),
      withVariables(item, variables, isText || TEXT_MAPS.includes(key)),
    ]);
    return Object.fromEntries(entries);
  }
  const text = typeof value === 'string' ? textWith(value, variables) : value;
  // Flux replaces text, and parses the result.
  return text !== value && !isText && /^(true|false|0|[1-9]\d*)$/.test(`${text}`) ? JSON.parse(`${text}`) : text;
}

/** The text with each variable back in the place of its symbol. */
export function asWritten(text: string): string {
  return replaceSymbols(text, (each) => nameOf(each) ?? '${...}');
}

function textWith(text: string, variables: Variables): string {
  if (!mayHoldVariables(text)) {
    return text;
  }
  const filled = text.replace(BRACED, (written, expression) =>
    written.startsWith('$$') ? written.slice(1) : (valueOf(expression, variables) ?? symbol(written)),
  );
  return /\s/.test(text) ? filled : filled.replace(BARE, (written) => symbol(written));
}

/** Of `NAME` or `NAME:=default`. Bash's other operators give an unknown value. */
function valueOf(expression: string, { values, isComplete }: Variables): string | undefined {
  const [, name, fallback] = /^(\w+)(?::?[=-](.*))?$/.exec(expression) ?? [];
  const value = name && own(values, name);
  return value || (isComplete || value === '' ? (fallback ?? value) : undefined);
}
