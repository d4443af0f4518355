/** The one form of nodes' labels: for each key, the set of values that it can take. */
import { Labels } from './labels';
import { parseInteger, Requirement } from './requirement';
import { cached, groupBy, own, unique } from '../util/collections';
import { UNKNOWN } from '../util/unknown';

/** The values of one label on a set of nodes. With no member, every node has the label, with any value. */
export interface LabelValues {
  /** Only these. `UNKNOWN` among them stands for any number of values that are not known before the apply. */
  readonly values?: readonly string[];
  /** Without `values`: any value but these. */
  readonly except?: readonly string[];
  /** Without `values`: a whole number within these bounds. They are text, since JSON cannot hold 64 bits. */
  readonly min?: string;
  readonly max?: string;
  /** A node may also lack the label. */
  readonly absent?: boolean;
  /** In place of all the above: it repeats the value of this other label. */
  readonly sameAs?: string;
}

/** A `*` in a key stands for any text. No node has a label that no key covers. */
export type Requirements = Readonly<Record<string, LabelValues>>;

export const ANY_VALUE: LabelValues = {};
export const ANY_VALUE_OR_NONE: LabelValues = { absent: true };
export const NO_LABEL: LabelValues = { values: [], absent: true };
/** Something may put the label on the nodes, and only the running cluster shows whether it does. */
export const UNKNOWN_LABEL: LabelValues = { values: [UNKNOWN], absent: true };

const singletons = new Map<string, LabelValues>();
const wildcards = new WeakMap<Requirements, ReadonlyArray<[RegExp, LabelValues]>>();

/** Every node has this value. A thousand instance types share a few hundred of these. */
export function only(value: string): LabelValues {
  return cached(singletons, value, () => ({ values: [value] }));
}

/** Every node has these labels. */
export function fixedLabels(labels: Labels): Requirements {
  return Object.fromEntries(Object.entries(labels).map(([key, value]) => [key, only(value)]));
}

/** The same values for each of the keys. */
export function labelsWith(keys: Iterable<string>, values: LabelValues): Requirements {
  return Object.fromEntries([...keys].map((key) => [key, values]));
}

/** The labels of the nodes that meet all the requirements. */
export function labelsMeeting(requirements: readonly Requirement[]): Requirements {
  const byKey = [...groupBy(requirements, ({ key }) => key)].map(([key, onKey]) => {
    const sets = onKey.map(valuesMeeting);
    const isUnknown = onKey.some(({ values }) => values?.includes(UNKNOWN));
    return [
      key,
      isUnknown ? { values: [UNKNOWN], absent: sets.every(({ absent }) => absent) } : sets.reduce(intersect),
    ];
  });
  return Object.fromEntries(byKey);
}

/** The entry that covers a key, if there is one. */
export function lookUp(labels: Requirements, key: string): LabelValues | undefined {
  return own(labels, key) ?? wildcardsOf(labels).find(([pattern]) => pattern.test(key))?.[1];
}

export function valuesMeeting({ operator, values = [] }: Requirement): LabelValues {
  const bound = (side: 'min' | 'max', offset: bigint): LabelValues => {
    const number = parseInteger(values[0]);
    return number === undefined ? { values: [] } : { [side]: `${number + offset}` };
  };
  switch (operator) {
    case 'In':
      return { values };
    case 'NotIn':
      return { except: values, absent: true };
    case 'Exists':
      return ANY_VALUE;
    case 'DoesNotExist':
      return NO_LABEL;
    case 'Gt':
    case 'Gte':
      return bound('min', operator === 'Gt' ? 1n : 0n);
    default:
      return bound('max', operator === 'Lt' ? -1n : 0n);
  }
}

export function hasValue({ values, except, min, max }: LabelValues, value: string): boolean {
  if (values) {
    return values.includes(value);
  }
  if (min === undefined && max === undefined) {
    return !except?.includes(value);
  }
  const number = parseInteger(value);
  return (
    number !== undefined &&
    BigInt(min ?? number) <= number &&
    number <= BigInt(max ?? number) &&
    !except?.includes(value)
  );
}

export function intersect(a: LabelValues, b: LabelValues): LabelValues {
  const absent = a.absent && b.absent;
  const listed = a.values ?? b.values;
  if (listed) {
    return { values: listed.filter((value) => hasValue(a, value) && hasValue(b, value)), absent };
  }
  const ascending = (...bounds: Array<string | undefined>): string[] =>
    bounds.flatMap((bound) => bound ?? []).sort((one, other) => (BigInt(one) < BigInt(other) ? -1 : 1));
  const except = [...(a.except ?? []), ...(b.except ?? [])];
  return { except, min: ascending(a.min, b.min).pop(), max: ascending(a.max, b.max).shift(), absent };
}

/** At least the values of all the sets: exactly those where each is a list. */
export function union(sets: readonly LabelValues[]): LabelValues {
  const absent = sets.some((set) => set.absent);
  return sets.every(({ values }) => values)
    ? { values: unique(sets.flatMap(({ values }) => values!)), absent }
    : { absent };
}

export function isEmpty(set: LabelValues): boolean {
  const { values, except = [], min = '0', max, absent } = set;
  if (absent || values || max === undefined) {
    return !absent && values?.length === 0;
  }
  // A label's value cannot start with a sign. The search passes only excepted values, so it is short.
  let candidate = BigInt(min) < 0n ? 0n : BigInt(min);
  while (except.includes(`${candidate}`)) {
    candidate++;
  }
  return candidate > BigInt(max);
}

export function isSubset(part: LabelValues, whole: LabelValues): boolean {
  if (part.absent && !whole.absent) {
    return false;
  }
  if (part.values || whole.values) {
    return part.values?.every((value) => hasValue(whole, value)) ?? false;
  }
  const isNumeric = (part.min ?? part.max) !== undefined;
  return (
    (whole.except ?? []).every((value) => !hasValue(part, value)) &&
    (whole.min === undefined || (isNumeric && BigInt(part.min ?? 0) >= BigInt(whole.min))) &&
    (whole.max === undefined || (part.max !== undefined && BigInt(part.max) <= BigInt(whole.max)))
  );
}

export function hasUnknown({ values }: LabelValues): boolean {
  return values?.includes(UNKNOWN) ?? false;
}

/** The value that all the nodes have, if there is one and it is known. */
export function singleValue({ values, absent }: LabelValues): string | undefined {
  return values?.length === 1 && !absent && values[0] !== UNKNOWN ? values[0] : undefined;
}

/** All that the set may turn out to hold. */
export function atMost(set: LabelValues): LabelValues {
  return hasUnknown(set) ? { absent: set.absent } : set;
}

function wildcardsOf(labels: Requirements): ReadonlyArray<[RegExp, LabelValues]> {
  return cached(wildcards, labels, () =>
    Object.entries(labels)
      .filter(([key]) => key.includes('*'))
      .map(([key, values]) => [new RegExp(`^${key.replaceAll('.', '\\.').replaceAll('*', '.*')}$`), values]),
  );
}
