import { Fn, Token } from 'cdktf';
import { MachineImage, OsFamily, StartupTaint } from 'cdktf-schedulable';
import { AMD64, ARM64, BOTH, instance, newPool, nodeClassOf, nodePoolOf, withKarpenter } from './support';
import { adoptedCluster } from '../eks/clusters';

const { AL2, AL2023, BOTTLEROCKET } = OsFamily;
const ZONE = 'topology.kubernetes.io/zone';

const needs = (key: string, operator: string, values?: string[], minValues?: number) => ({
  requirements: [{ key, operator, values, minValues }],
});
const custom = (architecture: any, family = AL2023) =>
  MachineImage.custom({ imageId: 'ami-00000000', family, architecture });
const stock = (family: OsFamily, release?: string) => ({ images: [MachineImage.eksOptimized(family, { release })] });
const budget = (more: object) => ({ disruption: { budgets: [{ nodes: '1', ...more }] } });
const nodeClass = (nodeClassSpec: object) => ({ nodeClassSpec });
const disk = (ebs: object) => nodeClass({ blockDeviceMappings: [{ deviceName: '/dev/xvda', ebs }] });
const taint = (key: string) => ({ key, effect: 'NoSchedule' });

let shared: ReturnType<typeof withKarpenter>;
let count = 0;
beforeAll(() => void (shared = withKarpenter()));

function refuses(cases: Array<[props: object, message: string | RegExp]>) {
  test.each(cases)('%j is refused', (props, message) => {
    const id = `Pool${count++}`;
    expect(() => shared.addPool(props, id)).toThrow(message);
    expect(shared.cluster._registry.pools).toHaveLength(1);
  });
}

describe('what no instance type can meet', () =>
  refuses([
    [{ architectures: undefined }, 'architectures is required'],
    [{ architectures: [] }, 'at least 1'],
    [{ instanceFamilies: ['m7i', 'm7g'] }, 'instanceFamilies has m7g, of arm64, but architectures is amd64 only'],
    [
      { architectures: BOTH, instanceTypes: ['m7i.large'] },
      'architectures has arm64, but instanceTypes (m7i.large) has none',
    ],
    [
      needs(instance('family'), 'In', ['m7g']),
      /No amd64 instance type meets \S+family=m7g \(from requirements\[0\]\)\. /,
    ],
    [needs(instance('cpu-manufacturer'), 'In', ['aws']), 'No amd64 instance type'],
    [{ instanceFamilies: ['m7a'], ...needs(instance('cpu-manufacturer'), 'In', ['intel']) }, 'No amd64 instance type'],
    [
      { instanceFamilies: ['m5'], instanceSizes: ['large'], minVcpus: 4 },
      /\(from instanceSizes\) and \S+ Gt \[3\] \(from minVcpus\)/,
    ],
    [{ instanceSizes: ['nano'] }, 'from the default of instanceCategories'],
    [{ instanceTypes: ['t3.large'], burstable: false }, '(from burstable)'],
    [{ architectures: [ARM64], accelerator: 'neuron' }, 'No arm64 instance type'],
    [{ instanceTypes: ['m7i.9xlarge'] }, 'Did you mean m7i.'],
    [{ instanceFamilies: ['m5z'] }, 'Did you mean m5'],
    [{ instanceFamilies: ['m7i.large'] }, 'Give a family'],
    [{ instanceSizes: ['larg'] }, 'Did you mean large?'],
    [needs('node.kubernetes.io/instance-type', 'In', ['big']), 'No amd64 instance type'],
    [{ instanceFamilies: ['g5', 'm7i'] }, /for nvidia \(g5\..*which m7i does not have/],
    [{ instanceFamilies: ['g5'], accelerator: 'neuron' }, 'which g5 does not have'],
    [{ instanceFamilies: ['m7i', 'c7i'], ...needs(instance('family'), 'Exists', undefined, 3) }, 'can have only 2'],
    [{ limits: { cpu: '2' }, minVcpus: 4 }, 'limits.cpu is 2, less than one'],
    [{ instanceTypes: ['p5.48xlarge'], limits: { 'nvidia.com/gpu': '4' } }, 'is 4, less than one p5.48xlarge takes'],
    [{ instanceTypes: ['inf2.24xlarge'], limits: { 'aws.amazon.com/neuron': '2' } }, 'less than one inf2.24xlarge'],
    [{ instanceFamilies: ['g6f'], ...needs(instance('gpu-count'), 'Gt', ['0']) }, 'No amd64 instance type'],
    [{ limits: { memory: '1000' } }, 'limits.memory is 1000, less than one'],
  ]));

describe('labels, requirements and taints', () => {
  refuses([
    [{ labels: { 'kubernetes.io/hostname': 'a' } }, 'is restricted'],
    [{ labels: { 'karpenter.sh/nodepool': 'a' } }, 'restricted domain karpenter.sh'],
    [{ labels: { 'mykarpenter.sh/team': 'a' } }, 'restricted domain karpenter.sh'],
    [{ labels: { 'karpenter.sh': 'a' } }, 'restricted domain karpenter.sh'],
    [{ labels: { [ZONE]: 'us-west-2a' } }, 'Choose its values with requirements'],
    [{ labels: { 'beta.kubernetes.io/arch': 'arm64' } }, 'Use architectures'],
    [needs('kubernetes.io/arch', 'In', ['arm64']), 'Use architectures'],
    [needs('karpenter.sh/capacity-type', 'In', ['spot']), 'Use capacityTypes'],
    [needs(instance('famly'), 'In', ['m7i']), `Did you mean ${instance('family')}?`],
    [needs('topology.ebs.csi.aws.com/zone', 'Exists'), `another name for ${ZONE}`],
    [needs(ZONE, 'In', []), 'at least 1'],
    [needs(ZONE, 'In', ['a'], 2), 'as minValues asks'],
    [needs(ZONE, 'Exists', ['a']), 'takes none'],
    [needs(ZONE, 'DoesNotExist'), 'No node can have'],
    [needs(instance('cpu'), 'Gt', ['-1']), 'not valid'],
    [needs(instance('cpu'), 'Gt', ['1.5']), 'one whole number'],
    [needs(instance('tenancy'), 'In', ['host']), 'No node can have'],
    [
      needs('karpenter.k8s.aws/capacity-reservation-id', 'Exists'),
      'the lack of nodeClassSpec.capacityReservationSelectorTerms',
    ],
    [
      { labels: { team: 'a' }, ...needs('team', 'In', ['b']) },
      'team=b (from requirements[0]) and team=a (from labels)',
    ],
    [
      { labels: Object.fromEntries(Array.from({ length: 95 }, (_, index) => [`l${index}`, 'a'])) },
      'has 102 labels and',
    ],
    [{ taints: [taint('a')], startupTaints: [taint('a')] }, 'no node may repeat a key and effect'],
    [{ taints: [taint('karpenter.sh/disrupted')] }, 'Karpenter adds and removes itself'],
    [{ startupTaints: [StartupTaint.CLOUD_PROVIDER] }, 'The kubelet sets the taint'],
  ]);
});

describe('disruption, limits and names', () =>
  refuses([
    [{ expireAfter: '30d' }, 'h, m and s'],
    [{ expireAfter: '' }, 'not empty'],
    [{ terminationGracePeriod: 'Never' }, 'h, m and s'],
    [{ weight: 0 }, 'at least 1 and at most 100'],
    [{ limits: { gpu: '4' } }, 'A key of limits cannot be "gpu"'],
    [{ limits: { memory: '64GB' } }, 'a quantity'],
    [budget({ nodes: 1 }), 'as a string'],
    [budget({ schedule: '@daily' }), 'only one of schedule and duration'],
    [budget({ schedule: '@daily', duration: '30s' }), 'hours and minutes'],
    [budget({ schedule: '0 24 * * *', duration: '1h' }), 'the hour is'],
    [budget({ schedule: '0 9 * * fri-mon', duration: '1h' }), 'the day of the week is'],
    [budget({ schedule: 'TZ=UTC 0 9 * * *', duration: '1h' }), 'five fields'],
    [budget({ reasons: ['Empty', 'Empty'] }), 'twice'],
    [{ poolName: 'a'.repeat(45) }, 'at most 44 characters'],
    [{ tags: { 'kubernetes.io/cluster/prod': 'owned' } }, 'Karpenter sets that tag itself'],
    [{ instanceType: 'm7i.large' }, 'Did you mean instanceTypes?'],
  ]));

describe('images and the kubelet', () =>
  refuses([
    [{ architectures: BOTH, images: [custom(AMD64)] }, 'images has no arm64 image'],
    [{ images: [custom(AMD64), custom(ARM64)] }, 'architectures lacks arm64'],
    [{ images: [custom(AMD64), custom(AMD64)] }, 'two images of one architecture'],
    [{ architectures: BOTH, images: [custom(AMD64), custom(ARM64, BOTTLEROCKET)] }, 'mixes AL2023 and Bottlerocket'],
    [{ images: [custom(AMD64), ...stock(AL2023).images] }, 'Give it alone'],
    [stock(AL2), 'AL2 ends at Kubernetes 1.32'],
    [stock(AL2023, '1.51.0'), 'such as v20251209'],
    [{ architectures: [ARM64], instanceFamilies: ['m7g', 'a1'] }, 'AL2023 does not run on a1'],
    [{ diskSizeGib: 10 }, 'at least 20'],
    [{ maxPods: 110 }, /has addresses for \d+ pods.*minVcpus/],
    [{ kubelet: { evictionSoft: { 'memory.available': '5%' } } }, 'only one of evictionSoft and'],
    [{ kubelet: { evictionHard: { memory: '5%' } } }, 'Did you mean memory.available?'],
    [{ kubelet: { imageGcHighThresholdPercent: 70 } }, 'must be above imageGcLowThresholdPercent, 80'],
    [{ kubelet: { kubeReserved: { cpu: '-1' } } }, 'a quantity'],
    [{ ...stock(BOTTLEROCKET), kubelet: { podsPerCore: 4 } }, 'no effect on Bottlerocket'],
    [{ ...stock(BOTTLEROCKET), scripts: ['#!/bin/sh'] }, 'scripts cannot be used'],
    [{ images: [custom(AMD64, OsFamily.UBUNTU)], kubeletFlags: ['--v=2'] }, 'kubeletFlags cannot reach'],
    [{ kubeletConfig: { clusterDNS: ['10.0.0.10'] } }, 'Use kubelet.clusterDns'],
    [{ scripts: [`#!/bin/sh\n${'#'.repeat(17_000)}`] }, 'EC2 takes 16384'],
  ]));

describe('the escape hatch', () =>
  refuses([
    [{ nodePoolSpec: { template: { spec: { requirements: [] } } } }, 'Use requirements'],
    [{ nodePoolSpec: { template: { spec: { taints: [] } } } }, 'Use taints'],
    [{ nodePoolSpec: { replicas: 2 } }, 'staticCapacity'],
    [{ nodePoolSpec: { replicas: 2 ** 31 } }, 'at most 2147483647'],
    [nodeClass({ detailedMonitorng: true }), 'Did you mean detailedMonitoring?'],
    [nodeClass({ role: 'Other' }), "Use Karpenter's nodeRoleArn"],
    [nodeClass({ amiSelectorTerms: [{ name: 'mine-*' }] }), 'needs amiFamily'],
    [nodeClass({ amiFamily: 'Bottlerocket' }), 'images decides the family'],
    [nodeClass({ amiFamily: 'Custom', userData: '#!/bin/sh' }), 'karpenter.sh/unregistered:NoExecute'],
    [nodeClass({ subnetSelectorTerms: [{ id: 'subnet-0a', tags: { a: 'b' } }] }), 'must stand alone'],
    [{ subnetIds: ['subnet-0a'], ...nodeClass({ subnetSelectorTerms: [{ id: 'subnet-0b' }] }) }, 'replaces subnetIds'],
    [disk({ volumeType: 'gp3' }), 'needs one of volumeSize, snapshotID'],
    [disk({ volumeSize: '100Gi', volumeInitializationRate: 100 }), 'needs snapshotID'],
    [
      nodeClass({ networkInterfaces: [{ deviceIndex: 1, networkCardIndex: 0, interfaceType: 'interface' }] }),
      'device 0',
    ],
  ]));

describe("the escape hatch, by the table of the CRDs' fields", () => {
  const manyTags = Object.fromEntries(Array.from({ length: 21 }, (_, index) => [`k${index}`, 'a']));

  refuses([
    [nodeClass({ detailedMonitoring: 'true' }), /^\[prod\/Pool\d+\] nodeClassSpec.detailedMonitoring must be true or/],
    [nodeClass({ instanceStorePolicy: 'RAID1' }), 'instanceStorePolicy cannot be "RAID1". Did you mean RAID0?'],
    [nodeClass({ connectionTracking: { udpTimeout: 61 } }), 'at least 30 and at most 60; got 61'],
    [nodeClass({ ipPrefixCount: 2 ** 31 }), 'at most 2147483647'],
    [nodeClass({ placementGroupSelector: { id: 'mine' } }), 'a string that matches ^pg-[0-9a-z]+$; got "mine"'],
    [nodeClass({ placementGroupSelector: { name: '' } }), 'name has 0 characters; give it at least 1'],
    [nodeClass({ subnetSelectorTerms: { id: 'subnet-0a' } }), 'subnetSelectorTerms must be a list'],
    [nodeClass({ subnetSelectorTerms: [{ tags: manyTags }] }), 'tags has 21 entries; give it at most 20'],
    [nodeClass({ networkInterfaces: [{ deviceIndex: 0, networkCardIndex: 0 }] }), '[0].interfaceType is required'],
    [nodeClass({ metadataOptions: null }), 'metadataOptions must be an object with httpEndpoint'],
    [disk({ volumeSize: '59001Gi' }), /volumeSize must be a string that matches .*; got "59001Gi"/],
  ]);

  test.each(['59000Gi', '64000G', '58Ti', '64T'])('the largest disk, %s, is accepted', (volumeSize) => {
    expect(nodeClassOf(newPool(disk({ volumeSize }))).blockDeviceMappings[0].ebs).toEqual({ volumeSize });
  });

  test('a token is not judged by a pattern, a bound or a size', () => {
    const [text, number, tags] = [
      Token.asString(Fn.lower('A')),
      Token.asNumber(Fn.abs(1)),
      Token.asStringMap(Fn.merge([])),
    ];
    const spec = { placementGroupSelector: { id: text }, ipPrefixCount: number, subnetSelectorTerms: [{ tags }] };
    expect(nodeClassOf(newPool(nodeClass(spec)))).toMatchObject(spec);
  });
});

describe('the escape hatch, where the API server takes what no node could use', () =>
  refuses([
    [nodeClass({ amiFamily: 'Windows2022', amiSelectorTerms: [{ name: 'a' }] }), 'Use one of: AL2023, Bottlerocket'],
    [nodeClass({ amiFamily: 'AL2023', amiSelectorTerms: [{ ssmParameter: '/a', name: 'a' }] }), 'must stand alone'],
    [nodeClass({ subnetSelectorTerms: [{ id: 'my-subnet-0a' }] }), 'an id that starts with subnet-'],
    [nodeClass({ subnetSelectorTerms: [{ tags: {} }] }), 'tags has 0 entries; give it at least 1'],
    [nodeClass({ securityGroupSelectorTerms: [{ name: '' }] }), 'name must be a string that is not empty'],
    [nodeClass({ blockDeviceMappings: [{ ebs: { volumeSize: '1Gi' } }] }), '[0].deviceName is required'],
    [disk({ volumeSize: 'Ti' }), 'such as "100Gi"; got "Ti"'],
    [disk({ volumeSize: '1Gi', iops: 0 }), 'iops must be a whole number, at least 1'],
    [{ nodePoolSpec: { template: { metadata: { annotations: { 'a b': 'c' } } } } }, 'A key of nodePoolSpec'],
  ]));

describe('on an older Karpenter', () => {
  const older = (props: object) =>
    withKarpenter({ chartVersion: '1.8.6' }, adoptedCluster({ kubernetesVersion: '1.34' })).addPool(props);

  test('field report nodepool-restricted-label: a role label is refused until the version that allows it', () => {
    const labels = { 'node-role.kubernetes.io/worker': 'true' };
    expect(() => older({ labels })).toThrow(
      '[prod/Apps] The label node-role.kubernetes.io/worker is in the domain kubernetes.io, which is restricted',
    );
    expect(nodePoolOf(newPool({ labels })).template.metadata.labels).toMatchObject(labels);
  });

  test('the domains that it leaves open are accepted', () => {
    const labels = { 'node-restriction.kubernetes.io/team': 'a', 'node.kubernetes.io/role': 'b' };
    expect(nodePoolOf(older({ labels })).template.metadata.labels).toMatchObject(labels);
  });

  test.each([
    [needs(instance('cpu'), 'Gte', ['4']), '1.9'],
    [needs(instance('tenancy'), 'In', ['dedicated']), '1.9'],
    [{ disruption: { consolidationPolicy: 'Balanced' } }, '1.14'],
    [nodeClass({ cpuOptions: { nestedVirtualization: 'enabled' } }), '1.13'],
  ])('%j names the version that it needs', (props, version) => {
    expect(() => older(props)).toThrow(`needs Karpenter ${version} or later, and chartVersion is 1.8.6`);
    expect(() => newPool(props)).not.toThrow();
  });
});

test('a type without IPv6 is refused in an IPv6 cluster, whose default pool has none', () => {
  const { addPool } = withKarpenter({}, adoptedCluster({ ipFamily: 'ipv6' }));
  expect(() => addPool({ instanceFamilies: ['m4'] }, 'Old')).toThrow('not a Nitro instance');
  expect(() => addPool({ maxPods: 250 })).not.toThrow();
});
