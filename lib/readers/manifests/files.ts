import * as fs from 'node:fs';
import * as path from 'node:path';
import { MIB } from '../../kubernetes/quantity';
import { ManifestError, MAX_FILE_MEBIBYTES, Source } from '../../kubernetes/yaml/document';
import { decodeText } from '../../util/encoding';
import { withoutWrapperLines } from '../terraform/files/kinds';

export const NOT_TEXT = 'It is not text. Give YAML or JSON, saved as UTF-8.';
const SAVED_PLAN = "It is a plan in Terraform's own format. Give the output of `terraform show -json` for it.";

/** The same for two ways to one file. */
export function identityOf(file: string): string {
  return attempt(file, () => fs.realpathSync(file));
}

export function readSource(file: string): Source {
  const stats = statOf(file);
  if (!stats.isFile()) {
    throw new ManifestError(nameOf(file), 'It is neither a file nor a folder. Save the manifests in a file.');
  }
  if (stats.size > MAX_FILE_MEBIBYTES * MIB) {
    throw new ManifestError(nameOf(file), `It is larger than the limit of ${MAX_FILE_MEBIBYTES} MiB. Split it.`);
  }
  const bytes = attempt(file, () => fs.readFileSync(file));
  const text = decodeText(bytes);
  // Files that were joined with `cat` have their byte-order marks in the middle.
  const source = new Source(nameOf(file), withoutWrapperLines(text.replace(/^\uFEFF+/gm, '')));
  const control = source.text.search(/[\0-\x08]/);
  return control < 0 ? source : source.refuse(control, bytes.includes('tfplan') ? SAVED_PLAN : NOT_TEXT);
}

/** Whether the path is the folder, or leads to something in it. */
export function isWithin(entry: string, folder: string): boolean {
  const relative = path.relative(folder, entry);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

/** A file as messages name it: from the working directory if it is below it, so that reports match across machines. */
export function nameOf(file: string): string {
  const relative = path.relative('.', file);
  return (isWithin(file, '.') ? relative || '.' : file).split(path.sep).join('/');
}

export function isFolder(entry: string): boolean {
  return attempt(entry, () => fs.statSync(entry, { throwIfNoEntry: false }))?.isDirectory() ?? false;
}

export function statOf(file: string): fs.Stats {
  return attempt(file, () => fs.statSync(file));
}

/** It throws `ManifestError` where the file system refuses. */
export function attempt<T>(file: string, action: () => T): T {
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
