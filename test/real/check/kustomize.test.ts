import * as fs from 'node:fs';
import * as path from 'node:path';
import { application, checker, deployment, flux, STRANDED, WEB } from '../../cli/check/support';
import { DEDICATED, fileOf, folderOf } from '../../readers/manifests/support';
import { listen, LOOPBACK, Server, serves } from '../support/server';
import { scrubbedEnvironment } from '../support/tools';

const check = checker(scrubbedEnvironment());

const TOLERATE = {
  target: { kind: 'Deployment' },
  patch: JSON.stringify([{ op: 'add', path: '/spec/template/spec/tolerations', value: [DEDICATED] }]),
};
const kustomization = (value: object) => JSON.stringify(value);
const REMOTE = `http://${LOOPBACK}:0/more.yaml`;
const BASE = { 'base/kustomization.yaml': 'resources: [db.yaml]', 'base/db.yaml': [STRANDED] };
const OVERLAYS = {
  ...BASE,
  'overlays/dev/kustomization.yaml': kustomization({ resources: ['../../base'], namespace: 'dev', namePrefix: 'dev-' }),
  'overlays/prod/kustomization.yaml': kustomization({
    resources: ['../../base'],
    namespace: 'prod',
    patches: [TOLERATE],
  }),
};
const CHART = {
  'charts/db/Chart.yaml': 'apiVersion: v2\nname: db\nversion: 1.0.0',
  'charts/db/values.yaml': 'pool: db',
  'charts/db/templates/db.yaml': [deployment('postgres', { pool: '{{ .Values.pool }}' })],
};

/** A kustomize that notes each of its runs. */
function counting() {
  const folder = folderOf({ kustomize: '#!/bin/sh\necho run >> "$0.log"\nexec kustomize "$@"\n' });
  const program = path.join(folder, 'kustomize');
  fs.chmodSync(program, 0o755);
  return { program, runs: () => fs.readFileSync(`${program}.log`, 'utf8').match(/run/g)!.length };
}

test('each overlay is built once, its base never alone, and a finding is where the base is written', async () => {
  const { program, runs } = counting();
  const { findings, pods, report } = await check(OVERLAYS, '--kustomize', program);
  expect([findings, pods, runs()]).toEqual([
    ['error unschedulable base/db.yaml:1'],
    ['dev/dev-postgres', 'prod/postgres'],
    2,
  ]);
  expect(report.findings[0].message).toContain('overlays/dev/kustomization.yaml');
  expect(report.notes).toContainEqual(expect.stringMatching(/share a base.*overlays\/dev.*overlays\/prod/));
});

test('an excluded overlay is not built', async () => {
  expect(await check(OVERLAYS, '--exclude', 'dev')).toMatchObject({ code: 0, findings: [], pods: ['prod/postgres'] });
});

test('an excluded base is counted as not judged where an overlay builds it', async () => {
  const { outcomes } = await check({ ...OVERLAYS, 'web.yaml': [WEB] }, '--exclude', 'base');
  expect(outcomes['base/db.yaml']).toBe('unjudged');
});

test.each([
  ['an overlay', {}, '@/clusters/link'],
  ['a base', { 'app/kustomization.yaml': kustomization({ resources: ['../clusters/link', REMOTE] }) }, '@/app'],
])('a link to %s finds the bases above its target', async (_, more, entry) => {
  const folder = folderOf({ ...OVERLAYS, ...more, 'clusters/README.md': '' });
  fs.symlinkSync('../overlays/dev', path.join(folder, 'clusters/link'));
  const { findings } = await check({}, '@/nodes.yaml', entry.replace('@', folder), path.join(folder, 'base'));
  expect(findings.filter((each) => each.startsWith('error'))).toEqual([expect.stringMatching(/^error unschedulable/)]);
});

test("Flux's components are built like any others, offline too", async () => {
  const component = { apiVersion: 'kustomize.config.k8s.io/v1alpha1', kind: 'Component', patches: [TOLERATE] };
  const components = ['../db', '../missing'];
  const { findings, pods, outcomes } = await check({
    ...BASE,
    'db/kustomization.yaml': kustomization({ ...component, resources: [REMOTE] }),
    'deploy.yaml': [flux('db', { path: './base', components, ignoreMissingComponents: true })],
  });
  expect([findings, pods]).toEqual([['warning unverifiable base/kustomization.yaml:1'], ['postgres']]);
  expect(outcomes['db/kustomization.yaml']).toBeUndefined();
});

test('a file that is no manifest does not keep Flux from patching a plain folder', async () => {
  const deployer = flux('db', { path: './db', patches: [TOLERATE] });
  const result = await check({ 'db/db.yaml': [STRANDED], 'db/board.json': '{"panels": []}', 'flux.yaml': [deployer] });
  expect(result).toMatchObject({ findings: [], pods: ['postgres'], outcomes: { 'db/board.json': 'skipped' } });
});

test('helmCharts without helm are exit 2, with the way to get it', async () => {
  const files = { ...CHART, 'kustomization.yaml': kustomization({ helmCharts: [{ name: 'db' }] }) };
  expect(await check(files, '--helm', 'no-helm')).toMatchObject({ code: 2, said: expect.stringContaining('--helm') });
});

test('a component counts only where it is used', async () => {
  const component = { apiVersion: 'kustomize.config.k8s.io/v1alpha1', kind: 'Component', patches: [TOLERATE] };
  const files = {
    ...BASE,
    'db/kustomization.yaml': kustomization(component),
    'prod/kustomization.yaml': kustomization({ resources: ['../base'], components: ['../db'] }),
  };
  expect(await check(files)).toMatchObject({ findings: [], pods: ['postgres'] });
});

test.each([
  ['Flux', flux('db', { path: './base', patches: [TOLERATE] })],
  ['Argo CD', application('db', { path: 'base', kustomize: { patches: [TOLERATE] } })],
])("%s's own patches are applied", async (_, deployer) => {
  expect(await check({ ...BASE, 'deploy.yaml': [deployer] })).toMatchObject({
    findings: [],
    pods: [expect.anything()],
  });
});

test('one that does not build is exit 2 with the reason, and the rest is judged', async () => {
  const { code, findings, report } = await check({ ...BASE, 'bad/kustomization.yaml': 'resources: [missing.yaml]' });
  expect([code, findings]).toEqual([
    2,
    ['error unreadable-input bad/kustomization.yaml:1', 'error unschedulable base/db.yaml:1'],
  ]);
  expect(report.findings[0].message).toMatch(/missing\.yaml.*no such file/);
});

test.each([
  ['KSOPS', { generators: ['plugin.yaml'] }, 'ksops', 'error unschedulable base/db.yaml:1'],
  [
    'an uncommitted file',
    { secretGenerator: [{ name: 'login', envs: ['.env'] }] },
    '',
    'error unschedulable base/db.yaml:1',
  ],
  ['another plugin', { generators: ['plugin.yaml'] }, 'Stamper', 'warning unverifiable base/kustomization.yaml:1'],
])('a kustomization that needs %s is not called broken', async (_, fields, kind, finding) => {
  const annotations = { 'config.kubernetes.io/function': 'exec:\n  path: ksops\n' };
  const plugin = { apiVersion: 'viaduct.ai/v1', kind, metadata: { name: 'login', annotations } };
  const own = kustomization({ resources: ['db.yaml'], ...fields });
  const files = { ...BASE, 'base/kustomization.yaml': own, 'base/plugin.yaml': [plugin], 'web.yaml': [WEB] };
  expect(await check(files)).toMatchObject({ findings: [finding] });
});

test('a remote base is named and left out, and fetched only under --allow-network', async () => {
  // This server answers its chart's path with any file.
  const [script, log] = [path.join(__dirname, '../releases/repository.js'), fileOf('', 'requests.log')];
  const start = (port: number) => new Server(process.execPath, [script, `${port}`, fileOf([STRANDED]), log]);
  const { port } = await listen(start, (each) => serves(each, '/v2/'));
  const resources = ['web.yaml', `http://user:hush@${LOOPBACK}:${port}/shop-1.0.0.tgz`];
  const files = { 'app/kustomization.yaml': kustomization({ resources }), 'app/web.yaml': [WEB] };

  const { findings, pods, printed } = await check(files);
  expect([findings, pods]).toEqual([['warning unverifiable app/kustomization.yaml:1'], ['web']]);
  expect(printed + fs.readFileSync(log, 'utf8')).not.toMatch(/hush|^\/shop/m);
  expect(await check(files, '--allow-network')).toMatchObject({
    findings: ['error unschedulable app/kustomization.yaml:1'],
  });
});

test('a chart that lies there is rendered with its own values', async () => {
  expect(await check(CHART)).toMatchObject({ findings: ['error unschedulable charts/db/templates/db.yaml:1'] });
});

test.each([
  [
    'a kustomization',
    { 'kustomization.yaml': kustomization({ helmCharts: [{ name: 'db', valuesInline: { pool: 'general' } }] }) },
  ],
  [
    'an Application',
    { 'app.yaml': [application('db', { path: 'charts/db', helm: { valuesObject: { pool: 'general' } } })] },
  ],
])(
  'a chart that %s installs is rendered only with those values, and nothing is written beside it',
  async (_, files) => {
    const { findings, pods, folder } = await check({ ...CHART, ...files });
    expect([findings, pods]).toEqual([[], [expect.stringMatching(/postgres$/)]]);
    expect(fs.readdirSync(folder).sort()).toEqual([...Object.keys(files), 'charts', 'nodes.yaml'].sort());
  },
);
