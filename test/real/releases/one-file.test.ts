import * as fs from 'node:fs';
import * as path from 'node:path';
import { parse, stringify } from 'yaml';
import { catalogueDescription } from '../../../lib/readers/charts/description/read-description';
import { checkout, helmRelease, REPOSITORY } from '../../readers/releases/support';
import { deployment } from '../support/small-chart';
import { run, scrubbedEnvironment } from '../support/tools';

const ROOT = path.resolve(__dirname, '../../..');
const COMMAND = path.join(checkout(), 'cdktf-schedulable.cjs');

const NODE_POOL = `apiVersion: karpenter.sh/v1
kind: NodePool
metadata: { name: general }
spec:
  template:
    metadata: { labels: { pool: general } }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements: [{ key: node.kubernetes.io/instance-type, operator: In, values: [m7i.large] }]
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: { name: default }
spec: { role: nodes, amiSelectorTerms: [{ alias: al2023@latest }] }
---
apiVersion: v1
kind: Node
metadata: { name: system, labels: { kubernetes.io/arch: amd64, kubernetes.io/os: linux } }
status: { allocatable: { cpu: "2", memory: 4Gi, pods: "20" } }
`;

beforeAll(() =>
  run(process.execPath, [require.resolve('tsx/cli'), path.join(ROOT, 'scripts/package-command.ts'), COMMAND]),
);

describe('the one file, alone in a folder', () => {
  const command = (args: string[], cwd?: string) =>
    run(process.execPath, [COMMAND, ...args], { cwd, allowFailure: true });

  test('knows the instance types and the catalogue', async () => {
    const chart = { chart: 'metrics-server', version: catalogueDescription('metrics-server').chartVersion };
    const values = { nodeSelector: { pool: 'general' }, resources: { requests: { cpu: 3 } } };
    const folder = checkout({
      'pool.yaml': NODE_POOL,
      'release.yaml': [helmRelease({ values }, chart), REPOSITORY].map((each) => stringify(each)).join('---\n'),
    });
    const { exitCode, stdout } = await command(['check', '.', '--format', 'json'], folder);
    expect(JSON.parse(stdout).findings).toMatchObject([
      { code: 'unschedulable', severity: 'error', pod: 'metrics-server', origin: 'release.yaml:1' },
    ]);
    expect(stdout).toContain('in the values of HelmRelease shop');
    expect(exitCode).toBe(1);
  });

  test.each(['describe-chart', 'lock-images'])('has %s', async (name) => {
    const { exitCode, stdout } = await command([name, '--help']);
    expect([exitCode, stdout]).toEqual([0, expect.stringContaining(`Usage: cdktf-schedulable ${name}`)]);
  });

  test.each([
    ['a reader that has gone', '| true', 0, ''],
    ['a full disk', '> /dev/full', 2, 'Error: Cannot write to standard output (ENOSPC).\n'],
  ])('writes to %s', async (_, redirection, exitCode, stderr) => {
    const args = ['-o', 'pipefail', '-c', `"$0" "$1" --help ${redirection}`, process.execPath, COMMAND];
    expect(await run('/bin/bash', args, { allowFailure: true })).toMatchObject({ exitCode, stderr });
  });

  test('holds nothing of CDKTF', () => {
    const packages = fs.readFileSync(COMMAND, 'utf8').match(/(?<=node_modules\/)(@[\w-]+\/)?[\w-]+/g)!;
    expect(packages).toContain('js-yaml');
    expect(packages.filter((name) => /cdktf|constructs/.test(name))).toEqual([]);
  });
});

describe('the workflow of docs/github-actions.md', () => {
  const [, workflow] = /^```yaml\n(.*?)^```$/ms.exec(
    fs.readFileSync(path.join(ROOT, 'docs/github-actions.md'), 'utf8'),
  )!;
  const { jobs } = parse(workflow);
  const scriptsOf = ({ steps }: any): string[] => steps.flatMap((step: any) => step.run ?? []);
  const actionlint = (input: string) => run('actionlint', ['-'], { input, allowFailure: true });

  test('passes actionlint, which would find a fault in its scripts', async () => {
    expect(await actionlint(workflow)).toEqual({ exitCode: 0, stdout: '', stderr: '' });
    expect((await actionlint(workflow.replace('"$COMMAND"', '$COMMAND'))).stdout).toContain('SC2086');
  });

  test('hands no expression to a shell', () => {
    const scripts = Object.values(jobs).flatMap(scriptsOf);
    expect(scripts.map((script) => script.includes('${{'))).toEqual([false, false, false]);
  });

  test('fails a pull request that strands a pod, comments on that pod alone, and passes once it is mended', async () => {
    const cwd = checkout({
      'infra/main.tf': 'resource "terraform_data" "a" {}',
      'clusters/prod/pool.yaml': NODE_POOL,
      'clusters/prod/old.yaml': deployment('old', 'nodeSelector: { pool: gone }'),
    });
    const git = (...args: string[]) =>
      run('/usr/bin/env', ['git', '-c', 'user.name=a', '-c', 'user.email=a@example.test', ...args], { cwd });
    await git('init');
    for (const more of [{}, { 'new.yaml': deployment('new', 'nodeSelector: { pool: typo }') }]) {
      Object.entries(more).forEach(([name, text]) => fs.writeFileSync(path.join(cwd, 'clusters/prod', name), text));
      await git('add', '.');
      await git('commit', '-m', 'a');
    }
    const temp = checkout();
    const PATH = [path.dirname(process.execPath), scrubbedEnvironment().PATH].join(path.delimiter);
    const env = { COMMAND, PATH, RUNNER_TEMP: temp, GITHUB_STEP_SUMMARY: path.join(temp, 'summary') };
    const [ofBase, ofChange] = scriptsOf(jobs.check);
    await run('/bin/bash', ['-e', '-c', ofBase], { cwd, env });
    expect((await run('/bin/bash', ['-e', '-c', ofChange], { cwd, env, allowFailure: true })).exitCode).toBe(1);

    const [comment, sarif, html] = ['comment.md', 'findings.sarif', 'report.html'].map((name) =>
      fs.readFileSync(path.join(temp, 'report', name), 'utf8'),
    );
    expect(comment).toContain('Deployment new has nowhere to run');
    expect(comment).not.toContain('Deployment old has nowhere to run');
    const files = JSON.parse(sarif).runs[0].results.map(
      (each: any) => each.locations[0].physicalLocation.artifactLocation.uri,
    );
    expect(files.sort()).toEqual(['clusters/prod/new.yaml', 'clusters/prod/old.yaml']);
    expect(html).toContain('Deployment old');

    fs.writeFileSync(path.join(cwd, 'clusters/prod/new.yaml'), deployment('new', 'nodeSelector: { pool: general }'));
    fs.rmSync(path.join(temp, 'report'), { recursive: true });
    expect((await run('/bin/bash', ['-e', '-c', ofChange], { cwd, env, allowFailure: true })).exitCode).toBe(0);
  });
});
