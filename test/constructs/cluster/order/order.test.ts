import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { dependable, Fn, Lazy, TerraformHclModule, TerraformLocal } from 'cdktf';
import { BootstrappableEksCluster, Karpenter, KarpenterNodePool } from 'cdktf-schedulable';
import { CNI, eks } from './apps';
import { AMD64, shorthandsFor } from '../../../support/clusters';
import { argumentsOf, codesOf, configOf, synthApp, waitsFor } from '../../../support/synth';

const edgesIn = (config: object) =>
  JSON.stringify(config, (key, value) => (key === '//' ? undefined : value))
    .match(/"depends_on":\[.*?\]/g)!
    .join()
    .split(',').length;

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

describe('a reference to another part', () => {
  type SetUp = ReturnType<typeof eks>;
  const role = (stack: any, description: string) => new IamRole(stack, 'Role', { assumeRolePolicy: '{}', description });
  const ways: Record<string, (name: string, setUp: SetUp) => unknown> = {
    'in text': (name) => `${name}.svc`,
    'in a function': (name) => Fn.upper(name),
    'in a Lazy': (name) => Lazy.stringValue({ produce: () => name }),
    'through a local': (name, { stack }) => new TerraformLocal(stack, 'Name', { name }).asStringMap,
    'through a resource': (name, { stack }) => role(stack, name).arn,
    'through a module': (name, { stack }) =>
      new TerraformHclModule(stack, 'Module', { source: 'a/b/c', variables: { name } }).getString('host'),
  };
  const withDatabase = () => {
    const setUp = eks();
    return { ...setUp, db: setUp.addon('Db', [{}], { pool: setUp.intel(setUp.stack) }).release };
  };

  test.each(Object.keys(ways))('%s is an implied `after`', (way) => {
    const { db, ...setUp } = withDatabase();
    const web = setUp.addon('Web', [{}], { values: { host: ways[way](db.name, setUp) } }).release;
    expect([waitsFor(web, db), waitsFor(db, web)]).toEqual([true, false]);
    expect(codesOf(setUp.cluster)).toEqual([]);
  });

  test.each<[string, (web: any, db: any) => unknown]>([
    ['a token', (web, db) => web.addOverride('description', db.name)],
    ['an interpolation', (web, db) => web.addOverride('description', `\${helm_release.${db.friendlyUniqueId}.name}`)],
    ['an address', (web, db) => web.addOverride('depends_on', [`helm_release.${db.friendlyUniqueId}`])],
    ['a dependable', (web, db) => (web.dependsOn = [dependable(db)])],
  ])('in an override, as %s, is one too', (_, override) => {
    const { db, addon } = withDatabase();
    const web = addon('Web').release;
    override(web, db);
    expect([waitsFor(web, db), waitsFor(db, web)]).toEqual([true, false]);
  });

  test('text that only looks like one is none', () => {
    const { db, addon, stack } = withDatabase();
    const text = `\${helm_release.${db.friendlyUniqueId}.name}`;
    const web = addon('Web', [{}], { values: { text, arn: role(stack, 'other').arn } }).release;
    expect(argumentsOf(db).depends_on).toContain(`helm_release.${web.friendlyUniqueId}`);
  });

  test('a pool that refers to an add-on follows it, and the other add-ons follow the pool', () => {
    const { stack, cluster, intel, addon } = eks();
    const agent = addon('Agent').release;
    const { nodeGroup } = intel(stack, 'Intel', { tags: { agent: agent.name } });
    const other = addon('Other').release;
    expect([waitsFor(nodeGroup, agent), waitsFor(agent, nodeGroup), waitsFor(other, nodeGroup)]).toEqual([
      true,
      false,
      true,
    ]);
    expect(codesOf(cluster)).toEqual([]);
  });

  test('a pool that refers to the add-on that needs it is a deadlock', () => {
    const { stack, cluster, intel, addon } = eks();
    intel(stack, 'Intel', { tags: { agent: addon('Agent', [{}], { architectures: [AMD64] }).release.name } });
    expect(codesOf(cluster)).toEqual(['error startup-deadlock']);
  });

  test('references both ways fail synth, which spells out the cycle', () => {
    const { app, db, addon, cluster } = withDatabase();
    db.addOverride('description', addon('Web', [{}], { values: { host: db.name } }).release.name);
    expect(codesOf(cluster)).toEqual(['error startup-deadlock']);
    expect(() => app.synth()).toThrow(/waits for itself:\s+helm_release.Db_\w+\s+only after helm_release.Web_/);
  });

  test('so does a control plane that waits for its own add-on', () => {
    const { cluster, addon } = eks();
    cluster.resource.addOverride('tags.chart', addon('Web').release.name);
    expect(codesOf(cluster)).toEqual(['error startup-deadlock']);
  });

  test('a module that takes from one add-on and gives to the same is no cycle', () => {
    const { stack, cluster, addon } = eks();
    const module = new TerraformHclModule(stack, 'Module', { source: 'a/b/c' });
    module.set('release', addon('Web', [{}], { values: { arn: module.getString('arn') } }).release.name);
    expect(codesOf(cluster)).toEqual([]);
  });

  test("an add-on may come after another cluster's", () => {
    const { stack, addon } = eks();
    const props = { clusterName: 'spoke', kubernetesVersion: '1.35', subnetIds: ['subnet-a', 'subnet-b'] };
    const spoke = new BootstrappableEksCluster(stack, 'Spoke', { ...props, bootstrapMode: false });
    const hub = addon('Hub');
    const agent = shorthandsFor(spoke, stack).addon('Agent', [{}], { after: [hub] });
    expect(waitsFor(agent.release, hub.release)).toBe(true);
  });

  test('looking for references settles no logical id, and a Lazy need not be ready', () => {
    const { stack, cluster, addon } = eks();
    const other = role(stack, 'other');
    const box: { name?: string } = {};
    const values = { name: Lazy.stringValue({ produce: () => box.name!.toUpperCase() }) };
    const { release } = addon('Web', [{}], { dependsOn: [other], values });
    expect(codesOf(cluster)).toEqual([]);
    box.name = 'web';
    release.overrideLogicalId('web');
    other.overrideLogicalId('other');
    expect(configOf(stack).resource.helm_release.web.depends_on).toContain('aws_iam_role.other');
  });
});

describe("Karpenter's pools", () => {
  test.each([2, 3])('come before an add-on with %i replicas apart', (replicas) => {
    const { stack, launched, addon } = eks();
    expect(waitsFor(addon('Web', [{ replicas, onePerNode: true }]).release, launched(stack).release)).toBe(true);
  });

  test('give room to more charts than the system pool has slots', () => {
    const { stack, cluster, launched, addon } = eks();
    Array.from({ length: 60 }, (_, index) => addon(`Chart${index}`));
    expect(codesOf(cluster)).toEqual(['error insufficient-capacity']);
    launched(stack);
    expect(codesOf(cluster)).toEqual([]);
  });

  test('give none to an add-on that Karpenter waits for, and the finding says so', () => {
    const { stack, cluster, addon } = eks();
    const karpenter = new Karpenter(stack, 'Karpenter', { cluster, after: [addon('Large', [{ replicas: 60 }])] });
    const { release } = new KarpenterNodePool(stack, 'Work', { karpenter, architectures: [AMD64] });
    expect(waitsFor(addon('Other').release, release)).toBe(true);
    const [{ code, message }] = cluster.check().errors;
    expect(code).toBe('insufficient-capacity');
    expect(message).toContain('Not counted: work, which Terraform creates only after it has waited for prod/Large.');
    expect(message).not.toContain('can run only on');
  });
});

describe('depends_on', () => {
  test.each(['intel', 'launched'] as const)('grows in step with %s pools that have a pinned chart each', (kind) => {
    const edgesOf = (length: number) => {
      const setUp = eks();
      for (let index = 0; index < length; index++) {
        setUp.addon(`Chart${index}`, [{}], { pool: setUp[kind](setUp.stack, `Pool${index}`) });
      }
      return edgesIn(configOf(setUp.stack));
    };
    const [few, some, many] = [2, 4, 8].map(edgesOf);
    expect(many - some).toBe(2 * (some - few));
  });

  test("keeps the order beside a user's own entries", () => {
    const { stack, cluster, addon } = eks();
    const role = new IamRole(stack, 'Role', { assumeRolePolicy: '{}' });
    const { release } = addon('Web');
    release.dependsOn = [dependable(role)];
    expect([waitsFor(release, role), waitsFor(release, cluster.coreDns!.resource)]).toEqual([true, true]);
  });

  test('forgets a part that is removed after a synth', () => {
    const { app, stack, intel } = eks();
    intel(stack);
    expect(JSON.stringify(synthApp(app))).toContain('Intel');
    stack.node.tryRemoveChild('Intel');
    expect(JSON.stringify(synthApp(app))).not.toContain('Intel');
  });
});

test('the other add-ons wait for a webhook that is pinned to a pool with no nodes at first', () => {
  const { stack, cluster, launched, addon } = eks();
  const pool = launched(stack);
  const webhook = addon('Webhook', [{}], { blocksOtherInstalls: true, pool }).release;
  const others = [addon('Plain').release, addon('Pinned', [{}], { pool }).release];
  expect([waitsFor(webhook, pool.release), ...others.map((each) => waitsFor(each, webhook))]).toEqual([
    true,
    true,
    true,
  ]);
  expect(codesOf(cluster)).toEqual([]);
});

test.each([
  ['a logical id that was given late', (_stack, early) => early.addOverride('depends_on', ['helm_release.db'])],
  [
    'a directive',
    (_stack, early) => early.addOverride('description', '%{ if helm_release.db.name == "a" }b%{ endif }'),
  ],
  [
    "a local among the stack's overrides",
    (stack, early) => {
      stack.addOverride('locals.db', '${helm_release.db.name}');
      early.addOverride('description', '${local.db}');
    },
  ],
  [
    "the stack's override of the resource",
    (stack, early) =>
      stack.addOverride(`resource.helm_release.${early.friendlyUniqueId}.depends_on`, ['helm_release.db']),
  ],
])('a reference through %s is an implied `after`', (_way, refer) => {
  const { stack, intel, addon } = eks();
  const late = addon('Late', [{}], { pool: intel(stack) }).release;
  const early = addon('Early').release;
  const before = () => configOf(stack).resource.helm_release.db.depends_on.join();
  new TerraformLocal(stack, 'Read', late.name);
  late.overrideLogicalId('db');
  expect(before()).toContain(early.friendlyUniqueId);
  refer(stack, early);
  expect(before()).not.toContain(early.friendlyUniqueId);
});
