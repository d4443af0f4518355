/** Reads the objects that resources send with the reader of manifests, though parts of them are unknown. */
import { Advice } from './advice';
import { Arguments } from './language/arguments';
import { Instance } from './language/instances';
import { masked } from './language/symbols';
import { manifestsOf } from './manifests';
import { Resource } from './resource';
import { waitsFor } from './waits';
import { fieldAt, podTemplateOf } from '../../kubernetes/pod-template';
import { ManifestError } from '../../kubernetes/yaml/document';
import { StatedFinding } from '../../model/finding';
import { unverifiable } from '../../model/remarks';
import { isPlainObject } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { emptyInventory, Inventory, record } from '../manifests/inventory';
import { KubernetesObject, objectsIn } from '../manifests/objects';

/** All that the instances of one resource send. */
export interface WrittenObjects {
  readonly inventory: Inventory;
  /** Karpenter's NodePools and the classes of their nodes, with symbols. */
  readonly nodeObjects: Arguments[];
  /** The origins of the pods that may not exist. */
  readonly uncounted: Set<string>;
  /** The origins of the pods that the apply waits for. */
  readonly awaited: Set<string>;
  readonly findings: StatedFinding[];
}

const NODE_OBJECT =
  /^(karpenter\.sh\/.* NodePool|karpenter\.k8s\.aws\/.* EC2NodeClass|eks\.amazonaws\.com\/.* NodeClass)$/;

const SEVERAL_DOCUMENTS = unverifiable(
  'yaml_body holds several documents. The provider takes one, so the others are not checked.',
  'give each document a resource of its own.',
);

export function readWrittenObjects(resource: Resource, advice: Advice): WrittenObjects {
  const written: WrittenObjects = {
    inventory: emptyInventory(),
    nodeObjects: [],
    uncounted: new Set(),
    awaited: new Set(),
    findings: [],
  };
  for (const instance of resource.instances) {
    try {
      const { manifests, dropped } = manifestsOf(resource, instance);
      written.findings.push(...(dropped ? [SEVERAL_DOCUMENTS] : []));
      manifests.forEach((manifest) => add(manifest, resource, instance, written, advice));
    } catch (error) {
      if (!(error instanceof ManifestError)) {
        throw error;
      }
      written.findings.push(
        unverifiable(
          'It cannot be read, so it is not checked.',
          'correct what the line above names, and it is checked.',
          [error.message],
        ),
      );
    }
  }
  return written;
}

function add(
  given: unknown,
  { address, type }: Resource,
  instance: Instance,
  written: WrittenObjects,
  { hiddenManifest }: Advice,
): void {
  const [manifest, origin] = [masked(given), address + instance.index];
  if (isHidden(manifest)) {
    written.findings.push(...(written.findings.includes(hiddenManifest) ? [] : [hiddenManifest]));
    return;
  }
  for (const object of objectsIn({ value: manifest, placeOf: () => origin })) {
    if (NODE_OBJECT.test(`${object.apiVersion} ${object.kind}`)) {
      written.nodeObjects.push((object.value === manifest ? given : object.value) as Arguments);
      continue;
    }
    if (instance.isUncounted) {
      written.uncounted.add(origin);
    }
    if (waitsFor(type, instance.args, object.kind)) {
      written.awaited.add(origin);
    }
    record(named(object, origin), written.inventory);
  }
}

/** Whether nothing shows what it is, or what its pods are. */
function isHidden(manifest: unknown): boolean {
  const isUnknownAt = (keys: readonly string[]): boolean => {
    const parent = fieldAt(manifest, keys.slice(0, -1));
    return (
      fieldAt(manifest, keys) === UNKNOWN || (isPlainObject(parent) && UNKNOWN in parent && !(keys.at(-1)! in parent))
    );
  };
  const specPath = podTemplateOf(manifest)?.specPath ?? [];
  const needed = [['apiVersion'], ['kind'], ...specPath.map((_, index) => specPath.slice(0, index + 1))];
  return manifest === UNKNOWN || needed.some(isUnknownAt);
}

/** Objects with unknown names are not one object, so a pod's goes by its resource. */
function named(object: KubernetesObject, origin: string): KubernetesObject {
  const isUnnamed = object.name === UNKNOWN || fieldAt(object.value, ['metadata']) === UNKNOWN;
  const words = origin
    .slice(origin.indexOf('.'))
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ['unnamed'];
  const name = isUnnamed ? words.join('-').slice(0, 200) : object.name;
  return podTemplateOf(object.value) ? { ...object, name, namespace: object.namespace ?? 'default' } : object;
}
