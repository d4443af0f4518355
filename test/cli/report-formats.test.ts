import * as fs from 'node:fs';
import * as path from 'node:path';
import { ExistingCluster, ExistingNodes, ExistingWorkloads } from 'cdktf-schedulable';
import { dispatch } from '../../lib/cli/dispatch';
import { GENERAL, planOf } from '../readers/terraform/files/plans';
import { placesIn, sarifFaults } from '../support/sarif';
import { newStack, temporaryFolder } from '../support/synth';

const NODE = `apiVersion: v1
kind: Node
metadata:
  name: db-1
  labels: { kubernetes.io/arch: amd64, kubernetes.io/os: linux }
spec:
  taints: [{ key: db, effect: NoSchedule }]
status:
  allocatable: { cpu: "4", memory: 16Gi, pods: "110" }
`;

const podNamed = (name: string) => `apiVersion: v1
kind: Pod
metadata: { name: ${name}, namespace: shop }
spec:
  containers: [{ name: main, image: nginx }]
`;

const home = process.cwd();

beforeEach(() => {
  process.chdir(temporaryFolder());
  fs.mkdirSync('my apps');
  fs.writeFileSync('nodes.yaml', NODE);
  fs.writeFileSync('my apps/pods.yaml', podNamed('old'));
});
afterEach(() => process.chdir(home));

async function command(...flags: string[]) {
  let output = '';
  const write = (text: string) => void (output += text);
  const args = ['check', 'nodes.yaml', path.resolve('my apps'), ...flags];
  return { code: await dispatch(args, { env: {}, print: write, say: write }), output };
}

function library() {
  const stack = newStack();
  const cluster = new ExistingCluster(stack, 'Cluster', { allPoolsDeclared: true });
  new ExistingNodes(stack, 'Nodes', { cluster, manifests: ['nodes.yaml'] });
  new ExistingWorkloads(stack, 'Pods', { cluster, manifests: [path.resolve('my apps')] });
  return cluster.check();
}

const addPodAbove = () => fs.writeFileSync('my apps/pods.yaml', `${podNamed('added')}---\n${podNamed('old')}`);

test('both give valid SARIF, with files relative to the working folder', async () => {
  addPodAbove();
  for (const sarif of [(await command('--format', 'sarif')).output, library().toSarif()]) {
    expect(sarifFaults(sarif)).toEqual([]);
    expect(placesIn(sarif)).toEqual(['my%20apps/pods.yaml:1', 'my%20apps/pods.yaml:7']);
  }
});

test("a plan's finding is at its block in the Terraform code, or else in the plan", async () => {
  const release = { address: 'helm_release.shop', after: { name: 'shop', chart: 'shop' } };
  fs.writeFileSync('plan.json', JSON.stringify(planOf([GENERAL, release])));
  const places = async (...paths: string[]) =>
    placesIn((await command('plan.json', ...paths, '--format', 'sarif')).output);
  const code = '# The apps\r\n\r\nresource "helm_release" "shop" {\r\n  chart = "shop"\r\n}\r\n';
  ['main.tf', 'other.tf'].forEach((file) => fs.writeFileSync(file, code));
  expect(await places('main.tf')).toEqual(['main.tf:3']);
  expect(await places('main.tf', 'other.tf')).toEqual(['plan.json:1']);
});

test('both give the page', async () => {
  for (const html of [(await command('--format', 'html')).output, library().toHtml()]) {
    expect(html).toMatch(/^<!doctype html>[^]*<h3>Pod old has nowhere to run/);
  }
});

test('both report only the new finding, and not the one that it moved down', async () => {
  const baseline = library().toJson();
  await command('--format', 'json', '--output', 'base.json');
  expect(await command('--baseline', 'base.json')).toEqual({
    code: 0,
    output: expect.stringMatching(/^No new findings/),
  });
  addPodAbove();
  const { code, output } = await command('--baseline', 'base.json', '--format', 'json');
  expect(code).toBe(1);
  expect(JSON.parse(output).findings).toMatchObject([{ pod: 'added' }]);
  expect(library().since(baseline).errors).toMatchObject([{ pod: 'added' }]);
});

test.each([
  ['a byte order mark and CRLF', (json: string) => `\uFEFF${json.replaceAll('\n', '\r\n')}`],
  ["Windows PowerShell's UTF-16", (json: string) => Buffer.from(`\uFEFF${json}`, 'utf16le')],
  ['one line', (json: string) => JSON.stringify(JSON.parse(json))],
])('a baseline with %s is read', async (_, save) => {
  fs.writeFileSync('base.json', save((await command('--format', 'json')).output));
  expect((await command('--baseline', 'base.json')).output).toMatch(/^No new findings\. .*1 error unchanged/);
});

test('a baseline in another format is refused by name', async () => {
  await command('--output', 'base.txt');
  expect(await command('--baseline', 'base.txt')).toEqual({
    code: 2,
    output: expect.stringContaining('base.txt: The baseline is not a scheduling report: it is not JSON'),
  });
});
