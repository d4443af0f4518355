import * as fs from 'node:fs';
import * as path from 'node:path';

/** The path of a file that ships with the package. It holds in lib/ and in build/, and the bundle leaves this file out. */
export function packageFile(relativePath: string): string {
  return path.join(__dirname, '../..', relativePath);
}

/** The text of such a file. The command's one-file build has those of data/ inside it, and so has no `packageFile`. */
export function packageText(relativePath: string): string {
  return fs.readFileSync(packageFile(relativePath), 'utf8');
}
