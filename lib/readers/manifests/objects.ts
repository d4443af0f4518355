import { holdsVariable } from './variables';
import { fieldAt } from '../../kubernetes/pod-template';
import { Document, isTemplate, listAt, ManifestError, partOf, UNRENDERED } from '../../kubernetes/yaml/document';
import { isPlainObject } from '../../util/collections';
import { show } from '../../util/show';

/** Names an object. A manifest that names no namespace has an undefined one. */
export interface ObjectName {
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
}

/** One Kubernetes object in a file. */
export interface KubernetesObject extends ObjectName, Document {
  readonly apiVersion: string;
  /** The object that made it. */
  readonly controller?: ObjectName;
  /** The release whose chart rendered it, and whether nothing that the check cannot see may change it. */
  readonly release?: { readonly name: string; readonly isCertain: boolean };
  /** Its value may hold symbols, in place of variables. */
  readonly hasSymbols?: boolean;
  /** The kustomization that built it from what its file says. */
  readonly builtBy?: string;
}

export function idOf({ kind, name, namespace = 'default' }: ObjectName): string {
  return `${kind} ${namespace}/${name}`;
}

/** `helm.toolkit.fluxcd.io/HelmRelease`, whatever the version. */
export function groupKindOf({ apiVersion, kind }: Pick<KubernetesObject, 'apiVersion' | 'kind'>): string {
  return `${apiVersion.replace(/\/?[^/]*$/, '')}/${kind}`;
}

/** Whether a document was meant as an object or a list of them, though it may lack a part. */
export function resemblesObject(value: unknown): boolean {
  if (Array.isArray(value)) {
    return value.some(resemblesObject);
  }
  const parts = ['apiVersion', 'kind', 'metadata'].filter((key) => fieldAt(value, [key]) !== undefined);
  return parts.length > 1;
}

/** The items of a typed list, such as a PodList from the API, take their type from it. */
export function objectsIn(
  document: Document,
  implied: { apiVersion?: string; kind?: string } = {},
): KubernetesObject[] {
  const { value } = document;
  if (Array.isArray(value)) {
    return value.flatMap((_, index) => objectsIn(partOf(document, [index]), implied));
  }
  if (!isPlainObject(value)) {
    return refuseDocument(document, `${show(value)} is no Kubernetes object.`);
  }
  const [kind, apiVersion] = (['kind', 'apiVersion'] as const).map((key) => {
    const text = textAt(document, [key]) || implied[key];
    return text || refuseDocument(document, `This document has no ${key}, so it is no Kubernetes object.`);
  });
  // As in kubectl, it is the items that make a list, whatever its kind.
  if (Array.isArray(value.items)) {
    const itemKind = /^(.+)List$/.exec(kind)?.[1];
    return objectsIn(partOf(document, ['items']), itemKind ? { kind: itemKind, apiVersion } : {});
  }
  if (kind === 'List') {
    return value.items === null ? [] : refuseDocument(document, 'This List has no list of `items`.');
  }
  const name = textAt(document, ['metadata', 'name']) || (textAt(document, ['metadata', 'generateName']) ?? '');
  const namespace = textAt(document, ['metadata', 'namespace']) || undefined;
  const owner = listAt(value, ['metadata', 'ownerReferences']).find((each) => each?.controller === true);
  const controller = owner && { kind: `${owner.kind}`, name: `${owner.name}`, namespace };
  return [{ ...document, apiVersion, kind, name, namespace, controller }];
}

function textAt(document: Document, keys: readonly string[]): string | undefined {
  const text = fieldAt(document.value, keys);
  if (text !== undefined && typeof text !== 'string') {
    throw new ManifestError(document.placeOf(keys), `${keys.join('.')} must be a string; got ${show(text)}. Quote it.`);
  }
  if (text !== undefined && isTemplate(text) && !holdsVariable(text)) {
    throw new ManifestError(document.placeOf(keys), UNRENDERED);
  }
  return text;
}

function refuseDocument({ value, placeOf }: Document, problem: string): never {
  const fix = fieldAt(value, ['Pulled'])
    ? 'Helm prints these lines when it pulls a chart: delete them.'
    : 'Correct it, or name only the files that are manifests.';
  throw new ManifestError(placeOf(), `${problem} ${fix}`);
}
