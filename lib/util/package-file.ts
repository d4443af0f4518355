import * as path from 'node:path';

/** The path of a file that ships with the package. It holds in lib/ and in build/, and the bundle leaves this file out. */
export function packageFile(relativePath: string): string {
  return path.join(__dirname, '../..', relativePath);
}
