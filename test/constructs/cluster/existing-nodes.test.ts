import { ExistingCluster, ExistingNodes, PodPlacement, SchedulingAssertions } from 'cdktf-schedulable';
import { asks, clusterOf, codesFor, daemonSet, deployment, node, NOWHERE, object } from './fit/support';
import { fileOf, folderOf, yamlOf } from '../../readers/manifests/support';
import { BOTH } from '../../support/clusters';
import { modelOf, newStack } from '../../support/synth';

const inGroup = (name: string, group: string, more = {}) =>
  node(name, { labels: { 'eks.amazonaws.com/nodegroup': group }, ...more });
const NODES = [inGroup('a', 'web'), inGroup('b', 'web', { zone: 'b' }), inGroup('c', 'db'), node('d')];
const LIST = { apiVersion: 'v1', kind: 'List', items: NODES };

function nodesOf(...manifests: string[]) {
  const stack = newStack();
  return new ExistingNodes(stack, 'Nodes', { cluster: new ExistingCluster(stack, 'Cluster'), manifests });
}

const modelsOf = (...manifests: string[]) => nodesOf(...manifests).pools.map((pool) => ({ ...modelOf(pool), source: undefined }));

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
  expect(report.toText()).toContain('taken to have lost ebs.csi.aws.com/agent-not-ready since: a');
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
