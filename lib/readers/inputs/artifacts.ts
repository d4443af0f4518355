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
  const copies = listAt(artifact.value, ['copy']).map((copy) => ({
    from: /^@[^/]+\/([^*?[{]*)\*\*$/.exec(`${fieldAt(copy, ['from'])}`)?.[1],
    to: `${fieldAt(copy, ['to'])}`.replace(/^@artifact/, '.'),
  }));
  const [copy, ...others] = copies.filter(({ to }) => isWithin(folder, to) || isWithin(to, folder));
  const isWhole = copy?.from !== undefined && others.length === 0 && isWithin(folder, copy.to);
  return isWhole ? path.posix.join(copy.from!, path.posix.relative(copy.to, folder)) : undefined;
}
