/** What kustomizations refer to. Only kustomize says what they make of it. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { fieldAt } from '../../kubernetes/pod-template';
import { Document, ManifestError } from '../../kubernetes/yaml/document';
import { documentsOf } from '../../kubernetes/yaml/json';
import { cached, groupBy, isPlainObject, unique } from '../../util/collections';
import { reachedFrom } from '../../util/graph';
import { asManifestError } from '../manifests/contents';
import { identityOf, isFolder, nameOf, readSource } from '../manifests/files';

const NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

/** The fields, at any depth, whose values are files, folders or URLs. */
const PATH_FIELD =
  /^(resources|bases|components|crds|configurations|generators|transformers|validators|patches(StrategicMerge)?|path|files|envs?|valuesFile|additionalValuesFiles)$/i;

const URL = /^([\w+]+:\/\/|git::|[\w.-]+@[\w.-]+:|[\w-]+(\.[\w-]+)*\.(com|org|io|net)[/:])\S+$/;

export interface Kustomization {
  readonly file: string;
  readonly folder: string;
  /** Its value is an empty map where it has a `fault`. */
  readonly document: Document;
  readonly fault?: ManifestError;
  /** It is a part of others, and makes nothing alone. */
  readonly isComponent: boolean;
  /** It is in no file: a tool writes it for a folder that has none. */
  readonly isImplied?: boolean;
  /** The folders of the kustomizations that it builds on, its other files and folders, and its URLs. */
  readonly bases: readonly string[];
  readonly files: readonly string[];
  readonly urls: readonly string[];
}

/** Reads each kustomization once. */
export class Kustomizations {
  private readonly byFolder = new Map<string, Kustomization | undefined>();

  /** The one in the folder, if it has one. */
  public in(folder: string): Kustomization | undefined {
    return cached(this.byFolder, identityOf(folder), () => {
      const file = kustomizationFileIn(folder);
      return file === undefined ? undefined : readKustomization(file);
    });
  }

  /** Those that any of them builds on, at any depth. */
  public basesOf(all: readonly Kustomization[]): Set<Kustomization> {
    return reachedFrom(all, ({ bases }) => bases.flatMap((folder) => this.in(folder) ?? []));
  }

  /** Those that build on the same base as another of them. */
  public overlaysAmong(all: readonly Kustomization[]): Kustomization[] {
    const uses = all.flatMap((top) =>
      [...this.basesOf([top])].filter((base) => !base.isComponent).map((base) => ({ top, base })),
    );
    const shared = [...groupBy(uses, ({ base }) => base).values()].filter(({ length }) => length > 1);
    return unique(shared.flat().map(({ top }) => top));
  }

  /** It, the components that a tool adds to it, and all that they build on. */
  public closureOf(kustomization: Kustomization, components: readonly string[] = []): Kustomization[] {
    const tops = [kustomization, ...components.filter(isFolder).flatMap((folder) => this.in(folder) ?? [])];
    return unique([...tops, ...this.basesOf(tops)]);
  }
}

/** Whether the value of a field is what kustomize would fetch. */
export function isUrl(reference: unknown, folder: string): boolean {
  return (
    typeof reference === 'string' && URL.test(withoutKey(reference)) && !fs.existsSync(path.join(folder, reference))
  );
}

export function isPathField(key: string): boolean {
  return PATH_FIELD.test(key);
}

function kustomizationFileIn(folder: string): string | undefined {
  return NAMES.map((name) => path.join(folder, name)).find((file) => fs.existsSync(file) && !isFolder(file));
}

/** Flux's object of the same name is often saved as kustomization.yaml, and is a manifest. */
function readKustomization(file: string): Kustomization | undefined {
  const { document, fault } = parsed(file);
  if (`${fieldAt(document.value, ['apiVersion'])}`.includes('.toolkit.fluxcd.io/')) {
    return undefined;
  }
  const references = referencesIn(document.value, '');
  const folder = startOf(references, path.dirname(file));
  const local = references
    .map((each) => (path.isAbsolute(each) ? each : path.join(folder, withoutKey(each))))
    .filter((each) => fs.existsSync(each));
  const isBase = (each: string): boolean => isFolder(each) && kustomizationFileIn(each) !== undefined;
  return {
    file: path.join(folder, path.basename(file)),
    folder,
    document,
    fault,
    isComponent: fieldAt(document.value, ['kind']) === 'Component',
    bases: local.filter(isBase),
    files: local.filter((each) => !isBase(each)),
    urls: references.filter((each) => isUrl(each, folder)),
  };
}

/** Where the references start. A `..` in a linked folder leads above the link's target, and not above the link. */
function startOf(references: readonly string[], folder: string): string {
  const real = identityOf(folder);
  const ways = references.map((each) => /^(\.\.(\/|$))*/.exec(path.posix.normalize(withoutKey(each)))![0]);
  const leavesLink = unique(ways).some((up) => identityOf(path.join(folder, up)) !== path.resolve(real, up));
  return leavesLink ? nameOf(real) : folder;
}

function parsed(file: string): Pick<Kustomization, 'document' | 'fault'> {
  const empty = { value: {}, placeOf: () => `${file}:1` };
  try {
    return { document: [...documentsOf(readSource(file))].find(({ value }) => value !== null) ?? empty };
  } catch (error) {
    return { document: empty, fault: asManifestError(error) };
  }
}

function referencesIn(value: unknown, field: string): string[] {
  if (Array.isArray(value)) {
    return value.flatMap((item) => referencesIn(item, field));
  }
  if (isPlainObject(value)) {
    return Object.entries(value).flatMap(([key, item]) => (key === 'valuesInline' ? [] : referencesIn(item, key)));
  }
  return typeof value === 'string' && isPathField(field) && /^[^\n\0]+$/.test(value) ? [value] : [];
}

/** A generator's file may be written `key=file`. */
export function withoutKey(reference: string): string {
  return reference.replace(/^[\w.-]+=/, '');
}
