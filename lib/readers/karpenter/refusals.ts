/** What the API server or Karpenter would refuse in a NodePool that a user wrote. */
import { AWS_KEYS, CAPACITY_TYPE_LABEL, CORE_GROUP, NODE_CLASS_LABEL } from './labels';
import { CrdFields, memberNames, schemaTable } from './schema';
import { HOSTNAME_LABEL } from '../../kubernetes/labels';
import { Field } from '../../kubernetes/pod-spec-field';
import { keyProblem } from '../../kubernetes/syntax';
import { typoOf } from '../../util/suggestion';
import { UNKNOWN } from '../../util/unknown';

const NUMERIC_OPERATORS = ['Gt', 'Lt', 'Gte', 'Lte'];

/** The fields that say what nodes there are, and where each belongs. */
const HOMES = ['spec.template.spec', 'spec.template.metadata', 'spec'];

/** For the masked `spec`, as `karpenter.sh/v1` has it. It throws `PodSpecError`. */
export function checkNodePool(spec: Field): void {
  spec.refuse(spec.value === undefined ? 'a NodePool needs one' : undefined);
  checkField(spec, 'spec', schemaTable().kinds.NodePool);
  const template = spec.get('template');
  const labels = template.get('metadata').get('labels');
  labels.keysAmong().forEach((key) => labels.get(key).refuse(labelProblem(key)));
  template.get('spec').get('requirements').items().forEach(checkRequirement);
  const taints = ['taints', 'startupTaints'].flatMap((name) => template.get('spec').get(name).items());
  const ids = taints.map((taint) => `${taint.get('key').text()}:${taint.get('effect').text()}`);
  const repeated = ids.findIndex((id, at) => !id.includes(UNKNOWN) && ids.indexOf(id) < at);
  taints[repeated]?.refuse('a key and effect may appear once in taints and startupTaints together');
}

/** By the table of the CRD. */
function checkField(field: Field, path: string, fields: CrdFields): void {
  if (field.value === undefined || field.isUnknown) {
    return;
  }
  const { type, enum: choices, pattern, min = -Infinity, max = Infinity } = fields[path];
  if (type === 'object') {
    checkMembers(field, path, fields);
  } else if (type === 'map' || type === 'array') {
    const entries = type === 'map' ? field.keysAmong().map((key) => field.get(key)) : field.items();
    entries.forEach((entry) => checkField(entry, `${path}[]`, fields));
  } else if (type === 'integer' || (type === 'int-or-string' && typeof field.value === 'number')) {
    const number = field.integer()!;
    field.refuse(number < min ? `it is at least ${min}` : number > max ? `it is at most ${max}` : undefined);
  } else if (choices && path.startsWith('spec.template')) {
    // A later Karpenter may have other policies of disruption, and they affect no pod.
    field.oneOf(choices);
  } else {
    const text = field.text()!;
    field.refuse(pattern && !new RegExp(pattern).test(text) ? `it must match ${pattern}` : undefined);
  }
}

/** Other unknown members pass: a later Karpenter may have them. */
function checkMembers(object: Field, path: string, fields: CrdFields): void {
  const names = memberNames(fields, path);
  for (const key of object.keysAmong().filter((each) => !names.includes(each))) {
    const [meant, home] = [typoOf(key, names), HOMES.find((each) => Object.hasOwn(fields, `${each}.${key}`))];
    object.get(key).refuse(meant ? `there is no such field, so write ${meant}` : home && `it belongs in ${home}`);
  }
  for (const name of names) {
    const [member, memberPath] = [object.get(name), `${path}.${name}`];
    member.refuse(member.value === undefined && fields[memberPath].required ? 'it is required' : undefined);
    checkField(member, memberPath, fields);
  }
}

function checkRequirement(requirement: Field): void {
  const [key, values] = [requirement.get('key'), requirement.get('values')];
  const [operator, texts] = [requirement.get('operator').text()!, values.items().map((each) => each.text() ?? '')];
  key.refuse(labelProblem(key.text()!));
  if (texts.includes(UNKNOWN)) {
    return;
  }
  if (operator === 'In') {
    const wanted = requirement.get('minValues').integer() ?? 1;
    values.refuse(texts.length < wanted ? `the operator In needs at least ${wanted} here` : undefined);
  } else if (NUMERIC_OPERATORS.includes(operator)) {
    values.refuse(/^\d+$/.test(texts.join()) ? undefined : `the operator ${operator} takes one whole number`);
  }
}

function labelProblem(key: string): string | undefined {
  const isOwn = key.includes('/') && key.split('/')[0].endsWith(CORE_GROUP) && key !== CAPACITY_TYPE_LABEL;
  if (isOwn || key === HOSTNAME_LABEL) {
    return `Karpenter restricts the label ${key}`;
  }
  const known = [...AWS_KEYS, NODE_CLASS_LABEL];
  const meant = key.startsWith('karpenter.') && !known.includes(key) ? typoOf(key, known) : undefined;
  return meant ? `Karpenter has no label ${key}, so write ${meant}` : keyProblem(key);
}
