import * as fs from 'node:fs';
import * as path from 'node:path';
import { Token } from 'cdktf';
import { HelmAddon } from 'cdktf-schedulable';
import { scratchDirectory } from './support/cleanup';
import { scrubbedEnvironment } from './support/tools';
import { runCommand } from '../../lib/cli/describe-chart/command';
import { newCluster } from '../constructs/eks/clusters';
import { BOTH } from '../support/clusters';
import { podsOf } from '../support/synth';

const deployment = (name: string, { guard = '.Values.tolerations', container = '' } = {}) => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
spec:
  template:
    spec:
      {{- if ${guard} }}
      tolerations: {{ toJson .Values.tolerations }}
      {{- end }}
      nodeSelector: {{ toJson .Values.nodeSelector }}
      containers:
      - name: main
        image: "example.com/app:{{ .Values.image.tag }}"
        ${container}
`;

const BASICS = { tolerations: [], nodeSelector: {}, image: { tag: 'v1' } };
const chartFile = (name: string, more: object = {}) =>
  JSON.stringify({ apiVersion: 'v2', name, version: '1.0.0', ...more });

/** Describes a chart of these files, and returns what installs it on a cluster whose nodes are all tainted. */
async function described(defaults: object, files: Record<string, string>, ...flags: string[]) {
  const chart = scratchDirectory('chart');
  const all = { 'Chart.yaml': chartFile('app'), 'values.yaml': JSON.stringify({ ...BASICS, ...defaults }), ...files };
  for (const [name, text] of Object.entries(all)) {
    fs.mkdirSync(path.dirname(path.join(chart, name)), { recursive: true });
    fs.writeFileSync(path.join(chart, name), text);
  }
  const descriptionFile = path.join(scratchDirectory('description'), 'app.json');
  const terminal = { env: scrubbedEnvironment(), print: () => {}, say: () => {} };
  await runCommand(['describe-chart', chart, '--output', descriptionFile, ...flags], terminal);
  const install = (values: object = {}) => {
    const { stack, cluster } = newCluster();
    new HelmAddon(stack, 'App', { cluster, chart, descriptionFile, architectures: BOTH, values });
    const { findings } = cluster.check();
    const said = findings.map(({ severity, message }) => `${severity}: ${message}`).join('\n');
    return {
      said,
      errors: findings.filter(({ severity }) => severity === 'error'),
      pods: podsOf(cluster).map(({ name }) => name),
    };
  };
  return { install, text: fs.readFileSync(descriptionFile, 'utf8') };
}

test.each([true, false])(
  "a value that guards the library's own tolerations is named once it is not %s",
  async (use) => {
    const template = deployment('app', { guard: 'and .Values.use .Values.tolerations' });
    const { install } = await described({ use }, { 'templates/app.yaml': template });

    expect(install().said).not.toMatch(/other values/);
    expect(install({ use: !use })).toMatchObject({ said: expect.stringMatching(/other values.*: use\./), errors: [] });
  },
);

test('text beside an image, or that only switches a sidecar on, is not stored', async () => {
  const container =
    '\n      {{- if .Values.imageProxy.signingKey }}\n      - {name: proxy, image: "example.com/proxy:1"}\n      {{- end }}';
  const secrets = '--set=image.auth=SECRET1,image.licenseKey=SECRET2,imageProxy.signingKey=SECRET3,image.tag=v2';
  const { text } = await described(
    { imageProxy: { signingKey: '' } },
    { 'templates/app.yaml': deployment('app', { container }) },
    secrets,
  );

  expect(text).toContain('example.com/app:v2');
  expect(text).not.toContain('SECRET');
});

test("a subchart's first condition overrules its second and its tags", async () => {
  const dependencies = [{ name: 'sub', version: '1.0.0', condition: 'sub.enabled,global.sub', tags: ['a', 'b'] }];
  const { install } = await described(
    {},
    {
      'Chart.yaml': chartFile('app', { dependencies }),
      'templates/app.yaml': deployment('app'),
      'charts/sub/Chart.yaml': chartFile('sub'),
      'charts/sub/values.yaml': JSON.stringify(BASICS),
      'charts/sub/templates/sub.yaml': deployment('sub'),
    },
  );
  const renders = (values: object) => install(values).pods.includes('sub');
  const enabled = Token.asAny('${var.on}');

  expect(renders({ tags: { a: false }, sub: { enabled } })).toBe(true);
  expect(
    [
      {},
      { tags: { a: false, b: true } },
      { tags: { a: false }, global: { sub: true } },
      { global: { sub: false }, sub: { enabled: true } },
    ].map(renders),
  ).toEqual(Array(4).fill(true));
  expect(
    [
      { tags: { a: false } },
      { global: { sub: false }, tags: { a: true } },
      { sub: { enabled: false }, global: { sub: true } },
    ].map(renders),
  ).toEqual(Array(3).fill(false));
});

test("an operator's resource is named by whatever word it counts its pods", async () => {
  const specs = {
    Search: { nodeSets: [{ count: 3 }] },
    Board: { count: 1 },
    Store: { members: 3 },
    Topic: { partitions: 3 },
  };
  const resources = Object.entries(specs).map(
    ([kind, spec]) =>
      `apiVersion: example.com/v1\nkind: ${kind}\nmetadata:\n  name: it\nspec: ${JSON.stringify(spec)}\n`,
  );
  const { install } = await described(
    {},
    { 'templates/app.yaml': deployment('app'), 'templates/more.yaml': resources.join('---\n') },
  );

  expect(Object.keys(specs).filter((kind) => install().said.includes(`${kind} it`))).toEqual([
    'Search',
    'Board',
    'Store',
  ]);
});

test("CloudNativePG's instances are counted, and kept apart once that is required", async () => {
  const resource = `apiVersion: postgresql.cnpg.io/v1\nkind: Cluster\nmetadata:\n  name: db\nspec:\n  instances: {{ .Values.instances }}\n  affinity:\n    {{- toYaml .Values.affinity | nindent 4 }}\n`;
  const affinity = { podAntiAffinityType: 'required' };
  const { install } = await described({ instances: 2, affinity }, { 'templates/db.yaml': resource });

  expect(install().errors).toEqual([]);
  expect(install({ instances: 3 }).errors).toMatchObject([{ code: 'insufficient-capacity', pod: 'db' }]);
  expect(install({ instances: 3, affinity: { podAntiAffinityType: 'preferred' } }).errors).toEqual([]);
});

test('an extra object is named only if it may make pods', async () => {
  const extra = '{{- range .Values.extra }}\n---\n{{ toYaml . }}\n{{- end }}';
  const { install } = await described(
    { extra: [] },
    { 'templates/app.yaml': deployment('app'), 'templates/extra.yaml': extra },
  );
  const objects = [
    {
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'Rollout',
      spec: { template: { spec: { containers: [{ name: 'a' }] } } },
    },
    { apiVersion: 'monitoring.coreos.com/v1', kind: 'Prometheus', spec: { image: 'prometheus' } },
    { apiVersion: 'v1', kind: 'ConfigMap', data: { replicas: '3' } },
    { apiVersion: 'autoscaling.k8s.io/v1', kind: 'VerticalPodAutoscaler', spec: { targetRef: { kind: 'Deployment' } } },
  ];

  expect(objects.map((object) => install({ extra: [object] }).said !== '')).toEqual([true, true, false, false]);
});

test('a patch that empties the tolerations is named', async () => {
  const template = `{{- define "base" }}\n${deployment('app')}{{- end }}\n{{ mergeOverwrite (include "base" . | fromYaml) .Values.patch | toYaml }}`;
  const { install } = await described({ patch: {} }, { 'templates/app.yaml': template });

  expect(install({ patch: { spec: { template: { spec: { tolerations: [] } } } } }).said).toMatch(/other values.*patch/);
});

test('a size from which a request is worked out is compared, and the fix repeats the flags of the description', async () => {
  const container = 'resources: {requests: {memory: "{{ add .Values.heap 100 }}Mi"}}';
  const flags = [
    '--set=heap=1024',
    '-n',
    'shop',
    '--kube-version',
    '1.35.0',
    '--api-versions',
    'a.io/v1',
    '--api-versions',
    'b.io/v1',
  ];
  const { install } = await described(
    { heap: 512 },
    { 'templates/app.yaml': deployment('app', { container }) },
    ...flags,
  );

  expect(install({ heap: 1024 }).said).toBe('');
  expect(install({ heap: 640000 }).said).toMatch(
    /heap.*--namespace shop --kube-version 1\.35\.0 --api-versions a\.io\/v1 --api-versions b\.io\/v1/s,
  );
});
