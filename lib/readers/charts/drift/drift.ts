/** Finds the values that may shape a release's pods, that its description does not follow, and that have changed. */
import { isDeepStrictEqual } from 'node:util';
import { ANY_KEY, compareValue, Comparison, EXISTENCE, memberAt } from './shaping-values';
import { podText } from '../../../model/workload';
import { groupBy, unique } from '../../../util/collections';
import { isAtOrBelow } from '../../../util/paths';
import { UNKNOWN } from '../../../util/unknown';
import { PlaceablePod } from '../addon-pod';
import {
  ChartDescription,
  DescribedObject,
  ShapingValue,
  ValueCondition,
  ValuesPath,
} from '../description/description-format';
import { holds, outcomeOf } from '../details';
import { specOf } from '../pod-values';
import { isEnabled } from '../values/conditions';
import { joinPath, splitPath } from '../values/values-path';

/** A value that is not known to be what it was when the chart was described. */
export interface Drift {
  readonly path: ValuesPath;
  readonly comparison: Exclude<Comparison, 'same'>;
  /** The release does not set it, and the description was made with it. */
  readonly isDropped: boolean;
  /** The pods, objects and templates that it may change. */
  readonly targets: readonly string[];
  readonly fields: readonly string[];
  /** The described pods among those, and the ones that such an object affects. */
  readonly pods: readonly PlaceablePod[];
}

interface DriftOptions {
  /** The described pods, with what the add-on knows beyond the description. */
  readonly pods?: readonly PlaceablePod[];
  /** Masked values that the library sets itself, and whose effect it knows. */
  readonly libraryValues?: unknown;
  /** The library adds tolerations and selectors to the values. */
  readonly isPlaced?: boolean;
}

/** `values` are masked. */
export function driftOf(description: Partial<ChartDescription>, values: unknown, options: DriftOptions = {}): Drift[] {
  const { shapingValues = [], objects = [] } = description;
  const { pods = description.pods ?? [], libraryValues, isPlaced } = options;
  const placing = pods.flatMap(({ values: { tolerations, nodeSelector } }) => [tolerations?.path, nodeSelector?.path]);
  const mayHold = (condition: ValueCondition): boolean =>
    holds(condition, values) !== false ||
    (isPlaced === true &&
      (placing.includes(condition.path) || /(^|\.)(tolerations|nodeSelector)$/.test(condition.path)));
  const isOwn = (keys: readonly string[]): boolean =>
    memberAt(libraryValues, keys) !== undefined &&
    isDeepStrictEqual(memberAt(libraryValues, keys), memberAt(values, keys));

  const changes = shapingValues.flatMap(({ field, of, values: recorded }) =>
    recorded
      .filter(({ when = [] }) => when.every(mayHold))
      .flatMap((value) =>
        keysOf(value, values).map((keys) => ({ keys, comparison: compareValue(value, keys, values) })),
      )
      .filter(({ keys, comparison }) => comparison !== 'same' && !isOwn(keys))
      .flatMap(({ keys, comparison }) =>
        of.flatMap((target) => {
          const shaped = shapedBy({ path: joinPath(keys), field, target }, pods, objects, values);
          return shaped ? { keys: namedKeys(keys, values), comparison, field, target, shaped } : [];
        }),
      ),
  );
  return [...groupBy(changes, ({ keys, comparison }) => `${comparison} ${joinPath(keys)}`).values()].map((same) => ({
    path: joinPath(same[0].keys),
    comparison: same[0].comparison as Drift['comparison'],
    isDropped: memberAt(values, same[0].keys) === undefined,
    targets: unique(same.map(({ target }) => target)),
    fields: unique(same.map(({ field }) => field)),
    pods: unique(same.flatMap(({ shaped }) => shaped)),
  }));
}

/** The paths that a recorded one stands for in these values. */
function keysOf({ path, except = [] }: ShapingValue, values: unknown): string[][] {
  const expand = (keys: string[], skipped: readonly string[]): string[][] => {
    const index = keys.indexOf(ANY_KEY);
    const owner = index < 0 ? undefined : memberAt(values, keys.slice(0, index));
    if (index < 0 || owner === UNKNOWN) {
      return [keys];
    }
    return Object.keys(typeof owner === 'object' ? (owner ?? {}) : {})
      .filter((key) => key !== ANY_KEY && !skipped.includes(key))
      .flatMap((key) => expand([...keys.slice(0, index), key, ...keys.slice(index + 1)], []));
  };
  return expand(splitPath(path), except);
}

/** What the user wrote is the token or the list that a path leads into. */
function namedKeys(keys: readonly string[], values: unknown): string[] {
  const isWhole = (value: unknown): boolean => value === UNKNOWN || Array.isArray(value);
  const length = keys.findIndex((_, index) => isWhole(memberAt(values, keys.slice(0, index))));
  return keys.slice(0, length < 0 ? undefined : Math.max(length, 1));
}

interface Effect {
  readonly path: ValuesPath;
  readonly field: string;
  readonly target: string;
}

/** The described pods that an effect makes uncertain. Undefined if it cannot matter. */
function shapedBy(
  effect: Effect,
  pods: readonly PlaceablePod[],
  objects: readonly DescribedObject[],
  values: unknown,
): PlaceablePod[] | undefined {
  const named = pods.filter((pod) => podText(pod) === effect.target);
  if (named.length > 0) {
    const shaped = named.filter((pod) => mattersTo(pod, effect, values));
    return shaped.length > 0 ? shaped : undefined;
  }
  const object = objects.find((each) => podText(each) === effect.target);
  if (object && effect.field !== EXISTENCE && outcomeOf(object, values).fields === undefined) {
    return undefined;
  }
  // An autoscaler names its pod, and a pod names its claim and its classes. A budget never causes an error.
  const mentions = (part: unknown, name: string): boolean => JSON.stringify(part ?? {}).includes(JSON.stringify(name));
  return object === undefined || object.kind === 'PodDisruptionBudget'
    ? []
    : pods.filter((pod) => mentions([object.fields, object.changes], pod.name) || mentions(pod.details, object.name));
}

function mattersTo(pod: PlaceablePod, { path, field }: Effect, values: unknown): boolean {
  const declared = pod.values[field as keyof PlaceablePod['values']]?.path;
  if ([declared, ...(pod.followed ?? [])].some((other) => other !== undefined && isAtOrBelow(path, other, '.'))) {
    return false;
  }
  if (field === EXISTENCE || isEnabled(pod, values) === false) {
    return field === EXISTENCE;
  }
  switch (field) {
    case 'containerPort':
      return Boolean(specOf(pod, values).hostNetwork);
    case 'dnsPolicy':
      return Boolean(pod.needsClusterDns);
    case 'resources':
      return pod.requests === undefined;
    default:
      return true;
  }
}
