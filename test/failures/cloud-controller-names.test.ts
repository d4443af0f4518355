/**
 * Equinix Metal: `node.cloudprovider.kubernetes.io/uninitialized` never cleared. The cloud controller ran, but the
 * nodes had no provider id and were not named after their machines, so it never recognised them.
 */
import {
  Architecture,
  ExistingCluster,
  ExistingNodePool,
  ExistingWorkloads,
  Machine,
  SchedulingAssertions,
  TaintEffect,
} from 'cdktf-schedulable';
import { define } from '../../examples/bare-metal/main';
import { fileOf, manifest } from '../readers/manifests/support';
import { describedCluster } from '../support/clusters';
import { codesOf, newApp, newStack, synthApp } from '../support/synth';

const CONTROL_PLANE = 'node-role.kubernetes.io/control-plane';
const UNINITIALIZED = 'node.cloudprovider.kubernetes.io/uninitialized';

const controller = (tolerated: string[]) =>
  manifest('DaemonSet', 'cloud-provider-equinix-metal', {
    hostNetwork: true,
    dnsPolicy: 'Default',
    nodeSelector: { [CONTROL_PLANE]: '' },
    tolerations: tolerated.map((key) => ({ key, operator: 'Exists', effect: 'NoSchedule' })),
  });
const CONTROLLER = controller([UNINITIALIZED, CONTROL_PLANE, 'node.kubernetes.io/not-ready']);

function metal(worker: Machine, system: object[] = [CONTROLLER]) {
  const app = newApp();
  const stack = newStack(app);
  const cluster = new ExistingCluster(stack, 'Cluster', { externalCloudController: true, allPoolsDeclared: true });
  const common = { cluster, architecture: Architecture.AMD64, size: 1 };
  new ExistingNodePool(stack, 'ControlPlane', {
    ...common,
    labels: { [CONTROL_PLANE]: '' },
    taints: [{ key: CONTROL_PLANE, effect: TaintEffect.NO_SCHEDULE }],
    machines: [{ nodeName: 'control-1', machineName: 'control-1' }],
  });
  const workers = new ExistingNodePool(stack, 'Workers', { ...common, machines: [worker] });
  const pods = new ExistingWorkloads(stack, 'Pods', {
    cluster,
    manifests: [fileOf([...system, manifest('Deployment', 'web')])],
  });
  const webRuns = () => SchedulingAssertions.of(cluster).canRunOn(pods, workers, { pod: 'web' });
  return { app, cluster, webRuns };
}

const MATCHING = { nodeName: 'worker-1', machineName: 'worker-1' };

test.each(['k8s-worker-a', 'worker-1.example.com', 'Worker-1'])(
  'node worker-1 on a machine named %s is refused',
  (machineName) => {
    const { app, cluster, webRuns } = metal({ nodeName: 'worker-1', machineName });
    expect(codesOf(cluster)).toEqual(['error node-name-mismatch']);
    expect(() => app.synth()).toThrow(`worker-1  has no provider id, and its machine is named ${machineName}`);
    expect(() => app.synth()).toThrow(/--provider-id.*--hostname-override/);
    expect(webRuns).toThrow(`never loses the start-up taint ${UNINITIALIZED}`);
  },
);

test.each([
  ['the name of its machine', MATCHING],
  ['a provider id', { nodeName: 'worker-1', machineName: 'k8s-worker-a', providerId: 'equinixmetal://1001' }],
])('a node with %s comes up', (_, worker) => {
  const { app, cluster, webRuns } = metal(worker);
  expect(codesOf(cluster)).toEqual([]);
  expect(webRuns).not.toThrow();
  expect(() => app.synth()).not.toThrow();
});

test('two machines cannot have one node name', () => {
  const { pool } = describedCluster();
  expect(() => pool('Workers', { machines: [MATCHING, MATCHING] })).toThrow('lists the node "worker-1" twice');
});

test('matching names are not enough without a cloud controller', () => {
  expect(codesOf(metal(MATCHING, []).cluster)).toEqual([
    'error startup-taint-not-removed',
    'error startup-taint-not-removed',
  ]);
});

test('a cloud controller that does not tolerate the taint that it removes waits for itself', () => {
  const [finding] = metal(MATCHING, [controller([CONTROL_PLANE])]).cluster.check().errors;
  expect(finding.code).toBe('startup-deadlock');
  expect(finding.message).toContain(`Fix: let DaemonSet cloud-provider-equinix-metal tolerate ${UNINITIALIZED}.`);
});

test('the bare-metal example comes up with no finding', () => {
  const app = newApp();
  define(app);
  expect(Object.keys(synthApp(app))).toEqual(['bare-metal']);
  expect(codesOf(app.node.findChild('bare-metal').node.findChild('Cluster') as ExistingCluster)).toEqual([]);
});
