import { TerraformVariable } from 'cdktf';
import {
  CapacityType,
  EksAddon,
  HelmAddon,
  MachineImage,
  NvidiaDevicePlugin,
  OsFamily,
  PodPlacement,
  SchedulingAssertions,
  StartupTaint,
  TaintEffect,
} from 'cdktf-schedulable';
import { AMD64, BOTH, instance, withKarpenter } from './support';
import { define } from '../../../examples/eks/main';
import { codesOf, newApp, waitsFor } from '../../support/synth';

const ZONE = 'topology.kubernetes.io/zone';
const POOL = {
  instanceFamilies: ['m7i', 'c7a'],
  labels: { team: 'data' },
  requirements: [
    { key: ZONE, operator: 'In', values: ['us-west-2a', 'us-west-2b'] },
    { key: 'tenant', operator: 'Exists' },
  ],
};

/** The findings for an amd64-only pod, which cannot use the arm64 system pool. */
function verdict(poolProps: object, podProps: object = {}) {
  const { stack, cluster, addPool } = withKarpenter();
  addPool(poolProps);
  new PodPlacement(stack, 'Pod', { cluster, architectures: [AMD64], ...podProps });
  return codesOf(cluster);
}

describe('a pool is the set of nodes that it may launch', () => {
  test.each([
    { team: 'data' },
    { tenant: 'anyone' },
    { [ZONE]: 'us-west-2b' },
    { 'topology.ebs.csi.aws.com/zone': 'us-west-2a' },
    { 'topology.k8s.aws/zone-id': 'usw2-az1' },
    { 'beta.kubernetes.io/instance-type': 'm7i.large' },
    { [instance('family')]: 'c7a', [instance('cpu')]: '16', [instance('cpu-manufacturer')]: 'amd' },
    { [instance('network-bandwidth')]: '12500' },
    { 'karpenter.sh/capacity-type': 'on-demand', 'karpenter.sh/nodepool': 'apps-amd64' },
  ])('so it takes a pod that selects %j', (nodeSelector) => {
    expect(verdict(POOL, { nodeSelector })).toEqual([]);
  });

  test.each([
    { team: 'web' },
    { undeclared: 'true' },
    { 'eks.amazonaws.com/capacityType': 'ON_DEMAND' },
    { [ZONE]: 'us-west-2c' },
    { 'node.kubernetes.io/instance-type': 'r7i.large' },
    { [instance('family')]: 'm7i', [instance('cpu-manufacturer')]: 'amd' },
    { [instance('gpu-count')]: '1' },
    { 'karpenter.sh/capacity-type': 'spot' },
  ])('so it takes no pod that selects %j', (nodeSelector) => {
    expect(verdict(POOL, { nodeSelector })).toEqual(['error unschedulable']);
  });

  test('so a family that is newer than the table is not ruled out, unless its name or the pool does that', () => {
    const selecting = (family: string) => ({ nodeSelector: { [instance('family')]: family } });
    expect(verdict({}, selecting('m19i'))).toEqual(['warning unverifiable']);
    expect(verdict({}, { nodeSelector: { 'node.kubernetes.io/instance-type': 'c19a.large' } })).toEqual([
      'warning unverifiable',
    ]);
    expect(verdict({ instanceFamilies: ['m19i'] }, selecting('m19i'))).toEqual([]);
    expect(verdict({}, selecting('m19g'))).toEqual(['error unschedulable']);
    expect(verdict({ instanceFamilies: ['m7i'] }, selecting('m19i'))).toEqual(['error unschedulable']);
  });

  test('so a pool of both architectures takes an amd64-only pod', () => {
    expect(verdict({ architectures: BOTH })).toEqual([]);
  });

  test('so a pool that allows spot takes only pods that can tolerate it', () => {
    const capacityTypes = [CapacityType.SPOT, CapacityType.ON_DEMAND];
    expect(verdict({ capacityTypes })).toEqual(['error unschedulable']);
    expect(verdict({ capacityTypes }, { allowSpot: true })).toEqual([]);
  });

  test('so a pool that is paused by a limit of zero takes none', () => {
    expect(verdict({ limits: { cpu: '0' } })).toEqual(['error unschedulable']);
    expect(verdict({ limits: { pods: '0' } })).toEqual(['error unschedulable']);
    expect(verdict({ limits: { 'nvidia.com/gpu': '0' } })).toEqual([]);
  });

  test('so its limits bound how many pods it holds', () => {
    const pool = (cpu: string) => ({ instanceTypes: ['m7i.large'], limits: { cpu } });
    expect(verdict(pool('4'), { replicas: 60 })).toEqual(['error insufficient-capacity']);
    expect(verdict(pool('6'), { replicas: 60 })).toEqual([]);
  });

  test.each([{}, { maxPods: 29 }])('so podsPerCore bounds how many pods a node holds, with %j', (props) => {
    const pool = (podsPerCore: number) => ({
      ...props,
      instanceTypes: ['m7i.large'],
      limits: { cpu: '2' },
      kubelet: { podsPerCore },
    });
    expect(verdict(pool(5), { replicas: 12 })).toEqual(['error insufficient-capacity']);
    expect(verdict(pool(10), { replicas: 12 })).toEqual([]);
  });

  test('so where a token names its types, only a pod that asks for one is unverifiable', () => {
    const { stack, cluster, addPool } = withKarpenter();
    addPool({ instanceTypes: new TerraformVariable(stack, 'types', {}).listValue });
    new PodPlacement(stack, 'Any', { cluster, architectures: [AMD64] });
    expect(codesOf(cluster)).toEqual([]);
    new PodPlacement(stack, 'Picky', {
      cluster,
      architectures: [AMD64],
      nodeSelector: { [instance('size')]: 'large' },
    });
    expect(codesOf(cluster)).toEqual(['warning unverifiable']);
  });
});

describe('start-up taints', () => {
  const taint = { key: 'example.com/secrets-not-ready', effect: TaintEffect.NO_SCHEDULE };

  test('field report startup-taint-nobody-removes: synth names the pool and the taint, until an agent removes it', () => {
    const { app, stack, cluster, addPool } = withKarpenter();
    addPool({ startupTaints: [taint] });
    expect(() => app.synth()).toThrow(/\[prod\/Apps\] startup-taint-not-removed.*example.com\/secrets-not-ready/s);
    new HelmAddon(stack, 'Secrets', {
      cluster,
      chart: 'secrets',
      repository: 'https://charts.example.com',
      architectures: BOTH,
      pods: [{ name: 'agent', tolerationsPath: 'tolerations', everyNode: true }],
      removesTaints: [{ key: taint.key, nodePod: 'agent' }],
    });
    expect(codesOf(cluster)).toEqual([]);
  });

  test("the EBS driver's is removed once that add-on is declared", () => {
    const { stack, cluster, addPool } = withKarpenter();
    addPool({ startupTaints: [StartupTaint.EBS_CSI] });
    expect(codesOf(cluster)).toEqual(['error startup-taint-not-removed']);
    new EksAddon(stack, 'Ebs', { cluster, addonName: 'aws-ebs-csi-driver' });
    expect(codesOf(cluster)).toEqual([]);
  });
});

test('a GPU pool wants a device plugin, unless its image has one', () => {
  const { stack, cluster, addPool } = withKarpenter();
  addPool({ accelerator: 'nvidia', images: [MachineImage.eksOptimized(OsFamily.BOTTLEROCKET)] }, 'Bottlerocket');
  expect(codesOf(cluster)).toEqual([]);
  addPool({ accelerator: 'nvidia' });
  expect(codesOf(cluster)).toEqual(['warning device-plugin-missing']);
  new NvidiaDevicePlugin(stack, 'Plugin', { cluster });
  expect(codesOf(cluster)).toEqual([]);
});

test('a pool opens only once the controller runs', () => {
  const { stack, cluster, addPool } = withKarpenter();
  addPool();
  new PodPlacement(stack, 'Pod', { cluster, architectures: [AMD64] });
  const events = JSON.parse(cluster.check().toJson()).phases[0].bringUpEvents.flat();
  const opens = events.findIndex((event: any) => event.type === 'open' && event.pool === 'apps');
  const runs = events.findIndex((event: any) => event.type === 'run' && event.name === 'karpenter');
  expect(runs).toBeGreaterThan(0);
  expect(opens).toBeGreaterThan(runs);
});

test.each([true, false])(
  "with bootstrapMode %p the main example's amd64-only add-on waits for both pools",
  (bootstrapMode) => {
    const app = newApp({ bootstrapMode });
    define(app);
    const [cluster, addon, spot, onDemand] = ['Cluster', 'LegacyApp', 'Spot', 'OnDemand'].map((id): any =>
      app.node.findChild('eks').node.findChild(id),
    );
    expect(codesOf(cluster)).toEqual([]);
    expect(spot.nodePoolNames).toEqual(['spot-amd64', 'spot-arm64']);
    SchedulingAssertions.of(cluster).canRunOn(addon, onDemand);
    expect([spot, onDemand].map(({ release }) => waitsFor(addon.release, release))).toEqual([true, true]);
  },
);
