import * as fs from 'node:fs';
import * as path from 'node:path';
import { parse } from 'yaml';
import { runCommand } from '../../../lib/cli/check/command';
import { helmRenderer } from '../../../lib/cli/check/helm';
import { HelmOptions } from '../../../lib/cli/check/helm-runner';
import { Finding } from '../../../lib/model/finding';
import { chartReleasesOf } from '../../../lib/readers/releases/chart-releases';
import { kustomizeReleasesOf } from '../../../lib/readers/releases/kustomize';
import { localChartRelease } from '../../../lib/readers/releases/local-chart';
import { readChartRelease } from '../../../lib/readers/releases/read-release';
import { isSymbolic, symbol } from '../../../lib/readers/terraform/language/symbols';
import {
  checkout,
  contextOf,
  documentOf,
  helmRelease,
  manifest,
  objectOf,
  source,
} from '../../readers/releases/support';
import { listen, LOOPBACK, Server, serves } from '../support/server';
import { deployment, placedBy } from '../support/small-chart';
import { run, scrubbedEnvironment } from '../support/tools';

const metadata = (name: string, more: object = {}) => ({ apiVersion: 'v2', name, version: '1.0.0', ...more });
const SHOP = {
  'shop/Chart.yaml': metadata('shop'),
  'shop/values.yaml': { replicas: 1, ports: [], nodeSelector: {}, tolerations: [], cache: { enabled: false } },
  'shop/templates/web.yaml':
    deployment('{{ .Release.Name }}-web', ...placedBy('.Values'), '{{ if .Values.zone }}nodeName: a{{ end }}') +
    '  replicas: {{ .Values.replicas }}\n# {{ .Values.host }} {{ .Values.zone }} {{ range .Values.ports }}{{ end }}\n',
  'shop/templates/cache.yaml': `{{ if .Values.cache.enabled }}\n${deployment('cache')}{{ end }}`,
  'shop/templates/secret.yaml': `apiVersion: v1
kind: Secret
metadata: { name: login }
data: { password: "{{ .Values.password | default "" | b64enc }}" }
{{ if .Values.refuses }}{{ fail (print "No good: " .Values.password) }}{{ end }}`,
};

const renderer = (options: Partial<HelmOptions> = {}) =>
  helmRenderer({ program: 'helm', env: scrubbedEnvironment(), allowNetwork: false, ...options });

function judge(release: unknown, others: unknown[] = [], options?: Partial<HelmOptions>) {
  const context = { ...contextOf(others, SHOP), render: renderer(options) };
  return readChartRelease(chartReleasesOf(objectOf(release), context)![0], context);
}

const local = (spec: object) => helmRelease(spec, { chart: 'shop', sourceRef: { kind: 'GitRepository', name: 'git' } });
const bare = (folder: string, options?: Partial<HelmOptions>) =>
  readChartRelease(localChartRelease(folder), { ...contextOf(), render: renderer(options) });

type ReleaseReading = ReturnType<typeof judge>;
const deployments = ({ objects }: ReleaseReading) => objects.filter(({ kind }) => kind === 'Deployment');
const certainty = (judgement: ReleaseReading) =>
  Object.fromEntries(deployments(judgement).map(({ name, release }) => [name, release?.isCertain]));
const said = ({ facts }: ReleaseReading) => JSON.stringify(facts);
const filesIn = (folder: string) => fs.readdirSync(folder, { recursive: true }).sort();

const NODE = {
  apiVersion: 'v1',
  kind: 'Node',
  metadata: { name: 'a', labels: { 'kubernetes.io/arch': 'amd64', 'kubernetes.io/os': 'linux' } },
  status: { allocatable: { cpu: '2', memory: '4Gi', pods: '20' } },
};

/** The findings of the command on a folder that has these files, a Node and a pod. */
async function findingsOn(files: Record<string, unknown>, ...flags: string[]) {
  const folder = checkout({ 'node.yaml': NODE, 'pod.yaml': deployment('other'), ...files });
  let printed = '';
  const terminal = { env: scrubbedEnvironment(), print: (text: string) => (printed += text), say: () => {} };
  await runCommand(['check', folder, '--format', 'json', ...flags], terminal);
  return (JSON.parse(printed).findings as Finding[]).map(
    ({ severity, code, message }) => `${severity} ${code} ${message}`,
  );
}

describe('through the command', () => {
  const application = (repoURL: string) =>
    manifest('argoproj.io/v1alpha1', 'Application', 'till', {
      spec: { source: { repoURL, path: 'shop', helm: { valuesObject: { nodeSelector: { pool: 'typo' } } } } },
    });

  const config = '[remote "origin"]\n\turl = git@git.example.test:a/cluster.git\n';
  test.each([
    ['clone', { '.git/config': config }],
    [
      'worktree',
      { '.git': 'gitdir: .main/worktrees/a\n', '.main/worktrees/a/commondir': '../..\n', '.main/config': config },
    ],
  ])("a path is the %s's unless it is in another repository", async (_, git) => {
    const clone = { ...SHOP, ...git };
    const from = (name: string) =>
      findingsOn({ ...clone, 'app.yaml': application(`https://git.example.test/a/${name}`) });
    expect(await from('cluster')).toEqual([expect.stringMatching(/^error unschedulable .*till-web.*app.yaml:1\n/s)]);
    expect(await from('other')).toEqual([expect.stringMatching(/^warning unverifiable .*has no chart at shop/)]);
  });

  test.each([
    [{ ...helmRelease(), kind: 'Helmrelease' }, /^error unreadable-input .*Did you mean HelmRelease/s],
    [manifest('fluxcd.controlplane.io/v1', 'ResourceSet', 'a', { spec: {} }), /^warning unverifiable ResourceSet a/],
  ])('what may install a chart is not passed over (%#)', async (object, finding) => {
    expect(await findingsOn({ 'a.yaml': object })).toEqual([expect.stringMatching(finding)]);
  });
});

test("a release's objects have its values, its namespace and its line", () => {
  const judgement = judge(local({ targetNamespace: 'prod', values: { nodeSelector: { pool: 'a' } } }));
  const [web] = deployments(judgement);
  expect(web).toMatchObject({
    name: 'prod-shop-web',
    namespace: 'prod',
    release: { name: 'HelmRelease shop', isCertain: true },
    value: { spec: { template: { spec: { nodeSelector: { pool: 'a' } } } } },
  });
  expect([web.placeOf(['spec']), judgement.facts.findings]).toEqual(['release.yaml:1', undefined]);
});

test('a release that disables its hooks renders none', () => {
  const hook = deployment('hook').replace('metadata:', 'metadata:\n  annotations: { helm.sh/hook: pre-install }');
  const context = { ...contextOf([], { ...SHOP, 'shop/templates/hook.yaml': hook }), render: renderer() };
  const namesWith = (spec: object) =>
    Object.keys(certainty(readChartRelease(chartReleasesOf(objectOf(local(spec)), context)![0], context)));
  expect(namesWith({})).toEqual(['shop-web', 'hook']);
  expect(namesWith({ install: { disableHooks: true }, upgrade: { disableHooks: true } })).toEqual(['shop-web']);
});

describe("the values of a kustomization's helmCharts are those that real kustomize gives the chart", () => {
  const valuesInline = {
    a: { x: 'inline', list: [{ name: 'inline' }] },
    b: 'inline',
    gone: null,
    d: 'inline',
    f: null,
  };
  test.each([
    { valuesFile: 'a.yaml' },
    { valuesInline },
    { valuesInline, valuesMerge: 'merge' },
    ...['override', 'merge', 'replace'].map((valuesMerge) => ({
      valuesFile: 'a.yaml',
      valuesInline,
      valuesMerge,
      additionalValuesFiles: ['b.yaml'],
    })),
  ])('in case %#', async (given) => {
    const kustomization = { helmCharts: [{ name: 'echo', releaseName: 'a', ...given }] };
    const folder = checkout({
      'kustomization.yaml': kustomization,
      'a.yaml': { a: { x: 'file', w: 'file', list: [{ name: 'file' }] }, c: 'file', gone: 'file', e: null },
      'b.yaml': { d: 'more' },
      'charts/echo/Chart.yaml': metadata('echo'),
      'charts/echo/values.yaml': { a: { z: 'default' }, b: 'default', gone: 'default', e: 'default', f: 'default' },
      'charts/echo/templates/a.yaml':
        'apiVersion: a.test/v1\nkind: A\nmetadata: { name: a }\nspec: {{ toJson .Values }}',
    });
    const [release] = kustomizeReleasesOf(documentOf(kustomization), folder);
    const [{ value }] = readChartRelease(release, { ...contextOf(), render: renderer() }).objects;
    const { stdout } = await run('kustomize', ['build', '--enable-helm', folder]);
    expect((value as any).spec).toEqual(parse(stdout).spec);
  });
});

describe('an unknown value', () => {
  const X = symbol('${X}');

  test('that the chart only prints stays unknown, and leaves the pod certain', () => {
    const judgement = judge(local({ values: { replicas: X, nodeSelector: { pool: X }, host: `a.${X}`, password: X } }));
    const { replicas, template } = (deployments(judgement)[0].value as any).spec;
    expect([replicas, template.spec.nodeSelector.pool].map(isSymbolic)).toEqual([true, true]);
    expect([certainty(judgement), judgement.facts.findings]).toEqual([{ 'shop-web': true }, undefined]);
  });

  test('is still one after the chart has cut it short, and so is a namespace', () => {
    const files = { 'shop/templates/web.yaml': deployment('a', 'nodeName: {{ .Values.host | upper | trunc 12 }}') };
    const context = { ...contextOf([], { ...SHOP, ...files }), render: renderer() };
    const [release] = chartReleasesOf(objectOf(local({ targetNamespace: X, values: { host: `a-${X}` } })), context)!;
    const [{ value, namespace }] = deployments(readChartRelease(release, context));
    expect([isSymbolic((value as any).spec.template.spec.nodeName), namespace]).toEqual([true, '${X}']);
  });

  test.each([
    ['cache.enabled', { cache: { enabled: X } }, { 'shop-web': false, cache: false }],
    ['zone', { zone: X, cache: { enabled: true } }, { 'shop-web': false, cache: true }],
    ['ports', { ports: X }, { 'shop-web': false }],
    ['refuses', { refuses: `a-${X}` }, { 'shop-web': false }],
  ])('at %s, which shapes pods, leaves those uncertain', (name, values, expected) => {
    const judgement = judge(local({ values }));
    expect(certainty(judgement)).toEqual(expected);
    expect(said(judgement)).toContain(`may shape its pods: ${name}.`);
  });
});

test("a chart that refuses its values is unverifiable in helm's words, which hold no secret", () => {
  const secret = manifest('v1', 'Secret', 'a', { stringData: { 'values.yaml': 'password: hunter2' } });
  const judgement = judge(local({ values: { refuses: true }, valuesFrom: [{ kind: 'Secret', name: 'a' }] }), [secret]);
  expect(judgement.facts).toMatchObject({ isIncomplete: true, findings: [{ code: 'unverifiable' }] });
  expect(said(judgement)).toContain('No good: ');
  expect(said(judgement)).not.toContain('hunter2');
});

describe('a chart that nothing deploys', () => {
  test('has its defaults, and leads to its templates', () => {
    const [web] = deployments(bare(path.join(checkout(SHOP), 'shop')));
    expect([web.name, web.placeOf()]).toEqual(['shop-web', expect.stringMatching(/shop\/templates\/web.yaml:1$/)]);
  });

  test('gets its vendored and its file:// dependencies, at any depth, and nothing is written beside it', () => {
    const dependency = (name: string, repository?: string) => ({ name, version: '1.0.0', repository });
    const root = checkout({
      ...SHOP,
      'all/Chart.yaml': metadata('all', {
        dependencies: [dependency('middle', 'file://../middle'), dependency('own')],
      }),
      'all/charts/own/Chart.yaml': metadata('own'),
      'all/charts/own/templates/a.yaml': deployment('own'),
      'middle/Chart.yaml': metadata('middle', { dependencies: [dependency('shop', 'file://../shop')] }),
    });
    const before = filesIn(root);
    expect(certainty(bare(path.join(root, 'all')))).toEqual({ 'all-web': true, own: true });
    expect(localChartRelease(path.join(root, 'all')).localDependencies?.map((each) => path.basename(each))).toEqual([
      'middle',
      'shop',
    ]);
    expect(filesIn(root)).toEqual(before);
  });

  test('is skipped if it is a library', () => {
    const { facts } = bare(checkout({ 'Chart.yaml': metadata('common', { type: 'library' }) }));
    expect(facts).toEqual({ pods: [], inputs: [expect.objectContaining({ outcome: 'skipped' })] });
  });

  test('says how to get helm if that is missing', () => {
    const judgement = bare(path.join(checkout(SHOP), 'shop'), { program: 'no-such-helm' });
    expect(judgement.facts.findings?.[0].fix).toMatch(/^install helm 3.16 or later/);
  });

  test('is given up after a time', () => {
    const forever = '{{ range until 99999 }}{{ range until 99999 }}{{ end }}{{ end }}';
    const folder = checkout({ 'Chart.yaml': metadata('slow'), 'templates/a.yaml': forever });
    expect(said(bare(folder, { timeoutSeconds: 0.3 }))).toContain('helm took more than 0.3 s');
  });
});

describe('a chart in a repository', () => {
  const root = checkout(SHOP);
  const [archive, log] = ['shop-1.0.0.tgz', 'requests'].map((name) => path.join(root, name));
  let host: string;

  beforeAll(async () => {
    await run('helm', ['package', 'shop'], { cwd: root });
    const start = (port: number) =>
      new Server(process.execPath, [path.join(__dirname, 'repository.js'), `${port}`, archive, log]);
    host = `${LOOPBACK}:${(await listen(start, (port) => serves(port, '/v2/'))).port}`;
  });
  beforeEach(() => fs.writeFileSync(log, ''));

  const inRepository = (url: string, allowNetwork: boolean, version = '1.x') =>
    judge(helmRelease({}, { version }), [source('HelmRepository', { url, insecure: true })], { allowNetwork });
  const WAYS: Record<string, (allowNetwork: boolean) => ReleaseReading> = {
    'a Helm repository': (allowNetwork) => inRepository(`http://${host}`, allowNetwork),
    'a registry': (allowNetwork) => inRepository(`oci://${host}/charts`, allowNetwork),
    'an OCIRepository': (allowNetwork) => {
      const spec = { url: `oci://${host}/charts/shop`, ref: { tag: '1.0.0' }, insecure: true };
      const release = helmRelease({ chart: null, chartRef: { kind: 'OCIRepository', name: 'charts' } });
      return judge(release, [source('OCIRepository', spec)], { allowNetwork });
    },
    'the dependencies of a local chart': (allowNetwork) => {
      const dependencies = [{ name: 'shop', version: '1.0.0', repository: `http://${host}` }];
      return bare(checkout({ 'Chart.yaml': metadata('shop', { dependencies }) }), { allowNetwork });
    },
  };

  test.each(Object.keys(WAYS))('is pulled from %s only if the network is allowed', (way) => {
    expect(WAYS[way](false).facts.findings?.[0].fix).toContain('--allow-network');
    expect(fs.readFileSync(log, 'utf8')).toBe('');
    expect(certainty(WAYS[way](true))).toEqual({ 'shop-web': true });
    expect(fs.readFileSync(log, 'utf8')).not.toBe('');
  });

  test('is not asked for the schema that a local chart refers to', () => {
    const schema = JSON.stringify({ $ref: `http://${host}/schema.json` });
    expect(certainty(bare(path.join(checkout({ ...SHOP, 'shop/values.schema.json': schema }), 'shop')))).toEqual({
      'shop-web': true,
    });
    expect(fs.readFileSync(log, 'utf8')).toBe('');
  });

  test.each<[string, () => object, () => object]>([
    ['a chart', () => ({ repo: `http://${host}`, version: '1.0.0' }), () => ({})],
    ['values', () => ({ valuesFile: `http://${host}/index.yaml` }), () => ({})],
    ['a schema', () => ({}), () => ({ 'a/shop/values.schema.json': JSON.stringify({ $ref: `http://${host}/v2/` }) })],
  ])('is asked by kustomize for %s only if the network is allowed', async (_, chart, more) => {
    const files = {
      ...Object.fromEntries(Object.entries(SHOP).map(([name, content]) => [`a/${name}`, content])),
      'a/kustomization.yaml': { helmGlobals: { chartHome: '.' }, helmCharts: [{ name: 'shop', ...chart() }] },
      ...more(),
    };
    expect((await findingsOn(files)).join()).not.toContain('error');
    expect(fs.readFileSync(log, 'utf8')).toBe('');
    expect(await findingsOn(files, '--allow-network')).toEqual([]);
    expect(fs.readFileSync(log, 'utf8')).not.toBe('');
  });

  test("that cannot be pulled is named without the URL's login", () => {
    const text = said(inRepository(`http://me:hunter2@${host}`, true, '2.0.0'));
    expect(text).toContain(`helm cannot pull shop from http://${host}`);
    expect(text).not.toContain('hunter2');
  });

  test('is rendered from its archive', () => {
    expect(certainty(bare(archive))).toEqual({ 'shop-web': true });
  });
});
