import { disruptionRule } from './disruption';
import { MAX_INT32 } from './formats';
import { limitsRule } from './limits';
import { MAX_WEIGHT } from './node-pools';
import { NodeLaunchOptions } from './options';
import { requirementRule } from './requirements';
import { MAX_TERMS } from './selector-terms';
import { CapacityType } from '../../../readers/eks/instances/capacity-type';
import { Accelerator, familyOf } from '../../../readers/eks/instances/instance-types';
import { nearestFamily, tabledValues } from '../../../readers/karpenter/candidates';
import { INSTANCE } from '../../../readers/karpenter/labels';
import { suggestion } from '../../../util/suggestion';
import { Fields, Rule } from '../../../util/validator';
import { NODE_POOL_FIELDS } from '../../cluster/pools/options';
import * as rules from '../../cluster/scheduling-rules';
import { instanceTypeName, nearestSize } from '../../eks/nodes/instance-names';
import { show } from '../../terraform/errors';
import * as is from '../../terraform/rules';
import { isToken } from '../../terraform/tokens';

/** A list of names, for each of which `nearest` offers no better one. */
function names(form: Rule, nearest: (value: string) => string | undefined): Rule {
  const exists: Rule = (value, name) => {
    const offer = isToken(value) ? undefined : nearest(value);
    return (
      offer && `${name} is ${show(value)}, which EC2 is not known to have. ${offer} If it is new, use requirements.`
    );
  };
  return is.all(is.list(is.all(form, rules.labelValue, exists), { min: 1 }), is.distinct);
}

function nearestOf(key: string): (value: string) => string | undefined {
  return (value) => (tabledValues(key).includes(value) ? undefined : suggestion(value, tabledValues(key)));
}

export const overridesRule: Rule = is.spelledOut(is.document);

const noCapacityBlock: Rule = (value, name) =>
  value === CapacityType.CAPACITY_BLOCK
    ? `${name} is CAPACITY_BLOCK, which is for an ArchAwareNodePool. Here, name the block in nodeClassSpec.capacityReservationSelectorTerms.`
    : undefined;

export const LAUNCH_FIELDS: Fields<NodeLaunchOptions> = {
  ...NODE_POOL_FIELDS,
  architectures: is.required(rules.architectures),
  capacityTypes: is.all(is.resolved(is.list(is.all(is.oneOf(CapacityType), noCapacityBlock), { min: 1 })), is.distinct),
  instanceTypes: names(instanceTypeName, (type) => nearestSize(type) ?? nearestFamily(familyOf(type))),
  instanceFamilies: names(is.string, nearestFamily),
  instanceCategories: names(is.string, nearestOf(INSTANCE.category)),
  instanceSizes: names(is.string, nearestOf(INSTANCE.size)),
  minVcpus: is.resolved(is.integer(1, MAX_INT32)),
  maxVcpus: is.resolved(is.integer(1, MAX_INT32)),
  burstable: is.boolean,
  accelerator: is.oneOf(Accelerator),
  requirements: is.spelledOut(is.list(requirementRule)),
  limits: limitsRule,
  weight: is.resolved(is.integer(1, MAX_WEIGHT)),
  disruption: disruptionRule,
  subnetIds: is.all(is.list(is.matching(/^subnet-[0-9a-z]\S*$/, 'a subnet id'), { min: 1 }), is.distinct),
  securityGroupIds: is.all(
    is.list(is.matching(/^sg-[0-9a-z]\S*$/, 'a security group id'), { max: MAX_TERMS - 1 }),
    is.distinct,
  ),
  nodePoolSpec: overridesRule,
  timeoutSeconds: is.integer(1),
  dependsOn: is.dependables,
};
