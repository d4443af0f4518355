/** Applies a release's masked values to the details of a description. */
import { Change, DetailFields, Details, ValueCondition, ValuesPath } from './description/description-format';
import { pathInUse } from './pod-values';
import { conditionHolds } from './values/conditions';
import { isBlank, mergeMasked, valueAtPath, withoutNulls } from './values/masked-values';
import { withoutTemplates } from './values/text-values';
import { joinPath, splitPath, valueAt, withValueAt } from './values/values-path';
import { isPlainObject, own } from '../../util/collections';
import { allTrue, OrUnknown, UNKNOWN } from '../../util/unknown';

/** The lists that details hold as maps by name. */
export const NAMED_LISTS: readonly string[] = [
  'containers',
  'initContainers',
  'ports',
  'volumes',
  'volumeClaimTemplates',
];

/** The fields that hold the number of a port. */
export const PORTS: readonly string[] = ['containerPort', 'hostPort'];

interface Outcome {
  /** Absent unless the object is certainly rendered. A field that a token decides is `UNKNOWN`. */
  readonly fields?: DetailFields;
  /** The values that switch something on or off, or add to it, and that cannot be read. */
  readonly unreadable: readonly ValuesPath[];
  /** The values that are set, and from which a template works a field out. */
  readonly unfollowed: readonly ValuesPath[];
  /** For each field that a value has set, the path of that value. */
  readonly sources: ReadonlyMap<string, ValuesPath>;
}

export function outcomeOf({ fields: given, changes = [] }: Details, values: unknown): Outcome {
  const [unreadable, sources] = [new Set<ValuesPath>(), new Map<string, ValuesPath>()];
  const unfollowed: ValuesPath[] = [];
  let fields = given;
  for (const change of changes) {
    const { when = [], becomes, patch, field } = change;
    const applies = allTrue(when.map((condition) => holds(condition, values)));
    if (applies === false || (fields === undefined && !becomes)) {
      continue;
    }
    when.filter((condition) => holds(condition, values) === UNKNOWN).forEach(({ path }) => unreadable.add(path));
    if (becomes !== undefined) {
      fields = applies === true ? (becomes ?? undefined) : becomes ? fields : undefined;
    } else if (patch) {
      fields = withoutNulls(mergeMasked(fields, applies === true ? patch : blurred(patch, fields))) as DetailFields;
    } else {
      const path = pathOf(change, values);
      const value = isPort(field!) ? portIn(valueAtPath(values, path), field!) : valueAtPath(values, path);
      if (value === undefined || !hasPlaceFor(fields!, field!)) {
        continue;
      }
      const isObscure = change.derived || (isPort(field!) && isYamlText(value));
      if (isObscure) {
        unfollowed.push(path);
      }
      const taken = withValue(
        fields!,
        change,
        applies === true && !isObscure && !isYamlText(value) ? withoutTemplates(value) : UNKNOWN,
      );
      if (taken) {
        fields = taken;
        sources.set(field!, path);
      } else {
        unreadable.add(path);
      }
    }
  }
  return { fields, unreadable: [...unreadable], unfollowed, sources };
}

/** Whether a condition of a change holds. */
export function holds(condition: ValueCondition, values: unknown): OrUnknown<boolean> {
  const given = valueAtPath(values, condition.path);
  if (given === UNKNOWN) {
    return UNKNOWN;
  }
  const value = given === undefined ? condition.default : withoutNulls(mergeMasked(condition.default, given));
  return condition.equals === null
    ? (value === null || value === '') !== Boolean(condition.negated)
    : conditionHolds({ ...condition, path: 'value', default: undefined }, { value });
}

/** The items of a list by their names, or by their places where they have none. */
export function byName(list: unknown, nameOf = (item: unknown): unknown => valueAt(item, 'name')): DetailFields {
  const items = Array.isArray(list) ? list.filter(isPlainObject) : [];
  return Object.fromEntries(items.map((item, index) => [`${nameOf(item) ?? `#${index + 1}`}`, item]));
}

/** Empty text does not hide a shared value. */
function pathOf({ path, fallbackPath }: Change, values: unknown): ValuesPath {
  const fallsBack =
    fallbackPath !== undefined && valueAtPath(values, path!) === '' && valueAtPath(values, fallbackPath);
  return fallsBack ? fallbackPath : pathInUse({ path: path!, fallbackPath }, values);
}

function isPort(field: string): boolean {
  return PORTS.includes(splitPath(field).pop()!);
}

/** Of a number, or of an address such as `:8080`. A container's port cannot be blank, so a blank leaves the default. */
function portIn(value: unknown, field: string): unknown {
  const [, port] = (typeof value === 'string' && /^[^:]*:(\d+)$/.exec(value)) || [];
  const keepsDefault = (value === '' || value === null) && field.endsWith('containerPort');
  return keepsDefault ? undefined : port ? Number(port) : value;
}

/** A value for a container or a port does not switch it on. A volume is held only once a value makes it a claim. */
function hasPlaceFor(fields: DetailFields, field: string): boolean {
  const keys = splitPath(field);
  const isVolume = keys.length === 2 && keys[0] === 'volumes';
  return (
    isVolume ||
    keys.every(
      (_, index) =>
        !NAMED_LISTS.includes(keys[index - 1]) || isPlainObject(valueAt(fields, joinPath(keys.slice(0, index + 1)))),
    )
  );
}

/** Undefined if the value adds to a list, and what it adds cannot be read. */
function withValue(fields: DetailFields, { field, replaces }: Change, value: unknown): DetailFields | undefined {
  const current = valueAt(fields, field!);
  const isEmpty = isBlank(value);
  const set = (next: unknown): DetailFields => withoutNulls(withValueAt(fields, field!, next)) as DetailFields;
  if (NAMED_LISTS.includes(field!)) {
    const isReadable = Array.isArray(value) && value.every(isPlainObject);
    return isEmpty ? fields : isReadable ? set(mergeMasked(current, byName(value))) : undefined;
  }
  if (field === 'labels') {
    return isEmpty ? fields : set(mergeMasked(current, isPlainObject(value) ? value : { [UNKNOWN]: UNKNOWN }));
  }
  if (replaces) {
    return isEmpty ? fields : set(value);
  }
  return set(value === '' ? null : mergeMasked(current, value));
}

/** The patch with `UNKNOWN` for all that it would change. */
function blurred(patch: unknown, fields: unknown): unknown {
  return isPlainObject(patch) && isPlainObject(fields)
    ? Object.fromEntries(Object.entries(patch).map(([key, inner]) => [key, blurred(inner, own(fields, key))]))
    : UNKNOWN;
}

/** Some charts also take a map as text. No name or quantity holds a colon. */
function isYamlText(value: unknown): boolean {
  return typeof value === 'string' && value.includes(':');
}
