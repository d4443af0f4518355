import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';

const LIB = path.join(__dirname, '../lib');

/** The packages that a fresh process has loaded once it has required the files. */
function packagesLoadedBy(files: string[]): string[] {
  const script = `JSON.parse(process.argv[1]).forEach((file) => require(file));
    console.log(JSON.stringify(Object.keys(require.cache)));`;
  const output = execFileSync(process.execPath, ['--require', 'tsx/cjs', '--eval', script, JSON.stringify(files)], {
    cwd: LIB,
    encoding: 'utf8',
  });
  const names = JSON.parse(output).map((file: string) => /.*node_modules[\\/]([^\\/]+)/.exec(file)?.[1]);
  return [...new Set<string>(names)].filter((name) => ['cdktf', '@cdktf', 'constructs'].includes(name)).sort();
}

test('the core and the commands load neither cdktf nor constructs', () => {
  // cli/main.ts only runs the command when it is loaded.
  const files = (fs.readdirSync(LIB, { recursive: true }) as string[]).filter(
    (file) => file.endsWith('.ts') && !/^(constructs[\\/]|index\.ts|cli[\\/]main\.ts)/.test(file),
  );
  expect(new Set(files.map((file) => file.split(path.sep)[0]))).toEqual(
    new Set(['check', 'cli', 'kubernetes', 'model', 'readers', 'report', 'util']),
  );
  expect(packagesLoadedBy(files.map((file) => path.join(LIB, file)))).toEqual([]);
}, 60_000);

test('a construct loads both, so the probe sees them', () => {
  expect(packagesLoadedBy([path.join(LIB, 'constructs/terraform/rules.ts')])).toEqual(['cdktf', 'constructs']);
}, 60_000);
