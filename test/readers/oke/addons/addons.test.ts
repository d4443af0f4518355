/** OKE's add-ons as resources of the user's own, in an app and in a plan. */
import { raw } from '../../../constructs/cluster/raw/support';
import { CLUSTER, DEDICATED, GPU, okeStack, X86 } from '../../../constructs/oke/support';
import { codesOf, podsOf } from '../../../support/synth';
import { Planned, planOf, pod, verdictOnFiles, verdictOnPlan } from '../../terraform/files/plans';

const [ADDON, POOL] = ['oci_containerengine_addon', 'oci_containerengine_node_pool'];
const ON_DEDICATED = JSON.stringify([{ key: 'dedicated', operator: 'Exists' }]);

const addon = (addon_name: string, settings: object = {}) => ({
  cluster_id: CLUSTER.clusterId,
  addon_name,
  configurations: Object.entries(settings).map(([key, value]) => ({ key, value })),
});

describe('in an app', () => {
  function clusterWith(...pools: object[]) {
    const { stack, cluster, addPool } = okeStack({ allPoolsDeclared: true });
    [{}, ...pools].forEach((pool, index) => addPool(`Pool${index}`, pool));
    const add = (name: string, settings: object = {}, more: object = {}) =>
      raw(stack, name, ADDON, { ...addon(name, settings), ...more });
    return { stack, cluster, add };
  }

  test.each([
    ['no key', {}, true],
    ['the usual key', { tolerations: ON_DEDICATED }, true],
    ['their own key', { 'daemonsets.tolerations': '[{"operator":"Exists"}]' }, false],
    ['that in Base64', { 'daemonsets.tolerations': Buffer.from('[{"operator":"Exists"}]').toString('base64') }, false],
  ])("the GPU operator's DaemonSets are checked on a tainted pool, with %s", (_name, settings, hasGap) => {
    const { cluster, add } = clusterWith({ shape: GPU, taints: [DEDICATED] });
    add('NvidiaGpuOperator', { ...settings, skipNodeFeatureDiscoveryDependencyCheck: 'true' });
    expect([...new Set(codesOf(cluster))]).toEqual(hasGap ? ['error daemonset-gap'] : []);
  });

  test.each(['NvidiaGpuPlugin', 'NodeFeatureDiscovery'])("%s tolerates OKE's own GPU taint unasked", (name) => {
    const { cluster, add } = clusterWith({ shape: GPU });
    add(name);
    expect(codesOf(cluster)).toEqual([]);
  });

  test.each([
    [[], ['warning addon-misconfigured']],
    [[`${ADDON}.CertManager`], []],
  ])('the metrics server must wait for cert-manager: depends_on is %j', (depends_on, codes) => {
    const { cluster, add } = clusterWith();
    add('CertManager');
    add('KubernetesMetricsServer', {}, { depends_on });
    expect(codesOf(cluster)).toEqual(codes);
  });

  test('CoreDNS follows nodesPerReplica', () => {
    const { cluster, add } = clusterWith({ size: 38 });
    add('CoreDNS', { nodesPerReplica: '8' });
    expect(podsOf(cluster).map(({ replicas }) => replicas)).toEqual([5]);
  });

  test('the autoscaler grows only the instance of a pool that it refers to', () => {
    const { stack, cluster, add } = clusterWith();
    raw(stack, 'Teams', POOL, {
      for_each: { a: 1, b: 1 },
      name: '${each.key}',
      cluster_id: CLUSTER.clusterId,
      node_shape: X86,
      node_config_details: { size: 0 },
      lifecycle: { ignore_changes: ['node_config_details[0].size'] },
    });
    add('ClusterAutoscaler', { nodes: `0:6:\${${POOL}.Teams["b"].id}` });
    expect(cluster._model().now.pools.map(({ name, maxSize }) => [name, maxSize])).toEqual([
      ['pool0', undefined],
      ['a', undefined],
      ['b', 6],
    ]);
    expect(cluster.check().findings).toMatchObject([{ code: 'addon-misconfigured', pool: 'a' }]);
  });
});

describe('in a plan', () => {
  const ocidOf = (name: string) => `ocid1.nodepool.oc1.phx.${name}`;
  const pool = (name: string, size: number, isNew = false, node_shape = X86): Planned => ({
    address: `${POOL}.${name}`,
    after: {
      ...(!isNew && { id: ocidOf(name) }),
      cluster_id: CLUSTER.clusterId,
      name,
      node_shape,
      initial_node_labels: [{ key: 'team', value: name }],
      node_config_details: [{ size }],
    },
    unknown: { id: isNew },
  });
  const planned = (name: string, settings?: object): Planned => ({
    address: `${ADDON}.${name}`,
    after: addon(name, settings),
  });
  const ON_BATCH = { nodeSelector: { team: 'batch' } };
  const codesIn = async (resources: Planned[], spec: object = ON_BATCH) =>
    (await verdictOnPlan(resources, spec)).findings.map((each: string) => each.split(' ', 2).join(' '));

  test.each([
    ['batch', []],
    ['system', ['error unschedulable']],
  ])('a pod of an empty pool, where nodes names %s', async (name, codes) => {
    const autoscaler = planned('ClusterAutoscaler', { nodes: `0:3:${ocidOf(name)}` });
    expect(await codesIn([pool('system', 2), pool('batch', 0), autoscaler])).toEqual(codes);
  });

  test.each([
    [`${POOL}.batch`, []],
    [`${POOL}.system`, ['error unschedulable']],
    ['local.pools', ['warning unverifiable']],
  ])('the same before the pools exist, where nodes refers to %s', async (address, codes) => {
    const autoscaler = {
      ...planned('ClusterAutoscaler', { nodes: undefined }),
      unknown: { configurations: [{ value: true }] },
      expressions: {
        configurations: [{ key: { constant_value: 'nodes' }, value: { references: [`${address}.id`, address] } }],
      },
    };
    expect(await codesIn([pool('system', 2, true), pool('batch', 0, true), autoscaler])).toEqual(codes);
  });

  test('the CoreDNS that comes with the cluster needs a pool that it tolerates', async () => {
    const gpus = pool('gpu', 1, false, GPU);
    const anywhere = { tolerations: [{ operator: 'Exists' }] };
    const dns = planned('CoreDNS', { tolerations: '[{"operator":"Exists"}]' });
    expect((await verdictOnPlan([gpus], anywhere)).messages).toMatch(/coredns[^]*give the add-on CoreDNS tolerations/);
    expect(await codesIn([gpus, dns], anywhere)).toEqual([]);
  });

  test('the metrics server needs cert-manager', async () => {
    const resources = [pool('system', 2), planned('KubernetesMetricsServer')];
    expect(await codesIn(resources, {})).toEqual(['error addon-misconfigured']);
    expect(await codesIn([...resources, planned('CertManager')], {})).toEqual([]);
  });

  test.each([
    ['cert-manager', []],
    ['shop', ['error addon-misconfigured']],
  ])("cert-manager's pods may have other names, in their own namespace alone: %s", async (namespace, codes) => {
    const server = planned('KubernetesMetricsServer', { skipAddonDependenciesCheck: 'true' });
    const renamed = { ...pod(), metadata: { name: 'certs-webhook', namespace } };
    const { findings } = await verdictOnFiles({
      'plan.json': planOf([pool('system', 2), server]),
      'pod.json': renamed,
    });
    expect(findings.map((each: string) => each.split(' ', 2).join(' '))).toEqual(codes);
  });

  test("a device plugin finds a GPU pool by OKE's own label", async () => {
    const resources = [pool('system', 2), pool('gpu', 1, false, 'BM.GPU.MI300X.8')];
    expect(await codesIn(resources, {})).toEqual(['warning device-plugin-missing']);
    expect(await codesIn([...resources, planned('AmdGpuPlugin')], {})).toEqual([]);
  });
});
