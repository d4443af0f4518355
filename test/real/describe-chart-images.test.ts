import * as path from 'node:path';
import { TerraformVariable } from 'cdktf';
import { HelmAddon } from 'cdktf-schedulable';
import { parseAllDocuments } from 'yaml';
import { scratchDirectory } from './support/cleanup';
import { run, scrubbedEnvironment } from './support/tools';
import { runCommand } from '../../lib/cli/describe-chart/command';
import { findImages } from '../../lib/cli/lock-images/sources';
import { canonicalImage } from '../../lib/kubernetes/image';
import { UNKNOWN } from '../../lib/util/unknown';
import { BOTH, describedCluster } from '../support/clusters';
import { newStack, podsOf } from '../support/synth';

const CHART = path.join(__dirname, 'charts/gallery');
const DIGEST = `sha256:${'a'.repeat(64)}`;
const folder = scratchDirectory('gallery');
const [PLAIN, TAILORED] = ['plain', 'tailored'].map((name) => path.join(folder, `${name}.json`));

beforeAll(async () => {
  const terminal = { env: scrubbedEnvironment(), print: () => {}, say: () => {} };
  const tailoring = '--set=web.metrics.enabled=true,web.image.slim=true,worker.image.tag=v1.5.0';
  await runCommand(['describe-chart', CHART, '--output', PLAIN], terminal);
  await runCommand(['describe-chart', CHART, '--output', TAILORED, tailoring], terminal);
});

const spelt = (images: readonly string[]) =>
  images.map((each) => (each === UNKNOWN ? each : canonicalImage(each))).sort();

function read(values: object, descriptionFile = PLAIN, stack = newStack()) {
  const { cluster } = describedCluster({}, stack);
  new HelmAddon(stack, 'Gallery', { cluster, chart: CHART, architectures: BOTH, descriptionFile, values });
  return Object.fromEntries(podsOf(cluster).map(({ name, images }) => [name, spelt(images!)]));
}

async function rendered(values: object) {
  const { stdout } = await run('helm', ['template', CHART, '--values', '-'], { input: JSON.stringify(values) });
  const pods = parseAllDocuments(stdout).map((document) => {
    const { metadata, spec } = document.toJS();
    const { initContainers = [], containers } = spec.template.spec;
    return [metadata.name, spelt([...initContainers, ...containers].map(({ image }) => image))];
  });
  return Object.fromEntries(pods);
}

test.each<[string, object]>([
  ['no values', {}],
  [
    'a repository and a tag',
    { web: { image: { repository: 'mine/web', tag: '3' } }, worker: { image: { tag: '2.0.0' } } },
  ],
  ['a registry', { web: { image: { registry: 'localhost:5000', pullPolicy: 'Always' } } }],
  [
    'a global registry over its own',
    { global: { imageRegistry: 'mirror.test' }, web: { image: { registry: 'a.test' } } },
  ],
  ['a digest', { web: { image: { tag: '3', digest: DIGEST } } }],
  ['whole references', { web: { cache: { image: 'redis' } }, worker: { image: { override: `a.test/b@${DIGEST}` } } }],
  ['a sidecar that is switched off', { web: { cache: { enabled: false } } }],
  ['the image of a sidecar that is off', { web: { metrics: { image: { tag: '1.0' } } } }],
  ['an extra container', { web: { extraContainers: [{ name: 'proxy', image: 'envoyproxy/envoy:v1' }] } }],
])('with %s, an add-on has the images that helm renders', async (_, values) => {
  expect(read(values)).toEqual(await rendered(values));
});

test.each<[string, object]>([
  ['a switch in the tag', { web: { image: { slim: true } } }],
  ['a sidecar that was not rendered', { web: { metrics: { enabled: true } } }],
  ['a repository that brings its own registry', { web: { image: { repository: 'a.test/web' } } }],
  ['a tag that YAML made a fraction', { web: { image: { tag: 1.1 } } }],
  ['template text', { web: { image: { tag: '{{ .Chart.Version }}' } } }],
])('%s makes an image unknown, and no other is wrong', async (_, values) => {
  const [{ web, worker }, real] = [read(values), await rendered(values).catch(() => rendered({}))];
  expect(web).toContain(UNKNOWN);
  expect(real.web).toEqual(expect.arrayContaining(web.filter((image: string) => image !== UNKNOWN)));
  expect(worker).toEqual(real.worker);
});

test('a token makes only its own image unknown', () => {
  const stack = newStack();
  const tag = new TerraformVariable(stack, 'tag', {}).stringValue;
  expect(read({ web: { image: { tag } } }, PLAIN, stack).web).toEqual([
    UNKNOWN,
    'example.com/gallery/cache:7',
    'example.com/gallery/wait:1',
  ]);
});

test('described with its values, an add-on has its images again; without them, it does not keep them', async () => {
  const values = { web: { metrics: { enabled: true }, image: { slim: true } }, worker: { image: { tag: 'v1.5.0' } } };
  expect(read(values, TAILORED)).toEqual(await rendered(values));
  expect(read({}, TAILORED)).toEqual({ web: [UNKNOWN], worker: ['example.com/gallery/worker:v1.2.3'] });
});

test('lock-images finds the images of a description', async () => {
  const { web, worker } = await rendered({});
  expect(spelt(findImages([PLAIN]).map(({ image }) => image))).toEqual([...web, ...worker].sort());
});
