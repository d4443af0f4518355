import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { TerraformVariable } from 'cdktf';
import { ArchAwareNodePool, CertManager, ClusterAutoscaler, EksAddon } from 'cdktf-schedulable';
import { CNI, dependenciesOf, eks } from './apps';
import { AMD64, shorthandsFor, taint } from '../../../support/clusters';
import { codesOf, configOf, synthApp } from '../../../support/synth';

beforeAll(() => void jest.spyOn(console, 'warn').mockImplementation());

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

describe('a stack waits only for what it needs', () => {
  type SetUp = ReturnType<typeof eks>;
  const AGENT = { startupTaints: [taint('agent')] };
  const teams: Record<string, (setUp: SetUp, stack: SetUp['stack'], id: string) => unknown> = {
    'a chart': ({ addonIn }, stack, id) => addonIn(stack)(id),
    'a pool': ({ intel }, stack, id) => intel(stack, id),
    'a pinned chart': ({ addonIn, intel }, stack, id) => addonIn(stack)(id, [{}], { pool: intel(stack, `${id}Pool`) }),
    'a pool for its amd64 chart': ({ addonIn, intel }, stack, id) => {
      intel(stack, `${id}Pool`);
      addonIn(stack)(id, [{}], { architectures: [AMD64] });
    },
    'a Karpenter pool for its amd64 chart': ({ addonIn, launched }, stack, id) => {
      launched(stack, `${id}Pool`);
      addonIn(stack)(id, [{}], { architectures: [AMD64] });
    },
    'a remover for its own pool': ({ addonIn, intel }, stack, id) => {
      const key = id.toLowerCase();
      addonIn(stack)(id, [{}], { pool: intel(stack, `${id}Pool`, { startupTaints: [taint(key)] }) });
      addonIn(stack)(`${id}Agent`, [{}], { removesTaints: [{ key, controllerPod: `${key}agent` }] });
    },
  };

  test.each(Object.keys(teams))('teams with %s do not wait for each other', (kind) => {
    const setUp = eks();
    setUp.launched(setUp.stack, 'Shared', { taints: [taint('shared')] });
    ['A', 'B'].forEach((id) => teams[kind](setUp, setUp.stackNamed(id), id));
    teams['a pinned chart'](setUp, setUp.stackNamed('C'), 'C');
    teams['a chart'](setUp, setUp.stackNamed('D'), 'D');
    expect(dependenciesOf(setUp.app)).toEqual({ prod: [], A: ['prod'], B: ['prod'], C: ['prod'], D: ['prod'] });
    expect(codesOf(setUp.cluster)).toEqual([]);
  });

  test("a chart with no pool at hand waits for a shared one, and not for a team's", () => {
    const { app, stackNamed, intel, addonIn } = eks();
    const [chart, team, shared, tainted] = ['chart', 'team', 'shared', 'tainted'].map(stackNamed);
    addonIn(chart)('Vendor', [{}], { architectures: [AMD64] });
    addonIn(team)('App', [{}], { pool: intel(team, 'Team') });
    intel(shared, 'Shared');
    intel(tainted, 'Tainted', { taints: [taint('db')] });
    expect(dependenciesOf(app).chart).toEqual(['prod', 'shared']);
  });

  test('replicas that need more nodes than are at hand wait for other pools', () => {
    const { app, stackNamed, intel, addonIn } = eks();
    addonIn(stackNamed('chart'))('Web', [{ replicas: 3, onePerNode: true }]);
    intel(stackNamed('pools'));
    expect(dependenciesOf(app).chart).toEqual(['pools', 'prod']);
  });

  test("a chart waits for its pool's remover and scaler, and every chart for a webhook", () => {
    const { app, cluster, stackNamed, intel, addonIn } = eks();
    const [user, other, pools, remover, scaler, webhook] = [
      'user',
      'other',
      'pools',
      'remover',
      'scaler',
      'webhook',
    ].map(stackNamed);
    const pool = intel(pools, 'Empty', { ...AGENT, autoscaled: true, minSize: 0, desiredSize: 0, maxSize: 3 });
    addonIn(user)('User', [{}], { pool });
    addonIn(other)('Other');
    addonIn(remover)('Agent', [{}], { removesTaints: [{ key: 'agent', controllerPod: 'agent' }] });
    new ClusterAutoscaler(scaler, 'Scaler', { cluster });
    addonIn(webhook)('Webhook', [{}], { blocksOtherInstalls: true });
    // The scaler waits for the webhook, so that edge is implied.
    expect(dependenciesOf(app)).toMatchObject({
      user: ['pools', 'prod', 'remover', 'scaler'],
      other: ['prod', 'webhook'],
    });
  });

  test('a chain of 60 stacks has no edge that it implies', () => {
    const { app, stackNamed, addonIn } = eks();
    const after: any[] = [];
    for (let index = 0; index < 60; index++) {
      after.push(addonIn(stackNamed(`s${index}`))(`Chart${index}`, [{ replicas: 0 }], { after: [...after] }));
    }
    expect(dependenciesOf(app).s59).toEqual(['prod', 's58']);
  });

  test.each(['intel', 'launched'] as const)("an %s pool's dependsOn reaches into another stack", (kind) => {
    const setUp = eks();
    const role = new IamRole(setUp.stackNamed('iam'), 'Role', { assumeRolePolicy: '{}' });
    setUp[kind](setUp.stackNamed('pools'), 'Pool', { dependsOn: [role] });
    expect(dependenciesOf(setUp.app).pools).toEqual(['iam', 'prod']);
  });

  test('dependsOn a resource of a later stack is a deadlock', () => {
    const { cluster, stackNamed, addon } = eks();
    const role = new IamRole(stackNamed('iam'), 'Role', { assumeRolePolicy: '{}', description: cluster.clusterArn });
    addon('App', [{}], { dependsOn: [role] });
    expect(cluster.check().errors).toMatchObject([
      { code: 'startup-deadlock', path: 'prod/App', message: expect.stringContaining('stack iam') },
    ]);
  });

  test('the check knows of a reference between stacks before synth does', () => {
    const { cluster, stackNamed, intel, addonIn } = eks();
    const vendor = addonIn(stackNamed('chart'))('Vendor', [{}], { architectures: [AMD64] });
    new IamRole(intel(stackNamed('pools')), 'Own', { assumeRolePolicy: '{}', description: vendor.release.name });
    expect(codesOf(cluster)).toEqual(['error startup-deadlock']);
  });

  test('Testing.synth orders the stacks too, and a later synth takes back what is no longer needed', () => {
    const { app, stack, stackNamed, intel, addonIn } = eks();
    const [chart, pools] = ['chart', 'pools'].map(stackNamed);
    addonIn(chart)('Vendor', [{}], { architectures: [AMD64] });
    intel(pools);
    configOf(chart);
    expect(chart.dependencies.map(String)).toEqual(['prod', 'pools']);
    app.synth();
    intel(stack, 'Near');
    expect(dependenciesOf(app).chart).toEqual(['prod']);
  });
});

describe('room in a stack that is not waited for', () => {
  const crowded = () => {
    const setUp = eks();
    const [chart, pools] = ['chart', 'pools'].map(setUp.stackNamed);
    setUp.addonIn(chart)('Large', [{ replicas: 60 }]);
    setUp.intel(pools);
    return { ...setUp, chart, pools };
  };

  test('is a warning that names the stack', () => {
    expect(crowded().cluster.check().findings).toMatchObject([
      {
        code: 'unverifiable',
        message: expect.stringContaining('intel, in pools, which may be applied after chart/Large'),
      },
    ]);
  });

  test('which its fix ends', () => {
    const { cluster, chart, pools } = crowded();
    chart.addDependency(pools);
    expect(codesOf(cluster)).toEqual([]);
  });

  test('is an error if that stack comes later', () => {
    const { cluster, chart, pools } = crowded();
    pools.addDependency(chart);
    expect(cluster.check().findings).toMatchObject([
      { code: 'insufficient-capacity', message: expect.stringContaining('only after it has waited for chart/Large') },
    ]);
  });

  test('is a warning too if an override leaves the pod no other pool', () => {
    const { cluster, stackNamed, intel, addonIn } = eks();
    const chart = stackNamed('chart');
    addonIn(chart)('Vendor', [{}], { architectures: [AMD64] });
    intel(chart, 'Own').nodeGroup.addOverride('taint', [{ key: 'db', effect: 'NO_SCHEDULE' }]);
    intel(stackNamed('pools'));
    expect(cluster.check().findings).toMatchObject([
      { code: 'unverifiable', message: expect.stringContaining('may be installed before any pool') },
    ]);
  });
});

test("a team's stack waits for the storage driver, and for a webhook on a launched pool", () => {
  const { app, stack, cluster, stackNamed, launched, addonIn } = eks();
  new EksAddon(stackNamed('storage'), 'Ebs', { cluster, addonName: 'aws-ebs-csi-driver' });
  addonIn(stackNamed('ingress'))('Webhook', [{}], { blocksOtherInstalls: true, pool: launched(stack) });
  addonIn(stackNamed('team'))('Database');
  expect(dependenciesOf(app)).toMatchObject({
    ingress: expect.arrayContaining(['storage']),
    team: expect.arrayContaining(['ingress']),
  });
});
