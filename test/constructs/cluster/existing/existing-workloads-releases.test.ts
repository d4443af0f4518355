import { Architecture } from 'cdktf-schedulable';
import { catalogueDescription } from '../../../../lib/readers/charts/description/read-description';
import { flux, helmRelease, STRANDED, WEB } from '../../../cli/check/support';
import { folderOf, twoPools } from '../../../readers/manifests/support';

function codesOf(files: Parameters<typeof folderOf>[0], props = {}) {
  const { cluster, add } = twoPools();
  add(folderOf(files), props);
  return cluster.check().findings.map(({ code, pod }) => `${code} ${pod}`);
}

const metricsServer = (values: object) =>
  helmRelease('metrics-server', catalogueDescription('metrics-server').chartVersion, values);

test('a HelmRelease is judged with its values', () => {
  expect(codesOf({ 'a.yaml': [metricsServer({})] })).toEqual([]);
  expect(codesOf({ 'a.yaml': [metricsServer({ nodeSelector: { pool: 'db' } })] })).toEqual([
    'unschedulable metrics-server',
  ]);
});

test("a description in the same folder serves a chart of the user's", () => {
  const release = helmRelease('shop', '1.0.0', { nodeSelector: { pool: 'db' } });
  const description = { ...catalogueDescription('metrics-server'), chart: 'shop', chartVersion: '1.0.0' };
  expect(codesOf({ 'a.yaml': [release] })).toEqual(['unverifiable shop']);
  expect(codesOf({ 'a.yaml': [release], 'shop.chart.json': JSON.stringify(description) })).toEqual([
    expect.stringMatching(/^unschedulable/),
  ]);
});

test("`pods` reaches a release's pods", () => {
  const pods = [{ name: 'metrics-server', architectures: [Architecture.ARM64] }];
  expect(codesOf({ 'a.yaml': [metricsServer({})] }, { pods })).toEqual(['architecture-mismatch metrics-server']);
});

test("a Terraform state's pods are judged", () => {
  const values = { yaml_body: JSON.stringify(STRANDED) };
  const resources = [{ address: 'kubectl_manifest.db', mode: 'managed', type: 'kubectl_manifest', name: 'db', values }];
  const state = JSON.stringify({ format_version: '1.0', values: { root_module: { resources } } });
  expect(codesOf({ 'state.json': state })).toEqual(['unschedulable postgres']);
});

test.each([
  [{ path: './apps' }, []],
  [{ path: './apps', patches: [{ patch: '[]' }] }, ['unverifiable apps']],
  [{ path: './elsewhere' }, ['unverifiable apps']],
])('a Flux Kustomization with %j gives %j', (spec, codes) => {
  expect(codesOf({ 'flux.yaml': [flux('apps', spec)], 'apps/web.yaml': [WEB] })).toEqual(codes);
});

test('`exclude` leaves out a folder that would be refused', () => {
  const files = { 'web.yaml': [WEB], 'chart/Chart.yaml': 'name: shop' };
  expect(() => codesOf(files)).toThrow('helm template');
  expect(codesOf(files, { exclude: ['chart'] })).toEqual([]);
});
