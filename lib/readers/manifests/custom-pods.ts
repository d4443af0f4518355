/** The pods of custom resources that hold whole pod templates, as Argo's Rollout does. */
import { groupKindOf, KubernetesObject } from './objects';
import { MAKES_NO_PODS } from '../../kubernetes/custom-resources';
import { fieldAt, PodTemplate } from '../../kubernetes/pod-template';
import { Keys, listAt } from '../../kubernetes/yaml/document';
import { isPlainObject } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';

export const ROLLOUT = 'argoproj.io/Rollout';

/** These keep templates for other objects to use, or send objects elsewhere. */
const KEEPS_TEMPLATES = /(Template|Runtime|Composition|Definition|ResourceSet|Object|Work)$/;

/** An operator may add these to its template, wherever it reads them. */
const PLACING_KEY = /^(tolerations|nodeSelector|(node)?affinity|placement|topologySpreadConstraints)$/i;

interface CustomTemplate extends PodTemplate {
  /** What tells it from the object's other templates, if it has others. */
  readonly label?: string;
}

/** None unless every pod spec in the resource is whole, and nothing beside them places pods. */
export function customTemplatesOf(object: KubernetesObject): CustomTemplate[] {
  const { kind, value } = object;
  if (MAKES_NO_PODS.test(kind) || KEEPS_TEMPLATES.test(kind)) {
    return [];
  }
  const found: Keys[] = [];
  // A Rollout's strategy may keep its pods away from those of the previous revision, and from no others.
  const spec =
    groupKindOf(object) === ROLLOUT ? { template: fieldAt(value, ['spec', 'template']) } : fieldAt(value, ['spec']);
  const isWhole = findTemplates(spec, ['spec'], found);
  return (isWhole ? found : []).map((keys) => ({
    specPath: [...keys.map(String), 'spec'],
    spec: fieldAt(value, [...keys, 'spec']),
    labels: fieldAt(value, [...keys, 'metadata', 'labels']),
    replicas: ['replicas', 'parallelism'].map((key) => fieldAt(value, [...keys.slice(0, -1), key])).find(isCount),
    label: found.length > 1 ? labelOf(value, keys) : undefined,
  }));
}

/** The Deployment, or the like, whose template a Rollout runs in place of one of its own. */
export function workloadRefOf(object: KubernetesObject): { kind: string; name: string } | undefined {
  const { kind, name } = (groupKindOf(object) === ROLLOUT && fieldAt(object.value, ['spec', 'workloadRef'])) || {};
  return typeof kind === 'string' && typeof name === 'string' ? { kind, name } : undefined;
}

export function isCount(value: unknown): boolean {
  return value === UNKNOWN || Number.isInteger(value);
}

function findTemplates(value: unknown, keys: Keys, found: Keys[]): boolean {
  if (typeof value !== 'object' || value === null) {
    return true;
  }
  const containers = listAt(value, ['spec', 'containers']);
  if (/template/i.test(`${keys.at(-1)}`) && containers.length > 0) {
    found.push(keys);
    return containers.every((container) => typeof container?.image === 'string');
  }
  return Object.entries(value).every(
    ([key, inner]) =>
      !PLACING_KEY.test(key) &&
      key !== 'containers' &&
      findTemplates(inner, [...keys, Array.isArray(value) ? Number(key) : key], found),
  );
}

/** The name of the nearest entry of a list that has one, or else the key above the template. */
function labelOf(value: unknown, keys: Keys): string {
  const entries = keys.flatMap((key, at) => (typeof key === 'number' ? [fieldAt(value, keys.slice(0, at + 1))] : []));
  const names = entries.filter(isPlainObject).flatMap(({ name, groupName }) => name ?? groupName ?? []);
  const words = `${names.at(-1) ?? keys.slice(1, -1).slice(-2).join('-')}`.replace(/\w*ReplicaSpecs-|GroupSpecs?/g, '');
  return (words || `${keys.at(-1)}`).toLowerCase().replace(/[^a-z\d]+/g, '-');
}
