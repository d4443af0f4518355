/** The types of the samples demand one for each kind, so a new kind does not compile until it is tried here. */
import { LatePool } from '../../../lib/check/capacity/in-time';
import { Cause, Room } from '../../../lib/check/cause';
import { Feasibility, Obstacle } from '../../../lib/check/match/feasibility';
import { Note } from '../../../lib/check/notes';
import { Pending } from '../../../lib/check/packing/outcome';
import { Refusal } from '../../../lib/check/profiles/refusals';
import { ClaimFault } from '../../../lib/check/volumes/binding';
import { POOL_LABEL } from '../../../lib/kubernetes/labels';
import { NOT_READY_TAINT } from '../../../lib/kubernetes/taint';
import { Severity } from '../../../lib/model/finding';
import { ofKind } from '../../../lib/model/objects';
import { PoolFormat } from '../../../lib/model/pool';
import { Stage } from '../../../lib/model/stage';
import { PodModel } from '../../../lib/model/workload';
import { profileBehindNodes } from '../../../lib/readers/fargate/profile';
import { findingOf } from '../../../lib/report/explain/findings';
import { noteText } from '../../../lib/report/explain/notes';
import { FILES, PROPS, Vocabulary } from '../../../lib/report/explain/vocabulary';
import { UNKNOWN } from '../../../lib/util/unknown';
import {
  AMD64,
  apart,
  ARM64,
  cluster,
  HOST,
  on,
  pod as podOf,
  pool as poolOf,
  reportOn,
  taints,
} from '../../support/models';

const OUR_WORDS =
  /Existing[A-Z]|all[A-Z]\w+Declared|(Helm|Eks)Addon|PodPlacement|NvidiaDevicePlugin|\b(token|construct|prop|synth)s?\b|cluster\.acknowledge|acknowledge this(?! with `--acknowledge)|\bpin it|`(pool|after|dependsOn|addDependency|provides|removesTaints|startup|startupTaints|architectures|zones|autoscaled|instanceTypes|allocatable|requests|diskSizeGib|allowSpot)`|`maxPods`(?! in)/;

const FORMATS = [undefined, 'node-pool', 'cluster-config', 'eks-node-group', 'oke-node-pool'] as const;

type Samples<T extends { kind: string }> = { [Kind in T['kind']]: Array<Fields<T & { kind: Kind }>> };
type Fields<T> = T extends unknown ? Omit<T, 'kind'> : never;

function listOf<T extends { kind: string }>(samples: Samples<T>): T[] {
  return Object.entries<object[]>(samples).flatMap(([kind, all]) => all.map((each) => ({ ...each, kind }) as T));
}

const either = <T>(make: (certain: boolean) => T): T[] => [true, false].map(make);

function textsOf(words: Vocabulary, format: PoolFormat | undefined, more: Partial<PodModel>): string[] {
  const installation = { stack: 'main', stage: Stage.ADDONS, after: [] };
  const pool = poolOf('general', {}, { format, maxSize: 3, installation });
  const pod = podOf('web', { podAffinity: [], rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }, ...more });
  const feasibility = new Feasibility(cluster([pool], [pod]));
  const [[template], [matched], [taint]] = [feasibility.templates, feasibility.pods, taints('dedicated')];
  const [requirements, port] = [[on('team', 'In', 'a')], { port: 80, protocol: 'TCP', address: '0.0.0.0' }];
  const shortage = (resource: string) => ({ resource, requested: 2, free: 1, daemons: 0 });
  const resources = ['cpu', 'pods', 'ephemeral-storage'];
  const misfit = { kind: 'architecture', node: ARM64, images: [AMD64] } as const;
  const obstacles = listOf<Obstacle>({
    architecture: [misfit],
    os: [{ node: 'windows', images: 'linux' }],
    selector: [{ unmet: requirements }],
    topology: [{ keys: [HOST] }],
    taint: [{ taint }],
    volume: [{ unmet: requirements }],
    resources: resources.map((each) => ({ shortages: [shortage(each)] })),
    port: [{ port, daemon: pod }],
    limits: [{ resource: 'cpu', type: 'large' }],
    'no-choice': [{ of: 'types' }, { of: 'zones' }],
    'no-nodes': [{}, { scaler: 'autoscaler' }],
    toleration: [{ taint }],
    labels: [{ requirements }],
    'some-nodes': [{ requirements }],
    'some-types': [{ types: ['large'] }],
    'min-values': [{ key: 'family', wanted: 2, count: 1, certain: true }],
    request: [{ resource: 'cpu' }],
    offer: [{ resource: 'example.com/fpga' }],
  });
  const faults = listOf<ClaimFault>({
    'no-claim': [{}],
    'no-default-class': [{}],
    unknown: [{}],
    'no-volume': [{ name: 'disk' }],
    'no-class': [{ name: 'fast' }],
    'no-free-volume': [{ className: 'fast' }],
    'no-driver': [{ driver: 'ebs.csi.aws.com', recognised: true }],
    'block-volume': [{ driver: 'ebs.csi.aws.com', className: 'fast' }],
  });
  const waiter = { ...matched.workload, installation };
  const late = (['after', 'unordered'] as const).map((timing): LatePool => ({ pool, waiter, timing }));
  const growth = { pool, nodes: 1, limits: {} };
  const rooms: Room[] = [{ template, nodes: 1, bound: 'size', allocatable: 1, daemons: 0, free: 1 }];
  const pending: Pending = {
    nodes: 1,
    reasons: [{ kind: 'resource', ...shortage('pods'), nodes: 1 }],
    exhausted: [pool],
  };
  const budget = { kind: 'PodDisruptionBudget', name: 'web', selector: [], minAvailable: 1 } as const;
  const lock = { images: [{ image: 'web:1', platforms: [] }], isComplete: true };
  const run = { type: 'run', pod: matched } as const;
  const pools = [pool];
  const shortfall = {
    kind: 'too-few-domains',
    pod,
    spread: apart(HOST)[0],
    needed: UNKNOWN,
    domains: 1,
    supplies: [{ pool, domains: UNKNOWN, bound: 'size' }],
    late,
    growth,
  } as const;
  const [profile] = ofKind('Profile', profileBehindNodes().objects);
  const refusals = listOf<Refusal>({
    'host-access': either((isCertain) => ({ field: 'hostNetwork', isCertain })),
    port: [{ port, isCertain: true }],
    architecture: [{ ...misfit, isCertain: true }],
    os: [{ node: 'linux', images: 'windows', isCertain: true }],
    selector: [requirements, [on(POOL_LABEL, 'In', 'a')]].map((unmet) => ({ unmet, isCertain: true })),
    device: ['example.com/fpga', UNKNOWN].map((resource) => ({ resource, isCertain: true })),
    size: ([2, UNKNOWN] as const).map((requested) => ({ resource: 'cpu', requested, most: 1, isCertain: true })),
    volume: [{ claim: 'data', driver: 'ebs.csi.aws.com', isCertain: true }],
    provisioning: [{ claim: 'data', driver: 'efs.csi.aws.com', isCertain: false }],
    identity: either((isCertain) => ({ account: 'web', isCertain })),
    'reserved-port': [{ port: 10250, isCertain: false }],
    'inline-volume': [{ name: 'data', driver: 'ebs.csi.aws.com', isCertain: true }],
    'other-profile': [{ name: 'apps', isCertain: false }],
  });
  const causes = listOf<Cause>({
    'profile-refuses': refusals.flatMap((refusal) =>
      either((isCertain) => ({ pod, capture: { profile, part: waiter, isCertain, refusals: [refusal] } })),
    ),
    'before-profile': [{ pod, profile }],
    'daemon-set-on-profile': [{ pod, profile }],
    'no-pool': obstacles.flatMap((obstacle) =>
      ([undefined, 'unknown', 'undeclared-pools'] as const).map((unless) => ({
        pod,
        pools: [{ pool, obstacles: [obstacle] }],
        unless,
      })),
    ),
    'wrong-image': either((certain) => ({ pod, landings: [{ template, misfit }], certain })),
    'daemon-set-gap': obstacles.map((obstacle) => ({ pod, template, obstacle, certain: true })),
    'no-shared-platform': [{ pod, lock }],
    'not-built-for': [{ pod, lock, lacking: [ARM64], built: [AMD64] }],
    'no-cni': [{ pools }],
    'no-windows-cni': [{ pool }],
    'no-dns': [{ waiting: [pod] }],
    'no-service-proxy': [{}],
    'taint-not-removed': [taint, NOT_READY_TAINT].map(({ key }) => ({ key, template, removers: [] })),
    'taint-misdeclared': either((certain) => ({ key: taint.key, pool, certain })),
    'unrecognised-nodes': [{ pool: { ...pool, unrecognised: [{ nodeName: 'a', machineName: 'b' }] } }],
    deadlock: (
      [
        [run, { type: 'dns' }],
        [run, { type: 'clear', template, key: taint.key }],
        [run, { type: 'install', part: waiter }],
        [run, { type: 'open', pool }],
        [
          { type: 'install', part: waiter },
          { type: 'install', part: pool },
        ],
      ] as const
    ).flatMap((cycle) => either((certain) => ({ cycle, alsoOn: [], certain }))),
    'too-few-domains': [shortfall],
    'zones-chosen': [{ pod, needed: UNKNOWN, certain: 1, pools }],
    'too-many-daemon-sets': [{ pool, slots: 1, daemons: 2 }],
    'daemon-sets-clash': [{ port }, { shortage: shortage('cpu') }].map((what) => ({
      pool,
      node: 'a',
      pods: [pod],
      certain: true,
      ...what,
    })),
    'too-many-pods': resources.map((resource) => ({ resource, requested: 2, confined: [pod], growth, rooms, late })),
    'no-pool-in-time': [{ pod, late }],
    pending: (['proved', 'pools', 'pods', 'unknown', 'order', 'estimate', 'last'] as const).map((verdict) => ({
      pod,
      replicas: 1,
      others: [],
      pending,
      growth,
      verdict,
    })),
    'no-neighbour': either((certain) => ({ pod, certain })),
    'crowded-out': resources.map((each) => ({ pod, pool, ...shortage(each) })),
    'too-large': [{ pods: 1, nodes: 1 }],
    'claim-unbound': faults.map((fault) => ({ pod, claim: 'data', fault })),
    'volume-elsewhere': either((certain) => ({ pod, claims: ['data'], pools: [{ pool, obstacles }], certain })),
    'driver-elsewhere': [{ pod, claim: 'data', driver: 'ebs.csi.aws.com', pools }],
    'driver-lacking': [undefined, 'built.in'].map((builtIn) => ({ pod, claim: 'data', driver: 'a.b', builtIn, pools })),
    'claim-shared': (['pod', 'node'] as const).map((by) => ({ pod, claim: 'data', by, count: 2, users: [pod] })),
    'strict-budget': (['always', 'at-floor', 'no-scale'] as const).map((why) => ({
      pod,
      pools,
      budget,
      why,
      replicas: 1,
    })),
    'several-budgets': [{ pod, pools, budgets: [budget, budget] }],
    'nowhere-to-go': [{ pod, pools, budget, pending }],
    'no-surge': [{ pod, pending }],
    'volume-in-use': [{ pod, claim: 'data', by: 'node' }],
    'wakes-no-pool': [
      { pod, pools: [{ pool, oversight: { kind: 'one-zone' } }] },
      { pod, pools: [{ pool, oversight: { kind: 'unseen-resource', resource: 'amd.com/gpu' } }] },
      { pod, pools: [{ pool, oversight: { kind: 'taint', taint } }] },
    ],
    'no-device-plugin': [{ pool, accelerator: 'nvidia' }],
    'stale-acknowledgement': [{ acknowledgement: { path: 'a', code: 'tight-fit', reason: 'known' } }],
    stated: [{ headline: 'It is not checked.', fix: 'add it, or acknowledge this.' }],
  });
  const path = 'manifests';
  const notes = listOf<Note>({
    stated: [{ path, text: 'It is read.' }],
    'no-requests': [{ path, pods: [pod] }],
    placeholders: [{ path, pods: [pod] }],
    'no-allocatable': [{ path }, { path, resources }],
    'selects-no-node': either((elsewhere) => ({ path, pod, elsewhere })),
    'stock-captured': [{ path, pod, profile }],
    'captured-unseen': [{ path, pods: [pod], profile }],
    'can-run': [{ path, pod, pools }],
    'cannot-run': either((elsewhere) => ({ path, pod, shortfall, elsewhere })),
  });
  const about = { code: 'any', severity: Severity.ERROR, path, subject: pod };
  return [
    ...causes.map((cause) => findingOf({ ...about, cause }, words).message),
    ...notes.map((note) => noteText(note, words)),
  ];
}

describe.each<[string, Partial<PodModel>]>([
  ['a manifest', { origin: 'web.yaml:1' }],
  ['a release', { release: 'HelmRelease web', unknowns: [{ kind: 'enabled' }] }],
  ["the cluster's own", {}],
])('for the pod of %s', (_, more) => {
  test.each(FORMATS)('no problem or note names a prop or a class, on a pool written as %s', (format) => {
    expect(textsOf(FILES, format, more).filter((text) => OUR_WORDS.test(text))).toEqual([]);
  });
});

test('the same problems of an app name its props, and no flag', () => {
  const texts = textsOf(PROPS, undefined, {});
  expect(texts.filter((text) => OUR_WORDS.test(text)).length).toBeGreaterThan(50);
  expect(texts.filter((text) => /--(partial|acknowledge)/.test(text))).toEqual([]);
});

test.each<[PoolFormat, string[]]>([
  ['node-pool', ['spec.kubelet.maxPods', 'spec.blockDeviceMappings', 'spec.template.spec.startupTaints']],
  ['cluster-config', ['maxPodsPerNode', 'volumeSize', 'maxSize']],
  ['eks-node-group', ['user_data', 'disk_size', 'scaling_config.max_size']],
  ['oke-node-pool', ['max_pods_per_node', 'boot_volume_size_in_gbs']],
])('the fixes for a pool written as %s name its own fields', (format, fields) => {
  const text = textsOf(FILES, format, {}).join();
  expect(fields.filter((field) => !text.includes(`\`${field}\``))).toEqual([]);
});

test("a report accepts its words from the cluster's source", () => {
  const pods = [podOf('web', { requirements: [on('team', 'Exists')] })];
  const fixOf = (isFromFiles: boolean) =>
    reportOn([poolOf('general')], pods, { isFromFiles, allPoolsDeclared: false }).findings[0].fix;
  expect([fixOf(true), fixOf(false)]).toEqual([
    expect.stringContaining('--partial'),
    expect.stringContaining('allPoolsDeclared'),
  ]);
});
