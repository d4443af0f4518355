import { AccessEntry, EksAddon, Karpenter, MetricsServer } from 'cdktf-schedulable';
import { Construct } from 'constructs';
import { AMD64, ARM64, describedCluster } from '../../support/clusters';
import { codesOf, synthApp } from '../../support/synth';
import { allOfType, newCluster } from '../eks/clusters';

describe('what tryRemoveChild took out', () => {
  test('an add-on is not checked', () => {
    const { stack, cluster, pool, addon } = describedCluster();
    pool('Arm', { architecture: ARM64 });
    addon('Vendor', [{}], { architectures: [AMD64] });
    expect(codesOf(cluster)).toEqual(['error unschedulable']);
    stack.node.tryRemoveChild('Vendor');
    expect(codesOf(cluster)).toEqual([]);
  });

  test('a pool takes no pod, and frees its name', () => {
    const { stack, cluster, pool, addon } = describedCluster();
    pool('Arm', { architecture: ARM64 });
    pool('Intel');
    addon('Vendor', [{}], { architectures: [AMD64] });
    expect(codesOf(cluster)).toEqual([]);
    stack.node.tryRemoveChild('Intel');
    expect(codesOf(cluster)).toEqual(['error unschedulable']);
    pool('Intel');
    expect(codesOf(cluster)).toEqual([]);
  });

  test('nothing waits for it, and the check misses what it did', () => {
    const { stack, cluster } = newCluster();
    new MetricsServer(stack, 'Metrics', { cluster });
    cluster.node.tryRemoveChild('KubeProxy');
    expect(JSON.stringify(allOfType(stack, 'aws_eks_node_group'))).not.toContain('KubeProxy');
    expect(codesOf(cluster)).toContain('error startup-deadlock');
  });

  test('it frees what a cluster has only once, also when its parent is removed', () => {
    const { app, stack, cluster } = newCluster();
    const declare = () => {
      const group = new Construct(stack, 'Group');
      new Karpenter(group, 'Karpenter', { cluster, nodeRoleArn: 'arn:aws:iam::111122223333:role/Nodes' });
      new EksAddon(group, 'Ebs', { cluster, addonName: 'aws-ebs-csi-driver' });
      new AccessEntry(group, 'Team', { cluster, principalArn: 'arn:aws:iam::111122223333:role/Team' });
    };
    declare();
    stack.node.tryRemoveChild('Group');
    declare();
    expect(Object.keys(synthApp(app).prod.resource.helm_release)).toHaveLength(2);
  });
});
