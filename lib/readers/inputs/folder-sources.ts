/** The folders that Flux Kustomizations and Argo CD Applications deploy, and what they do to them on the way. */
import * as path from 'node:path';
import { ARTIFACT, originalOf } from './artifacts';
import { isCloneOf } from './checkout';
import { Gap, gapOf } from './gaps';
import { fieldAt } from '../../kubernetes/pod-template';
import { withoutLine } from '../../model/inputs';
import { isPlainObject } from '../../util/collections';
import { withoutSecrets } from '../../util/url';
import { asManifestError } from '../manifests/contents';
import { isFolder } from '../manifests/files';
import { groupKindOf, KubernetesObject } from '../manifests/objects';
import { asWritten, Variables } from '../manifests/variables';
import { applicationsOf } from '../releases/application-set';
import { argoSourcesOf, usesOtherTool } from '../releases/argo';
import { ReleaseContext } from '../releases/context';
import { Fields } from '../releases/fields';
import { holdsChart } from '../releases/local-chart';
import { Reason } from '../releases/release';
import { isSymbolic } from '../terraform/language/symbols';

/** The fields that both tools pass on to a kustomization of their own. */
const EDITS = ['patches', 'patchesStrategicMerge', 'patchesJson6902', 'images', 'replicas', 'namePrefix', 'nameSuffix'];

/** What a tool does to the objects of a folder. */
export interface Treatment {
  /** The fields of a kustomization that has the folder as its base. */
  readonly edits?: Readonly<Record<string, unknown>>;
  /** The folders of that kustomization's components. There are none without `edits`. */
  readonly components?: readonly string[];
  readonly runsJsonnet?: boolean;
  readonly namespace?: string;
  /** For the objects that name none. */
  readonly defaultNamespace?: string;
  readonly variables?: Variables;
}

export interface FolderSource extends Treatment {
  readonly folder: string;
  /** For a folder with no kustomization. Argo CD goes down only when told to, and takes patterns. */
  readonly directory: { readonly recurse?: boolean; readonly include?: string; readonly exclude?: string };
}

const UNKNOWN_APPLICATIONS: Reason = {
  problem: 'its Applications cannot be determined from the checkout',
  fix: 'add the output of `argocd appset generate` to the inputs',
};

const OTHER_CLUSTER: Reason = {
  problem: 'its kubeConfig may be for another cluster',
  fix: 'add its folder to the inputs if it is for this one',
};

/** The folders that an object deploys, or why it cannot be read. Charts are not among them. */
export function sourcesOf(object: KubernetesObject, context: ReleaseContext): Array<FolderSource | Reason | Gap> {
  const applications =
    groupKindOf(object) === 'argoproj.io/ApplicationSet' ? applicationsOf(object, context) : [object];
  try {
    return applications?.flatMap((each) => folderSourcesOf(each, context)) ?? [UNKNOWN_APPLICATIONS];
  } catch (error) {
    return [gapOf(asManifestError(error), true)!];
  }
}

function folderSourcesOf(object: KubernetesObject, context: ReleaseContext): Array<FolderSource | Reason> {
  const spec = new Fields(object).at('spec');
  switch (groupKindOf(object)) {
    case 'kustomize.toolkit.fluxcd.io/Kustomization':
      return [spec.at('kubeConfig').isSet ? OTHER_CLUSTER : fluxSource(object, spec, context)];
    case 'argoproj.io/Application':
      // It refuses `sources` that are no list.
      spec.at('sources').items();
      return argoSourcesOf(object).flatMap((each) => argoSource(object, each, context));
    default:
      return [];
  }
}

function fluxSource(object: KubernetesObject, spec: Fields, context: ReleaseContext): FolderSource | Reason {
  const [kind = '', name = '', namespace] = ['kind', 'name', 'namespace'].map((key) =>
    spec.at('sourceRef', key).name(),
  );
  const source = context.find(kind, name, namespace ?? object.namespace);
  const url = kind === 'GitRepository' && name !== 'flux-system' ? fieldAt(source?.value, ['spec', 'url']) : undefined;
  const given = spec.at('path').text() ?? '.';
  const original = kind === ARTIFACT ? source && originalOf(given, source) : given;
  if (original === undefined) {
    return {
      problem: `no ArtifactGenerator among the inputs copies ${asWritten(given)} from a folder`,
      fix: 'add that folder to the inputs',
    };
  }
  const folder = folderOf(object, original, url, context, name === 'flux-system');
  if (typeof folder !== 'string') {
    return folder;
  }
  return {
    folder,
    directory: { recurse: true },
    ...editsIn(spec, folder),
    namespace: spec.at('targetNamespace').name(),
    variables: variablesOf(spec.at('postBuild'), object, context),
  };
}

function argoSource(object: KubernetesObject, source: Fields, context: ReleaseContext): FolderSource | Reason | [] {
  const [given, url] = [source.at('path').text(), source.at('repoURL').text()];

  const isChart = source.at('helm').isSet || (given !== undefined && holdsChart(context.locate(given, object)));
  if (
    source.at('chart').isSet ||
    (isChart && !usesOtherTool(source)) ||
    (given === undefined && source.at('ref').isSet)
  ) {
    return [];
  }
  // Plugins that are named for kustomize run it with flags of their own, or fill in secrets afterwards.
  if (source.at('plugin').isSet && !source.at('plugin', 'name').text()?.includes('kustomize')) {
    return { problem: 'a plugin makes its manifests', fix: 'add them to the inputs' };
  }
  const folder = folderOf(object, given ?? '.', url, context);
  if (typeof folder !== 'string') {
    return folder;
  }
  const [directory, kustomize] = [source.at('directory'), source.at('kustomize')];
  const { edits, components } = editsIn(kustomize, folder);
  const images = kustomize.at('images').texts().map(imageEdit);
  return {
    folder,
    directory: {
      recurse: directory.at('recurse').value === true,
      include: directory.at('include').text(),
      exclude: directory.at('exclude').text(),
    },
    edits: images.length > 0 ? { ...edits, images } : edits,
    components,
    runsJsonnet: true,
    namespace: kustomize.at('namespace').name(),
    defaultNamespace: new Fields(object).at('spec', 'destination', 'namespace').name(),
  };
}

/** Every repository has a root, so that is assumed to be the checkout's only on evidence. */
function folderOf(
  object: KubernetesObject,
  given: string,
  url: unknown,
  { locate }: ReleaseContext,
  isOwn = false,
): string | Reason {
  const isKnownUrl = typeof url === 'string' && !isSymbolic(url);
  const isClone = isOwn || (isKnownUrl ? isCloneOf(url, withoutLine(object.placeOf())) : undefined);
  const mayBeHere = isClone ?? /[^./]/.test(given);
  const where = isKnownUrl ? ` of ${withoutSecrets(url)}` : '';
  return (
    (mayBeHere && locate(given, object)) || {
      problem: `the folder ${asWritten(given)}${where} is not in this checkout`,
      fix: 'correct the path if it is meant to be',
    }
  );
}

/** Patches may hold variables, which are filled in after the build. */
function editsIn(fields: Fields, folder: string): Pick<Treatment, 'edits' | 'components'> {
  const given = EDITS.map((key) => [key, fields.at(key).value]).filter(([, value]) => value !== undefined);
  const named = fields
    .at('components')
    .texts()
    .map((each) => path.join(folder, asWritten(each)));
  const components = fields.at('ignoreMissingComponents').value === true ? named.filter(isFolder) : named;
  const edits = JSON.parse(asWritten(JSON.stringify(Object.fromEntries(given))));
  return given.length + components.length > 0 ? { edits, components } : {};
}

/** Argo CD writes them as `kustomize edit set image` takes them. */
function imageEdit(text: string): object {
  const [, name, newName, newTag, digest] = /^(?:([^=]+)=)?(.+?)(?::([^:/@]+))?(?:@(.+))?$/s.exec(text)!;
  return { name: name ?? newName, newName, newTag, digest };
}

/** Each source overrides those before it. The values of a Secret stay unknown, since a report could show them. */
function variablesOf(postBuild: Fields, { namespace }: KubernetesObject, { find }: ReleaseContext): Variables {
  const values = new Map<string, string>();
  const entriesOf = (map: unknown): Array<[string, unknown]> => (isPlainObject(map) ? Object.entries(map) : []);
  const add = (map: unknown): void => entriesOf(map).forEach(([name, value]) => values.set(name, `${value ?? ''}`));
  const sources = postBuild
    .at('substituteFrom')
    .items()
    .map((each) => find(each.at('kind').text() ?? '', each.at('name').name() ?? '', namespace));
  for (const source of sources) {
    const maps = ['data', 'stringData'].map((key) => fieldAt(source?.value, [key]));
    if (source?.kind === 'ConfigMap') {
      maps.forEach(add);
    } else {
      maps.flatMap(entriesOf).forEach(([name]) => values.delete(name));
    }
  }
  add(postBuild.at('substitute').map());
  const isComplete = postBuild.isSet && sources.every((source) => source?.kind === 'ConfigMap');
  return { values: Object.fromEntries(values), isComplete };
}
