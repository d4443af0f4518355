import { checked, clusterConfig, NODE_GROUP, NODE_POOL, nodeClass, nodePool, state, TYPE } from './support';
import { asks, deployment, node, NOWHERE } from '../../constructs/cluster/fit/support';
import { GENERAL, group, Planned, planOf } from '../terraform/files/plans';

const APP = deployment('app', 1);
const plan = (...resources: Planned[]) => JSON.stringify(planOf(resources));
const deleted = ({ address, after }: Planned): Planned => ({
  address,
  before: after,
  after: null,
  actions: ['delete'],
});
const nodesWith = (labels: object) =>
  ['a', 'b'].map((zone) => node(`node-${zone}`, { zone, labels: { [TYPE]: 'm6i.large', ...labels } }));
const addon = (name: string, more = {}, label = 'this'): Planned => ({
  address: `aws_eks_addon.${label}`,
  after: { cluster_name: 'shop', addon_name: name, ...more },
});

describe('a plan beside a live cluster', () => {
  const app = deployment('app', 1, { nodeSelector: { role: 'db' } });
  const old = group('db', { labels: { role: 'db' } });
  const live = [...nodesWith({ [NODE_GROUP]: 'db', role: 'db' }), app];

  test.each<[string, Planned, string[], string[]]>([
    ['keeps', old, ['general 2', 'db 2'], []],
    ['deletes', deleted(old), ['general 2'], ['error unschedulable']],
    [
      'replaces',
      { ...group('cache'), address: old.address, before: old.after, actions: ['create', 'delete'] },
      ['general 2', 'cache 2'],
      ['error unschedulable'],
    ],
    ['takes the label from', group('db'), ['general 2', 'db 2'], ['warning unverifiable']],
  ])('that %s the group of the Nodes', (_, change, pools, codes) => {
    expect(checked({ 'plan.json': plan(GENERAL, change), 'live.yaml': live })).toMatchObject({ pools, codes });
  });

  test('takes no Nodes for a group whose prefix merely starts their name', () => {
    const prefixed = group('web', { node_group_name: null, node_group_name_prefix: 'web-' });
    const files = { 'plan.json': plan(prefixed), 'live.yaml': [...nodesWith({ [NODE_GROUP]: 'web-arm-2026' }), APP] };
    expect(checked(files).pools).toEqual(['web 2', 'web-arm-2026 2']);
  });

  test('that deletes a NodePool leaves out its live object and its Nodes, but not a manifest that takes over', () => {
    const sent = deleted({ address: 'kubernetes_manifest.db', after: { manifest: nodePool('db') } });
    const poolsWith = (metadata: object) =>
      checked({
        'plan.json': plan(GENERAL, sent),
        'live.yaml': [{ ...nodePool('db'), metadata }, nodeClass(), ...nodesWith({ [NODE_POOL]: 'db' }), APP],
      }).model.pools.map(({ name }) => name);
    expect([poolsWith({ name: 'db', uid: '1' }), poolsWith({ name: 'db' })]).toEqual([['general'], ['general', 'db']]);
  });

  test.each([2, 5])('trusts the zone label of a CSI driver, in a group of up to %d nodes', (max_size) => {
    const key = 'topology.ebs.csi.aws.com/zone';
    const nodes = ['a', 'b'].map((zone) =>
      node(`node-${zone}`, { zone, labels: { [TYPE]: 'm6i.large', [NODE_GROUP]: 'db', [key]: zone } }),
    );
    const db = group('db', {
      subnet_ids: ['s-a', 's-b'],
      scaling_config: [{ desired_size: 2, min_size: 2, max_size }],
    });
    const pinned = deployment('app', 1, { nodeSelector: { [key]: 'a' } });
    expect(checked({ 'plan.json': plan(db), 'live.yaml': [...nodes, pinned] }).codes).toEqual([]);
  });
});

describe("Terraform's files beside a ClusterConfig", () => {
  const filesOf = (name: string) => ({
    'plan.json': plan(GENERAL, addon('vpc-cni')),
    'eksctl.yaml': [clusterConfig([{ name: 'extra' }], {}, name), APP],
  });

  test.each([
    ['shop', undefined, ['general 2', 'extra 2']],
    ['${CLUSTER}', undefined, ['general 2', 'extra 2']],
    ['${CLUSTER}', 'shop', ['general 2', 'extra 2']],
    ['lab', 'shop', ['general 2']],
    ['lab', 'lab', ['extra 2']],
  ])('of the cluster %s, with --cluster %s', (name, cluster, pools) => {
    expect(checked(filesOf(name), { cluster })).toMatchObject({ pools, codes: [] });
  });

  test('of another cluster ask for --cluster', () => {
    const { codes, text } = checked(filesOf('lab'));
    expect(codes).toEqual(['error unreadable-input']);
    expect(text).toContain('The inputs hold 2 clusters, and one is checked at a time: lab, shop.');
  });
});

test.each<[string, Planned[], number]>([
  ['goes', [deleted(addon('vpc-cni'))], 0],
  ['stays under `preserve`', [deleted(addon('vpc-cni', { preserve: true }))], 1],
  ['counts once if it moves', [deleted(addon('vpc-cni', { preserve: true })), addon('vpc-cni', {}, 'early')], 1],
])('the pod of a deleted add-on %s', (_, changes, count) => {
  const { model } = checked({ 'plan.json': plan(GENERAL, ...changes), 'app.yaml': [APP] });
  expect(model.workloads.flatMap(({ pods }) => pods).filter(({ name }) => name === 'aws-node')).toHaveLength(count);
});

test.each([
  ['a plan that failed', JSON.stringify({ ...planOf([GENERAL]), errored: true }), 'The plan failed'],
  ['two clusters', plan(GENERAL, group('lab', { cluster_name: 'lab' })), 'The inputs hold 2 clusters'],
])('%s is the one finding, and the lack of pools and pods that it causes is none', (_, text, cause) => {
  expect(checked({ 'plan.json': text }).findings).toMatchObject([{ message: expect.stringContaining(cause) }]);
});

test('a class that Terraform code with no plan may make is no error', () => {
  const claim = {
    apiVersion: 'v1',
    kind: 'PersistentVolumeClaim',
    metadata: { name: 'data' },
    spec: { storageClassName: 'fast', accessModes: ['ReadWriteOnce'] },
  };
  const app = deployment('app', 1, { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] });
  const files = { 'state.json': state({ web: {} }), 'app.yaml': [claim, app] };
  const { codes, text } = checked({ ...files, 'main.tf': 'resource "kubernetes_storage_class_v1" "fast" {}' });
  expect(checked(files).codes).toEqual(['error volume-unavailable']);
  expect(codes.filter((code) => code.startsWith('error'))).toEqual([]);
  expect(text).toContain('appears to make storage');
});

test("a module with no instance is covered by the plan's configuration", () => {
  const source = 'terraform-aws-modules/eks/aws';
  const files = { 'app.yaml': [deployment('app', 1)], 'spare.tf': `module "spare" {\n  source = "${source}"\n}` };
  const configuration = { root_module: { module_calls: { spare: { source } } } };
  const covering = JSON.stringify({ ...JSON.parse(plan(GENERAL)), configuration });
  expect(checked({ ...files, 'plan.json': plan(GENERAL) }).codes).toEqual(['warning unverifiable']);
  expect(checked({ ...files, 'plan.json': covering }).codes).toEqual([]);
});

test.each([
  ['class', nodeClass(), nodePool('web')],
  ['NodePool', nodePool('web'), nodeClass()],
])('a NodePool has the disk of its class where Terraform sends only the %s', (_, manifest, other) => {
  const app = deployment('app', 1, asks({ 'ephemeral-storage': '300Gi' }));
  const sent = { address: 'kubernetes_manifest.this', after: { manifest } };
  expect(checked({ 'plan.json': plan(GENERAL, sent), 'app.yaml': [other, app] }).codes).toEqual(NOWHERE);
});
