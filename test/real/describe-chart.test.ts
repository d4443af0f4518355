import * as fs from 'node:fs';
import * as http from 'node:http';
import { AddressInfo } from 'node:net';
import * as path from 'node:path';
import { onCleanUp, scratchDirectory } from './support/cleanup';
import { run, scrubbedEnvironment } from './support/tools';
import { runCommand } from '../../lib/cli/describe-chart/command';
import { ChartDescription } from '../../lib/readers/charts/description/description-format';
import { readDescription } from '../../lib/readers/charts/description/read-description';
import { conditionHolds } from '../../lib/readers/charts/values/conditions';

const chart = (name: string) => path.join(__dirname, 'charts', name);
const STRICT = [chart('strict'), '--set', 'clusterName=prod,region=north'];
const scratch = scratchDirectory('describe-chart');
let files = 0;

function file(content: string | Buffer) {
  const name = path.join(scratch, `${files++}.yaml`);
  fs.writeFileSync(name, content);
  return name;
}

async function describeChart(args: string[], output = path.join(scratch, `${files++}.json`)) {
  const said: string[] = [];
  const printed: string[] = [];
  const code = await runCommand(['describe-chart', ...args, '--output', output], {
    env: scrubbedEnvironment(),
    print: (text) => printed.push(text),
    say: (text) => said.push(text),
  });
  const description = () => readDescription(output);
  const pod = (name: string) => description().pods.find((each) => each.name === name)!;
  return { code, output, said: said.join('\n'), printed: printed.join('\n'), description, pod };
}

type Result = Awaited<ReturnType<typeof describeChart>>;

function enabledPods({ pods }: ChartDescription, values: object) {
  return pods.filter((pod) => (pod.enabledWhen ?? []).every((each) => conditionHolds(each, values))).map((p) => p.name);
}

describe('a chart with many components', () => {
  let shop: Result;
  beforeAll(async () => (shop = await describeChart([chart('shop')])));

  test('every pod is found with its own tolerations path: hooks, subcharts and operator resources too', () => {
    expect(shop.code).toBe(0);
    expect(shop.description()).toMatchObject({ formatVersion: 2, chart: 'shop', chartVersion: '1.10.0' });
    expect(shop.description().pods.map((pod) => [pod.kind, pod.name, pod.values.tolerations?.path])).toEqual([
      ['Deployment', 'shop', 'tolerations'],
      ['DaemonSet', 'shop-agent', 'agent.bear'],
      ['StatefulSet', 'shop-cache', 'session-cache.tolerations'],
      ['Job', 'shop-certificates-*', 'certificates.tolerations'],
      ['Database', 'shop-database', 'database.spec.tolerations'],
      ['Job', 'shop-migrate', 'migrate.tolerations'],
      ['Deployment', 'shop-relay', 'relay.tolerations'],
      ['Deployment', 'shop-ui', 'ui.tolerations'],
      ['Deployment', 'shop-worker', 'worker.tolerations'],
    ]);
    expect(shop.pod('shop-migrate').hooks).toEqual(['pre-install', 'pre-upgrade']);
  });

  test('default tolerations that a value replaces are told from those that the template always adds', () => {
    const critical = { key: 'CriticalAddonsOnly', operator: 'Exists' };
    const { spec, values } = shop.pod('shop-agent');
    expect(spec?.tolerations).toEqual([{ key: 'example.com/maintenance', operator: 'Exists' }, critical]);
    expect(values.tolerations?.fixed).toEqual([critical]);
  });

  test("a global that a component's value hides is its fallback, and misses the subchart", () => {
    expect(shop.pod('shop-worker').values.tolerations?.fallbackPath).toBe('global.tolerations');
    expect(shop.pod('shop-cache').values.tolerations).toEqual({ path: 'session-cache.tolerations' });
  });

  test('a selector or an affinity that replaces the default is told from one that merges', () => {
    expect(shop.pod('shop-worker').values).toMatchObject({
      nodeSelector: { path: 'worker.nodeSelector', replaces: true },
      affinity: { path: 'worker.affinity', replaces: true },
    });
    expect(shop.pod('shop').values.nodeSelector).toEqual({ path: 'nodeSelector' });
    expect(shop.pod('shop').values.affinity).toEqual({ path: 'affinity' });
  });

  test('an affinity that the chart wants as text is marked so, and one that is a preset is not offered as a path', () => {
    expect(shop.pod('shop-cache').values.affinity).toEqual({ path: 'session-cache.affinity', text: 'only' });
    expect(shop.pod('shop-worker').values.affinity?.fallbackPath).toBeUndefined();
  });

  test('replicas, node affinity, anti-affinity, spread and the labels that they select are recorded', () => {
    const apart = { labelSelector: { matchLabels: { app: 'server' } }, topologyKey: 'kubernetes.io/hostname' };
    expect(shop.pod('shop').labels).toEqual({ app: 'server' });
    expect(JSON.stringify(shop.pod('shop').spec?.affinity)).toContain('example.com/retired');
    expect(shop.pod('shop')).toMatchObject({
      replicas: 2,
      spec: {
        affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [apart] } },
        topologySpreadConstraints: [{ ...apart, whenUnsatisfiable: 'DoNotSchedule' }],
      },
      values: { replicas: { path: 'replicaCount' }, topologySpreadConstraints: { path: 'topologySpreadConstraints' } },
    });
  });

  test('the host network and the DNS policy are recorded with their paths', () => {
    expect(shop.pod('shop-agent')).toMatchObject({
      spec: { hostNetwork: true, dnsPolicy: 'ClusterFirstWithHostNet' },
      values: { hostNetwork: { path: 'agent.hostNetwork' }, dnsPolicy: { path: 'agent.dnsPolicy' } },
    });
  });

  test.each([
    [{}, ['shop-agent', 'shop-database']],
    [{ agent: { enabled: null } }, ['shop-agent', 'shop-database']],
    [{ agent: { enabled: false }, database: { enabled: false } }, []],
    [{ relay: { enabled: true }, ui: { enabled: true } }, ['shop-agent', 'shop-database', 'shop-relay', 'shop-ui']],
    [{ 'session-cache': { enabled: true } }, ['shop-agent', 'shop-cache', 'shop-database']],
    [{ certificates: { method: 'job' } }, ['shop-agent', 'shop-certificates-*', 'shop-database']],
  ])('the conditions give the pods that %j renders', (values, optional) => {
    expect(enabledPods(shop.description(), values)).toEqual(
      ['shop', 'shop-migrate', 'shop-worker', ...optional].sort(),
    );
  });

  test('it shows progress, and needs few renders', () => {
    expect(shop.said).toMatch(/Loading .*Switching on.*Finding and proving.*Wrote /s);
    expect(Number(/from (\d+) renders/.exec(shop.said)![1])).toBeLessThan(40);
  });

  test("the user's presets shape the description, and the user's own placement and switches do not", async () => {
    const values = [
      'global: { affinity: { apart: yes } }',
      'replicaCount: 5',
      'relay: { enabled: true }',
      'worker: { tolerations: [{ key: mine, operator: Exists }] }',
    ];
    const saved = Buffer.from(`\uFEFF${values.join('\r\n')}`, 'utf16le');
    const { pod } = await describeChart([chart('shop'), '-f', file(saved)]);
    expect(pod('shop-worker').spec?.affinity).toHaveProperty(
      'podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution',
    );
    expect(pod('shop-worker').spec?.tolerations).toBeUndefined();
    expect([pod('shop'), pod('shop-relay')]).toEqual([shop.pod('shop'), shop.pod('shop-relay')]);
  });
});

describe('a strict chart', () => {
  let strict: Result;
  beforeAll(async () => (strict = await describeChart(STRICT)));

  test('a global selector that leaks between components and wins is recorded, and a dead global is not', () => {
    expect(strict.code).toBe(0);
    expect(strict.pod('strict-webhook').values).toEqual({
      tolerations: { path: 'webhook.tolerations' },
      nodeSelector: { path: 'webhook.nodeSelector', fallbackPath: 'global.nodeSelector', fallbackWins: true },
      dnsPolicy: { path: 'webhook.dnsPolicy' },
    });
  });

  test.each([
    ['a required value is missing', [chart('strict')], /does not render.*--set.*clusterName is required/s],
    ['the schema refuses a value', [...STRICT, '--set', 'tolerations=x'], /does not render.*tolerations/s],
    ['the chart refuses the namespace', [...STRICT, '-n', 'default'], /Do not use the default namespace/],
    ['the values are not YAML', [...STRICT, '-f', file('a: [')], /Cannot read the values.*\.yaml.*line 1/s],
    ['the values file is missing', [...STRICT, '-f', 'nowhere.yaml'], /Cannot read the values.*nowhere.yaml/s],
    ['the chart has another version', [...STRICT, '--version', '3.0.0'], /--version is 3.0.0, but .* is v2.0.0/],
    ['the folder is no chart', [__dirname], /Cannot load the chart in .* needs a Chart.yaml/],
    ['the file is no archive', [file('text')], /is not a chart archive/],
    ['there is no such folder', ['./nowhere'], /no folder or archive \.\/nowhere/],
  ])('when %s, it says so and writes nothing', async (_, args, message) => {
    const { code, said, output } = await describeChart(args);
    expect(said).toMatch(message);
    expect([code, fs.existsSync(output)]).toEqual([2, false]);
  });

  test('values that render no pod are no silent success', async () => {
    const { code, said, pod } = await describeChart([chart('strict'), '--set', 'clusterName=prod']);
    expect(code).toBe(3);
    expect(said).toContain('strict renders no pod with these values');
    expect(pod('strict-webhook').enabledWhen).toEqual([{ path: 'region', default: '', equals: true }]);
  });

  test('pod names follow --release-name, and --output - prints the description alone', async () => {
    const { printed } = await describeChart([...STRICT, '--release-name', 'blue'], '-');
    expect(JSON.parse(printed).pods.map((pod: any) => pod.name)).toEqual(['blue-controller', 'blue-webhook']);
  });

  test('an archive and a repository give the same file as the folder', async () => {
    const folder = scratchDirectory('repository');
    await run('helm', ['package', chart('strict'), '--destination', folder]);
    await run('helm', ['repo', 'index', folder]);
    const server = http.createServer((request, response) =>
      response.end(fs.readFileSync(path.join(folder, path.basename(request.url!)))),
    );
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    onCleanUp(() => server.close());
    const repository = ['strict', '--repo', `http://127.0.0.1:${(server.address() as AddressInfo).port}`];

    for (const source of [[path.join(folder, 'strict-v2.0.0.tgz')], [...repository, '--version', 'v2.0.0']]) {
      const { output } = await describeChart([...source, ...STRICT.slice(1)]);
      expect(fs.readFileSync(output, 'utf8')).toBe(fs.readFileSync(strict.output, 'utf8'));
    }
    const missing = await describeChart([...repository, '--version', '9.9.9']);
    expect([missing.code, missing.said]).toEqual([2, expect.stringContaining('Cannot fetch strict 9.9.9')]);
  });

  test('--check passes on a current description, however it is laid out', async () => {
    const saved = file(`\uFEFF${JSON.stringify(strict.description(), undefined, 4).replace(/\n/g, '\r\n')}`);
    expect((await describeChart([...STRICT, '--check'], saved)).code).toBe(0);
  });

  test('--check fails on a stale or missing description, names what changed and writes nothing', async () => {
    const old = fs.readFileSync(strict.output, 'utf8').replace('v2.0.0', 'v1.0.0').replace('webhook.tol', 'hook.tol');
    const stale = await describeChart([...STRICT, '--check'], file(old));
    expect(stale.code).toBe(1);
    expect(stale.said).toContain('chartVersion was "v1.0.0" and is now "v2.0.0"');
    expect(stale.said).toContain('Deployment strict-webhook: values.tolerations.path was "hook.tolerations"');
    expect(fs.readFileSync(stale.output, 'utf8')).toBe(old);

    const missing = await describeChart([...STRICT, '--check']);
    expect([missing.code, fs.existsSync(missing.output)]).toEqual([1, false]);
  });
});

describe('a chart that resists placement', () => {
  let stubborn: Result;
  beforeAll(async () => (stubborn = await describeChart([chart('stubborn')])));

  test('a pod that no value reaches is named, and the exit code says so', () => {
    expect(stubborn.code).toBe(3);
    expect(stubborn.said).toContain('No value reaches the tolerations or the nodeSelector of Pod fixed');
    expect(stubborn.pod('fixed').values).toEqual({});
  });

  test('a path that breaks the render, or that the schema refuses in the last render, is left out', () => {
    expect(stubborn.pod('proxy').values).toEqual({});
    expect(stubborn.pod('queue-mail').values.tolerations).toEqual({ path: 'tolerations' });
  });

  test('a workload that nothing switched on is named', () => {
    expect(stubborn.said).toContain('Nothing switched on the CronJob in stubborn/templates/schedules.yaml');
  });

  test('switches behind a helper or a range are found, and a random name is made stable', () => {
    const pods = (values: object) => enabledPods(stubborn.description(), values);
    expect(pods({ queues: { mail: { enabled: false }, sms: { enabled: true } } })).toEqual([
      ...['fixed', 'injector-*', 'proxy', 'queue-sms'],
    ]);
    expect(pods({ injector: { enabled: false } })).not.toContain('injector-*');
    expect(pods({ global: { enabled: false }, injector: { enabled: true } })).toContain('injector-*');
  });
});

test('a pod that either of two values switches on is counted once, whichever are set', async () => {
  const folder = scratchDirectory('either');
  fs.mkdirSync(path.join(folder, 'templates'));
  fs.writeFileSync(path.join(folder, 'Chart.yaml'), 'apiVersion: v2\nname: either\nversion: 1.0.0\n');
  fs.writeFileSync(path.join(folder, 'values.yaml'), 'a: false\nb: false\n');
  fs.writeFileSync(
    path.join(folder, 'templates/pod.yaml'),
    '{{- if or .Values.a .Values.b }}\napiVersion: v1\nkind: Pod\nmetadata: { name: p }\nspec: { containers: [] }\n{{- end }}',
  );
  const description = (await describeChart([folder])).description();
  const counts = [{}, { a: true }, { b: true }, { a: true, b: true }].map(
    (set) => enabledPods(description, set).length,
  );
  expect(counts).toEqual([0, 1, 1, 1]);
});

test('a packaged subchart is read, however long its file names', async () => {
  const [inner, outer] = [scratchDirectory('inner'), scratchDirectory('outer')];
  fs.cpSync(chart('shop/charts/cache'), inner, { recursive: true });
  fs.renameSync(path.join(inner, 'templates/cache.yaml'), path.join(inner, `templates/${'long'.repeat(30)}.yaml`));
  await run('helm', ['package', inner, '--destination', path.join(outer, 'charts')]);
  const dependencies = [{ name: 'cache', version: '0.1.0', condition: 'withCache' }];
  fs.writeFileSync(
    path.join(outer, 'Chart.yaml'),
    JSON.stringify({ apiVersion: 'v2', name: 'o', version: '1.0.0', dependencies }),
  );

  expect((await describeChart([outer])).pod('o-cache')).toMatchObject({
    enabledWhen: [{ path: 'withCache', default: true, equals: true }],
    values: { tolerations: { path: 'cache.tolerations' } },
  });
});
