import { IResolvable, Lazy, Postcondition, TerraformResource } from 'cdktf';
import { IConstruct } from 'constructs';
import { addressOf } from './deployed';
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

/** One whose message says which resource to replace in order to go on. */
export function waivableCondition(
  owner: IConstruct,
  holds: IResolvable,
  problem: string,
  replaced: () => TerraformResource,
): Postcondition {
  return condition(owner, holds, () => `${problem} To go on anyway, apply with -replace=${addressOf(replaced())}.`);
}
