/** Proves that a description gives the pods that helm renders: none missing, and none extra. */
import { isDeepStrictEqual } from 'node:util';
import { ValueCondition } from '../../../readers/charts/description/description-format';
import { conditionHolds } from '../../../readers/charts/values/conditions';
import { valueAt } from '../../../readers/charts/values/values-path';
import { groupBy } from '../../../util/collections';
import { Objects } from '../rendering/pods';
import { RenderedObject } from '../rendering/renderer';
import { settingsBetween } from '../rendering/settings';
import { Subject } from '../subject';
import { merged, Values } from '../values';

/** An object, values that render it, and the conditions that were seen to decide that. */
export interface Component {
  readonly object: RenderedObject;
  readonly values: Values;
  readonly enabledWhen: readonly ValueCondition[];
}

/**
 * Holds the conditions against every render so far. Where they promise the object and the render lacks it, a value in
 * which that render differs becomes one more condition, unless a render that has the object contradicts it.
 */
export function withoutFalseSightings({ chart, renders }: Subject, component: Component, given: Values): Component {
  const { object, values } = component;
  const enabledWhen = component.enabledWhen.filter((condition) => conditionHolds(condition, values));
  const isPromised = (other: Values): boolean => enabledWhen.every((condition) => conditionHolds(condition, other));
  const seen = renders.seen(object.source).map((each) => ({
    values: each.values,
    hasIt: each.objects.some(({ id }) => id === object.id),
  }));
  for (const { values: lacking } of seen.filter(({ hasIt }) => !hasIt)) {
    const candidates = [...settingsBetween(lacking, values, chart.defaults).keys()]
      .filter(renders.readsOf(object.source))
      .map((path) => conditionBetween(path, values, lacking, given, chart.defaults))
      .filter((condition) => conditionHolds(condition, values) && !conditionHolds(condition, lacking));
    const fits = (condition: ValueCondition): boolean =>
      seen.every((each) => !each.hasIt || !isPromised(each.values) || conditionHolds(condition, each.values));
    // Of several that fit, none is proved. But the given values must come out right, so there all of them count.
    const fitting = isPromised(lacking) ? candidates.filter(fits) : [];
    const isGiven = settingsBetween(given, lacking, chart.defaults).size === 0;
    enabledWhen.push(...(fitting.length === 1 || isGiven ? fitting : []));
  }
  return { ...component, enabledWhen };
}

/** The objects for which the conditions, read with the given values, say otherwise than the render of those. */
export function misdescribed(components: readonly Component[], given: Values, rendered: Objects): RenderedObject[] {
  return [...groupBy(components, ({ object }) => object.id)].flatMap(([id, entries]) => {
    const promised = entries.filter(({ enabledWhen }) => enabledWhen.every((each) => conditionHolds(each, given)));
    return promised.length === Number(rendered.has(id)) ? [] : entries[0].object;
  });
}

/** It names a word that was made up, and never one of the user's. */
function conditionBetween(
  path: string,
  having: Values,
  lacking: Values,
  given: Values,
  defaults: Values,
): ValueCondition {
  const [wanted, unwanted] = [having, lacking].map((values) => valueAt(merged(defaults, values), path));
  const condition = { path, default: valueAt(defaults, path) ?? undefined };
  if (Boolean(wanted) !== Boolean(unwanted)) {
    return { ...condition, equals: Boolean(wanted) };
  }
  return isDeepStrictEqual(valueAt(having, path), valueAt(given, path))
    ? { ...condition, equals: unwanted, negated: true }
    : { ...condition, equals: wanted };
}
