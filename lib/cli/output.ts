import * as fs from 'node:fs';
import * as path from 'node:path';
import { InputError } from './command';

export const REGENERATE = 'Run the same command without --check, and commit the file.';

/** The old file stays until the new one is complete. A symbolic link to it stays a link, and /dev/stdout a device. */
export function writeWhole(file: string, text: string): void {
  const isDevice = fs.existsSync(file) && !fs.statSync(file).isFile();
  const target = fs.existsSync(file) && !isDevice ? fs.realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    if (isDevice) {
      return fs.writeFileSync(file, text);
    }
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(draft, text);
    fs.renameSync(draft, target);
  } catch (error) {
    if (fs.existsSync(draft)) {
      fs.rmSync(draft);
    }
    throw new InputError(`Cannot write ${file} (${(error as NodeJS.ErrnoException).code}). Choose another --output.`);
  }
}

/** What `--check` says of a file, given a line for each difference. */
export function stalenessText(file: string, differences: readonly string[]): string {
  return differences.length > 0
    ? [`${file} is stale:`, ...differences.map((line) => `  ${line}`), REGENERATE].join('\n')
    : `${file} is current.`;
}
