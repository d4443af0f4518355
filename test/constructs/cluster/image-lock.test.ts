import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformVariable } from 'cdktf';
import {
  BootstrappableEksCluster,
  ExistingCluster,
  ExistingEksCluster,
  ExistingOkeCluster,
  ExistingWorkloads,
  HelmAddon,
  MetricsServer,
  SchedulingAssertions,
} from 'cdktf-schedulable';
import { catalogueDescription } from '../../../lib/readers/charts/description/read-description';
import { formatLock } from '../../../lib/readers/images/lock-file';
import { fileOf, manifest } from '../../readers/manifests/support';
import { AMD64, ARM64, BOTH, describedCluster } from '../../support/clusters';
import { configOf, newApp, newStack, temporaryFolder } from '../../support/synth';

const PLATFORMS = {
  both: ['linux/amd64', 'linux/arm64'],
  amd: ['linux/amd64'],
  arm: ['linux/arm64'],
  arm32: ['linux/amd64', 'linux/arm/v7'],
  tuned: ['linux/amd64/v3', 'linux/arm64/v9'],
  mainframe: ['linux/s390x'],
  windows: ['windows/amd64'],
  portable: ['linux/amd64', 'linux/arm64', 'windows/amd64'],
};

const lockOf = (images: Record<string, string[]>) => fileOf(formatLock(new Map(Object.entries(images))), 'lock.json');

const LOCK = lockOf(PLATFORMS);

const containers = (...images: string[]) => images.map((image, index) => ({ name: `c${index}`, image }));
const running = (...images: string[]) => ({ containers: containers(...images) });
const ON_AMD = { nodeSelector: { 'kubernetes.io/arch': 'amd64' } };

function mixedCluster(props: object = { imageLockFile: LOCK }, stack = newStack()) {
  const described = describedCluster(props, stack);
  described.pool('Intel');
  const graviton = described.pool('Graviton', { architecture: ARM64 });
  const add = (spec: object | object[], more = {}, kind = 'Deployment') => {
    const manifests = [fileOf([spec].flat().map((each) => manifest(kind, 'web', each)))];
    return new ExistingWorkloads(stack, 'Apps', { cluster: described.cluster, manifests, ...more });
  };
  const found = () => described.cluster.check().findings.map(({ code, message }) => `${code}: ${message}`);
  return { ...described, graviton, add, found };
}

function findingsOn(spec: object | object[], props = {}, kind?: string) {
  const { add, found } = mixedCluster();
  add(spec, props, kind);
  return found();
}

const like = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));
const ON_GRAVITON =
  /^architecture-mismatch: .* can land .*graviton +is arm64.*library\/amd:latest +is built for linux\/amd64\n/s;

test.each<[string, object, object]>([
  ['images for both', running('both', 'tuned', 'portable'), {}],
  ['another spelling', running('docker.io/library/both:latest'), {}],
  ['an amd64 image that a selector keeps on amd64', { ...running('both', 'amd'), ...ON_AMD }, {}],
  ['a declaration that is narrower than the images', running('both'), { architectures: [AMD64] }],
])('%s: no finding', (_, spec, props) => {
  expect(findingsOn(spec, props)).toEqual([]);
});

test.each<[string, object | object[], string?]>([
  ['its container', running('amd')],
  ['a second container', running('both', 'amd')],
  ['an init container', { ...running('both'), initContainers: containers('amd') }],
  ['a sidecar', { ...running('both'), initContainers: [{ name: 's', image: 'amd', restartPolicy: 'Always' }] }],
  ['a DaemonSet', running('amd'), 'DaemonSet'],
  ['a CronJob', running('amd'), 'CronJob'],
  ['the second of two copies', [running('both'), running('amd')]],
])('an amd64 image in %s must not reach arm64, though nothing is declared', (...[, spec, kind]) => {
  expect(findingsOn(spec, {}, kind)).toEqual(like(ON_GRAVITON));
});

test('32-bit arm is not arm64', () => {
  expect(findingsOn(running('arm32'))).toEqual(like(/^architecture-mismatch.*linux\/arm\/v7.*arch=amd64, or build/s));
});

test('an image for neither architecture gets no selector as its fix', () => {
  expect(findingsOn(running('mainframe'))).toEqual(like(/its s390x images.*Fix: build its images for linux\//s));
});

test('images that share no platform are one error, even where they are declared', () => {
  expect(findingsOn(running('amd', 'arm'), { architectures: BOTH })).toEqual(
    like(/^architecture-mismatch: The images of Deployment web share no platform.*amd:latest.*arm:latest/s),
  );
});

test('a declared architecture that the lock contradicts is an error, wherever the pod runs', () => {
  expect(findingsOn({ ...running('both', 'amd'), ...ON_AMD }, { architectures: BOTH })).toEqual(
    like(/^architecture-mismatch: .* declared to run on arm64.*amd:latest.*Fix: declare only amd64/s),
  );
});

test('a Windows image must not reach Linux', () => {
  expect(findingsOn({ ...running('windows'), ...ON_AMD })).toEqual(like(/^architecture-mismatch.*its windows images/));
});

test.each([
  ['portable', []],
  ['both', like(/^architecture-mismatch.*its linux images.*windows\/amd64/s)],
])('the lock settles whether the image %s may reach Windows', (image, expected) => {
  const { pool, add, found } = mixedCluster();
  pool('Windows', { labels: { 'kubernetes.io/os': 'windows' } });
  add(running(image));
  expect(found()).toEqual(expected);
});

test('an image that the lock lacks is named with the command, and its other tags prove nothing', () => {
  expect(findingsOn(running('amd:2'))).toEqual(
    like(
      /^unverifiable: .* runs docker.io\/library\/amd:2, which .*lock.json does not hold.*lock-images \S+ --output/s,
    ),
  );
});

test('beside an image that the lock lacks, the locked ones and the declaration still count', () => {
  expect(findingsOn(running('new', 'amd'))).toEqual(like(ON_GRAVITON, /^unverifiable/));
  expect(findingsOn(running('new', 'both'), { architectures: [AMD64] })).toEqual(like(/^architecture-m/, /^unverif/));
});

test.each([
  ['auto', /^unverifiable: .* not known before the apply/],
  ['', /^unverifiable: .* not known before the apply/],
  ['${IMAGE}', /^unverifiable: .* not known before the apply/],
  ['web:$(TAG)', /^unverifiable: .* "web:.*", which is not valid: it is a template/],
])('the image %j is named and never judged', (image, message) => {
  expect(findingsOn(running(image))).toEqual(like(message));
});

test('without a lock, no image is judged or named', () => {
  const { add, found } = mixedCluster({});
  add(running('amd', '${IMAGE}'));
  expect(found()).toEqual([]);
});

test('assertions follow the lock', () => {
  const { cluster, graviton, add } = mixedCluster();
  const apps = add(running('amd'));
  expect(() => SchedulingAssertions.of(cluster).canRunOn(apps, graviton)).toThrow('the images are amd64 only');
});

test('a pod whose images nothing names is neither vouched for nor accused', () => {
  const { cluster, addon, found } = mixedCluster();
  addon('Shop');
  expect(found()).toEqual([]);
  expect(cluster.check().notes).toContainEqual(expect.stringMatching(/does not cover them: Deployment shop/));
});

describe('a described chart', () => {
  const descriptionFile = fileOf(
    JSON.stringify({
      formatVersion: 2,
      chart: 'shop',
      chartVersion: '1.0.0',
      pods: [
        {
          kind: 'Deployment',
          name: 'shop',
          values: { tolerations: { path: 'tolerations' }, nodeSelector: { path: 'nodeSelector' } },
          images: {
            containers: [{ names: ['shop'], image: 'both', reference: [{ text: '{image}' }] }],
            defaults: { image: 'both' },
          },
        },
      ],
    }),
    'shop.chart.json',
  );
  const install = (image: (stack: any) => string, props?: object) => {
    const { cluster, stack, found } = mixedCluster(props);
    new HelmAddon(stack, 'Shop', {
      cluster,
      chart: 'shop',
      architectures: BOTH,
      descriptionFile,
      values: { image: image(stack) },
    });
    return { found: found(), terraform: configOf(stack) };
  };

  test('is judged by the image that its values give, and its Terraform does not depend on the lock', () => {
    const [locked, unlocked] = [undefined, {}].map((props) => install(() => 'amd', props));
    expect(locked.found).toEqual(like(/declared to run on arm64/, ON_GRAVITON));
    expect(unlocked.found).toEqual([]);
    expect(locked.terraform.resource).toEqual(unlocked.terraform.resource);
  });

  test('is named, and not judged, where a token is its image', () => {
    const { found } = install((stack) => `amd:${new TerraformVariable(stack, 'tag', {}).stringValue}`);
    expect(found).toEqual(like(/^unverifiable: .* not known before the apply/));
  });
});

test('a catalogue chart with an amd64 image is an error only once it can land on arm64', () => {
  const description = catalogueDescription('metrics-server');
  const pods = description.pods.map((pod) => ({
    ...pod,
    images: { containers: [{ names: ['metrics-server'], image: 'amd' }] },
  }));
  const descriptionFile = fileOf(JSON.stringify({ ...description, pods }), 'metrics-server.chart.json');
  const { stack, cluster, pool } = describedCluster({ imageLockFile: LOCK });
  pool('Intel');
  new MetricsServer(stack, 'Metrics', { cluster, descriptionFile });
  expect(cluster.check().findings).toEqual([]);
  pool('Graviton', { architecture: ARM64 });
  expect(cluster.check().findings.map(({ code, message }) => `${code}: ${message}`)).toEqual(like(ON_GRAVITON));
});

test('before the lock exists, synth warns once and lists the images, even if it fails', () => {
  const app = newApp();
  const { add, found } = mixedCluster({ imageLockFile: path.join(temporaryFolder(), 'new.json') }, newStack(app));
  add({ ...running('b', 'a', 'auto'), nodeSelector: { no: 'such' } });
  expect(found()).toEqual(
    like(/^unschedulable/, /^unverifiable: The image lock .*new.json does not exist.*lock-images/s),
  );
  jest.spyOn(console, 'warn').mockImplementationOnce(() => {});
  expect(() => app.synth()).toThrow('unschedulable');
  const folder = path.join(app.outdir, 'stacks/prod');
  const report = fs.readdirSync(folder).find((name) => /^scheduling-report.*json$/.test(name))!;
  expect(JSON.parse(fs.readFileSync(path.join(folder, report), 'utf8')).images).toEqual(['a', 'b']);
});

describe.each<[any, object]>([
  [ExistingCluster, {}],
  [ExistingEksCluster, { clusterName: 'prod', kubernetesVersion: '1.34', subnetIds: ['subnet-0a', 'subnet-0b'] }],
  [
    BootstrappableEksCluster,
    { clusterName: 'prod', kubernetesVersion: '1.34', subnetIds: ['subnet-0a', 'subnet-0b'], bootstrapMode: false },
  ],
  [
    ExistingOkeCluster,
    {
      clusterId: 'ocid1.cluster.oc1.iad.a',
      compartmentId: 'ocid1.compartment.oc1..a',
      kubernetesVersion: 'v1.34.1',
      enhanced: true,
    },
  ],
])('cluster construct %#', (Kind, props) => {
  test('reads the lock, and raises no alarm about the pods that its cloud manages', () => {
    const [locked, unlocked] = [LOCK, undefined].map((imageLockFile) => {
      const stack = newStack();
      const cluster = new Kind(stack, 'Cluster', { ...props, imageLockFile });
      new ExistingWorkloads(stack, 'Apps', {
        cluster,
        manifests: [fileOf([manifest('Job', 'odd', running('amd', 'arm'))])],
      });
      return cluster.check().findings.map(({ message }: any) => message.split('\n')[0]);
    });
    const news = locked.filter((headline: string) => !unlocked.includes(headline));
    expect(news).toEqual(like(/^The images of Job odd share no platform/));
  });

  test('refuses a damaged lock in its constructor', () => {
    const imageLockFile = fileOf('{', 'lock.json');
    expect(() => new Kind(newStack(), 'Cluster', { ...props, imageLockFile })).toThrow(
      /\[prod\/Cluster\].*is not JSON/,
    );
  });
});
