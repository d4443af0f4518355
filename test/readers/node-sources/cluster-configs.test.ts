import { checked, clusterConfig, NODE_GROUP, nodeClass, nodePool, taint } from './support';
import { asks, deployment, NOWHERE, SHORT, ZONE } from '../../constructs/cluster/fit/support';

const APP = deployment('app', 1);
const SYSTEM = { name: 'system' };

const selecting = (nodeSelector: object, more = {}) => deployment('app', 1, { nodeSelector, ...more });
const codesOf = (...objects: object[]) => checked(objects).codes;

test("a group has eksctl's defaults: two m5.large", () => {
  const { pools, model } = checked([
    clusterConfig([SYSTEM], { nodeGroups: [{ name: 'own', desiredCapacity: 3 }] }),
    APP,
  ]);
  expect(pools).toEqual(['system 2', 'own 3']);
  expect(model.pools[0].templates[0].nodes.types.map(({ name }) => name)).toEqual(['m5.large']);
});

test.each([
  ['a list', [{ key: 'team', value: 'db', effect: 'NoSchedule' }]],
  ['a map', { team: 'db:NoSchedule' }],
])('taints as %s keep pods off', (_, taints) => {
  const config = clusterConfig([SYSTEM, { name: 'db', labels: { role: 'db' }, taints }]);
  expect(checked([config, selecting({ role: 'db' })]).text).toContain('had untolerated taint {team: db}');
  expect(codesOf(config, selecting({ role: 'db' }, { tolerations: [{ key: 'team', value: 'db' }] }))).toEqual([]);
});

test("only a managed group has EKS's label, and both have eksctl's", () => {
  const config = clusterConfig([SYSTEM], { nodeGroups: [{ name: 'own' }] });
  const selectors = [{ [NODE_GROUP]: 'system' }, { 'alpha.eksctl.io/nodegroup-name': 'own' }, { [NODE_GROUP]: 'own' }];
  expect(selectors.map((each) => codesOf(config, selecting(each)))).toEqual([[], [], NOWHERE]);
});

test('a group grows to its maxSize, and the fix names that', () => {
  const config = clusterConfig([{ name: 'a', instanceType: 'm5.xlarge', minSize: 1, maxSize: 3 }]);
  expect(codesOf(config, deployment('app', 3, asks({ cpu: 3 })))).toEqual([]);
  const { codes, text } = checked([config, deployment('app', 4, asks({ cpu: 3 }))]);
  expect([codes, text]).toEqual([SHORT, expect.stringContaining('`maxSize`')]);
});

test('a group that may grow says that this takes an autoscaler', () => {
  const textWith = (maxSize: number) => checked([clusterConfig([{ name: 'a', maxSize }]), APP]).text;
  expect([2, 3].map((maxSize) => textWith(maxSize).includes('An autoscaler is assumed'))).toEqual([false, true]);
});

test('a cluster without the default add-ons needs a CNI', () => {
  const codesWith = (...names: string[]) =>
    codesOf(
      clusterConfig([SYSTEM], {
        addonsConfig: { disableDefaultAddons: true },
        addons: names.map((name) => ({ name })),
      }),
      APP,
    );
  expect([codesWith('kube-proxy', 'coredns'), codesWith('vpc-cni', 'kube-proxy', 'coredns')]).toEqual([
    ['error startup-deadlock'],
    [],
  ]);
});

test('an add-on removes its start-up taint', () => {
  const group = { ...SYSTEM, taints: [taint('ebs.csi.aws.com/agent-not-ready', 'NoExecute')] };
  expect(codesOf(clusterConfig([group], { addons: [{ name: 'aws-ebs-csi-driver' }] }), APP)).toEqual([]);
});

test("a group's zones are its own, or else the cluster's", () => {
  const more = { availabilityZones: ['eu-west-1a', 'eu-west-1b'] };
  const app = selecting({ [ZONE]: 'eu-west-1b' });
  expect(codesOf(clusterConfig([SYSTEM], more), app)).not.toContain(NOWHERE[0]);
  expect(codesOf(clusterConfig([{ ...SYSTEM, availabilityZones: ['eu-west-1a'] }], more), app)).toEqual(NOWHERE);
});

test('CoreDNS needs a group that it tolerates', () => {
  const app = deployment('app', 1, { tolerations: [{ operator: 'Exists' }] });
  expect(checked([clusterConfig([{ name: 'a', taints: [taint('gpu')] }]), app]).findings).toMatchObject([
    { code: 'unschedulable', pod: 'coredns' },
  ]);
});

test('variables are unknown, not wrong', () => {
  const group = {
    name: '${GROUP}',
    instanceType: '$TYPE',
    desiredCapacity: '${SIZE}',
    spot: '${SPOT}',
    subnets: ['<<SUBNET>>'],
  };
  const config = clusterConfig([group], { availabilityZones: ['${REGION}a'] }, '${CLUSTER}');
  expect(codesOf(config, APP)).toEqual([]);
});

test('the ClusterConfigs of one cluster add up, and --cluster picks among several', () => {
  const configs = [clusterConfig([SYSTEM], {}, '${NAME}'), clusterConfig([{ name: 'more' }], {}, '$NAME')];
  const other = clusterConfig([{ name: 'test' }], {}, 'staging');
  expect(checked([...configs, APP]).pools).toEqual(['system 2', 'more 2']);
  expect(checked([...configs, other, APP]).text).toMatch(/of 2 clusters: .*staging[^]*--cluster NAME/);
  expect(checked([...configs, other, APP], { cluster: 'staging' }).pools).toEqual(['test 2']);
});

test('where it brings nodes that no input shows, a pod that fits no pool is a warning', () => {
  const [lost, karpenter] = [selecting({ team: 'none' }), clusterConfig([SYSTEM], { karpenter: { version: '1.8.0' } })];
  expect(codesOf(clusterConfig([SYSTEM], { remoteNetworkConfig: {} }), lost)).toEqual(['warning unverifiable']);
  expect(codesOf(karpenter, lost)).toEqual(['warning unverifiable']);
  expect(codesOf(karpenter, nodePool('a'), nodeClass(), lost)).toEqual(NOWHERE);
});

test.each<[object, RegExp]>([
  [{ instanceTyp: 'm5.large' }, /no such field, so write instanceType/],
  [{ minSize: 3, maxSize: 2 }, /maxSize.*at least the group's size, 3/],
  [{ taints: [taint('gpu', 'Never')] }, /the effect is one of/],
  [{ labels: { team: 'a b' } }, /labels\.team/],
])('the group %j is refused, and the others are read', (fields, message) => {
  const { findings, pools } = checked([clusterConfig([SYSTEM, { name: 'bad', ...fields }]), APP]);
  expect(pools).toEqual(['system 2']);
  expect(findings).toMatchObject([{ code: 'unreadable-input', message: expect.stringMatching(message) }]);
});

test('a group of two architectures is an error in its own words', () => {
  expect(checked([clusterConfig([{ name: 'a', instanceTypes: ['m5.large', 'm7g.large'] }]), APP]).text).toContain(
    'instanceTypes mixes arm64',
  );
});
