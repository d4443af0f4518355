import { contextOf, manifest, objectOf, releasesOf, SHOP_CHART } from './support';
import { applicationsOf } from '../../../lib/readers/releases/application-set';
import { masked } from '../../../lib/readers/terraform/language/symbols';
import { UNKNOWN } from '../../../lib/util/unknown';

const API = 'argoproj.io/v1alpha1';
const REMOTE = { repoURL: 'https://charts.example.test', chart: 'shop', targetRevision: '1.2.3' };

const read = (spec: object, files?: Record<string, unknown>) =>
  releasesOf(manifest(API, 'Application', 'web', { spec: { destination: { namespace: 'prod' }, ...spec } }), [], files);

describe('an Application', () => {
  test('installs its chart under its own name, in its destination', () => {
    const remote = { chart: 'shop', repository: REMOTE.repoURL, version: '1.2.3' };
    expect(read({ source: REMOTE })).toMatchObject([{ remote, releaseName: 'web', namespace: 'prod' }]);
    expect(read({ source: { ...REMOTE, helm: { releaseName: 'till' } } })[0].releaseName).toBe('till');
  });

  test('tells its chart the namespace under helm, where it has one', () => {
    const [release] = read({ source: { ...REMOTE, helm: { namespace: 'told' } } });
    expect([release.namespace, release.defaultNamespace]).toEqual(['told', 'prod']);
  });

  test('takes a repoURL without a scheme for a registry', () => {
    const [{ remote }] = read({ source: { ...REMOTE, repoURL: 'registry.example.test/charts' } });
    expect(remote?.repository).toBe('oci://registry.example.test/charts');
  });

  test('has its files, then valuesObject in the place of values, then its parameters', () => {
    const helm = {
      valueFiles: ['prod.yaml', '/common.yaml'],
      values: 'dropped: true',
      valuesObject: { c: 'object', d: 'object' },
      parameters: [
        { name: 'spot', value: 'true', forceString: true },
        { name: 'd', value: 'x,y' },
        { name: 'list', value: '{1,2}' },
        { name: 'tolerations[0].key', value: 'gpu' },
        { name: 'app', value: '$ARGOCD_APP_NAME' },
      ],
    };
    const files = { ...SHOP_CHART, 'charts/shop/prod.yaml': { a: 1, b: 1 }, 'common.yaml': { b: 2, c: 2 } };
    const [{ values, unknowns, localFolder }] = read({ source: { path: 'charts/shop', helm } }, files);
    const parameters = { d: 'x,y', list: [1, 2], tolerations: [{ key: 'gpu' }], spot: 'true', app: UNKNOWN };
    expect([masked(values), unknowns]).toEqual([{ a: 1, b: 2, c: 'object', ...parameters }, []]);
    expect(localFolder).toMatch(/charts\/shop$/);
  });

  test('takes values from another of its sources', () => {
    const sources = [
      { ...REMOTE, helm: { valueFiles: ['$values/prod/shop.yaml'] } },
      { ref: 'values' },
      { path: 'prod' },
    ];
    expect(read({ sources }, { 'prod/shop.yaml': { replicas: 2 } })).toMatchObject([{ values: { replicas: 2 } }]);
  });

  test.each([
    ['$values/prod/none.yaml', false, 1],
    ['$values/prod/none.yaml', true, 0],
    ['$values/elsewhere/none.yaml', true, 1],
    ['values-prod.yaml', true, 1],
    ['values.yaml', false, 0],
    ['https://me:hunter2@files.example.test/a.yaml', true, 1],
  ])('with the file %s, and ignoreMissingValueFiles %s, has %d unknowns', (file, ignoreMissingValueFiles, count) => {
    const source = { ...REMOTE, helm: { valueFiles: [file], ignoreMissingValueFiles } };
    const [{ unknowns }] = read({ source }, { 'prod/shop.yaml': {} });
    expect(unknowns).toHaveLength(count);
    expect(JSON.stringify(unknowns)).not.toContain('hunter2');
  });

  test('installs no chart from a folder of manifests, or through a plugin', () => {
    expect(read({ source: { path: 'charts' } }, SHOP_CHART)).toBeUndefined();
    expect(read({ source: { path: 'charts/shop', plugin: {} } }, SHOP_CHART)).toBeUndefined();
  });
});

describe('an ApplicationSet', () => {
  const FILES = {
    'apps/a/x.yaml': {},
    'apps/B_c/deep/x.yaml': {},
    'apps/old/x.yaml': {},
    'envs/eu/prod/config.json': '{"env": {"name": "prod"}}',
  };
  const directories = [{ path: 'apps/*' }, { path: 'apps/old', exclude: true }];
  const list = { elements: [{ env: 'dev' }, { env: 'prod' }] };

  function applications(generator: object, name: string, folder: string, more: object = {}) {
    const template = { metadata: { name, labels: { a: '{{ if .x }}' } }, spec: { source: { path: folder } } };
    const set = manifest(API, 'ApplicationSet', 'all', { spec: { generators: [generator], template, ...more } });
    return applicationsOf(objectOf(set), contextOf([], FILES))?.map(
      (each) => `${each.name} ${(each.value as any).spec.source.path}`,
    );
  }

  test.each([
    ['{{path[0]}}-{{ path.basenameNormalized }}', '{{path}}', false],
    ['{{index .path.segments 0}}-{{ .path.basename | normalize }}', '{{- .path.path }}', true],
  ])('makes one Application of each folder, with %s', (name, folder, goTemplate) => {
    expect(applications({ git: { directories } }, name, folder, { goTemplate })).toEqual([
      'apps-b-c apps/B_c',
      'apps-a apps/a',
    ]);
  });

  test('makes one of each file, with its contents', () => {
    const git = { files: [{ path: 'envs/**/config.json' }], values: { file: '{{path.filename}}' } };
    expect(applications({ git }, '{{env.name}}', '{{path}}/{{values.file}}')).toEqual([
      'prod envs/eu/prod/config.json',
    ]);
  });

  test('makes one of each pair of a matrix, whose second generator may use the first', () => {
    const first = { list: { elements: [{ team: 'a' }, { team: 'old' }] } };
    const second = { git: { files: [{ path: 'apps/{{.team}}/x.yaml' }] } };
    const matrix = { generators: [first, second] };
    expect(applications({ matrix }, '{{.team}}', '{{.path.path}}', { goTemplate: true })).toEqual([
      'a apps/a',
      'old apps/old',
    ]);
  });

  test("leaves a chart's own expressions, in the style that is not Go's", () => {
    expect(applications({ list }, '{{env}}', '{{ .Release.Name }}')?.[0]).toBe('dev {{ .Release.Name }}');
  });

  test('cannot be told if it deploys to several clusters', () => {
    const to = (name: string) => ({ template: { spec: { source: { path: '{{env}}' }, destination: { name } } } });
    expect(applications({ list }, '', '', to('in-cluster'))).toEqual(['all dev', 'all prod']);
    expect(applications({ list }, '', '', to('{{env}}'))).toBeUndefined();
  });

  test.each([
    ['clusters', { clusters: {} }, '{{.env}}', {}],
    ['a selector', { list, selector: { matchLabels: { env: 'dev' } } }, '{{.env}}', {}],
    ['a patch', { list }, '{{.env}}', { templatePatch: 'spec: {}' }],
    ['a condition', { list }, '{{ if .env }}a{{ end }}', {}],
    ['a parameter that is missing', { list }, '{{.zone}}', {}],
    ['folders of another repository', { git: { directories: [{ path: 'other/*' }] } }, '{{.path.path}}', {}],
  ])('cannot be told with %s', (_, generator, folder, more) => {
    expect(applications(generator, 'a', folder, { goTemplate: true, ...more })).toBeUndefined();
  });
});
