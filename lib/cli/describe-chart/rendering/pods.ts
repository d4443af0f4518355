import { RenderedObject } from './renderer';
import { fieldAt, podTemplateOf } from '../../../kubernetes/pod-template';
import { valueAt } from '../../../readers/charts/values/values-path';
import { isPlainObject } from '../../../util/collections';
import { capitalise } from '../../../util/wording';
import { Field } from '../placement/markers';
import { Values } from '../values';

/** One pod spec in a rendered object. A custom resource can have several. */
export interface Pod {
  readonly objectId: string;
  readonly name: string;
  readonly specPath: readonly string[];
  /** What the names of its fields start with, as in `controlPlaneTolerations`. */
  readonly prefix?: string;
}

type Spec = Pick<Pod, 'specPath' | 'prefix'>;

export type Objects = ReadonlyMap<string, RenderedObject>;

/**
 * The pods of an object that was rendered with markers. In a custom resource, such as a Prometheus, they are where
 * tolerations or containers appear: its operator is assumed to pass those on.
 */
export function podsIn({ id, name, manifest }: RenderedObject): Pod[] {
  const builtIn = podTemplateOf(manifest);
  const found = builtIn ? [{ specPath: builtIn.specPath }] : specsIn(manifest.spec, ['spec']);
  const isReplicated = typeof valueAt(manifest, 'spec.replicas') === 'number';
  const specs: Spec[] = found.length === 0 && isReplicated ? [{ specPath: ['spec'] }] : found;
  return specs.map((spec) => ({
    objectId: id,
    name: specs.length > 1 ? `${name}:${[...spec.specPath, ...(spec.prefix ? [spec.prefix] : [])].join('.')}` : name,
    ...spec,
  }));
}

/** A field of a pod in a render. Null counts as not set. */
export function fieldOf(objects: Objects, pod: Pod, field: Field): unknown {
  const manifest = objects.get(pod.objectId)?.manifest;
  const key = pod.prefix ? `${pod.prefix}${capitalise(field)}` : field;
  if (field !== 'replicas') {
    return fieldAt(manifest, [...pod.specPath, key]);
  }
  const builtIn = podTemplateOf(manifest);
  return builtIn ? builtIn.replicas : (nearest(manifest, pod, [key]) ?? nearest(manifest, pod, ['instances']));
}

/** Undefined for a custom resource that holds no pod template. */
export function labelsOf(objects: Objects, { objectId, specPath }: Pod): Values | undefined {
  const manifest = objects.get(objectId)?.manifest;
  const labels = fieldAt(manifest, [...specPath.slice(0, -1), 'metadata', 'labels']);
  const isTemplate = podTemplateOf(manifest) !== undefined || specPath.length > 1;
  return isTemplate && isPlainObject(labels) ? labels : undefined;
}

function specsIn(value: unknown, specPath: readonly string[]): Spec[] {
  if (typeof value !== 'object' || value === null) {
    return [];
  }
  if (['tolerations', 'containers'].some((key) => Array.isArray(fieldAt(value, [key])))) {
    return [{ specPath }];
  }
  return Object.entries(value).flatMap(([key, inner]) => {
    const prefix = Array.isArray(inner) ? /^(\w+)Tolerations$/.exec(key)?.[1] : undefined;
    return prefix ? { specPath, prefix } : specsIn(inner, [...specPath, key]);
  });
}

/** A field of a custom resource beside the pod's spec, or further out. */
export function nearest(manifest: unknown, { specPath }: Pod, keys: readonly string[]): unknown {
  return specPath
    .map((_, index) => fieldAt(manifest, [...specPath.slice(0, specPath.length - index), ...keys]))
    .find((value) => value !== undefined);
}
