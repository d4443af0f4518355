/** The Kubernetes objects that a resource sends. */
import { SET_ARGUMENTS } from './helm-release';
import { isTypedResource, manifestOf, withNumbers } from './kubernetes-blocks';
import { Arguments } from './language/arguments';
import { textOf } from './language/functions';
import { Instance } from './language/instances';
import { isSymbolic } from './language/symbols';
import { parseDocuments } from './language/yaml-text';
import { Resource } from './resource';
import { HELM_RELEASE } from './resource-types';
import { fieldAt } from '../../kubernetes/pod-template';
import { ManifestError } from '../../kubernetes/yaml/document';
import { isPlainObject } from '../../util/collections';
import { readMasked } from '../charts/values/masked-values';
import { parseValuesText } from '../charts/values/values-text';

export const POOL_RELEASE_PREFIX = 'nodepool-';

export function sendsManifests({ type, instances }: Resource): boolean {
  return (
    ['kubernetes_manifest', 'kubectl_manifest'].includes(type) ||
    isTypedResource(type) ||
    (type === HELM_RELEASE && instances.length > 0 && instances.every(({ args }) => carriesObjects(args)))
  );
}

interface Sent {
  /** With symbols, and one in place of those that cannot be read. */
  readonly manifests: readonly unknown[];
  /** It is given more documents than it sends. */
  readonly dropped?: boolean;
}

/** It throws `ManifestError`. */
export function manifestsOf({ type, address }: Resource, { args, index }: Instance): Sent {
  switch (type) {
    case 'kubernetes_manifest':
      return { manifests: [withNumbers(args.manifest)] };
    case 'kubectl_manifest':
      return yamlBodyOf(args, address + index);
    case HELM_RELEASE:
      return { manifests: objectsIn(parseValuesText(textOf([args.values].flat()[0])).data) };
    default:
      return { manifests: [manifestOf(type, args)] };
  }
}

/** The objects in the values of the library's own chart. */
export function objectsIn(values: unknown): unknown[] {
  return [readMasked(values, ['objects']) ?? []].flat();
}

/** Whether it is a Karpenter pool's release of the library's own chart, which sends the objects in its values. */
function carriesObjects({ chart, name, values, ...others }: Arguments): boolean {
  const [first, ...more] = [values, ...SET_ARGUMENTS.map((each) => others[each] ?? [])].flat();
  const hasObjects = more.length === 0 && textOf(first).startsWith('{"objects":');
  return hasObjects && textOf(chart).startsWith('assets/') && textOf(name).startsWith(POOL_RELEASE_PREFIX);
}

function yamlBodyOf({ yaml_body: body, override_namespace: namespace }: Arguments, address: string): Sent {
  const {
    documents: [first, ...others],
    problem,
  } = parseDocuments(textOf(body));
  if (problem && !isSymbolic(textOf(body))) {
    throw new ManifestError(address, `yaml_body cannot be read: ${problem}.`);
  }
  const metadata = fieldAt(first, ['metadata']);
  const isMoved = namespace && isPlainObject(first) && isPlainObject(metadata);
  return {
    manifests: [isMoved ? { ...first, metadata: { ...metadata, namespace } } : first],
    dropped: others.length > 0,
  };
}
