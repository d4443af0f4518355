import * as fs from 'node:fs';
import * as path from 'node:path';
import * as cdktf from 'cdktf';
import { App, Aspects, TerraformStack, Testing } from 'cdktf';
import { ExistingCluster, MetricsServer, SchedulingReport } from 'cdktf-schedulable';
import { dependenciesOf, eks } from './order/apps';
import { define as defineEks } from '../../../examples/eks/main';
import { define as defineOke } from '../../../examples/oke/main';
import { AMD64, ARM64, describedCluster, shorthandsFor, taint } from '../../support/clusters';
import { newApp, newStack, synthApp, temporaryFolder } from '../../support/synth';

const warned = jest.spyOn(console, 'warn').mockImplementation();
beforeEach(() => warned.mockClear());

/** Runs once in each synth, as a user's Aspect on the stack. */
const inAspect = (stack: TerraformStack, act: () => unknown) =>
  Aspects.of(stack).add({ visit: (node) => void (node === stack && act()) });

const reportsOf = (app: App) =>
  (fs.readdirSync(path.join(app.outdir, 'stacks'), { recursive: true }) as string[]).filter((name) =>
    name.endsWith('.md'),
  );

describe('an app from a second copy of cdktf', () => {
  let second: typeof cdktf;
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  beforeAll(() => jest.isolateModules(() => void (second = require('cdktf'))));

  test.each([
    ['EKS', defineEks],
    ['OKE', defineOke],
  ])("gives the %s example's Terraform, though it runs none of our copy's Aspects", (_, define) => {
    const [expected, actual] = [false, true].map((isForeign) => {
      const app = new (isForeign ? second.App : App)({ outdir: temporaryFolder(), stackTraces: false });
      define(app);
      const aspect = { visit: jest.fn() };
      for (const stack of app.node.children.filter(TerraformStack.isStack)) {
        Aspects.of(stack).add(aspect);
        stack.synthesizer = isForeign ? new second.TerraformStack(newApp(), 'any').synthesizer : stack.synthesizer;
        Object.assign(stack.synthesizer, { stack });
      }
      const configs = synthApp(app);
      expect(aspect.visit.mock.calls.length > 0).toBe(!isForeign);
      return Object.values(configs).map(({ resource }) => resource);
    });
    expect(JSON.stringify(actual)).toMatch(/coredns/i);
    expect(actual).toEqual(expected);
  });

  test('is ordered under Testing.synth too', () => {
    const { stack, cluster } = eks();
    new MetricsServer(stack, 'Metrics', { cluster });
    const [release] = Object.values<any>(JSON.parse(second.Testing.synth(stack)).resource.helm_release);
    expect(release.depends_on).toEqual([expect.stringContaining('CoreDns')]);
  });

  test('is refused with the cause if it is from cdktn', () => {
    Object.assign(second.Manifest, { [Symbol.for('jsii.rtti')]: { fqn: 'cdktn.Manifest' } });
    const stack = new second.TerraformStack(new second.App({ outdir: temporaryFolder() }), 'prod');
    expect(() => new ExistingCluster(stack, 'Cluster', {})).toThrow(
      /\[prod\/Cluster\] The app is from cdktn.*Install cdktn-schedulable/,
    );
  });
});

test('skipValidation loses neither order', () => {
  const { app, stackNamed, intel, addonIn } = eks({}, new App({ outdir: temporaryFolder(), skipValidation: true }));
  const chart = stackNamed('chart');
  addonIn(chart)('Vendor', [{}], { architectures: [AMD64] });
  intel(stackNamed('pools'));
  expect(dependenciesOf(app).chart).toEqual(['pools', 'prod']);
  expect(Object.values<any>(synthApp(app).prod.resource.aws_eks_node_group)[0].depends_on.join()).toContain('VpcCni');
});

describe("what a user's Aspect does", () => {
  test('a part that it makes is ordered', () => {
    const { app, stack, addon, intel } = eks();
    inAspect(stack, () => addon('Late', [{}], { pool: intel(stack) }));
    const { aws_eks_addon: addons, helm_release: releases } = synthApp(app).prod.resource;
    expect(JSON.stringify(Object.values<any>(releases)[0].depends_on)).toContain('CoreDns');
    expect(JSON.stringify(addons)).toContain('aws_eks_node_group.Intel');
  });

  test('a part that it makes in a later stack is ordered and checked', () => {
    const { stack, cluster, pool, addon } = describedCluster();
    const app = App.of(stack);
    pool('Arm', { architecture: ARM64 });
    const first = addon('First');
    const later = newStack(app, 'later');
    inAspect(
      later,
      () => later.node.tryFindChild('Late') ?? new MetricsServer(later, 'Late', { cluster, after: [first] }),
    );
    expect(dependenciesOf(app).later).toEqual(['prod']);
    const last = newStack(app, 'last');
    inAspect(last, () => shorthandsFor(cluster, last).addon('Broken', [{}], { architectures: [AMD64] }));
    expect(() => app.synth()).toThrow('[last/Broken] unschedulable');
  });

  test('a part that it makes cannot refer to another stack, and synth says why', () => {
    const { app, stackNamed, addonIn } = eks();
    const team = stackNamed('team');
    inAspect(team, () => addonIn(team)('Late'));
    expect(() => app.synth()).toThrow(/\[team\/Late\] An Aspect made it, and it refers to stack prod/);
  });

  test('a pool that it makes too late for the tolerations of a written stack fails synth', () => {
    const { stack, cluster, pool, addon } = describedCluster();
    pool('Main');
    addon('Agent', [{ everyNode: true }]);
    const later = newStack(App.of(stack), 'later');
    inAspect(later, () => shorthandsFor(cluster, later).pool('Db', { taints: [taint('db:NoExecute')] }));
    expect(() => App.of(stack).synth()).toThrow('[later/Db] An Aspect made it after stack prod was written');
  });

  test('an override in a later stack is checked', () => {
    const { app, stackNamed, intel, addonIn } = eks();
    const team = stackNamed('team');
    const pool = intel(team);
    addonIn(team)('App', [{}], { pool });
    inAspect(team, () => pool.nodeGroup.addOverride('taint', [{ key: 'db', effect: 'NO_SCHEDULE' }]));
    expect(() => app.synth()).toThrow('[team/App] unschedulable');
  });
});

describe('a cluster in several stacks', () => {
  const inTeams = () => {
    const setUp = eks();
    const teams = ['a', 'b', 'c'].map(setUp.stackNamed);
    teams.forEach((team) => setUp.addonIn(team)(team.node.id, [{}], { pool: setUp.intel(team, `Pool${team}`) }));
    return { ...setUp, teams };
  };

  test('is checked once in each synth, and has one report', () => {
    const { app, teams } = inTeams();
    teams.forEach((team) => inAspect(team, () => team.addOverride('locals.tagged', true)));
    const checks = jest.spyOn(SchedulingReport, '_of');
    app.synth();
    expect(checks).toHaveBeenCalledTimes(1);
    app.synth();
    expect(checks).toHaveBeenCalledTimes(2);
    expect(reportsOf(app)).toEqual(['prod/scheduling-report.prod_Cluster.md']);
  });

  test('is checked anew after a change, in whichever stack is validated', () => {
    const { app, teams, addon } = inTeams();
    app.synth();
    addon('Broken', [{ replicas: 500 }]);
    expect(() => Testing.synth(teams[1], true)).toThrow('insufficient-capacity');
    expect(() => app.synth()).toThrow('insufficient-capacity');
    app.node.findChild('prod').node.tryRemoveChild('Broken');
    expect(() => Testing.fullSynth(teams[2])).not.toThrow();
  });

  test('is checked anew in each stack that is prepared by itself, as under the Testing.synth of cdktn', () => {
    const { teams, addon } = inTeams();
    const synthAlone = (stack: TerraformStack) => [stack.prepareStack(), Testing.synth(stack, true)];
    synthAlone(teams[0]);
    addon('Broken', [{ replicas: 500 }]);
    expect(() => synthAlone(teams[1])).toThrow('insufficient-capacity');
  });

  test('warns once, in the stack that the warning is about', () => {
    const { app, teams, cluster } = inTeams();
    cluster.acknowledge(teams[1], { code: 'unschedulable', reason: 'None.' });
    app.synth();
    expect(warned).toHaveBeenCalledTimes(1);
    expect(Object.values(app.manifest.stacks).map(({ annotations }) => annotations.length)).toEqual([0, 0, 1, 0]);
  });
});

test('one run reports every broken cluster of the app', () => {
  const app = newApp();
  for (const [id, architecture] of [
    ['good', AMD64],
    ['dev', ARM64],
    ['fine', AMD64],
    ['staging', ARM64],
  ] as const) {
    const { pool, addon } = describedCluster({}, newStack(app, id));
    pool('Main', { architecture });
    addon('Vendor', [{}], { architectures: [AMD64] });
  }
  expect(() => app.synth()).toThrow(
    /^(?![^]*(good|fine)\/)[^]*cluster dev\/Cluster fails[^]*cluster staging\/Cluster fails/,
  );
  expect(reportsOf(app)).toHaveLength(4);
});

test('the report of a renamed cluster goes', () => {
  const outdir = temporaryFolder();
  for (const id of ['Old', 'New']) {
    App.of(new ExistingCluster(newStack(new App({ outdir })), id, {})).synth();
  }
  expect(fs.readdirSync(path.join(outdir, 'stacks/prod')).sort()).toEqual([
    'cdk.tf.json',
    'scheduling-report.prod_New.json',
    'scheduling-report.prod_New.md',
  ]);
});
