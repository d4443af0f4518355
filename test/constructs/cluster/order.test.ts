import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { TerraformStack, TerraformVariable } from 'cdktf';
import { ArchAwareNodePool, BootstrappableEksCluster, CertManager, EksAddon, HelmAddonProps } from 'cdktf-schedulable';
import { AMD64, NOT_READY, shorthandsFor } from '../../support/clusters';
import { codesOf, newApp, newStack, synthApp, waitsFor } from '../../support/synth';

const CNI: [any[], Partial<HelmAddonProps>] = [
  [{ everyNode: true, hostNetwork: true }],
  { removesTaints: [{ key: NOT_READY, nodePod: 'cni' }] },
];

function eks(props = {}) {
  const app = newApp();
  const stackNamed = (id: string) => new AwsProvider(newStack(app, id), 'aws', { region: 'eu-west-1' }).cdktfStack;
  const stack = stackNamed('prod');
  const cluster = new BootstrappableEksCluster(stack, 'Cluster', {
    clusterName: 'prod',
    kubernetesVersion: '1.35',
    subnetIds: ['subnet-a', 'subnet-b'],
    bootstrapMode: false,
    ...props,
  });
  const intel = (scope: TerraformStack) =>
    new ArchAwareNodePool(scope, 'Intel', { cluster, instanceTypes: ['m7i.large'] });
  return { app, stack, cluster, stackNamed, intel, addon: shorthandsFor(cluster, stack).addon };
}

describe('in one stack', () => {
  test('the CNI, the pools, removers, webhooks, other add-ons and pinned ones come in that order', () => {
    const { stack, cluster, intel, addon } = eks({ vpcCni: false });
    const pool = intel(stack);
    const chain = [
      addon('Pinned', [{}], { pool }).release,
      addon('Plain').release,
      addon('Webhook', [{}], { blocksOtherInstalls: true }).release,
      addon('Remover', [{}], { removesTaints: [{ key: 'a', controllerPod: 'remover' }] }).release,
      pool.nodeGroup,
      addon('Cni', ...CNI).release,
    ];
    expect(chain.slice(1).map((earlier, index) => waitsFor(chain[index], earlier))).toEqual(Array(5).fill(true));
    expect(codesOf(cluster)).toEqual([]);
  });

  test('an add-on that the system pool cannot hold in both phases comes last', () => {
    const { addon } = eks({ bootstrapMode: true });
    const plain = addon('Plain').release;
    expect(waitsFor(addon('Intel', [{}], { architectures: [AMD64] }).release, plain)).toBe(true);
    expect(waitsFor(addon('Many', [{ replicas: 3, onePerNode: true }]).release, plain)).toBe(true);
    expect(waitsFor(addon('Two', [{ replicas: 2, onePerNode: true }]).release, plain)).toBe(false);
  });

  test('an add-on that waits for a later one moves behind it, by `after` or by `dependsOn`', () => {
    const { stack, intel, addon } = eks();
    const late = addon('Late', [{}], { pool: intel(stack) });
    for (const [id, props] of Object.entries({ A: { after: [late] }, B: { dependsOn: [late.release] } })) {
      const { release } = addon(id, [{}], props);
      expect([waitsFor(release, late.release), waitsFor(late.release, release)]).toEqual([true, false]);
    }
  });

  test('a second synth gives the same output', () => {
    const { app, addon } = eks();
    addon('Plain');
    expect(synthApp(app)).toEqual(synthApp(app));
  });

  test('a CNI that waits for its pods is refused', () => {
    expect(() => eks({ vpcCni: false }).addon('Cni', CNI[0], { ...CNI[1], wait: true })).toThrow('Leave wait out.');
  });
});

describe('across stacks', () => {
  test('an edge is a stack dependency, whichever stack is declared first', () => {
    const { app, stack, cluster, stackNamed, intel } = eks();
    const [addons, pools] = ['addons', 'pools'].map(stackNamed);
    shorthandsFor(cluster, addons).addon('Vendor', [{}], { architectures: [AMD64] });
    intel(pools);
    const config = synthApp(app);
    expect([addons.dependsOn(pools), pools.dependsOn(stack), stack.dependsOn(pools)]).toEqual([true, true, false]);
    expect(Object.values<any>(config.addons.resource.helm_release)[0].depends_on ?? []).toEqual([]);
  });

  test('dependsOn a resource of another stack is a stack dependency too', () => {
    const { app, stack, stackNamed, addon } = eks();
    const role = new IamRole(stackNamed('iam'), 'Role', { assumeRolePolicy: '{}' });
    addon('App', [{}], { dependsOn: [role] });
    expect(JSON.stringify(synthApp(app).prod)).not.toContain('aws_iam_role.Role');
    expect(stack.dependsOn(role.cdktfStack)).toBe(true);
  });

  test('a CNI in a later stack is a deadlock', () => {
    const { cluster, stackNamed } = eks({ vpcCni: false });
    shorthandsFor(cluster, stackNamed('network')).addon('Cni', ...CNI);
    expect(cluster.check().errors).toMatchObject([
      { code: 'startup-deadlock', message: expect.stringContaining('only after stack prod is applied') },
    ]);
  });

  test("an add-on of the cluster's stack cannot wait for a pool of a later one", () => {
    const { cluster, stackNamed, intel, addon } = eks();
    addon('Vendor', [{}], { pool: intel(stackNamed('pools')) });
    expect(codesOf(cluster)).toEqual(['error startup-deadlock']);
    const [{ message }] = cluster.check().errors;
    expect(message).toContain('Fix: move pools/Intel into stack prod');
    expect(message).not.toContain('CNI');
  });

  test('nothing waits there for a pod with no replicas', () => {
    const { cluster, stackNamed, intel, addon } = eks();
    addon('Idle', [{ replicas: 0 }], { pool: intel(stackNamed('pools')) });
    expect(codesOf(cluster)).toEqual([]);
  });

  test('a cycle through a pod that a token switches on is only a warning', () => {
    const { stack, cluster, stackNamed } = eks();
    const labels = { check: 'true' };
    new ArchAwareNodePool(stackNamed('pools'), 'Checks', { cluster, instanceTypes: ['m7i.large'], labels });
    const enabled = new TerraformVariable(stack, 'check', {}).booleanValue;
    new CertManager(stack, 'Certificates', { cluster, values: { startupapicheck: { enabled, nodeSelector: labels } } });
    expect(cluster.check().findings).toMatchObject([
      { code: 'unverifiable', message: expect.stringMatching(/^If a token switches Job .* on, this waits for itself/) },
    ]);
  });

  test('CoreDNS waits for a kube-proxy in a later stack', () => {
    const { cluster, stackNamed } = eks({ kubeProxy: false });
    new EksAddon(stackNamed('network'), 'Proxy', { cluster, addonName: 'kube-proxy' });
    expect(cluster.check().errors).toMatchObject([
      { code: 'startup-deadlock', message: expect.stringContaining('Fix: move network/Proxy into stack prod') },
    ]);
  });
});
