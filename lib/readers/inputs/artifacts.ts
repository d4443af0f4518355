/** Flux's ArtifactGenerator copies folders of a repository into the artifacts that Kustomizations deploy. */
import * as path from 'node:path';
import { fieldAt } from '../../kubernetes/pod-template';
import { listAt } from '../../kubernetes/yaml/document';
import { isWithin } from '../manifests/files';
import { groupKindOf, KubernetesObject } from '../manifests/objects';

export const ARTIFACT = 'ExternalArtifact';

/** The objects that a generator makes. Any other object makes none. */
export function artifactsOf(object: KubernetesObject): KubernetesObject[] {
  const isGenerator = groupKindOf(object) === 'source.extensions.fluxcd.io/ArtifactGenerator';
  return (isGenerator ? listAt(object.value, ['spec', 'artifacts']) : []).map((artifact) => ({
    ...object,
    kind: ARTIFACT,
    name: `${fieldAt(artifact, ['name'])}`,
    value: { copy: fieldAt(artifact, ['copy']) },
  }));
}

/** The path in the repository of a folder of the artifact, if just one whole folder is copied there. */
export function originalOf(folder: string, artifact: KubernetesObject): string | undefined {
  const copies = listAt(artifact.value, ['copy']).map(endsOf);
  const [copy, ...others] = copies.filter(({ to }) => isWithin(folder, to) || isWithin(to, folder));
  if (copy?.from === undefined || others.length > 0) {
    return undefined;
  }
  // Flux goes down through folders that hold nothing else.
  return path.posix.join(copy.from, isWithin(copy.to, folder) ? '' : path.posix.relative(copy.to, folder));
}

/** `folder/**` copies what the folder holds, and `folder/` copies the folder itself, as `cp` does. */
function endsOf(copy: unknown): { readonly from?: string; readonly to: string } {
  const [, from, stars] = /^@[^/]+\/((?:[^*?[{]*\/)?)(\*\*)?$/.exec(`${fieldAt(copy, ['from'])}`) ?? [];
  const to = `${fieldAt(copy, ['to'])}`.replace(/^@artifact/, '.');
  return { from, to: from && !stars ? path.posix.join(to, path.posix.basename(from)) : to };
}
