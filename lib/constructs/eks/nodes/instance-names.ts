import { isMac, isNodeTypeName } from '../../../readers/eks/instances/instance-traits';
import { familyOf, findInstanceType, knownFamilies } from '../../../readers/eks/instances/instance-types';
import { suggestion } from '../../../util/suggestion';
import { Rule } from '../../../util/validator';
import { show } from '../../terraform/errors';
import * as is from '../../terraform/rules';
import { isToken } from '../../terraform/tokens';

/** A name that can be an instance type of a node, in the table or not. */
export const instanceTypeName: Rule = is.all(is.string, (value: string, name) => {
  if (isToken(value)) {
    return undefined;
  }
  if (isMac(value)) {
    return `${name} is ${show(value)}, a Mac, which cannot be a Kubernetes node. Use a Linux type such as m7g.large.`;
  }
  return isNodeTypeName(value)
    ? undefined
    : `${name} is ${show(value)}, which is no EC2 instance type. ${nearestSize(value) ?? 'Give a family and a size, such as m7g.large.'}`;
});

/** For a name that is not in the table although its family is: a sentence that offers the family's sizes. */
export function nearestSize(instanceType: string): string | undefined {
  const family = familyOf(instanceType.trim().toLowerCase());
  const siblings = knownFamilies().get(family);
  return !siblings || findInstanceType(instanceType)
    ? undefined
    : suggestion(
        instanceType,
        siblings.map(({ name }) => name),
      );
}
