import * as fs from 'node:fs';
import * as path from 'node:path';
import { parse } from 'yaml';
import { run } from './support/tools';

const ROOT = path.resolve(__dirname, '../..');
const WORKFLOWS = path.join(ROOT, '.github/workflows');

// projen's own shell steps leave $GITHUB_OUTPUT unquoted, which shellcheck notes below the level of a warning.
const actionlint = (input: string) =>
  run('actionlint', ['-'], { input, env: { SHELLCHECK_OPTS: '--severity=warning' }, allowFailure: true });

describe.each(['build.yml', 'release.yml'])('%s', (file) => {
  const workflow = fs.readFileSync(path.join(WORKFLOWS, file), 'utf8');

  test('passes actionlint', async () => {
    expect(await actionlint(workflow)).toEqual({ exitCode: 0, stdout: '', stderr: '' });
  });

  test('would fail with a job that needs a missing one', async () => {
    const { exitCode, stdout } = await actionlint(workflow.replace(/needs: \w+/, 'needs: missing'));
    expect(exitCode).toBe(1);
    expect(stdout).toContain('needs job "missing" which does not exist');
  });

  test.each(['js', 'python', 'java', 'go', 'cdktn'])('builds the %s package', (target) => {
    expect(workflow).toContain(`npx projen package:${target}`);
  });
});

describe('a pull request', () => {
  const { on, jobs } = parse(fs.readFileSync(path.join(WORKFLOWS, 'build.yml'), 'utf8'));

  /** The steps before the one that runs the command, in a job that nothing skips and whose failure counts. */
  function stepsBefore(command: string): any[] {
    const found = Object.values<any>(jobs).filter(({ steps }) => steps.some((step: any) => step.run === command));
    expect(found).toHaveLength(1);
    const [job] = found;
    expect(on).toHaveProperty('pull_request');
    expect([job, ...job.steps].filter((each) => 'if' in each || 'continue-on-error' in each)).toEqual([]);
    return job.steps.slice(0, job.steps.map((step: any) => step.run).indexOf(command));
  }
  const using = (steps: any[], action: string) => steps.filter(({ uses }) => uses?.startsWith(`${action}@`));

  test('runs the real tests, with the dependencies, micromamba and Chromium installed', () => {
    const steps = stepsBefore('npm run test:real');
    expect(steps.map((step) => step.run)).toContain('npm ci');
    expect(using(steps, 'mamba-org/setup-micromamba')).toHaveLength(1);
    expect(using(steps, 'browser-actions/setup-chrome')).toHaveLength(1);
  });

  test('is compared with the release that .ci/run names, in a clone with its history', () => {
    const [command] = /npm run compat -- \w+$/m.exec(fs.readFileSync(path.join(ROOT, '.ci/run'), 'utf8'))!;
    const steps = stepsBefore(command);
    expect(steps.map((step) => step.run)).toContain('npm ci');
    expect(using(steps, 'actions/checkout').map((step) => step.with?.['fetch-depth'])).toEqual([0]);
  });
});
