/** Reduces Karpenter's CRDs to the facts about their fields: no description, default or CEL rule is kept. */
import { parseAllDocuments } from 'yaml';
import { MAX_INT32 } from '../lib/constructs/karpenter/launch/formats';
import { CrdField, CrdKind } from '../lib/readers/karpenter/schema';

/** The part of OpenAPI that the table holds. */
interface OpenApi {
  readonly type?: string;
  readonly format?: string;
  readonly enum?: string[];
  readonly pattern?: string;
  readonly required?: string[];
  readonly properties?: Record<string, OpenApi>;
  readonly additionalProperties?: OpenApi;
  readonly items?: OpenApi;
  readonly [keyword: string]: unknown;
}

const KINDS: readonly CrdKind[] = ['NodePool', 'EC2NodeClass'];
const API_VERSION = 'v1';
const SOURCE =
  "Facts from Karpenter's CRDs (github.com/aws/karpenter-provider-aws, Apache-2.0, copyright Amazon.com, Inc. or its affiliates)";

/** The keywords that bound each type. The API server ignores those of another type. */
const BOUNDS: Readonly<Record<CrdField['type'], readonly string[]>> = {
  object: [],
  map: ['minProperties', 'maxProperties'],
  array: ['minItems', 'maxItems'],
  string: ['minLength', 'maxLength'],
  'int-or-string': ['minLength', 'maxLength'],
  integer: ['minimum', 'maximum'],
  boolean: [],
};

/** The text of data/karpenter-schema.json, with one field a line so that a diff shows which changed. */
export function schemaText(crdsYaml: string, version: string): string {
  const crds = parseAllDocuments(crdsYaml).map((document) => {
    if (document.errors.length > 0) {
      throw new Error(`The CRDs are not YAML: ${document.errors[0].message}`);
    }
    return document.toJS();
  });
  const kinds = KINDS.map((kind) => {
    const lines = fieldsOf(specOf(crds, kind), 'spec').map(([path, field]) => `"${path}":${JSON.stringify(field)}`);
    return `"${kind}":{\n${lines.join(',\n')}\n}`;
  });
  return `{\n"source":${JSON.stringify(SOURCE)},\n"version":"${version}",\n"kinds":{\n${kinds.join(',\n')}\n}}\n`;
}

function specOf(crds: readonly any[], kind: CrdKind): OpenApi {
  const crd = crds.find((each) => each?.kind === 'CustomResourceDefinition' && each.spec.names.kind === kind);
  const served = crd?.spec.versions.find(({ name }: { name: string }) => name === API_VERSION);
  if (!served) {
    throw new Error(`No CRD defines version ${API_VERSION} of ${kind}. Give the CRDs of Karpenter 1.0 or later.`);
  }
  return served.schema.openAPIV3Schema.properties.spec;
}

function fieldsOf(schema: OpenApi, path: string, required = false): Array<[string, CrdField]> {
  const { properties = {}, items = schema.additionalProperties } = schema;
  return [
    [path, factsOf(schema, path, required)],
    ...(items ? fieldsOf(items, `${path}[]`) : []),
    ...Object.keys(properties)
      .sort()
      .flatMap((name) => fieldsOf(properties[name], `${path}.${name}`, schema.required?.includes(name))),
  ];
}

function factsOf(schema: OpenApi, path: string, required: boolean): CrdField {
  const type = typeOf(schema, path);
  const ofFormat = schema.format === 'int32' ? [-MAX_INT32 - 1, MAX_INT32] : [];
  const [min, max] = BOUNDS[type].map((keyword, index) => (schema[keyword] as number | undefined) ?? ofFormat[index]);
  const pattern = type.endsWith('string') ? schema.pattern : undefined;
  return { type, required: required || undefined, enum: schema.enum, pattern, min, max };
}

function typeOf(schema: OpenApi, path: string): CrdField['type'] {
  const type = schema['x-kubernetes-int-or-string']
    ? 'int-or-string'
    : schema.additionalProperties
      ? 'map'
      : schema.type;
  const isFreeForm = schema['x-kubernetes-preserve-unknown-fields'];
  if (type === undefined || !Object.hasOwn(BOUNDS, type) || isFreeForm) {
    throw new Error(`${path} has the type ${isFreeForm ? 'any' : type}, which the table lacks. Add it to CrdField.`);
  }
  return type as CrdField['type'];
}
