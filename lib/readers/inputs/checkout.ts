/** Finds what a GitOps object names by its path in a Git repository. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { isWithin } from '../manifests/files';

/** The local file or folder for a path from the root of the repository that holds the file `from`. */
export function locate(repositoryPath: string, from: string, entries: readonly string[]): string | undefined {
  const [folders, root] = [foldersAbove(from), gitRootOf(from)];
  const inner = path.normalize(repositoryPath.replace(/^\/+/, '') || '.');
  if (!isWithin(inner, '.') || (path.relative('.', inner) === '' && root === undefined)) {
    return undefined;
  }
  // Without Git's word, the root is the outermost folder that the user has named or stands in, or else the nearest.
  const isKnown = (folder: string): boolean => ['.', ...entries].some((each) => isWithin(folder, each));
  const roots = root === undefined ? [] : [root];
  const others = folders.filter((folder) => root === undefined || isWithin(folder, root));
  return [...roots, ...others.filter(isKnown).reverse(), ...others]
    .map((folder) => path.join(folder, inner))
    .find((each) => fs.existsSync(each));
}

/** Whether the file is in a clone of the repository, or of a fork. Undefined where Git's remotes are not known. */
export function isCloneOf(url: string, from: string): boolean | undefined {
  const text = textIn(path.join(gitFolderOf(gitRootOf(from) ?? from), 'config'));
  const names = Array.from(text.matchAll(/^\s*url\s*=\s*(\S+)/gm), ([, remote]) => repositoryName(remote));
  return names.length > 0 ? names.includes(repositoryName(url)) : undefined;
}

/** In a worktree or a submodule, `.git` is a file that names the folder, and a worktree's leads on to the clone's. */
function gitFolderOf(root: string): string {
  const own = path.resolve(root, /^gitdir: (.+)/.exec(textIn(path.join(root, '.git')))?.[1] ?? '.git');
  return path.resolve(own, textIn(path.join(own, 'commondir')).trim());
}

function textIn(file: string): string {
  return fs.existsSync(file) && fs.statSync(file).isFile() ? fs.readFileSync(file, 'utf8') : '';
}

function repositoryName(url: string): string {
  return path.posix.basename(url.toLowerCase(), '.git');
}

function gitRootOf(file: string): string | undefined {
  return foldersAbove(file).find((folder) => fs.existsSync(path.join(folder, '.git')));
}

/** Nearest first, without the root of the file system. They are relative if the file is. */
function foldersAbove(file: string): string[] {
  const folders: string[] = [];
  for (let each = path.dirname(file); path.resolve(each) !== path.resolve(each, '..'); each = path.join(each, '..')) {
    folders.push(each);
  }
  return folders;
}
