import { Field } from './markers';
import { RenderedObject } from './renderer';
import { Values } from './values';
import { fieldAt, podTemplateOf } from '../../kubernetes/pod-template';
import { valueAt } from '../../readers/charts/values-path';
import { isPlainObject } from '../../util/collections';

/** One pod spec in a rendered object. A custom resource can have several. */
export interface Pod {
  readonly objectId: string;
  readonly name: string;
  readonly specPath: readonly string[];
}

export type Objects = ReadonlyMap<string, RenderedObject>;

/**
 * The pods of an object that was rendered with markers. In a custom resource, such as a Prometheus, they are where
 * tolerations or containers appear: its operator is taken to pass those on.
 */
export function podsIn({ id, name, manifest }: RenderedObject): Pod[] {
  const builtIn = podTemplateOf(manifest);
  const found = builtIn ? [builtIn.specPath] : specPathsIn(manifest.spec, ['spec']);
  const isReplicated = typeof valueAt(manifest, 'spec.replicas') === 'number';
  const paths = found.length === 0 && isReplicated ? [['spec']] : found;
  return paths.map((specPath) => ({
    objectId: id,
    name: paths.length > 1 ? `${name}:${specPath.join('.')}` : name,
    specPath,
  }));
}

/** A field of a pod in a render. Null counts as not set. */
export function fieldOf(objects: Objects, pod: Pod, field: Field): unknown {
  const manifest = objects.get(pod.objectId)?.manifest;
  if (field !== 'replicas') {
    return fieldAt(manifest, [...pod.specPath, field]);
  }
  const builtIn = podTemplateOf(manifest);
  return builtIn ? builtIn.replicas : nearest(manifest, pod, ['replicas']);
}

/** Undefined for a custom resource that holds no pod template. */
export function labelsOf(objects: Objects, { objectId, specPath }: Pod): Values | undefined {
  const manifest = objects.get(objectId)?.manifest;
  const labels = fieldAt(manifest, [...specPath.slice(0, -1), 'metadata', 'labels']);
  const isTemplate = podTemplateOf(manifest) !== undefined || specPath.length > 1;
  return isTemplate && isPlainObject(labels) ? labels : undefined;
}

function specPathsIn(value: unknown, path: readonly string[]): (readonly string[])[] {
  if (typeof value !== 'object' || value === null) {
    return [];
  }
  const isSpec = ['tolerations', 'containers'].some((key) => Array.isArray(fieldAt(value, [key])));
  return isSpec ? [path] : Object.entries(value).flatMap(([key, inner]) => specPathsIn(inner, [...path, key]));
}

function nearest(manifest: unknown, { specPath }: Pod, keys: readonly string[]): unknown {
  return specPath
    .map((_, index) => fieldAt(manifest, [...specPath.slice(0, specPath.length - index), ...keys]))
    .find((value) => value !== undefined);
}
