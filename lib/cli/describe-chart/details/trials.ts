/** The sets of values that may switch a container, a port, a claim or a budget on or off. */
import { DetailMarker, EXISTING_CLAIM, isBudget } from './detail-markers';
import { ValueCondition, ValuesPath } from '../../../readers/charts/description/description-format';
import { holds } from '../../../readers/charts/details';
import { valueAt } from '../../../readers/charts/values/values-path';
import { isPlainObject } from '../../../util/collections';
import { differentFrom, opposite, valueWithTruth, Way, waysTo } from '../components/switches';
import { Expression } from '../templates/expression';
import { merged, uniqueByValue, Values } from '../values';

/** Some changes to the values, and the conditions that show at synth whether a user has made them. */
export interface Trial {
  readonly settings: ReadonlyArray<readonly [ValuesPath, unknown]>;
  readonly when: readonly ValueCondition[];
}

/** What a template of a pod writes when it adds something that the details hold. */
export const DETAIL_WORDS =
  /\b(image|resources|requests|limits|hostPort|containerPort|claimName|volumeClaimTemplates?|strategy|priorityClassName):/;

/** Stands for any list that is not empty. */
export const SOME_LIST = [differentFrom('')];

/** These choose between two spellings of one image. */
const IMAGE_DETAIL = /image\.(sha|digest|useDigest|tag|registry|override)$/i;

/** For each way to meet a guard: that way, and that way with each of its conditions broken. The smallest come first. */
export function trialsFor(
  guards: readonly Expression[],
  defaults: Values,
  given: Values,
  markers: readonly DetailMarker[],
): Trial[] {
  const effective = merged(defaults, given);
  const ways = uniqueByValue(
    guards
      .flatMap((guard) => waysTo(true, withCounts(guard), effective))
      .map((way) => way.filter(({ path }) => !IMAGE_DETAIL.test(path))),
  );
  const varied = ways.flatMap((way) => [way, ...way.map((each) => way.map((c) => (c === each ? opposite(c) : c)))]);
  const trialOf = (way: Way): Trial[] => {
    const when = uniqueByValue(way)
      .map((wish) => withDefault(wish, defaults))
      .filter((wish) => !holds(wish, given))
      .sort((a, b) => (a.path < b.path ? -1 : 1));
    const settings = when.map((wish) => [wish.path, madeUp(wish, effective, markers)] as const);
    const isPossible = settings.every(
      ([path, value], index) => value !== undefined && path !== settings[index - 1]?.[0],
    );
    return when.length > 0 && isPossible ? [{ settings, when }] : [];
  };
  return uniqueByValue(varied.flatMap(trialOf)).sort((a, b) => a.when.length - b.when.length);
}

/** Only the truth of a list or a text counts, and what it holds may be long. */
function withDefault({ path, equals, negated }: ValueCondition, defaults: Values): ValueCondition {
  const value = valueAt(defaults, path) ?? undefined;
  const isLong = typeof equals === 'boolean' && !isPlainObject(value) && (JSON.stringify(value) ?? '').length > 60;
  return { path, default: isLong ? true : value, equals, negated };
}

/** Undefined where no value can be made up, or where a marker will show what the value does. */
function madeUp({ path, equals, negated }: ValueCondition, values: Values, markers: readonly DetailMarker[]): unknown {
  if (typeof equals !== 'boolean') {
    return negated ? differentFrom(equals) : equals;
  }
  const current = valueAt(values, path);
  const marker = markers.find((each) => each.path === path);
  if (isBudget(path, values)) {
    return equals ? { unhealthyPodEvictionPolicy: 'IfHealthyBudget' } : null;
  }
  if (marker) {
    const isSwitch = typeof marker.value === 'number' || EXISTING_CLAIM.test(path);
    return equals && isSwitch ? (typeof marker.value === 'number' ? 1 : differentFrom('')) : undefined;
  }
  if (Array.isArray(current)) {
    return equals ? SOME_LIST : undefined;
  }
  return isPlainObject(current) ? undefined : valueWithTruth(equals, current);
}

/** Charts ask whether there is more than one replica in several ways. Each becomes a comparison with 1. */
function withCounts(guard: Expression): Expression {
  if (!('call' in guard)) {
    return guard;
  }
  const { call, args } = guard;
  if (['and', 'or', 'not'].includes(call)) {
    return { call, args: args.map(withCounts) };
  }
  const [count, bound] = args;
  const isCount = count && 'keys' in count && /replica/i.test(count.keys.join('.')) && bound && 'literal' in bound;
  const test = isCount ? `${call} ${bound.literal}` : '';
  const same = ['eq 1', 'le 1', 'lt 2'].includes(test) ? 'eq' : ['ne 1', 'gt 1', 'ge 2'].includes(test) && 'ne';
  return same ? { call: same, args: [count, { literal: 1 }] } : guard;
}
