import { DataResource, TerraformVariable } from 'cdktf';
import {
  Architecture,
  ExistingNodePool,
  ExistingOkeCluster,
  MetricsServer,
  OciAuth,
  OciProvider,
  OkeAddon,
  OkeEndpoint,
  OkeTaintedNodePool,
  TaintEffect,
} from 'cdktf-schedulable';
import { codesOf, configOf, newApp, newStack, synthApp, waitsFor } from '../../../support/synth';
import { addonsOf, ARM, CLUSTER, DEDICATED, GPU, okeStack, POOL, synth, poolNotes } from '../support';

const CRITICAL = { key: 'CriticalAddonsOnly', operator: 'Exists' };
const ON_ARM = { key: 'arm64', operator: 'Equal', value: 'true', effect: 'NoSchedule' };
const ON_DEDICATED = { key: 'dedicated', operator: 'Equal', value: 'db', effect: 'NoSchedule' };
const BOTH = [Architecture.AMD64, Architecture.ARM64];
const CRITICAL_POOL = { taints: [{ key: 'CriticalAddonsOnly', value: 'true', effect: TaintEffect.NO_SCHEDULE }] };

function clusterWith(pools: object[], props = {}) {
  const setUp = okeStack({ allPoolsDeclared: true, ...props });
  return { ...setUp, pools: pools.map((pool, index) => setUp.addPool(`Pool${index}`, pool)) };
}

const dnsTolerations = (stack: any) => JSON.parse(addonsOf(stack).CoreDNS.settings.tolerations);

describe('CoreDNS when every pool is tainted', () => {
  test.each([
    ['a dedicated pool', [{ taints: [DEDICATED] }], ON_DEDICATED],
    ['Arm before a dedicated pool', [{ taints: [DEDICATED] }, { shape: ARM }], ON_ARM],
    [
      'dedicated before GPU or preemptible',
      [{ preemptible: true }, { shape: GPU }, { taints: [DEDICATED] }],
      ON_DEDICATED,
    ],
    ['a pool with nodes before an empty one', [{ size: 0, autoscaled: true }, { taints: [DEDICATED] }], ON_DEDICATED],
  ])('an enhanced cluster lets it onto %s', (_name, pools, toleration) => {
    const { stack, cluster } = clusterWith(pools);
    expect(codesOf(cluster)).toEqual([]);
    expect(dnsTolerations(stack)).toEqual([CRITICAL, toleration]);
    expect(addonsOf(stack).CoreDNS).toMatchObject({ override_existing: true, remove_addon_resources_on_delete: false });
  });

  test('a basic cluster fails with the way out', () => {
    const { stack } = clusterWith([{ shape: ARM }, { taints: [DEDICATED] }], { enhanced: false });
    expect(() => synth(stack)).toThrow(
      /Deployment coredns has nowhere to run[^]*Fix: a basic cluster cannot.*untainted.*CriticalAddonsOnly.*enhanced/,
    );
  });

  test.each([true, false])('it is left alone if a pool takes it as it is (enhanced: %s)', (enhanced) => {
    for (const pool of [{}, CRITICAL_POOL, { shape: ARM, traitTaints: { arm64: false } }]) {
      const { stack, cluster } = clusterWith([{ taints: [DEDICATED] }, pool], { enhanced });
      expect([codesOf(cluster), addonsOf(stack)]).toEqual([[], {}]);
    }
  });

  test('it is left alone, with a warning, while other pools may exist', () => {
    const { stack, cluster } = clusterWith([{ taints: [DEDICATED] }], { allPoolsDeclared: false });
    expect(codesOf(cluster)).toEqual(['warning unverifiable']);
    expect(configOf(stack).resource.oci_containerengine_addon).toBeUndefined();
  });

  test('an earlier synth leaves nothing behind', () => {
    const { stack, cluster, addPool } = clusterWith([{ shape: ARM }]);
    new MetricsServer(stack, 'Metrics', { cluster });
    expect(addonsOf(stack)).toEqual(addonsOf(stack));
    addPool('Open');
    expect(JSON.stringify(synth(stack))).not.toContain('oci_containerengine_addon');
  });

  test('charts wait for its tolerations, and those do not wait for the nodes to be cycled', () => {
    const { stack, cluster, pools } = clusterWith([{ shape: ARM }]);
    const chart = new MetricsServer(stack, 'Metrics', { cluster });
    synth(stack);
    const dns = pools[0].node.findChild('CoreDns');
    expect([waitsFor(chart.release, dns), waitsFor(dns, pools[0].nodePool)]).toEqual([true, false]);
  });

  test('pools that were made elsewhere count', () => {
    const { stack, cluster } = clusterWith([]);
    new ExistingNodePool(stack, 'Old', { cluster, architecture: Architecture.AMD64, size: 2, taints: [DEDICATED] });
    expect(dnsTolerations(stack)).toEqual([CRITICAL, ON_DEDICATED]);
  });

  test('an OkeAddon takes over at the same Terraform address', () => {
    const { stack, cluster, pools } = clusterWith([{ shape: ARM }, { taints: [DEDICATED] }]);
    const addresses = () => Object.keys(synth(stack).resource.oci_containerengine_addon);
    const before = addresses();
    new OkeAddon(stack, 'Dns', { cluster, addonName: 'CoreDNS', pool: pools[1] });
    expect(addresses()).toEqual(before);
    expect(dnsTolerations(stack)).toEqual([CRITICAL, ON_DEDICATED]);
  });

  test("with the pools in another stack, it is configured there, by that stack's provider", () => {
    const app = newApp();
    const [base, nodes] = [newStack(app, 'base'), newStack(app, 'nodes')];
    const clusterId = new TerraformVariable(base, 'id', {}).stringValue;
    const ociProvider = new OciProvider(base, 'Oci', { alias: 'phoenix' });
    const cluster = new ExistingOkeCluster(base, 'Oke', { ...CLUSTER, clusterId, ociProvider, allPoolsDeclared: true });
    const addPool = (id: string) => new OkeTaintedNodePool(nodes, id, { ...POOL, cluster, shape: ARM });
    expect(() => addPool('Early')).toThrow('the OCI provider "phoenix", which this stack lacks');
    new OciProvider(nodes, 'Oci', { alias: 'phoenix' });
    addPool('Arm');

    const configs = synthApp(app);
    expect(configs.base.resource).toBeUndefined();
    expect(Object.values(configs.nodes.resource.oci_containerengine_addon)).toMatchObject([
      { provider: 'oci.phoenix', cluster_id: expect.stringContaining('data.terraform_remote_state') },
    ]);
  });
});

describe('OkeAddon', () => {
  test('placement and configuration arrive as strings, with JSON for the rest', () => {
    const { stack, cluster, pools } = clusterWith([{ taints: [DEDICATED] }]);
    const configuration = { minReplica: 2, customizeCoreDNSConfigMap: true, resources: { cpu: '1' }, note: '${x}' };
    new OkeAddon(stack, 'Dns', {
      cluster,
      addonName: 'CoreDNS',
      addonVersion: 'v1.12.1',
      pool: pools[0],
      configuration,
    });
    const { settings, ...addon } = addonsOf(stack).CoreDNS;
    expect(addon).toMatchObject({ version: 'v1.12.1', remove_addon_resources_on_delete: false });
    expect(settings).toEqual({
      minReplica: '2',
      customizeCoreDNSConfigMap: 'true',
      resources: '{"cpu":"1"}',
      note: '$${x}',
      tolerations: JSON.stringify([CRITICAL, ON_DEDICATED]),
      nodeSelectors: '{"cdktf-schedulable/pool":"pool0"}',
    });
  });

  test('it waits for the pools, and other add-ons wait for CoreDNS', () => {
    const { stack, cluster, addPool } = clusterWith([]);
    const chart = new MetricsServer(stack, 'Metrics', { cluster });
    const dns = new OkeAddon(stack, 'Dns', { cluster, addonName: 'CoreDNS' });
    const pool = addPool('Arm', { shape: ARM });
    expect([waitsFor(dns.resource, pool.nodePool), waitsFor(chart.release, dns.resource)]).toEqual([true, true]);
  });

  test('an add-on that fits no pool fails synth', () => {
    const { stack, cluster } = clusterWith([{ shape: ARM }]);
    new OkeAddon(stack, 'Dashboard', {
      cluster,
      addonName: 'KubernetesDashboard',
      architectures: [Architecture.AMD64],
    });
    expect(() => synth(stack)).toThrow('Deployment KubernetesDashboard has nowhere to run');
  });

  test('an affinity in the configuration is judged', () => {
    const { stack, cluster } = clusterWith([{}]);
    const terms = [{ matchExpressions: [{ key: 'tier', operator: 'Exists' }] }];
    const affinity = { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: terms } } };
    new OkeAddon(stack, 'Dns', { cluster, addonName: 'CoreDNS', configuration: { affinity } });
    expect(codesOf(cluster)).toEqual(['error unschedulable']);
  });

  test.each(['KubeProxy', 'Flannel', 'OciVcnIpNative'])(
    '%s keeps its own tolerations, and stays on destroy',
    (name) => {
      const { stack, cluster } = clusterWith([{}, { shape: ARM, taints: [DEDICATED] }]);
      new OkeAddon(stack, 'Addon', { cluster, addonName: name });
      expect(codesOf(cluster)).toEqual([]);
      expect(addonsOf(stack)[name]).toMatchObject({ configurations: [], remove_addon_resources_on_delete: false });
    },
  );

  test('pods with keys of their own are placed through flat keys', () => {
    const { stack, cluster } = clusterWith([{}, { shape: ARM }]);
    const pods = [{ name: 'controller', tolerationsPath: 'controller.tolerations' }];
    new OkeAddon(stack, 'Smb', { cluster, addonName: 'CsiDriverSmb', architectures: BOTH, pods });
    expect(addonsOf(stack).CsiDriverSmb.settings).toEqual({ 'controller.tolerations': JSON.stringify([ON_ARM]) });
  });

  test.each([
    [{ addonName: 'coredns' }, 'OKE spells it CoreDNS'],
    [{ addonName: 'CertManager' }, 'Set architectures'],
    [{ configuration: { tolerations: 'all' } }, 'Correct the value at tolerations'],
    [{ configuration: { nodeSelector: { a: 'b' } } }, 'Use the nodeSelector prop'],
    [{ configuration: { tolerations: [{ key: 'a', operator: 'exists', effect: 'noSchedule' }] } }, 'would refuse'],
  ])('%j is refused', (props, message) => {
    const { stack, cluster } = okeStack();
    expect(() => new OkeAddon(stack, 'Addon', { cluster, addonName: 'CoreDNS', ...props })).toThrow(message);
  });

  test('it is refused on a basic cluster, and twice', () => {
    const add = ({ stack, cluster }: any, id: string) => new OkeAddon(stack, id, { cluster, addonName: 'CoreDNS' });
    expect(() => add(okeStack({ enhanced: false }), 'Dns')).toThrow(/basic cluster.*Upgrade the cluster/);
    const enhanced = okeStack();
    add(enhanced, 'First');
    expect(() => add(enhanced, 'Second')).toThrow('prod/First already configures CoreDNS');
  });
});

describe('the GPU device plugin', () => {
  const DISABLED = { shape: GPU, labels: { 'oci.oraclecloud.com/disable-gpu-device-plugin': 'true' } };

  test("is OKE's own, so a GPU pool needs none declared", () => {
    const { cluster } = clusterWith([{}, { shape: 'VM.GPU3.1', preemptible: true }]);
    expect([cluster.check().findings, poolNotes(cluster)]).toEqual([[], []]);
  });

  test("gets a note on a pool with the user's taints, until an OkeAddon tolerates them", () => {
    const taints = [{ ...DEDICATED, effect: TaintEffect.NO_EXECUTE }];
    const { stack, cluster } = clusterWith([{}, { shape: GPU, taints }]);
    expect(poolNotes(cluster)).toEqual([expect.stringContaining('Add an OkeAddon for NvidiaGpuPlugin')]);
    new OkeAddon(stack, 'Plugin', { cluster, addonName: 'NvidiaGpuPlugin' });
    expect(poolNotes(cluster)).toEqual([]);
    expect(JSON.parse(addonsOf(stack).NvidiaGpuPlugin.settings.tolerations)).toEqual([
      { operator: 'Exists', effect: 'NoSchedule' },
      { ...ON_DEDICATED, effect: 'NoExecute' },
    ]);
  });

  test('is missing where a label switches it off, whatever the add-on', () => {
    const { stack, cluster } = clusterWith([{}, DISABLED]);
    new OkeAddon(stack, 'Plugin', { cluster, addonName: 'NvidiaGpuPlugin' });
    expect(codesOf(cluster)).toEqual(['warning device-plugin-missing']);
  });

  test("is missing on AMD's GPUs until its add-on is declared", () => {
    const { stack, cluster } = clusterWith([{}, { shape: 'BM.GPU.MI300X.8', imageId: 'ocid1.image.oc1.phx.amd' }]);
    expect(codesOf(cluster)).toEqual(['warning device-plugin-missing']);
    new OkeAddon(stack, 'Plugin', { cluster, addonName: 'AmdGpuPlugin' });
    expect(codesOf(cluster)).toEqual([]);
  });
});

describe('Helm', () => {
  test('a cluster with no chart reads no kubeconfig', () => {
    expect(Object.keys(synth(clusterWith([{}]).stack).data)).toEqual(['oci_containerengine_node_pool_option']);
  });

  test('it logs in through the OCI CLI, with no token in the state', () => {
    const options = { endpoint: OkeEndpoint.PRIVATE, cliProfile: 'ci', cliAuth: OciAuth.INSTANCE_PRINCIPAL };
    const { stack, cluster } = clusterWith([{}], options);
    new MetricsServer(stack, 'Metrics', { cluster });
    const { data, provider } = synth(stack);
    expect(Object.values(data.oci_containerengine_cluster_kube_config)).toEqual([
      { cluster_id: CLUSTER.clusterId, token_version: '2.0.0', endpoint: 'PRIVATE_ENDPOINT' },
    ]);
    expect(Object.keys(provider.helm[0].kubernetes)).toEqual(['cluster_ca_certificate', 'exec', 'host']);
    expect(provider.helm[0].kubernetes.exec.args).toContain('["--profile", "ci", "--auth", "instance_principal"]');
  });

  test('the kubeconfig names the cluster through a local, so that a pending change does not put off its read', () => {
    const stack = newStack();
    const clusterId = new DataResource(stack, 'Managed').id;
    new MetricsServer(stack, 'Metrics', { cluster: new ExistingOkeCluster(stack, 'Oke', { ...CLUSTER, clusterId }) });
    const { data, locals } = configOf(stack);
    const [[name, value]] = Object.entries(locals);
    expect(value).toBe('${terraform_data.Managed.id}');
    expect(Object.values(data.oci_containerengine_cluster_kube_config)).toMatchObject([
      { cluster_id: `\${local.${name}}` },
    ]);
  });

  test('a chart in another stack reads the kubeconfig there', () => {
    const { app, cluster } = clusterWith([{}]);
    const charts = newStack(app, 'charts');
    new OciProvider(charts, 'Oci');
    new MetricsServer(charts, 'Metrics', { cluster });
    const configs = synthApp(app);
    expect(configs.prod.data.oci_containerengine_cluster_kube_config).toBeUndefined();
    expect(Object.values(configs.charts.data.oci_containerengine_cluster_kube_config)).toHaveLength(1);
  });
});
