/** Finds the files of folders. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import type picomatch from 'picomatch';
import { attempt, identityOf, isFolder, isWithin, nameOf, statOf } from './files';
import { ManifestError } from '../../kubernetes/yaml/document';
import { InputRecord } from '../../model/inputs';
import { sortedBy } from '../../util/collections';

export const MANIFEST_NAME = /\.(ya?ml|json)$/i;
export const KUSTOMIZATION_NAME = /^(kustomization\.ya?ml|Kustomization)$/;
export const CHART_NAME = /^Chart\.yaml$/;

/** Files that mark a folder as the input of a tool, and the command that makes manifests of it. */
const RECIPES: ReadonlyArray<[RegExp, string]> = [
  [CHART_NAME, 'helm template'],
  [KUSTOMIZATION_NAME, 'kustomize build'],
];

/** For a file that marks a folder, what in that folder is no input of its own. */
const PARTS: ReadonlyArray<[string, readonly string[]]> = [
  ['Chart.yaml', ['templates', 'charts', 'crds']],
  ['cdk.tf.json', ['assets']],
];

/** The pattern that excludes a file or a folder, if one does. */
export type Exclusion = (entry: string) => string | undefined;

interface Listing {
  /** In an order that no machine changes. */
  readonly files: string[];
  readonly skipped: InputRecord[];
}

export function globMatcher(globs: string[], { starTakesSlash = false } = {}): (entry: string) => boolean {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const matches = (require('picomatch') as typeof picomatch)(globs, {
    dot: true,
    nonegate: true,
    bash: starTakesSlash,
  });
  return (entry) => matches(entry.split(path.sep).join('/'));
}

/** A pattern starts at the working directory or at any of the entries. One with no slash matches a name at any depth. */
export function exclusionOf(patterns: readonly string[], entries: readonly string[]): Exclusion {
  const matchers = patterns.map((pattern) => {
    const glob = pattern.replace(/(.)\/+$/, '$1');
    const anywhere = glob.includes('/') ? glob : `**/${glob}`;
    return { pattern, matches: globMatcher([anywhere, `${anywhere}/**`]) };
  });
  return (entry) => {
    const spellings = (pattern: string): string[] =>
      path.isAbsolute(pattern)
        ? [path.resolve(entry)]
        : ['.', ...entries]
            .filter((start) => isWithin(entry, start) || pattern.startsWith('../'))
            .map((start) => path.relative(start, entry) || path.basename(entry));
    return matchers.find(({ pattern, matches }) => spellings(pattern).some(matches))?.pattern;
  };
}

/** The file itself, or the files of the folder and below it. It throws `ManifestError`. */
export function listFiles(entry: string, exclusion: Exclusion = () => undefined): Listing {
  const listing: Listing = { files: [], skipped: [] };
  const visited = new Set<string>();
  const skip = (each: string, detail: string): void =>
    void listing.skipped.push({ path: nameOf(each), outcome: 'skipped', detail });
  const visit = (each: string): void => {
    const pattern = exclusion(each);
    if (pattern !== undefined) {
      skip(each, `excluded by ${pattern}`);
    } else if (!isFolder(each)) {
      listing.files.push(each);
    } else if (!visited.has(identityOf(each))) {
      visited.add(identityOf(each));
      for (const name of namesIn(each)) {
        const inner = path.join(each, name);
        if (name.startsWith('.') || name === 'node_modules') {
          skip(inner, 'hidden, or of a package manager; name it to have it read');
        } else {
          visit(inner);
        }
      }
    }
  };
  statOf(entry);
  visit(entry);
  return listing;
}

/** The file itself, or the YAML and JSON of a folder that no program need build. It throws `ManifestError`. */
export function listManifests(entry: string, exclusion?: Exclusion): Listing {
  const { files, skipped } = listFiles(entry, exclusion);
  files.forEach(refuseRecipe);
  const manifests = files.filter((file) => file === entry || MANIFEST_NAME.test(file));
  const excluded = skipped.filter(({ path: name }) => exclusion?.(name) !== undefined);
  if (manifests.length + excluded.length === 0) {
    throw new ManifestError(nameOf(entry), 'The folder has no .yaml, .yml or .json file. Name one that has manifests.');
  }
  return { files: manifests, skipped: excluded };
}

function namesIn(folder: string): string[] {
  const names = attempt(folder, () => fs.readdirSync(folder));
  const parts = PARTS.flatMap(([mark, own]) => (names.includes(mark) ? own : []));
  return sortedBy(names, String).filter((name) => name !== '.git' && !parts.includes(name));
}

function refuseRecipe(file: string): void {
  const command = RECIPES.find(([name]) => name.test(path.basename(file)))?.[1];
  if (command) {
    const problem = `The files beside it are not what the cluster gets. Give the output of \`${command}\`.`;
    throw new ManifestError(nameOf(file), `${problem} \`cdktf-schedulable check\` builds such folders itself.`);
  }
}
