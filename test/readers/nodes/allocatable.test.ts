import { amountOf, GIB, MIB } from '../../../lib/kubernetes/quantity';
import { Allocatable } from '../../../lib/model/nodes';
import { PoolFacts } from '../../../lib/model/pool';
import { NodeGroupContext, readNodeGroup } from '../../../lib/readers/eks/node-groups/node-group';
import { NodePoolContext, readNodePools } from '../../../lib/readers/karpenter/node-pool';
import { OkePoolContext, readOkeNodePool } from '../../../lib/readers/oke/node-pool';
import { UNKNOWN } from '../../../lib/util/unknown';

const DISK = 'ephemeral-storage';
const GPU = 'nvidia.com/gpu';

function firstType({ templates }: PoolFacts) {
  return templates.flatMap(({ nodes }) => nodes.types)[0];
}

/** The bound, and the estimate with the bound where it has no other. */
function figures(facts: PoolFacts): { most: Allocatable['most']; likely: Allocatable['most'] } {
  const { most, expected } = firstType(facts).allocatable!;
  return { most, likely: { ...most, ...expected } };
}

function group(type: string, more: object = {}, context: NodeGroupContext = {}) {
  return figures(readNodeGroup({ instance_types: [type], ...more }, context));
}

function launch(type: string, spec: object = {}, context: NodePoolContext = {}): PoolFacts {
  const requirements = [{ key: 'node.kubernetes.io/instance-type', operator: 'In', values: [type] }];
  const nodeClass = { spec: { amiSelectorTerms: [{ alias: 'al2023@latest' }], ...spec } };
  return readNodePools([{ spec: { template: { spec: { requirements } } } }], nodeClass, context);
}

function launched(...args: Parameters<typeof launch>) {
  return figures(launch(...args));
}

function oke(shape: string, more: object = {}, context: OkePoolContext = { isStock: true }) {
  return figures(readOkeNodePool({ node_shape: shape, kubernetes_version: 'v1.34.1', ...more }, context));
}

const flex = (ocpus: unknown, memory_in_gbs: unknown) => ({ node_shape_config: { ocpus, memory_in_gbs } });

/** The real figure is within the bound, and the estimate is below it by no more than the share. */
function expectAround({ most, likely }: ReturnType<typeof figures>, resource: string, real: string, share: number) {
  const amount = amountOf(resource, real)!;
  expect(most[resource]).toBeGreaterThanOrEqual(amount);
  expect(likely[resource]).toBeLessThanOrEqual(amount);
  expect(likely[resource]).toBeGreaterThanOrEqual(amount * (1 - share));
}

// From public output of kubectl; docs/allocatable.md says where. A type that a listing does not name is inferred.
describe('published nodes', () => {
  test.each([
    ['t3.medium', 'AL2_x86_64', 17, 20, '1930m', '3412468Ki', '18242267924'],
    ['m5.large', 'AL2_x86_64', 110, 50, '1930m', '7155392Ki', '47233297124'],
    ['m5.large', 'AL2_x86_64', 110, 80, '1930m', '7244720Ki', '76224326324'],
    ['m5.xlarge', 'AL2_x86_64', 110, 100, '3920m', '14902292Ki', '95551679124'],
    ['c6a.48xlarge', 'AL2_x86_64', 737, 20, '191450m', '379235016Ki', '18242267924'],
    ['c6a.48xlarge', 'BOTTLEROCKET_x86_64', 110, 20, '191450m', '387778060Ki', '17933882132'],
    ['g5.8xlarge', 'BOTTLEROCKET_x86_64_NVIDIA', 234, 20, '31850m', '127462076Ki', '16129875940'],
  ])('%s on %s with %d pods and %d GiB', (type, ami_type, maxPods, disk_size, cpu, memory, disk) => {
    const node = group(type, { ami_type, disk_size }, { kubelet: { maxPods } });
    expect(node.most.cpu).toBe(amountOf('cpu', cpu));
    expectAround(node, 'memory', memory, 0.07);
    expect(Number(disk) / (node.most[DISK] as number)).toBeLessThanOrEqual(1);
    expect(Number(disk) / (node.most[DISK] as number)).toBeGreaterThan(0.88);
  });

  test('an OKE node of 8 OCPUs and 32 GB', () => {
    const node = oke('VM.Standard.E5.Flex', flex(8, 32));
    expect([node.most.cpu, node.likely.cpu]).toEqual([15783, 15743]);
    expectAround(node, 'memory', '29508936Ki', 0.05);
  });

  test('an OKE node from before OKE reserved anything', () => {
    const node = oke('VM.Standard.E4.Flex', { ...flex(8, 16), kubernetes_version: 'v1.25.4' });
    expect(node.likely.cpu).toBe(16_000);
    expectAround(node, 'memory', '15985156Ki', 0.01);
    expectAround(node, DISK, '37070025462', 0.1);
  });
});

describe('Karpenter', () => {
  test.each([
    ['t4g.nano', { cpu: '1930m', memory: '15Mi' }],
    ['t3.medium', { cpu: '1930m', memory: '3246Mi' }],
    ['m7g.large', { cpu: '1930m', memory: '6844Mi', [DISK]: '17Gi' }],
    ['c6g.16xlarge', { cpu: '63770m', memory: '112720Mi' }],
    ['m5.metal', { cpu: '95690m', memory: '355262Mi' }],
    ['p5.48xlarge', { cpu: '191450m', memory: '1938410Mi', [GPU]: '8' }],
    ['g6f.large', { memory: '7002Mi', [GPU]: '0' }],
    ['trn1.32xlarge', { memory: '481894Mi', 'aws.amazon.com/neuron': '16', 'aws.amazon.com/neuroncore': '32' }],
  ])('expects of %s what its reference of instance types says', (type, published) => {
    const amounts = Object.entries(published).map(([name, text]) => [name, amountOf(name, text)]);
    expect(launched(type).likely).toMatchObject(Object.fromEntries(amounts));
  });

  test('reserves memory by the pod limit on Bottlerocket, and by the addresses on Amazon Linux', () => {
    const kubelet = { maxPods: 110 };
    const bottlerocket = { kubelet, amiSelectorTerms: [{ alias: 'bottlerocket@latest' }] };
    expect(launched('m7g.large', bottlerocket).likely.memory).toBe(5953 * MIB);
    expect(launched('m7g.large', { kubelet }).likely.memory).toBe(6844 * MIB);
  });

  test("counts the class's reserves, and a share of the memory that it expects", () => {
    const kubelet = {
      kubeReserved: { cpu: '200m' },
      systemReserved: { cpu: '100m', memory: '1Gi' },
      evictionHard: { 'memory.available': '25%', 'nodefs.available': '100%' },
    };
    const { most, likely } = launched('m5.large', { kubelet });
    expect(likely).toMatchObject({ cpu: 1700, memory: (7577 * 0.75 - 574 - 1024) * MIB, [DISK]: 19 * GIB });
    expect(most).toMatchObject({ cpu: 1700, memory: (8192 * 0.75 - 574 - 1024) * MIB });
  });

  test("on AL2 a map of reserves may replace the image's, which Karpenter does not expect", () => {
    const spec = { amiSelectorTerms: [{ alias: 'al2@latest' }], kubelet: { kubeReserved: { memory: '1Gi' } } };
    const { most, likely } = launched('m5.large', spec);
    expect([most.cpu, likely.cpu]).toEqual([2000, 1930]);
  });

  test.each([
    { userData: '[settings.kubernetes.kube-reserved]\ncpu = "10m"' },
    { userData: UNKNOWN },
    { amiFamily: 'Custom' },
  ])('does not rely on reserves that %j may undo', (spec) => {
    const { most, likely } = launched('m5.large', { kubelet: { systemReserved: { cpu: '500m' } }, ...spec });
    expect([most.cpu, likely.cpu]).toEqual([2000, 1430]);
  });

  const disk = (deviceName: string, volumeSize?: string, rootVolume?: boolean) => ({
    deviceName,
    rootVolume,
    ebs: { volumeSize },
  });

  test.each([
    ['m5.large', { blockDeviceMappings: [disk('/dev/xvda', '100Gi'), disk('/dev/xvdc', '500Gi')] }, 100 * GIB],
    ['m5.large', { blockDeviceMappings: [disk('/dev/xvda', '100Gi'), disk('/dev/xvdc', '500G', true)] }, 500e9],
    ['m5.large', { blockDeviceMappings: [disk('/dev/xvda')] }, UNKNOWN],
    ['m5.large', { blockDeviceMappings: UNKNOWN }, UNKNOWN],
    ['m5.large', { instanceStorePolicy: 'RAID0' }, 20 * GIB],
    ['m5d.large', { instanceStorePolicy: 'RAID0' }, 75e9],
    ['m5d.large', {}, 20 * GIB],
    ['m5.large', { amiSelectorTerms: [{ alias: 'windows2022@latest' }] }, 50 * GIB],
  ])('finds the disk of %s with %j', (type, spec, bytes) => {
    expect(firstType(launch(type, spec)).capacity[DISK]).toBe(bytes);
  });

  test('pools with like classes share their types', () => {
    expect(firstType(launch('m5.large'))).toBe(firstType(launch('m5.large')));
    expect(firstType(launch('m5.large', { kubelet: { maxPods: 20 } })).capacity.pods).toBe(20);
  });
});

describe('a node group', () => {
  test('has the devices of its type, and none of the others', () => {
    expect(group('g5.12xlarge').most).toMatchObject({ [GPU]: 4, 'amd.com/gpu': 0, 'aws.amazon.com/neuron': 0 });
    expect(group('p5.48xlarge').most).toMatchObject({ [GPU]: 8, 'vpc.amazonaws.com/efa': 0 });
    expect(group('t3.large').most).toMatchObject({
      [GPU]: 0,
      'vpc.amazonaws.com/pod-eni': 0,
      'vpc.amazonaws.com/efa': 0,
      'hugepages-2Mi': 0,
    });
  });

  test.each([
    ['m5.large', 'vpc.amazonaws.com/pod-eni'],
    ['p5.48xlarge', 'hugepages-2Mi'],
    ['g4ad.xlarge', 'amd.com/gpu'],
    ['m5.large', 'example.com/dongle'],
  ])('of %s may have %s', (type, resource) => {
    const { most } = group(type);
    expect(most[resource] ?? most[UNKNOWN]).toBe(UNKNOWN);
  });

  test.each([{ launch_template: { id: 'lt-1' } }, { ami_type: 'CUSTOM' }, { ami_type: 'WINDOWS_CORE_2022_x86_64' }])(
    'with %j is bounded by its machine alone',
    (more) => {
      const { most, likely } = group('m5.large', more);
      expect(most).toMatchObject({ cpu: 2000, memory: 8 * GIB, [DISK]: UNKNOWN });
      expect(likely.cpu).toBe(1930);
    },
  );

  test.each([UNKNOWN, 'm99i.large'])('of the type %s is not measured', (type) => {
    expect(firstType(readNodeGroup({ instance_types: [type] })).allocatable).toBeUndefined();
  });
});

describe('an OKE pool', () => {
  test.each([
    ['VM.Standard.A1.Flex', flex(2, 12), 1828, 1828],
    ['VM.Standard.A2.Flex', flex(2, 12), 3815, 3815],
    ['VM.Standard.E5.Flex', flex(2, 16), 3815, 3803],
    ['VM.Standard.Ampere.Generic', flex(2, 12), 3828, 1828],
    ['VM.Standard2.4', {}, 7803, 7783],
    ['VM.GPU.A10.1', {}, 29748, 29673],
  ])('of %s has the vCPUs of its OCPUs', (shape, more, most, likely) => {
    const node = oke(shape, more);
    expect([node.most.cpu, node.likely.cpu]).toEqual([most, likely]);
  });

  test('knows what it can of a shape that it has not met, and of a size that is a token', () => {
    expect(oke('BM.GPU.X900.8').most).toMatchObject({ cpu: UNKNOWN, memory: UNKNOWN, [GPU]: 8 });
    expect(oke('BM.GPU.MI300X.8').most).toMatchObject({ [GPU]: 0, 'amd.com/gpu': 8 });
    expect(oke('VM.Standard.E5.Flex', flex(2, UNKNOWN)).most).toMatchObject({ cpu: 3815, memory: UNKNOWN });
  });

  test('that may have any image is bounded by its shape, less what its flags reserve', () => {
    const node_metadata = { 'kubelet-extra-args': '--system-reserved=cpu=500m,memory=1Gi' };
    expect(oke('VM.Standard2.1', { node_metadata }, {}).most).toMatchObject({ cpu: 1500, memory: 14 * GIB });
  });

  test.each([
    [{ is_node_cycling_enabled: true }, true],
    [{ is_node_cycling_enabled: true, maximum_surge: '25%' }, true],
    [{ is_node_cycling_enabled: true, maximum_surge: '0' }, false],
    [{ is_node_cycling_enabled: true, cycle_modes: ['BOOT_VOLUME_REPLACE'] }, false],
    [{ is_node_cycling_enabled: false }, false],
    [undefined, false],
  ])('with the cycling %j surges: %s', (node_pool_cycling_details, surges) => {
    expect(readOkeNodePool({ node_pool_cycling_details }).surges).toBe(surges);
  });
});
