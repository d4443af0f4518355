import { App } from 'cdktf';
import { ArchAwareNodePool, EksAddon, MetricsServer } from 'cdktf-schedulable';
import { found, podBlock, raw, rawDeployment, rawGroup, reachedCluster } from './support';
import { AMD64, shorthandsFor } from '../../../support/clusters';
import { configOf, newApp, synthApp, waitsFor } from '../../../support/synth';
import { adoptedCluster, awsStack } from '../../eks/clusters';

describe('the order', () => {
  test('puts a node group after the CNI and before the add-ons', () => {
    const made = reachedCluster();
    const group = rawGroup(made);
    const { release } = shorthandsFor(made.cluster, made.stack).addon('App');

    expect([waitsFor(group, made.cluster.vpcCni!.resource), waitsFor(release, group)]).toEqual([true, true]);
  });

  test('leaves alone a node group that may be of another cluster', () => {
    const made = reachedCluster();
    const before = configOf(made.stack).resource;
    rawGroup(made, { cluster_name: '${var.name}' });
    const { Old, ...others } = configOf(made.stack).resource.aws_eks_node_group;

    expect([Old.depends_on, { ...configOf(made.stack).resource, aws_eks_node_group: others }]).toEqual([
      undefined,
      before,
    ]);
  });

  test('makes no cycle with a node group that waits for an add-on', () => {
    const made = reachedCluster();
    const { release } = shorthandsFor(made.cluster, made.stack).addon('App');
    const group = rawGroup(made, { labels: { after: release.name } });

    expect([waitsFor(group, release), waitsFor(release, group), found(made.cluster)]).toEqual([true, false, []]);
  });

  test('has a stack wait for the stack of the node group that its pods need', () => {
    const { app, stack, cluster } = reachedCluster();
    const [nodes, team] = ['nodes', 'team'].map((id) => awsStack(App.of(stack), id));
    rawGroup({ stack: nodes, cluster }, { cluster_name: 'prod' });
    shorthandsFor(cluster, team).addon('App', [{}], { architectures: [AMD64] });
    synthApp(app);

    expect([nodes.dependencies.includes(stack), team.dependencies.includes(nodes)]).toEqual([true, true]);
  });
});

test('the stack that creates a cluster never waits for the stack that adopts it', () => {
  const app = newApp();
  const base = awsStack(app, 'base');
  raw(base, 'Eks', 'aws_eks_cluster', { name: 'prod' });
  const { stack, cluster } = adoptedCluster({}, awsStack(app, 'addons'));
  rawGroup({ stack: base, cluster }, { cluster_name: 'prod' });
  new EksAddon(stack, 'Cni', { cluster, addonName: 'vpc-cni' });
  new MetricsServer(stack, 'Metrics', { cluster });
  synthApp(app);

  expect([base.dependencies, stack.dependencies.includes(base), found(cluster)]).toEqual([[], true, []]);
});

describe('a pool that waits for a workload which needs it', () => {
  const DEADLOCK = [expect.stringMatching(/^error (startup-deadlock|insufficient-capacity|unschedulable) Web/)];

  test.each<[object, unknown[]]>([
    [{}, DEADLOCK],
    [{ wait_for_rollout: false }, []],
  ])('is a deadlock if the apply waits for the pods (%j)', (more, expected) => {
    const [own, theirs] = [reachedCluster(), reachedCluster()];
    const [first, second] = [own, theirs].map(({ stack }) => rawDeployment(stack, 'Web', podBlock(), {}, more));
    new ArchAwareNodePool(own.stack, 'Work', { cluster: own.cluster, instanceTypes: ['m5.large'], dependsOn: [first] });
    rawGroup(theirs, { depends_on: ['kubernetes_deployment_v1.Web'] });

    expect([found(own.cluster), found(theirs.cluster), second.dependsOn]).toEqual([expected, expected, undefined]);
  });

  test('is none the other way round, or through a resource that makes no pod', () => {
    const made = reachedCluster();
    const settings = raw(made.stack, 'Settings', 'kubernetes_manifest', {
      manifest: { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'settings' } },
    });
    rawGroup(made).dependsOn = [`kubernetes_manifest.${settings.friendlyUniqueId}`];
    rawDeployment(made.stack, 'Web', podBlock(), {}, { depends_on: ['aws_eks_node_group.Old'] });

    expect(found(made.cluster)).toEqual([]);
  });
});
