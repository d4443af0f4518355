import { Requirement, requirementText } from '../../../kubernetes/requirement';
import { SourcedRequirement } from '../../../readers/karpenter/implied-labels';
import { UNKNOWN } from '../../../util/unknown';
import { Rule } from '../../../util/validator';
import * as rules from '../../cluster/scheduling-rules';
import { show } from '../../terraform/errors';
import * as is from '../../terraform/rules';
import { isToken, known, mask } from '../../terraform/tokens';

/** How a requirement compares a label with its values. */
export enum RequirementOperator {
  /** The label has one of the values. */
  IN = 'In',
  /** The label has none of the values, or is absent. */
  NOT_IN = 'NotIn',
  /** The label has any value. For a key of your own, a node gets the value that its pod asks for. */
  EXISTS = 'Exists',
  /** The label is absent. */
  DOES_NOT_EXIST = 'DoesNotExist',
  /** The label is a number above the one value. */
  GT = 'Gt',
  /** The label is a number below the one value. */
  LT = 'Lt',
  /** The label is a number, at least the one value. From Karpenter 1.9. */
  GTE = 'Gte',
  /** The label is a number, at most the one value. From Karpenter 1.9. */
  LTE = 'Lte',
}

/** A condition on a label of the nodes that a pool may launch. */
export interface NodeRequirement {
  /** One of Karpenter's well-known labels, such as `karpenter.k8s.aws/instance-generation`, or one of your own. */
  readonly key: string;

  /** How the label is compared. */
  readonly operator: RequirementOperator;

  /**
   * What it is compared with.
   *
   * @default - none, as `EXISTS` and `DOES_NOT_EXIST` take
   */
  readonly values?: string[];

  /**
   * How many different values Karpenter must be able to offer EC2 for each node, as for spot diversity.
   *
   * @default - one is enough
   */
  readonly minValues?: number;
}

/** A requirement of a NodePool. */
export interface PoolRequirement extends SourcedRequirement {
  readonly minValues?: number;
}

const valuesSuitOperator: Rule = ({ operator, values = [], minValues }: NodeRequirement, name) => {
  const given = `${name} has the operator ${operator} and the values ${show(values)}`;
  if (operator === RequirementOperator.EXISTS || operator === RequirementOperator.DOES_NOT_EXIST) {
    return values.length === 0 ? undefined : `${given}. That operator takes none.`;
  }
  if (isToken(values)) {
    return undefined;
  }
  if (operator !== RequirementOperator.IN && operator !== RequirementOperator.NOT_IN) {
    const isNumber = values.length === 1 && (isToken(values[0]) || /^\d{1,18}$/.test(values[0]));
    return isNumber ? undefined : `${given}. Give it one whole number that is not negative, as a string.`;
  }
  const least = (operator === RequirementOperator.IN && known(minValues)) || 1;
  return values.length >= least
    ? undefined
    : `${given}. Give it at least ${least}${least > 1 ? ', as minValues asks' : ''}.`;
};

export const requirementRule: Rule = is.all(
  is.struct<NodeRequirement>({
    key: is.required(rules.labelKey),
    operator: is.required(is.oneOf(RequirementOperator)),
    values: is.all(is.list(rules.labelValue), is.distinct),
    minValues: is.integer(1, 50),
  }),
  valuesSuitOperator,
);

/** The requirement as the check reads it. */
export function masked<T extends Requirement>(given: T): T {
  const { values } = given;
  return { ...given, values: isToken(values) ? [UNKNOWN] : mask(values) };
}

/** For a masked requirement: whether a token decides what meets it. */
export function hasUnknownValue({ values }: Requirement): boolean {
  return values?.includes(UNKNOWN) ?? false;
}

export function requirement(source: string, key: string, operator: string, values?: string[]): PoolRequirement {
  return { source, key, operator, values };
}

export function causesText(causes: readonly PoolRequirement[]): string {
  return causes.map((each) => `${requirementText(each)} (from ${each.source})`).join(' and ');
}
