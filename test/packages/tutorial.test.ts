import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { parse } from 'yaml';
import { builtPackage, ROOT, userEnvironment } from './support';
import { abridged } from '../docs/pages';
import { Commands, TUTORIAL, tutorialSteps } from '../docs/tutorial';
import { scratchDirectory } from '../real/support/cleanup';

const scratch = scratchDirectory('tutorial');
let cwd = path.join(scratch, 'clone');

/** Runs the lines in a shell that starts in the folder where the last one ended, and stops at a failure. */
function shell(script: string): { failed: boolean; printed: string } {
  const ended = path.join(scratch, 'cwd');
  const { status, stdout } = spawnSync('sh', ['-ec', `exec 2>&1; trap 'pwd > "$0"' EXIT\n${script}`, ended], {
    cwd,
    env: { ...userEnvironment(), CLONE: ROOT, FORCE_COLOR: '0' },
    encoding: 'utf8',
  });
  cwd = fs.readFileSync(ended, 'utf8').trim();
  return { failed: status !== 0, printed: stdout };
}

test('the tutorial works word for word, and prints what it shows', () => {
  const [build, ...steps] = tutorialSteps();
  // The package that these commands build is already in dist/.
  expect((build as Commands).script).toBe('npm ci\nnpm run compile && npm run package:js\nCLONE=$PWD\n');
  builtPackage('js', '.tgz');
  fs.mkdirSync(cwd);

  for (const step of steps) {
    if ('file' in step) {
      fs.mkdirSync(path.dirname(path.join(cwd, step.file)), { recursive: true });
      fs.writeFileSync(path.join(cwd, step.file), step.text);
      continue;
    }
    const { script, output = '...\n' } = step;
    const { failed, printed } = shell(script);
    const shouldFail = /^ *Error: /m.test(output);
    const at = `${TUTORIAL}:${step.line}`;
    const seen = failed === shouldFail ? abridged(printed, output) : printed;
    expect({ at, failed, output: seen }).toEqual({ at, failed: shouldFail, output });
  }

  const { jobs } = parse(fs.readFileSync(path.join(cwd, '.github/workflows/test.yml'), 'utf8'));
  expect(jobs.test.steps.flatMap((step: any) => step.run ?? [])).toEqual(['npm ci', 'npm test']);
  // A dry run holds the lock file against package.json, without installing everything again.
  expect(shell('npm ci --dry-run && npm test')).toMatchObject({ failed: false });
  const synthesized = fs.readFileSync(path.join(cwd, 'cdktf.out/stacks/prod/cdk.tf.json'), 'utf8');
  expect(synthesized).toContain('AL2023_ARM_64_STANDARD');
});
