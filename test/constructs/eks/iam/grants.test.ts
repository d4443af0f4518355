import { App, Lazy, TerraformVariable } from 'cdktf';
import { PodIdentity } from 'cdktf-schedulable';
import { argumentsOf, configOf, synthApp } from '../../../support/synth';
import { allOfType, awsStack, newCluster } from '../clusters';

const ADMIN = 'arn:aws:iam::111122223333:role/teams/Admin';

/** A cluster whose administrators are made of variables with these defaults, and of plain ARNs. */
function withAdmins(defaults: Array<string | undefined>, plain: string[] = []) {
  const stack = awsStack();
  const tokens = defaults.map(
    (value, at) => new TerraformVariable(stack, `admin${at}`, { default: value }).stringValue,
  );
  return newCluster({ adminRoleArns: [...tokens, ...plain] }, stack);
}

const addressesOf = ({ cluster }: ReturnType<typeof newCluster>) =>
  cluster.adminEntries
    .flatMap(({ resource, associations }) => [resource, ...associations])
    .map((each) => `${each.terraformResourceType}.${each.friendlyUniqueId}`);

test('ids follow a plain ARN and the place of a token, and the entries come in the order of the list', () => {
  const { cluster } = withAdmins([undefined, undefined], [ADMIN]);
  expect(cluster.adminEntries.map(({ node }) => node.id)).toEqual(['AdminToken0', 'AdminToken1', 'AdminAdmin8cf12228']);
});

test('a variable takes over the grant of the ARN that is its default, and hands it back', () => {
  const [before, after] = [withAdmins([], [ADMIN]), withAdmins([ADMIN])];
  const [from, to] = [before, after].map(addressesOf);
  expect(configOf(after.stack).moved).toEqual([0, 1].map((at) => ({ from: from[at], to: to[at] })));
  expect(configOf(before.stack).moved).toEqual([0, 1].map((at) => ({ from: to[at], to: from[at] })));
});

test('no move is written that Terraform would refuse', () => {
  const both = withAdmins([ADMIN], [ADMIN]);
  const declared = addressesOf(both);
  expect(configOf(both.stack).moved.filter(({ from }: any) => declared.includes(from))).toEqual([]);
  expect(configOf(withAdmins([ADMIN, ADMIN]).stack).moved).toHaveLength(2);
  const { stack, cluster } = withAdmins([ADMIN]);
  cluster.adminEntries[0].resource.moveFromId('aws_eks_access_entry.old');
  expect(
    configOf(stack)
      .moved.map(({ from }: any) => from.split('.')[0])
      .sort(),
  ).toEqual(['aws_eks_access_entry', 'aws_eks_access_policy_association']);
});

test('a Lazy is not asked before synth, and two that look alike get a grant each', () => {
  let account: string | undefined = undefined;
  const lazy = (name: string) => Lazy.stringValue({ produce: () => `arn:aws:iam::${account!.trim()}:role/${name}` });
  const { cluster } = newCluster({ adminRoleArns: [lazy('Ann'), lazy('Bob')] });
  account = '111122223333';
  expect(argumentsOf(cluster.adminEntries[1].resource).principal_arn).toMatch(/role\/Ann.*role\/Bob.*, 1\], 1\)\]\}$/);
});

test('tokens from another stack are read through its state', () => {
  const stack = awsStack();
  const shared = awsStack(App.of(stack), 'shared');
  const adminRoleArns = ['a', 'b'].map((id) => new TerraformVariable(shared, id, { default: ADMIN + id }).stringValue);
  const { app } = newCluster({ adminRoleArns }, stack);
  const { prod } = synthApp(app);
  expect(JSON.stringify(prod.resource.aws_eks_access_entry)).toContain('data.terraform_remote_state');
  expect(JSON.stringify(prod)).not.toMatch(/[({]var\./);
});

test('a policy that is given by its name and by its ARN is attached once', () => {
  const { stack, cluster } = newCluster();
  const policyArns = ['arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess'];
  const account = { namespace: 'shop', serviceAccount: 'web' };
  new PodIdentity(stack, 'Web', { cluster, ...account, awsManagedPolicies: ['AmazonS3ReadOnlyAccess'], policyArns });
  const arns = allOfType(stack, 'aws_iam_role_policy_attachment').map(({ policy_arn: arn }) => arn);
  expect(arns.filter((arn) => arn.includes('S3'))).toEqual(policyArns);
});
