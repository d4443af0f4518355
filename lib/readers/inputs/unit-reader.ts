/** Reads one file, or what kustomize makes of one kustomization. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Collection, emptyCollection } from './collection';
import { Treatment } from './folder-sources';
import { at, Gap, gapOf, NODE_POOLS } from './gaps';
import { Kustomization, Kustomizations } from './kustomizations';
import { readFile, visitorFor } from './loose-files';
import { Unit } from './units';
import { fieldAt } from '../../kubernetes/pod-template';
import { MIB } from '../../kubernetes/quantity';
import { ManifestError, Source } from '../../kubernetes/yaml/document';
import { StatedFinding } from '../../model/finding';
import { withoutLine } from '../../model/inputs';
import { ACKNOWLEDGE, unreadable, unverifiable } from '../../model/remarks';
import { cached, unique } from '../../util/collections';
import { withoutSecrets } from '../../util/url';
import { listText } from '../../util/wording';
import { asManifestError, visitFile, visitSource } from '../manifests/contents';
import { nameOf, readSource } from '../manifests/files';
import { Exclusion, MANIFEST_NAME } from '../manifests/folders';
import { KubernetesObject } from '../manifests/objects';
import { Fields } from '../releases/fields';
import { kustomizeReleasesOf } from '../releases/kustomize';
import { localChartRelease } from '../releases/local-chart';
import { mayChangePods } from '../releases/patches';
import { ChartRelease, Reason } from '../releases/release';

const OVERLAID: Reason = {
  problem: 'a kustomization above its own may change its pods',
  fix: 'pass --allow-network, so that kustomize pulls the chart and builds it with the rest',
};

/** Beyond this, a file is read twice, so that a large repository need not fit in memory. */
const MAX_KEPT_CHARACTERS = 32 * MIB;

export interface BuildRequest extends Pick<Treatment, 'edits' | 'components'> {
  /** The kustomization, and then all that it builds on. */
  readonly closure: readonly Kustomization[];
  readonly withUrls: boolean;
  readonly withCharts: boolean;
}

export type Build =
  | {
      readonly text: string;
      /** The file that an object's origin annotation names. */
      readonly fileOf: (origin: string) => string;
    }
  | { readonly problem: string };

export interface Kustomize {
  readonly build: (request: BuildRequest) => Build;
  readonly allowsNetwork: boolean;
}

export class UnitReader {
  private readonly written = new Map<string, KubernetesObject[]>();
  /** The texts that a search has read, each kept until its file is read as a unit. */
  private readonly searched = new Map<string, Source>();
  private keptCharacters = 0;

  constructor(
    private readonly kustomizations: Kustomizations,
    private readonly kustomize: Kustomize,
    private readonly exclusion: Exclusion,
  ) {}

  public read(unit: Unit, treatment: Treatment = {}): Collection {
    const collection = emptyCollection();
    try {
      if (unit.kind === 'chart') {
        collection.releases.push(localChartRelease(unit.path));
      } else if (unit.kind === 'kustomization') {
        this.build(unit.kustomization, treatment, collection);
      } else {
        const source = this.searched.get(unit.path);
        this.searched.delete(unit.path);
        readFile(unit, treatment, collection, source);
      }
    } catch (error) {
      collection.gaps.push(gapOf(asManifestError(error), true)!);
      collection.inputs.push({ path: nameOf(unit.path), outcome: 'unjudged', detail: 'cannot be read' });
    }
    return collection;
  }

  /** The objects of the files whose text has the sign. With `keepsText`, a unit of one of them need not read it again. */
  public objectsIn(files: readonly string[], sign: RegExp, keepsText = false): KubernetesObject[] {
    const hasSign = (file: string): boolean => {
      try {
        const source = readSource(file);
        if (keepsText && this.keptCharacters + source.text.length <= MAX_KEPT_CHARACTERS) {
          this.searched.set(file, source);
          this.keptCharacters += source.text.length;
        }
        return sign.test(source.text);
      } catch (error) {
        if (!(error instanceof ManifestError)) {
          throw error;
        }
        // The reading of its unit reports this.
        return false;
      }
    };
    return files.filter((file) => MANIFEST_NAME.test(file) && hasSign(file)).flatMap((file) => this.objectsOf(file));
  }

  /** The objects of a file as they are written, less any that cannot be read. */
  public objectsOf(file: string): KubernetesObject[] {
    return cached(this.written, path.resolve(file), () => {
      const objects: KubernetesObject[] = [];
      visitFile(
        file,
        false,
        { object: (object) => void objects.push(object), fault: () => undefined },
        this.searched.get(file),
      );
      return objects;
    });
  }

  private build(root: Kustomization, treatment: Treatment, collection: Collection): void {
    const { edits, components } = treatment;
    const [closure, name] = [this.kustomizations.closureOf(root, components), nameOf(root.file)];
    const fault = closure.find((each) => each.fault)?.fault;
    if (fault) {
      throw fault;
    }
    const { allowsNetwork } = this.kustomize;
    const urls = allowsNetwork ? [] : unique(closure.flatMap((each) => each.urls)).map(withoutSecrets);
    const charts = chartsOf(closure);
    const areLocal = charts.every(({ localFolder, hasRemoteValues }) => localFolder && !hasRemoteValues);
    const withCharts = charts.length > 0 && (allowsNetwork || areLocal);
    const build = this.kustomize.build({ closure, edits, components, withUrls: allowsNetwork, withCharts });
    const isPartial = urls.length > 0 || (charts.length > 0 && !withCharts);
    collection.releases.push(...(withCharts ? [] : charts));
    collection.builtCharts.push(...charts.flatMap(({ localFolder }) => localFolder ?? []));
    if ('problem' in build) {
      const texts = closure.flatMap(({ files }) => files.filter((file) => MANIFEST_NAME.test(file)));
      const mayHidePools = texts.some((file) => this.objectsOf(file).some(({ kind }) => kind === 'NodePool'));
      collection.gaps.push({
        finding: at(`${name}:1`, unbuilt(name, build.problem, isPartial)),
        mayHidePods: true,
        mayHidePools,
      });
      collection.inputs.push({ path: name, outcome: 'unjudged', detail: 'does not build' });
      return;
    }
    if (urls.length > 0) {
      collection.gaps.push(remoteGap(name, urls));
      collection.inputs.push({ path: name, outcome: 'unjudged', detail: `takes ${listText(urls)} from the network` });
    }
    const [visitor, excluded] = [visitorFor(collection, treatment, false), new Set<string>()];
    const object = (built: KubernetesObject): void => {
      const placed = this.placed(built, name, build.fileOf);
      const file = withoutLine(placed.placeOf());
      return this.exclusion(file) === undefined ? visitor.object(placed) : void excluded.add(file);
    };
    visitSource(new Source(name, build.text), false, { ...visitor, object });
    collection.inputs.push({ path: name, outcome: 'read', detail: 'a kustomization' });
    // Whoever excludes a base may not expect its pods to leave the overlay too.
    for (const file of excluded) {
      collection.inputs.push({ path: file, outcome: 'unjudged', detail: `is excluded, though ${name} builds it` });
    }
  }

  /** A built object is where its base is written, if that is local. A kustomization may have added to its name. */
  private placed(built: KubernetesObject, builtBy: string, resolve: (origin: string) => string): KubernetesObject {
    const annotation = `${fieldAt(built.value, ['metadata', 'annotations', 'config.kubernetes.io/origin'])}`;
    const origin = /^repo:/m.test(annotation) ? undefined : /^(?:path|configuredIn): '?(.*?)'?$/m.exec(annotation)?.[1];
    const file = origin !== undefined && fs.existsSync(resolve(origin)) ? resolve(origin) : builtBy;
    const alike = this.objectsOf(file).filter(({ kind }) => kind === built.kind);
    const source =
      alike.find(({ name }) => name === built.name) ??
      alike.filter(({ name }) => built.name.includes(name)).sort((a, b) => b.name.length - a.name.length)[0];
    return { ...built, builtBy, placeOf: source?.placeOf ?? (() => `${nameOf(file)}:1`) };
  }
}

/** What fails without its remote parts or its plugins may build with them. */
function unbuilt(name: string, problem: string, isPartial: boolean): StatedFinding {
  if (/external plugins disabled/.test(problem)) {
    const instead = 'add the output of `kustomize build` to the inputs, and leave the folder out with --exclude.';
    return unverifiable(`${name} is not checked: it needs a kustomize plugin, and the command runs none.`, instead);
  }
  const fix = 'correct what the line above names, or leave the folder out with --exclude.';
  return isPartial
    ? unverifiable(`${name} is not checked: it does not build without its remote parts.`, 'pass --allow-network.', [
        problem,
      ])
    : unreadable(`kustomize cannot build ${name}.`, fix, [problem]);
}

function remoteGap(name: string, urls: readonly string[]): Gap {
  const headline = `What ${name} takes from the network is not checked: ${listText(urls)}.`;
  const finding = unverifiable(headline, `pass --allow-network, save a copy beside it, or ${ACKNOWLEDGE}.`);
  return {
    finding: at(`${name}:1`, finding),
    mayHidePods: true,
    mayHidePools: urls.some((url) => NODE_POOLS.test(url)),
  };
}

/** It throws `ManifestError`. */
function chartsOf(closure: readonly Kustomization[]): ChartRelease[] {
  return closure.flatMap((own) => {
    const releases = kustomizeReleasesOf(own.document, own.folder);
    const isOverlaid = (): boolean =>
      closure.some((other) => other !== own && mayChangePods(new Fields(other.document), other.folder));
    return releases.map((each) => (isOverlaid() ? { ...each, unknowns: [...each.unknowns, OVERLAID] } : each));
  });
}
