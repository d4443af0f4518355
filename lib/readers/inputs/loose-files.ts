/** Reads one file that no kustomization builds. */
import { Collection, collectObject, collectOther } from './collection';
import { Treatment } from './folder-sources';
import { asPatchError, at, gapOf, hiddenBy } from './gaps';
import { Unit } from './units';
import { terraformSourceOf } from './unplanned';
import { fieldAt } from '../../kubernetes/pod-template';
import { listAt, ManifestError, Source } from '../../kubernetes/yaml/document';
import { unverifiable } from '../../model/remarks';
import { emptyError, visitFile, Visitor } from '../manifests/contents';
import { nameOf, readSource } from '../manifests/files';
import { MANIFEST_NAME } from '../manifests/folders';

/** The names of what some other program makes manifests of. */
const TEMPLATE_NAME = /\.(j2|jinja2?|tpl|tmpl|tftpl|gotmpl|template|envsubst|in|jsonnet|libsonnet|cue)$/i;

/** `source` is its text, if that has been read already. It throws `ManifestError`. */
export function readFile(
  unit: Unit & { kind: 'file' },
  treatment: Treatment,
  collection: Collection,
  source?: Source,
): void {
  const { path: file, isNamed = false, leftOutBy } = unit;
  if (/\.(tf|tofu)$/.test(file)) {
    readTerraformSource(file, collection);
  } else if (!isNamed && !MANIFEST_NAME.test(file) && !file.endsWith('.tfstate')) {
    readForeignFile(file, treatment, collection);
  } else if (leftOutBy) {
    readLeftOutFile(file, leftOutBy, collection);
  } else {
    const record = visitFile(file, isNamed, visitorFor(collection, treatment, isNamed), source);
    if (isNamed && record.outcome === 'skipped') {
      throw emptyError(file);
    }
    collection.inputs.push(record);
  }
}

function readTerraformSource(file: string, collection: Collection): void {
  const source = terraformSourceOf(nameOf(file), readSource(file).text);
  if (source) {
    collection.terraformSources.push(source);
  } else {
    collection.inputs.push({
      path: nameOf(file),
      outcome: 'skipped',
      detail: 'is Terraform code with no nodes or pods',
    });
  }
}

function readForeignFile(file: string, { runsJsonnet }: Treatment, collection: Collection): void {
  const [name, hidden] = [nameOf(file), hiddenBy(TEMPLATE_NAME.test(file) ? readSource(file).text : '')];
  // A program need not spell out the kinds that it makes.
  const mayHidePods = hidden.mayHidePods || (runsJsonnet && file.endsWith('.jsonnet'));
  if (mayHidePods || hidden.mayHidePools) {
    const fix = 'add its output to the inputs, and leave the file out with --exclude.';
    collection.gaps.push({
      ...hidden,
      mayHidePods,
      finding: at(`${name}:1`, unverifiable(`${name} is a template, so it is not checked.`, fix)),
    });
    collection.inputs.push({ path: name, outcome: 'unjudged', detail: 'is a template' });
  } else {
    collection.inputs.push({ path: name, outcome: 'skipped', detail: 'is not YAML or JSON' });
  }
}

/** The cluster does not get its objects, but it may hold what no kustomization would name, such as a plan or Nodes. */
function readLeftOutFile(file: string, leftOutBy: string, collection: Collection): void {
  const { object, other } = visitorFor(collection, {}, false);
  let hasOthers = false;
  const record = visitFile(file, false, {
    object: (each) => (['Node', 'ClusterConfig'].includes(each.kind) ? object(each) : void (hasOthers = true)),
    other,
    fault: () => void (hasOthers = true),
  });
  const detail = `is not named by ${leftOutBy}; name it to have it read`;
  collection.inputs.push(hasOthers ? { ...record, outcome: 'skipped', detail } : record);
}

export function visitorFor(
  collection: Collection,
  { namespace, defaultNamespace, variables }: Treatment,
  isNamed: boolean,
): Visitor {
  return {
    variables,
    object: (object) => {
      try {
        collectObject({ ...object, namespace: namespace ?? object.namespace ?? defaultNamespace }, collection);
      } catch (error) {
        throw isNamed ? error : asPatchError(error, object);
      }
    },
    other: (document, source) => {
      if (listAt(document.value, ['releases']).some((release) => fieldAt(release, ['chart']))) {
        const finding = unverifiable(
          `${source.file} is a helmfile, so its releases are not checked.`,
          'add the output of `helmfile template` to the inputs, and leave the file out with --exclude.',
        );
        collection.gaps.push({ finding: at(document.placeOf(), finding), mayHidePods: true });
      }
      return collectOther(document, source, collection);
    },
    fault: (error: ManifestError, text) => void collection.gaps.push(...[gapOf(error, isNamed, text) ?? []].flat()),
  };
}
