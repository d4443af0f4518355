/** Follows the values, such as `nameOverride`, that change a label in a chart's pods and in its own selectors. */
import { LabelValue, ValuesPath } from './description/description-format';
import { valueAtPath } from './values/masked-values';
import { joinPath } from './values/values-path';
import { isPlainObject } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';

/** Charts cut a longer one, each in its own way. */
const MAX_LABEL_LENGTH = 63;

interface Relabelling {
  readonly path: ValuesPath;
  readonly label: string;
  readonly from: string;
  /** It may be `UNKNOWN`. */
  readonly to: string;
}

/** For each label that the masked values change, the one that wins. */
export function relabellingsOf(labelValues: readonly LabelValue[], values: unknown): Relabelling[] {
  const all = labelValues.flatMap(({ path, label, from, to }) => {
    const value = valueAtPath(values, path);
    const text = value === UNKNOWN || `${value}`.includes('{{') ? undefined : to?.split('*').join(`${value}`);
    return value ? { path, label, from, to: text && text.length <= MAX_LABEL_LENGTH ? text : UNKNOWN } : [];
  });
  return [...new Map(all.map((each) => [`${each.label}=${each.from}`, each])).values()];
}

/** The values that rename the objects of a chart or of a subchart that is on. */
export function nameOverrides(values: unknown, parents: readonly string[] = []): ValuesPath[] {
  return Object.entries(isPlainObject(values) && values.enabled !== false ? values : {}).flatMap(([key, value]) =>
    /^(full)?nameOverride$/.test(key) && value ? joinPath([...parents, key]) : nameOverrides(value, [...parents, key]),
  );
}

/** A part of a description, with the new labels in its maps of labels and in its selectors' expressions. */
export function relabelled<T>(part: T, relabellings: readonly Relabelling[]): T {
  const next = (label: unknown, from: unknown): unknown =>
    relabellings.find((each) => each.label === label && each.from === from)?.to ?? from;
  const visit = (value: unknown, parent?: string): unknown => {
    if (!isPlainObject(value)) {
      return Array.isArray(value) ? value.map((item) => visit(item, parent)) : value;
    }
    if (parent === 'matchExpressions' && Array.isArray(value.values)) {
      return { ...value, values: value.values.map((each) => next(value.key, each)) };
    }
    const isLabels = parent === 'labels' || parent === 'matchLabels';
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [key, isLabels ? next(key, inner) : visit(inner, key)]),
    );
  };
  return relabellings.length > 0 ? (visit(part) as T) : part;
}
