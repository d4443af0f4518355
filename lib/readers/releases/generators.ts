/** The generators of an ApplicationSet that need only the checkout. They throw `UnknownExpression` or `ManifestError`. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { filledIn, normalized, Parameters, unknown } from './set-template';
import { fieldAt } from '../../kubernetes/pod-template';
import { listAt } from '../../kubernetes/yaml/document';
import { documentsOf } from '../../kubernetes/yaml/json';
import { isPlainObject, sortedBy, unique } from '../../util/collections';
import { mergeMasked } from '../charts/values/masked-values';
import { readSource } from '../manifests/files';

interface Checkout {
  readonly isGo: boolean;
  readonly locate: (repositoryPath: string, url?: string) => string | undefined;
}

/** One set of parameters for each Application. */
export function parametersOf(generator: unknown, checkout: Checkout): Parameters[] {
  const [[type, settings] = unknown(), ...filters] = Object.entries(isPlainObject(generator) ? generator : {});
  const changesTemplate = Object.keys(fieldAt(settings, ['template', 'spec']) ?? {}).length > 0;
  if (filters.length > 0 || changesTemplate || fieldAt(settings, ['elementsYaml'])) {
    return unknown();
  }
  switch (type) {
    case 'list':
      return listAt(settings, ['elements']).map((element) => (isPlainObject(element) ? element : unknown()));
    case 'git':
      return fromGit(settings, { ...checkout, locate: (each) => checkout.locate(each, urlOf(settings)) });
    case 'matrix':
      return product(listAt(settings, ['generators']), checkout);
    default:
      return unknown();
  }
}

/** The second generator may use the parameters of the first, which win. */
function product([first, second]: readonly unknown[], checkout: Checkout): Parameters[] {
  return parametersOf(first, checkout).flatMap((outer) => {
    const values = fieldAt(second, ['git', 'values']);
    // Its `values` may use its own parameters, which are not known yet.
    const filled = filledIn(mergeMasked(second, values ? { git: { values: null } } : {}), outer, checkout.isGo);
    const inner = parametersOf(mergeMasked(filled, values ? { git: { values } } : {}), checkout);
    return inner.map((each) => mergeMasked(each, outer) as Parameters);
  });
}

function urlOf(git: unknown): string | undefined {
  const url = fieldAt(git, ['repoURL']);
  return typeof url === 'string' ? url : undefined;
}

function fromGit(git: unknown, checkout: Checkout): Parameters[] {
  const prefix = fieldAt(git, ['pathParamPrefix']);
  const described = (folder: string, more: object = {}): Parameters => {
    const basename = path.posix.basename(folder);
    const names = { basename, basenameNormalized: normalized(basename), segments: folder.split('/') };
    const parameters = { path: { path: folder, ...names, ...more } };
    return prefix ? { [prefix]: parameters } : parameters;
  };
  const ofFolders = matching(listAt(git, ['directories']), true, checkout).map((folder) => described(folder));
  const ofFiles = matching(listAt(git, ['files']), false, checkout).flatMap((file) => {
    const filename = path.posix.basename(file);
    const [{ value } = { value: {} }] = documentsOf(readSource(checkout.locate(file) ?? unknown()));
    const own = described(path.posix.dirname(file), { filename, filenameNormalized: normalized(filename) });
    return [value ?? {}].flat().map((each) => (isPlainObject(each) ? { ...each, ...own } : unknown()));
  });
  const values = fieldAt(git, ['values']);
  return [...ofFolders, ...ofFiles].map((each) =>
    values ? { ...each, values: filledIn(values, each, checkout.isGo) } : each,
  );
}

/** The paths, from the root, that a pattern takes and none excludes. In a pattern for files, `*` crosses folders. */
function matching(items: readonly unknown[], areFolders: boolean, { locate }: Checkout): string[] {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const picomatch: typeof import('picomatch') = require('picomatch');
  const patternsOf = (isExcluded: boolean): string[] =>
    items
      .filter((item) => (fieldAt(item, ['exclude']) === true) === isExcluded)
      .map((item) => path.posix.normalize(`${fieldAt(item, ['path']) ?? unknown()}`));
  const options = { bash: !areFolders, noglobstar: areFolders, dot: !areFolders, noextglob: true, nonegate: true };
  const found = patternsOf(false).flatMap((pattern) => {
    const { base, isGlob } = picomatch.scan(pattern);
    const start = locate(base || '.') ?? unknown();
    const depth = areFolders ? pattern.split('/').length - base.split('/').filter(Boolean).length : Infinity;
    const paths = isGlob ? below(start, base, depth, areFolders) : [base];
    return paths.filter((each) => picomatch.isMatch(each, pattern, options));
  });
  const kept = unique(found).filter((each) => !picomatch.isMatch(each, patternsOf(true), options));
  return sortedBy(kept, String);
}

function below(folder: string, name: string, depth: number, areFolders: boolean): string[] {
  const entries = depth > 0 && fs.statSync(folder).isDirectory() ? fs.readdirSync(folder, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.name !== '.git')
    .flatMap((entry) => {
      const [isFolder, inner] = [entry.isDirectory(), path.posix.join(name, entry.name)];
      const inside = isFolder ? below(path.join(folder, entry.name), inner, depth - 1, areFolders) : [];
      return [...(isFolder === areFolders ? [inner] : []), ...inside];
    });
}
