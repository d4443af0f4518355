import { createHash } from 'node:crypto';

/** The first hexadecimal digits of the text's SHA-256. */
export function shortHash(text: string, length = 8): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length);
}
