import { TerraformVariable } from 'cdktf';
import { ArchAwareNodePool, ExistingWorkloads } from 'cdktf-schedulable';
import { fileOf, manifest } from '../../readers/manifests/support';
import { describedCluster, shorthandsFor, taint } from '../../support/clusters';
import { codesOf } from '../../support/synth';
import { adoptedCluster, newCluster } from '../eks/clusters';

describe('replicas that must be apart', () => {
  test('they are counted against the nodes of the pools that take them', () => {
    const { cluster, pool, addon } = describedCluster();
    pool('Web');
    pool('Db', { size: 9, taints: [taint('db')] });
    addon('Vault', [{ replicas: 3, onePerNode: true }]);
    expect(cluster.check().errors[0].message).toContain('Deployment vault needs 3 nodes, and its pools cover 2.');
    pool('More', { size: 1 });
    expect(codesOf(cluster)).toEqual([]);
  });

  test('the most nodes count only under an autoscaler', () => {
    const { cluster, pool, addon } = describedCluster();
    pool('Web', { size: 1, maxSize: 3 });
    addon('Vault', [{ replicas: 3, onePerNode: true }]);
    expect(codesOf(cluster)).toEqual(['error insufficient-capacity']);
    addon('Scaler', [{ name: 'cluster-autoscaler' }]);
    expect(codesOf(cluster)).toEqual([]);
  });

  test('pools in the same subnets supply their zones once', () => {
    const { stack, cluster } = adoptedCluster({ allPoolsDeclared: true });
    const addPool = (id: string, subnetIds?: string[]) =>
      new ArchAwareNodePool(stack, id, { cluster, instanceTypes: ['m7i.large'], desiredSize: 2, subnetIds });
    ['A', 'B'].forEach((id) => addPool(id));
    const labels = { app: 'vault' };
    const apart = [{ labelSelector: { matchLabels: labels }, topologyKey: 'topology.kubernetes.io/zone' }];
    const vault: any = manifest('StatefulSet', 'vault', {
      affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: apart } },
    });
    vault.spec.replicas = 3;
    vault.spec.template.metadata = { labels };
    new ExistingWorkloads(stack, 'Vault', { cluster, manifests: [fileOf([vault])] });
    expect(cluster.check().errors).toMatchObject([
      { message: expect.stringContaining('needs 3 zones, and its pools cover 2') },
    ]);
    addPool('C', ['subnet-0c']);
    expect(codesOf(cluster)).toEqual([]);
  });

  test('a token for the size or the replicas is not judged', () => {
    const { stack, cluster, pool, addon } = describedCluster();
    const number = new TerraformVariable(stack, 'n', {}).numberValue;
    addon('A', [{ replicas: 3, onePerNode: true }], { pool: pool('Open', { size: number }) });
    addon('B', [{ replicas: number, onePerNode: true }], { pool: pool('Fixed') });
    addon('C', [{ replicas: number }]);
    expect(codesOf(cluster)).toEqual(['warning unverifiable', 'warning unverifiable']);
  });
});

test('the flip to smaller nodes is a warning while bootstrapping, and an error afterwards', () => {
  const codes = [true, false].map((bootstrapMode) => {
    const systemPool = { instanceTypes: ['m7g.medium'], bootstrapInstanceTypes: ['t3.large'] };
    const { stack, cluster } = newCluster({ bootstrapMode, systemPool });
    shorthandsFor(cluster, stack).addon('App', [{ replicas: 9 }]);
    return codesOf(cluster);
  });
  expect(codes).toEqual([['warning insufficient-capacity'], ['error insufficient-capacity']]);
});

describe('pod slots', () => {
  const withReplicas = (replicas: number) => {
    const { cluster, pool, addon } = describedCluster();
    pool('Web', { maxPods: 8 });
    addon(
      'Agents',
      ['a', 'b', 'c'].map((name) => ({ name, everyNode: true })),
    );
    addon('App', [{ replicas }]);
    return cluster;
  };

  test('DaemonSets take a slot on every node', () => {
    expect(codesOf(withReplicas(10))).toEqual([]);
    expect(withReplicas(11).check().errors[0].message).toContain(
      '11 pods can run only on these pools, which have room for 10.\n  web  2 nodes of 8 pod slots, 3 of them for DaemonSets',
    );
  });

  test('a node too small for its DaemonSets is one error', () => {
    const { cluster, pool, addon } = describedCluster();
    pool('Tiny', { maxPods: 1 });
    addon(
      'Agents',
      ['a', 'b'].map((name) => ({ name, everyNode: true })),
    );
    addon('App');
    expect(cluster.check().errors).toMatchObject([
      { message: expect.stringContaining('A node of pool tiny has 1 pod slot, for 2 DaemonSets.') },
    ]);
  });

  test('pods that have a choice make room for those that have none', () => {
    const { cluster, pool, addon } = describedCluster();
    const first = pool('A', { maxPods: 2 });
    pool('B', { maxPods: 2 });
    addon('Anywhere', [{ replicas: 4 }]);
    addon('Pinned', [{ replicas: 4 }], { pool: first });
    expect(codesOf(cluster)).toEqual([]);
  });
});
