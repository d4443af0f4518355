/** Secrets do not affect scheduling, so a kustomization is built without those that only its owners can make. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { listAt } from '../../kubernetes/yaml/document';
import { Kustomization, withoutKey } from '../../readers/inputs/kustomizations';
import { isFolder } from '../../readers/manifests/files';
import { isPlainObject } from '../../util/collections';

const KSOPS = /^kind: *["']?ksops\b/m;

/** Its fields less the generators of KSOPS, and the files of Secrets that the checkout lacks. Undefined if it has none. */
export function withoutSecretSources({ document: { value }, folder }: Kustomization): object | undefined {
  const fileOf = (reference: unknown): string => path.resolve(folder, withoutKey(`${reference}`));
  const isThere = (reference: unknown): boolean => fs.existsSync(fileOf(reference));
  const isKsops = (generator: unknown): boolean =>
    isThere(generator) && !isFolder(fileOf(generator)) && KSOPS.test(fs.readFileSync(fileOf(generator), 'utf8'));
  const [generators, secrets] = [listAt(value, ['generators']), listAt(value, ['secretGenerator'])];
  const sourcesOf = (secret: unknown): unknown[] => [...listAt(secret, ['files']), ...listAt(secret, ['envs'])];
  if (!generators.some(isKsops) && secrets.flatMap(sourcesOf).every(isThere)) {
    return undefined;
  }
  return {
    ...(value as object),
    generators: generators.filter((generator) => !isKsops(generator)),
    secretGenerator: secrets.filter(isPlainObject).map((secret) => ({
      ...secret,
      files: listAt(secret, ['files']).filter(isThere),
      envs: listAt(secret, ['envs']).filter(isThere),
    })),
  };
}
