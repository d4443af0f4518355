import { TerraformStack, TerraformVariable } from 'cdktf';
import {
  ArchAwareNodePool,
  Architecture,
  Cluster,
  ClusterAutoscaler,
  ExistingNodePool,
  ExistingWorkloads,
  MachineImage,
  NodePool,
  NvidiaDevicePlugin,
  OsFamily,
} from 'cdktf-schedulable';
import { asks, daemonSet, deployment, NOWHERE, SHORT } from './support';
import { GIB, MIB } from '../../../../lib/kubernetes/quantity';
import { UNKNOWN } from '../../../../lib/util/unknown';
import { fileOf } from '../../../readers/manifests/support';
import { codesOf, modelOf } from '../../../support/synth';
import { adoptedCluster, newCluster } from '../../eks/clusters';
import { withKarpenter } from '../../karpenter/support';
import { okeStack } from '../../oke/support';

const { AMD64 } = Architecture;
const GPU = 'nvidia.com/gpu';
const DISK = 'ephemeral-storage';
const labels = { purpose: 'apps' };

function managed(type: string, props: object = {}): ArchAwareNodePool {
  const { stack, cluster } = newCluster();
  return new ArchAwareNodePool(stack, 'Apps', { cluster, instanceTypes: [type], labels, ...props });
}

function karpenter(type: string, props: object = {}, controller: object = {}): NodePool {
  return withKarpenter(controller).addPool({ instanceTypes: [type], labels, ...props });
}

/** `size` is a shape, or as a fix words it: the shape with 2 OCPUs and 16 GB. */
function oke(size: string, props: object = {}): NodePool {
  const [shape, , ocpus, , , memory] = size.split(' ');
  const { addPool } = okeStack({ allPoolsDeclared: true });
  addPool('System');
  return addPool('Apps', { shape, labels, ...(ocpus && { ocpus: +ocpus, memoryInGbs: +memory }), ...props });
}

function existing(type: string): NodePool {
  const { stack, cluster } = adoptedCluster({ allPoolsDeclared: true });
  return new ExistingNodePool(stack, 'Apps', { cluster, architecture: AMD64, size: 2, instanceTypes: [type], labels });
}

function run({ cluster }: NodePool, ...objects: object[]): Cluster {
  const manifests = [fileOf(objects)];
  new ExistingWorkloads(TerraformStack.of(cluster), 'Pods', { cluster, architectures: [AMD64], manifests });
  return cluster;
}

function job(requests: object, replicas = 1): object {
  const tolerations = [{ key: GPU, operator: 'Exists' }];
  return deployment('job', replicas, { ...asks(requests), nodeSelector: labels, tolerations });
}

function allocatableOf(pool: NodePool) {
  return modelOf(pool).templates[0].nodes.types[0].allocatable!;
}

describe.each([
  ['a managed pool', managed, 'm6i.large', 'm6i.24xlarge', 'g6.xlarge'],
  ['a Karpenter pool', karpenter, 'm6i.large', 'm6i.24xlarge', 'g6.xlarge'],
  ['an existing pool', existing, 'm6i.large', 'm6i.24xlarge', 'g6.xlarge'],
  [
    'an OKE pool',
    oke,
    'VM.Standard.E4.Flex with 2 OCPUs and 16 GB',
    'VM.Standard.E4.Flex with 33 OCPUs and 264 GB',
    'VM.GPU.A10.1',
  ],
])('%s', (_, poolOf: (type: string) => NodePool, small, large, withGpu) => {
  test('of small nodes has no room for 64 CPUs, and the type that the fix names has', () => {
    const cluster = run(poolOf(small), job({ cpu: '64' }));
    expect(codesOf(cluster)).toEqual(NOWHERE);
    const [{ message }] = cluster.check().findings;
    expect(message).toMatch(/Insufficient cpu: it requests 64, and a node has at most \d+m?\b.*, 6\d+m? too little/);
    expect(message).toContain(`se ${large} in pool apps, the smallest type that is large enough`);
    expect(codesOf(run(poolOf(large), job({ cpu: '64' })))).toEqual([]);
  });

  test('without GPUs has none for a pod, and the type that the fix names has', () => {
    const cluster = run(poolOf(small), job({ [GPU]: 1 }));
    expect(codesOf(cluster)).toEqual(NOWHERE);
    const [{ message }] = cluster.check().findings;
    expect(message).toContain(`Insufficient ${GPU}: it requests 1, and a node has none`);
    expect(message).toContain(`such as one of ${withGpu}, the smallest type that is large enough`);

    const pool = poolOf(withGpu);
    if (poolOf === managed || poolOf === karpenter) {
      new NvidiaDevicePlugin(TerraformStack.of(pool), 'Plugin', { cluster: pool.cluster });
    }
    expect(codesOf(run(pool, job({ [GPU]: 1 })))).toEqual([]);
  });
});

test('a fix leaves the family where that has no type that would do', () => {
  const [{ message }] = run(managed('c5a.large'), job({ memory: '200Gi' })).check().findings;
  expect(message).toContain('se m7i.16xlarge in pool apps');
});

test.each([
  ['6Gi', []],
  ['7Gi', ['warning tight-fit']],
  ['7600Mi', NOWHERE],
])('%s on an m5.large is judged by the estimate and by the bound', (memory, codes) => {
  expect(codesOf(run(managed('m5.large'), job({ memory })))).toEqual(codes);
  expect(codesOf(run(karpenter('m5.large'), job({ memory })))).toEqual(codes);
});

test.each([
  ['6', []],
  ['5', SHORT],
])("Karpenter's limit of %s CPUs counts whole nodes", (cpu, codes) => {
  expect(codesOf(run(karpenter('m5.large', { limits: { cpu } }), job({ cpu: '1100m' }, 3)))).toEqual(codes);
});

test.each([
  [undefined, ['warning tight-fit']],
  ['system-node-critical', []],
])('a DaemonSet of the priority %s on nodes that other pods can fill', (priorityClassName, codes) => {
  const agent = daemonSet('agent', { ...asks({ cpu: '400m' }), nodeSelector: labels, priorityClassName });
  const pool = managed('m6i.large', { autoscaled: true, minSize: 2, desiredSize: 2, maxSize: 6 });
  new ClusterAutoscaler(TerraformStack.of(pool), 'Autoscaler', { cluster: pool.cluster });
  expect(codesOf(run(pool, job({ cpu: '800m' }, 4), agent))).toEqual(codes);
});

describe('a pod that asks for a GPU and does not tolerate its taint', () => {
  const intolerant = deployment('job', 1, asks({ [GPU]: 1 }));

  test('is given the toleration by EKS', () => {
    const pool = managed('g6.xlarge');
    new NvidiaDevicePlugin(TerraformStack.of(pool), 'Plugin', { cluster: pool.cluster });
    expect(codesOf(run(pool, intolerant))).toEqual([]);
  });

  test('is told elsewhere to tolerate it, and not to add another pool', () => {
    expect(run(oke('VM.GPU.A10.1'), intolerant).check().findings).toMatchObject([
      { code: 'unverifiable', fix: expect.stringContaining(`add the toleration {"key":"${GPU}"`) },
    ]);
  });
});

test('more pods than GPUs are no error while the device plugin is not declared, since it may share them', () => {
  const { errors, warnings } = run(managed('g6.xlarge', { desiredSize: 1 }), job({ [GPU]: 1 }, 4)).check();
  expect([errors, warnings.map(({ code }) => code)]).toEqual([[], expect.arrayContaining(['unverifiable'])]);
});

test('a DaemonSet that fits no node is the only pod that is blamed', () => {
  const { findings } = run(
    managed('m5.large'),
    daemonSet('agent', { ...asks({ cpu: 64 }), tolerations: [{ operator: 'Exists' }] }),
  ).check();
  expect(findings.filter(({ code }) => code === 'unschedulable')).toEqual([]);
  expect(findings.map(({ message }) => message).join()).toContain('the DaemonSets request 64150m');
});

test.each<[string, () => Cluster, RegExp]>([
  [
    'a pod between the estimate and the bound',
    () => run(managed('m5.large'), job({ memory: '7Gi' })),
    /^use m5.xlarge in pool apps/,
  ],
  ['too small a disk', () => run(managed('m5.large'), job({ [DISK]: '100Gi' })), /diskSizeGib/],
  [
    'too low a limit',
    () => run(karpenter('m5.large', { limits: { cpu: '2' } }), job({ cpu: '1100m' }, 3)),
    /^raise limits.cpu to 6 in pool \w+, or lower the requests.$/,
  ],
  [
    'an autoscaler that is missing',
    () =>
      run(managed('m5.large', { autoscaled: true, minSize: 1, desiredSize: 1, maxSize: 9 }), job({ cpu: '1100m' }, 3)),
    /add 2 more nodes to pool apps, or declare the autoscaler/,
  ],
])('the fix for %s names the remedy', (_, clusterOf, fix) => {
  expect(clusterOf().check().findings[0].fix).toMatch(fix);
});

test('the report names each requested resource that a pool has no figure for', () => {
  const { stack, cluster } = adoptedCluster({ allPoolsDeclared: true });
  const pool = new ExistingNodePool(stack, 'Apps', {
    cluster,
    architecture: AMD64,
    size: 2,
    allocatable: { cpu: '4' },
    labels,
  });
  expect(run(pool, job({ cpu: '1', memory: '1Ti' })).check().notes).toContainEqual(
    expect.stringContaining('Nothing says how much memory its nodes have'),
  );
});

describe("a managed pool's figures", () => {
  const bottlerocket = MachineImage.eksOptimized(OsFamily.BOTTLEROCKET);

  test.each([
    [{}, 1930, 8192 - 574 - 100],
    [{ kubeletConfig: { kubeReserved: { memory: '1Gi' }, systemReserved: { cpu: 0.5 } } }, 1430, 8192 - 1024 - 100],
    [{ kubeletConfig: { evictionHard: { 'memory.available': '25%' } } }, 1930, 8192 - 574 - 2048],
    [{ kubeletConfig: { reservedSystemCPUs: '0', systemReserved: { cpu: '1500m' } } }, 1000, 8192 - 574 - 100],
    [{ kubeletFlags: ['--kube-reserved=memory=1Gi', '--eviction-hard=memory.available<1Gi'] }, 2000, 8192 - 2048],
    [{ image: bottlerocket, maxPods: 20 }, 1930, 8192 - 475 - 100],
    [{ image: bottlerocket, bottlerocketSettings: { kubernetes: { 'kube-reserved': { cpu: '1' } } } }, 1000, 7518],
    [{ scripts: ['#!/bin/bash\ntrue'] }, 2000, 8192],
    [
      {
        image: MachineImage.custom({ imageId: 'ami-0123456789abcdef0', family: OsFamily.AL2023, architecture: AMD64 }),
      },
      2000,
      8192,
    ],
  ])('follow %j', (props, cpu, memoryMib) => {
    expect(allocatableOf(managed('m5.large', props)).most).toMatchObject({ cpu, memory: memoryMib * MIB });
  });

  test('take a reserve that is a token as none for the bound, and as the default for the estimate', () => {
    const { stack, cluster } = newCluster();
    const kubeletConfig = { kubeReserved: { cpu: new TerraformVariable(stack, 'cpu', {}).stringValue } };
    const pool = new ArchAwareNodePool(stack, 'Apps', { cluster, instanceTypes: ['m5.large'], kubeletConfig });
    expect(allocatableOf(pool)).toMatchObject({ most: { cpu: 2000 }, expected: { cpu: 1930 } });
  });

  test('follow the disk, and overrides of the launch template', () => {
    const pool = managed('m5.large', { diskSizeGib: 100 });
    expect(allocatableOf(pool).most[DISK]).toBe(89 * GIB);
    pool.launchTemplate.addOverride('block_device_mappings', [{ ebs: { volume_size: 200 } }]);
    expect(allocatableOf(pool).most[DISK]).toBe(179 * GIB);
    pool.launchTemplate.addOverride('user_data', 'IyEvYmluL3No');
    expect(allocatableOf(pool).most).toMatchObject({ cpu: 2000, [DISK]: UNKNOWN });
  });

  test("do not bound the GPUs that Bottlerocket's plugin divides", () => {
    const bottlerocketSettings = {
      'kubelet-device-plugins': { nvidia: { 'device-sharing-strategy': 'time-slicing' } },
    };
    const codesWith = (props: object) =>
      codesOf(run(managed('g5.xlarge', { image: bottlerocket, desiredSize: 1, ...props }), job({ [GPU]: 1 }, 4)));
    expect(codesWith({})).toEqual(SHORT);
    expect(codesWith({ bottlerocketSettings })).toEqual([]);
  });
});

test("a Karpenter pool's figures follow its props and the controller's settings", () => {
  const values = { settings: { vmMemoryOverheadPercent: 0.25, reservedENIs: '1' } };
  const pool = karpenter('m5.large', { diskSizeGib: 100, kubelet: { systemReserved: { cpu: '1' } } }, { values });
  expect(allocatableOf(pool)).toMatchObject({
    most: { cpu: 930, [DISK]: 89 * GIB },
    expected: { memory: (6144 - 574 - 100) * MIB },
  });
  expect(modelOf(pool).templates[0].nodes.types[0].capacity.pods).toBe(20);
});

test.each([
  [{}, 3815],
  [{ kubeletExtraArgs: ['--kube-reserved=cpu=1'] }, 2900],
  [{ imageId: 'ocid1.image.oc1.phx.example' }, 4000],
  [{ preBootstrapScripts: ['true'] }, 4000],
])("an OKE pool's figures follow %j", (props, cpu) => {
  expect(allocatableOf(oke('VM.Standard.E4.Flex', props)).most.cpu).toBe(cpu);
});
