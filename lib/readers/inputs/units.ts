/** Divides the files of folders into what is read, built or rendered as one. */
import * as path from 'node:path';
import { Kustomization, Kustomizations } from './kustomizations';
import { unique, uniqueBy } from '../../util/collections';
import { identityOf, isWithin, nameOf } from '../manifests/files';
import { CHART_NAME, KUSTOMIZATION_NAME } from '../manifests/folders';

export type Unit =
  | {
      readonly kind: 'file';
      readonly path: string;
      /** The user named it, so it must be an input. */
      readonly isNamed?: boolean;
      /** The kustomization that picks others of its folder, and leaves it out. */
      readonly leftOutBy?: string;
    }
  | { readonly kind: 'kustomization'; readonly path: string; readonly kustomization: Kustomization }
  | { readonly kind: 'chart'; readonly path: string };

interface Division {
  readonly units: Unit[];
  /** The components that no kustomization uses. Flux or Argo CD may yet. */
  readonly spare: Kustomization[];
}

/** No kustomization that another builds on is a unit, and no file that one refers to. */
export function unitsOf(files: readonly string[], named: readonly string[], all: Kustomizations): Division {
  const kustomizations = unique(files.flatMap((file) => kustomizationOf(file, all) ?? []));
  const bases = all.basesOf(kustomizations);
  const roots = kustomizations.filter((each) => !each.isComponent && !isBelowOthers(each, bases, all));
  const [used, pickers] = [new Set<string>(), new Map<string, string>()];
  for (const { file, folder, files: own } of unique([...kustomizations, ...bases])) {
    for (const each of [file, ...own]) {
      used.add(identityOf(each));
      if (isWithin(each, folder)) {
        pickers.set(path.resolve(path.dirname(each)), nameOf(file));
      }
    }
  }
  const isNamed = new Set(named);
  const units = uniqueBy(files, (file) => path.resolve(file)).flatMap((file): Unit | [] => {
    const [folder, kustomization] = [path.dirname(file), kustomizationOf(file, all)];
    if (kustomization) {
      return roots.includes(kustomization) ? { kind: 'kustomization', path: folder, kustomization } : [];
    }
    if (CHART_NAME.test(path.basename(file))) {
      return { kind: 'chart', path: folder };
    }
    const leftOutBy = isNamed.has(file) ? undefined : pickers.get(path.resolve(folder));
    return used.has(identityOf(file)) ? [] : { kind: 'file', path: file, isNamed: isNamed.has(file), leftOutBy };
  });
  return { units, spare: kustomizations.filter((each) => each.isComponent && !bases.has(each)) };
}

/** As Flux takes a folder that has no kustomization: each file below it, down to the folders that have one. */
export function outermostUnits(files: readonly string[], all: Kustomizations): Unit[] {
  const kustomizations = files.flatMap((file) => kustomizationOf(file, all) ?? []);
  return files.flatMap((file): Unit | [] => {
    const own = kustomizationOf(file, all);
    if (kustomizations.some((each) => each !== own && isWithin(file, each.folder))) {
      return [];
    }
    return own ? { kind: 'kustomization', path: own.folder, kustomization: own } : { kind: 'file', path: file };
  });
}

/** The kustomization that Flux writes for a folder that has none. */
export function asKustomization(folder: string, units: readonly Unit[]): Unit {
  const pathsOf = (kind: Unit['kind']): string[] => units.filter((each) => each.kind === kind).map((each) => each.path);
  const [bases, files] = [pathsOf('kustomization'), pathsOf('file')];
  const value = { resources: [...bases, ...files].map((each) => path.relative(folder, each)) };
  const kustomization: Kustomization = {
    file: folder,
    folder,
    document: { value, placeOf: () => nameOf(folder) },
    isComponent: false,
    isImplied: true,
    bases,
    files,
    urls: [],
  };
  return { kind: 'kustomization', path: folder, kustomization };
}

function kustomizationOf(file: string, all: Kustomizations): Kustomization | undefined {
  return KUSTOMIZATION_NAME.test(path.basename(file)) ? all.in(path.dirname(file)) : undefined;
}

/** One that builds on itself stays a root, so that kustomize says so. */
function isBelowOthers(kustomization: Kustomization, bases: ReadonlySet<Kustomization>, all: Kustomizations): boolean {
  return bases.has(kustomization) && !all.basesOf([kustomization]).has(kustomization);
}
