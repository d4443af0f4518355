/** The Kubernetes objects that a resource sends. */
import { Arguments } from './arguments';
import { textOf } from './functions';
import { SET_ARGUMENTS } from './helm-release';
import { Instance } from './instances';
import { isTypedResource, manifestOf } from './kubernetes-blocks';
import { Resource } from './resource';
import { isSymbolic, NAMELESS } from './symbols';
import { fieldAt } from '../../kubernetes/pod-template';
import { ManifestError, Source } from '../../kubernetes/yaml/document';
import { documentsOf } from '../../kubernetes/yaml/json';
import { isPlainObject } from '../../util/collections';
import { readMasked } from '../charts/masked-values';
import { parseValuesText } from '../charts/values-text';

export const POOL_RELEASE_PREFIX = 'nodepool-';

export function sendsManifests({ type, instances }: Resource): boolean {
  return (
    ['kubernetes_manifest', 'kubectl_manifest'].includes(type) ||
    isTypedResource(type) ||
    (type === 'helm_release' && instances.length > 0 && instances.every(({ args }) => carriesObjects(args)))
  );
}

/** With symbols, and one in place of those that cannot be read. It throws `ManifestError`. */
export function manifestsOf({ type, address }: Resource, { args, index }: Instance): unknown[] {
  switch (type) {
    case 'kubernetes_manifest':
      return [args.manifest];
    case 'kubectl_manifest':
      return yamlBodyOf(args, address + index);
    case 'helm_release':
      return objectsIn(parseValuesText(textOf([args.values].flat()[0])).data);
    default:
      return [manifestOf(type, args)];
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

/** The provider applies only the first document. */
function yamlBodyOf({ yaml_body: body, override_namespace: namespace }: Arguments, address: string): unknown[] {
  try {
    const first = [...documentsOf(new Source(address, textOf(body)))].find(({ value }) => value !== null)?.value;
    const metadata = fieldAt(first, ['metadata']);
    const isMoved = namespace && isPlainObject(first) && isPlainObject(metadata);
    return [isMoved ? { ...first, metadata: { ...metadata, namespace } } : first];
  } catch (error) {
    if (error instanceof ManifestError && isSymbolic(textOf(body))) {
      return [NAMELESS];
    }
    throw error;
  }
}
