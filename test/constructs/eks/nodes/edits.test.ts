/** Which guards a pool gets. test/real/eks/node-pool-edits.test.ts shows what Terraform does with them. */
import { Fn, TerraformVariable } from 'cdktf';
import { ArchAwareNodePool, MachineImage, OsFamily, StartupTaint, TaintEffect } from 'cdktf-schedulable';
import { customImage, newCluster as poolsOnly } from './support';
import { argumentsOf, codesOf, configOf, synthApp } from '../../../support/synth';
import { adoptedCluster, awsStack, newCluster } from '../clusters';

const taint = (key: string, effect = TaintEffect.NO_SCHEDULE) => ({ key, effect });
const pinned = (family: OsFamily, release: string) => ({ image: MachineImage.eksOptimized(family, { release }) });

const guardsOf = (pool: ArchAwareNodePool) =>
  pool.node.children.filter((each: any) => each.terraformResourceType === 'terraform_data').map(({ node }) => node.id);
const poolIn = ({ stack, cluster }: any, props = {}) =>
  new ArchAwareNodePool(stack, 'Pool', { cluster, instanceTypes: ['m7i.large'], ...props });

test.each([
  [{ taints: [taint('a'), taint('b')] }, []],
  [{ instanceTypes: ['m7i.large', 'm6i.large'] }, ['InstanceTypeSet']],
  [{ taints: [taint('a', TaintEffect.NO_EXECUTE)] }, ['UpdateCheck']],
  [{ startupTaints: [StartupTaint.CILIUM] }, ['UpdateCheck']],
  [{ startupTaints: [StartupTaint.CILIUM], image: customImage() }, []],
  [{ taints: [taint('a'), taint('b')], image: customImage() }, ['UserData']],
  [{ kubernetesVersion: '1.34' }, []],
  [{ kubernetesVersion: '1.33' }, ['UpdateCheck']],
])('a pool has only the guards that it needs: %j', (props, guards) => {
  expect(guardsOf(poolsOnly().pool(props))).toEqual(guards);
});

test.each([
  ['EKS chooses its limit', newCluster, {}, ['PrefixDelegation']],
  ['it has maxPods', newCluster, { maxPods: 20 }, []],
  ['its limit is 110 either way', newCluster, { instanceTypes: ['m7i.4xlarge'] }, []],
  ['the cluster is only described', adoptedCluster, {}, []],
])('prefix delegation is guarded only where a switch matters: %s', (_, make, props, guards) => {
  expect(guardsOf(poolIn(make(), props))).toEqual(guards);
});

test("the cluster's own version as a token is no hold, and another token is", () => {
  const stack = awsStack();
  const [first, second] = ['a', 'b'].map((id) => new TerraformVariable(stack, id, { type: 'string' }));
  const { cluster } = newCluster({ kubernetesVersion: first.stringValue }, stack);
  const [same, other] = [first, second].map(({ stringValue: kubernetesVersion, node }) => {
    const props = { cluster, instanceTypes: ['m7i.large'], kubernetesVersion };
    return new ArchAwareNodePool(stack, `Pool${node.id}`, props);
  });
  expect(argumentsOf(same.nodeGroup).lifecycle.replace_triggered_by).toBeUndefined();
  expect(argumentsOf(other.nodeGroup).lifecycle.replace_triggered_by).toEqual([
    `aws_launch_template.${other.launchTemplate.friendlyUniqueId}.latest_version`,
  ]);
});

test('an argument whose changes the user ignores is not enforced', () => {
  const { nodeGroup } = poolsOnly().pool();
  const conditionOf = () => argumentsOf(nodeGroup).lifecycle.postcondition[0].condition;
  expect(conditionOf()).toContain('"1.34"');
  nodeGroup.addOverride('lifecycle.ignore_changes', ['version']);
  expect(conditionOf()).toContain('coalesce((null)');
});

test('the guards follow an overridden logical id', () => {
  const cluster = poolsOnly();
  cluster.pool({ startupTaints: [StartupTaint.CILIUM] }).nodeGroup.overrideLogicalId('mine');
  const { moved, ...config } = configOf(cluster.stack);
  const text = JSON.stringify(config);
  expect(moved).toEqual([{ from: expect.stringContaining('Workers_NodeGroup'), to: 'aws_eks_node_group.mine' }]);
  expect(text).toContain('"${aws_eks_node_group.mine}"');
  expect(text).not.toContain('Workers_NodeGroup');
});

test('user data with a token of the user, which may be a secret, is not copied', () => {
  const cluster = poolsOnly();
  const scripts = [`#!/bin/bash\nlogin ${cluster.variable('secret')}`];
  expect(guardsOf(cluster.pool({ image: customImage(), labels: { a: '1', b: '2' }, scripts }))).toEqual([]);
});

test('guards read tokens of another stack through its state', () => {
  const { app, stack, cluster } = adoptedCluster();
  const types = new TerraformVariable(stack, 'types', { type: 'list(string)' });
  const pools = awsStack(app, 'pools');
  poolIn({ stack: pools, cluster }, { instanceTypes: Fn.distinct(types.listValue), architecture: 'amd64' });
  synthApp(app);
  const text = JSON.stringify(configOf(pools).resource);
  expect(text).toContain('sort((distinct(data.terraform_remote_state.');
  expect(text).not.toMatch(/var\.types|data\.aws_eks_cluster\./);
});

test.each([
  ['1.51.0-47438798', {}, ['warning version-skew']],
  ['1.51.0-47438798', { kubernetesVersion: '1.34' }, []],
  ['1.53.0-47438798', {}, []],
  ['1.100.0-47438798', {}, []],
])('Bottlerocket %s is held to the version of a pool with %j', (release, props, codes) => {
  const made = newCluster();
  poolIn(made, { ...pinned(OsFamily.BOTTLEROCKET, release), ...props });
  expect(codesOf(made.cluster)).toEqual(codes);
});
