import { customTemplatesOf, isCount, ROLLOUT, workloadRefOf } from './custom-pods';
import { checkKind } from './known-kinds';
import { groupKindOf, KubernetesObject, ObjectName } from './objects';
import { refuseObject } from './pod-spec-checks';
import { isSpent, readBoundPod, readingSpec, readPod, readStaticPod, WrittenPod } from './written-pod';
import { countsPods, MAKES_NO_PODS } from '../../kubernetes/custom-resources';
import { constraintsOf, PodConstraints } from '../../kubernetes/pod-spec';
import { API_VERSIONS, fieldAt, podTemplateOf } from '../../kubernetes/pod-template';
import { ManifestError } from '../../kubernetes/yaml/document';
import { ClusterObject } from '../../model/objects';
import { isPlainObject } from '../../util/collections';
import { suggestion } from '../../util/suggestion';
import { OrUnknown } from '../../util/unknown';
import { objectsOfManifest } from '../eks/vpc-cni/settings';
import { readObject } from '../objects';
import { masked } from '../terraform/language/symbols';

/** A custom resource whose operator makes pods that no manifest shows. */
export interface Operated extends ObjectName {
  readonly origin: string;
  /** The workload whose template it runs, and how many replicas of it. */
  readonly borrows?: ObjectName & { readonly replicas: OrUnknown<number> };
}

/** What the manifests hold that affects scheduling. Nothing else of them is kept in memory. */
export interface Inventory {
  readonly pods: WrittenPod[];
  readonly operated: Operated[];
  /** The kinds of the custom resources that show no sign of pods, though an operator may make some. */
  readonly otherKinds: Set<string>;
  readonly runtimeClasses: Map<string, PodConstraints>;
  readonly objects: ClusterObject[];
}

/** The custom resources that install a chart or a folder of manifests. */
const DEPLOYERS =
  /^(\w+\.toolkit\.fluxcd\.io\/.* (HelmRelease|Kustomization)|argoproj\.io\/.* Application(Set)?|helm\.cattle\.io\/.* HelmChart)$/;

/** These install Flux itself, and whatever their templates say. */
const FLUX_OPERATOR = /^fluxcd\.controlplane\.io\/.* (FluxInstance|ResourceSet)$/;

export function emptyInventory(): Inventory {
  return { pods: [], operated: [], otherKinds: new Set(), runtimeClasses: new Map(), objects: [] };
}

export function joinInventories(all: readonly Inventory[]): Inventory {
  return {
    pods: all.flatMap(({ pods }) => pods),
    operated: all.flatMap(({ operated }) => operated),
    otherKinds: new Set(all.flatMap(({ otherKinds }) => [...otherKinds])),
    runtimeClasses: new Map(all.flatMap(({ runtimeClasses }) => [...runtimeClasses])),
    objects: all.flatMap(({ objects }) => objects),
  };
}

export function isDeployer({ apiVersion, kind }: KubernetesObject): boolean {
  return DEPLOYERS.test(`${apiVersion} ${kind}`);
}

/** Adds the object to the inventory. It throws `ManifestError`. */
export function record(given: KubernetesObject, found: Inventory): void {
  const object = given.hasSymbols ? { ...given, value: masked(given.value) } : given;
  const { apiVersion, kind, name, value } = object;
  const template = podTemplateOf({ ...(value as object), apiVersion, kind });
  const spec = fieldAt(value, ['spec']);
  found.objects.push(...objectsOfManifest(object));
  if (template) {
    found.pods.push(...(isSpent(object) ? [] : [readPod(object, template)]));
    found.objects.push(...readStaticPod(object, template), ...readBoundPod(object, template));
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
  } else if (kind !== 'ENIConfig') {
    recordCustom(object, found);
  }
}

function recordCustom(object: KubernetesObject, found: Inventory): void {
  const { apiVersion, kind, name, namespace, value } = object;
  const spec = fieldAt(value, ['spec']);
  const [pods, borrowed] = [isDeployer(object) ? [] : customPodsOf(object), workloadRefOf(object)];
  if (pods.length > 0) {
    found.pods.push(...pods);
  } else if (
    isDeployer(object) ||
    FLUX_OPERATOR.test(`${apiVersion} ${kind}`) ||
    borrowed ||
    holdsPodSpec(spec) ||
    ((countsPods(spec) || choosesNodes(spec)) && !MAKES_NO_PODS.test(kind)) ||
    holdsTolerations(spec)
  ) {
    const borrows = borrowed && { ...borrowed, namespace, replicas: isCount(spec.replicas) ? spec.replicas : 1 };
    found.operated.push({ kind, name, namespace, origin: object.placeOf(), ...(borrows && { borrows }) });
  } else if (!apiVersion.includes('.k8s.io/')) {
    found.otherKinds.add(kind);
  }
}

/** An operator may complete a template that Kubernetes would refuse, so that gives no pod. Argo's takes it as it is. */
function customPodsOf(object: KubernetesObject): WrittenPod[] {
  const { kind, name, namespace } = object;
  try {
    return customTemplatesOf(object).map((template) => {
      const written = readPod(object, template);
      const pod = { ...written.pod, name: template.label ? `${name}-${template.label}` : name, operated: true };
      return { ...written, pod, holder: { kind, name, namespace } };
    });
  } catch (error) {
    if (error instanceof ManifestError && groupKindOf(object) !== ROLLOUT) {
      return [];
    }
    throw error;
  }
}

/** In a pod's own words. What configures nodes picks them with a label selector, which has no plain values. */
function choosesNodes(value: unknown): boolean {
  if (!isPlainObject(value)) {
    return false;
  }
  const labels = isPlainObject(value.nodeSelector) ? Object.values(value.nodeSelector) : [];
  return (
    labels.some((label) => typeof label !== 'object') ||
    isPlainObject(value.nodeAffinity) ||
    Object.values(value).some(choosesNodes)
  );
}

function holdsTolerations(value: unknown): boolean {
  return isPlainObject(value) && (Array.isArray(value.tolerations) || Object.values(value).some(holdsTolerations));
}

/** The group of a custom resource has a dot, so an object with no dot and a pod spec was meant as a built-in kind. */
function refuseMistyped(object: KubernetesObject, spec: unknown): void {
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
