/** Reads files and folders as they are written, and follows Flux and Argo CD to the folders and charts that they deploy. */
import * as path from 'node:path';
import { artifactsOf } from './artifacts';
import { Collection, emptyCollection, joinCollections, openDeployers } from './collection';
import { contextOf, finderOf, readRelease, releasesOf } from './deployed-charts';
import { FolderSource, sourcesOf } from './folder-sources';
import { unseenDeployment } from './gaps';
import { Kustomizations } from './kustomizations';
import { Kustomize, UnitReader } from './unit-reader';
import { asKustomization, outermostUnits, Unit, unitsOf } from './units';
import { WorkloadModel } from '../../model/workload';
import { once, unique } from '../../util/collections';
import { identityOf, isFolder, isWithin, nameOf } from '../manifests/files';
import { Exclusion, exclusionOf, globMatcher, listFiles, MANIFEST_NAME } from '../manifests/folders';
import { ChartRenderer, ReleaseContext } from '../releases/context';
import { ChartRelease, Reason } from '../releases/release';
import { localChartsOf } from '../terraform/files/read-terraform';

/** Of folders and charts that deploy further ones. Only one that deploys a changed copy of itself gets here. */
const MAX_DEPTH = 20;

const DEPLOYS = /\bkind"?: *["']?(Kustomization|Application(Set)?)\b/;
const IS_REFERRED_TO = /\bkind"?: *["']?(ConfigMap|Secret|GitRepository|ArtifactGenerator)\b/;

interface Programs {
  readonly kustomize: Kustomize;
  readonly helm: ChartRenderer;
}

export interface Contents extends Collection {
  /** One for each release. Those that were rendered have their pods in the inventory. */
  readonly workloads: readonly WorkloadModel[];
  /** The kustomizations that nothing deploys, and that have a base in common. */
  readonly overlays: readonly string[];
}

/** It throws `ManifestError` for an entry that does not exist. Any other fault is among the gaps. */
export function readRepository(
  entries: readonly string[],
  exclude: readonly string[],
  programs: Programs,
  cluster?: string,
): Contents {
  return new Repository(entries, exclusionOf(exclude, entries), programs, cluster).read();
}

class Repository {
  private readonly kustomizations = new Kustomizations();
  private readonly reader: UnitReader;
  /** What the units hold as they are written, by their identity. A unit leaves when something is found to deploy it. */
  private readonly undeployed = new Map<string, Collection>();
  private readonly deployed: Collection[] = [emptyCollection()];
  private readonly covered = new Set<string>();
  /** The folders and the releases that have been read, each with how it is deployed. */
  private readonly done = new Set<string>();
  private readonly files: string[] = [];
  private readonly findAsWritten = finderOf(() =>
    this.reader.objectsIn(this.files, IS_REFERRED_TO).flatMap((each) => [each, ...artifactsOf(each)]),
  );

  constructor(
    private readonly entries: readonly string[],
    private readonly exclusion: Exclusion,
    private readonly programs: Programs,
    private readonly cluster?: string,
  ) {
    this.reader = new UnitReader(this.kustomizations, programs.kustomize, exclusion);
  }

  public read(): Contents {
    const listings = this.entries.map((entry) => listFiles(entry, this.exclusion));
    listings.forEach(({ files }) => files.forEach((file) => this.files.push(file)));
    const { units, spare } = unitsOf(this.files, this.entries, this.kustomizations);
    listings.forEach(({ skipped }) => skipped.forEach((each) => this.skip(each.path, each.detail)));
    for (const unit of units.length > 1 ? this.deployersFirst(units) : units) {
      if (!this.covered.has(keyOf(unit))) {
        const collection = this.reader.read(unit);
        this.undeployed.set(keyOf(unit), collection);
        this.follow(collection, 0);
      }
    }
    const workloads = this.readReleases();
    spare
      .filter(({ folder }) => !this.covered.has(`kustomization ${identityOf(folder)}`))
      .forEach(({ file }) => this.skip(file, 'is a component that nothing among the inputs uses'));
    const undeployed = units.flatMap((unit) =>
      unit.kind === 'kustomization' && this.undeployed.has(keyOf(unit)) ? unit.kustomization : [],
    );
    return {
      ...this.all(),
      workloads,
      overlays: this.kustomizations.overlaysAmong(undeployed).map(({ folder }) => nameOf(folder)),
    };
  }

  private skip(entry: string, detail: string): void {
    if (this.isNew(['skipped', nameOf(entry)])) {
      this.deployed[0].inputs.push({ path: nameOf(entry), outcome: 'skipped', detail });
    }
  }

  private all(): Collection {
    return joinCollections([...this.undeployed.values(), ...this.deployed]);
  }

  /** So that a folder is built once, as it is deployed, and not also as it is written. */
  private deployersFirst(units: readonly Unit[]): Unit[] {
    const context = this.context();
    const targets = units.flatMap((unit) => {
      const closure = unit.kind === 'kustomization' ? this.kustomizations.closureOf(unit.kustomization) : [];
      const files = unit.kind === 'file' ? [unit.path] : closure.flatMap((each) => each.files);
      const sources = this.reader
        .objectsIn(files, DEPLOYS, unit.kind === 'file')
        .flatMap((object) => sourcesOf(object, context));
      const folders = sources.flatMap((each) =>
        'folder' in each && !isWithin(unit.path, each.folder) ? each.folder : [],
      );
      return unique(folders);
    });
    const isTarget = (unit: Unit): boolean => targets.some((folder) => isWithin(unit.path, folder));
    return [...units.filter((unit) => !isTarget(unit)), ...units.filter(isTarget)];
  }

  /** What has been built so far is surer than what is written in files that may yet be patched. */
  private context(): ReleaseContext {
    const collection = once(() => this.all());
    const find = finderOf(() => collection().references);
    return {
      ...contextOf(emptyCollection(), this.entries),
      find: (...key) => find(...key) ?? this.findAsWritten(...key),
    };
  }

  /** Reads the folders that its objects deploy. */
  private follow(collection: Collection, depth: number): void {
    const context = this.context();
    for (const object of openDeployers(collection)) {
      for (const source of sourcesOf(object, context)) {
        if ('finding' in source) {
          collection.gaps.push(source);
        } else if ('problem' in source || depth > MAX_DEPTH) {
          const { problem, fix } = 'problem' in source ? source : TOO_DEEP;
          const { gap, input } = unseenDeployment(object, problem, fix);
          collection.gaps.push(gap);
          collection.inputs.push(input);
        } else if (this.isNew([identityOf(source.folder), { ...source, folder: '' }])) {
          this.deploy(source, depth + 1);
        }
      }
    }
  }

  private deploy(source: FolderSource, depth: number): void {
    const found = this.unitsIn(source);
    const units = found.length > 0 && source.edits ? this.asEdited(source.folder, found) : found;
    const closures = units.flatMap((each) =>
      each.kind === 'kustomization' ? this.kustomizations.closureOf(each.kustomization, source.components) : [],
    );
    const parts = closures.flatMap(({ folder, files }) => [
      `kustomization ${identityOf(folder)}`,
      ...files.map((file) => `file ${identityOf(file)}`),
    ]);
    for (const key of [...units.map(keyOf), ...parts]) {
      this.covered.add(key);
      this.undeployed.delete(key);
    }
    const collection = joinCollections(units.map((unit) => this.reader.read(unit, source)));
    this.deployed.push(collection);
    this.follow(collection, depth);
  }

  /** Edits need a kustomization. A file with no object, such as a dashboard, would keep that from building. */
  private asEdited(folder: string, units: Unit[]): Unit[] {
    const isResource = (unit: Unit): boolean =>
      unit.kind !== 'file' || (MANIFEST_NAME.test(unit.path) && this.reader.objectsOf(unit.path).length > 0);
    return this.kustomizations.in(folder)
      ? units
      : [asKustomization(folder, units.filter(isResource)), ...units.filter((unit) => !isResource(unit))];
  }

  private unitsIn({ folder, directory: { recurse, include, exclude } }: FolderSource): Unit[] {
    const { files: all, skipped } = listFiles(folder, this.exclusion);
    skipped.forEach((each) => this.skip(each.path, each.detail));
    if (this.exclusion(folder) !== undefined) {
      return [];
    }
    const kustomization = isFolder(folder) ? this.kustomizations.in(folder) : undefined;
    if (kustomization) {
      return [{ kind: 'kustomization', path: folder, kustomization }];
    }
    // Argo CD matches the whole path from the folder, and to it `**` is no more than `*`.
    const [isIncluded, isExcluded] = [include, exclude].map(
      (glob) => glob && globMatcher([glob.replaceAll('**', '*')], { starTakesSlash: true }),
    );
    const files = all.filter((file) => {
      const inner = path.relative(folder, file);
      const isPicked = (!isIncluded || isIncluded(inner)) && !(isExcluded && isExcluded(inner));
      return isPicked && (recurse || path.dirname(inner) === '.');
    });
    return outermostUnits(files, this.kustomizations);
  }

  /** A chart that nothing deploys is rendered last, and only if no release has installed it. */
  private readReleases(): WorkloadModel[] {
    const [workloads, installed] = [[] as WorkloadModel[], new Set<string>()];
    const { terraform, releases: undeployed } = this.all();
    const planned = localChartsOf(terraform, { cluster: this.cluster, releases: undeployed });
    for (let depth = 0; depth <= MAX_DEPTH; depth++) {
      const all = this.all();
      const context = contextOf(all, this.entries, this.programs.helm);
      const releases = [...all.releases, ...planned.releases, ...releasesOf(openDeployers(all), context)];
      const folders = releases.flatMap(({ isBare, localFolder, localDependencies = [] }) => [
        ...(isBare || !localFolder ? [] : [localFolder]),
        ...localDependencies,
      ]);
      [...folders, ...planned.folders, ...all.builtCharts].forEach((folder) => installed.add(identityOf(folder)));
      const fresh = (isBare: boolean): ChartRelease[] =>
        releases.filter(
          (each) =>
            !each.isBare === !isBare && !(isBare && installed.has(identityOf(each.localFolder!))) && this.isNew(each),
        );
      const deployed = fresh(false);
      const next = deployed.length > 0 ? deployed : fresh(true);
      if (next.length === 0) {
        break;
      }
      for (const release of next) {
        const { collection, workload } = readRelease(release, context);
        workloads.push(workload);
        this.deployed.push(collection);
        this.follow(collection, depth);
      }
    }
    return workloads;
  }

  private isNew(what: unknown): boolean {
    const key = JSON.stringify(what);
    return !this.done.has(key) && Boolean(this.done.add(key));
  }
}

const TOO_DEEP: Reason = { problem: `it is more than ${MAX_DEPTH} deployments deep`, fix: 'break the chain' };

function keyOf({ kind, path: entry }: Unit): string {
  return `${kind} ${identityOf(entry)}`;
}
