import { Chart } from '../../../../lib/cli/describe-chart/chart/chart';
import { formatDescription } from '../../../../lib/cli/describe-chart/description-text';
import { shapingValuesOf } from '../../../../lib/cli/describe-chart/flow/record';
import { parseDescription } from '../../../../lib/readers/charts/description/read-description';
import { driftOf } from '../../../../lib/readers/charts/drift/drift';
import { UNKNOWN } from '../../../../lib/util/unknown';

const SOURCE = 'c/templates/app.yaml';

/** A Deployment with more in its `spec`, in its pod's spec and in its container. */
const app = ({ spec = '', pod = '', container = '', name = 'app' }) =>
  `apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: ${name}\nspec:\n  ${spec}\n  template:\n    spec:\n      ${pod}\n      containers:\n      - name: main\n        ${container}\n`;

interface Case {
  defaults?: object;
  given?: object;
  /** More of the description of the Deployment. */
  pod?: object;
  names?: string[];
  more?: object[];
  files?: Record<string, string>;
}

/** The description of a chart of one template, as it comes back from its file. */
function described(
  text: string,
  { defaults = {}, given = {}, pod, names = ['app'], more = [], files = {} }: Case = {},
) {
  const bytes = new Map(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]));
  const templates = [{ text }, ...more].map((each) => ({
    source: SOURCE,
    scope: [],
    guards: [],
    files: bytes,
    ...each,
  }));
  const chart = { name: 'c', version: '1', defaults, templates } as unknown as Chart;
  const pods = names.map((name) => ({ kind: 'Deployment', name, values: {}, ...pod }));
  const description = { formatVersion: 2, chart: 'c', chartVersion: '1', pods };
  const values = given as Record<string, unknown>;
  const rendered = names.map((name) => ({
    object: { id: name, kind: 'Deployment', name, source: SOURCE, manifest: {} },
    values,
  }));
  const shapingValues = shapingValuesOf(chart, values, description, rendered);
  return parseDescription(formatDescription({ ...description, shapingValues }), 'c.json');
}

const drifted = (text: string, values: object, options?: Case) =>
  driftOf(described(text, options), values).map(({ path, comparison }) =>
    comparison === 'differs' ? path : `${path} ${comparison}`,
  );

describe('a value is followed to a field that the check reads', () => {
  test.each([
    ['plainly', 'replicas: {{ .Values.a.b }}'],
    ['through with', '{{- with .Values.a }}\n  replicas: {{ .b }}\n  {{- end }}'],
    ['through else with', '{{ with .Values.no }}{{ else with .Values.a }}replicas: {{ .b }}{{ end }}'],
    ['through a variable', '{{ $a := .Values.a }}replicas: {{ $a.b | default 1 }}'],
    ['through an assignment', '{{ $n := 1 }}{{ if .Values.a.b }}{{ $n = 3 }}{{ end }}replicas: {{ $n }}'],
    ['through a helper', '{{ define "n" }}{{ .v.b }}{{ end }}replicas: {{ include "n" (dict "v" .Values.a) }}'],
    [
      'through a helper with a made name',
      '{{ define "x.n" }}{{ .b }}{{ end }}replicas: {{ include (printf "%s.n" .Chart.Name) .Values.a }}',
    ],
    [
      'through a helper that calls itself',
      '{{ define "n" }}{{ include "n" . }}{{ end }}replicas: {{ include "n" .Values.a.b }}',
    ],
    [
      'through the context',
      '{{ define "m" }}{{ if .Values.a.b }}{{ $_ := set . "n" 3 }}{{ end }}{{ end }}{{ template "m" . }}replicas: {{ .n }}',
    ],
    ['through a key that is worked out', '{{ range list "a" }}replicas: {{ (index $.Values .).b }}{{ end }}'],
    ['through a key that is not known', 'replicas: {{ (get .Values .Release.Name).b }}'],
    [
      'through a list of arguments',
      '{{ define "n" }}{{ index . 1 }}{{ end }}replicas: {{ include "n" (list $ .Values.a.b) }}',
    ],
    [
      'after lines that are joined',
      '{{ define "l" }}\na: b\nc{{ end }}x: {{ include "l" . | quote }}\n  y: {{ include "l" . | replace "\\n" "," }}\n  replicas: {{ .Values.a.b }}',
    ],
    ['through dig', 'replicas: {{ dig "a" "b" 1 .Values.AsMap }}'],
    ['through a merge', 'replicas: {{ (merge (deepCopy .Values.x) .Values.a).b }}'],
    [
      'through YAML text',
      '{{ define "s" }}\nn: {{ .Values.a.b }}\nm: {{ .Values.a.c }}{{ end }}replicas: {{ (include "s" . | fromYaml).n }}',
    ],
    ['through a function that is not known', 'replicas: {{ mulf .Values.a.b 1.5 | ceil }}'],
    ['in brackets', 'strategy: {type: RollingUpdate, x: [1], rollingUpdate: {maxSurge: {{ .Values.a.b }}}}'],
    ['through the text of another value', 'replicas: {{ tpl .Values.text . }}'],
    ['through a file', 'replicas: {{ tpl (.Files.Get "n.txt") . }}'],
    ['through any file', 'replicas: {{ tpl (.Files.Get .Release.Name) . }}'],
  ])('%s', (_, spec) => {
    const options = { defaults: { text: '{{ .Values.a.b }}' }, files: { 'n.txt': '{{ .Values.a.b }}' } };
    expect(drifted(app({ spec }), { a: { b: 3, c: 4 } }, options)).toEqual(['a.b']);
    expect(drifted(app({ spec }), { a: { c: 4 } }, options)).toEqual([]);
  });

  test('in a subchart, by its alias, its globals and its condition', () => {
    const text = app({ spec: 'replicas: {{ add .Values.n .Values.global.n }}' });
    const more = [{ text, scope: ['alias'], guards: [{ keys: ['on'] }], source: SOURCE }];
    const values = { n: 2, alias: { n: 2 }, global: { n: 2 }, on: false };
    expect(drifted('', values, { more }).sort()).toEqual(['alias.n', 'global.n', 'on']);
  });

  test('where an earlier template merges private defaults under the values', () => {
    const text = '{{ $_ := set $ "Values" (mustMergeOverwrite .Values._defaults .Values) }}';
    const options = { defaults: { _defaults: { auto: true } }, more: [{ text, source: 'c/templates/zzz.yaml' }] };
    const template = app({ spec: '{{ if not .Values.auto }}replicas: 3{{ end }}' });
    expect(drifted(template, { auto: false }, options)).toEqual(['auto']);
    expect(drifted(template, { auto: true, logLevel: 'debug' }, options)).toEqual([]);
  });

  test('to the private defaults of the members of a map', () => {
    const text = '{{ $_ := set $ "Values" (mustMergeOverwrite .Values._defaults .Values) }}';
    const resources = { requests: { cpu: 1, memory: '1Gi' } };
    const options = {
      defaults: { _defaults: { resources } },
      more: [{ text, source: 'c/templates/zzz.yaml' }],
      pod: {
        details: { changes: [{ field: 'containers.main.resources.requests.cpu', path: 'resources.requests.cpu' }] },
      },
    };
    const template = app({ container: 'resources: {{ toJson .Values.resources }}' });
    expect(drifted(template, { resources }, options)).toEqual([]);
    expect(drifted(template, { resources: { requests: { memory: '2Gi' } } }, options)).toEqual([
      'resources.requests.memory',
    ]);
  });

  test('for each member of a map', () => {
    const container =
      'ports:\n{{- range .Values.ports }}\n        - containerPort: {{ .port }}\n{{- with .host }}\n          hostPort: {{ . }}\n{{- end }}{{ end }}';
    const options = { defaults: { ports: { web: { port: 80, host: 80 } } } };
    const driftWith = (ports: object) => drifted(app({ container }), { ports }, options);
    expect(driftWith({ web: { host: 80 }, db: { port: 5432 } })).toEqual([]);
    expect(driftWith({ web: { host: null }, db: { host: 5432 } })).toEqual(['ports.db.host', 'ports.web.host']);
  });
});

describe('a value stays quiet', () => {
  test.each([
    ['in an argument', { container: 'args: [--level={{ .Values.a }}]' }],
    ['in the environment', { container: 'env:\n        {{- toYaml .Values.a | nindent 8 }}' }],
    ['in a comment', { spec: 'replicas: 1 # {{ .Values.a }}' }],
    ['in a script that looks like a pod', { container: 'command:\n        - |\n          resources: {{ .Values.a }}' }],
    [
      'in a preference',
      { pod: 'affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: {{ .Values.a }}}}' },
    ],
    [
      'if it adds a volume that is no claim',
      { pod: 'volumes:\n{{- if .Values.a }}\n      - name: a\n        secret: {secretName: a}\n{{- end }}' },
    ],
    ['if its branch is off', { spec: '{{ if .Values.off }}replicas: {{ .Values.a }}{{ end }}' }],
    ["in a container's port, off the host's network", { container: 'ports: [{containerPort: {{ .Values.a }}}]' }],
  ])('%s', (_, parts) => {
    expect(drifted(app(parts), { a: 'x' })).toEqual([]);
  });

  test('in another object', () => {
    const others =
      '---\napiVersion: v1\nkind: ConfigMap\ndata:\n  replicas: {{ .Values.a }}\n{{ if .Values.a }}\n---\napiVersion: networking.k8s.io/v1\nkind: Ingress\n{{ end }}';
    expect(drifted(app({}) + others, { a: 'x' })).toEqual([]);
  });

  test('if the template cannot tell it from what it was', () => {
    const template = app({ spec: 'replicas: {{ if or (eq .Values.mode "ha") (gt (int .Values.n) 2) }}3{{ end }}' });
    const options = { defaults: { mode: 'single', n: 1 } };
    expect(drifted(template, { mode: 'dev', n: 1 }, options)).toEqual([]);
    expect(drifted(template, { mode: 'ha', n: 3 }, options)).toEqual(['mode', 'n']);
  });

  test('if the description follows it, but only for the field that it follows', () => {
    const pod = { values: { replicas: { path: 'n' } } };
    const spec = 'replicas: {{ .Values.n }}';
    expect(drifted(app({ spec }), { n: 3 }, { pod })).toEqual([]);
    const apart = '{{ if gt (int .Values.n) 1 }}affinity: {podAntiAffinity: x}{{ end }}';
    expect(drifted(app({ spec, pod: apart }), { n: 3 }, { pod })).toEqual(['n']);
  });

  test('if its pod is off', () => {
    const pod = { enabledWhen: [{ path: 'on', default: true, equals: true }] };
    const template = `{{ if .Values.on }}\n${app({ spec: 'replicas: {{ .Values.n }}' })}{{ end }}`;
    expect(drifted(template, { n: 3, on: false }, { pod, defaults: { on: true } })).toEqual([]);
    expect(drifted(template, { n: 3 }, { pod, defaults: { on: true } })).toEqual(['n']);
  });

  test.each([
    [
      'a volume',
      app({ pod: 'volumes:\n      {{- toYaml .Values.a | nindent 6 }}' }),
      { secret: {} },
      { persistentVolumeClaim: { claimName: 'a' } },
    ],
    [
      'a container',
      `${app({})}{{ toYaml .Values.a | indent 6 }}`,
      { env: [{ name: 'replicas' }] },
      { resources: { requests: { cpu: 1 } } },
    ],
    [
      'an object',
      `${app({})}{{ range .Values.a }}\n---\n{{ tpl (toYaml .) $ }}{{ end }}`,
      { kind: 'Secret' },
      { kind: 'Job' },
    ],
    ['an object as text', `${app({})}{{ range .Values.a }}\n---\n{{ tpl . $ }}{{ end }}`, 'kind: Secret', 'kind: Job'],
  ])('if it is %s with nothing that the check reads', (_, template, harmless, other) => {
    expect(drifted(template, { a: [harmless] })).toEqual([]);
    expect(drifted(template, { a: [harmless, other] })).toEqual(['a']);
  });
});

test('a merge changes a shared value for later templates, unless that value is empty', () => {
  const selector = (own: string) => `nodeSelector: {{ merge (.Values.shared | default dict) .Values.${own} | toJson }}`;
  const template = `${app({ pod: selector('a'), name: 'first' })}---\n${app({ pod: selector('b') })}`;
  const targetsWith = (shared: object) =>
    driftOf(described(template, { names: ['first', 'app'], defaults: { shared } }), { a: { disk: 'ssd' } })[0].targets;
  expect(targetsWith({})).toEqual(['Deployment first']);
  expect(targetsWith({ os: 'linux' })).toEqual(['Deployment app', 'Deployment first']);
});

test('the members of a map that is printed among fields count by their keys', () => {
  const template = app({ pod: '{{ toYaml .Values.a }}' });
  const options = { pod: { values: { tolerations: { path: 'a.tolerations' } } }, given: { a: { hostname: 'x' } } };
  expect(drifted(template, { a: { hostname: 'y', tolerations: [{}] } }, options)).toEqual([]);
  expect(drifted(template, { a: { hostNetwork: true } }, options)).toEqual(['a.hostNetwork']);
});

test('a value leaves only the pods that it reaches in doubt', () => {
  const template = `${app({ spec: 'replicas: {{ .Values.n }}' })}---\n${app({ name: 'app-two' })}`;
  const [{ pods }] = driftOf(described(template, { names: ['app', 'app-two'] }), { n: 3 });
  expect(pods.map(({ name }) => name)).toEqual(['app']);
});

test('a template that no render reached is named when its condition changes', () => {
  const template = `${app({})}{{ if and .Values.on (gt (len .Values.stamps) 0) }}\n---\nkind: Job\n{{ end }}`;
  const description = described(template, { defaults: { on: true, stamps: {} } });
  expect(driftOf(description, { stamps: { a: 'b' } })).toMatchObject([
    { path: 'stamps', targets: ['Job in templates/app.yaml'], pods: [] },
  ]);
  expect(driftOf(description, { stamps: {} })).toEqual([]);
});

test.each([
  ['instances: 3', ['on']],
  ['pool:\n    template: {tolerations: [a]}', ['on']],
  ['groups:\n  - rules:\n    - labels: {instances: all}', []],
])('a custom resource with %j that no render reached makes %j count', (spec, paths) => {
  const resource = `{{ if .Values.on }}\n---\napiVersion: example.com/v1\nkind: Thing\nspec:\n  ${spec}\n{{ end }}`;
  expect(drifted(app({}) + resource, { on: true })).toEqual(paths);
});

describe('a value that the chart was described with', () => {
  const template = app({ spec: 'replicas: {{ if .Values.ha }}{{ add .Values.n 1 }}{{ end }}' });
  const options = { defaults: { ha: false, n: 1 }, given: { ha: true, n: 2 } };

  test('is quiet while it stays, and is named when it changes or goes', () => {
    expect(drifted(template, options.given, options)).toEqual([]);
    expect(drifted(template, { ha: true, n: 4 }, options)).toEqual(['n']);
    expect(driftOf(described(template, options), { n: 2 })).toMatchObject([{ path: 'ha', isDropped: true }]);
  });

  test('is not judged if it is a token, or inside one', () => {
    expect(drifted(template, { ha: UNKNOWN, n: 2 }, options)).toEqual(['ha token']);
    expect(drifted(app({ spec: 'replicas: {{ .Values.a.b }}' }), { a: UNKNOWN })).toEqual(['a token']);
  });

  test('is quiet if the library sets it', () => {
    const description = described(template, options);
    expect(driftOf(description, { ha: true, n: 5 }, { libraryValues: { n: 5 } })).toEqual([]);
    expect(driftOf(description, { ha: true, n: 6 }, { libraryValues: { n: 5 } })).toHaveLength(1);
  });
});

describe('a secret', () => {
  const templates = [
    app({ spec: 'replicas: {{ if .Values.auth.word }}2{{ end }}' }),
    app({ spec: 'replicas: {{ mystery .Values.auth }}' }),
    app({ pod: '{{ toYaml .Values.auth }}' }),
  ];

  test.each(
    templates.flatMap((template) => [
      [template, 'hunter2', 'letmein'],
      [template, 4711, 8150],
    ]),
  )('leaves no trace in the description (%#)', (template, one, other) => {
    const [first, second] = [one, other].map((word) => described(`${template}`, { given: { auth: { word } } }));
    expect(first).toEqual(second);
    expect(first.shapingValues).toHaveLength(1);
  });

  test('is withheld by its name even if the chart has that word', () => {
    const description = described(`${templates[1]}# "admin"`, {
      given: { auth: { password: 'admin', user: 'admin' } },
    });
    expect(description.shapingValues![0].values[0].given).toEqual({ password: '(withheld)', user: 'admin' });
  });

  test('is said to be not compared while it is set, and is named when it goes', () => {
    const given = { auth: { word: 'hunter2' } };
    expect(drifted(templates[1], given, { given })).toEqual(['auth withheld']);
    expect(drifted(templates[1], {}, { given })).toEqual(['auth']);
  });
});
