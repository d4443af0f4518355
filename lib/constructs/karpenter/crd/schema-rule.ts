/** Turns the table of a CRD's fields into a rule for a document that is merged into the library's own. */
import { CrdField, CrdFields, CrdKind, memberNames, schemaTable } from '../../../readers/karpenter/schema';
import { isPlainObject } from '../../../util/collections';
import { Rule } from '../../../util/validator';
import * as is from '../../terraform/rules';
import { isToken } from '../../terraform/tokens';
import { KarpenterVersion } from '../version';

/** What the table cannot say of a kind's fields, by their paths in it. */
export interface FieldNotes {
  /** The prop that writes the field, which an override must leave alone. */
  readonly writtenFrom: Readonly<Record<string, string>>;
  /** The minor version of Karpenter 1 that brought the field. */
  readonly since: Readonly<Record<string, number>>;
  /** The CRD's CEL rules. They see only values of the right type. */
  readonly cel: Readonly<Record<string, Rule>>;
  /** What the API server takes but is of no use on a node. For a scalar it runs first, so it checks the type too. */
  readonly usable: Readonly<Record<string, Rule>>;
}

interface Schema extends FieldNotes {
  readonly fields: CrdFields;
  readonly version: KarpenterVersion;
}

/** The rule for the `spec` of a kind. It reads the table. */
export function specRule(kind: CrdKind, notes: FieldNotes, version: KarpenterVersion): Rule {
  return fieldRule({ ...notes, version, fields: schemaTable().kinds[kind] }, 'spec');
}

/** The rules of a field are made when it has a value, since an override gives few of them. */
function fieldRule(schema: Schema, path: string): Rule {
  return (value, name) => {
    const { fields, since, cel, usable, version } = schema;
    const inCrd = [typeRule(schema, path), cel[path]];
    const isScalar = !['object', 'map', 'array'].includes(fields[path].type);
    const rules = isScalar ? [usable[path], ...inCrd] : [...inCrd, usable[path]];
    return version.featureProblem(name, since[path] ?? 0) ?? is.all(...rules.filter(Boolean))(value, name);
  };
}

function typeRule(schema: Schema, path: string): Rule {
  const field = schema.fields[path];
  const { min, max } = field;
  switch (field.type) {
    case 'object':
      return objectRule(schema, path);
    case 'map':
      return is.all(
        is.map(fieldRule(schema, `${path}[]`)),
        sizeRule(field, 'entries', (map) => Object.keys(map).length),
      );
    case 'array':
      return is.list(fieldRule(schema, `${path}[]`), { min, max });
    case 'string':
      return stringRule(field);
    case 'integer':
      return is.integer(min ?? -Infinity, max);
    case 'int-or-string':
      return (value, name) => (typeof value === 'number' ? is.integer(-Infinity) : stringRule(field))(value, name);
    case 'boolean':
      return is.boolean;
  }
}

/** The API server drops a member that it does not know without a word. A newer Karpenter may know more of them. */
function objectRule(schema: Schema, path: string): Rule {
  const { fields, writtenFrom, version } = schema;
  const pathOf = (key: string): string => `${path}.${key}`;
  // Lists are replaced. Any other object that holds a prop's field is merged into one that has what it requires.
  const isMerged = !path.includes('[]') && Object.keys(writtenFrom).some((each) => each.startsWith(pathOf('')));
  const open = memberNames(fields, path).filter((key) => !writtenFrom[pathOf(key)]);
  const members = open.map((key) => {
    const member = fieldRule(schema, pathOf(key));
    return [key, fields[pathOf(key)].required && !isMerged ? is.required(member) : member];
  });
  const rule = is.struct<unknown>(Object.fromEntries(members));

  return (value, name) => {
    if (!isPlainObject(value) || isToken(value)) {
      return rule(value, name);
    }
    const taken = Object.keys(value).find((key) => writtenFrom[pathOf(key)]);
    const checked = Object.entries(value).filter(([key]) => !version.mayBeNewer || open.includes(key));
    return taken
      ? `${name}.${taken} is written from a prop, which synth checks. Use ${writtenFrom[pathOf(taken)]}.`
      : rule(Object.fromEntries(checked), name);
  };
}

function stringRule(field: CrdField): Rule {
  if (field.enum) {
    return is.oneOf(field.enum);
  }
  return is.all(
    field.pattern ? is.matching(new RegExp(field.pattern), `a string that matches ${field.pattern}`) : is.text,
    sizeRule(field, 'characters', (text) => [...text].length),
  );
}

function sizeRule({ min = 0, max = Infinity }: CrdField, unit: string, sizeOf: (value: any) => number): Rule {
  return (value, name) => {
    const size = isToken(value) ? min : sizeOf(value);
    return size < min || size > max
      ? `${name} has ${size} ${unit}; give it ${size < min ? `at least ${min}` : `at most ${max}`}.`
      : undefined;
  };
}
