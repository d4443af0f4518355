import { Precondition } from 'cdktf';
import { IConstruct } from 'constructs';
import { Rule } from '../../../../util/validator';
import { condition } from '../../../terraform/conditions';
import { show } from '../../../terraform/errors';
import { expression } from '../../../terraform/expression';
import * as is from '../../../terraform/rules';
import { isToken, replaceTokens } from '../../../terraform/tokens';

/** Flags that the pool writes itself, or that would undo them, and what to do instead. */
const RESERVED: Record<string, string> = {
  'register-with-taints': 'A second list would replace the first. Put the taints in taints.',
  'register-node': 'A kubelet sets taints only on a node that it registers. Remove the flag.',
  'node-labels': 'The check and the autoscaler would not see them. Put the labels in labels.',
  'max-pods': 'The check would not see it, and VCN-native networking overrides it. Set maxPods.',
  'kubelet-extra-args': 'Give the flags themselves, one in each entry.',
};

/**
 * OKE edits the flags as text and writes them to a systemd unit, which gives these a meaning of their own.
 * JavaScript and Terraform read the pattern alike.
 */
const UNSAFE = /[\s"'`$\\\x00]|%[A-Za-z0-9%]|register[-_]with[-_]taints/;
const UNSAFE_TEXT = 'white space, quotes, a backslash, $ or a systemd specifier such as %h';

/** One flag of the user's. Its value may hold tokens, which `flagPreconditions` has Terraform check. */
export const kubeletFlag: Rule = is.all(is.string, (flag: string, name) => {
  const flagName = /^--([a-z][\w-]*)(?:[=\s]|$)/.exec(flag)?.[1].replaceAll('_', '-');
  if (flagName === undefined) {
    return `${name} must be one flag, as --name=value, with a name that synth knows; got ${show(flag)}.`;
  }
  if (Object.hasOwn(RESERVED, flagName)) {
    return `${name} cannot be --${flagName}. ${RESERVED[flagName]}`;
  }
  if (UNSAFE.test(replaceTokens(flag, () => '?'))) {
    return (
      `${name} is ${show(flag)}, which would break the line that carries the taints. ` +
      `Give one --name=value in each entry, without ${UNSAFE_TEXT}.`
    );
  }
  return undefined;
});

/** What plan must check about flags whose values synth does not know. */
export function flagPreconditions(pool: IConstruct, flags: readonly string[]): Precondition[] {
  return flags
    .filter(isToken)
    .map((flag) =>
      condition(
        pool,
        expression`length(regexall(${UNSAFE.source}, ${flag})) == 0`,
        `The value of ${flag.split('=')[0]} in kubeletExtraArgs would break the line that carries the taints. ` +
          `Give a value without ${UNSAFE_TEXT}.`,
      ),
    );
}
