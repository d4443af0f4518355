import { IConstruct } from 'constructs';
import { isToken, mask } from './tokens';
import { show as showPlain } from '../../util/show';
import { printable, printableLines } from '../../util/wording';

/** Throws an error that starts with the construct's path. The message names the value and the fix. */
export function refuse(construct: IConstruct, message: string): never {
  throw errorAt(construct.node.path, message);
}

/** Names the construct in an error of that class, which a reader throws about its input. */
export function refusing<T>(construct: IConstruct, type: new (...args: any[]) => Error, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof type) {
      refuse(construct, error.message);
    }
    throw error;
  }
}

/** Both the path and the message may hold users' text, which must not drive the terminal. */
export function errorAt(owner: string, message: string): Error {
  return new Error(`[${printable(owner)}] ${printableLines(message)}`);
}

/** `refuse`, for code that does not know the construct. */
export type Refuse = (message: string) => never;

/** A value that may hold tokens, as a message shows it. */
export function show(value: unknown): string {
  return isToken(value) ? 'a token' : showPlain(value, mask);
}
