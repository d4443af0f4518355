import { checkout, documentOf, manifest, releasesOf, SHOP_CHART } from './support';
import { kustomizeReleasesOf } from '../../../lib/readers/releases/kustomize';

describe("a kustomization's helmCharts", () => {
  const FILES = {
    ...SHOP_CHART,
    'a.yaml': { a: 'file', b: 'file' },
    'b.yaml': { c: 'more' },
    'patch.yaml': { kind: 'Job' },
  };
  const REMOTE = { name: 'till', repo: 'https://charts.example.test', version: '1.0.0' };

  const read = (chart: object, more: object = {}) =>
    kustomizeReleasesOf(documentOf({ helmCharts: [chart], ...more }, 'kustomization.yaml'), checkout(FILES))[0];

  test('name a repository, or a folder of the chart home', () => {
    expect(read({ ...REMOTE, releaseName: 'a', namespace: 'b' })).toMatchObject({
      subject: { name: 'a', origin: 'kustomization.yaml:2' },
      remote: { chart: 'till', repository: REMOTE.repo, version: '1.0.0' },
      namespace: 'b',
    });
    expect(read({ name: 'shop' }).localFolder).toMatch(/charts\/shop$/);
    expect(read({ name: 'shop' }, { helmGlobals: { chartHome: 'other' } }).notFound).toBeDefined();
  });

  test.each([
    [undefined, { a: 'inline', b: 'file', c: 'more' }],
    ['merge', { a: 'file', b: 'file', c: 'more' }],
    ['replace', { a: 'inline', c: 'more' }],
  ])('put their values together by valuesMerge %s', (valuesMerge, values) => {
    const given = {
      valuesFile: 'a.yaml',
      valuesInline: { a: 'inline' },
      additionalValuesFiles: ['b.yaml'],
      valuesMerge,
    };
    expect(read({ ...REMOTE, ...given }).values).toEqual(values);
  });

  test('are damaged by a file that is missing', () => {
    expect(read({ ...REMOTE, valuesFile: 'none.yaml' }).damage).toBe(
      'kustomization.yaml:5: helmCharts[0].valuesFile names none.yaml, which does not exist. Correct the path.',
    );
  });

  test.each([
    [{ patches: [{ path: 'patch.yaml' }] }, true],
    [{ replicas: [{ name: 'till', count: 2 }] }, true],
    [{ patches: [{ path: 'patch.yaml', target: { kind: 'Service' } }] }, false],
  ])('beside %j are patched: %s', (more, isPatched) => {
    expect(read(REMOTE, more)).toMatchObject({ unknowns: { length: Number(isPatched) } });
  });
});

test("k3s's HelmChart has its own values, then its HelmChartConfig's, then what it sets", () => {
  const spec = {
    chart: 'till',
    repo: 'https://charts.example.test',
    targetNamespace: 'prod',
    valuesContent: '{a: own, b: own, c: own}',
    set: { c: 3, 'nodeSelector.size': '4' },
  };
  const config = manifest('helm.cattle.io/v1', 'HelmChartConfig', 'shop', {
    spec: { valuesContent: '{b: config, c: 1}' },
  });
  expect(releasesOf(manifest('helm.cattle.io/v1', 'HelmChart', 'shop', { spec }), [config])).toMatchObject([
    { chart: 'till', namespace: 'prod', values: { a: 'own', b: 'config', c: 3, nodeSelector: { size: '4' } } },
  ]);
});
