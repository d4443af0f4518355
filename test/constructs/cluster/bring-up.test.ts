import { ClusterService, StartupTaint } from 'cdktf-schedulable';
import { ARM64, AMD64, describedCluster, NOT_READY, taint } from '../../support/clusters';
import { codesOf } from '../../support/synth';

const CNI = [
  { name: 'agent', everyNode: true, hostNetwork: true },
  { name: 'operator', hostNetwork: true },
];
const AS_CNI = { removesTaints: [{ key: NOT_READY, nodePod: 'agent', controllerPod: 'operator' }] };

describe('start-up taints', () => {
  test('one that nothing removes is an error, and its consequences are not', () => {
    const { cluster, pool, addon } = describedCluster();
    pool('Web', { startupTaints: [taint('example.com/agent')] });
    addon('App');
    expect(cluster.check().findings).toMatchObject([{ code: 'startup-taint-not-removed', path: 'prod/Web' }]);
  });

  test('a remover gets the tolerations that it needs, whichever is declared first', () => {
    const { cluster, pool, addon } = describedCluster();
    addon('A', [{ everyNode: true }], { removesTaints: [{ key: 'a', nodePod: 'a' }] });
    addon('B', [{}], { removesTaints: [{ key: 'b', controllerPod: 'b' }] });
    pool('Web', { startupTaints: [taint('a:NoExecute'), taint('b:NoExecute')] });
    addon('App');
    expect(codesOf(cluster)).toEqual([]);
  });

  test('a remover that cannot run on the node removes nothing there', () => {
    const { cluster, pool, addon } = describedCluster();
    pool('Arm', { architecture: ARM64, startupTaints: [taint('a')] });
    addon('A', [{ everyNode: true }], { architectures: [AMD64], removesTaints: [{ key: 'a', nodePod: 'a' }] });
    const finding = cluster.check().errors.find(({ code }) => code === 'startup-taint-not-removed');
    expect(finding?.message).toContain('DaemonSet a must run there, but the pool is arm64; the images are amd64 only');
  });

  test('a controller on another pool serves the tainted one', () => {
    const { cluster, pool, addon } = describedCluster();
    pool('Web', { startupTaints: [taint('a')] });
    addon('A', [{ startup: false }], { removesTaints: [{ key: 'a', controllerPod: 'a' }] });
    expect(codesOf(cluster)).toEqual(['error startup-deadlock']);
    pool('Control');
    expect(codesOf(cluster)).toEqual([]);
  });

  test('one declared as permanent is an error', () => {
    const { cluster, pool } = describedCluster();
    pool('Web', { taints: [StartupTaint.CILIUM] });
    expect(codesOf(cluster)).toEqual(['error startup-taint-misdeclared']);
  });

  test('a removal must name pods that exist', () => {
    const { addon } = describedCluster();
    expect(() => addon('A', [{ name: 'agent' }], { removesTaints: [{ key: 'a', controllerPod: 'agnet' }] })).toThrow(
      'names the pod "agnet", which it does not have. Did you mean agent?',
    );
    expect(() => addon('B', [{}], { removesTaints: [{ key: 'a', nodePod: 'b' }] })).toThrow('which is no DaemonSet');
    expect(() => addon('C', [{}], { removesTaints: [{ key: 'a' }] })).toThrow('a controllerPod, a nodePod or both');
  });
});

describe('startup-deadlock', () => {
  test('a cluster with no CNI never comes up', () => {
    const { cluster, pool, addon } = describedCluster({ hasCni: false });
    ['Web', 'Db'].forEach((id) => pool(id));
    expect(cluster.check().errors).toMatchObject([
      { path: 'prod/Cluster', message: expect.stringContaining('no CNI, so the nodes of pool db, pool web wait') },
    ]);
    addon('Cni', CNI, AS_CNI);
    expect(codesOf(cluster)).toEqual([]);
  });

  test('a CNI that is not on the host network waits for itself', () => {
    const { cluster, pool, addon } = describedCluster({ hasCni: false });
    pool('Web');
    addon('Cni', [CNI[0], { name: 'operator' }], AS_CNI);
    addon('App');
    expect(cluster.check().findings.map(({ message }) => message.split('\n  '))).toEqual([
      [
        'The cluster cannot start, since this waits for itself:',
        'the nodes of pool web have a CNI and are Ready',
        'only after Deployment operator runs',
        'only after the nodes of pool web have a CNI and are Ready',
        'Fix: put Deployment operator on the host network and let it tolerate node.kubernetes.io/not-ready.',
      ],
    ]);
  });

  test('a cloud controller and a CNI that wait for each other are one finding with both ways out', () => {
    const { cluster, pool, addon } = describedCluster({ hasCni: false, externalCloudController: true });
    pool('Web');
    addon('Cni', [CNI[0], { ...CNI[1], startup: false }], AS_CNI);
    addon('Ccm', [{ name: 'cloud-controller-manager' }]);
    const [finding, ...rest] = cluster.check().findings;
    expect(rest).toEqual([]);
    expect(finding.message).toMatch(
      /put Deployment cloud-controller-manager on the host network.*; or let Deployment operator/,
    );
  });

  test('a remover that needs DNS waits for a CoreDNS that waits for it', () => {
    const { cluster, pool, addon } = describedCluster();
    pool('Web', { startupTaints: [taint('a')] });
    addon('Dns', [{ provides: ClusterService.DNS }]);
    addon('A', [{ needsClusterDns: true }], { removesTaints: [{ key: 'a', controllerPod: 'a' }] });
    expect(cluster.check().errors).toMatchObject([
      { message: expect.stringContaining('only after cluster DNS answers') },
    ]);
  });

  test('a remover that is installed after a chart that waits is a deadlock', () => {
    const { cluster, pool, addon } = describedCluster();
    pool('Web', { startupTaints: [taint('a')] });
    addon('A', [{}], { after: [addon('App')], removesTaints: [{ key: 'a', controllerPod: 'a' }] });
    expect(cluster.check().errors).toMatchObject([{ message: expect.stringContaining('Terraform creates prod/A') }]);
  });

  test('a cycle that repeats on every pool is one finding', () => {
    const { cluster, pool, addon } = describedCluster({ hasCni: false });
    ['A', 'B', 'C'].forEach((id) => pool(id));
    addon('Cni', [{ everyNode: true }], { removesTaints: [{ key: NOT_READY, nodePod: 'cni' }] });
    expect(cluster.check().findings).toMatchObject([
      { message: expect.stringMatching(/runs on pool a\n.*\n  The same holds for pool b, pool c\./) },
    ]);
  });

  test('an autoscaler on a pool of size zero waits for its own nodes, not for their CNI', () => {
    const { cluster, pool, addon } = describedCluster();
    addon('Scaler', [{ name: 'cluster-autoscaler' }], { pool: pool('Empty', { size: 0, maxSize: 3 }) });
    expect(cluster.check().findings.map(({ message }) => message.split('\n  ').slice(1))).toEqual([
      [
        'pool empty can launch nodes',
        'only after Deployment cluster-autoscaler runs',
        'only after pool empty can launch nodes',
        'Fix: give Deployment cluster-autoscaler a pool that has nodes from the start.',
      ],
    ]);
  });

  test('an autoscaler with no replicas opens no pool', () => {
    const { cluster, pool, addon } = describedCluster();
    pool('Web');
    addon('Scaler', [{ name: 'cluster-autoscaler', replicas: 0 }]);
    addon('App', [{}], { pool: pool('Empty', { size: 0, maxSize: 3 }) });
    expect(cluster.check().findings).toMatchObject([{ code: 'unschedulable', pod: 'app' }]);
  });

  test('separate deadlocks are separate findings', () => {
    const { cluster, pool, addon } = describedCluster();
    for (const key of ['a', 'b']) {
      const home = pool(`Pool-${key}`, { startupTaints: [taint(key)] });
      addon(key, [{ startup: false }], { pool: home, removesTaints: [{ key, controllerPod: key }] });
    }
    expect(cluster.check().errors.map(({ path }) => path)).toEqual(['prod/a', 'prod/b']);
  });

  test('one that an undeclared pool could break is unverifiable', () => {
    const { cluster, pool, addon } = describedCluster({ allPoolsDeclared: false });
    pool('Web', { startupTaints: [taint('a')] });
    addon('A', [{ startup: false }], { removesTaints: [{ key: 'a', controllerPod: 'a' }] });
    expect(codesOf(cluster)).toEqual(['warning unverifiable']);
  });
});

test('the report tells the bring-up step by step', () => {
  const { cluster, pool, addon } = describedCluster({ hasCni: false });
  pool('Web');
  addon('Cni', CNI, AS_CNI);
  addon('App');
  expect(JSON.parse(cluster.check().toJson()).phases[0].bringUp).toEqual([
    ['Terraform creates prod/Cni', 'pool web has nodes'],
    ['DaemonSet agent runs on pool web', 'Deployment operator runs', 'Terraform creates prod/App'],
    ['the nodes of pool web have a CNI and are Ready'],
    ['Deployment app runs'],
  ]);
});
