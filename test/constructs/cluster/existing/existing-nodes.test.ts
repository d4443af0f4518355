import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformStack } from 'cdktf';
import {
  ArchAwareNodePool,
  ExistingCluster,
  ExistingEksCluster,
  ExistingNodes,
  ExistingNodesProps,
  ExistingWorkloads,
  PodPlacement,
  SchedulingAssertions,
} from 'cdktf-schedulable';
import { fileOf, folderOf, yamlOf } from '../../../readers/manifests/support';
import {
  clusterConfig,
  NODE_GROUP,
  NODE_POOL,
  nodeClass,
  nodePool,
  state,
  taint,
} from '../../../readers/node-sources/support';
import { stateOf } from '../../../readers/terraform/files/plans';
import { BOTH } from '../../../support/clusters';
import { codesOf, modelOf, newStack, temporaryFolder } from '../../../support/synth';
import { asks, clusterOf, codesFor, daemonSet, deployment, node, NOWHERE, object } from '../fit/support';

const inGroup = (name: string, group: string, more = {}) =>
  node(name, { labels: { 'eks.amazonaws.com/nodegroup': group }, ...more });
const NODES = [inGroup('a', 'web'), inGroup('b', 'web', { zone: 'b' }), inGroup('c', 'db'), node('d')];
const LIST = { apiVersion: 'v1', kind: 'List', items: NODES };

function nodesOf(...manifests: string[]) {
  const stack = newStack();
  return new ExistingNodes(stack, 'Nodes', { cluster: new ExistingCluster(stack, 'Cluster'), manifests });
}

const modelsOf = (...manifests: string[]) =>
  nodesOf(...manifests).pools.map((pool) => ({ ...modelOf(pool), source: undefined }));

test('it has a pool for each node group, and one for the rest', () => {
  expect(modelsOf(fileOf(NODES)).map(({ name, size }) => `${name} ${size}`)).toEqual(['nodes 1', 'db 1', 'web 2']);
});

test.each<[string, () => string[]]>([
  ['a List in YAML', () => [fileOf([LIST])]],
  ['a List in JSON', () => [fileOf(JSON.stringify(LIST), 'nodes.json')]],
  [
    "the API's NodeList",
    () => [
      fileOf(
        JSON.stringify({ ...LIST, kind: 'NodeList', items: NODES.map(({ kind, apiVersion, ...rest }) => rest) }),
        'nodes.json',
      ),
    ],
  ],
  ["PowerShell's UTF-16", () => [fileOf(Buffer.from(`\ufeff${yamlOf([LIST]).replace(/\n/g, '\r\n')}`, 'utf16le'))]],
  ['another order, among other objects', () => [fileOf([deployment('app', 1), ...[...NODES].reverse()])]],
  ['a folder', () => [folderOf({ 'one.yaml': NODES.slice(0, 2), 'two.yaml': NODES.slice(2) })]],
  ['the same nodes twice', () => [fileOf(NODES), fileOf(JSON.stringify(LIST), 'nodes.json')]],
])('%s gives the same pools', (_, files) => {
  expect(modelsOf(...files())).toEqual(modelsOf(fileOf(NODES)));
});

test.each<[string, object[], RegExp]>([
  ['no Node', [deployment('app', 1)], /app\.yaml.*There is no pool, only: Deployment.*kubectl get nodes/],
  ...['node', 'NODE', 'Node.', ' Node ', 'Nodes', 'Ｎｏｄｅ'].map((kind): [string, object[], RegExp] => [
    `the kind "${kind}"`,
    [node('a'), { ...node('b'), kind }],
    /app\.yaml:\d+.*v1 has no such kind\. Did you mean Node\?/,
  ]),
  ['another apiVersion', [node('a'), { ...node('b'), apiVersion: 'V1' }], /V1 has no such kind\. Use v1\./],
  ['no status', [{ ...node('a'), status: undefined }], /app\.yaml:\d+.*Node a has no status\.allocatable/],
  ['two that differ', [node('a'), node('a', { cpu: 8 })], /Node a differs from the one at .*app\.yaml/],
  ['a bad quantity', [node('a', { memory: '8GB' })], /app\.yaml:\d+.*allocatable\.memory.*8GB/],
  ['a bad taint', [node('a', { spec: { taints: [{ key: 'k', effect: 'Never' }] } })], /taints\[0\]\.effect.*Never/],
])('a file with %s is refused', (_, objects, message) => {
  expect(() => nodesOf(fileOf(objects))).toThrow(message);
});

test("a custom resource named Node is not one of the cluster's", () => {
  const stranger = { apiVersion: 'longhorn.io/v1beta2', kind: 'Node', metadata: { name: 'a' } };
  expect(modelsOf(fileOf([...NODES, stranger]))).toEqual(modelsOf(fileOf(NODES)));
});

test('a cordoned node takes no pod', () => {
  expect(codesFor([node('a', { spec: { unschedulable: true } }), deployment('app', 1)])).toEqual(NOWHERE);
});

test('a node that was still starting is taken to have started, and the report says so', () => {
  const taints = [{ key: 'ebs.csi.aws.com/agent-not-ready', effect: 'NoExecute' }];
  const report = clusterOf([node('a', { spec: { taints } }), deployment('app', 1)]).cluster.check();
  expect(report.findings).toEqual([]);
  expect(report.toText()).toContain('assumed to have lost ebs.csi.aws.com/agent-not-ready since: a');
});

test('nodes of an undeclared Karpenter do not show all that it can launch', () => {
  const launched = node('a', { labels: { 'karpenter.sh/nodepool': 'default' } });
  expect(codesFor([launched, deployment('app', 1, { nodeSelector: { gpu: 'yes' } })])).toEqual([
    'warning unverifiable',
  ]);
});

test('a pod is pinned to a pool by the label that names it', () => {
  const { stack, cluster, nodes } = clusterOf([NODES, deployment('other', 1)]);
  const placement = new PodPlacement(stack, 'App', { cluster, architectures: BOTH, pool: nodes.pool('db') });
  expect(placement.nodeSelector).toMatchObject({ 'eks.amazonaws.com/nodegroup': 'db' });
  expect(() => SchedulingAssertions.of(cluster).onlyRunsOn(placement, nodes.pool('db'))).not.toThrow();
  expect(() => nodes.pool('webs')).toThrow(/no pool "webs".*web/);
});

test.each(['karpenter.sh/disrupted', 'ToBeDeletedByClusterAutoscaler', 'node.kubernetes.io/unreachable'])(
  'a node with the taint %s takes no pod, and no DaemonSet is missed on it',
  (key) => {
    const leaving = node('b', { spec: { taints: [{ key, effect: 'NoSchedule' }] } });
    expect(codesFor([node('a'), leaving, daemonSet('agent')])).toEqual([]);
    expect(codesFor([leaving, deployment('app', 1)])).toEqual(NOWHERE);
  },
);

test("Fargate's nodes do not show all that it can launch", () => {
  const taints = [{ key: 'eks.amazonaws.com/compute-type', value: 'fargate', effect: 'NoSchedule' }];
  const { findings, notes } = clusterOf([
    node('a', { spec: { taints } }),
    deployment('app', 1),
    daemonSet('agent'),
  ]).cluster.check();
  expect(findings).toMatchObject([{ code: 'unverifiable', pod: 'app' }]);
  expect(notes).toContainEqual(expect.stringContaining('gets a warning and no error'));
});

test('a static pod takes room on its own node', () => {
  const mirror = object('v1', 'Pod', 'etcd-a', {
    metadata: { ownerReferences: [{ kind: 'Node', name: 'a', controller: true }] },
    spec: asks({ cpu: 3 }),
  });
  const app = deployment('app', 1, asks({ cpu: 2 }));
  expect([codesFor([node('a'), mirror, app]), codesFor([node('a'), node('b'), mirror, app])]).toEqual([NOWHERE, []]);
});

describe('pools that files declare', () => {
  const EKS = { clusterName: 'prod', kubernetesVersion: '1.35', subnetIds: ['subnet-0a', 'subnet-0b'] };

  function read(files: Parameters<typeof folderOf>[0] | string, props: Partial<ExistingNodesProps> = {}) {
    const stack = newStack();
    const cluster = new ExistingEksCluster(stack, 'Cluster', { ...EKS, allPoolsDeclared: true });
    const manifests = [typeof files === 'string' ? files : folderOf(files)];
    const nodes = new ExistingNodes(stack, 'Nodes', { cluster, manifests, ...props });
    const pin = (name: string) =>
      new PodPlacement(stack, name, { cluster, architectures: BOTH, pool: nodes.pool(name) });
    return { stack, cluster, pin, names: nodes.pools.map(({ poolName }) => poolName) };
  }

  const MIXED = {
    'state.json': state({ web: {} }),
    'eksctl.yaml': [clusterConfig([{ name: 'db' }])],
    'karpenter.yaml': [nodePool('batch', { taints: [taint('batch')] }), nodeClass()],
    'live.yaml': [...NODES, deployment('lost', 1, { nodeSelector: { team: 'none' } })],
    'README.md': 'Our cluster.',
  };

  test("ExistingWorkloads takes the cluster's own add-ons from a state of two clusters, or throws", () => {
    const addonsOf = (...names: string[]) => {
      const addons = names.map((cluster_name, at) => ({
        address: `aws_eks_addon.${cluster_name}`,
        after: { cluster_name, addon_name: ['kube-proxy', 'vpc-cni'][at] },
      }));
      const { stack, cluster } = read({ 'state.json': state({ web: {} }) });
      const manifests = [folderOf({ 'state.json': JSON.stringify(stateOf(addons)) })];
      const { path } = new ExistingWorkloads(stack, 'Addons', { cluster, manifests }).node;
      const { pods } = cluster._model().now.workloads.find((each) => each.path === path)!;
      return pods.map(({ name }) => name);
    };
    expect(addonsOf('prod', 'lab')).toEqual(['kube-proxy']);
    expect(() => addonsOf('dev', 'lab')).toThrow(/2 clusters.*give the files of one cluster/s);
  });

  test('all kinds are read together, each pool once, and their pods are passed over', () => {
    const { cluster, names } = read(MIXED);
    expect([names.sort(), codesOf(cluster)]).toEqual([['batch', 'db', 'nodes', 'web'], []]);
  });

  test('exclude leaves files out', () => {
    expect(read(MIXED, { exclude: ['*.yaml'] }).names).toEqual(['web']);
  });

  test('a pod is pinned to each by its own label, and tolerates its taints', () => {
    const { cluster, pin } = read(MIXED);
    const placements = ['batch', 'db', 'web'].map(pin);
    expect(placements.map(({ nodeSelector }) => nodeSelector)).toEqual([
      { [NODE_POOL]: 'batch' },
      { [NODE_GROUP]: 'db' },
      { [NODE_GROUP]: 'web' },
    ]);
    expect(placements[0].tolerations).toEqual([{ key: 'batch', operator: 'Exists', effect: 'NoSchedule' }]);
    expect(codesOf(cluster)).toEqual([]);
  });

  test('no unknown value reaches a toleration or a selector', () => {
    const taints = [{ ...taint('team'), value: '${TEAM}' }, taint('${KEY}')];
    const group = { name: '${NAME}', labels: { role: 'db', team: '${TEAM}' }, taints };
    const { nodeSelector, tolerations } = read({ 'a.yaml': [clusterConfig([group], {}, '${CLUSTER}')] }).pin('${NAME}');
    expect([nodeSelector, tolerations]).toEqual([
      { role: 'db' },
      [{ key: 'team', operator: 'Exists', effect: 'NoSchedule' }],
    ]);
  });

  test("another app's cdktf.out gives its pools", () => {
    const app = new App({ outdir: temporaryFolder() });
    const stack = new TerraformStack(app, 'nodes');
    new AwsProvider(stack, 'Aws', { region: 'eu-west-1' });
    const cluster = new ExistingEksCluster(stack, 'Cluster', {
      ...EKS,
      nodeSecurityGroupIds: ['sg-0123456789abcdef0'],
    });
    new ArchAwareNodePool(stack, 'General', { cluster, instanceTypes: ['m7i.large'] });
    app.synth();
    const { names, pin } = read(app.outdir);
    expect([names, pin('general').nodeSelector]).toEqual([['general'], { 'cdktf-schedulable/pool': 'general' }]);
  });

  test("of several clusters, the one with the cluster's name is read", () => {
    const [prod, staging, test] = ['prod', 'staging', 'test'].map((name) => clusterConfig([{ name }], {}, name));
    expect(read({ 'a.yaml': [prod, staging] }).names).toEqual(['prod']);
    expect(read({ 'a.json': state({ web: {}, other: { cluster_name: 'staging' } }) }).names).toEqual(['web']);
    expect(() => read({ 'a.yaml': [staging, test] })).toThrow(/Nodes.*of 2 clusters.*give the files of one cluster/);
  });

  test('a pool that cannot be read is refused, in the words of the props', () => {
    const bad = nodePool('a', { taints: [taint('gpu', 'Never')] });
    expect(() => read({ 'a.yaml': [bad] })).toThrow(/Nodes.*a\.yaml:\d+.*effect.*Never.*`exclude`/);
  });

  test('nodes that the files only hint at make a pod with no pool a warning', () => {
    const config = clusterConfig([{ name: 'db', taints: [taint('db')] }], { remoteNetworkConfig: {} });
    expect(codesOf(read({ 'a.yaml': [config] }).cluster)).toEqual(['warning unverifiable']);
  });
});
