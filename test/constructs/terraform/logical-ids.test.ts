import { TerraformResource } from 'cdktf';
import { ArchAwareNodePool } from 'cdktf-schedulable';
import { configOf, synthApp } from '../../support/synth';
import { awsStack, newCluster } from '../eks/clusters';
import { withKarpenter } from '../karpenter/support';

const addressOf = (resource: any) => `${resource.terraformResourceType}.${resource.cdktfStack.getLogicalId(resource)}`;

test('every resource takes the id that it is given, with its references, and is moved there', () => {
  const { app, stack, cluster, addPool } = withKarpenter();
  addPool();
  new ArchAwareNodePool(awsStack(app, 'team'), 'Team', { cluster, instanceTypes: ['m7i.large'] });
  const resources = stack.node.findAll().filter(TerraformResource.isTerraformResource);
  resources.forEach((resource, index) => resource.overrideLogicalId(`mine${index}`));

  const { moved, '//': _metadata, ...config } = synthApp(app).prod;
  const wanted = resources.map((resource, index) => `${resource.terraformResourceType}.mine${index}`);
  const written = Object.entries<object>(config.resource).flatMap(([type, named]) =>
    Object.keys(named).map((id) => `${type}.${id}`),
  );
  expect(written.sort()).toEqual([...wanted].sort());
  expect(moved).toEqual(resources.map((resource, index) => ({ from: addressOf(resource), to: wanted[index] })));
  expect(resources.map(addressOf).filter((address) => JSON.stringify(config).includes(address))).toEqual([]);
  expect(JSON.stringify(config.output)).toContain(`${wanted[resources.indexOf(cluster.resource)]}.name`);
});

test("the user's own move leads on to the new id", () => {
  const { stack, cluster } = newCluster();
  cluster.resource.overrideLogicalId('mine');
  cluster.resource.moveFromId('module.eks.aws_eks_cluster.this[0]');
  expect(configOf(stack).moved).toEqual([
    { from: 'module.eks.aws_eks_cluster.this[0]', to: addressOf(cluster.resource) },
    { from: addressOf(cluster.resource), to: 'aws_eks_cluster.mine' },
  ]);
});

test('two resources cannot have one id', () => {
  const { stack, cluster } = newCluster();
  [cluster.role!, cluster.systemPool.nodeRole!].forEach((role) => role.overrideLogicalId('mine'));
  expect(() => configOf(stack)).toThrow('which another aws_iam_role has');
});
