/** Reads one file, or what kustomize makes of one kustomization. */
import * as path from 'node:path';
import { Treatment } from './folder-sources';
import { asPatchError, at, fileOf, gapOf, hiddenBy, unreadable } from './gaps';
import { emptyHarvest, Harvest, harvestObject, harvestOther } from './harvest';
import { Kustomization, Kustomizations } from './kustomizations';
import { Unit } from './units';
import { terraformSourceOf } from './unplanned';
import { fieldAt } from '../../kubernetes/pod-template';
import { listAt, ManifestError, Source } from '../../kubernetes/yaml/document';
import { cached, unique } from '../../util/collections';
import { withoutSecrets } from '../../util/url';
import { listText } from '../../util/wording';
import { asManifestError, emptyError, visitFile, Visitor, visitSource } from '../manifests/contents';
import { nameOf, readSource } from '../manifests/files';
import { Exclusion, MANIFEST_NAME } from '../manifests/folders';
import { KubernetesObject } from '../manifests/objects';
import { Fields } from '../releases/fields';
import { kustomizeReleasesOf } from '../releases/kustomize';
import { localChartRelease } from '../releases/local-chart';
import { mayChangePods } from '../releases/patches';
import { ChartRelease, Doubt } from '../releases/release';
import { unverifiable } from '../terraform/resource';

/** The names of what some other program makes manifests of. */
const TEMPLATE_NAME = /\.(j2|jinja2?|tpl|tmpl|tftpl|gotmpl|template|envsubst|in|jsonnet|libsonnet|cue)$/i;

const OVERLAID: Doubt = {
  problem: 'a kustomization above its own may change its pods',
  fix: 'pass --allow-network, so that kustomize pulls the chart and builds it with the rest',
};

export interface BuildRequest {
  /** The kustomization, and then all that it builds on. */
  readonly closure: readonly Kustomization[];
  readonly edits?: Treatment['edits'];
  readonly withUrls: boolean;
  readonly withCharts: boolean;
}

export type Build =
  | { readonly text: string; /** The file that an object's origin annotation names. */ readonly fileOf: (origin: string) => string }
  | { readonly problem: string };

export interface Kustomize {
  readonly build: (request: BuildRequest) => Build;
  readonly allowsNetwork: boolean;
}

export class UnitReader {
  private readonly written = new Map<string, KubernetesObject[]>();

  constructor(
    private readonly kustomizations: Kustomizations,
    private readonly kustomize: Kustomize,
    private readonly exclusion: Exclusion,
  ) {}

  public read(unit: Unit, treatment: Treatment = {}): Harvest {
    const harvest = emptyHarvest();
    try {
      if (unit.kind === 'chart') {
        harvest.releases.push(localChartRelease(unit.path));
      } else if (unit.kind === 'kustomization') {
        this.build(unit.kustomization, treatment, harvest);
      } else {
        readFile(unit, treatment, harvest);
      }
    } catch (error) {
      harvest.gaps.push(gapOf(asManifestError(error), true)!);
      harvest.inputs.push({ path: nameOf(unit.path), outcome: 'unjudged', detail: 'cannot be read' });
    }
    return harvest;
  }

  /** The objects of a file as they are written, less any that cannot be read. */
  public objectsOf(file: string): KubernetesObject[] {
    return cached(this.written, path.resolve(file), () => {
      const objects: KubernetesObject[] = [];
      visitFile(file, false, { object: (object) => void objects.push(object), fault: () => undefined });
      return objects;
    });
  }

  private build(root: Kustomization, treatment: Treatment, harvest: Harvest): void {
    const [closure, name] = [this.kustomizations.closureOf(root), nameOf(root.file)];
    const fault = closure.find((each) => each.fault)?.fault;
    if (fault) {
      throw fault;
    }
    const { allowsNetwork } = this.kustomize;
    const urls = allowsNetwork ? [] : unique(closure.flatMap((each) => each.urls)).map(withoutSecrets);
    const charts = chartsOf(closure);
    const areLocal = charts.every(({ localFolder, hasRemoteValues }) => localFolder && !hasRemoteValues);
    const withCharts = charts.length > 0 && (allowsNetwork || areLocal);
    const build = this.kustomize.build({ closure, edits: treatment.edits, withUrls: allowsNetwork, withCharts });
    const isPartial = urls.length > 0 || (charts.length > 0 && !withCharts);
    harvest.releases.push(...(withCharts ? [] : charts));
    harvest.builtCharts.push(...charts.flatMap(({ localFolder }) => localFolder ?? []));
    if ('problem' in build) {
      const finding = isPartial
        ? unverifiable(`${name} is not checked: it does not build without its remote parts.`, 'pass --allow-network.', [build.problem])
        : unreadable(`kustomize cannot build ${name}.`, 'correct what the line above names, or leave the folder out with --exclude.', [build.problem]);
      const texts = closure.flatMap(({ files }) => files.filter((file) => MANIFEST_NAME.test(file)));
      const mayHidePools = texts.some((file) => this.objectsOf(file).some(({ kind }) => kind === 'NodePool'));
      harvest.gaps.push({ finding: at(`${name}:1`, finding), mayHidePods: true, mayHidePools });
      harvest.inputs.push({ path: name, outcome: 'unjudged', detail: 'does not build' });
      return;
    }
    if (urls.length > 0) {
      const headline = `What ${name} takes from the network is not checked: ${listText(urls)}.`;
      const finding = unverifiable(headline, 'pass --allow-network, save a copy beside it, or acknowledge this.');
      harvest.gaps.push({ finding: at(`${name}:1`, finding), mayHidePods: true });
      harvest.inputs.push({ path: name, outcome: 'unjudged', detail: `takes ${listText(urls)} from the network` });
    }
    const visitor = visitorFor(harvest, treatment, false);
    const object = (built: KubernetesObject): void => {
      const placed = this.placed(built, name, build.fileOf);
      return this.exclusion(fileOf(placed.placeOf())) === undefined ? visitor.object(placed) : undefined;
    };
    visitSource(new Source(name, build.text), false, { ...visitor, object });
    harvest.inputs.push({ path: name, outcome: 'read', detail: 'a kustomization' });
  }

  /** A built object is where its base is written. A kustomization may have added to its name. */
  private placed(built: KubernetesObject, builtBy: string, resolve: (origin: string) => string): KubernetesObject {
    const annotation = `${fieldAt(built.value, ['metadata', 'annotations', 'config.kubernetes.io/origin'])}`;
    const origin = /^repo:/m.test(annotation) ? undefined : /^(?:path|configuredIn): '?(.*?)'?$/m.exec(annotation)?.[1];
    const file = origin === undefined || origin.includes('://') ? builtBy : resolve(origin);
    const alike = this.objectsOf(file).filter(({ kind }) => kind === built.kind);
    const source =
      alike.find(({ name }) => name === built.name) ??
      alike.filter(({ name }) => built.name.includes(name)).sort((a, b) => b.name.length - a.name.length)[0];
    return { ...built, builtBy, placeOf: source?.placeOf ?? (() => `${nameOf(file)}:1`) };
  }
}

function readFile(unit: Unit & { kind: 'file' }, treatment: Treatment, harvest: Harvest): void {
  const { path: file, isNamed = false, leftOutBy } = unit;
  if (/\.(tf|tofu)$/.test(file)) {
    readTerraformSource(file, harvest);
  } else if (!isNamed && !MANIFEST_NAME.test(file) && !file.endsWith('.tfstate')) {
    readForeignFile(file, harvest);
  } else if (leftOutBy) {
    readLeftOutFile(file, leftOutBy, harvest);
  } else {
    const record = visitFile(file, isNamed, visitorFor(harvest, treatment, isNamed));
    if (isNamed && record.outcome === 'skipped') {
      throw emptyError(file);
    }
    harvest.inputs.push(record);
  }
}

function readTerraformSource(file: string, harvest: Harvest): void {
  const source = terraformSourceOf(nameOf(file), readSource(file).text);
  if (source) {
    harvest.terraformSources.push(source);
  } else {
    harvest.inputs.push({ path: nameOf(file), outcome: 'skipped', detail: 'is Terraform code with no nodes or pods' });
  }
}

function readForeignFile(file: string, harvest: Harvest): void {
  const [name, hidden] = [nameOf(file), hiddenBy(TEMPLATE_NAME.test(file) ? readSource(file).text : '')];
  if (hidden.mayHidePods || hidden.mayHidePools) {
    const fix = 'add its output to the inputs, and leave the file out with --exclude.';
    harvest.gaps.push({ ...hidden, finding: at(`${name}:1`, unverifiable(`${name} is a template, so it is not checked.`, fix)) });
    harvest.inputs.push({ path: name, outcome: 'unjudged', detail: 'is a template' });
  } else {
    harvest.inputs.push({ path: name, outcome: 'skipped', detail: 'is not YAML or JSON' });
  }
}

/** The cluster does not get its objects, but it may hold what no kustomization would name, such as a plan or Nodes. */
function readLeftOutFile(file: string, leftOutBy: string, harvest: Harvest): void {
  const { object, other } = visitorFor(harvest, {}, false);
  let hasOthers = false;
  const record = visitFile(file, false, {
    object: (each) => (['Node', 'ClusterConfig'].includes(each.kind) ? object(each) : void (hasOthers = true)),
    other,
    fault: () => void (hasOthers = true),
  });
  const detail = `is not named by ${leftOutBy}; name it to have it read`;
  harvest.inputs.push(hasOthers ? { ...record, outcome: 'skipped', detail } : record);
}

function visitorFor(harvest: Harvest, { namespace, defaultNamespace, variables }: Treatment, isNamed: boolean): Visitor {
  return {
    variables,
    object: (object) => {
      try {
        harvestObject({ ...object, namespace: namespace ?? object.namespace ?? defaultNamespace }, harvest);
      } catch (error) {
        throw isNamed ? error : asPatchError(error, object);
      }
    },
    other: (document, source) => {
      if (listAt(document.value, ['releases']).some((release) => fieldAt(release, ['chart']))) {
        const finding = unverifiable(`${source.file} is a helmfile, so its releases are not checked.`, 'add the output of `helmfile template` to the inputs, and leave the file out with --exclude.');
        harvest.gaps.push({ finding: at(document.placeOf(), finding), mayHidePods: true });
      }
      return harvestOther(document, source, harvest);
    },
    fault: (error: ManifestError, text) => void harvest.gaps.push(...[gapOf(error, isNamed, text) ?? []].flat()),
  };
}

/** It throws `ManifestError`. */
function chartsOf(closure: readonly Kustomization[]): ChartRelease[] {
  return closure.flatMap((own) => {
    const releases = kustomizeReleasesOf(own.document, own.folder);
    const isOverlaid = (): boolean =>
      closure.some((other) => other !== own && mayChangePods(new Fields(other.document), other.folder));
    return releases.map((each) => (isOverlaid() ? { ...each, doubts: [...each.doubts, OVERLAID] } : each));
  });
}
