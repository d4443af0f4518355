import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import {
  ArchAwareNodePool,
  Architecture,
  EksAddon,
  ExistingNodePool,
  IpFamily,
  MetricsServer,
  PodAddressing,
} from 'cdktf-schedulable';
import { adoptedCluster, awsStack } from './clusters';
import { argumentsOf, codesOf, configOf, synthApp } from '../../support/synth';

function withGraviton(props: object) {
  const made = adoptedCluster(props);
  new ArchAwareNodePool(made.stack, 'Graviton', { cluster: made.cluster, instanceTypes: ['m7g.large'] });
  return made;
}

test('it reads the cluster and creates nothing', () => {
  const { resource, data } = configOf(adoptedCluster().stack);
  expect(resource).toBeUndefined();
  expect(Object.values<any>(data.aws_eks_cluster)[0].name).toBe('prod');
});

test('stock CoreDNS has nowhere to run on tainted nodes alone', () => {
  expect(() => withGraviton({ allPoolsDeclared: true }).app.synth()).toThrow(/unschedulable: Deployment coredns/);
});

test('with pools that nobody declared, that is not an error', () => {
  expect(withGraviton({}).cluster.check().errors).toEqual([]);
});

test('an existing untainted pool holds stock CoreDNS', () => {
  const { stack, cluster } = withGraviton({ allPoolsDeclared: true, nodeSecurityGroupIds: ['sg-1'] });
  new ExistingNodePool(stack, 'General', { cluster, architecture: Architecture.AMD64, size: 2 });
  expect(codesOf(cluster)).toEqual([]);
});

test('a CoreDNS add-on takes the place of the stock one, and stays when it is deleted', () => {
  const { stack, cluster } = withGraviton({ allPoolsDeclared: true });
  const dns = new EksAddon(stack, 'Dns', { cluster, addonName: 'coredns' });
  expect(codesOf(cluster)).toEqual([]);
  expect(argumentsOf(dns.resource)).toMatchObject({ preserve: true, resolve_conflicts_on_create: 'OVERWRITE' });
});

test('without the agent, a pod identity fails synth until the agent is added', () => {
  const { app, stack, cluster } = withGraviton({ hasPodIdentityAgent: false, traitTaints: { arm64: false } });
  new EksAddon(stack, 'Ebs', { cluster, addonName: 'aws-ebs-csi-driver' });
  expect(() => app.synth()).toThrow('no pod identity agent');
  new EksAddon(stack, 'Agent', { cluster, addonName: 'eks-pod-identity-agent' });
  expect(() => app.synth()).not.toThrow();
});

test.each([
  [{}, PodAddressing.SECONDARY_IPS],
  [{ ipFamily: IpFamily.IPV6 }, PodAddressing.PREFIXES],
  [{ hasCni: false }, PodAddressing.OTHER_CNI],
  [{ podAddressing: PodAddressing.PREFIXES }, PodAddressing.PREFIXES],
])('pools learn how pods get addresses: %j', (props, expected) => {
  expect(adoptedCluster(props).cluster.podAddressing).toBe(expected);
});

test('IPv6 with secondary addresses is refused', () => {
  const props = { ipFamily: IpFamily.IPV6, podAddressing: PodAddressing.SECONDARY_IPS };
  expect(() => adoptedCluster(props)).toThrow('always uses prefixes');
});

test('add-ons in another stack wait for the stack of the pools, and never name its resources', () => {
  const { app, stack, cluster } = withGraviton({ traitTaints: { arm64: false } });
  const addons = awsStack(app, 'addons');
  new MetricsServer(addons, 'Metrics', { cluster });
  new EksAddon(addons, 'Efs', { cluster, addonName: 'aws-efs-csi-driver' });
  expect(JSON.stringify(synthApp(app).addons)).not.toContain('aws_eks_node_group');
  expect(addons.dependencies).toEqual([stack]);
});

test('a cluster under an aliased provider is not reached through the default one of another stack', () => {
  const stack = awsStack();
  const { app, cluster } = adoptedCluster({ awsProvider: new AwsProvider(stack, 'eu', { alias: 'eu' }) }, stack);
  const other = awsStack(app, 'addons');
  const props = { cluster, addonName: 'aws-efs-csi-driver' };
  expect(() => new EksAddon(other, 'Default', props)).toThrow('uses the AWS provider "eu" of another stack');
  const { resource } = new EksAddon(other, 'Efs', {
    ...props,
    awsProvider: new AwsProvider(other, 'eu', { alias: 'eu' }),
  });
  expect(argumentsOf(resource).provider).toBe('aws.eu');
});
