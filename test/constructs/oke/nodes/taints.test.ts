import { TerraformVariable } from 'cdktf';
import { Architecture, PodPlacement, StartupTaint, TaintEffect } from 'cdktf-schedulable';
import fc from 'fast-check';
import { argumentsOf, codesOf } from '../../../support/synth';
import { ARM, DEDICATED, GPU, okeStack, poolArguments, userDataOf, poolNotes } from '../support';

const { NO_SCHEDULE, NO_EXECUTE } = TaintEffect;
const PREEMPTIBLE = 'oci.oraclecloud.com/oke-is-preemptible';

/** The kubelet's flags, after checking that cloud-init and the autoscaler's key have the same. */
function flagsOf(props: object, cluster = {}) {
  const pool = poolArguments(props, cluster);
  const inScript = /^bash "\$work\/oke-init.sh"(?: --kubelet-extra-args '(.*)')? \|\|/m.exec(userDataOf(pool))![1];
  expect(pool.node_metadata['kubelet-extra-args']).toBe(inScript);
  return inScript;
}

describe('the taint flag', () => {
  test('trait taints, own taints and start-up taints share one flag', () => {
    const taints = [DEDICATED, { key: 'example.com/quiet', effect: NO_EXECUTE }];
    expect(flagsOf({ shape: ARM, taints, startupTaints: [StartupTaint.CILIUM] })).toBe(
      '--register-with-taints=arm64=true:NoSchedule,dedicated=db:NoSchedule,example.com/quiet:NoExecute,' +
        'node.cilium.io/agent-not-ready=true:NoExecute',
    );
  });

  test('a pool with no taints still has user data, and no empty flag', () => {
    expect(flagsOf({})).toBeUndefined();
    expect(userDataOf(poolArguments())).not.toContain('register-with-taints');
  });

  test('the arm64 taint is switched off by the pool or the cluster, and the pool wins', () => {
    const off = { traitTaints: { arm64: false } };
    expect(flagsOf({ shape: ARM, ...off })).toBeUndefined();
    expect(flagsOf({ shape: ARM }, off)).toBeUndefined();
    expect(flagsOf({ shape: ARM, traitTaints: { arm64: true } }, off)).toContain('arm64=true');
  });

  test("OKE's own taints are left out, even where the user repeats them", () => {
    const taints = [{ key: 'nvidia.com/gpu', value: 'present', effect: NO_SCHEDULE }, DEDICATED];
    expect(flagsOf({ shape: GPU, preemptible: true })).toBeUndefined();
    expect(flagsOf({ shape: GPU, taints })).toBe('--register-with-taints=dedicated=db:NoSchedule');
  });

  test("whatever the taints, the flag and OKE's additions repeat no key and effect, and lose none", () => {
    const taint = fc.record({
      key: fc.constantFrom('nvidia.com/gpu', PREEMPTIBLE, 'dedicated', 'spot'),
      value: fc.constantFrom(undefined, '', 'true'),
      effect: fc.constantFrom(...Object.values(TaintEffect)),
    });
    const idOf = ({ key, effect }: any) => `${key}:${effect}`;
    const property = fc.property(fc.uniqueArray(taint, { selector: idOf }), fc.boolean(), (taints, preemptible) => {
      const listed = flagsOf({ shape: GPU, preemptible, taints })?.replace('--register-with-taints=', '');
      const okes = ['nvidia.com/gpu:NoSchedule', ...(preemptible ? [`${PREEMPTIBLE}:NoSchedule`] : [])];
      const onNode = [...(listed?.split(',') ?? []).map((text) => text.replace(/=.*:/, ':')), ...okes];
      expect(onNode.sort()).toEqual([...new Set([...taints.map(idOf), ...okes])].sort());
    });
    fc.assert(property, { seed: 4, numRuns: 40 });
  });

  test("the user's flags follow it on the same line", () => {
    const kubeletExtraArgs = ['--eviction-hard=memory.available<5%,nodefs.available<10%', '--fail-swap-on'];
    expect(flagsOf({ taints: [DEDICATED], maxPods: 50, kubeletExtraArgs })).toBe(
      `--register-with-taints=dedicated=db:NoSchedule --max-pods=50 ${kubeletExtraArgs.join(' ')}`,
    );
  });
});

describe("OKE's own taints in the check", () => {
  const setUp = (placement: (pool: any) => object) => {
    const { stack, cluster, addPool } = okeStack({ allPoolsDeclared: true });
    addPool('Arm', { shape: ARM });
    const pool = addPool('Spot', { preemptible: true });
    const pods = new PodPlacement(stack, 'Job', { cluster, architectures: [Architecture.AMD64], ...placement(pool) });
    return { cluster, pods };
  };

  test('the preemptible taint keeps a pod off', () => {
    const { errors } = setUp(() => ({})).cluster.check();
    expect(errors.map(({ message }) => message)).toEqual([
      expect.stringContaining(`untolerated taint {${PREEMPTIBLE}`),
    ]);
  });

  test('allowSpot tolerates the preemptible taint by key', () => {
    const { cluster, pods } = setUp(() => ({ allowSpot: true }));
    expect(pods.tolerations).toEqual([{ key: PREEMPTIBLE, operator: 'Exists', effect: 'NoSchedule' }]);
    expect(codesOf(cluster)).toEqual([]);
  });

  test.each([
    [GPU, ['nvidia.com/gpu']],
    ['BM.GPU.MI300X.8', ['nvidia.com/gpu', 'amd.com/gpu']],
  ])('a pod pinned to %s tolerates %j by key', (shape, keys) => {
    const { stack, cluster, addPool } = okeStack();
    const pool = addPool('Gpu', { shape, imageId: 'ocid1.image.oc1.phx.gpu' });
    const pods = new PodPlacement(stack, 'Job', { cluster, pool, architectures: [Architecture.AMD64] });
    expect(pods.tolerations).toEqual(keys.map((key) => ({ key, operator: 'Exists', effect: 'NoSchedule' })));
  });

  test("the report says that a value given for OKE's taint does not arrive", () => {
    const { cluster, addPool } = okeStack();
    addPool('Gpu', { shape: GPU, taints: [{ key: 'nvidia.com/gpu', value: 'true', effect: NO_SCHEDULE }] });
    expect(poolNotes(cluster)).toEqual([expect.stringContaining('do not get the value "true"')]);
  });

  test('a start-up taint needs a remover', () => {
    const { cluster, addPool } = okeStack({ allPoolsDeclared: true });
    addPool('Pool', { startupTaints: [StartupTaint.CILIUM] });
    expect(codesOf(cluster)).toContain('error startup-taint-not-removed');
  });
});

describe('what would break the flag is refused', () => {
  test.each([
    ['--register-with-taints=a=b:NoSchedule', 'Put the taints in taints'],
    ['--register_with_taints=a:NoSchedule', 'Put the taints in taints'],
    ['--register-with-taints a:NoSchedule', 'Put the taints in taints'],
    ['--register-node=false', 'only on a node that it registers'],
    ['--node-labels=a=b', 'Put the labels in labels'],
    ['--max-pods=10', 'Set maxPods'],
    ['--kubelet-extra-args=--v=2', 'Give the flags themselves'],
    ['--v=2 --register-with-taints=a:NoSchedule', 'would break the line'],
    ['--config=--register-with-taints=a:NoSchedule', 'would break the line'],
    ['--v=2\t', 'would break the line'],
    ['--v=2\n', 'would break the line'],
    ['--root-dir="/a"', 'would break the line'],
    ['--root-dir=$HOME', 'would break the line'],
    ['--root-dir=%h', 'would break the line'],
    ['v=2', 'must be one flag'],
  ])('the kubelet flag %j', (flag, message) => {
    expect(() => poolArguments({ kubeletExtraArgs: [flag] })).toThrow(
      new RegExp(String.raw`^\[prod/Pool\] kubeletExtraArgs\[0\].*${message}`),
    );
  });

  test('a flag whose name is a token', () => {
    const { stack, addPool } = okeStack();
    const kubeletExtraArgs = [new TerraformVariable(stack, 'flag', {}).stringValue];
    expect(() => addPool('Pool', { kubeletExtraArgs })).toThrow('a name that synth knows');
  });

  test.each([
    ['curl -H "$auth" "$base/opc/v2/instance/metadata/oke_init_script" | base64 -d | bash', 'bootstrap itself'],
    ['echo hi\nbash /var/run/oke-init.sh', 'bootstrap itself'],
    ['sudo bash -x /etc/oke/oke-install.sh', 'bootstrap itself'],
    ['true && /etc/oke/oke-install.sh', 'bootstrap itself'],
    ['oke bootstrap', 'bootstrap itself'],
    ['echo --register-with-taints=a:NoSchedule >> /etc/sysconfig/kubelet', 'only one list'],
    ['export KUBELET_EXTRA_ARGS=--v=2', 'kubeletExtraArgs'],
    ['touch /etc/.oke_init_complete', 'would then do nothing'],
    ['#cloud-config\nruncmd: []', 'run by bash'],
    ['#!/usr/bin/env python3\nprint(1)', 'run by bash'],
    ['echo \0', 'NUL'],
  ])('the script %j', (script, message) => {
    expect(() => poolArguments({ preBootstrapScripts: ['true', script] })).toThrow(
      new RegExp(String.raw`preBootstrapScripts\[1\].*${message}`),
    );
    expect(() => poolArguments({ postBootstrapScripts: [script] })).toThrow(message);
  });

  test.each([
    '#!/usr/bin/env bash\n# Runs before bash oke-init.sh --kubelet-extra-args\ntrue',
    'test -f /etc/.oke_init_complete',
    'sha256sum /etc/oke/oke-install.sh',
    'pgrep -a kubelet | grep register-with-taints',
  ])('but not the script %j', (script) => {
    expect(userDataOf(poolArguments({ postBootstrapScripts: [script] }))).toContain(script);
  });

  test.each([
    [{ metadata: { user_data: 'x' } }, 'metadata cannot set user_data'],
    [{ metadata: { 'kubelet-extra-args': 'x' } }, 'Use taints and kubeletExtraArgs'],
    [{ startupTaints: [StartupTaint.CLOUD_PROVIDER] }, 'OKE sets and removes the taint'],
    [{ shape: GPU, startupTaints: [{ key: 'nvidia.com/gpu', effect: NO_SCHEDULE }] }, 'no node may repeat'],
    [{ preemptible: true, traitTaints: { spot: false } }, 'OKE taints every preemptible node'],
    [{ taints: [{ key: 'a', effect: 'NO_SCHEDULE' }] }, 'Did you mean NoSchedule?'],
  ])('the props %j', (props: any, message) => expect(() => poolArguments(props)).toThrow(message));
});

test.each([
  ['#!/bin/bash -xe\nfalse', 'bash -xe'],
  ['#!/usr/bin/env -S bash -euo pipefail\nfalse', 'bash -euo pipefail'],
  ['#!/bin/sh\nexit', 'bash'],
  ['sh -e other.sh', 'bash'],
])('the script %j is run by `%s`', (script, command) => {
  expect(userDataOf(poolArguments({ preBootstrapScripts: [script] }))).toContain(`\n${command} "$work/script.sh"`);
});

describe('the size of the metadata', () => {
  const scriptOf = (bytes: number, character = 'x') => ({ preBootstrapScripts: [`: ${character.repeat(bytes)}`] });

  test('is counted in bytes after base64, and refused past 32,000', () => {
    const tooLarge = /takes 3\d{4} bytes with its scripts in base64, and OCI allows 32000/;
    expect(() => poolArguments(scriptOf(24_000))).toThrow(tooLarge);
    expect(() => poolArguments(scriptOf(12_000, 'é'))).toThrow(tooLarge);
    expect(() => poolArguments({ metadata: { notes: 'x'.repeat(31_000) } })).toThrow(tooLarge);
  });

  test("gets a note when it leaves OKE's own keys little room", () => {
    const { cluster, addPool } = okeStack();
    addPool('Small', scriptOf(10_000));
    addPool('Large', scriptOf(20_000));
    expect(poolNotes(cluster)).toEqual([expect.stringMatching(/^\[prod\/Large\].*OKE adds its own/)]);
  });
});

describe('a changed taint reaches running nodes', () => {
  test('an enhanced cluster replaces instances, one extra at a time', () => {
    expect(poolArguments().node_pool_cycling_details).toEqual({
      is_node_cycling_enabled: true,
      cycle_modes: ['INSTANCE_REPLACE'],
      maximum_surge: '1',
      maximum_unavailable: '0',
    });
  });

  test('bare metal is cycled if the pool asks for it', () => {
    const { cluster, addPool } = okeStack();
    const pool = addPool('Pool', {
      shape: 'BM.GPU.H100.8',
      nodeCycling: { maximumSurge: '0', maximumUnavailable: '1' },
    });
    expect(argumentsOf(pool.nodePool).node_pool_cycling_details).toMatchObject({
      is_node_cycling_enabled: true,
      cycle_modes: ['INSTANCE_REPLACE'],
    });
    expect(cluster.check().toMarkdown()).not.toContain('delete-node');
  });

  test('the limits are passed on', () => {
    const nodeCycling = { maximumSurge: '0', maximumUnavailable: '25%' };
    expect(poolArguments({ nodeCycling }).node_pool_cycling_details).toMatchObject({
      maximum_surge: '0',
      maximum_unavailable: '25%',
    });
  });

  test.each([
    ['a basic cluster cannot cycle nodes', { enhanced: false }, {}, undefined],
    ['bare metal', {}, { shape: 'BM.Standard.E5.192' }, { is_node_cycling_enabled: false }],
    ['nodeCycling is off', {}, { nodeCycling: { enabled: false } }, { is_node_cycling_enabled: false }],
  ])('the report says how to replace nodes: %s', (reason, clusterProps, props, details) => {
    const { cluster, addPool } = okeStack(clusterProps);
    expect(argumentsOf(addPool('Pool', props).nodePool).node_pool_cycling_details).toEqual(details);
    expect(cluster.check().toMarkdown()).toMatch(new RegExp(`${reason}.*oci ce node-pool delete-node`));
  });

  test.each([
    [{ nodeCycling: {} }, { enhanced: false }, 'a basic cluster cannot cycle'],
    [{ nodeCycling: { maximumSurge: '0%' } }, {}, 'both at 0'],
    [{ nodeCycling: { maximumSurge: '150%' } }, {}, 'a count or a percentage'],
    [{ nodeCycling: { enabled: false, maximumSurge: '2' } }, {}, 'would do nothing'],
  ])('%j is refused on %j', (props, cluster, message) => expect(() => poolArguments(props, cluster)).toThrow(message));
});
