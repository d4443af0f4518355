import { TerraformStack } from 'cdktf';
import { Cluster, ExistingOkeNetworkProps, OkeCluster, OkeTaintedNodePoolProps } from 'cdktf-schedulable';
import { BASICS, newCluster, newNetwork, ociStack, ownNetwork, rawPool, subnet, variable } from './support';
import { synthApp } from '../../../support/synth';

type Pool = Partial<OkeTaintedNodePoolProps>;

/** 253 usable addresses, and so 7 nodes with 31 pods and a VNIC each. */
const PODS = subnet('pods', '10.0.1.0/24');

/** 13 usable addresses. */
const WORKERS = subnet('workers', '10.0.2.0/28');

function onNetwork(network: Partial<ExistingOkeNetworkProps>, props = {}) {
  return newCluster((stack) => ({ network: ownNetwork(stack, network), ...props }));
}

/** Each shortage as `NEEDED of USABLE`. */
function shortagesOf(cluster: Cluster): string[] {
  return cluster.check().findings.flatMap(({ message }) => {
    const [, size, need] = /has (\d+) usable addresses, and the pools need (\d+)/.exec(message) ?? [];
    return size ? `${need} of ${size}` : [];
  });
}

const surge = (maximumSurge: string): Pool => ({ nodeCycling: { maximumSurge, maximumUnavailable: '1' } });

test.each<[string, Partial<ExistingOkeNetworkProps>, object, Pool, Pool, string]>([
  ['the size', { pods: PODS }, {}, { size: 7 }, { size: 8 }, '256 of 253'],
  ['maxSize', { pods: PODS }, {}, { maxSize: 7 }, { maxSize: 8 }, '256 of 253'],
  ['the pod limit', { pods: PODS }, {}, { size: 11, maxPods: 22 }, { size: 11, maxPods: 23 }, '264 of 253'],
  [
    'an address for each VNIC',
    { pods: PODS },
    {},
    { size: 4, ocpus: 4, maxPods: 61 },
    { size: 4, ocpus: 4, maxPods: 62 },
    '256 of 253',
  ],
  ['the default surge', { pods: PODS }, { enhanced: true }, { size: 6 }, { size: 7 }, '256 of 253'],
  [
    'a share of surge, rounded up',
    { pods: PODS },
    { enhanced: true },
    { size: 5, ...surge('40%') },
    { size: 5, ...surge('41%') },
    '256 of 253',
  ],
  [
    'no surge where there is none',
    { pods: PODS },
    { enhanced: true },
    { size: 7, ...surge('0') },
    { size: 8, nodeCycling: { enabled: false } },
    '256 of 253',
  ],
  ["the workers' subnet, less OCI's three", { workers: WORKERS }, {}, { size: 13 }, { size: 14 }, '14 of 13'],
  [
    'nodes and pods in one subnet',
    { workers: subnet('pods'), pods: PODS },
    {},
    { size: 11, maxPods: 21 },
    { size: 11, maxPods: 22 },
    '264 of 253',
  ],
  ["flannel's /25 for each node", {}, { podsCidr: '10.244.0.0/22' }, { size: 8 }, { size: 9 }, '1152 of 1024'],
])('it counts %s', (_name, network, props, fitting, tooLarge, shortage) => {
  const shortages = [fitting, tooLarge].map((pool) => {
    const { cluster, addPool } = onNetwork(network, props);
    addPool('Pool', pool);
    return shortagesOf(cluster);
  });
  expect(shortages).toEqual([[], [shortage]]);
});

test("synth fails, with each pool's share and the fix", () => {
  const { app, addPool } = newCluster((stack) => ({
    network: newNetwork(stack, { cidr: '10.0.0.0/22' }),
    enhanced: true,
  }));
  addPool('System', { size: 3 });
  addPool('Batch', { size: 4, nodeCycling: { enabled: false } }, ociStack(app, 'team'));

  const lines = [
    'The pod subnet 10.0.1.0/24 has 253 usable addresses, and the pools need 256 at their largest.',
    'batch takes 128: 32 a node, for 4 nodes.',
    'system takes 128: 32 a node, for 3 nodes and 1 more while it cycles.',
    "Fix: lower a pool's maxPods, size or maxSize",
  ];
  expect(() => synthApp(app)).toThrow(new RegExp(lines.join('\\s+')));
});

test('overrides, raw pools and the pools of another cluster in the subnet count', () => {
  const { stack, cluster, addPool } = onNetwork({ workers: WORKERS });
  const other = new OkeCluster(stack, 'Other', { ...BASICS, network: cluster.network });
  addPool('Pool').nodePool.addOverride('node_config_details.size', 5);
  const config = { size: 2, placement_configs: [{ subnet_id: WORKERS.subnetId }] };
  rawPool(stack, 'raw', cluster.clusterId, config, { count: 2 });
  addPool('Theirs', { cluster: other, size: 4 });
  expect(shortagesOf(cluster)).toEqual([]);

  addPool('Last', { size: 1 });
  expect(shortagesOf(cluster)).toEqual(['14 of 13']);
});

test("a pool in a subnet of its own is judged by that one's range, if the app has it", () => {
  const { app, cluster, addPool } = onNetwork({ workers: WORKERS });
  addPool('Unseen', { size: 100, subnetId: subnet('unseen').subnetId });
  expect(shortagesOf(cluster)).toEqual([]);

  const { workers } = newNetwork(ociStack(app, 'other'), { cidr: '10.1.0.0/22' });
  addPool('Seen', { size: 100, subnetId: workers.subnetId });
  expect(shortagesOf(cluster)).toEqual(['100 of 61']);
});

test.each<[string, (stack: TerraformStack) => [Partial<ExistingOkeNetworkProps>, Pool]]>([
  ['the size', (stack) => [{ pods: PODS }, { size: variable(stack, 100).numberValue }]],
  ['maxSize', (stack) => [{ pods: PODS }, { maxSize: variable(stack, 100).numberValue }]],
  ['the pod limit', (stack) => [{ pods: PODS }, { size: 100, maxPods: variable(stack, 31).numberValue }]],
  ['the range', (stack) => [{ pods: subnet('pods', variable(stack, PODS.cidr).stringValue) }, { size: 100 }]],
])('a token for %s is not judged', (_name, make) => {
  let pool: Pool = {};
  const { cluster, addPool } = newCluster((stack) => {
    const [network, own] = make(stack);
    pool = own;
    return { network: ownNetwork(stack, network) };
  });
  addPool('Pool', pool);
  expect(shortagesOf(cluster)).toEqual([]);
});

test('a subnet whose OCID is a token is judged by its stated range', () => {
  const { cluster, addPool } = newCluster((stack) => ({
    network: ownNetwork(stack, { pods: { ...PODS, subnetId: variable(stack, 'id').stringValue } }),
  }));
  addPool('Pool', { size: 8 });
  expect(shortagesOf(cluster)).toEqual(['256 of 253']);
});
