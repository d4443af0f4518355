import { TerraformVariable } from 'cdktf';
import { Architecture, ExistingCluster, ExistingNodePool, HelmAddon, TaintEffect } from 'cdktf-schedulable';
import { parseAllDocuments } from 'yaml';
import { deployment, describedChart, placedBy, SmallChart } from './support/small-chart';
import { run } from './support/tools';
import { newStack, valuesOf } from '../support/synth';

const PLACEMENT = { tolerations: [], nodeSelector: {} };
const MINE = { key: 'mine', operator: 'Exists' };
const OURS = expect.objectContaining({ key: 'dedicated' });

/** The chart on a cluster whose only pool is tainted. */
function install({ chart, descriptionFile }: SmallChart, props: any = {}, stack = newStack()) {
  const cluster = new ExistingCluster(stack, 'Cluster', { allPoolsDeclared: true, kubeconfigPath: 'kubeconfig' });
  const pool = new ExistingNodePool(stack, 'Pool', {
    cluster,
    size: 3,
    architecture: Architecture.ARM64,
    labels: { team: 'shop' },
    taints: [{ key: 'dedicated', value: 'shop', effect: TaintEffect.NO_SCHEDULE }],
  });
  const architectures = [Architecture.ARM64];
  const addon = new HelmAddon(stack, 'Addon', { cluster, pool, chart, descriptionFile, architectures, ...props });
  const objects = async () => {
    const { stdout } = await run('helm', ['template', 'c', chart, '-f', '-'], {
      input: JSON.stringify(valuesOf(addon)),
    });
    return Object.fromEntries(parseAllDocuments(stdout).map((each) => [each.toJS().metadata.name, each.toJS()]));
  };
  const spec = async (name: string) => (await objects())[name].spec.template.spec;
  return { addon, objects, spec, findings: cluster.check().findings.map(({ code, message }) => `${code}: ${message}`) };
}

describe('placement as text', () => {
  let chart: SmallChart;
  const either = (field: string) => [
    `{{- if kindIs "string" .Values.either.${field} }}`,
    `${field}: {{ tpl .Values.either.${field} . | nindent 8 }}`,
    '{{- else }}',
    `${field}: {{ toJson .Values.either.${field} }}`,
    '{{- end }}',
  ];
  const only = (field: string) => `${field}: {{ .Values.only.${field} | nindent 8 }}`;
  beforeAll(async () => {
    const defaults = { tolerations: '- { key: usual, operator: Exists }', nodeSelector: 'kubernetes.io/os: linux' };
    chart = await describedChart(
      { either: PLACEMENT, only: { ...defaults, affinity: '' } },
      {
        'either.yaml': deployment('either', ...either('tolerations'), ...either('nodeSelector')),
        'only.yaml': deployment('only', ...['tolerations', 'nodeSelector', 'affinity'].map(only)),
      },
    );
  });

  test('a chart that takes only text gets text, with its defaults', async () => {
    const { findings, spec } = install(chart);
    expect([chart.code, findings]).toEqual([0, []]);
    expect(await spec('only')).toMatchObject({
      tolerations: [{ key: 'usual' }, OURS],
      nodeSelector: { 'kubernetes.io/os': 'linux', team: 'shop' },
    });
  });

  test.each([
    ['a block', '- key: mine\n  operator: Exists\n', 'team: shop'],
    [
      'indented lines with CRLF',
      '  # Mine\r\n  - key: mine\r\n    operator: Exists\r\n',
      '  kubernetes.io/os: linux\r\n',
    ],
    ['JSON', JSON.stringify([MINE]), '{"kubernetes.io/os": "linux"}'],
  ])("the user's text, as %s, is kept and added to", async (_, tolerations, nodeSelector) => {
    const text = { tolerations, nodeSelector };
    const { findings, spec } = install(chart, { values: { either: text, only: text } });
    expect(findings).toEqual([]);
    for (const name of ['either', 'only']) {
      expect(await spec(name)).toMatchObject({
        tolerations: expect.arrayContaining([MINE, OURS]),
        nodeSelector: { team: 'shop' },
      });
    }
  });

  test('text that is a template is added to unread', async () => {
    const { spec } = install(chart, { values: { either: { tolerations: '- key: {{ .Release.Name }}' } } });
    expect((await spec('either')).tolerations).toEqual([OURS, { key: 'c' }]);
  });

  test('a token may turn out to be text', () => {
    const stack = newStack();
    const tolerations = new TerraformVariable(stack, 'mine', {}).stringValue;
    install(chart, { values: { either: { tolerations } } }, stack);
    expect(JSON.stringify(stack.toTerraform())).toMatch(/yamldecode\([^)]*var\.mine/);
  });

  test('an affinity in text is judged', () => {
    const terms = [{ matchExpressions: [{ key: 'team', operator: 'In', values: ['other'] }] }];
    const affinity = { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: terms } } };
    const { findings } = install(chart, { values: { only: { affinity: JSON.stringify(affinity) } } });
    expect(findings).toEqual([expect.stringMatching(/^unschedulable: Deployment only/)]);
  });
});

test('the public path is described and not the private one, and an alias that overrides it is placed', async () => {
  const merge = [
    '{{- $_ := mergeOverwrite .Values (get .Values "legacy" | default dict) }}',
    '{{- $v := mergeOverwrite (deepCopy .Values._defaults) (omit .Values "_defaults") }}',
  ].join('\n');
  const chart = await describedChart(
    { _defaults: PLACEMENT },
    { 'oven.yaml': `${merge}\n${deployment('oven', ...placedBy('$v'))}` },
  );
  expect(chart.description.pods[0].values).toEqual({
    tolerations: { path: 'tolerations', aliasPath: 'legacy.tolerations' },
    nodeSelector: { path: 'nodeSelector', aliasPath: 'legacy.nodeSelector' },
  });
  const { findings, spec } = install(chart, { values: { legacy: { tolerations: [MINE] } } });
  expect([findings, (await spec('oven')).tolerations]).toEqual([[], [MINE, OURS]]);
  expect(() => install(chart, { values: { legacy: { nodeSelector: { team: 'other' } } } })).toThrow(
    /set team to "other"/,
  );
});

const resource = (apiVersion: string, kind: string, spec: string) =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: ${kind.toLowerCase()}\nspec:\n${spec}\n`;

test('custom resources are placed at any depth, also inside a map that the chart hands on', async () => {
  const chart = await describedChart(
    {
      db: { size: 3, affinity: { topologyKey: 'zone' } },
      installation: { variant: 'Calico' },
      ceph: { resources: {} },
      queue: { placing: { brokerTolerations: [], brokerNodeSelector: {} } },
    },
    {
      'db.yaml': resource(
        'postgresql.cnpg.io/v1',
        'Cluster',
        '  instances: {{ .Values.db.size }}\n  affinity:\n    {{- toYaml .Values.db.affinity | nindent 4 }}',
      ),
      'calico.yaml': resource('operator.tigera.io/v1', 'Installation', '{{ toYaml .Values.installation | indent 2 }}'),
      'ceph.yaml': resource('ceph.rook.io/v1', 'CephCluster', '  a:\n    b: c\n{{ toYaml .Values.ceph | indent 2 }}'),
      'queue.yaml': resource('example.test/v1', 'Queue', '  deep:\n    down: {{ toJson .Values.queue.placing }}'),
    },
  );
  expect(
    chart.description.pods.map(({ kind, replicas, values }) => [kind, replicas, values.tolerations?.path]),
  ).toEqual([
    ['CephCluster', undefined, 'ceph.placement.all.tolerations'],
    ['Cluster', 3, 'db.affinity.tolerations'],
    ['Installation', undefined, 'installation.controlPlaneTolerations'],
    ['Queue', undefined, 'queue.placing.brokerTolerations'],
  ]);
  const { findings, objects } = install(chart, { pool: undefined, tolerations: [{ key: 'dedicated', value: 'shop' }] });
  expect(findings).toEqual([]);
  expect((await objects()).cluster.spec.affinity).toMatchObject({
    topologyKey: 'zone',
    tolerations: expect.arrayContaining([OURS]),
  });
});

describe("an operator's other pods", () => {
  let chart: SmallChart;
  const settings = `apiVersion: v1
kind: ConfigMap
metadata: { name: settings }
data:
  helpers: {{ toJson .Values.helpers.tolerations | quote }}
  drivers: {{ .Values.drivers.taintToleration | quote }}`;
  beforeAll(async () => {
    chart = await describedChart(
      {
        ...PLACEMENT,
        helpers: { tolerations: [] },
        drivers: { enabled: false, taintToleration: '' },
        pantry: { enabled: false, scheduling: {} },
        ui: { enabled: false, ...PLACEMENT },
        unused: { tolerations: [] },
      },
      {
        'operator.yaml': deployment('operator', ...placedBy('.Values')),
        'ui.yaml': `{{- if .Values.ui.enabled }}\n${deployment('ui', ...placedBy('.Values.ui'))}{{- end }}`,
        'settings.yaml': settings,
        'dump.yaml':
          'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: dump }\ndata: { all: {{ toJson .Values | quote }} }',
        'pantry.yaml': `{{- if .Values.pantry.enabled }}\n${resource('example.test/v1', 'Pantry', '  scheduling: {{ toJson .Values.pantry.scheduling }}')}{{- end }}`,
        'monitor.yaml': resource('monitoring.coreos.com/v1', 'ServiceMonitor', '  endpoints: [{ image: x }]'),
        'catalog.yaml': resource('example.test/v1', 'ImageCatalog', '  images: [{ image: x }]'),
        'test.yaml': resource('example.test/v1', 'Taster', '  image: x').replace(
          'spec:',
          '  annotations: { helm.sh/hook: test }\nspec:',
        ),
        'menu.yaml': resource('example.test/v1', 'Menu', '  dishes: [soup]'),
      },
    );
  });

  test('a list that reaches a setting is filled, and what is off or makes no pods raises no alarm', async () => {
    const { findings, objects } = install(chart);
    expect([chart.code, findings]).toEqual([0, []]);
    expect(chart.description.pods.map(({ name }) => name)).toEqual(['helpers', 'operator', 'ui']);
    expect(JSON.parse((await objects()).settings.data.helpers)).toEqual([OURS]);
  });

  test.each([
    ['drivers', /^unverifiable: The value drivers.taintToleration .*ExistingWorkloads/s],
    ['pantry', /^unverifiable: An operator may make pods of Pantry pantry.*tolerationsPath/s],
  ])('with %s on, synth names what it cannot place', (component, message) => {
    expect(install(chart, { values: { [component]: { enabled: true } } }).findings).toEqual([
      expect.stringMatching(message),
    ]);
  });

  test('a resource that is listed in pods is placed and judged', async () => {
    const paths = {
      tolerationsPath: 'pantry.scheduling.tolerations',
      nodeSelectorPath: 'pantry.scheduling.nodeSelector',
    };
    const { findings, objects } = install(chart, {
      values: { pantry: { enabled: true } },
      pods: [{ name: 'pantry', ...paths }],
    });
    expect([findings, (await objects()).pantry.spec.scheduling.tolerations]).toEqual([[], [OURS]]);
  });
});

test('for a pod that no value reaches, the fix says so and offers no prop', async () => {
  const [finding] = install(await describedChart({}, { 'oven.yaml': deployment('oven') }), {
    pool: undefined,
  }).findings;
  expect(finding).toMatch(/Fix: no value of the chart reaches its tolerations, so add a pool without that taint/);
  expect(finding).not.toMatch(/allowSpot/);
});
