import { isPlainObject } from './collections';

const MAX_SHOWN_LENGTH = 120;

/** A value as a message shows it. `prepare` may rewrite a string, a list or a map first. */
export function show(value: unknown, prepare: (value: unknown) => unknown = (same) => same): string {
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
  try {
    const text = JSON.stringify(prepare(value), (_key, item) =>
      typeof item === 'bigint' || isInstance(item) ? show(item) : item,
    );
    return text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}...` : text;
  } catch {
    return 'a value that contains itself';
  }
}

function isInstance(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !isPlainObject(value);
}
