import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformVariable } from 'cdktf';
import { Architecture, ExistingCluster, ExistingNodePool, HelmAddon } from 'cdktf-schedulable';
import { scratchDirectory } from './support/cleanup';
import { scrubbedEnvironment } from './support/tools';
import { runCommand } from '../../lib/cli/describe-chart/command';
import { newStack } from '../support/synth';

const chart = path.join(__dirname, 'charts/modes');
const descriptions = scratchDirectory('descriptions');
const fileOf = (name: string) => path.join(descriptions, `${name}.json`);

beforeAll(async () => {
  const terminal = { env: scrubbedEnvironment(), print: () => {}, say: () => {} };
  await runCommand(['describe-chart', chart, '--output', fileOf('defaults')], terminal);
  await runCommand(['describe-chart', chart, '--output', fileOf('alone'), '--set=faults=0,password=hunter2'], terminal);
});

/** On two nodes, which are too few for the store's three replicas, and which have no SSD for the web pod. */
function check(description: string, values: (token: string) => object) {
  const stack = newStack();
  const cluster = new ExistingCluster(stack, 'Cluster', { allPoolsDeclared: true, kubeconfigPath: 'kubeconfig' });
  new ExistingNodePool(stack, 'Pool', { cluster, size: 2, architecture: Architecture.ARM64 });
  new HelmAddon(stack, 'Addon', {
    cluster,
    chart,
    architectures: [Architecture.ARM64],
    descriptionFile: fileOf(description),
    values: values(new TerraformVariable(stack, 'variable', {}).stringValue),
  });
  const { findings, notes } = cluster.check();
  const about = (pod?: string) => findings.filter((finding) => finding.pod === pod);
  const severities = ['store', 'web'].map((pod) =>
    about(pod)
      .map(({ severity }) => severity)
      .join(),
  );
  return { severities, warnings: about(undefined), notes };
}

test('values that cannot matter change nothing', () => {
  expect(check('defaults', () => ({ logLevel: 'debug', password: 'a', faults: 1 }))).toMatchObject({
    severities: ['error', 'error'],
    warnings: [],
  });
});

test('a value that has drifted is named with the command, and only the pod that it shapes loses its error', () => {
  const { severities, warnings } = check('defaults', () => ({ faults: 0 }));

  expect(severities).toEqual(['warning', 'error']);
  expect(warnings).toMatchObject([{ code: 'unverifiable', severity: 'warning' }]);
  expect(warnings[0].message).toMatch(/faults +may change the replicas of StatefulSet store/);
  expect(warnings[0].fix).toContain(
    `describe-chart ${chart} --version 1.0.0 --values values.yaml --output ${fileOf('defaults')}`,
  );
});

test('describing again settles it, and stores no secret', () => {
  expect(check('alone', () => ({ faults: 0 }))).toMatchObject({ severities: ['', 'error'], warnings: [] });
  expect(fs.readFileSync(fileOf('alone'), 'utf8')).not.toMatch(/hunter2|password/);
});

test('a value that is no longer set is named', () => {
  expect(check('alone', () => ({})).warnings[0].message).toMatch(/faults +is no longer set/);
});

test('a template that the command could not reach is named when a value may switch it on', () => {
  const { warnings } = check('defaults', () => ({ banners: ['a', 'b', 'c'] }));
  expect(warnings[0].message).toMatch(/banners +may add or remove Job in templates\/banners\.yaml/);
});

test('a token is named in a note, and proves no error', () => {
  expect(check('defaults', (faults) => ({ faults }))).toEqual({
    severities: ['warning', 'error'],
    warnings: [],
    notes: expect.arrayContaining([expect.stringMatching(/not known, and may shape its pods.*: faults\.$/)]),
  });
});
