import { application, checker, deployment, flux, helmRelease, STRANDED, WEB } from './support';
import { catalogueDescription } from '../../../lib/readers/charts/read-description';
import { manifest, yamlOf } from '../../readers/manifests/support';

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

  test('a generated artifact leads to the folder that it copies, and not to its namesake', async () => {
    const copy = [{ from: '@repo/apps/prod/**', to: '@artifact/prod/' }];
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

  test("a Kafka topic's replicas are no pods", async () => {
    const topic = custom('kafka.strimzi.io/v1', 'KafkaTopic', { replicas: 3 });
    expect(await check({ 'all.yaml': [WEB, topic] })).toMatchObject({ findings: [] });
  });
});
