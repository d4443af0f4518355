/** A description and some values must give the check what it reads from helm's own output for those values. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Architecture, ExistingCluster, ExistingWorkloads, HelmAddon } from 'cdktf-schedulable';
import { scratchDirectory } from './support/cleanup';
import { run, scrubbedEnvironment } from './support/tools';
import { runCommand } from '../../lib/cli/describe-chart/command';
import { newStack } from '../support/synth';

const CHART = path.join(__dirname, 'charts/roomy');
const scratch = scratchDirectory('details');
const on = { enabled: true };

/** Every kind of value that the description follows is set. */
const DESCRIBED_WITH = {
  web: {
    replicaCount: 1,
    resources: { requests: { cpu: 3, 'example.com/secret-device': 1 } },
    hostPort: { ...on, port: 81 },
    persistence: { ...on, storageClass: 'secret-class' },
    pdb: { ...on, maxUnavailable: 2 },
  },
  store: { podDisruptionBudget: { minAvailable: 1 }, resources: { limits: { cpu: 2 } } },
};

async function describeWith(name: string, values: object) {
  const [valuesFile, output] = ['values', 'chart'].map((kind) => path.join(scratch, `${name}.${kind}.json`));
  fs.writeFileSync(valuesFile, JSON.stringify(values));
  const terminal = { env: scrubbedEnvironment(), print: () => {}, say: () => {} };
  expect(await runCommand(['describe-chart', CHART, '-f', valuesFile, '-o', output], terminal)).toBe(0);
  return output;
}

let files: string[];
beforeAll(async () => (files = await Promise.all([describeWith('plain', {}), describeWith('set', DESCRIBED_WITH)])));

/** What the check is told, less what only one source has: a manifest's file, an add-on's namespace and placement. */
function modelWith(add: (cluster: ExistingCluster) => void) {
  const cluster = new ExistingCluster(newStack(), 'Cluster', { kubeconfigPath: 'kubeconfig' });
  add(cluster);
  const [{ pods, objects = [] }] = cluster._model().now.workloads;
  const byName = (a: any, b: any) => `${a.name} ${a.kind}`.localeCompare(`${b.name} ${b.kind}`);
  return {
    pods: [...pods].sort(byName).map((pod) => {
      const { name, replicas, minReplicas, labels, requests, hostPorts, claims, priorityClassName, rollingUpdate } =
        pod;
      return { name, replicas, minReplicas, labels, requests, hostPorts, claims, priorityClassName, rollingUpdate };
    }),
    objects: [...objects].sort(byName).map((object) => ({ ...object, origin: undefined, namespace: undefined })),
  };
}

function described(descriptionFile: string, values: object, releaseName?: string) {
  const props = { chart: CHART, descriptionFile, values, releaseName, architectures: Object.values(Architecture) };
  return modelWith((cluster) => new HelmAddon(cluster, 'Addon', { ...props, cluster }));
}

async function rendered(values: object, releaseName = 'roomy') {
  const { stdout } = await run('helm', ['template', releaseName, CHART, '-f', '-'], { input: JSON.stringify(values) });
  const file = path.join(scratch, 'rendered.yaml');
  fs.writeFileSync(file, stdout);
  return modelWith((cluster) => new ExistingWorkloads(cluster, 'Rendered', { cluster, manifests: [file] }));
}

const limited = { limits: { cpu: 2, 'nvidia.com/gpu': 1 } };

test.each<[string, object]>([
  ['no values', {}],
  ['the values that it was described with', DESCRIBED_WITH],
  ['requests that merge with the defaults', { web: { resources: { requests: { cpu: '2' } } } }],
  ['a default request that null removes', { web: { resources: { requests: { memory: null }, ...limited } } }],
  ['requests that replace a preset', { store: { resources: { requests: { cpu: 1 } } } }],
  ['a sidecar that inherits', { web: { proxy: on, resources: { requests: { cpu: 1 } } } }],
  ['a sidecar with requests of its own', { web: { proxy: { ...on, resources: { requests: { cpu: '5m' } } } } }],
  ['requests of a sidecar that is off', { web: { proxy: { resources: limited } } }],
  [
    'an extra container',
    {
      web: {
        extraContainers: [{ name: 'x', image: 'x', resources: limited, ports: [{ containerPort: 9, hostPort: 9 }] }],
      },
    },
  ],
  ['the host network', { web: { hostNetwork: true, port: 9090 } }],
  ['a port in an address', { web: { hostNetwork: true, metricsAddress: '0.0.0.0:9101' } }],
  ['a blank address, and a default', { web: { hostNetwork: true, metricsAddress: '', peerPort: 7000 } }],
  ['ports that lists switch on', { web: { tracers: ['zipkin'], exporters: ['dns', 'drop'] } }],
  ['another name in labels and selectors', { nameOverride: 'shop', web: { pdb: on } }],
  ['a switch for a GPU', { store: { gpu: on } }],
  ['a number of GPUs', { store: { gpu: { ...on, count: 4 } } }],
  ['a number of GPUs that are off', { store: { gpu: { count: 4 } } }],
  [
    'a claim as the source of a volume',
    { store: { scratch: { emptyDir: null, persistentVolumeClaim: { claimName: 'a' } } } },
  ],
  ['a host port', { web: { hostPort: { ...on, port: 443 } } }],
  ['a host port that is off', { web: { hostPort: { port: 443 } } }],
  ['labels and a shared priority', { global: { priorityClassName: 'low' }, web: { podLabels: { team: 'a' } } }],
  ['a priority of its own', { global: { priorityClassName: 'low' }, web: { priorityClassName: 'high' } }],
  ['a strategy', { web: { updateStrategy: { rollingUpdate: { maxUnavailable: '50%' } } } }],
  ['no rolling update', { web: { updateStrategy: { type: 'Recreate' } } }],
  ['an autoscaler below the replicas', { web: { replicaCount: 5, autoscaling: { ...on, minReplicas: 2 } } }],
  ['a claim', { web: { persistence: { ...on, size: '3Gi', storageClass: 'fast' } }, store: { storageClass: 'slow' } }],
  [
    'a claim of your own, and one with no class',
    { web: { persistence: { ...on, existingClaim: 'mine' } }, store: { storageClass: '-' } },
  ],
  ['default budgets', { web: { pdb: on }, store: { podDisruptionBudget: { maxUnavailable: 0 } } }],
  [
    'a share that hides the other',
    { web: { pdb: { ...on, maxUnavailable: '0' } }, store: { podDisruptionBudget: { minAvailable: '70%' } } },
  ],
  ['a share of 0 that the template skips', { web: { pdb: { ...on, maxUnavailable: 0, minAvailable: 2 } } }],
  ['a share that null removes', { web: { pdb: { ...on, minAvailable: null } } }],
  ['a budget that one replica does not get', { web: { replicaCount: 1, pdb: on } }],
])('with %s, the model is that of the render, whatever values the chart was described with', async (_, values) => {
  const expected = await rendered(values);
  expect(expected.pods).toHaveLength(2);
  expect(described(files[0], values)).toEqual(expected);
  expect(described(files[1], values)).toEqual(expected);
});

test('a release of another name has that name in its labels, its budgets and its claims', async () => {
  const values = { web: { pdb: on, persistence: on } };
  const [expected, actual] = [await rendered(values, 'roomy-blue'), described(files[0], values, 'roomy-blue')];
  expect(actual.objects).toEqual(expected.objects);
  expect(actual.pods[1]).toEqual({ ...expected.pods[1], name: 'roomy-web' });
});

test('a port that the template works out is unknown, and the values that are not followed are named', () => {
  const cluster = new ExistingCluster(newStack(), 'Cluster', { kubeconfigPath: 'kubeconfig' });
  const values = { web: { hostNetwork: true, peerPort: 7100, listeners: [{ name: 'a', port: 1 }] } };
  const architectures = Object.values(Architecture);
  new HelmAddon(cluster, 'Addon', { cluster, chart: CHART, descriptionFile: files[0], values, architectures });
  const [{ pods, notes, findings }] = cluster._model().now.workloads;
  expect(pods[1].hostPorts?.map(({ port }) => port)).toEqual([8080, 9100]);
  expect(notes).toEqual([expect.stringMatching(/unknown: web.peerPort/)]);
  expect(findings).toMatchObject([{ headline: expect.stringContaining('web.listeners') }]);
});

test('the file holds none of the values that synth reads for itself', () => {
  expect(fs.readFileSync(files[1], 'utf8')).not.toContain('secret');
});
