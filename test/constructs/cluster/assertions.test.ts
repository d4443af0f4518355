import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { TerraformVariable } from 'cdktf';
import {
  Architecture,
  BootstrappableEksCluster,
  ClusterPhase,
  ExistingNodePool,
  ExistingWorkloads,
  FindingCode,
  Karpenter,
  KarpenterNodePool,
  KubePrometheusStack,
  MetricsServer,
  PodPlacement,
  SchedulingAssertions,
  Severity,
  StartupTaint,
  TaintEffect,
} from 'cdktf-schedulable';
import { DEDICATED, fileOf, manifest, twoPools } from '../../readers/manifests/support';
import { newStack } from '../../support/synth';

const { AMD64, ARM64 } = Architecture;
const WEB = manifest('Deployment', 'web');
const POSTGRES = manifest('StatefulSet', 'postgres', { nodeSelector: { pool: 'db' }, tolerations: [DEDICATED] });
const LOST = manifest('Deployment', 'lost', { nodeSelector: { pool: 'db' } });

function given(objects: object[], { allPoolsDeclared = true, props = {} } = {}) {
  const setUp = twoPools(allPoolsDeclared);
  return { ...setUp, apps: setUp.add(objects, props), assert: SchedulingAssertions.of(setUp.cluster) };
}

describe('allSchedulable', () => {
  test('passes when every pod has a pool, and sees what is declared after `of`', () => {
    const { assert, stack, cluster } = given([WEB, POSTGRES]);
    expect(() => assert.allSchedulable()).not.toThrow();
    new PodPlacement(stack, 'Late', { cluster, architectures: [ARM64] });
    expect(() => assert.allSchedulable()).toThrow('[prod/Late] unschedulable');
  });

  test('fails with the findings in full', () => {
    const { assert, cluster } = given([LOST]);
    expect(() => assert.allSchedulable()).toThrow(
      '[prod/Cluster] Expected every pod to be schedulable, but the check has 1 finding:\n\n' +
        `[prod/Apps] unschedulable: ${cluster.check().errors[0].message}`,
    );
  });

  test('fails on what is only unverifiable, until that is acknowledged', () => {
    const { assert, cluster, apps } = given([LOST], { allPoolsDeclared: false });
    expect(() => assert.allSchedulable()).toThrow('unverifiable');
    cluster.acknowledge(apps, { code: FindingCode.UNVERIFIABLE, reason: 'Another team owns its pool.' });
    expect(() => assert.allSchedulable()).not.toThrow();
  });

  test('a stale acknowledgement fails hasNoFindings alone', () => {
    const { assert, cluster, apps } = given([WEB]);
    expect(() => assert.hasNoFindings()).not.toThrow();
    cluster.acknowledge(apps, { code: FindingCode.UNSCHEDULABLE, reason: 'Long mended.' });
    expect(() => assert.allSchedulable()).not.toThrow();
    expect(() => assert.hasNoFindings()).toThrow(/Expected no findings[^]*stale-acknowledgement/);
  });

  test('a long list of findings is cut short', () => {
    const { assert } = given(
      Array.from({ length: 30 }, (_, index) => ({ ...LOST, metadata: { name: `lost-${index}` } })),
    );
    expect(() => assert.allSchedulable()).toThrow(/has 30 findings[^]*The same holds for 29 more[^]*and 17 more$/);
  });
});

describe('a workload and a pool', () => {
  test('canRunOn fails with each pod that cannot, its place and the reason', () => {
    const { assert, apps, db } = given([WEB, POSTGRES]);
    expect(() => assert.canRunOn(apps, db, { pod: 'postgres' })).not.toThrow();
    expect(() => assert.canRunOn(apps, db, { kind: 'StatefulSet' })).not.toThrow();
    expect(() => assert.canRunOn(apps, db)).toThrow(
      new RegExp(
        '^\\[prod/Apps\\] Expected its pods to be able to run on pool db, but that fails for 1 of 2.\n' +
          '  Deployment web:\n    At .*app.yaml:1\n    db  had untolerated taint \\{dedicated: db\\}\n' +
          '  To assert on some of its pods, give `pod` or `kind`.$',
      ),
    );
  });

  test('onlyRunsOn needs that pool, and no other', () => {
    const { assert, apps, db, general, pool } = given([WEB, POSTGRES]);
    expect(() => assert.onlyRunsOn(apps, general, { pod: 'web' })).not.toThrow();
    expect(() => assert.onlyRunsOn(apps, db, { pod: 'web' })).toThrow(
      /db +had untolerated taint.*\n +general +accepts it/,
    );
    pool('Spare', {});
    expect(() => assert.onlyRunsOn(apps, general, { pod: 'web' })).toThrow('spare  accepts it');
  });

  test('onlyRunsOn fails for a pod that runs nowhere', () => {
    const { assert, apps, db } = given([LOST]);
    expect(() => assert.onlyRunsOn(apps, db)).toThrow('had untolerated taint');
  });

  test('neverRunsOn holds of every pod that is asked about', () => {
    const { assert, apps, db } = given([WEB, POSTGRES]);
    expect(() => assert.neverRunsOn(apps, db, { pod: 'web' })).not.toThrow();
    expect(() => assert.neverRunsOn(apps, db)).toThrow(
      /never to run on pool db[^]*StatefulSet postgres:[^]*accepts it/,
    );
  });

  test('a pod that lands where its images cannot run neither can run there nor never does', () => {
    const { assert, apps, db } = given([POSTGRES], { props: { architectures: [AMD64] } });
    expect(() => assert.canRunOn(apps, db)).toThrow('is arm64; the images are amd64 only');
    expect(() => assert.neverRunsOn(apps, db)).toThrow('keeps it off, though it is arm64');
  });

  test('a pool with no nodes runs nothing, yet keeps nothing off', () => {
    const { assert, apps, pool } = given([WEB]);
    const empty = pool('Empty', { size: 0 });
    expect(() => assert.canRunOn(apps, empty)).toThrow('has no nodes');
    expect(() => assert.neverRunsOn(apps, empty)).toThrow('accepts it');
  });

  test('nothing can run on a pool that keeps its start-up taint, unless it tolerates that', () => {
    const { assert, apps, pool } = given([WEB, manifest('Job', 'bold', { tolerations: [{ operator: 'Exists' }] })]);
    const stuck = pool('Stuck', { startupTaints: [StartupTaint.CILIUM] });
    expect(() => assert.canRunOn(apps, stuck, { pod: 'web' })).toThrow('never loses the start-up taint node.cilium.io');
    expect(() => assert.canRunOn(apps, stuck, { pod: 'bold' })).not.toThrow();
  });

  test('a Helm test need not be able to run unless it is named, but it counts for neverRunsOn', () => {
    const smoke = manifest('Pod', 'smoke', {}, { metadata: { annotations: { 'helm.sh/hook': 'test' } } });
    const { assert, apps, db, general } = given([POSTGRES, smoke]);
    expect(() => assert.canRunOn(apps, db)).not.toThrow();
    expect(() => assert.canRunOn(apps, db, { pod: 'smoke' })).toThrow('Pod smoke');
    expect(() => assert.neverRunsOn(apps, general)).toThrow('Pod smoke');
  });
});

describe('what synth cannot know passes no assertion', () => {
  test('a token in a selector', () => {
    const { stack, cluster, general } = twoPools();
    const nodeSelector = { pool: new TerraformVariable(stack, 'pool', {}).stringValue };
    const app = new PodPlacement(stack, 'App', { cluster, architectures: [AMD64], nodeSelector });
    const assert = SchedulingAssertions.of(cluster);
    for (const claim of ['canRunOn', 'onlyRunsOn', 'neverRunsOn'] as const) {
      expect(() => assert[claim](app, general)).toThrow(
        'may or may not match pool=(known at apply): that depends on a token',
      );
    }
    expect(() => assert.allSchedulable()).toThrow('unverifiable');
  });

  test('pools that may be undeclared, unless the pod is pinned', () => {
    const { assert, apps, general, stack, cluster } = given([WEB], { allPoolsDeclared: false });
    expect(() => assert.onlyRunsOn(apps, general)).toThrow('set `allPoolsDeclared`');
    const pinned = new PodPlacement(stack, 'Pinned', { cluster, architectures: [AMD64], pool: general });
    expect(() => assert.onlyRunsOn(pinned, general)).not.toThrow();
  });

  test('a RuntimeClass that is not among the manifests', () => {
    const { assert, apps, general, db } = given([manifest('Deployment', 'web', { runtimeClassName: 'gvisor' })]);
    expect(() => assert.canRunOn(apps, general)).toThrow('RuntimeClass gvisor may add');
    expect(() => assert.neverRunsOn(apps, db)).toThrow('RuntimeClass gvisor may add');
  });
});

describe('phases', () => {
  function eks(bootstrapMode: boolean) {
    const stack = newStack();
    new AwsProvider(stack, 'aws', { region: 'eu-west-1' });
    const subnetIds = ['subnet-0aaaaaaa', 'subnet-0bbbbbbb'];
    const cluster = new BootstrappableEksCluster(stack, 'Cluster', {
      clusterName: 'prod',
      kubernetesVersion: '1.34',
      subnetIds,
      bootstrapMode,
    });
    const apps = new ExistingWorkloads(stack, 'Apps', { cluster, manifests: [fileOf([WEB])] });
    return { stack, cluster, apps, system: cluster.systemPool, assert: SchedulingAssertions.of(cluster) };
  }

  test('while bootstrapping an assertion must hold after the flip too', () => {
    const { assert, apps, system } = eks(true);
    expect(() => assert.allSchedulable()).toThrow('Expected every pod to be schedulable after bootstrapping');
    expect(() => assert.canRunOn(apps, system)).toThrow(
      /on pool system after bootstrapping[^]*untolerated taint \{arm64: true\}/,
    );
    expect(() => assert.neverRunsOn(apps, system)).toThrow('on pool system while bootstrapping');
  });

  test('`phase` picks one', () => {
    const { assert, apps, system } = eks(true);
    expect(() => assert.allSchedulable({ phase: ClusterPhase.BOOTSTRAP })).not.toThrow();
    expect(() => assert.canRunOn(apps, system, { phase: ClusterPhase.BOOTSTRAP })).not.toThrow();
    expect(() => assert.neverRunsOn(apps, system, { phase: ClusterPhase.STEADY })).not.toThrow();
    expect(() => assert.allSchedulable({ phase: ClusterPhase.STEADY })).toThrow('unschedulable');
  });

  test('an add-on runs only on the system pool in both', () => {
    const { assert, stack, cluster, system } = eks(true);
    const metrics = new MetricsServer(stack, 'Metrics', { cluster });
    new ExistingNodePool(stack, 'Db', {
      cluster,
      architecture: ARM64,
      size: 1,
      taints: [{ key: 'db', effect: TaintEffect.NO_SCHEDULE }],
    });
    expect(() => assert.onlyRunsOn(metrics, system)).not.toThrow();
  });

  test("`kind` leaves out an add-on's DaemonSet, which runs on every pool", () => {
    const { assert, stack, cluster, system } = eks(true);
    const monitoring = new KubePrometheusStack(stack, 'Monitoring', { cluster });
    new ExistingNodePool(stack, 'Db', { cluster, architecture: ARM64, size: 1, taints: [DEDICATED] });
    expect(() => assert.onlyRunsOn(monitoring, system)).toThrow(/DaemonSet .*node-exporter:\n +db +accepts it/);
    expect(() => assert.onlyRunsOn(monitoring, system, { kind: 'Deployment' })).not.toThrow();
  });

  test('a Karpenter pool of two architectures runs a pod only if it cannot land on the wrong one', () => {
    const { assert, stack, cluster } = eks(true);
    const karpenter = new Karpenter(stack, 'Karpenter', { cluster });
    const pool = new KarpenterNodePool(stack, 'Mixed', { karpenter, architectures: [AMD64, ARM64] });
    const objects = [WEB, manifest('Deployment', 'bold', { tolerations: [{ operator: 'Exists' }] })];
    const apps = new ExistingWorkloads(stack, 'Amd', { cluster, manifests: [fileOf(objects)], architectures: [AMD64] });
    expect(() => assert.canRunOn(apps, pool, { pod: 'web' })).not.toThrow();
    expect(() => assert.canRunOn(apps, pool, { pod: 'bold' })).toThrow('is arm64; the images are amd64 only');
  });

  test('the bootstrap phase of a cluster that is past it is refused', () => {
    expect(() => eks(false).assert.allSchedulable({ phase: ClusterPhase.BOOTSTRAP })).toThrow(
      'it is not bootstrapping',
    );
  });
});

describe('hasFinding', () => {
  const agent = manifest('DaemonSet', 'agent');

  test('returns the finding that matches', () => {
    const { assert, apps, db, stack } = given([LOST, agent]);
    const options = { scope: apps, pod: 'agent', pool: db, severity: Severity.ERROR, containing: 'dedicated' };
    expect(assert.hasFinding(FindingCode.DAEMONSET_GAP, options)).toMatchObject({ path: 'prod/Apps', pool: 'db' });
    expect(assert.hasFinding(FindingCode.UNSCHEDULABLE, { scope: stack.node.root }).pod).toBe('lost');
  });

  test('each option narrows it, and the failure shows what there is', () => {
    const { assert, general } = given([agent]);
    for (const options of [
      { scope: general },
      { pod: 'web' },
      { pool: general },
      { severity: Severity.WARNING },
      { containing: 'spot' },
    ]) {
      expect(() => assert.hasFinding(FindingCode.DAEMONSET_GAP, options)).toThrow(
        /but the check has 1 finding:[^]*agent misses pool db/,
      );
    }
  });

  test('says when there are none, or when the finding is acknowledged', () => {
    expect(() => given([WEB]).assert.hasFinding('unschedulable')).toThrow(
      'Expected the finding unschedulable, but the check has no findings.',
    );
    const { assert, cluster, apps } = given([LOST]);
    cluster.acknowledge(apps, { code: 'unschedulable', reason: 'Not live yet.' });
    expect(() => assert.hasFinding('unschedulable')).toThrow('it is acknowledged: Not live yet.');
  });
});

describe('an assertion that could not fail is refused', () => {
  test('with no pods', () => {
    expect(() => SchedulingAssertions.of(twoPools().cluster).allSchedulable()).toThrow('would prove nothing');
  });

  test('with a name that matches no pod', () => {
    const { assert, apps, db } = given([WEB]);
    expect(() => assert.neverRunsOn(apps, db, { pod: 'wbe' })).toThrow(
      'neverRunsOn matches no pod: none has the name "wbe". Did you mean web?',
    );
    expect(() => assert.neverRunsOn(apps, db, { namespace: 'shop' })).toThrow('none has the namespace "shop"');
  });

  test('with the parts of another cluster', () => {
    const [one, other] = [given([WEB]), given([WEB])];
    expect(() => one.assert.neverRunsOn(one.apps, other.db)).toThrow('pool is prod/Db, of another cluster');
    expect(() => one.assert.neverRunsOn(other.apps, one.db)).toThrow('workload is prod/Apps, of another cluster');
  });

  test('with arguments of the wrong kind', () => {
    const { assert, apps, db, stack } = given([WEB]);
    expect(() => SchedulingAssertions.of(stack as any)).toThrow('must be an instance of Cluster');
    expect(() => assert.neverRunsOn(db as any, apps as any)).toThrow('must be an instance of Workload');
    expect(() => assert.neverRunsOn(apps, db, { pods: 'web' } as any)).toThrow('Did you mean pod?');
    expect(() => assert.hasFinding('unschedulabel')).toThrow('Did you mean unschedulable?');
  });
});
