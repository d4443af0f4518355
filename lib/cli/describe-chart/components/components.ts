import { Component, withoutFalseSightings } from './pod-set';
import { differentFrom, opposite, Switch, switchesIn, untracedIn, valueWithTruth } from './switches';
import { merged, uniqueByValue, Values, without, withValues } from '../values';
import { sitesOf, Variant } from './variants';
import { ValueCondition } from '../../../readers/charts/description/description-format';
import { conditionHolds } from '../../../readers/charts/values/conditions';
import { valueAt, withValueAt } from '../../../readers/charts/values/values-path';
import { groupBy, isPlainObject, nonEmpty } from '../../../util/collections';
import { RenderedObject } from '../rendering/renderer';
import { Subject } from '../subject';
import { referencedPaths } from '../templates/expression';

/**
 * One component for each object of the variants. An object that either of two values switches on gets two, whose
 * conditions exclude each other.
 */
export async function findComponents(subject: Subject, variants: readonly Variant[]): Promise<Component[]> {
  const sightings = variants.flatMap(({ values, objects }) =>
    [...objects.values()].map((object) => ({ object, values })),
  );
  const found = [...groupBy(sightings, ({ object }) => object.id).values()].map(async (ofObject) => {
    const components: Component[] = [];
    for (const { object, values } of ofObject) {
      const unmet = components.map((known) =>
        known.enabledWhen.find((condition) => !conditionHolds(condition, values)),
      );
      if (unmet.every((condition) => condition !== undefined)) {
        const own = (await conditionsOf(subject, object, values)).map((each) =>
          asSubchartSwitch(each, subject, object),
        );
        const enabledWhen = uniqueByValue([...own, ...unmet.map(opposite)]);
        components.push(withoutFalseSightings(subject, { object, values, enabledWhen }, variants[0].values));
      }
    }
    return components;
  });
  return (await Promise.all(found)).flat();
}

async function conditionsOf(subject: Subject, object: RenderedObject, values: Values): Promise<ValueCondition[]> {
  const guard = { call: 'or', args: sitesOf(subject.outline, object).map((site) => site.guard) };
  const effective = merged(subject.chart.defaults, values);
  const switches = switchesIn(guard, effective);
  const conditions = (await Promise.all(switches.map((each) => conditionsOn(each, subject, object, values)))).flat();
  if (untracedIn(guard).length === 0) {
    return conditions;
  }

  // The outline could not list the other ways to render this object. If turning on the other switches is one, the
  // condition is dropped: to place a pod that is off is harmless, and to miss one is not.
  const flags = switches
    .filter((each) => isFlag(each, valueAt(effective, each.path)))
    .filter(({ path }) => conditions.every((condition) => condition.path !== path || condition.equals === true));
  const isNeeded = async (condition: ValueCondition): Promise<boolean> => {
    if (condition.equals !== true || !conditionHolds(condition, {})) {
      return true;
    }
    const isRenderedWith = async (on: readonly Switch[]): Promise<boolean | undefined> => {
      const changed = withValues(values, [...on.map(({ path }) => [path, true] as const), [condition.path, false]]);
      return (await subject.renders.probe(changed, [object.source])).objects?.has(object.id);
    };
    const together = await isRenderedWith(flags);
    return !(together ?? (await Promise.all(flags.map((flag) => isRenderedWith([flag])))).includes(true));
  };
  const needed = await Promise.all(conditions.map(isNeeded));
  return conditions.filter((_, index) => needed[index]);
}

/** Some charts take true, false, or a word such as "-" for "as the global says". */
function isFlag({ options }: Switch, current: unknown): boolean {
  return typeof current === 'boolean' || options.includes(true);
}

/** Changes one value, and sees whether the object goes. A change that helm refuses says nothing. */
async function conditionsOn(
  candidate: Switch,
  { chart, outline, renders }: Subject,
  object: RenderedObject,
  values: Values,
): Promise<ValueCondition[]> {
  const { path, options, alike = [] } = candidate;
  const current = valueAt(merged(chart.defaults, values), path) ?? undefined;
  const byDefault = valueAt(chart.defaults, path) ?? undefined;
  const isRendered = async (changed: Values): Promise<boolean | undefined> =>
    (await renders.probe(changed, [object.source])).objects?.has(object.id);
  const isRenderedWith = (value: unknown): Promise<boolean | undefined> => isRendered(withValueAt(values, path, value));

  if (outline.isListOfMaps(path) && !isPlainObject(current) && typeof current !== 'boolean') {
    return [];
  }
  if (options.length === 0 || isFlag(candidate, current)) {
    // The user's text is a setting, but text that was made up to switch this object on can be taken back.
    const isMadeUp = !byDefault && current === differentFrom(byDefault);
    for (const truth of [false, true]) {
      const other = isMadeUp && !truth ? byDefault : valueWithTruth(truth, current);
      const value = isFlag(candidate, current) ? truth : other;
      if (value !== undefined && value !== current && (await isRenderedWith(value)) === false) {
        // A chart may read a value that is not set as true.
        const onWhenUnset = !truth && byDefault === undefined && (await isRendered(without(values, [path])));
        return [{ path, default: onWhenUnset || byDefault, equals: !truth }];
      }
    }
    return [];
  }

  const isOther = (option: unknown): boolean => option !== undefined && option !== current && !alike.includes(option);
  const named = uniqueByValue([...options, byDefault]).filter(isOther);
  // A word that the guard does not name stands for all such words.
  const hasOutsider = named.some((option) => !options.includes(option));
  const others =
    hasOutsider || (named.length > 0 && !options.includes(current)) ? named : [...named, differentFrom(current)];
  const outcomes = await Promise.all(others.map(isRenderedWith));
  const ofOutsider = outcomes[others.findIndex((option) => !options.includes(option))];
  if (options.includes(current) && (ofOutsider === false || (outcomes.includes(false) && !outcomes.includes(true)))) {
    const or = [...alike, ...named.filter((_, index) => outcomes[index])];
    return [{ path, default: byDefault, equals: current, or: nonEmpty(or) }];
  }
  return named
    .filter((_, index) => outcomes[index] === false)
    .map((equals) => ({ path, default: byDefault, equals, negated: true }));
}

/** Of a subchart's conditions the first that is set decides, and without one any tag that is true does. */
function asSubchartSwitch(condition: ValueCondition, { outline }: Subject, { source }: RenderedObject): ValueCondition {
  const guards = outline.fileAt(source)?.guards ?? [];
  const stronger = guards.flatMap((guard) => {
    const paths = referencedPaths(guard);
    const index = paths.indexOf(condition.path);
    const isTag = condition.path.startsWith('tags.');
    return index < 0 ? [] : paths.filter((_, other) => (isTag ? other !== index : other < index));
  });
  return stronger.length > 0 && condition.equals === true ? { ...condition, overruledBy: stronger } : condition;
}
