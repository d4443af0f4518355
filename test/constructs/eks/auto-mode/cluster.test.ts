import { TerraformVariable } from 'cdktf';
import {
  AccessEntry,
  ArchAwareNodePool,
  AutoModeNodePool,
  BuiltInPool,
  CertManager,
  Cilium,
  Karpenter,
} from 'cdktf-schedulable';
import { AMD64, autoCluster, roleArn } from './support';
import { argumentsOf, codesOf, configOf, waitsFor } from '../../../support/synth';
import { adoptedCluster, allOfType, awsStack, differingResources, newCluster, SUBNETS } from '../clusters';

/** The names of the managed policies of a role. */
function policiesOf(role: any): string[] {
  const attachments = allOfType(role.cdktfStack, 'aws_iam_role_policy_attachment');
  const own = attachments.filter((each) => each.role.includes(`.${role.friendlyUniqueId}.`));
  return own.map((each) => each.policy_arn.split('/').pop()).sort();
}

const trustOf = (role: any) => JSON.parse(argumentsOf(role).assume_role_policy).Statement;

test('compute, storage and load balancing are on together, and no add-on or node group is made', () => {
  const { stack, cluster } = autoCluster();

  expect(argumentsOf(cluster.resource)).toMatchObject({
    compute_config: {
      enabled: true,
      node_pools: ['general-purpose', 'system'],
      node_role_arn: `\${aws_iam_role.${cluster.nodeRole!.friendlyUniqueId}.arn}`,
    },
    storage_config: { block_storage: { enabled: true } },
    kubernetes_network_config: { elastic_load_balancing: { enabled: true } },
    bootstrap_self_managed_addons: false,
  });
  expect([allOfType(stack, 'aws_eks_addon'), allOfType(stack, 'aws_eks_node_group')]).toEqual([[], []]);
  expect(codesOf(cluster)).toEqual([]);
});

test('the roles have the policies and the trust that AWS lists, and the cluster waits for all of them', () => {
  const { stack, cluster } = autoCluster();

  expect(policiesOf(cluster.role)).toEqual(
    ['BlockStorage', 'Cluster', 'Compute', 'LoadBalancing', 'Networking'].map((name) => `AmazonEKS${name}Policy`),
  );
  expect(policiesOf(cluster.nodeRole)).toEqual([
    'AmazonEC2ContainerRegistryPullOnly',
    'AmazonEKSWorkerNodeMinimalPolicy',
  ]);
  expect([trustOf(cluster.role), trustOf(cluster.nodeRole)]).toMatchObject([
    [{ Principal: { Service: 'eks.amazonaws.com' }, Action: ['sts:AssumeRole', 'sts:TagSession'] }],
    [{ Principal: { Service: 'ec2.amazonaws.com' }, Action: ['sts:AssumeRole'] }],
  ]);
  const attachments = Object.keys(configOf(stack).resource.aws_iam_role_policy_attachment);
  expect(argumentsOf(cluster.resource).depends_on).toEqual(
    expect.arrayContaining(attachments.map((id) => `aws_iam_role_policy_attachment.${id}`)),
  );
});

test('its control plane has the addresses, the options and the guards of a BootstrappableEksCluster', () => {
  const props = { deletionProtection: true, oidcProvider: true, adminRoleArns: [roleArn('Admin')] };
  const [auto, other] = [autoCluster(props), newCluster(props)];

  const own = differingResources(configOf(auto.stack), configOf(other.stack)).filter(
    (address) => !/SystemPool|aws_eks_addon|CniUses|NodeRole|BuiltInPools|Role_AmazonEKS/.test(address),
  );

  expect(own.map((address) => address.split('.')[0])).toEqual(['aws_eks_cluster', 'aws_iam_role_policy']);
  expect(argumentsOf(auto.cluster.resource).lifecycle).toEqual(argumentsOf(other.cluster.resource).lifecycle);
});

test('without a built-in pool it has no node role, which EKS would refuse', () => {
  const { cluster } = autoCluster({ builtInPools: [] });

  expect(argumentsOf(cluster.resource).compute_config).toEqual({ enabled: true, node_pools: [] });
  expect([cluster.nodeRole, cluster.systemPool, cluster.generalPurposePool]).toEqual([undefined, undefined, undefined]);
  expect(codesOf(cluster)).toEqual([]);
});

test.each<[object, object, RegExp]>([
  [{ builtInPools: ['sytem'] }, { builtInPools: ['system'] }, /builtInPools\[0\].*system/],
  [{ builtInPools: ['system', 'system'] }, { builtInPools: ['system'] }, /builtInPools.*system/],
  [{ builtInPools: [], nodeRoleArn: roleArn('A') }, { nodeRoleArn: roleArn('A') }, /builtInPools is empty/],
  [
    { nodeRoleArn: roleArn('A'), nodePolicyArns: ['arn:aws:iam::aws:policy/B'] },
    { nodePolicyArns: ['arn:aws:iam::aws:policy/B'] },
    /Attach the policies/,
  ],
  [{ bootstrapMode: true }, {}, /bootstrapMode/],
  [{ coreAddons: { coreDns: false, coreDnsOptions: {} } }, { coreAddons: { coreDns: false } }, /has no effect/],
])('%j is refused, and %j is not', (bad, good, message) => {
  expect(() => autoCluster(bad)).toThrow(message);
  expect(codesOf(autoCluster(good).cluster)).toEqual([]);
});

test('a token cannot choose the built-in pools', () => {
  const stack = awsStack();
  const builtInPools = new TerraformVariable(stack, 'pools', {}).listValue;
  expect(() => autoCluster({ builtInPools }, stack)).toThrow(/builtInPools/);
});

test('the role of the built-in pools can have no second access entry', () => {
  const { stack, cluster } = autoCluster({ nodeRoleArn: roleArn('Nodes') });
  const admit = (name: string) => new AccessEntry(stack, name, { cluster, principalArn: roleArn(name) });

  expect(() => admit('Nodes')).toThrow(/that EKS makes for the built-in pools/);
  expect(() => admit('People')).not.toThrow();
});

test('a chart waits for a new administrator to take effect, since no nodes are awaited first', () => {
  const { stack, cluster } = autoCluster({ creatorIsAdmin: false, adminRoleArns: [roleArn('Admin')] });
  const chart = new CertManager(stack, 'Certs', { cluster });

  expect(waitsFor(chart.release, cluster.node.findChild('AccessPropagation'))).toBe(true);
});

test('the report says where the built-in pools do not follow the props', () => {
  const textOf = (props: object) => autoCluster(props).cluster.check().toText();
  const apart = { controlPlaneSubnetIds: ['subnet-0c', 'subnet-0d'], nodeSecurityGroupIds: ['sg-1'] };

  expect(textOf(apart)).toMatch(/in controlPlaneSubnetIds[^]*must admit each other/);
  expect(textOf({ ...apart, builtInPools: [] }) + textOf({})).not.toMatch(/built-in pools/);
});

test("new nodes of an adopted cluster are taken to have the built-in pools' security group, if any is on", () => {
  const reportOf = (props: object) => {
    const { stack, cluster } = adoptedCluster({ allPoolsDeclared: false, ...props });
    new AutoModeNodePool(stack, 'Apps', { cluster, architectures: [AMD64] });
    return cluster.check().toText();
  };

  expect(reportOf({ autoModePools: [] })).toContain('node-security-group-unknown');
  expect(reportOf({ autoModePools: ['system'] })).toContain('No findings');
  expect(reportOf({ autoModePools: ['system'], nodeSecurityGroupIds: ['sg-1'] })).toContain('must admit each other');
});

test('Karpenter and Cilium are refused, but an adopted cluster may keep its Karpenter', () => {
  const { stack, cluster } = autoCluster();
  const adopted = adoptedCluster({ autoModePools: [] });

  expect(() => new Karpenter(stack, 'Karpenter', { cluster })).toThrow(/Auto Mode.*Use an AutoModeNodePool/);
  expect(() => new Cilium(stack, 'Cilium', { cluster })).toThrow(/take no other CNI/);
  expect(() => new Karpenter(adopted.stack, 'Karpenter', { cluster: adopted.cluster })).not.toThrow();
});

test('a node group joins after the core add-ons', () => {
  const { stack, cluster } = autoCluster({ coreAddons: {}, builtInPools: [BuiltInPool.SYSTEM] });
  const pool = new ArchAwareNodePool(stack, 'Own', { cluster, instanceTypes: ['m7i.large'], subnetIds: SUBNETS });

  expect(waitsFor(pool.nodeGroup, cluster.vpcCni!.resource)).toBe(true);
  expect(waitsFor(cluster.coreDns!.resource, pool.nodeGroup)).toBe(true);
  expect(policiesOf(pool.nodeRole)).toContain('AmazonEKS_CNI_Policy');
});
