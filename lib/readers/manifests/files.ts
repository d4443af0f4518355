import * as fs from 'node:fs';
import * as path from 'node:path';
import { ManifestError, MAX_FILE_MEBIBYTES, MEBIBYTE, Source } from '../../kubernetes/yaml/document';
import { sortedBy } from '../../util/collections';
import { decodeText } from '../../util/encoding';

const MANIFEST_NAME = /\.(ya?ml|json)$/i;

/** Files that mark a folder as the input of a tool, and the command that makes manifests of it. */
const RECIPES: ReadonlyArray<[RegExp, string]> = [
  [/^Chart\.yaml$/, 'helm template'],
  [/^(kustomization\.ya?ml|Kustomization)$/, 'kustomize build'],
];

/** The file itself, or the manifests in the folder and below it, in an order that no machine changes. */
export function filesOf(entry: string): string[] {
  const files = statOf(entry).isDirectory() ? filesBelow(entry, new Set()) : [entry];
  if (files.length === 0) {
    throw new ManifestError(nameOf(entry), 'The folder has no .yaml, .yml or .json file. Name one that has manifests.');
  }
  files.forEach(refuseRecipe);
  return files;
}

/** The same for two ways to one file. */
export function identityOf(file: string): string {
  return attempt(file, () => fs.realpathSync(file));
}

export function readSource(file: string): Source {
  const stats = statOf(file);
  if (!stats.isFile()) {
    throw new ManifestError(nameOf(file), 'It is neither a file nor a folder. Save the manifests in a file.');
  }
  if (stats.size > MAX_FILE_MEBIBYTES * MEBIBYTE) {
    throw new ManifestError(nameOf(file), `It is larger than the limit of ${MAX_FILE_MEBIBYTES} MiB. Split it.`);
  }
  const text = decodeText(attempt(file, () => fs.readFileSync(file)));
  // Files that were joined with `cat` have their byte-order marks in the middle.
  const source = new Source(nameOf(file), text.replace(/^\uFEFF+/gm, ''));
  const control = source.text.search(/[\0-\x08]/);
  return control < 0 ? source : source.refuse(control, 'It is not text. Give YAML or JSON, saved as UTF-8.');
}

/** A file as messages name it: from the working directory if it is below it, so that reports match across machines. */
export function nameOf(file: string): string {
  const relative = path.relative('.', file);
  const isBelow = relative !== '' && relative.split(path.sep)[0] !== '..';
  return (isBelow ? relative : file).split(path.sep).join('/');
}

function filesBelow(folder: string, visited: Set<string>): string[] {
  if (visited.has(identityOf(folder))) {
    return [];
  }
  visited.add(identityOf(folder));
  const names = attempt(folder, () => fs.readdirSync(folder)).filter((name) => !name.startsWith('.'));
  const entries = sortedBy(names, String).map((name) => path.join(folder, name));
  entries.forEach(refuseRecipe);
  return entries.flatMap((entry) => {
    const isFolder = attempt(entry, () => fs.statSync(entry, { throwIfNoEntry: false }))?.isDirectory();
    return isFolder ? filesBelow(entry, visited) : MANIFEST_NAME.test(entry) ? [entry] : [];
  });
}

function refuseRecipe(file: string): void {
  const command = RECIPES.find(([name]) => name.test(path.basename(file)))?.[1];
  if (command) {
    const problem = `The files beside it are not what the cluster gets. Give the output of \`${command}\`.`;
    throw new ManifestError(nameOf(file), problem);
  }
}

function statOf(file: string): fs.Stats {
  return attempt(file, () => fs.statSync(file));
}

function attempt<T>(file: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const hint = /[*?]/.test(file)
      ? 'Patterns are not expanded: name the folder.'
      : `Give a file or a folder; a relative path starts at ${process.cwd()}.`;
    const isMissing = code === 'ENOENT' || code === 'ENAMETOOLONG';
    throw new ManifestError(nameOf(file), isMissing ? `It does not exist. ${hint}` : `It cannot be read: ${message}`);
  }
}
