import { PlacementSpec } from '../../../kubernetes/pod-fields';
import { valueAt } from '../../../readers/charts/values/values-path';
import { isPlainObject } from '../../../util/collections';

export type Label = readonly [string, string];

/** The labels that the label selectors anywhere in a value ask for. */
export function labelsSelectedIn(value: unknown): Label[] {
  if (typeof value !== 'object' || value === null) {
    return [];
  }
  return Object.entries(value).flatMap(([key, inner]) =>
    key === 'labelSelector' ? labelsOfSelector(inner) : labelsSelectedIn(inner),
  );
}

export function labelsOfSelector(selector: unknown): Label[] {
  const [labels, expressions] = [valueAt(selector, 'matchLabels'), valueAt(selector, 'matchExpressions')];
  return [
    ...Object.entries(isPlainObject(labels) ? labels : {}).map(([key, value]): Label => [key, `${value}`]),
    ...(Array.isArray(expressions) ? expressions : [])
      .filter((expression) => expression?.operator === 'In' && Array.isArray(expression.values))
      .flatMap(({ key, values }) => values.map((value: unknown): Label => [key, `${value}`])),
  ];
}

/** An operator adds its pods' labels itself. Those that keep the replicas apart are assumed to be theirs. */
export function operatorLabels({ affinity, topologySpreadConstraints }: PlacementSpec): Record<string, string> {
  return Object.fromEntries(labelsSelectedIn([valueAt(affinity, 'podAntiAffinity'), topologySpreadConstraints]));
}

export function labelsAmong(
  labels: Readonly<Record<string, string>>,
  wanted: readonly Label[],
): Record<string, string> {
  const isWanted = ([key, value]: Label): boolean => wanted.some((label) => label[0] === key && label[1] === value);
  return Object.fromEntries(Object.entries(labels).filter(isWanted));
}
