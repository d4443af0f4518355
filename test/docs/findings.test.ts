/** The findings and failures that the guides quote. The README and the tutorial have tests of their own. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformVariable } from 'cdktf';
import {
  Architecture,
  Cluster,
  ExistingCluster,
  ExistingNodePool,
  ExistingWorkloads,
  HelmAddon,
  MetricsServer,
  SchedulingAssertions,
  TaintEffect,
} from 'cdktf-schedulable';
import { abridged, blocksOf } from './pages';
import { newStack, temporaryFolder } from '../support/synth';

const blockOf = (page: string, wanted: string): string =>
  blocksOf(`docs/${page}`).find(({ language }) => language === wanted)!.text;

/** Each finding as synth prints it. */
const findingsOf = (cluster: Cluster): string =>
  cluster
    .check()
    .findings.map((finding) => `[${finding.path}] ${finding.code}: ${finding.message}\n`)
    .join('');

function workload(kind: string, name: string, podSpec: object = {}): object {
  const labels = { app: name };
  const template = { metadata: { labels }, spec: { containers: [{ name, image: name }], ...podSpec } };
  return { apiVersion: 'apps/v1', kind, metadata: { name }, spec: { selector: { matchLabels: labels }, template } };
}

/** A cluster with a general pool and a tainted one, in a working directory that has these files. */
function clusterWith(files: Record<string, object> = {}) {
  process.chdir(temporaryFolder());
  for (const [file, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, JSON.stringify(content));
  }
  const stack = newStack();
  const cluster = new ExistingCluster(stack, 'Cluster', { allPoolsDeclared: true });
  const nodes = { cluster, architecture: Architecture.AMD64, size: 3 };
  const taints = [{ key: 'dedicated', value: 'db', effect: TaintEffect.NO_SCHEDULE }];
  const db = new ExistingNodePool(stack, 'Db', { ...nodes, labels: { pool: 'db' }, taints });
  new ExistingNodePool(stack, 'General', { ...nodes, labels: { team: 'shop' } });
  return { stack, cluster, db };
}

const start = process.cwd();
afterEach(() => process.chdir(start));

test('a token in a selector gives the warning of check.md', () => {
  const { stack, cluster } = clusterWith();
  const team = new TerraformVariable(stack, 'team', { type: 'string' });
  new MetricsServer(stack, 'Metrics', { cluster, nodeSelector: { team: team.stringValue } });

  const shown = blockOf('check.md', 'text');
  expect(abridged(findingsOf(cluster), shown)).toBe(shown);
});

test('a manifest without its toleration gives the error of your-own-pods.md', () => {
  const postgres = workload('StatefulSet', 'postgres', { nodeSelector: { pool: 'db' } });
  const { stack, cluster } = clusterWith({ 'k8s/shop/postgres.yaml': postgres });
  new ExistingWorkloads(stack, 'Shop', { cluster, manifests: ['k8s/shop'] });

  expect(findingsOf(cluster)).toBe(blockOf('your-own-pods.md', 'text'));
});

test('an assertion fails in the words of testing.md', () => {
  const { stack, cluster, db } = clusterWith({
    'k8s/shop/postgres.yaml': workload('StatefulSet', 'postgres', { tolerations: [{ operator: 'Exists' }] }),
    'k8s/shop/web.yaml': workload('Deployment', 'web'),
  });
  const shop = new ExistingWorkloads(stack, 'Shop', { cluster, manifests: ['k8s/shop'] });

  expect(() => SchedulingAssertions.of(cluster).canRunOn(shop, db)).toThrow(blockOf('testing.md', 'text').trimEnd());
});

test('a value that has changed since the chart was described gives the warning of chart-values.md', () => {
  const chart = { apiVersion: 'v2', name: 'bakery', version: '0.1.0' };
  const values = { tolerations: { path: 'tolerations' }, nodeSelector: { path: 'nodeSelector' } };
  const description = {
    formatVersion: 2,
    chart: chart.name,
    chartVersion: chart.version,
    releaseName: chart.name,
    pods: [{ kind: 'StatefulSet', name: 'oven', values }],
    ...JSON.parse(`{${blockOf('chart-values.md', 'json')}}`),
  };
  const descriptionFile = 'charts/bakery.chart.json';
  const { stack, cluster } = clusterWith({ 'charts/bakery/Chart.yaml': chart, [descriptionFile]: description });
  new HelmAddon(stack, 'Bakery', {
    cluster,
    chart: './charts/bakery',
    descriptionFile,
    architectures: [Architecture.AMD64],
    values: { quorum: { enabled: false, members: 5 } },
  });

  expect(findingsOf(cluster)).toBe(blockOf('chart-values.md', 'text'));
});
