/** What the objects of a live cluster say of the tools that made them. */
import { fieldAt } from '../../kubernetes/pod-template';
import { KubernetesObject } from '../manifests/objects';

/** For each kind of deployer, where its objects carry its name. Argo CD writes `namespace_name:group/kind:...`. */
const MARKS: ReadonlyArray<[kind: string, map: string, key: string]> = [
  ['HelmRelease', 'labels', 'helm.toolkit.fluxcd.io/name'],
  ['Kustomization', 'labels', 'kustomize.toolkit.fluxcd.io/name'],
  ['Application', 'annotations', 'argocd.argoproj.io/tracking-id'],
  ['Application', 'labels', 'argocd.argoproj.io/instance'],
  ['Application', 'labels', 'app.kubernetes.io/instance'],
  ['HelmChart', 'annotations', 'meta.helm.sh/release-name'],
];

/** Only an API server gives an object a uid. */
export function isLive({ value }: KubernetesObject): boolean {
  return fieldAt(value, ['metadata', 'uid']) !== undefined;
}

/** Each as `Kind name`. */
export function deployersNamedBy(object: KubernetesObject): string[] {
  const marked = (isLive(object) ? MARKS : []).flatMap(([kind, map, key]) => {
    const mark = fieldAt(object.value, ['metadata', map, key]);
    return typeof mark === 'string' ? `${kind} ${mark.replace(/^[^_:]*_|:.*/g, '')}` : [];
  });
  return object.controller?.kind === 'ApplicationSet'
    ? [...marked, `ApplicationSet ${object.controller.name}`]
    : marked;
}
