import { deserialize, serialize } from 'node:v8';
import { Document } from './document';

/**
 * A copy to keep for later, whose value stays outside the heap until it is first read. A cluster's dump may hold hundreds
 * of megabytes of ConfigMaps and Secrets, and few are ever looked at.
 */
export function packed<T extends Document>({ value, placeOf, ...rest }: T): T {
  const bytes = serialize(value);
  let unpacked: unknown;
  // A name that is cut from a document's text would keep all of that text alive.
  const copy = { ...structuredClone(rest), placeOf };
  return Object.defineProperty(copy, 'value', { enumerable: true, get: () => (unpacked ??= deserialize(bytes)) }) as T;
}
