/** Finds out whether a kustomization may change the pods that a chart renders. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Fields } from './fields';
import { isPlainObject } from '../../util/collections';
import { readSource } from '../manifests/files';

const PATCH_LISTS = ['patches', 'patchesStrategicMerge', 'patchesJson6902'];

/** What these do is not looked into. */
const OTHER_LISTS = ['replicas', 'replacements', 'transformers', 'components', 'images'];

/** A patch of any other kind may affect scheduling. */
const HARMLESS_KINDS =
  /^(ConfigMap|Secret|Service|ServiceAccount|Ingress|\w+Route|(Cluster)?Role(Binding)?|CustomResourceDefinition|\w+WebhookConfiguration|\w+Monitor|PrometheusRule|NetworkPolicy|Namespace|Certificate)$/;

/** `folder` is where its patch files are. It throws `ManifestError`. */
export function mayChangePods(kustomization: Fields, folder?: string): boolean {
  const patches = PATCH_LISTS.flatMap((key) => kustomization.at(key).items());
  return (
    OTHER_LISTS.some((key) => kustomization.at(key).items().length > 0) ||
    patches.some((patch) => !kindsOf(patch, folder).every((kind) => HARMLESS_KINDS.test(kind)))
  );
}

/** An empty one stands for any kind. */
function kindsOf(patch: Fields, folder?: string): string[] {
  const isEntry = isPlainObject(patch.value);
  const kind = isEntry ? (patch.at('target').isSet ? patch.at('target', 'kind') : patch.at('kind')).text() : undefined;
  if (kind || patch.at('target').isSet) {
    return [kind ?? ''];
  }
  const given = (isEntry ? (patch.at('patch').text() ?? patch.at('path').text()) : patch.text()) ?? '';
  const file = folder && !given.includes('\n') ? path.resolve(folder, given) : undefined;
  const text = file && fs.existsSync(file) ? readSource(file).text : given;
  const kinds = Array.from(text.matchAll(/^kind: *["']?(\w+)/gm), ([, each]) => each);
  return kinds.length > 0 ? kinds : [''];
}
