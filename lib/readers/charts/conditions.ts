import { ValueCondition } from './description-format';
import { valueAt } from './values-path';

/** Whether a condition of a chart description holds for a release's values. */
export function conditionHolds(condition: ValueCondition, values: unknown): boolean {
  if (condition.overruledBy?.some((path) => valueAt(values, path) === true)) {
    return true;
  }
  // A copy of a chart's values.yaml holds null wherever the chart decides.
  const value = valueAt(values, condition.path) ?? condition.default;
  const matches =
    typeof condition.equals === 'boolean'
      ? isTruthy(value) === condition.equals
      : [condition.equals, ...(condition.or ?? [])].includes(value);
  return matches !== Boolean(condition.negated);
}

/** In a Helm template, empty lists and maps are false too. */
export function isTruthy(value: unknown): boolean {
  return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}
