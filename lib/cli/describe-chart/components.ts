import { RenderedObject } from './renderer';
import { differentFrom, Switch, switchesIn, untracedIn, valueWithTruth } from './switches';
import { merged, uniqueByValue, Values, without, withValues } from './values';
import { sitesOf, Subject, Variant } from './variants';
import { conditionHolds } from '../../readers/charts/conditions';
import { ValueCondition } from '../../readers/charts/description-format';
import { valueAt, withValueAt } from '../../readers/charts/values-path';

/** An object, values that render it, and the conditions that were seen to decide that. */
export interface Component {
  readonly object: RenderedObject;
  readonly values: Values;
  readonly enabledWhen: readonly ValueCondition[];
}

/**
 * One component for each object of the variants. An object that either of two values switches on gets two, whose
 * conditions exclude each other.
 */
export async function findComponents(subject: Subject, variants: readonly Variant[]): Promise<Component[]> {
  const components: Component[] = [];
  for (const { values, objects } of variants) {
    const found = [...objects.values()].map(async (object): Promise<Component[]> => {
      const unmet = components
        .filter((known) => known.object.id === object.id)
        .map((known) => known.enabledWhen.find((condition) => !conditionHolds(condition, values)));
      if (!unmet.every((condition) => condition !== undefined)) {
        return [];
      }
      const enabledWhen = uniqueByValue([...(await conditionsOf(subject, object, values)), ...unmet.map(opposite)]);
      return [{ object, values, enabledWhen }];
    });
    components.push(...(await Promise.all(found)).flat());
  }
  return components;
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
      return (await subject.renderer.probe(changed)).objects?.has(object.id);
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
  { chart, renderer }: Subject,
  object: RenderedObject,
  values: Values,
): Promise<ValueCondition[]> {
  const { path, options } = candidate;
  const current = valueAt(merged(chart.defaults, values), path) ?? undefined;
  const byDefault = valueAt(chart.defaults, path) ?? undefined;
  const isRendered = async (changed: Values): Promise<boolean | undefined> =>
    (await renderer.probe(changed)).objects?.has(object.id);
  const isRenderedWith = (value: unknown): Promise<boolean | undefined> => isRendered(withValueAt(values, path, value));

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

  const named = uniqueByValue([...options, byDefault]).filter((option) => option !== undefined && option !== current);
  const others = named.length > 0 ? named : [differentFrom(current)];
  const outcomes = await Promise.all(others.map(isRenderedWith));
  if (options.includes(current) && outcomes.includes(false) && !outcomes.includes(true)) {
    return [{ path, default: byDefault, equals: current }];
  }
  return named
    .filter((_, index) => outcomes[index] === false)
    .map((equals) => ({ path, default: byDefault, equals, negated: true }));
}

function opposite({ negated, ...condition }: ValueCondition): ValueCondition {
  if (typeof condition.equals === 'boolean') {
    return { ...condition, equals: !condition.equals };
  }
  return negated ? condition : { ...condition, negated: true };
}
