/** Props of a pool, with values at and beyond the edge of each rule of the CRDs. */
import { MachineImage, OsFamily } from 'cdktf-schedulable';
import * as fc from 'fast-check';
import { AMD64, ARM64, BOTH, instance } from '../../constructs/karpenter/support';

const pick = <T>(...values: T[]) => fc.constantFrom(...values);
const few = <T>(item: fc.Arbitrary<T>, maxLength = 2) => fc.array(item, { maxLength });
const map = (keys: string[], value: fc.Arbitrary<unknown>) => fc.dictionary(pick(...keys), value, { maxKeys: 2 });

/** Up to `most` of the members: with all at once, nearly every case would be refused for one of them. */
const some = (members: Record<string, fc.Arbitrary<unknown>>, most = 3) =>
  fc
    .subarray(Object.keys(members), { minLength: 1, maxLength: Math.min(most, Object.keys(members).length) })
    .chain((keys) => fc.record(Object.fromEntries(keys.map((key) => [key, members[key]]))));

const KEYS = [
  ...['team', 'a.b/c_d', 'x'.repeat(63), 'A/b', 'node-role.kubernetes.io/worker', 'a.k8s.io/b', 'node.kubernetes.io/a'],
  ...['kubernetes.io/hostname', 'karpenter.sh/a', 'mykarpenter.sh', 'a.karpenter.k8s.aws/b', 'karpenter.sh.example/a'],
  ...['topology.kubernetes.io/zone', 'topology.k8s.aws/zone-id', 'karpenter.k8s.aws/placement-group-id'],
  ...['cpu', 'generation', 'local-nvme', 'tenancy', 'capability-flex', 'gpu-count', 'pods'].map(instance),
];
const SIGNALS = ['memory.available', 'nodefs.inodesFree', 'memory'];

const value = pick('a', '4', '0', '', 'A_b.c', 'true', 'default', '007', '9'.repeat(19), '-1', 'x'.repeat(64));
const count = pick(1, 2, 20, 50, 100, 100, 0, 101, 1.5, 2 ** 31);
const span = pick('1h', '90s', '1h30m5s', '0s', 'Never', '5m', '1d', '', '1.5h');
const quantity = pick('100', '500m', '64Gi', '1.5Ti', '0', '900k', '5%', '100%', '100.5%', '1K', '-1');
const tags = map(['team', 'a/b', '', 'eks:eks-cluster-name', 'kubernetes.io/clusters'], pick('a', 'b c', ''));
const effect = pick('NoSchedule', 'NoExecute', 'PreferNoSchedule');
const taints = few(fc.record({ key: pick(...KEYS), value, effect }, { requiredKeys: ['key', 'effect'] }));

const requirement = fc.record(
  {
    key: pick(...KEYS),
    operator: pick('In', 'In', 'NotIn', 'Exists', 'DoesNotExist', 'Gt', 'Lt', 'Gte', 'Lte'),
    values: fc.oneof(few(value), fc.tuple(pick('0', '4', '64'))),
    minValues: pick(1, 1, 2, 0, 51),
  },
  { requiredKeys: ['key', 'operator'] },
);

const budget = fc
  .tuple(
    fc.record(
      { nodes: pick('0', '10%', '100%', '7', '101%'), reasons: few(pick('Empty', 'Drifted')) },
      { requiredKeys: ['nodes'] },
    ),
    fc.oneof(
      fc.constant({}),
      fc.record({
        schedule: pick('@daily', '*/5 9-17 * jan mon,fri', '* * *', undefined),
        duration: pick('8h', '1h30m', '30s'),
      }),
    ),
  )
  .map(([always, when]) => ({ ...always, ...when }));

const family = pick(OsFamily.AL2023, OsFamily.BOTTLEROCKET);
const images = fc.oneof(
  fc
    .tuple(family, pick(undefined, 'v20251209', '1.51.0-47438798', 'x'.repeat(30)))
    .map(([name, release]) => [MachineImage.eksOptimized(name, { release })]),
  // A custom image's root device is a token.
  pick(OsFamily.UBUNTU, OsFamily.BOTTLEROCKET).map((name) =>
    BOTH.map((architecture, index) =>
      MachineImage.custom({ imageId: `ami-0000000${index}`, family: name, architecture }),
    ),
  ),
);

const kubelet = fc.oneof(
  some({
    kubeReserved: map(['cpu', 'pid', 'disk'], quantity),
    systemReserved: map(['memory', 'ephemeral-storage'], quantity),
    evictionHard: map(SIGNALS, quantity),
    evictionMaxPodGracePeriodSeconds: count,
    imageGcHighThresholdPercent: pick(50, 90, 100, 101),
    imageGcLowThresholdPercent: pick(0, 50, 90),
    podsPerCore: count,
    cpuCfsQuota: fc.boolean(),
    clusterDns: few(pick('10.0.0.10', 'fd00::a', 'dns')),
  }),
  fc.record({
    evictionSoft: map(SIGNALS.slice(0, 2), quantity),
    evictionSoftGracePeriod: map(SIGNALS.slice(0, 2), span),
  }),
);

const terms = (prefix: string, more: Record<string, fc.Arbitrary<unknown>> = {}) =>
  few(some({ id: pick(`${prefix}-0a`, `${prefix}-0b`, `${prefix}-`), tags, ...more }, 2));

const ebs = some({
  volumeSize: pick('1Gi', '59000Gi', '59001Gi', '64000G', '58Ti', '18Ti', '64T', '0Gi', '100'),
  snapshotID: pick('snap-0a', ''),
  volumeInitializationRate: pick(100, 301),
  volumeType: pick('gp3', 'gp4'),
  iops: count,
});

const networkInterface = fc.record({
  deviceIndex: pick(0, 1),
  networkCardIndex: pick(0, 0, 1),
  interfaceType: pick('interface', 'efa-only'),
});

const nodeClassSpec = fc.oneof(
  fc.record({
    amiFamily: pick('AL2023', 'Bottlerocket', 'Custom', 'Ubuntu', undefined),
    amiSelectorTerms: terms('ami', {
      name: pick('mine-*'),
      owner: pick('self'),
      ssmParameter: pick('/a'),
      alias: pick('al2@latest'),
    }),
    userData: pick(undefined, 'karpenter.sh/unregistered:NoExecute'),
  }),
  {
    weight: 6,
    arbitrary: some(
      {
        associatePublicIPAddress: fc.boolean(),
        blockDeviceMappings: few(fc.record({ deviceName: pick('/dev/xvda'), ebs, rootVolume: fc.boolean() })),
        capacityReservationSelectorTerms: terms('cr', {
          ownerID: pick('111122223333', '1'),
          instanceMatchCriteria: pick('open'),
        }),
        connectionTracking: map(['tcpEstablishedTimeout', 'udpTimeout', 'udpStreamTimeout'], pick(30, 60, 181)),
        context: pick('a'),
        cpuOptions: map(['nestedVirtualization', 'cores'], pick('enabled', 'on')),
        detailedMonitoring: pick<unknown>(true, 'true'),
        instanceProfile: pick('nodes', ''),
        instanceStorePolicy: pick('RAID0', 'RAID1'),
        ipPrefixCount: count,
        metadataOptions: map(['httpEndpoint', 'httpTokens', 'httpProtocolIPv6'], pick('enabled', 'optional')),
        networkInterfaces: few(networkInterface, 3),
        placementGroupSelector: map(['id', 'name'], pick('pg-0a', 'mine', '')),
        securityGroupSelectorTerms: terms('sg', { name: pick('nodes') }),
        subnetSelectorTerms: terms('subnet'),
      },
      2,
    ),
  },
);

const simple = some({
  poolName: pick('a', '0-a', 'a'.repeat(44), 'a'.repeat(45), 'A'),
  capacityTypes: few(pick('spot', 'on-demand')),
  instanceTypes: few(pick('m7i.large', 'm7g.large', 't3.micro', 'g5.xlarge', 'c6g.metal'), 3),
  instanceFamilies: few(pick('c7i-flex', 'm7g', 'inf2', 'm9g'), 3),
  instanceCategories: few(pick('m', 't', 'g', 'i')),
  instanceSizes: few(pick('large', 'metal-24xl', 'huge')),
  minVcpus: count,
  maxVcpus: count,
  burstable: fc.boolean(),
  accelerator: pick('nvidia', 'neuron'),
  limits: map(['cpu', 'memory', 'nodes', 'nvidia.com/gpu'], quantity),
  weight: count,
  expireAfter: span,
  terminationGracePeriod: span,
  images,
  maxPods: pick(0, 8, 110),
  diskSizeGib: pick(20, 59_000, 59_001),
  subnetIds: few(pick('subnet-0a', 'subnet-0b', 'subnet-A')),
  securityGroupIds: few(pick('sg-0a', 'sg-0b', 'sg-_')),
  metadataHopLimit: pick(2, 64, 65),
  tags,
  scripts: few(fc.string().map((text) => `#!/bin/sh\n${text}`)),
});

const marks = some({ labels: map(KEYS, value), taints, startupTaints: taints }, 2);

const disruption = some({
  consolidationPolicy: pick('WhenEmpty', 'Balanced', 'WhenUnderutilized'),
  consolidateAfter: span,
  budgets: few(budget),
});

const nodePoolSpec = some({
  replicas: count,
  template: fc.record({ metadata: fc.record({ annotations: map(KEYS, value) }) }),
});

export const arbitraryPool = fc
  .tuple(
    pick([AMD64], [ARM64], BOTH),
    fc.oneof(
      { weight: 3, arbitrary: simple },
      { weight: 3, arbitrary: fc.record({ nodeClassSpec }) },
      { weight: 3, arbitrary: fc.record({ requirements: fc.array(requirement, { minLength: 1, maxLength: 2 }) }) },
      marks,
      fc.record({ kubelet }),
      fc.record({ disruption }),
      fc.record({
        nodePoolSpec,
        weight: pick(undefined, 5),
        limits: pick<unknown>(undefined, { nodes: '3' }, { cpu: '64' }),
      }),
    ),
  )
  .map(([architectures, props]) => ({ architectures, ...props }));
