import { IResolvable, Lazy, Postcondition } from 'cdktf';
import { IConstruct } from 'constructs';
import { expression } from './expression';
import { escapeTemplate } from './text';

/**
 * A precondition or a postcondition whose message starts with the owner's path.
 *
 * A message that has a resource's address must be a function, since the user may yet override the logical id.
 */
export function condition(
  owner: IConstruct,
  holds: IResolvable | string,
  problem: string | (() => string),
): Postcondition {
  const message = (text: string): string => escapeTemplate(`[${owner.node.path}] ${text}`);
  return {
    condition: `${holds}`,
    errorMessage:
      typeof problem === 'string' ? message(problem) : Lazy.stringValue({ produce: () => message(problem()) }),
  };
}

/** One that holds when Terraform cannot evaluate it, as under a mock provider. */
export function lenientCondition(owner: IConstruct, holds: IResolvable, problem: string): Postcondition {
  return condition(owner, expression`try(${holds}, true)`, problem);
}
