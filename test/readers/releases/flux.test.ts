import { helmRelease, manifest, releasesOf, REPOSITORY, SHOP_CHART, source } from './support';
import { masked, symbol } from '../../../lib/readers/terraform/language/symbols';
import { UNKNOWN } from '../../../lib/util/unknown';

const read = (spec: object, ...others: unknown[]) => releasesOf(helmRelease(spec), [REPOSITORY, ...others])[0];
const configMap = (name: string, data: object) => manifest('v1', 'ConfigMap', name, { data });
const from = (name: string, more: object = {}) => ({ kind: 'ConfigMap', name, ...more });
const problems = ({ unknowns }: { unknowns: ReadonlyArray<{ problem: string }> }) =>
  unknowns.map(({ problem }) => problem);

describe('the chart of a HelmRelease', () => {
  test.each(['v2', 'v2beta1', 'v2beta2'])('is in its HelmRepository, in %s', (version) => {
    const [release] = releasesOf({ ...helmRelease(), apiVersion: `helm.toolkit.fluxcd.io/${version}` }, [REPOSITORY]);
    expect(release).toMatchObject({
      subject: { kind: 'HelmRelease', name: 'shop', namespace: 'apps', origin: 'release.yaml:1' },
      remote: { chart: 'shop', version: '1.2.3', repository: 'https://charts.example.test' },
      releaseName: 'shop',
      namespace: 'apps',
      unknowns: [],
    });
  });

  test('keeps its name and version where its source is not among the inputs', () => {
    const [release] = releasesOf(helmRelease());
    expect(release).toMatchObject({ chart: 'shop', version: '1.2.3' });
    expect(release.notFound?.problem).toBe('its HelmRepository charts is not among the inputs');
  });

  const url = 'oci://registry.example.test/charts/till';
  test.each([
    [{ tag: '1.0.0_b' }, '1.0.0+b', url],
    [{ tag: '1.0.0', semver: '1.x' }, '1.x', url],
    [{ tag: '1.0.0', digest: 'sha256:ab' }, '1.0.0', `${url}@sha256:ab`],
  ])('is an OCIRepository with the ref %j', (ref, version, pulled) => {
    const chartRef = { kind: 'OCIRepository', name: 'charts' };
    const release = read({ chart: null, chartRef }, source('OCIRepository', { url, ref }));
    expect(release).toMatchObject({ chart: 'till', version, remote: { chart: pulled } });
  });

  test('is a HelmChart', () => {
    const chart = source('HelmChart', { chart: 'till', sourceRef: { kind: 'HelmRepository', name: 'charts' } });
    const { remote } = read({ chart: null, chartRef: { kind: 'HelmChart', name: 'charts' } }, chart);
    expect(remote).toMatchObject({ chart: 'till', repository: 'https://charts.example.test' });
  });

  test("is a folder of the checkout, whose valuesFiles take the place of the chart's values.yaml", () => {
    const sourceRef = { kind: 'GitRepository', name: 'flux-system' };
    const chart = { chart: './charts/shop', sourceRef, valuesFiles: ['prod.yaml'] };
    const [release] = releasesOf(helmRelease({ values: { replicas: 3 } }, chart), [], {
      ...SHOP_CHART,
      'charts/shop/values.yaml': { replicas: 1, nodeSelector: { pool: 'dev' }, debug: true },
      'prod.yaml': { replicas: 2, nodeSelector: { zone: 'a' } },
    });
    expect(release).toMatchObject({ version: '0.1.0', localFolder: expect.stringMatching(/charts\/shop$/) });
    expect(release.values).toEqual({ replicas: 3, nodeSelector: { zone: 'a', pool: null }, debug: null });
  });
});

test('the release is named after its target namespace, within the length that Helm allows', () => {
  expect(read({ targetNamespace: 'prod' })).toMatchObject({ releaseName: 'prod-shop', namespace: 'prod' });
  expect(read({ targetNamespace: 'prod', releaseName: 'till' }).releaseName).toBe('till');
  expect(read({ targetNamespace: 'n'.repeat(60) }).releaseName).toMatch(/^n{40}-[0-9a-f]{12}$/);
});

test('a release with no name is damaged', () => {
  expect(releasesOf({ ...helmRelease(), metadata: {} })[0].damage).toContain('metadata.name is missing');
});

describe('its values', () => {
  test('are those of valuesFrom in order, then its own', () => {
    const release = read(
      {
        valuesFrom: [
          from('a'),
          from('b', { valuesKey: 'size', targetPath: 'server.replicas' }),
          from('b', { valuesKey: 'more.yaml' }),
          from('b', { valuesKey: 'quoted', targetPath: 'nodeSelector.example\\.test/spot' }),
          from('b', { valuesKey: 'absent', optional: true }),
        ],
        values: { z: 'own' },
      },
      configMap('a', { 'values.yaml': '{x: a, w: a, z: a, server: {replicas: 1}}' }),
      configMap('b', { 'more.yaml': 'w: b', size: '4', quoted: '"true"' }),
    );
    const nodeSelector = { 'example.test/spot': 'true' };
    expect(release.values).toEqual({ x: 'a', w: 'b', z: 'own', server: { replicas: 4 }, nodeSelector });
    expect(release.unknowns).toEqual([]);
  });

  test('have an unknown where a targetPath is overwritten, since Flux may keep either', () => {
    const target = from('a', { valuesKey: 'n', targetPath: 'server.replicas' });
    const given = configMap('a', { n: '4', 'values.yaml': 'server: {replicas: 1}' });
    const serverOf = (spec: object) => (masked(read(spec, given).values) as any).server;
    expect(serverOf({ valuesFrom: [target], values: { server: { port: 1 } } })).toEqual({ replicas: 4, port: 1 });
    expect(serverOf({ valuesFrom: [target], values: { server: { replicas: 1 } } })).toEqual({ replicas: UNKNOWN });
    expect(serverOf({ valuesFrom: [target, from('a')] })).toEqual({ replicas: UNKNOWN });
  });

  const secret = (rest: object) => manifest('v1', 'Secret', 'a', rest);
  test.each([
    ['ConfigMap', [], {}, 'ConfigMap a, which is not among the inputs'],
    ['Secret', [], { optional: true }, 'Secret a, which is not among the inputs'],
    ['ConfigMap', [configMap('a', {})], {}, 'the key values.yaml, which ConfigMap a does not have'],
    [
      'Secret',
      [secret({ data: { 'values.yaml': 'ENC[AES256_GCM,data:x]' }, sops: {} })],
      {},
      'Secret a, which is encrypted',
    ],
  ])('are uncertain if a %s cannot be seen (%#)', (kind, others, more, why) => {
    const release = read({ valuesFrom: [{ kind, name: 'a', ...more }], values: { a: 1 } }, ...others);
    expect(problems(release)).toEqual([`it takes values from ${why}`]);
    expect(release.values).toEqual({ a: 1 });
  });

  test('have one unknown for a targetPath that cannot be seen', () => {
    const release = read({ valuesFrom: [{ kind: 'Secret', name: 'a', targetPath: 'auth.password' }] });
    expect([masked(release.values), release.unknowns]).toEqual([{ auth: { password: UNKNOWN } }, []]);
  });

  test("hold only a Secret's switches", () => {
    const text = '{password: hunter2, pin: 1234, ha: {enabled: true}}';
    const valuesFrom = [
      { kind: 'Secret', name: 'a' },
      { kind: 'Secret', name: 'a', valuesKey: 'token', targetPath: 'token' },
    ];
    const given = secret({ data: { 'values.yaml': btoa(text) }, stringData: { token: 'hunter2' } });
    const { values } = read({ valuesFrom }, given);
    expect(masked(values)).toEqual({ password: UNKNOWN, pin: UNKNOWN, ha: { enabled: true }, token: UNKNOWN });
  });

  test.each(['hunter2', 'a: [hunter2', 'a: *hunter2', 'a: !hunter2 |x'])(
    'are damaged by %j, which is not quoted',
    (text) => {
      const { damage } = read(
        { valuesFrom: [{ kind: 'Secret', name: 'a' }] },
        secret({ stringData: { 'values.yaml': text } }),
      );
      expect(damage).toMatch(/^release.yaml:7: Helm cannot read the key values.yaml of Secret a as values: /);
      expect(damage).not.toContain('hunter2');
    },
  );

  test('are uncertain if a variable stands for them all', () => {
    expect(problems(read({ values: symbol('${VALUES}') }))).toEqual([
      'spec.values is ${VALUES}, whose value is not known',
    ]);
  });

  test.each([
    [{ values: ['a'] }, 'spec.values must be a map'],
    [{ valuesFrom: { kind: 'Secret' } }, 'spec.valuesFrom must be a list'],
    [{ valuesFrom: [{ kind: 'Secret' }] }, 'spec.valuesFrom[0].name is missing'],
  ])('are damaged by %j', (spec, problem) => {
    expect(read(spec).damage).toContain(problem);
  });
});

test.each([
  [{ patches: [{ target: { kind: 'Deployment' }, patch: '[]' }] }, 1],
  [{ patches: [{ target: { name: 'shop' }, patch: '[]' }] }, 1],
  [{ patchesStrategicMerge: [{ kind: 'DaemonSet' }] }, 1],
  [{ patches: [{ patch: 'kind: Service\n' }, { target: { kind: 'HTTPRoute' }, patch: '[]' }] }, 0],
])('a post-renderer with %j leaves %d unknowns', (kustomize, count) => {
  expect(read({ postRenderers: [{ kustomize }] }).unknowns).toHaveLength(count);
});
