import { valueAtPath } from './masked-values';
import { valueAt } from './values-path';
import { allTrue, OrUnknown, UNKNOWN } from '../../../util/unknown';
import { DescribedPod, ValueCondition } from '../description/description-format';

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

/** Whether the chart renders the pod. */
export function isEnabled(pod: Pick<DescribedPod, 'enabledWhen'>, values: unknown): OrUnknown<boolean> {
  const isUnknown = (path: string): boolean => valueAtPath(values, path) === UNKNOWN;
  const answers = (pod.enabledWhen ?? []).map((condition): OrUnknown<boolean> => {
    const { path, overruledBy = [] } = condition;
    return isUnknown(path) ? UNKNOWN : conditionHolds(condition, values) || (overruledBy.some(isUnknown) && UNKNOWN);
  });
  return allTrue(answers);
}
