import { Subnet } from '@cdktf/provider-aws/lib/subnet';
import { TerraformVariable } from 'cdktf';
import { ArchAwareNodePool, NodePool } from 'cdktf-schedulable';
import { UNKNOWN } from '../../../../lib/util/unknown';
import { configOf, modelOf } from '../../../support/synth';
import { withKarpenter } from '../../karpenter/support';
import { adoptedCluster, awsStack, newCluster } from '../clusters';

const [A, B] = ['us-west-2a', 'us-west-2b'];

function zonesOf(pool: NodePool): string[] {
  return modelOf(pool).templates[0].nodes.zones.map(({ name }) => name);
}

test('each subnet is in its zone, in whichever pool it is used', () => {
  const { stack, cluster } = adoptedCluster({ subnetIds: ['subnet-1', 'subnet-2', 'subnet-3'], zones: [A, B, A] });
  const pool = (id: string, subnetIds?: string[]) =>
    new ArchAwareNodePool(stack, id, { cluster, instanceTypes: ['m7i.large'], subnetIds });
  expect(zonesOf(pool('All'))).toEqual([A, B]);
  expect(zonesOf(pool('Some', ['subnet-2', 'subnet-9']))).toEqual([B, 'subnet-9']);
});

test('a list of subnets that is one token covers the zones, and another list does not', () => {
  const stack = awsStack();
  const [subnetIds, others] = ['own', 'others'].map((id) => new TerraformVariable(stack, id, {}).listValue);
  const { cluster, addPool } = withKarpenter({}, newCluster({ subnetIds, zones: [A, B] }, stack));
  expect([cluster.systemPool, addPool()].map(zonesOf)).toEqual([
    [A, B],
    [A, B],
  ]);
  expect(zonesOf(addPool({ subnetIds: others }, 'Other'))).toEqual([UNKNOWN]);
});

test('zones change nothing that is deployed', () => {
  expect(configOf(newCluster({ zones: [A, B] }).stack)).toEqual(configOf(newCluster().stack));
});

test('zones must be names, one for each subnet, and agree with the subnets that the app declares', () => {
  expect(() => newCluster({ zones: [A] })).toThrow('zones has 1 and subnetIds has 2');
  expect(() => newCluster({ zones: [A, 'usw2-az1'] })).toThrow('zones[1] must be the name of an availability zone');
  expect(() => newCluster({ zones: [A, 'us-west-2'] })).toThrow('zones[1] must be the name of an availability zone');
  expect(() => newCluster({ zones: ['us-gov-west-1a', 'us-west-2-lax-1a'] })).not.toThrow();
  const declaredIn = (availabilityZone: string) => () => {
    const stack = awsStack();
    const { id } = new Subnet(stack, 'Subnet', { vpcId: 'vpc-1', availabilityZone });
    newCluster({ subnetIds: [id, 'subnet-2'], zones: [A, B] }, stack);
  };
  expect(declaredIn(B)).toThrow(`zones[0] is ${A}, but the app declares subnetIds[0] in ${B}`);
  expect(declaredIn(A)).not.toThrow();
});
