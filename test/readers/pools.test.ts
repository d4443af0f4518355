/** The readers of pools, on plain arguments that no construct wrote. */
import { valuesOf } from '../../lib/check/match/select';
import { taintText } from '../../lib/kubernetes/taint';
import { PoolFacts } from '../../lib/model/pool';
import { readNodeGroup } from '../../lib/readers/eks/node-groups/node-group';
import { IpFamily, PodAddressing } from '../../lib/readers/eks/pod-network';
import { readNodePools } from '../../lib/readers/karpenter/node-pool';
import { readOkeNodePool } from '../../lib/readers/oke/node-pool';
import { UNKNOWN } from '../../lib/util/unknown';
import { codesOn, on, pod, ZONE } from '../support/models';

const names = (choices: ReadonlyArray<{ name: string }>) => choices.map(({ name }) => name);
const codesFor = (facts: PoolFacts, asked = {}) =>
  codesOn([{ ...facts, name: 'raw', path: 'raw' }], [pod('app', asked)]);

test.each([
  [{}, 3],
  [{ count: 0 }, 0],
  [{ count: 2 }, 6],
  [{ count: UNKNOWN }, UNKNOWN],
  [{ for_each: UNKNOWN }, UNKNOWN],
])('a pool of 3 nodes with %j has %s', (meta, size) => {
  expect(readNodeGroup({ ...meta, scaling_config: { desired_size: 3 } }).size).toBe(size);
  expect(readOkeNodePool({ ...meta, node_config_details: { size: 3 } }).size).toBe(size);
});

test('no autoscaler fills a pool with a count of 0', () => {
  const group = { count: 0, scaling_config: { desired_size: 0, max_size: 5 } };
  expect(readNodeGroup(group, { autoscaled: {} }).scaler).toBeUndefined();
});

describe('a node group', () => {
  const GROUP = {
    instance_types: ['m7g.large', 'm7g.medium'],
    capacity_type: 'SPOT',
    subnet_ids: ['subnet-a', 'subnet-b'],
    labels: { team: 'web', tier: 1, gone: null },
    taint: [
      { key: 'db', value: 'true', effect: 'NO_SCHEDULE' },
      { key: 'fsx.csi.aws.com/agent-not-ready', value: null, effect: 'NO_EXECUTE' },
    ],
  };
  const podNetworks = [{ ipFamily: IpFamily.IPV4, podAddressing: PodAddressing.SECONDARY_IPS }];

  test.each([[{ desired_size: 3 }], [[{ desired_size: 3 }]]])('is read with its block as %j', (scaling) => {
    const { templates, size, startupTaints } = readNodeGroup({ ...GROUP, scaling_config: scaling }, { podNetworks });
    const [{ architecture, os, taints, nodes }] = templates;
    expect([architecture, os, size, names(nodes.zones)]).toEqual(['arm64', 'linux', 3, ['subnet-a', 'subnet-b']]);
    expect([taints, startupTaints].map((each) => each.map(taintText))).toEqual([
      ['db=true:NoSchedule'],
      ['fsx.csi.aws.com/agent-not-ready:NoExecute'],
    ]);
    expect(nodes.types.map(({ capacity }) => capacity.pods)).toEqual([8, 8]);
    const keys = ['team', 'tier', 'gone', 'eks.amazonaws.com/capacityType'];
    expect(keys.map((key) => valuesOf(nodes, key).values)).toEqual([['web'], ['1'], [], ['SPOT']]);
  });

  test.each([
    [{}, 'amd64', 'linux'],
    [{ instance_types: UNKNOWN, ami_type: 'AL2023_ARM_64_STANDARD' }, 'arm64', 'linux'],
    [{ instance_types: ['m5.large'], ami_type: 'WINDOWS_CORE_2022_x86_64' }, 'amd64', 'windows'],
    [{ launch_template: [{ id: UNKNOWN }], ami_type: 'CUSTOM' }, UNKNOWN, 'linux'],
  ])('with %j is %s on %s', (group, architecture, os) => {
    expect(readNodeGroup(group).templates).toMatchObject([{ architecture, os }]);
  });

  test('is neither passed nor failed on what is unknown', () => {
    expect(codesFor(readNodeGroup({ taint: UNKNOWN }))).toEqual(['warning unverifiable']);
    expect(codesFor(readNodeGroup({ dynamic: { taint: { content: { key: UNKNOWN, effect: UNKNOWN } } } }))).toEqual([
      'warning unverifiable',
    ]);
    expect(codesFor(readNodeGroup({ labels: UNKNOWN }), { requirements: [on('team', 'In', 'a')] })).toEqual([
      'warning unverifiable',
    ]);
    expect(codesFor(readNodeGroup({ instance_types: UNKNOWN }), { architectures: ['amd64'] })).toEqual([
      'warning unverifiable',
    ]);
  });
});

describe("Karpenter's NodePool", () => {
  const NODE_CLASS = {
    metadata: { name: 'default' },
    spec: { subnetSelectorTerms: [{ tags: { discovery: 'prod' } }], kubelet: { maxPods: 20 } },
  };
  const read = (requirements: object[], spec: object = {}, context = {}) =>
    readNodePools(
      [{ metadata: { name: 'general' }, spec: { ...spec, template: { spec: { requirements } } } }],
      NODE_CLASS,
      context,
    ).templates;

  test('has a template for each architecture that it allows, with the types that meet its requirements', () => {
    const templates = read([on('beta.kubernetes.io/instance-type', 'In', 'm7i.large', 'm7g.xlarge')], {
      limits: { cpu: 10, memory: '1Ki' },
    });
    expect(templates).toMatchObject([
      {
        architecture: 'amd64',
        limits: { cpu: 10_000, memory: 1024 },
        nodes: { types: [{ name: 'm7i.large', capacity: { cpu: 2000, pods: 20 } }] },
      },
      { architecture: 'arm64', nodes: { types: [{ name: 'm7g.xlarge' }], zones: [{ name: UNKNOWN }] } },
    ]);
    expect(valuesOf(templates[0].nodes, 'karpenter.sh/nodepool').values).toEqual(['general']);
  });

  test('has only the zones that both its subnets and its requirements allow', () => {
    const subnets = { ids: ['s1', 's2', 's3'], zones: { s1: 'a', s2: 'b', s3: 'b' } };
    const zonesUnder = (...requirements: object[]) => names(read(requirements, {}, { subnets })[0].nodes.zones);
    expect([zonesUnder(), zonesUnder(on(ZONE, 'NotIn', 'a')), zonesUnder(on(ZONE, 'In', 'c'))]).toEqual([
      ['a', 'b'],
      ['b'],
      [],
    ]);
  });

  test('has no GPU label that none of its types has, whatever it excludes', () => {
    const key = 'karpenter.k8s.aws/instance-gpu-name';
    const [{ nodes }] = read([on('karpenter.k8s.aws/instance-category', 'In', 'm'), on(key, 'NotIn', 't4')]);
    expect(valuesOf(nodes, key).values).toEqual([]);
  });
});

describe('an OKE pool', () => {
  const read = (placement: unknown, flags?: string) =>
    readOkeNodePool({
      node_shape: 'VM.Standard.A1.Flex',
      initial_node_labels: [{ key: 'team', value: 'web' }],
      node_metadata: { 'kubelet-extra-args': flags },
      node_config_details: [{ size: 2, placement_configs: placement }],
    });
  const AD1 = { availability_domain: 'Uocm:PHX-AD-1', fault_domains: ['FAULT-DOMAIN-2'] };

  test("has the kubelet's taints and OKE's own, and real zones", () => {
    const flags = '--max-pods=40 --register-with-taints=db=true:NoSchedule,spare:NoExecute';
    const [{ architecture, taints, nodes }] = read([{ ...AD1, preemptible_node_config: [{}] }], flags).templates;
    expect(taints.map(taintText)).toEqual([
      'oci.oraclecloud.com/oke-is-preemptible:NoSchedule',
      'db=true:NoSchedule',
      'spare:NoExecute',
    ]);
    expect([architecture, nodes.types[0].capacity.pods]).toEqual(['arm64', 40]);
    const keys = [ZONE, 'team', 'oci.oraclecloud.com/fault-domain'];
    expect(keys.map((key) => valuesOf(nodes, key).values)).toEqual([['PHX-AD-1'], ['web'], ['FAULT-DOMAIN-2']]);
  });

  test.each([
    [`team=${UNKNOWN}:NoSchedule`, { key: 'team', value: UNKNOWN, effect: 'NoSchedule' }],
    [UNKNOWN, { key: UNKNOWN, value: UNKNOWN, effect: UNKNOWN }],
  ])('keeps the taints that follow %s', (text, taint) => {
    const [{ taints }] = read([AD1], `--register-with-taints=${text},db=true:NoExecute`).templates;
    expect(taints).toEqual([taint, { key: 'db', value: 'true', effect: 'NoExecute' }]);
  });

  test('is neither passed nor failed on what is unknown', () => {
    expect(codesFor(read([AD1]))).toEqual([]);
    expect(codesFor(read(UNKNOWN))).toEqual(['warning unverifiable']);
    expect(codesFor(read([AD1], UNKNOWN))).toEqual(['warning unverifiable']);
  });
});
