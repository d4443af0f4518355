/** Mistakes in a written pod that the reader of constraints cannot see, since it is never shown those fields. */
import { distance } from 'fastest-levenshtein';
import { KubernetesObject } from './objects';
import { holdsVariable } from './variables';
import { isCustom } from '../../kubernetes/custom-resources';
import { PLACING_FIELDS } from '../../kubernetes/pod-fields';
import { Field } from '../../kubernetes/pod-spec-field';
import { fieldAt, PodTemplate } from '../../kubernetes/pod-template';
import { dnsLabelProblem, subdomainProblem } from '../../kubernetes/syntax';
import { isTemplate, Keys, ManifestError, UNRENDERED } from '../../kubernetes/yaml/document';
import { podText } from '../../model/workload';
import { show } from '../../util/show';

const AFFINITY_FIELDS = ['nodeAffinity', 'podAffinity', 'podAntiAffinity'];

export function refuseObject(object: KubernetesObject, keys: Keys, problem: string): never {
  const text = `Kubernetes would refuse ${podText(object).trim()}: ${problem}`;
  const value = fieldAt(object.value, keys);
  const isUnrendered = isTemplate(JSON.stringify(value) ?? '') && (typeof value === 'string' || isTemplate(problem));
  throw new ManifestError(object.placeOf(keys), `${text}${isUnrendered ? ` ${UNRENDERED}` : ''}`);
}

/** It throws `ManifestError`, or `PodSpecError` for what is inside the pod spec. */
export function checkWrittenPod(object: KubernetesObject, { spec, specPath }: PodTemplate): void {
  checkNames(object);
  if (spec === undefined) {
    const fix = 'Add one; for a patch, give the output of the tool that applies it.';
    refuseObject(object, specPath, `it has no pod spec at ${specPath.join('.')}. ${fix}`);
  }
  const fields = new Field(spec);
  // Other unknown fields pass: a later Kubernetes may have them.
  for (const key of fields.keysAmong().filter((each) => !PLACING_FIELDS.includes(each))) {
    const meant = AFFINITY_FIELDS.includes(key)
      ? `affinity.${key}`
      : PLACING_FIELDS.find((each) => distance(each.toLowerCase(), key.toLowerCase()) <= 2);
    if (meant) {
      refuseObject(object, [...specPath, key], `a pod spec has no field ${key}. Did you mean ${meant}?`);
    }
  }
  const containers = fields.get('containers').items();
  // A custom resource may have fields of its own by these names.
  const around = isCustom(object.apiVersion) ? [] : specPath.map((_, index) => specPath.slice(0, index));
  for (const keys of [...around, ...containers.map((_, index) => [...specPath, 'containers', index])]) {
    const stray = PLACING_FIELDS.find((key) => fieldAt(object.value, [...keys, key]) !== undefined);
    if (stray) {
      refuseObject(object, [...keys, stray], `${stray} is at the wrong level. Move it to ${specPath.join('.')}.`);
    }
  }
  fields.get('containers').refuse(containers.length === 0 ? 'a pod needs at least one container' : undefined);
  const unrendered = containers.findIndex((container) => container.get('image').text()?.includes('{{'));
  if (unrendered >= 0) {
    throw new ManifestError(object.placeOf([...specPath, 'containers', unrendered, 'image']), UNRENDERED);
  }
}

/** `replicas`, or a Job's `parallelism`. */
export function replicasOf(object: KubernetesObject, { replicas = 1, specPath }: PodTemplate): number {
  if (!Number.isInteger(replicas) || (replicas as number) < 0) {
    const key = object.kind.endsWith('Job') ? 'parallelism' : 'replicas';
    const problem = `${key} must be a whole number, at least 0; got ${show(replicas)}. Correct it.`;
    refuseObject(object, [...specPath.slice(0, -2), key], problem);
  }
  return replicas as number;
}

function checkNames(object: KubernetesObject): void {
  const { name, namespace } = object;
  const isPrefix = !fieldAt(object.value, ['metadata', 'name']);
  const problem = holdsVariable(name) ? undefined : subdomainProblem(isPrefix ? `${name}x` : name);
  if (problem || name === '') {
    const text = name === '' ? 'it has no metadata.name' : `the name ${show(name)} is not valid: ${problem}`;
    refuseObject({ ...object, name: '' }, ['metadata', 'name'], `${text}. Correct it.`);
  }
  if (namespace !== undefined && !holdsVariable(namespace) && dnsLabelProblem(namespace)) {
    const text = `the namespace ${show(namespace)} is not valid: ${dnsLabelProblem(namespace)}. Correct it.`;
    refuseObject(object, ['metadata', 'namespace'], text);
  }
}
