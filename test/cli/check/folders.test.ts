import * as fs from 'node:fs';
import * as path from 'node:path';
import { application, checker, deployment, flux, helmRelease, STRANDED, WEB } from './support';
import { catalogueDescription } from '../../../lib/readers/charts/description/read-description';
import { folderOf, manifest, yamlOf } from '../../readers/manifests/support';

const check = checker({ PATH: __dirname });

const ERROR = ['error unschedulable db.yaml:1'];

test('files that are no manifests are skipped and listed', async () => {
  const strays = {
    'README.md': '# Shop',
    'logo.png': Buffer.from([0x89, 0x50, 0, 0]),
    'values.yaml': 'replicas: 2',
    'tsconfig.json': '{ // comment\n}',
    'playbook.yml': '- hosts: {{ group }}',
    'empty.yaml': '',
    'vpc.tf': 'resource "aws_vpc" "main" {}',
  };
  const { code, findings, outcomes } = await check({ ...strays, 'db.yaml': [STRANDED] });
  expect([code, findings]).toEqual([1, ERROR]);
  expect(Object.keys(strays).map((name) => outcomes[name])).toEqual(Object.keys(strays).map(() => 'skipped'));
});

test('a manifest that does not parse is exit 2, and the others are still judged', async () => {
  const { code, findings } = await check({
    'bad.yaml': 'apiVersion: apps/v1\nkind: Deployment\nspec: [',
    'db.yaml': [STRANDED],
  });
  expect([code, findings]).toEqual([2, [expect.stringMatching(/^error unreadable-input bad.yaml:\d/), ...ERROR]]);
});

test.each([
  ['a template', 'pool.yaml.j2', 'kind: NodePool\nname: {{ name }}'],
  [
    'an unrendered manifest',
    'pool.yaml',
    'apiVersion: karpenter.sh/v1\nkind: NodePool\nmetadata:\n  name: {{ .Values.name }}',
  ],
])('%s that may make a pool is named, and no pod is blamed', async (_, name, text) => {
  const { code, findings, outcomes } = await check({ [name]: text, 'db.yaml': [STRANDED] });
  expect([code, outcomes[name], findings]).toEqual([
    0,
    'unjudged',
    expect.arrayContaining(['warning unverifiable db.yaml:1']),
  ]);
});

test.each([
  ['Terraform code that installs a chart', 'tf/main.tf', 'resource "helm_release" "shop" {}'],
  ['a helmfile', 'helmfile.yaml', 'releases: [{name: shop, chart: ./shop}]'],
  [
    'a patch that no kustomization names',
    'patch.yaml',
    'apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {replicas: 2}',
  ],
])('%s is no silent pass', async (_, name, text) => {
  const { findings } = await check({ [name]: text, 'web.yaml': [WEB] });
  expect(findings).toEqual([expect.stringContaining(`warning unverifiable ${name}:`)]);
});

test.each(['dev', 'dev/', 'k8s/dev', './k8s/dev', '**/dev/**', 'k8s/dev/*.yaml', 'db.yaml'])(
  '--exclude %s',
  async (glob) => {
    const result = await check({ 'k8s/dev/db.yaml': [STRANDED], 'k8s/web.yaml': [WEB] }, '--exclude', glob);
    expect(result).toMatchObject({ code: 0, pods: ['web'] });
  },
);

test('a link that leads to itself can be excluded', async () => {
  const folder = folderOf({ 'web.yaml': [WEB] });
  fs.symlinkSync('loop', path.join(folder, 'loop'));
  expect(await check({}, '@', folder, '--exclude', 'loop')).toMatchObject({ code: 0, pods: ['web'] });
});

test('a file that two paths reach is read once', async () => {
  const result = await check({ 'k8s/web.yaml': [WEB] }, '@', '@/k8s', '@/k8s/../k8s/web.yaml');
  expect(result).toMatchObject({ code: 0, pods: ['web'] });
});

describe('variables', () => {
  const app = { 'apps/db.yaml': [deployment('postgres', { pool: '${POOL}' })] };

  test.each(['${POOL}', '$POOL', '<<POOL>>', '<POOL>'])('%s is unknown, and not wrong', async (pool) => {
    const result = await check({ 'db.yaml': [deployment('postgres', { pool })] });
    expect(result).toMatchObject({ code: 0, findings: ['warning unverifiable db.yaml:1'] });
  });

  test.each([
    ['general', []],
    ['db', ['error unschedulable apps/db.yaml:1']],
  ])("Flux's value %s is filled in", async (POOL, findings) => {
    const deployer = flux('apps', { path: './apps', postBuild: { substitute: { POOL } } });
    expect(await check({ ...app, 'flux.yaml': [deployer] })).toMatchObject({ findings, pods: ['postgres'] });
  });

  test("a Secret that overrides a ConfigMap's value makes it unknown", async () => {
    const [metadata, kinds] = [{ name: 'vars', namespace: 'flux-system' }, ['ConfigMap', 'Secret']];
    const sources = kinds.map((kind) => ({ apiVersion: 'v1', kind, metadata, data: { POOL: 'hush' } }));
    const postBuild = { substituteFrom: kinds.map((kind) => ({ kind, name: 'vars' })) };
    const result = await check({ ...app, 'flux.yaml': [...sources, flux('apps', { path: 'apps', postBuild })] });
    expect(result).toMatchObject({ findings: ['warning unverifiable apps/db.yaml:1'] });
  });

  test("a ConfigMap's value is filled in, and a Secret's is never read", async () => {
    const run = (kind: string) => {
      const source = {
        apiVersion: 'v1',
        kind,
        metadata: { name: 'vars', namespace: 'flux-system' },
        data: { POOL: 'hush' },
      };
      return check({
        ...app,
        'flux.yaml': [source, flux('apps', { path: 'apps', postBuild: { substituteFrom: [{ kind, name: 'vars' }] } })],
      });
    };
    expect(await run('ConfigMap')).toMatchObject({ code: 1 });
    expect(await run('Secret')).toMatchObject({ code: 0, printed: expect.not.stringContaining('hush') });
  });
});

describe('what Flux and Argo CD deploy', () => {
  test.each([
    ['a Kustomization', flux('shop', { path: './apps/shop', targetNamespace: 'shop' })],
    ['an Application', application('shop', { path: 'apps/shop' })],
  ])('%s leads to its folder, which is read once', async (_, deployer) => {
    const files = { 'clusters/prod/shop.yaml': [deployer], 'apps/shop/web.yaml': [WEB], '.git/HEAD': '' };
    expect(await check(files)).toMatchObject({ findings: [], pods: ['shop/web'] });
    expect(await check(files, '@/nodes.yaml', '@/clusters/prod')).toMatchObject({ findings: [], pods: ['shop/web'] });
  });

  test('a folder that is not in the checkout is named', async () => {
    const { findings } = await check({ 'flux.yaml': [flux('apps', { path: './elsewhere' })], 'web.yaml': [WEB] });
    expect(findings).toEqual(['warning unverifiable flux.yaml:1']);
  });

  test('an excluded folder is listed, though no input leads to it but the Kustomization', async () => {
    const files = { 'prod/all.yaml': [flux('db', { path: './db' }), WEB], 'db/db.yaml': [STRANDED], '.git/HEAD': '' };
    const result = await check(files, '@/nodes.yaml', '@/prod', '--exclude', '@/db');
    expect(result).toMatchObject({ findings: [], outcomes: { db: 'skipped' } });
  });

  test('the pods that a Kustomization sends to another cluster are not checked against these pools', async () => {
    const deployer = flux('db', { path: './db', kubeConfig: { secretRef: { name: 'spoke' } } });
    const files = { 'hub/all.yaml': [deployer, WEB], 'db/db.yaml': [STRANDED], '.git/HEAD': '' };
    const result = await check(files, '@/nodes.yaml', '@/hub');
    expect(result).toMatchObject({ findings: ['warning unverifiable hub/all.yaml:1'], pods: ['web'] });
  });

  test('the folders of two clusters are not checked as one in silence', async () => {
    const cluster = (name: string) => ({ [`${name}/sync.yaml`]: [flux('flux-system', { path: `./${name}` }), WEB] });
    const files = { ...cluster('prod'), ...cluster('staging') };
    expect((await check(files)).report.findings).toMatchObject([
      { severity: 'warning', message: expect.stringMatching(/several clusters.*prod.*staging/s) },
    ]);
    expect(await check(files, '@/nodes.yaml', '@/prod')).toMatchObject({ findings: [] });
  });

  test("an Application's jsonnet is no silent pass, and other jsonnet is skipped", async () => {
    const files = { 'shop/main.jsonnet': "(import 'k.libsonnet').deployment.new('shop')", 'web.yaml': [WEB] };
    expect(await check(files)).toMatchObject({ findings: [] });
    expect(await check({ ...files, 'app.yaml': [application('shop', { path: 'shop' })] })).toMatchObject({
      findings: ['warning unverifiable shop/main.jsonnet:1'],
    });
  });

  test.each([
    ['@repo/apps/prod/**', '@artifact/prod/'],
    ['@repo/apps/**', '@artifact/'],
    ['@repo/apps/prod/', '@artifact/'],
    ['@repo/apps/prod/', '@artifact/prod/'],
  ])('an artifact that copies %s to %s leads to that folder, and not to its namesake', async (from, to) => {
    const copy = [{ from, to }];
    const generator = {
      ...flux('all', {}),
      apiVersion: 'source.extensions.fluxcd.io/v1beta1',
      kind: 'ArtifactGenerator',
      spec: { artifacts: [{ name: 'apps', copy }] },
    };
    const deployer = flux('apps', { path: './prod', sourceRef: { kind: 'ExternalArtifact', name: 'apps' } });
    const files = {
      'clusters/prod/flux.yaml': [generator, deployer],
      'apps/prod/db.yaml': [STRANDED],
      '.git/HEAD': '',
    };
    const { findings } = await check(files, '@/nodes.yaml', '@/clusters/prod');
    expect(findings).toEqual(['error unschedulable apps/prod/db.yaml:1']);
  });

  test.each([
    [{ include: '*.yaml' }, ['deep', 'sub', 'top']],
    [{ include: 'sub/*' }, ['deep', 'sub']],
    [{ include: '{app.yaml,sub/app.yaml}' }, ['sub', 'top']],
    [{ exclude: '**/app.yaml' }, ['top']],
    [{ exclude: 'app.yaml' }, ['deep', 'sub']],
    [{ exclude: '{config.json,sub/*}' }, ['top']],
  ])("an Application's %j picks the files that Argo CD picks", async (patterns, names) => {
    const files = {
      'app.yaml': [application('shop', { path: 'shop', directory: { recurse: true, ...patterns } })],
      'shop/app.yaml': [deployment('top')],
      'shop/sub/app.yaml': [deployment('sub')],
      'shop/sub/deep/app.yaml': [deployment('deep')],
    };
    expect(await check(files, '@/nodes.yaml', '@/app.yaml')).toMatchObject({
      pods: names.map((each) => `shop/${each}`),
    });
  });

  test('a Kustomization that deploys itself ends', async () => {
    const result = await check({ 'prod/flux.yaml': [flux('self', { path: './prod' })], 'prod/web.yaml': [WEB] });
    expect(result).toMatchObject({ code: 0, pods: ['web'] });
  });

  test("a HelmRelease is judged with its values through its chart's description", async () => {
    const release = helmRelease('metrics-server', catalogueDescription('metrics-server').chartVersion, {
      nodeSelector: { pool: 'db' },
    });
    expect(await check({ 'db.yaml': [release] })).toMatchObject({ code: 1, findings: ERROR });
  });

  test('in a live cluster, a release whose pods are listed needs no chart', async () => {
    const labels = { 'helm.toolkit.fluxcd.io/name': 'shop' };
    const live = [
      helmRelease('shop', '1.0.0', {}, { uid: '1' }),
      deployment('web', {}, { metadata: { uid: '2', labels } }),
    ];
    expect(await check({ 'live.yaml': live })).toMatchObject({ findings: [], pods: ['web'] });
  });
});

describe('custom resources', () => {
  const custom = (apiVersion: string, kind: string, spec: object) => ({
    apiVersion,
    kind,
    metadata: { name: 'db' },
    spec,
  });
  const { template } = STRANDED.spec;

  test.each([
    ['a Rollout', [custom('argoproj.io/v1alpha1', 'Rollout', { template })]],
    ['any whole pod template', [custom('apps.kruise.io/v1alpha1', 'CloneSet', { replicas: 2, template })]],
    [
      'a Rollout that borrows the template of a Deployment with no replicas',
      [
        manifest('Deployment', 'postgres', template.spec, { spec: { replicas: 0 } }),
        custom('argoproj.io/v1alpha1', 'Rollout', {
          workloadRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'postgres' },
        }),
      ],
    ],
  ])('%s is judged', async (_, objects) => {
    expect(await check({ 'db.yaml': yamlOf(objects) })).toMatchObject({ findings: ERROR });
  });

  test.each([
    ['helm.toolkit.fluxcd.io/v2', 'Helmrelease', 'HelmRelease'],
    ['argoproj.io/v1alpha1', 'rollout', 'Rollout'],
    ['karpenter.sh/v1', 'Nodepool', 'NodePool'],
  ])('%s %s is a typo, and no stranger', async (apiVersion, kind, meant) => {
    const result = await check({ 'all.yaml': [WEB, custom(apiVersion, kind, {})] });
    expect(result).toMatchObject({ code: 2, said: expect.stringContaining(`Did you mean ${meant}?`) });
  });

  test.each([
    [{ workflowSpec: { nodeSelector: { pool: 'db' } } }, ['warning unverifiable db.yaml:1']],
    [{ affinity: { nodeAffinity: {} } }, ['warning unverifiable db.yaml:1']],
    [{ nodeSelector: { matchLabels: { pool: 'db' } } }, []],
  ])('one that chooses nodes as a pod does is no silent pass: %j', async (spec, findings) => {
    const objects = { 'db.yaml': [custom('example.com/v1', 'Pipeline', spec)], 'web.yaml': [WEB] };
    expect(await check(objects)).toMatchObject({ findings });
  });

  test("a Kafka topic's replicas are no pods", async () => {
    const topic = custom('kafka.strimzi.io/v1', 'KafkaTopic', { replicas: 3 });
    expect(await check({ 'all.yaml': [WEB, topic] })).toMatchObject({ findings: [] });
  });
});
