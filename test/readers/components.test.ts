import { nodeLabelsOf, removalsOf, roleOf } from '../../lib/readers/components';
import { isStartupKey } from '../../lib/readers/nodes/startup-keys';
import { UNKNOWN } from '../../lib/util/unknown';

const named = (text: string, more = {}) => ({ kind: text.split(' ')[0], name: text.split(' ')[1], ...more });

test.each([
  ...['ebs.csi.aws.com', 'fsx.csi.aws.com', 's3.csi.aws.com', 'disk.csi.azure.com', 'node.cilium.io'].map(
    (domain) => `${domain}/agent-not-ready`,
  ),
  'cni.istio.io/not-ready',
  'example.com/mesh-cni-not-ready',
  'example.com/AgentNotReady',
  'node.kubernetes.io/network-unavailable',
  'node.cloudprovider.kubernetes.io/uninitialized',
  'node.cluster.x-k8s.io/uninitialized',
  'karpenter.sh/unregistered',
  'startup-taint.cluster-autoscaler.kubernetes.io/warm-up',
  'readiness.k8s.io/network',
])('%s is a start-up taint by its kind', (key) => {
  expect(isStartupKey(key)).toBe(true);
});

test.each(['example.com/secrets-not-ready', 'example.com/prod-not-ready', 'license-unregistered'])(
  '%s may be one',
  (key) => {
    expect(isStartupKey(key)).toBe(UNKNOWN);
  },
);

test.each([
  'dedicated',
  'nvidia.com/gpu',
  'not-ready.example.com/team',
  'cannot-ready',
  'node-role.kubernetes.io/control-plane',
])('%s is none', (key) => {
  expect(isStartupKey(key)).toBe(false);
});

test.each([
  ['Deployment edge-coredns', {}, [], [], 'dns'],
  ['Deployment edge-coredns', {}, ['dns'], [], undefined],
  ['Deployment edge-coredns', { namespace: 'kube-system' }, [], ['dns'], undefined],
  ['Deployment coredns', { namespace: 'kube-system' }, [], ['dns'], 'dns'],
  ['Deployment coredns', { namespace: 'edge' }, [], ['dns'], undefined],
  ['Deployment coredns', { role: 'autoscaler' }, ['autoscaler'], [], 'autoscaler'],
  ['Deployment other-cluster-autoscaler', {}, ['autoscaler'], [], undefined],
  ['DaemonSet kube-proxy', {}, ['service-proxy'], [], undefined],
  ['DaemonSet aws-node', {}, [], [], 'windows-cni'],
  ['DaemonSet calico-node-windows', {}, [], [], 'windows-cni'],
  ['DaemonSet nvidia-device-plugin', {}, ['nvidia-device-plugin'], [], 'nvidia-device-plugin'],
])('%s with %j, where %j is declared and %j built in, has the role %s', (text, more, declared, builtIn, role) => {
  expect(roleOf(named(text, more), { declared, builtIn })).toBe(role);
});

test.each([
  ['DaemonSet fsx-csi-node', 'fsx.csi.aws.com/agent-not-ready'],
  ['DaemonSet fsx-openzfs-csi-node', 'fsx.openzfs.csi.aws.com/agent-not-ready'],
  ['Deployment hcloud-cloud-controller-manager', 'node.cloudprovider.kubernetes.io/uninitialized'],
])('%s removes %s where a pool has it, unless it is declared to remove nothing', (text, key) => {
  const keysOf = (declared: any, keys: string[]) => removalsOf([named(text)], declared, keys).map((each) => each.key);
  expect([
    keysOf(undefined, [key, 's3.csi.aws.com/agent-not-ready']),
    keysOf(undefined, []),
    keysOf([], [key]),
  ]).toEqual([[key], [], []]);
});

test("each of a driver's DaemonSets removes its taint", () => {
  const names = ['ebs-csi-node', 'ebs-csi-node-windows', 'a-fsx-csi-node', 'b-fsx-csi-node'];
  const pods = names.map((name) => named(`DaemonSet ${name}`));
  expect(removalsOf(pods, undefined, ['fsx.csi.aws.com/agent-not-ready']).map(({ nodePod }) => nodePod)).toEqual(names);
});

test('a remover is recognised once', () => {
  expect(removalsOf([named('DaemonSet ebs-csi-node')], undefined, ['ebs.csi.aws.com/agent-not-ready'])).toHaveLength(1);
});

test.each([
  ['DaemonSet ebs-csi-node', 'topology.ebs.csi.aws.com/zone'],
  ['DaemonSet csi-azuredisk-node', 'topology.*csi*/*'],
  ['DaemonSet ebs-csi-node-windows', 'topology.ebs.csi.aws.com/zone'],
  ['DaemonSet csi-gce-pd-node', 'topology.gke.io/*'],
  ['DaemonSet topolvm-node', 'topology.topolvm.io/*'],
  ['DaemonSet aws-cloud-controller-manager', 'topology.k8s.aws/*'],
  ['Deployment hcloud-cloud-controller-manager', 'instance.hetzner.cloud/*'],
  ['DaemonSet nvdp-node-feature-discovery-worker', 'feature.node.kubernetes.io/*'],
  ['Deployment gpu-operator', 'nvidia.com/*'],
  ['DaemonSet cloud-controller-manager', 'topology.kubernetes.io/zone'],
])('%s puts %s on nodes', (text, key) => {
  expect(Object.keys(nodeLabelsOf(named(text))!)).toContain(key);
});
