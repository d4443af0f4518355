/** Reads the fields of a ClusterConfig as eksctl does. Each function throws `PodSpecError`. */
import { Field } from '../../kubernetes/pod-spec-field';
import { typoOf } from '../../util/suggestion';
import { OrUnknown, UNKNOWN } from '../../util/unknown';
import { isSymbolic } from '../terraform/language/symbols';

/**
 * Returns what gives each of the named members. eksctl takes a name in any case, and refuses one that it lacks.
 *
 * Only what looks like a typo is refused here, since a later eksctl may have other fields.
 */
export function membersOf<Name extends string>(object: Field, names: readonly Name[]): (name: Name) => Field {
  const keys = object.keysAmong();
  const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
  for (const key of keys.filter((each) => !names.some((name) => isSame(name, each)))) {
    const meant = typoOf(key, names);
    object.get(key).refuse(meant && `there is no such field, so write ${meant}`);
  }
  return (name) => object.get(keys.find((key) => isSame(key, name)) ?? name);
}

/** eksctl takes a number or a boolean for its text. */
export function textOf(field: Field): string | undefined {
  return ['number', 'boolean'].includes(typeof field.value) ? `${field.value}` : field.text();
}

/** A list that one variable stands for is that one entry. */
export function itemsOf(list: Field): Field[] {
  return isSymbolic(list.value) ? [new Field(UNKNOWN)] : list.items();
}

export function textsOf(list: Field): string[] {
  return itemsOf(list).map((item) => textOf(item) ?? '');
}

export function countOf(field: Field): OrUnknown<number> | undefined {
  if (field.isUnknown || isSymbolic(field.value)) {
    return UNKNOWN;
  }
  const number = field.integer();
  field.refuse(number !== undefined && number < 0 ? 'it is at least 0' : undefined);
  return number;
}

export function flagOf(field: Field): OrUnknown<boolean> {
  return field.isUnknown || isSymbolic(field.value) ? UNKNOWN : (field.boolean() ?? false);
}
