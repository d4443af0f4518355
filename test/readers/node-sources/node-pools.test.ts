import { checked, clusterConfig, isIn, NODE_POOL, nodeClass, nodePool, taint, TYPE } from './support';
import { asks, deployment, NOWHERE, object } from '../../constructs/cluster/fit/support';
import { nodeAffinity } from '../manifests/support';

const APP = deployment('app', 1);
const LOST = deployment('lost', 1, { nodeSelector: { team: 'none' } });
const MAYBE = ['warning unverifiable'];
const CRITICAL = { tolerations: [{ key: 'CriticalAddonsOnly', operator: 'Exists' }] };
const KARPENTER = deployment('karpenter', 2, {
  ...CRITICAL,
  affinity: nodeAffinity({ matchExpressions: [{ key: NODE_POOL, operator: 'DoesNotExist' }] }),
});

const codesOf = (...objects: object[]) => checked(objects).codes;
const autoPool = (name: string, nodeSpec = {}) =>
  nodePool(name, { nodeClassRef: { group: 'eks.amazonaws.com', kind: 'NodeClass', name: 'default' }, ...nodeSpec });

test('a pod is checked by the taints, the types and the limits of a NodePool', () => {
  expect(codesOf(nodePool('a'), nodeClass(), deployment('app', 1, asks({ cpu: 3 })))).toEqual([]);
  expect(codesOf(nodePool('a'), nodeClass(), deployment('app', 1, asks({ cpu: 5 })))).toEqual(NOWHERE);
  expect(codesOf(nodePool('a', { taints: [taint('gpu')] }), nodeClass(), APP)).toEqual(NOWHERE);
  expect(
    codesOf(nodePool('a', {}, { limits: { cpu: 4 } }), nodeClass(), deployment('app', 3, asks({ cpu: 3 }))),
  ).toEqual(['error insufficient-capacity']);
});

test('an architecture that no allowed type has is not one of the pool', () => {
  expect(checked([nodePool('a'), APP]).model.pools[0].templates.map(({ architecture }) => architecture)).toEqual([
    'amd64',
  ]);
});

test("its class sets its nodes' disk, and the fix names that field", () => {
  const app = deployment('app', 1, asks({ 'ephemeral-storage': '50Gi' }));
  const blockDeviceMappings = [{ deviceName: '/dev/xvda', ebs: { volumeSize: '100Gi' } }];
  expect(checked([nodePool('a'), nodeClass(), app]).text).toContain('`spec.blockDeviceMappings` in the EC2NodeClass');
  expect(codesOf(nodePool('a'), nodeClass('default', { blockDeviceMappings }), app)).toEqual([]);
});

test('files with no class get a note, and errors still hold', () => {
  const { codes, text } = checked([nodePool('a'), LOST]);
  expect([codes, text]).toEqual([NOWHERE, expect.stringContaining('EC2NodeClass default of NodePool a is not among')]);
});

test('files that have classes and lack the one that a NodePool names are only a part of the cluster', () => {
  expect(codesOf(nodePool('a'), nodeClass('other'), LOST)).toEqual([...MAYBE, ...MAYBE]);
});

test.each(['${TYPE}', '$TYPE', '<<TYPE>>', '<your type>'])('the placeholder %s is unknown, not wrong', (value) => {
  const pool = nodePool('a', { requirements: [isIn(TYPE, value)] });
  expect(codesOf(pool, nodeClass(), APP)).toEqual([]);
  expect(codesOf(pool, nodeClass(), deployment('app', 1, { nodeSelector: { [TYPE]: 'm5.large' } }))).not.toContain(
    NOWHERE[0],
  );
});

test('a NodePool of v1beta1 is read', () => {
  const pool = {
    ...nodePool('a', { nodeClassRef: { name: 'default' }, taints: [taint('gpu')] }),
    apiVersion: 'karpenter.sh/v1beta1',
  };
  expect(checked([pool, nodeClass(), APP]).text).toContain('had untolerated taint {gpu: }');
});

test("another cloud's NodePool is checked by its taints, and not by size", () => {
  const nodeClassRef = { group: 'karpenter.azure.com', kind: 'AKSNodeClass', name: 'default' };
  expect(codesOf(nodePool('a', { nodeClassRef, requirements: [] }), deployment('app', 1, asks({ cpu: 90 })))).toEqual(
    [],
  );
  expect(codesOf(nodePool('a', { nodeClassRef, requirements: [], taints: [taint('gpu')] }), APP)).toEqual(NOWHERE);
});

test('a NodeOverlay adds an extended resource', () => {
  const overlay = object('karpenter.sh/v1alpha1', 'NodeOverlay', 'fuse', {
    spec: { requirements: [], capacity: { 'example.com/fuse': 2 } },
  });
  const app = (amount: number) =>
    deployment('app', 1, asks({}, { resources: { limits: { 'example.com/fuse': amount } } }));
  expect(codesOf(nodePool('a'), nodeClass(), overlay, app(2))).toEqual([]);
  expect(codesOf(nodePool('a'), nodeClass(), app(2))).not.toEqual([]);
});

test('Auto Mode has labels of its own, and pools that only a ClusterConfig rules out', () => {
  const pool = autoPool('a', { requirements: [isIn('eks.amazonaws.com/instance-family', 'm5')] });
  const app = deployment('app', 1, { nodeSelector: { 'eks.amazonaws.com/instance-family': 'm5', [NODE_POOL]: 'a' } });
  const config = clusterConfig([], { autoModeConfig: { enabled: true } });
  expect([codesOf(pool, app), codesOf(pool, LOST), codesOf(pool, config, LOST)]).toEqual([[], MAYBE, NOWHERE]);
});

test('a NodePool that two files repeat is one, and where they differ a pod may fit either', () => {
  const same = checked({ 'a.yaml': [nodePool('a'), nodeClass(), APP], 'b.yaml': [nodePool('a')] });
  const other = checked({
    'a.yaml': [nodePool('a', { taints: [taint('gpu')] }), nodeClass(), APP],
    'b.yaml': [nodePool('a')],
  });
  expect([same.pools, same.codes, other.pools, other.codes]).toEqual([['a 0'], [], ['a 0'], MAYBE]);
});

test.each<[string, object, RegExp]>([
  ['a misspelt field', nodePool('a', { taint: [taint('gpu')] }), /no such field, so write taints/],
  ['a field at the wrong level', nodePool('a', {}, { taints: [taint('gpu')] }), /belongs in spec\.template\.spec/],
  ['a bad effect', nodePool('a', { taints: [taint('gpu', 'NO_SCHEDULE')] }), /taints\[0\]\.effect.*NO_SCHEDULE/],
  [
    'a misspelt label',
    nodePool('a', { requirements: [isIn('karpenter.k8s.aws/instance-famly', 'm5')] }),
    /instance-family/,
  ],
  ['another version', { ...nodePool('a'), apiVersion: 'karpenter.sh/v2' }, /Use karpenter\.sh\/v1/],
])('a NodePool with %s is refused with its line, and the others are read', (_, pool, message) => {
  const { findings, pools } = checked([pool, nodePool('b'), nodeClass(), APP]);
  expect(pools).toEqual(['b 0']);
  expect(findings).toMatchObject([
    {
      code: 'unreadable-input',
      message: expect.stringMatching(message),
      origin: expect.stringMatching(/app\.yaml:\d+$/),
    },
  ]);
});

test.each<[object, string]>([
  [{ ...nodePool('a'), kind: 'Nodepool' }, 'Did you mean NodePool?'],
  [{ ...nodePool('a'), apiVersion: 'karpenter.k8s.aws/v1' }, 'Use karpenter.sh/v1.'],
  [{ ...clusterConfig([]), kind: 'CLUSTERCONFIG' }, 'Did you mean ClusterConfig?'],
])('a pool of a misspelt kind is not passed over: %#', (pool, fix) => {
  const { codes, text } = checked([pool, nodePool('b'), nodeClass(), APP]);
  expect([codes, text]).toEqual([['error unreadable-input'], expect.stringContaining(fix)]);
});

describe('where the only pools are NodePools', () => {
  const tainted = nodePool('a', { taints: [taint('gpu')] });
  const app = deployment('app', 1, { tolerations: [{ operator: 'Exists' }] });

  test.each([{}, { replicas: 2 }])('the stock CoreDNS is assumed to run elsewhere, with the spec %j', (spec) => {
    expect(codesOf(nodePool('a', { taints: [taint('gpu')] }, spec), nodeClass(), app)).toEqual([]);
  });

  test('the controller and CoreDNS are named as not checked', () => {
    const dns = deployment('coredns', 2, CRITICAL, {}, { namespace: 'kube-system' });
    expect(checked([tainted, nodeClass(), app, KARPENTER, dns]).findings).toMatchObject([
      { code: 'unverifiable', pod: 'karpenter' },
      { code: 'unverifiable', pod: 'coredns' },
    ]);
  });

  test('the EBS driver may be an add-on that no input shows', () => {
    const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }];
    const stateful = [
      deployment('app', 1, { volumes }),
      object('v1', 'PersistentVolumeClaim', 'data', {
        spec: { storageClassName: 'gp3', accessModes: ['ReadWriteOnce'] },
      }),
      object('storage.k8s.io/v1', 'StorageClass', 'gp3', { provisioner: 'ebs.csi.aws.com' }),
    ];
    expect(checked([nodePool('a'), nodeClass(), ...stateful]).findings).toMatchObject([{ severity: 'warning' }]);
    expect(codesOf(clusterConfig([{ name: 'a' }]), ...stateful)).toEqual(['error volume-unavailable']);
  });

  test('any other pod is checked', () => {
    expect(codesOf(tainted, nodeClass(), APP, KARPENTER)).toEqual([...NOWHERE, ...MAYBE]);
  });

  test('the controller is checked once its node group is given', () => {
    const group = (key: string) => clusterConfig([{ name: 'system', taints: [taint(key)] }]);
    expect(codesOf(nodePool('a'), nodeClass(), KARPENTER, group('CriticalAddonsOnly'))).toEqual([]);
    expect(codesOf(nodePool('a'), nodeClass(), KARPENTER, group('other'))).toContain(NOWHERE[0]);
  });
});
