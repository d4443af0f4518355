import { fixedLabels, UNKNOWN_LABEL } from '../../lib/kubernetes/label-values';
import {
  AMD64,
  ARM64,
  codesOn,
  launched,
  on,
  pod,
  pool,
  reportOn,
  taints,
  type,
  TYPE,
  ZONE,
  zones,
} from '../support/models';

type Pools = Parameters<typeof codesOn>[0];
type Asked = NonNullable<Parameters<typeof pod>[1]>;

const OS = 'kubernetes.io/os';
const INTEL = { architectures: [AMD64], requirements: [on('kubernetes.io/arch', 'In', AMD64)] };
const TEAM = { ...INTEL, requirements: [...INTEL.requirements, on('team', 'In', 'a')] };
const arm = pool('arm', { architecture: ARM64 });

test.each<[RegExp, Pools, Asked]>([
  [/^add an amd64 pool/, [arm], INTEL],
  [/^add a pool that can run its images/, [arm], { ...INTEL, origin: 'app.yaml:1' }],
  [/^add a pool that can run its images/, [], {}],
  [/^change its selector/, [arm, pool('web')], TEAM],
  [/^change its selector/, [pool('db', { taints: taints('db') })], TEAM],
  [/^pin it to a pool that suits/, [pool('web')], { ...TEAM, pinned: true }],
  [/^tolerate the taint/, [arm, pool('db', { taints: taints('db') })], INTEL],
  [
    /^add the toleration {"key":"db".* for pool db/,
    [pool('web'), pool('db', { taints: taints('db'), labels: fixedLabels({ team: 'a' }) })],
    { ...TEAM, origin: 'app.yaml:1' },
  ],
  [/^give a pool the label topology.*whenUnsatisfiable/, [pool('web')], { topologyKeys: [ZONE] }],
  [
    /^raise limits.cpu of pool work/,
    [launched('work', { types: [type('s', 2, 9), type('l', 8, 9)], limits: { cpu: 4 } })],
    { requirements: [on(TYPE, 'In', 'l')] },
  ],
  [/^raise limits.nodes of pool work/, [launched('work', { limits: { nodes: 0 } })], {}],
  [
    /^give the pool a node, or make it `autoscaled`/,
    [pool('db', { taints: taints('db') }), pool('empty', {}, { size: 0 })],
    {},
  ],
])('the fix of an unschedulable pod follows from its nearest misfit: %s', (fix, pools, asked) => {
  const { findings } = reportOn(pools, [pod('app', asked)]);
  expect(findings).toMatchObject([{ code: 'unschedulable', fix: expect.stringMatching(fix) }]);
  expect(findings[0].message.endsWith(`\n  Fix: ${findings[0].fix}`)).toBe(true);
});

describe('a node has an operating system', () => {
  const [linux, windows] = [pool('linux'), pool('win', { os: 'windows', labels: fixedLabels({ team: 'a' }) })];
  const tainted = pool('win', { os: 'windows', taints: taints('os=windows') });
  const forWindows = { os: 'windows', requirements: [on(OS, 'In', 'windows')] };

  test.each<[string, Pools, Asked, string[]]>([
    ['a pod that names none has only Windows nodes', [windows], INTEL, ['error architecture-mismatch']],
    ['a Linux pod may land on one', [linux, windows], { os: 'linux' }, ['error architecture-mismatch']],
    ['a pod that names none may land on either', [linux, windows], {}, ['warning unverifiable']],
    ['a pod that names none selects the Windows pool', [linux, windows], TEAM, ['warning unverifiable']],
    [
      'a pod selects Linux, and there is none',
      [windows],
      { requirements: [on(OS, 'In', 'linux')] },
      ['error unschedulable'],
    ],
    ['a pod selects Linux', [linux, windows], { requirements: [on(OS, 'In', 'linux')] }, []],
    ['a taint keeps it away', [linux, tainted], {}, []],
    [
      'a Windows pod selects a build',
      [linux, windows],
      { os: 'windows', requirements: [on('node.kubernetes.io/windows-build', 'In', '10.0.20348')] },
      ['warning unverifiable'],
    ],
    ['a Windows pod has its nodes', [linux, windows], forWindows, []],
    ['an every-node DaemonSet skips them', [linux, tainted], { daemon: 'every-node' }, []],
    ['a Windows DaemonSet skips the others', [linux, windows], { ...forWindows, daemon: 'every-node' }, []],
    [
      'a Windows DaemonSet misses its own',
      [linux, tainted],
      { ...forWindows, daemon: 'every-node' },
      ['error daemonset-gap'],
    ],
  ])('%s', (_, pools, asked, expected) => {
    const { findings } = reportOn(pools, [pod('app', asked)]);
    expect(findings.map(({ severity, code }) => `${severity} ${code}`)).toEqual(expected);
    findings.forEach(({ message }) => expect(message).toContain('windows'));
  });

  test('Windows nodes do not wait for a Linux CNI, and get a warning unless theirs is declared', () => {
    const agent = pod('cni', {
      daemon: 'every-node',
      hostNetwork: true,
      tolerations: [{ operator: 'Exists' }],
      requirements: [on(OS, 'In', 'linux')],
    });
    const cni = {
      path: 'prod/cni',
      pods: [agent],
      removals: [{ key: 'node.kubernetes.io/not-ready', nodePod: 'cni' }],
    };
    const codesWith = (...more: Parameters<typeof codesOn>[1]) =>
      codesOn([linux, windows], [cni, pod('app', forWindows), ...more], { hasCni: false });
    const onWindows = { ...agent, ...forWindows };
    expect(codesWith()).toEqual(['warning unverifiable']);
    expect(codesWith({ ...cni, path: 'prod/windows', pods: [onWindows] })).toEqual([]);
    expect(codesWith({ ...onWindows, name: 'known', role: 'windows-cni' })).toEqual([]);
  });
});

describe('labels that a pod puts on nodes', () => {
  const driver = (more: Asked = {}) =>
    pod('driver', {
      daemon: 'selected-nodes',
      nodeLabels: { 'disk/zone': { sameAs: ZONE }, 'feature/*': UNKNOWN_LABEL },
      ...more,
    });
  const app = (key: string, value: string) => pod('app', { requirements: [on(key, 'In', value)] });
  const pools = [pool('web', { zones: zones('a') })];

  test('count where it runs', () => {
    expect(codesOn(pools, [app('disk/zone', 'a')])).toEqual(['error unschedulable']);
    expect(codesOn(pools, [app('disk/zone', 'a'), driver()])).toEqual([]);
    expect(codesOn(pools, [app('disk/zone', 'b'), driver()])).toEqual(['error unschedulable']);
    expect(codesOn(pools, [app('disk/zone', 'a'), driver({ requirements: [on('gpu', 'Exists')] })])).toEqual([
      'error unschedulable',
    ]);
  });

  test('are a warning where their values are not known', () => {
    expect(codesOn(pools, [app('feature/avx', 'true'), driver()])).toEqual(['warning unverifiable']);
    expect(codesOn([pool('web')], [app('disk/zone', 'a'), driver()])).toEqual(['warning unverifiable']);
  });

  test('may be what lets the next one run', () => {
    const second = pod('gfd', {
      daemon: 'selected-nodes',
      requirements: [on('feature/pci', 'Exists')],
      nodeLabels: { 'gpu/*': UNKNOWN_LABEL },
    });
    expect(codesOn(pools, [second, app('gpu/product', 't4'), driver()])).toEqual(['warning unverifiable']);
  });
});

describe('a DaemonSet that selects no node', () => {
  const agent = (more: Asked = {}) =>
    pod('agent', { daemon: 'selected-nodes', requirements: [on('tema', 'In', 'a')], ...more });

  test('gets a note', () => {
    expect(reportOn([pool('web')], [agent()])).toMatchObject({
      findings: [],
      notes: [expect.stringContaining('DaemonSet agent selects no node')],
    });
  });

  test('gets none beside a finding, or once it selects one', () => {
    expect(reportOn([pool('web')], [agent({ daemon: 'every-node' })])).toMatchObject({
      findings: [{ code: 'daemonset-gap' }],
      notes: [],
    });
    expect(reportOn([pool('web', { labels: fixedLabels({ tema: 'a' }) })], [agent()]).notes).toEqual([]);
  });
});

test('an accelerator needs its device plugin on the same nodes', () => {
  const gpu = pool('gpu', { needsDevicePlugin: 'nvidia' });
  expect(codesOn([gpu], [])).toEqual(['warning device-plugin-missing']);
  expect(codesOn([gpu], [pod('plugin', { daemon: 'every-node', role: 'nvidia-device-plugin' })])).toEqual([]);
});
