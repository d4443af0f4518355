import { TerraformVariable } from 'cdktf';
import { AMD64, ARM64, describedCluster, taint } from '../../support/clusters';
import { codesOf } from '../../support/synth';

describe('unschedulable', () => {
  test("the finding gives each pool's reason and a fix", () => {
    const { cluster, pool, addon } = describedCluster();
    pool('A-system', { poolName: 'system', architecture: ARM64 });
    pool('Gpu', { taints: [taint('nvidia.com/gpu=true')] });
    addon('Vendor', [{ name: 'vendor-agent' }], { architectures: [AMD64] });
    expect(cluster.check().findings).toEqual([
      {
        code: 'unschedulable',
        severity: 'error',
        path: 'prod/Vendor',
        pod: 'vendor-agent',
        kind: 'Deployment',
        namespace: 'vendor',
        origin: expect.stringMatching(/^helm_release\.Vendor_Release_\w{8}$/),
        fix: 'tolerate the taint (with `pool`, `allowSpot`, `allowBurstable` or `tolerations`), or add a pool without it.',
        message: [
          'Deployment vendor-agent has nowhere to run: 0/2 pools are available.',
          '  system  is arm64; the images are amd64 only',
          '  gpu     had untolerated taint {nvidia.com/gpu: true}',
          '  Fix: tolerate the taint (with `pool`, `allowSpot`, `allowBurstable` or `tolerations`), or add a pool without it.',
        ].join('\n'),
      },
    ]);
  });

  test('an unmet selector is named', () => {
    const { cluster, pool, addon } = describedCluster();
    pool('Web');
    addon('App', [{}], { nodeSelector: { disk: 'ssd' } });
    expect(cluster.check().errors[0].message).toContain("web  didn't match Pod's node affinity/selector (disk=ssd)");
  });

  test('PreferNoSchedule blocks nothing, and a pod with no replicas needs no pool', () => {
    const { cluster, pool, addon } = describedCluster();
    pool('Web', { taints: [taint('soft:PreferNoSchedule')] });
    addon('App');
    addon('Off', [{ replicas: 0 }], { nodeSelector: { disk: 'ssd' } });
    expect(codesOf(cluster)).toEqual([]);
  });

  test('all findings come in one run', () => {
    const { cluster, pool, addon } = describedCluster();
    pool('Db', { taints: [taint('db')], startupTaints: [taint('agent')] });
    addon('A', [{ name: 'one' }, { name: 'two' }]);
    expect(codesOf(cluster)).toEqual(['error unschedulable', 'error unschedulable', 'error startup-taint-not-removed']);
  });

  test('with undeclared pools it is unverifiable, unless the pod is pinned', () => {
    const { cluster, pool, addon } = describedCluster({ allPoolsDeclared: false });
    const arm = pool('Arm', { architecture: ARM64 });
    addon('Free', [{}], { architectures: [AMD64] });
    addon('Pinned', [{}], { architectures: [AMD64], pool: arm });
    expect(codesOf(cluster)).toEqual(['error unschedulable', 'warning unverifiable']);
  });

  test('a pool of size zero takes pods only under an autoscaler that can run', () => {
    const { cluster, pool, addon } = describedCluster();
    addon('Job', [{}], { pool: pool('Batch', { size: 0, maxSize: 5 }) });
    expect(cluster.check().errors[0].message).toContain('batch  has no nodes, and no autoscaler is declared');
    addon('Scaler', [{ name: 'cluster-autoscaler' }]);
    expect(codesOf(cluster)).toEqual(['error startup-deadlock']);
    pool('Web');
    expect(codesOf(cluster)).toEqual([]);
  });
});

describe('tokens', () => {
  test('a verdict that depends on a token is a warning, and only then', () => {
    const { stack, cluster, pool, addon } = describedCluster();
    const team = new TerraformVariable(stack, 'team', {}).stringValue;
    pool('Web', { labels: { team: 'web' } });
    addon('Harmless', [{}], { values: { host: team }, tolerations: [{ key: team, operator: 'Exists' }] });
    expect(codesOf(cluster)).toEqual([]);
    addon('Selects', [{}], { nodeSelector: { team } });
    expect(codesOf(cluster)).toEqual(['warning unverifiable']);
  });

  test('a token does not excuse what is wrong whatever its value', () => {
    const { stack, cluster, pool, addon } = describedCluster();
    pool('Web', { labels: {} });
    addon('Selects', [{}], { nodeSelector: { team: new TerraformVariable(stack, 'team', {}).stringValue } });
    expect(codesOf(cluster)).toEqual(['error unschedulable']);
  });
});

describe('architecture-mismatch', () => {
  const setUp = (taints: string[]) => {
    const { cluster, pool, addon } = describedCluster();
    pool('Intel');
    pool('Arm', { architecture: ARM64, taints: taints.map(taint) });
    addon('Vendor', [{ nodeSelectorPath: undefined }], { architectures: [AMD64] });
    return cluster;
  };

  test('a pod that no selector reaches can land on the wrong nodes', () => {
    expect(setUp([]).check().errors).toMatchObject([
      { code: 'architecture-mismatch', message: expect.stringContaining('arm  is arm64, and nothing keeps the pod') },
    ]);
  });

  test('the arm64 taint keeps it away', () => {
    expect(codesOf(setUp(['arm64=true']))).toEqual([]);
  });
});

describe('daemonset-gap', () => {
  test('placement takes an every-node DaemonSet to every pool', () => {
    const { cluster, pool, addon } = describedCluster();
    addon('Logs', [{ everyNode: true }], { pool: pool('Web') });
    pool('Db', { taints: [taint('db=true:NoExecute'), taint('other')] });
    expect(codesOf(cluster)).toEqual([]);
  });

  test('it is reported pool by pool, so that one can be exempted', () => {
    const { cluster, pool, addon } = describedCluster();
    const [a] = ['A', 'B'].map((id) => pool(id, { architecture: ARM64 }));
    const logs = addon('Logs', [{ everyNode: true }], { architectures: [AMD64] });
    cluster.acknowledge(logs, { code: 'daemonset-gap', pool: a, reason: 'No logs there.' });
    expect(cluster.check().errors).toMatchObject([{ code: 'daemonset-gap', pool: 'b' }]);
  });
});
