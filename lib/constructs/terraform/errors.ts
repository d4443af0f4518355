import { IConstruct } from 'constructs';
import { closest, distance } from 'fastest-levenshtein';
import { isToken, mask } from './tokens';
import { isPlainObject } from '../../util/collections';

const LONGEST_SHOWN = 120;

/** Throws an error that starts with the construct's path. The message names the value and the fix. */
export function refuse(construct: IConstruct, message: string): never {
  throw new Error(`[${construct.node.path}] ${message}`);
}

/** `refuse`, for code that does not know the construct. */
export type Refuse = (message: string) => never;

/** A value as a message shows it. */
export function show(value: unknown): string {
  if (isToken(value)) {
    return 'a token';
  }
  if (typeof value === 'function') {
    return 'a function';
  }
  if (typeof value === 'bigint') {
    return `the BigInt ${value}`;
  }
  if (typeof value !== 'string' && (typeof value !== 'object' || value === null)) {
    return String(value);
  }
  if (isInstance(value)) {
    return `a ${value.constructor.name}`;
  }
  const text = asJson(value);
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}...` : text;
}

function asJson(value: unknown): string {
  try {
    return JSON.stringify(mask(value), (_key, item) =>
      typeof item === 'bigint' || isInstance(item) ? show(item) : item,
    );
  } catch {
    return 'a value that contains itself';
  }
}

function isInstance(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !isPlainObject(value);
}

/** A sentence that offers the nearest of the real names, or all of them if none is near. */
export function suggestion(given: string, names: readonly string[]): string {
  if (names.length === 0) {
    return 'There are none to choose from.';
  }
  const plain = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');
  const [wanted, plainNames] = [plain(given), names.map(plain)];
  const byEdits = closest(wanted, plainNames);
  const nearest =
    distance(wanted, byEdits) <= Math.max(2, wanted.length / 3)
      ? byEdits
      : plainNames.find((name) => wanted.length > 3 && (name.includes(wanted) || wanted.includes(name)));
  return nearest ? `Did you mean ${names[plainNames.indexOf(nearest)]}?` : `Use one of: ${names.join(', ')}.`;
}
