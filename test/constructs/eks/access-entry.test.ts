import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { AccessEntry, Karpenter, MetricsServer } from 'cdktf-schedulable';
import { allOfType, awsStack, newCluster } from './clusters';
import { argumentsOf, configOf, synthApp, waitsFor } from '../../support/synth';

const role = (name: string) => `arn:aws:iam::111122223333:role/${name}`;

test('an administrator gets the cluster-wide policy before any chart is installed', () => {
  const { stack, cluster } = newCluster({ adminRoleArns: [role('sso/Admin')] });
  const chart = new MetricsServer(stack, 'Metrics', { cluster });
  const [grant] = cluster.node.children.find((child) => child instanceof AccessEntry)!.associations;
  expect(allOfType(stack, 'aws_eks_access_entry')[0].principal_arn).toBe(role('sso/Admin'));
  expect(argumentsOf(grant)).toMatchObject({
    policy_arn: expect.stringMatching(/:eks::aws:cluster-access-policy\/AmazonEKSClusterAdminPolicy$/),
    access_scope: { type: 'cluster' },
  });
  expect(waitsFor(chart.release, grant)).toBe(true);
});

test('adding an administrator moves no other, even one of the same name', () => {
  const entries = (adminRoleArns: string[]) =>
    configOf(newCluster({ adminRoleArns }).stack).resource.aws_eks_access_entry;
  const after = entries([role('other/Admin'), role('Admin')]);
  expect(Object.keys(after)).toHaveLength(2);
  expect(after).toMatchObject(entries([role('Admin')]));
});

test('an entry can be limited to namespaces, and have groups', () => {
  const { stack, cluster } = newCluster();
  const entry = new AccessEntry(stack, 'Team', {
    cluster,
    principalArn: role('Team'),
    kubernetesGroups: ['team'],
    userName: 'team:{{SessionName}}',
    policies: [{ policyName: 'AmazonEKSEditPolicy', namespaces: ['team-*'] }, { policyName: 'AmazonEKSViewPolicy' }],
  });
  expect(argumentsOf(entry.resource)).toMatchObject({ kubernetes_groups: ['team'], user_name: 'team:{{SessionName}}' });
  expect(entry.associations.map((each) => argumentsOf(each).access_scope)).toEqual([
    { type: 'namespace', namespaces: ['team-*'] },
    { type: 'cluster' },
  ]);
});

test.each([
  [{ principalArn: 'arn:aws:sts::111122223333:assumed-role/Admin/me' }, 'not of a session'],
  [{ principalArn: role('aws-service-role/eks.amazonaws.com/X') }, 'service-linked'],
  [{ principalArn: role('Admin') }, 'already has the access entry prod/Cluster/Admin'],
  [{ kubernetesGroups: ['system:masters'] }, 'does not start with system:'],
  [{ userName: 'me{{SessionName}}' }, 'a colon somewhere before'],
  [{ userName: 'eks:me' }, 'a prefix that EKS reserves'],
  [{ policies: [{ policyName: 'arn:aws:eks::aws:cluster-access-policy/X' }] }, 'the name of an access policy'],
  [{ policies: Array(2).fill({ policyName: 'AmazonEKSViewPolicy' }) }, 'AmazonEKSViewPolicy twice'],
])('%j is refused', (props, message) => {
  const { stack, cluster } = newCluster({ adminRoleArns: [role('Admin')] });
  expect(() => new AccessEntry(stack, 'Team', { cluster, principalArn: role('Team'), ...props })).toThrow(message);
});

test("the provider's role cannot have an entry both as the creator and as an administrator", () => {
  const stack = () => awsStack(undefined, 'prod', { assumeRole: [{ roleArn: role('Ci') }] });
  const adminRoleArns = [role('Ci')];
  expect(() => newCluster({ adminRoleArns }, stack())).toThrow('set creatorIsAdmin to false');
  const { app, cluster } = newCluster({ adminRoleArns, creatorIsAdmin: false }, stack());
  synthApp(app);
  expect(argumentsOf(cluster.resource).access_config.bootstrap_cluster_creator_admin_permissions).toBe(false);
});

test('a cluster that nobody could log in to fails synth', () => {
  expect(() => newCluster({ creatorIsAdmin: false }).app.synth()).toThrow('nobody could log in');
});

test("the creator's role cannot be that of nodes", () => {
  const stack = awsStack(undefined, 'prod', { assumeRole: [{ roleArn: role('Ci') }] });
  const { app } = newCluster({ systemPool: { nodeRoleArn: role('Ci') } }, stack);
  expect(() => app.synth()).toThrow(/as the cluster's creator.*through which no node can join/);
});

test("the entry of Karpenter's nodes lets nobody log in", () => {
  const { app, stack, cluster } = newCluster({ creatorIsAdmin: false });
  new Karpenter(stack, 'Karpenter', { cluster });
  expect(() => app.synth()).toThrow('nobody could log in');
});

test("field report node-role-wrong-access-entry: a managed pool's own role cannot have an AccessEntry", () => {
  const { app, stack, cluster } = newCluster({ systemPool: { nodeRoleArn: role('Nodes') } });
  new AccessEntry(stack, 'Team', { cluster, principalArn: role('Team') });
  app.synth();
  new AccessEntry(stack, 'Nodes', { cluster, principalArn: role('Nodes') });
  expect(() => app.synth()).toThrow('has the access entry prod/Nodes, through which no node can join');
});

test('two entries that refer to one role are one error, and entries for two roles are none', () => {
  const { stack, cluster } = newCluster();
  const [shop, billing] = ['Shop', 'Billing'].map((id) => new IamRole(stack, id, { assumeRolePolicy: '{}' }));
  new AccessEntry(stack, 'First', { cluster, principalArn: shop.arn });
  new AccessEntry(stack, 'Other', { cluster, principalArn: billing.arn });
  expect(cluster.check().errors).toEqual([]);

  new AccessEntry(stack, 'Second', { cluster, principalArn: shop.arn });
  expect(cluster.check().errors).toMatchObject([
    { code: 'access-misconfigured', path: 'prod/Second', message: expect.stringContaining('access entry prod/First') },
  ]);
  stack.node.tryRemoveChild('First');
  expect(cluster.check().errors).toEqual([]);
});
