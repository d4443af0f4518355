import * as fs from 'node:fs';
import * as path from 'node:path';
import { scratchDirectory } from './support/cleanup';
import { run } from './support/tools';

const ROOT = path.resolve(__dirname, '../..');

test('the Helm bindings of cdktn-schedulable are what the installed provider generates', async () => {
  const generated = scratchDirectory('generated');
  await run(process.execPath, ['--import=tsx', 'scripts/generate-helm-bindings.ts', generated], { cwd: ROOT });
  const read = (folder: string) =>
    fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]);
  expect(read(generated)).toEqual(read(path.join(ROOT, 'cdktn/helm')));
});
