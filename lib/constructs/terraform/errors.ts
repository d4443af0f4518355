import { IConstruct } from 'constructs';
import { isToken, mask } from './tokens';
import { show as showPlain } from '../../util/show';

/** Throws an error that starts with the construct's path. The message names the value and the fix. */
export function refuse(construct: IConstruct, message: string): never {
  throw new Error(`[${construct.node.path}] ${message}`);
}

/** `refuse`, for code that does not know the construct. */
export type Refuse = (message: string) => never;

/** A value that may hold tokens, as a message shows it. */
export function show(value: unknown): string {
  return isToken(value) ? 'a token' : showPlain(value, mask);
}
