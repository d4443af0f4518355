/** The table of the fields in Karpenter's CRDs, which `npx projen generate:karpenter-schema` writes. */
import { once } from '../../util/collections';
import { packageText } from '../../util/package-file';

export type CrdKind = 'NodePool' | 'EC2NodeClass';

/** What a CRD says of one field, apart from its CEL rules. */
export interface CrdField {
  /** An `object` has named members, and the user chooses the keys of a `map`. */
  readonly type: 'object' | 'map' | 'array' | 'string' | 'integer' | 'int-or-string' | 'boolean';
  readonly required?: boolean;
  readonly enum?: readonly string[];
  readonly pattern?: string;
  /** The bounds of a number, of the length of a string, or of the number of entries in a list or a map. */
  readonly min?: number;
  readonly max?: number;
}

/** By path, such as `spec.disruption.budgets[].nodes`. `[]` stands for any entry of a list or a map. */
export type CrdFields = Readonly<Record<string, CrdField>>;

interface SchemaTable {
  readonly source: string;
  /** The release of Karpenter that the CRDs are of. */
  readonly version: string;
  readonly kinds: Readonly<Record<CrdKind, CrdFields>>;
}

export const SCHEMA_FILE = 'data/karpenter-schema.json';

/** The file is read at the first call. */
export const schemaTable = once((): SchemaTable => JSON.parse(packageText(SCHEMA_FILE)));

/** The names of the members of the object at a path. */
export function memberNames(fields: CrdFields, path: string): string[] {
  return Object.keys(fields)
    .filter((each) => each.startsWith(`${path}.`))
    .map((each) => each.slice(path.length + 1))
    .filter((name) => !/[.[]/.test(name));
}
