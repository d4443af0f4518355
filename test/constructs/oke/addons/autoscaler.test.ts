import { DataResource, TerraformVariable } from 'cdktf';
import {
  Architecture,
  ExistingNodePool,
  ExistingOkeCluster,
  MetricsServer,
  OciProvider,
  OkeAddon,
  OkeCluster,
  OkeClusterAutoscaler,
  OkeNetwork,
  OkeTaintedNodePool,
  PodPlacement,
} from 'cdktf-schedulable';
import { codesOf, newApp, newStack, synthApp, waitsFor } from '../../../support/synth';
import { addonsOf, ARM, CLUSTER, DEDICATED, okeStack, POOL, synth } from '../support';

const AMD64 = [Architecture.AMD64];
const FROM_ZERO = { size: undefined, minSize: 0, maxSize: 3, taints: [DEDICATED] };
const OTHER = 'ocid1.compartment.oc1..other';
const WHO =
  "where all {request.principal.type = 'workload', request.principal.namespace = 'kube-system', " +
  `request.principal.service_account = 'cluster-autoscaler', request.principal.cluster_id = '${CLUSTER.clusterId}'}`;

function withSystemPool(props = {}) {
  const setUp = okeStack({ allPoolsDeclared: true, ...props });
  return { ...setUp, system: setUp.addPool('System') };
}

const sizesOf = (cluster: ExistingOkeCluster) =>
  Object.fromEntries(cluster._model().now.pools.map(({ name, scaler, maxSize }) => [name, scaler && maxSize]));

const policiesOf = (stack: any) => Object.values<any>(synth(stack).resource.oci_identity_policy ?? {});

const grantsOf = ({ statements }: any) => statements.map((each: string) => /to (\w+ \S+) in/.exec(each)![1]).sort();

describe('OkeClusterAutoscaler', () => {
  test('it lists the pools that have sizes, whichever is declared first', () => {
    const { stack, cluster, addPool } = withSystemPool();
    const early = addPool('Early', { size: 2, minSize: 1, maxSize: 5 });
    const autoscaler = new OkeClusterAutoscaler(stack, 'Autoscaler', { cluster });
    const late = addPool('Late', FROM_ZERO);
    const chart = new MetricsServer(stack, 'Metrics', { cluster, pool: late });
    const idOf = ({ nodePool }: OkeTaintedNodePool) =>
      `\${oci_containerengine_node_pool.${nodePool.friendlyUniqueId}.id}`;

    expect(addonsOf(stack).ClusterAutoscaler.settings).toEqual({
      authType: 'workload',
      enforceNodeGroupMinSize: 'true',
      maxNodeProvisionTime: '25m',
      nodeSelectors: '{"kubernetes.io/arch":"amd64"}',
      nodes: `1:5:${idOf(early)}, 0:3:${idOf(late)}`,
    });
    expect([codesOf(cluster), sizesOf(cluster)]).toEqual([[], { early: 5, late: 3, system: undefined }]);
    expect(waitsFor(chart.release, autoscaler.resource)).toBe(true);
  });

  test("it waits for a policy of Oracle's six statements, for its own service account alone", () => {
    const { stack, cluster, addPool } = withSystemPool();
    addPool('Batch', FROM_ZERO);
    const homeRegionProvider = new OciProvider(stack, 'Home', { alias: 'home' });
    const { resource, policies } = new OkeClusterAutoscaler(stack, 'Autoscaler', { cluster, homeRegionProvider });
    const grants = ['manage cluster-node-pools', 'manage instance-family', 'use subnets', 'use vnics'];
    const statements = [...grants, 'inspect compartments', 'read virtual-network-family'].map(
      (grant) => `Allow any-user to ${grant} in compartment id ${CLUSTER.compartmentId} ${WHO}`,
    );
    expect(policiesOf(stack)).toMatchObject([
      { compartment_id: CLUSTER.compartmentId, provider: 'oci.home', statements },
    ]);
    expect([waitsFor(resource, policies[0]), addonsOf(stack).ClusterAutoscaler.provider]).toEqual([true, undefined]);
  });

  test("a pool's compartment and the network's each get a policy of their own", () => {
    const { stack, cluster, addPool } = withSystemPool();
    const networkCompartmentId = 'ocid1.compartment.oc1..network';
    const autoscaler = new OkeClusterAutoscaler(stack, 'Autoscaler', { cluster, networkCompartmentId });
    ['One', 'Two'].forEach((id) => addPool(id, { ...FROM_ZERO, compartmentId: OTHER }));
    const byCompartment = Object.fromEntries(policiesOf(stack).map((each) => [each.compartment_id, grantsOf(each)]));
    const both = ['use subnets', 'use vnics'];
    expect(byCompartment).toMatchObject({
      [OTHER]: ['inspect compartments', 'manage cluster-node-pools', 'manage instance-family', ...both],
      [networkCompartmentId]: ['inspect compartments', 'read virtual-network-family', ...both],
    });
    expect(autoscaler.policies.map((policy) => waitsFor(autoscaler.resource, policy))).toEqual([true, true, true]);
    expect(new Set(policiesOf(stack).map(({ name }) => name)).size).toBe(3);
  });

  test("an OkeCluster knows its network's compartment", () => {
    const stack = newStack();
    new OciProvider(stack, 'Oci');
    const network = new OkeNetwork(stack, 'Network', { compartmentId: OTHER });
    const { compartmentId } = CLUSTER;
    const props = { clusterName: 'shop', kubernetesVersion: 'v1.35.2', compartmentId, network, enhanced: true };
    const cluster = new OkeCluster(stack, 'Oke', props);
    new OkeTaintedNodePool(stack, 'Pool', { cluster, shape: POOL.shape, maxSize: 3 });
    new OkeClusterAutoscaler(stack, 'Autoscaler', { cluster });
    expect(new Set(policiesOf(stack).map((each) => each.compartment_id))).toEqual(new Set([compartmentId, OTHER]));
  });

  test('users can bring their own policy, and pools that the library does not make', () => {
    const { stack, cluster, addPool } = withSystemPool();
    addPool('Batch', FROM_ZERO);
    new ExistingNodePool(stack, 'Old', { cluster, architecture: Architecture.AMD64, size: 0, maxSize: 9 });
    const policy = new DataResource(stack, 'Mine');
    const nodes = '0:9:ocid1.nodepool.oc1.phx.old';
    const props = { cluster, createPolicy: false, dependsOn: [policy], configuration: { nodes } };
    const { resource } = new OkeClusterAutoscaler(stack, 'Autoscaler', props);
    expect([policiesOf(stack), waitsFor(resource, policy), codesOf(cluster)]).toEqual([[], true, []]);
    expect(addonsOf(stack).ClusterAutoscaler.settings.nodes).toMatch(new RegExp(`^0:3:\\S+, ${nodes}$`));
  });

  test('a pool that has sizes and is also in a nodes of your own is reported', () => {
    const { stack, cluster, addPool } = withSystemPool();
    const nodes = `0:9:${addPool('Batch', FROM_ZERO).nodePoolId}`;
    new OkeClusterAutoscaler(stack, 'Autoscaler', { cluster, configuration: { nodes } });
    expect([codesOf(cluster), sizesOf(cluster).batch]).toEqual([['warning addon-misconfigured'], 3]);
  });

  test('sizes may be tokens', () => {
    const { stack, cluster, addPool } = withSystemPool();
    addPool('Batch', { ...FROM_ZERO, maxSize: new TerraformVariable(stack, 'most', {}).numberValue });
    new OkeClusterAutoscaler(stack, 'Autoscaler', { cluster });
    expect(addonsOf(stack).ClusterAutoscaler.settings.nodes).toMatch(/"0:", \(var\.most\), ":", \(oci_container/);
    expect([codesOf(cluster), sizesOf(cluster).batch]).toEqual([[], '(known at apply)']);
  });

  test('a pool with sizes and no autoscaler is reported, and so is an autoscaler with no such pool', () => {
    const sized = withSystemPool();
    sized.addPool('Batch', FROM_ZERO);
    expect(codesOf(sized.cluster)).toEqual(['warning addon-misconfigured']);
    expect(sized.cluster.check().warnings[0].fix).toContain('add an OkeClusterAutoscaler');

    const { stack, cluster } = withSystemPool();
    new OkeClusterAutoscaler(stack, 'Autoscaler', { cluster });
    expect(() => synth(stack)).toThrow(/configuration names no pool[^]*give a pool a maxSize/);
  });

  test('it must have a node that it need not start itself', () => {
    const { stack, cluster, addPool } = okeStack({ allPoolsDeclared: true });
    addPool('Arm', { shape: ARM, traitTaints: { arm64: false } });
    const pool = addPool('Empty', { ...FROM_ZERO, taints: [] });
    new OkeClusterAutoscaler(stack, 'Autoscaler', { cluster });
    expect(codesOf(cluster)).toEqual(['error startup-deadlock']);
    stack.node.tryRemoveChild('Autoscaler');
    new OkeClusterAutoscaler(stack, 'OnArm', { cluster, architectures: Object.values(Architecture) });
    expect(codesOf(cluster)).toEqual([]);
    stack.node.tryRemoveChild('OnArm');
    expect(() => new OkeClusterAutoscaler(stack, 'Pinned', { cluster, pool })).toThrow(
      'pool is prod/Empty, which has no nodes until the autoscaler runs',
    );
  });

  test.each([
    [{ enhanced: false }, {}, 'prod/Oke is a basic cluster'],
    [{}, { configuration: { authType: 'instance' } }, 'configuration.authType is set'],
    [{}, { configuration: { nodeGroupAutoDiscovery: 'x' } }, 'or use an OkeAddon'],
    [{}, { configuration: { nodes: ['a'] } }, 'configuration.nodes must be'],
    [{}, { createPolicy: false, networkCompartmentId: OTHER }, 'networkCompartmentId is only for its policy'],
  ])('%j with %j is refused', (clusterProps, props, message) => {
    const { stack, cluster } = okeStack(clusterProps);
    expect(() => new OkeClusterAutoscaler(stack, 'Autoscaler', { cluster, ...props })).toThrow(message);
  });

  describe('with pools in another stack', () => {
    function twoStacks() {
      const app = newApp();
      const [base, nodes] = ['base', 'nodes'].map((id) => newStack(app, id));
      [base, nodes].forEach((stack) => new OciProvider(stack, 'Oci'));
      const clusterId = new DataResource(base, 'Made').id;
      const cluster = new ExistingOkeCluster(base, 'Oke', { ...CLUSTER, clusterId, allPoolsDeclared: true });
      new OkeTaintedNodePool(base, 'System', { ...POOL, cluster });
      const addPool = () => new OkeTaintedNodePool(nodes, 'Batch', { ...POOL, ...FROM_ZERO, cluster });
      return { app, base, cluster, addPool };
    }

    test('it reads their OCIDs from a later stack', () => {
      const { app, cluster, addPool } = twoStacks();
      const addons = newStack(app, 'addons');
      new OciProvider(addons, 'Oci');
      new OkeClusterAutoscaler(addons, 'Autoscaler', { cluster });
      addPool();
      expect(JSON.stringify(synthApp(app).addons.resource)).toMatch(/0:3:\$\{data\.terraform_remote_state\.\S*nodes/);
      expect([codesOf(cluster), sizesOf(cluster).batch]).toEqual([[], 3]);
    });

    test('it is refused in the stack that theirs needs', () => {
      const { base, cluster, addPool } = twoStacks();
      new OkeClusterAutoscaler(base, 'Autoscaler', { cluster });
      expect(addPool).toThrow('Move the autoscaler into nodes or a later stack');
    });
  });
});

describe("the check trusts OKE's autoscaler", () => {
  function configured(
    configure: (pools: Record<string, OkeTaintedNodePool>, token: string) => object,
    batchProps = {},
  ) {
    const { stack, cluster, addPool, system } = withSystemPool();
    const batch = addPool('Batch', { size: 0, autoscaled: true, taints: [DEDICATED], ...batchProps });
    const configuration = configure({ system, batch }, new TerraformVariable(stack, 'given', {}).stringValue);
    const addon = new OkeAddon(stack, 'Scaler', {
      cluster,
      addonName: 'ClusterAutoscaler',
      architectures: AMD64,
      configuration,
    });
    new PodPlacement(stack, 'Job', { cluster, architectures: AMD64, pool: batch, replicas: 3, onePerNode: true });
    return { cluster, addon, system };
  }
  const discovery = (tags: string, compartment = CLUSTER.compartmentId) => ({
    nodeGroupAutoDiscovery: `compartmentId:${compartment},nodepoolTags:${tags},min:0,max:4`,
  });
  const NOT_TOLD = ['warning addon-misconfigured', 'error unschedulable'].sort();

  test.each<[string, Parameters<typeof configured>[0], string[]]>([
    ['a pool that it names', ({ batch }) => ({ nodes: `0:3:${batch.nodePoolId}` }), []],
    ['a pool that it leaves out', ({ system }) => ({ nodes: `1:5:${system.nodePoolId}` }), NOT_TOLD],
    ['too low a maximum', ({ batch }) => ({ nodes: `0:2:${batch.nodePoolId}` }), ['error insufficient-capacity']],
    [
      'too low a total',
      ({ batch }) => ({ nodes: `0:9:${batch.nodePoolId}`, maxNodesTotal: 2 }),
      ['error insufficient-capacity'],
    ],
    ['a list that is a token', (_, nodes) => ({ nodes }), ['warning unverifiable']],
    ['an OCID that may be its own', () => ({ nodes: '0:3:ocid1.nodepool.oc1.phx.a' }), ['warning unverifiable']],
    ['tags that the pool has', () => discovery('team=ml&Ops.Tier=batch'), []],
    ['a tag that it lacks', () => discovery('team=ml&other=x'), NOT_TOLD],
    ['another compartment', () => discovery('team=ml', OTHER), NOT_TOLD],
    ['a tag that is a token', (_, value) => discovery(`team=${value}`), ['warning unverifiable']],
    [
      'both keys',
      ({ batch }) => ({ ...discovery('a=b'), nodes: `0:3:${batch.nodePoolId}` }),
      ['error addon-misconfigured'],
    ],
    [
      'a range the wrong way round',
      () => ({ nodes: '3:1:ocid1.nodepool.oc1.phx.a' }),
      ['error addon-misconfigured', 'warning unverifiable'],
    ],
  ])('given %s', (_name, configure, codes) => {
    const tags = { freeformTags: { team: 'ml' }, definedTags: { 'Ops.Tier': 'batch' } };
    expect(codesOf(configured(configure, tags).cluster).sort()).toEqual(codes);
  });

  test("up to a pool's own tag maxSize, which wins over that of discovery", () => {
    const { cluster } = configured(() => discovery('team=ml'), { freeformTags: { team: 'ml', maxSize: '7' } });
    expect(sizesOf(cluster).batch).toBe(7);
  });

  test('as an override leaves its configuration', () => {
    const { cluster, addon, system } = configured(({ batch }) => ({ nodes: `0:3:${batch.nodePoolId}` }));
    addon.resource.addOverride('configurations', [{ key: 'nodes', value: `1:5:${system.nodePoolId}` }]);
    expect(codesOf(cluster).sort()).toEqual(NOT_TOLD);
    expect(cluster.check().notes).toContainEqual(expect.stringMatching(/System.*each apply sets its size back/));
  });
});
