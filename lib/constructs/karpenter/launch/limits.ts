import { quantity } from './formats';
import { leastUse } from '../../../check/match/limits';
import { amountOf } from '../../../kubernetes/quantity';
import { Candidate } from '../../../readers/karpenter/candidates';
import { capacityOf } from '../../../readers/karpenter/machine-types';
import { ClassSetup, ControllerSettings } from '../../../readers/karpenter/node-class';
import { UNKNOWN } from '../../../util/unknown';
import { firstProblem, Rule } from '../../../util/validator';
import * as rules from '../../cluster/scheduling-rules';
import * as is from '../../terraform/rules';

const PLAIN_RESOURCES = ['cpu', 'memory', 'nodes', 'pods', 'ephemeral-storage'];

const plainResource = is.oneOf(PLAIN_RESOURCES);

/** Karpenter takes any key, and one that names no resource limits nothing. */
const resourceName: Rule = (key, name) => (key.includes('/') ? rules.labelKey : plainResource)(key, name);

export const limitsRule: Rule = is.spelledOut(is.map(quantity, resourceName));

/** A limit of zero pauses a NodePool. Another that fits no node is a mistake. */
export function limitsProblem(
  limits: Record<string, string>,
  candidates: readonly Candidate[],
  controller: ControllerSettings,
): string | undefined {
  // The kubelet's settings decide on pods, which the check reads back.
  const setup: ClassSetup = { ...controller, maxPods: UNKNOWN };
  return firstProblem(Object.entries(limits), ([key, text]) => {
    const limit = amountOf(key, text) ?? 0;
    const uses = candidates.map((each) =>
      leastUse({ name: each.name, labels: {}, capacity: capacityOf(each, setup) }, key),
    );
    const least = Math.min(...uses);
    return limit > 0 && limit < least
      ? `limits.${key} is ${text}, less than one ${candidates[uses.indexOf(least)].name} takes, so no node ` +
          'could be launched. Raise it: it is the total of all nodes.'
      : undefined;
  });
}
