import * as fs from 'node:fs';
import * as path from 'node:path';
import { runCommand } from '../../../lib/cli/lock-images/command';
import { findImages } from '../../../lib/cli/lock-images/sources';
import { formatLock } from '../../../lib/readers/images/lock-file';
import { fileOf, folderOf, manifest } from '../../readers/manifests/support';

const running = (image: string, more = {}) => [
  manifest('Deployment', 'web', { containers: [{ name: 'c', image }] }, more),
];
const described = (...pods: object[]) => JSON.stringify({ formatVersion: 2, chart: 'shop', chartVersion: '1', pods });
const pod = (image: string, more = {}) => ({
  kind: 'Job',
  name: image,
  values: {},
  images: { containers: [{ names: ['c'], image }] },
  ...more,
});
const report = (...images: string[]) => JSON.stringify({ cluster: 'prod/Cluster', images, phases: [] });
const imagesIn = (entry: string) => findImages([entry]).map(({ image }) => image);

const OLD = formatLock(new Map([['example.com/old:1', ['linux/amd64']]]));

/** No crane is on the PATH, so nothing is asked of any registry. */
async function cli(args: string[], old = OLD) {
  const output = fileOf(old, 'images.lock.json');
  let said = '';
  const terminal = { env: { PATH: __dirname }, print: () => {}, say: (text: string) => (said += text) };
  const code = await runCommand(['lock-images', '--output', output, ...args], terminal);
  return { code, said, lock: fs.readFileSync(output, 'utf8') };
}

test('a folder may mix manifests, descriptions and the lock; tests and injected images are left out', () => {
  const folder = folderOf({
    'a.yaml': [
      ...running('web'),
      ...running('auto'),
      ...running('probe', { metadata: { annotations: { 'helm.sh/hook': 'test' } } }),
    ],
    'empty.yaml': '# nothing\n',
    'images.lock.json': OLD,
    'shop.json': described(pod('shop'), pod('probe', { hooks: ['test'] })),
  });
  expect(imagesIn(folder)).toEqual(['web', 'shop']);
});

test('of a synthesized app or a stack, only the reports are read', () => {
  const folder = folderOf({
    'manifest.json': '{}',
    'stacks/a/scheduling-report.a.json': report('one'),
    'stacks/a/assets/chart/Chart.yaml': 'name: chart',
    'stacks/b/scheduling-report.b.json': report('two'),
    'stacks/b/cdk.tf.json': '{}',
    'stacks/c/cdk.tf.json': '{}',
  });
  expect(imagesIn(folder)).toEqual(['one', 'two']);
  expect(imagesIn(path.join(folder, 'stacks/b'))).toEqual(['two']);
  expect(() => imagesIn(path.join(folder, 'stacks/c'))).toThrow('no scheduling report');
});

test('an app with no known image gets an empty lock', async () => {
  const { code, lock } = await cli([folderOf({ 'scheduling-report.a.json': report() })]);
  expect([code, lock]).toEqual([0, formatLock(new Map())]);
});

test.each<[string[], RegExp]>([
  [[], /takes the paths of files or folders/],
  [['x', '--chek'], /the nearest is --check/],
  [['x', '--timeout', 'soon'], /--timeout must be a number/],
  [['x', '--mirror', 'docker.io=https://example.com'], /--mirror takes two registries/],
  [['x', '--check', '-o', '-'], /--output cannot be -/],
  [[fileOf([...running('a'), { ...running('b')[0], kind: 'deployment' }])], /Did you mean Deployment/],
  [[fileOf(running('a')), fileOf('')], /holds no Kubernetes object/],
  [[fileOf(`${described(pod('a'))},`, 'a.json')], /is not JSON.*describe-chart/],
  [['no-such-path'], /no-such-path.*does not exist/],
  [[fileOf(running('--insecure'))], /app.yaml:1 has the image "--insecure", which is not valid/],
  [[fileOf(running('app:${TAG}'))], /"app:\$\{TAG\}", which is not valid: it is a template/],
  [[fileOf(running('{{ .Values.image }}'))], /app.yaml:\d+.*template/],
  [[fileOf([{ apiVersion: 'v1', kind: 'Service', metadata: { name: 'web' } }])], /There is no image in/],
  [[fileOf(described(pod('old', { images: undefined })), 'a.json')], /names no image.*describe-chart/],
  [[fileOf('{', 'shop.chart.json')], /is not JSON.*describe-chart/],
  [[folderOf({ 'scheduling-report.a.json': '{ "cluster": "a" }' })], /does not list images.*synthesize the app again/],
])('bad input exits with 2, and the old lock stays (%#)', async (args, message) => {
  expect(await cli(args)).toEqual({ code: 2, lock: OLD, said: expect.stringMatching(message) });
});

test.each(['{ "name": "my-package" }', '{ "formatVersion": 2, "images": {} }'])(
  '%s is not overwritten',
  async (old) => {
    expect(await cli([fileOf(running('web'))], old)).toMatchObject({ code: 2, lock: old });
  },
);

test('without crane, it says how to get it', async () => {
  const said = expect.stringMatching(/could not start `crane`.*Install it.*--crane/);
  expect(await cli([fileOf(running('web'))])).toEqual({ code: 4, lock: OLD, said });
});

test.each([
  ['nginx:1', 'docker.io'],
  ['nginx:1', 'nginx'],
  ['example.com/team/app', 'example.com/team/'],
  ['${IMAGE}', '${IMAGE}'],
])('%s is left out by --skip %s', async (image, prefix) => {
  expect(await cli([fileOf(running(image)), '--skip', prefix])).toMatchObject({ code: 0, lock: formatLock(new Map()) });
});

test('--skip takes whole components', async () => {
  expect(await cli([fileOf(running('example.com/teammate')), '--skip', 'example.com/team'])).toMatchObject({ code: 4 });
});
