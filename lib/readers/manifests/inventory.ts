import { nameOf } from './files';
import { checkKind } from './known-kinds';
import { forEachObject, KubernetesObject, ObjectName } from './objects';
import { refuseObject } from './pod-spec-checks';
import { isSpent, readingSpec, readPod, readStaticPod, WrittenPod } from './written-pod';
import { countsPods } from '../../kubernetes/custom-resources';
import { constraintsOf, PodConstraints } from '../../kubernetes/pod-spec';
import { fieldAt, API_VERSIONS, podTemplateOf } from '../../kubernetes/pod-template';
import { ManifestError } from '../../kubernetes/yaml/document';
import { ClusterObject } from '../../model/objects';
import { podText } from '../../model/workload';
import { isPlainObject } from '../../util/collections';
import { suggestion } from '../../util/suggestion';
import { readObject } from '../objects';

/** A custom resource whose operator makes pods that no manifest shows. */
export interface Operated extends ObjectName {
  readonly origin: string;
}

/** What the manifests hold that affects scheduling. Nothing else of them is kept in memory. */
export interface Inventory {
  readonly pods: WrittenPod[];
  readonly operated: Operated[];
  /** The kinds of the custom resources that show no sign of pods, though an operator may make some. */
  readonly otherKinds: Set<string>;
  readonly runtimeClasses: Map<string, PodConstraints>;
  readonly objects: ClusterObject[];
  readonly emptyFiles: readonly string[];
}

/** These may be given for the pods of other constructs. */
const STAND_ALONE = [
  'StorageClass',
  'CSIDriver',
  'PersistentVolume',
  'PersistentVolumeClaim',
  'PodDisruptionBudget',
  'LimitRange',
  'PriorityClass',
];

/** The custom resources that install a chart or a folder of manifests. */
const DEPLOYERS =
  /^(\w+\.toolkit\.fluxcd\.io\/.* (HelmRelease|Kustomization)|argoproj\.io\/.* Application(Set)?|helm\.cattle\.io\/.* HelmChart)$/;

/** It throws `ManifestError`. */
export function takeInventory(entries: readonly string[]): Inventory {
  const found = emptyInventory();
  const kinds = new Set<string>();
  const emptyFiles = forEachObject(entries, (object) => {
    kinds.add(isSpent(object) ? `finished or static ${object.kind}` : object.kind);
    record(object, found);
  });
  if (found.pods.length === 0 && !found.objects.some(({ kind }) => STAND_ALONE.includes(kind))) {
    const [first] = found.operated;
    const fix = first
      ? `The pods of ${podText(first)} at ${first.origin} are made by an operator: add the output of \`kubectl get\` for them.`
      : 'Add the manifests of the workloads, or remove this construct.';
    throw new ManifestError(
      entries.map(nameOf).join(', '),
      `There is no pod to check, only: ${[...kinds].join(', ')}. ${fix}`,
    );
  }
  return { ...found, emptyFiles };
}

export function emptyInventory(): Inventory {
  return { pods: [], operated: [], otherKinds: new Set(), runtimeClasses: new Map(), objects: [], emptyFiles: [] };
}

/** Adds the object to the inventory. It throws `ManifestError`. */
export function record(object: KubernetesObject, found: Inventory): void {
  const { apiVersion, kind, name, namespace, value } = object;
  const template = podTemplateOf({ ...(value as object), apiVersion, kind });
  const spec = fieldAt(value, ['spec']);
  if (template) {
    found.pods.push(...(isSpent(object) ? [] : [readPod(object, template)]));
    found.objects.push(...readStaticPod(object, template));
    return;
  }
  checkKind(object);
  const read = readingSpec(object, [], () => readObject({ ...object, origin: object.placeOf() }, value));
  if (read?.kind === 'RuntimeClass') {
    const scheduling = readingSpec(object, ['scheduling'], () => constraintsOf(fieldAt(value, ['scheduling'])));
    found.runtimeClasses.set(name, scheduling);
  }
  if (read) {
    found.objects.push(read);
  } else if (!apiVersion.includes('.')) {
    refuseMistyped(object, spec);
  } else if (makesPods(object, spec)) {
    found.operated.push({ kind, name, namespace, origin: object.placeOf() });
  } else if (!apiVersion.includes('.k8s.io/')) {
    found.otherKinds.add(kind);
  }
}

function makesPods({ apiVersion, kind }: KubernetesObject, spec: unknown): boolean {
  return DEPLOYERS.test(`${apiVersion} ${kind}`) || holdsPodSpec(spec) || countsPods(spec) || holdsTolerations(spec);
}

function holdsTolerations(value: unknown): boolean {
  return isPlainObject(value) && (Array.isArray(value.tolerations) || Object.values(value).some(holdsTolerations));
}

/** The group of a custom resource has a dot, so an object with no dot and a pod spec was meant as a built-in kind. */
export function refuseMistyped(object: KubernetesObject, spec: unknown): void {
  const { apiVersion, kind } = object;
  const wanted = API_VERSIONS.get(kind);
  if (wanted) {
    refuseObject(object, ['apiVersion'], `${apiVersion} has no such kind. Use ${wanted}.`);
  }
  if (holdsPodSpec(spec)) {
    refuseObject(object, ['kind'], `${apiVersion} has no such kind. ${suggestion(kind, [...API_VERSIONS.keys()])}`);
  }
}

/** It looks into no list, where policies keep patterns that resemble pod specs. */
function holdsPodSpec(value: unknown): boolean {
  return isPlainObject(value) && (Array.isArray(value.containers) || Object.values(value).some(holdsPodSpec));
}
