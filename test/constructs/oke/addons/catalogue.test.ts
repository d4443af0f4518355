import { TerraformVariable } from 'cdktf';
import { Architecture, CertManager, HelmAddon, OciProvider, OkeAddon, OkeAddonProps } from 'cdktf-schedulable';
import { OKE_ADDONS } from '../../../../lib/readers/oke/addons/catalogue';
import { codesOf, newStack, podsOf, waitsFor } from '../../../support/synth';
import { addonsOf, ARM, DEDICATED, GPU, okeStack, poolNotes, synth } from '../support';

const AMD64 = [Architecture.AMD64];
const ON_DEDICATED = { key: 'dedicated', operator: 'Equal', value: 'db', effect: 'NoSchedule' };
const AMD_GPU = { shape: 'BM.GPU.MI300X.8', imageId: 'ocid1.image.oc1.phx.amd', kubernetesVersion: 'v1.33.1' };
const INGRESS = { compartmentId: 'ocid1.compartment.oc1..a', loadBalancerSubnetId: 'ocid1.subnet.oc1.phx.lb' };

function clusterWith(pools: object[], props = {}) {
  const setUp = okeStack({ allPoolsDeclared: true, ...props });
  const { stack, cluster } = setUp;
  const add = (addonName: string, more: Partial<OkeAddonProps> = {}) =>
    new OkeAddon(stack, addonName, { cluster, addonName, architectures: AMD64, ...more });
  return { ...setUp, add, pools: pools.map((pool, index) => setUp.addPool(`Pool${index}`, pool)) };
}

const settingOf = (stack: any, addonName: string, key: string) => JSON.parse(addonsOf(stack)[addonName].settings[key]);

test('every add-on of the catalogue can be installed on one cluster with tainted GPU pools', () => {
  const gpus = [{ shape: GPU }, AMD_GPU].map((pool) => ({ ...pool, taints: [DEDICATED] }));
  const { stack, cluster, add, pools } = clusterWith([{ size: 3 }, ...gpus], { allWorkloadsDeclared: true });
  const required: Record<string, object> = {
    ClusterAutoscaler: { nodes: `1:3:${pools[0].nodePoolId}` },
    NativeIngressController: INGRESS,
  };
  for (const name of Object.keys(OKE_ADDONS)) {
    add(name, { configuration: required[name] });
  }
  expect([cluster.check().findings, Object.keys(addonsOf(stack)).length]).toEqual([[], 23]);
});

describe('add-ons with keys of their own', () => {
  test("NVIDIA's operators and Node Feature Discovery reach a tainted GPU pool", () => {
    const { stack, cluster, add } = clusterWith([{}, { shape: GPU, taints: [DEDICATED] }]);
    ['NodeFeatureDiscovery', 'NvidiaGpuOperator', 'NvidiaNetworkOperator'].forEach((name) => add(name));
    expect(settingOf(stack, 'NvidiaGpuOperator', 'daemonsets.tolerations')).toContainEqual({
      operator: 'Exists',
      effect: 'NoSchedule',
    });
    expect(settingOf(stack, 'NodeFeatureDiscovery', 'worker.tolerations')).toContainEqual(ON_DEDICATED);
    expect(Object.values(addonsOf(stack)).map(({ settings }) => Object.keys(settings))).toEqual([
      ['worker.nodeSelector', 'worker.tolerations'],
      ['daemonsets.tolerations'],
      ['nicClusterPolicy.tolerations', 'operator.nodeSelectors'],
    ]);
    expect(codesOf(cluster)).toEqual([]);
    expect(poolNotes(cluster).join()).not.toContain('Add an OkeAddon for NvidiaGpuPlugin');
  });

  test("AMD's operator is placed inside the JSON of each component, and serves as the device plugin", () => {
    const { stack, cluster, add, pools } = clusterWith([{}, { ...AMD_GPU, taints: [DEDICATED] }]);
    add('NodeFeatureDiscovery');
    add('AmdGpuOperator', { pool: pools[0], configuration: { devicePlugin: '{"enableNodeLabeller":false}' } });
    expect(Object.keys(addonsOf(stack).AmdGpuOperator.settings)).toEqual([
      'controllerManager',
      'devicePlugin',
      'metricsExporter',
    ]);
    expect(settingOf(stack, 'AmdGpuOperator', 'devicePlugin')).toEqual({
      enableNodeLabeller: false,
      devicePluginTolerations: [{ operator: 'Exists', effect: 'NoSchedule' }],
    });
    expect(codesOf(cluster)).toEqual([]);
  });

  test('tolerations that are given as text, in Base64 or as a token are kept', () => {
    const own = JSON.stringify([{ key: 'mine', operator: 'Exists' }]);
    const written = (given: (token: string) => string) => {
      const { stack, add } = clusterWith([{}, { taints: [DEDICATED] }]);
      const text = given(new TerraformVariable(stack, 'given', {}).stringValue);
      add('NodeFeatureDiscovery', { configuration: { 'worker.tolerations': text } });
      return addonsOf(stack).NodeFeatureDiscovery.settings['worker.tolerations'];
    };
    expect(written(() => own)).toMatch(/mine.*dedicated/);
    expect(written(() => Buffer.from(own).toString('base64'))).toMatch(/mine.*dedicated/);
    expect(written((token) => token)).toMatch(/jsondecode\(\(var\.given\)\).*dedicated/);
  });

  test("a DaemonSet of the user's own may have the name of the operator's Deployment", () => {
    const { cluster, add } = clusterWith([{}]);
    add('NvidiaGpuOperator', {
      pods: [{ name: 'gpu-operator', everyNode: true, tolerationsPath: 'daemonsets.tolerations' }],
    });
    expect(podsOf(cluster).filter(({ name }) => name !== 'coredns')).toMatchObject([{ kind: 'DaemonSet' }]);
  });

  test('a key that is not used is noted', () => {
    const { cluster, add } = clusterWith([{}]);
    add('CoreDNS', { configuration: { numOfReplicas: 3 } });
    expect(poolNotes(cluster)).toEqual([expect.stringContaining('CoreDNS does not use the key numOfReplicas')]);
  });

  test('their own keys switch and size their pods', () => {
    const { cluster, add } = clusterWith([{}, { shape: GPU }]);
    const configuration = {
      'toolkit.enabled': 'false',
      'dcgm.enabled': true,
      'dcgm.containerResources': { requests: { cpu: '1' } },
      'operator.resources': '{"requests":{"cpu":"2"}}',
    };
    add('NvidiaGpuOperator', { configuration });
    const requests = Object.fromEntries(podsOf(cluster).map(({ name, requests: asked }) => [name, asked]));
    expect(requests).toMatchObject({ 'gpu-operator': { cpu: 2000 }, 'nvidia-dcgm': { cpu: 1000 } });
    expect(Object.keys(requests)).not.toContain('nvidia-container-toolkit-daemonset');
  });

  test.each([
    [{}, [], true],
    [{ disableNvidiaGpuPlugin: true }, [], false],
    [{ disableNvidiaGpuPlugin: true, 'devicePlugin.enabled': false }, ['warning device-plugin-missing'], false],
  ])("the operator with %j beside OKE's own device plugin", (configuration, codes, isNoted) => {
    const { cluster, add } = clusterWith([{}, { shape: GPU }]);
    add('NodeFeatureDiscovery');
    add('NvidiaGpuOperator', { configuration });
    expect([codesOf(cluster), /may run beside/.test(poolNotes(cluster).join())]).toEqual([codes, isNoted]);
  });
});

describe('add-ons that have no key for the selector of a pod', () => {
  const POOLS = [{}, { shape: GPU, taints: [DEDICATED], labels: { team: 'ml' } }];
  const ARCH = { 'kubernetes.io/arch': 'amd64' };

  test.each([
    ['NodeFeatureDiscovery', 'master.tolerations', /discovery-master, so it runs on any node.*set master\.affinity/],
    ['NvidiaGpuOperator', 'tolerations', /gpu-operator, so it runs on any node whose taints it tolerates\.$/],
    ['CsiDriverSmb', 'controller.tolerations', /csi-smb-controller.*set controller\.affinity/],
  ])("%s tolerates its pool's taints in %s, and is noted as not pinned", (name, key, note) => {
    const { stack, cluster, add, pools } = clusterWith(POOLS);
    add(name, { pool: pools[1], configuration: { skipNodeFeatureDiscoveryDependencyCheck: true } });
    expect(settingOf(stack, name, key)).toContainEqual(ON_DEDICATED);
    expect([codesOf(cluster), podsOf(cluster).filter(({ pinned }) => pinned)]).toEqual([[], []]);
    expect(poolNotes(cluster)).toContainEqual(expect.stringMatching(note));
  });

  test.each<[string, (pools: any[]) => Partial<OkeAddonProps>, object]>([
    ['a GPU pool', (pools) => ({ pool: pools[1] }), { 'cdktf-schedulable/pool': 'pool1' }],
    ['no other pool', (pools) => ({ pool: pools[0] }), {}],
    [
      "nodeSelector, beside the user's own key",
      () => ({ nodeSelector: { team: 'ml' }, configuration: { 'worker.nodeSelector': '{"nvidia.com/gpu":"true"}' } }),
      { team: 'ml', 'nvidia.com/gpu': 'true' },
    ],
  ])("Node Feature Discovery's worker follows %s", (_name, propsFor, selector) => {
    const { stack, cluster, add, pools } = clusterWith(POOLS);
    add('NodeFeatureDiscovery', propsFor(pools));
    add('NvidiaGpuOperator');
    expect(settingOf(stack, 'NodeFeatureDiscovery', 'worker.nodeSelector')).toEqual({ ...selector, ...ARCH });
    expect(codesOf(cluster)).toEqual([]);
  });

  test("an operator's GPUs that the worker does not select get a warning", () => {
    const { cluster, add, pools } = clusterWith([...POOLS, { shape: GPU }]);
    add('NodeFeatureDiscovery', { pool: pools[1] });
    add('NvidiaGpuOperator');
    expect(cluster.check().findings).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('off the GPU nodes of pool2.') },
    ]);
  });

  test.each([
    [['NodeFeatureDiscovery', 'NvidiaGpuOperator'], {}, []],
    [['NodeFeatureDiscovery'], { traitTaints: { arm64: false } }, ['warning unverifiable']],
    [['CsiDriverSmb'], {}, ['warning unverifiable']],
  ])('%j for amd64, beside an Arm pool with %j, give %j', (names, arm, codes) => {
    const { cluster, add } = clusterWith([...POOLS, { shape: ARM, ...arm }]);
    names.forEach((name) => add(name));
    expect(codesOf(cluster)).toEqual(codes);
    cluster.check().findings.forEach(({ message }) => expect(message).toContain('add arm64 to `architectures`'));
  });
});

test('an observer is given the tolerations of its pool, since its own are only assumed', () => {
  const { stack, add, pools } = clusterWith([{}, { taints: [DEDICATED] }]);
  add('NodeProblemDetector', { pool: pools[1] });
  expect(settingOf(stack, 'NodeProblemDetector', 'tolerations')).toEqual([ON_DEDICATED]);
});

test('a required key that is left out gets a warning', () => {
  const { cluster, add } = clusterWith([{}]);
  add('NativeIngressController', { configuration: { compartmentId: INGRESS.compartmentId } });
  expect(cluster.check().warnings).toMatchObject([{ message: expect.stringContaining('no loadBalancerSubnetId') }]);
});

test.each([
  ['NativeIngressController', []],
  ['KubernetesMetricsServer', ['warning addon-misconfigured']],
])('cert-manager may be ordered after %s', (name, codes) => {
  const { stack, cluster, add } = clusterWith([{}]);
  const addon = add(name, { configuration: INGRESS });
  const chart = new CertManager(stack, 'Chart', { cluster, after: [addon] });
  expect([codesOf(cluster), waitsFor(chart.release, addon.resource)]).toEqual([codes, true]);
});

describe.each([
  ['KubernetesMetricsServer', 'CertManager', 'skipAddonDependenciesCheck'],
  ['OracleDatabaseOperator', 'CertManager', 'skipAddonDependenciesCheck'],
  ['NvidiaGpuOperator', 'NodeFeatureDiscovery', 'skipNodeFeatureDiscoveryDependencyCheck'],
  ['NvidiaNetworkOperator', 'NodeFeatureDiscovery', 'skipNodeFeatureDiscoveryDependencyCheck'],
  ['AmdGpuOperator', 'NodeFeatureDiscovery', 'skipNodeFeatureDiscoveryDependencyCheck'],
])('%s needs %s', (name, needed, skipKey) => {
  test.each([
    [false, {}, ['warning addon-misconfigured']],
    [false, { [skipKey]: true }, []],
    [true, {}, ['error addon-misconfigured']],
    [true, { [skipKey]: true }, ['error addon-misconfigured']],
  ])('without it, with allWorkloadsDeclared %s and %j', (allWorkloadsDeclared, configuration, codes) => {
    const { cluster, add } = clusterWith([{}], { allWorkloadsDeclared });
    add(name, { configuration });
    expect(codesOf(cluster)).toEqual(codes);
  });

  test("it waits for OKE's add-on, also if that is declared later", () => {
    const { stack, cluster, add } = clusterWith([{}]);
    const [addon, other] = [add(name), add(needed)];
    expect([waitsFor(addon.resource, other.resource), codesOf(cluster)]).toEqual([true, []]);
    expect(addonsOf(stack)[name].settings[skipKey]).toBeUndefined();
  });

  test('it waits for a chart that installs it, and has OKE skip its check', () => {
    const { stack, cluster, add } = clusterWith([{}], { allWorkloadsDeclared: true });
    const addon = add(name);
    const pods = [{ name: 'nfd-worker', everyNode: true, tolerationsPath: 'tolerations' }];
    const chart =
      needed === 'CertManager'
        ? new CertManager(stack, 'Chart', { cluster })
        : new HelmAddon(stack, 'Chart', { cluster, chart: 'oci://example.com/nfd', architectures: AMD64, pods });
    expect([waitsFor(addon.resource, chart.release), codesOf(cluster)]).toEqual([true, []]);
    expect(addonsOf(stack)[name].settings[skipKey]).toBe('true');
  });
});

test.each([true, false])('what it needs may be in another stack (named in after: %s)', (isNamed) => {
  const { app, cluster } = clusterWith([{}]);
  const other = newStack(app, 'charts');
  new OciProvider(other, 'Oci');
  const chart = new CertManager(other, 'Chart', { cluster });
  const last = newStack(app, 'metrics');
  new OciProvider(last, 'Oci');
  const after = isNamed ? [chart] : [];
  new OkeAddon(last, 'Metrics', { cluster, addonName: 'KubernetesMetricsServer', architectures: AMD64, after });
  expect(codesOf(cluster)).toEqual(isNamed ? [] : ['warning addon-misconfigured']);
});

test('the ingress controller waits for cert-manager, and can do without it', () => {
  const { stack, cluster, add } = clusterWith([{}], { allWorkloadsDeclared: true });
  const ingress = add('NativeIngressController', { configuration: INGRESS });
  expect(codesOf(cluster)).toEqual([]);
  expect(waitsFor(ingress.resource, new CertManager(stack, 'Chart', { cluster }).release)).toBe(true);
});

describe('removing an add-on', () => {
  test('leaves what a cluster comes with, and nothing else', () => {
    const { stack, add, pools } = clusterWith([{ size: 3 }]);
    const nodes = `1:3:${pools[0].nodePoolId}`;
    Object.keys(OKE_ADDONS).forEach((name) => add(name, { configuration: { nodes, ...INGRESS } }));
    const kept = Object.values(addonsOf(stack)).filter((each) => !each.remove_addon_resources_on_delete);
    expect(kept.map((each) => each.addon_name).sort()).toEqual([
      ...['CoreDNS', 'Flannel', 'KubeProxy', 'NodeProblemDetector', 'NvidiaGpuPlugin', 'ObservabilityAgent'],
      'OciVcnIpNative',
    ]);
  });

  test('is noted if the user has it take that too', () => {
    const { cluster, add } = clusterWith([{}]);
    add('CoreDNS', { removeResourcesOnDelete: true });
    expect(poolNotes(cluster)).toEqual([expect.stringContaining('Destroying it removes CoreDNS')]);
  });
});

test("an add-on gets 30 minutes, and CoreDNS's tolerations also the time that the first nodes may take", () => {
  const { stack, add } = clusterWith([{ shape: ARM }]);
  add('KubeProxy', { architectures: undefined });
  const { CoreDNS, KubeProxy } = addonsOf(stack);
  expect([KubeProxy.timeouts, CoreDNS.timeouts]).toEqual([
    { create: '30m', update: '30m' },
    { create: '80m', update: '30m' },
  ]);
});

describe('CoreDNS grows with the nodes', () => {
  const NATIVE = { podSubnetIds: ['ocid1.subnet.oc1.phx.pods'] };
  const withTainted = (size: unknown) => clusterWith([NATIVE, { ...NATIVE, size, taints: [DEDICATED] }]);
  const replicasOf = (cluster: any) => podsOf(cluster).find(({ name }) => name === 'coredns')!.replicas;

  test('until it outgrows the pools that take it', () => {
    const { stack, cluster } = withTainted(80);
    expect(() => synth(stack)).toThrow(/82 pods[^]*82 are replicas of Deployment coredns/);
    expect(cluster.check().notes).toContainEqual(
      expect.stringMatching(/every node, tainted or not: 82.*nodesPerReplica/),
    );
  });

  test('with no word on an ordinary cluster', () => {
    const { cluster } = withTainted(20);
    expect([replicasOf(cluster), codesOf(cluster)]).toEqual([22, []]);
    expect(cluster.check().notes.join()).not.toContain('nodesPerReplica');
  });

  test.each([
    [{ nodesPerReplica: 8 }, 11],
    [{ nodesPerReplica: '50', minReplica: 3 }, 3],
  ])('as %j says', (configuration, replicas) => {
    const { cluster, add } = withTainted(80);
    add('CoreDNS', { configuration });
    expect([replicasOf(cluster), codesOf(cluster)]).toEqual([replicas, []]);
  });

  test('counting only what is certain', () => {
    const { stack, cluster, addPool, add } = clusterWith([NATIVE]);
    const { numberValue } = new TerraformVariable(stack, 'count', {});
    addPool('Unknown', { ...NATIVE, size: numberValue, taints: [DEDICATED] });
    addPool('Elastic', { ...NATIVE, size: 1, maxSize: 90, taints: [DEDICATED] });
    expect(replicasOf(cluster)).toBe(3);
    expect(cluster.check().notes).toContainEqual(expect.stringContaining('3, and 92 with the pools at their largest'));
    add('CoreDNS', { configuration: { nodesPerReplica: numberValue } });
    expect(replicasOf(cluster)).toBe(1);
  });
});
