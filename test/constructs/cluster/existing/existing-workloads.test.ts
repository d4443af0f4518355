import * as path from 'node:path';
import { Lazy } from 'cdktf';
import {
  Architecture,
  ClusterService,
  ExistingCluster,
  ExistingNodePool,
  ExistingWorkloads,
  TaintEffect,
} from 'cdktf-schedulable';
import {
  CONTAINERS,
  DEDICATED,
  fileOf,
  folderOf,
  manifest,
  nodeAffinity,
  podsIn,
  reportOn,
  summaryOf,
  twoPools,
  yamlOf,
} from '../../../readers/manifests/support';
import { codesOf, configOf, newApp, newStack } from '../../../support/synth';

const { AMD64, ARM64 } = Architecture;
const ON_DB = { nodeSelector: { pool: 'db' } };
const ANYWHERE = { tolerations: [{ operator: 'Exists' }] };
const WEB = manifest('Deployment', 'web');

const apart = (app: string, topologyKey = 'kubernetes.io/hostname') => ({
  affinity: {
    podAntiAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey, labelSelector: { matchLabels: { app } } }],
    },
  },
});

describe('pods as written', () => {
  test.each(['Pod', 'ReplicationController', 'ReplicaSet', 'Deployment', 'StatefulSet', 'Job', 'CronJob'])(
    'a %s is unschedulable until it tolerates the taint of the pool that it selects',
    (kind) => {
      expect(reportOn([manifest(kind, 'x', ON_DB)]).errors).toMatchObject([{ code: 'unschedulable', pod: 'x' }]);
      expect(reportOn([manifest(kind, 'x', { ...ON_DB, tolerations: [DEDICATED] })]).findings).toEqual([]);
    },
  );

  test('a finding names the file, the line, each pool and a fix for the manifest', () => {
    const { cluster, add } = twoPools();
    const file = fileOf([WEB, manifest('StatefulSet', 'postgres', ON_DB)]);
    add(file);
    expect(cluster.check().errors[0].message.split('\n')).toEqual([
      'StatefulSet postgres has nowhere to run: 0/2 pools are available.',
      `  At ${file}:${yamlOf([WEB]).split('\n').length + 1}`,
      '  db       had untolerated taint {dedicated: db}',
      "  general  didn't match Pod's node affinity/selector (pool=db)",
      '  Fix: add the toleration {"key":"dedicated","operator":"Equal","value":"db","effect":"NoSchedule"} for pool db, ' +
        'or add a pool without that taint.',
    ]);
  });

  test('a file below the working directory is named from there, so that reports match across machines', () => {
    const [pod] = podsIn(path.resolve('examples/bare-metal/manifests/shop.yaml'));
    expect(pod.origin).toMatch(/^examples\/bare-metal\/manifests\/shop\.yaml:\d+$/);
  });

  test('it creates nothing, and its errors fail synth', () => {
    const { stack, add } = twoPools();
    add([manifest('Pod', 'x', ON_DB)]);
    expect(configOf(stack).resource).toBeUndefined();
    expect(() => (stack.node.root as any).synth()).toThrow('[prod/Apps] unschedulable: Pod x');
  });

  test('where pools may be undeclared, a pod that fits none is a warning', () => {
    const { cluster, add } = twoPools(false);
    add([manifest('Pod', 'x', ON_DB)]);
    expect(codesOf(cluster)).toEqual(['warning unverifiable']);
  });

  test('an object that two files repeat counts once, and two versions of it are both checked', () => {
    expect(summaryOf(folderOf({ 'a.yaml': [WEB], 'b.yaml': [WEB] }))).toEqual(['Deployment web x1']);
    expect(reportOn([WEB, manifest('Deployment', 'web', ON_DB)]).errors).toHaveLength(1);
  });

  test('a Job with only a generateName is read', () => {
    const job = manifest('Job', 'x', {}, { metadata: { name: undefined, generateName: 'migrate-' } });
    expect(summaryOf([job])).toEqual(['Job migrate- x1']);
  });

  test('what is not judged is named in the report', () => {
    const { cluster, add } = twoPools();
    add(folderOf({ 'a.yaml': [manifest('Deployment', 'off', ON_DB, { spec: { replicas: 0 } })], 'b.yaml': '# none' }));
    expect(cluster.check().findings).toEqual([]);
    expect(cluster.check().notes).toEqual([
      expect.stringMatching(/Deployment off at .*a\.yaml:1 has no replicas, so it is not checked/),
      expect.stringMatching(/b\.yaml holds no Kubernetes object/),
    ]);
  });

  test('a written nodeName passes NoSchedule taints, and must name a node that exists', () => {
    const codes = (nodeName: string, effect: TaintEffect) => {
      const stack = newStack();
      const cluster = new ExistingCluster(stack, 'Cluster', { allPoolsDeclared: true });
      const machines = [{ nodeName: 'n1', machineName: 'n1' }];
      new ExistingNodePool(stack, 'Pool', {
        cluster,
        architecture: AMD64,
        size: 1,
        machines,
        taints: [{ key: 'k', effect }],
      });
      new ExistingWorkloads(stack, 'Apps', { cluster, manifests: [fileOf([manifest('Pod', 'p', { nodeName })])] });
      return codesOf(cluster);
    };
    expect(codes('n1', TaintEffect.NO_SCHEDULE)).toEqual([]);
    expect(codes('n1', TaintEffect.NO_EXECUTE)).toEqual(['error unschedulable']);
    expect(codes('n2', TaintEffect.NO_SCHEDULE)).toEqual(['error unschedulable']);
  });
});

describe('what admission adds', () => {
  test("the default toleration of an unreachable node gives way to a pod's own, but not to a DaemonSet's", () => {
    const key = 'node.kubernetes.io/unreachable';
    const codes = (kind: string, tolerations: object[]) => {
      const { cluster, add, pool } = twoPools();
      pool('Lost', { labels: { pool: 'lost' }, taints: [{ key, effect: TaintEffect.NO_EXECUTE }] });
      add([manifest(kind, 'x', { nodeSelector: { pool: 'lost' }, tolerations })]);
      return codesOf(cluster);
    };
    expect(codes('Pod', [])).toEqual([]);
    expect(codes('Pod', [{ key, value: 'other' }])).toEqual(['error unschedulable']);
    expect(codes('DaemonSet', [{ key, value: 'other' }])).toEqual([]);
  });

  const sandboxed = manifest('Deployment', 'x', { ...ON_DB, runtimeClassName: 'gvisor' });
  const runtimeClass = (scheduling?: object) => ({
    apiVersion: 'node.k8s.io/v1',
    kind: 'RuntimeClass',
    metadata: { name: 'gvisor' },
    scheduling,
  });

  test('a RuntimeClass among the manifests adds its tolerations and its selector', () => {
    expect(reportOn([sandboxed, runtimeClass({ tolerations: [DEDICATED] })]).findings).toEqual([]);
    expect(reportOn([sandboxed, runtimeClass()]).errors).toHaveLength(1);
    expect(
      reportOn([sandboxed, runtimeClass({ ...ANYWHERE, nodeSelector: { sandbox: 'gvisor' } })]).errors,
    ).toHaveLength(1);
  });

  test('one that is missing turns the error into a warning that says so', () => {
    expect(reportOn([sandboxed]).findings).toMatchObject([
      { code: 'unverifiable', message: expect.stringContaining('RuntimeClass gvisor may add') },
    ]);
  });

  test('a pod that asks for a GPU may be given its toleration, but only of a taint that exists', () => {
    const containers = [{ ...CONTAINERS[0], resources: { limits: { 'nvidia.com/gpu': 1 } } }];
    const { cluster, add, pool } = twoPools();
    add([manifest('Job', 'train', { containers, nodeSelector: { pool: 'gpu' } })]);
    expect(codesOf(cluster)).toEqual(['error unschedulable']);
    pool('Gpu', { labels: { pool: 'gpu' }, taints: [{ key: 'nvidia.com/gpu', effect: TaintEffect.NO_SCHEDULE }] });
    expect(cluster.check().findings).toMatchObject([
      { code: 'unverifiable', message: expect.stringContaining('ExtendedResourceToleration') },
    ]);
  });
});

describe('Helm hooks', () => {
  const hook = (kind: string, events: string) =>
    manifest(kind, 'hook', ON_DB, { metadata: { annotations: { 'helm.sh/hook': events } } });

  test.each(['pre-install', 'post-install, post-upgrade', 'pre-delete', 'test,pre-install'])(
    'a %s hook must have a pool',
    (events) => {
      expect(reportOn([hook('Job', events)]).errors).toMatchObject([{ code: 'unschedulable' }]);
    },
  );

  test.each(['test', 'test-success'])('a %s pod with no pool is only noted', (events) => {
    const report = reportOn([hook('Pod', events)]);
    expect(report.findings).toEqual([]);
    expect(report.notes).toEqual([expect.stringContaining('Pod hook has no pool to run on')]);
  });
});

describe('DaemonSets', () => {
  test('field report log-daemonset-skips-tainted-nodes: a log agent that skips a tainted pool is refused, unless that pool is exempt', () => {
    const stack = newStack();
    const cluster = new ExistingCluster(stack, 'Cluster');
    const taints = [{ key: 'gpu', value: 'true', effect: TaintEffect.NO_SCHEDULE }];
    new ExistingNodePool(stack, 'General', { cluster, architecture: AMD64, size: 3 });
    const gpu = new ExistingNodePool(stack, 'Gpu', { cluster, architecture: AMD64, size: 1, taints });
    const agent = manifest('DaemonSet', 'fluent-bit', { nodeSelector: { 'kubernetes.io/os': 'linux' } });
    const logs = new ExistingWorkloads(stack, 'Logs', { cluster, manifests: [fileOf([agent])] });
    expect(cluster.check().errors).toMatchObject([{ code: 'daemonset-gap', pod: 'fluent-bit', pool: 'gpu' }]);
    expect(() => (stack.node.root as any).synth()).toThrow(
      /DaemonSet fluent-bit misses pool gpu[^]*untolerated taint \{gpu: true\}/,
    );

    cluster.acknowledge(logs, { code: 'daemonset-gap', pool: gpu, reason: 'Training jobs ship their own logs.' });
    expect(cluster.check().findings).toEqual([]);
  });

  test.each([
    ['one pool', { nodeSelector: { pool: 'general' } }],
    ['nodes that the cluster lacks', { nodeSelector: { 'example.com/fpga': 'true' } }],
    [
      'all but the tainted pool',
      { affinity: nodeAffinity({ matchExpressions: [{ key: 'pool', operator: 'NotIn', values: ['db'] }] }) },
    ],
    ['one architecture', { nodeSelector: { 'kubernetes.io/arch': 'amd64' } }],
    ['Windows', { nodeSelector: { 'kubernetes.io/os': 'windows' } }],
  ])('one that selects %s raises no alarm', (_, podSpec) => {
    expect(reportOn([manifest('DaemonSet', 'agent', podSpec)], { architectures: [AMD64] }).findings).toEqual([]);
  });

  test('everyNode holds a selector against it', () => {
    const agent = manifest('DaemonSet', 'agent', { ...ANYWHERE, nodeSelector: { pool: 'general' } });
    expect(reportOn([agent], { pods: [{ name: 'agent', everyNode: true }] }).errors).toMatchObject([
      { code: 'daemonset-gap', pool: 'db' },
    ]);
  });
});

describe('Windows', () => {
  const windows = { nodeSelector: { 'kubernetes.io/os': 'windows' } };

  test.each([
    ['a selector', windows],
    ['the older label', { nodeSelector: { 'beta.kubernetes.io/os': 'windows' } }],
    [
      'an affinity',
      {
        affinity: nodeAffinity({
          matchExpressions: [{ key: 'kubernetes.io/os', operator: 'In', values: ['windows'] }],
        }),
      },
    ],
    ['its os', { os: { name: 'windows' } }],
  ])('a pod that asks for it by %s is noted, and is a warning unless it is a DaemonSet', (_, podSpec) => {
    const report = reportOn([manifest('Deployment', 'iis', podSpec), manifest('DaemonSet', 'agent', podSpec)]);
    expect(report.findings).toMatchObject([
      { severity: 'warning', message: expect.stringMatching(/^Deployment iis .*no pool runs Windows/) },
    ]);
    expect(report.notes[0]).toMatch(/Deployment iis at .*:1 is for Windows/);
  });

  test('it is no warning where the cluster may have other pools', () => {
    const { cluster, add } = twoPools(false);
    add([manifest('Deployment', 'iis', windows)]);
    expect(codesOf(cluster)).toEqual([]);
  });

  test('once a Windows pool is declared its pods are judged, and Linux DaemonSets may skip it', () => {
    const { cluster, add, pool } = twoPools();
    const linux = { tolerations: [DEDICATED], nodeSelector: { 'kubernetes.io/os': 'linux' } };
    add([manifest('Deployment', 'iis', windows), manifest('DaemonSet', 'agent', linux)]);
    pool('Windows', { labels: windows.nodeSelector, taints: [{ key: 'os', effect: TaintEffect.NO_SCHEDULE }] });
    expect(cluster.check().findings).toMatchObject([{ code: 'unschedulable', pod: 'iis' }]);
  });
});

describe('architectures', () => {
  const objects = [manifest('Deployment', 'web', ANYWHERE), manifest('Deployment', 'vendor', ANYWHERE)];
  const mismatches = (props: object, input = objects) =>
    reportOn(input, props).errors.map(({ code, pod }) => `${code} ${pod}`);

  test('are not judged unless given', () => {
    expect(mismatches({})).toEqual([]);
  });

  test('are given for all, and for single workloads', () => {
    expect(mismatches({ architectures: [AMD64] })).toEqual([
      'architecture-mismatch web',
      'architecture-mismatch vendor',
    ]);
    const pods = [{ name: 'vendor', architectures: [AMD64] }];
    expect(mismatches({ pods })).toEqual(['architecture-mismatch vendor']);
    expect(mismatches({ architectures: [AMD64, ARM64], pods })).toEqual(['architecture-mismatch vendor']);
  });

  test('a kind or a namespace tells apart objects of one name', () => {
    const twins = [
      objects[0],
      manifest('Job', 'web', ANYWHERE),
      manifest('Job', 'web', ANYWHERE, { metadata: { namespace: 'ci' } }),
    ];
    const count = (more: object) =>
      mismatches({ pods: [{ name: 'web', architectures: [AMD64], ...more }] }, twins).length;
    expect([count({}), count({ kind: 'Job' }), count({ namespace: 'ci' }), count({ namespace: 'default' })]).toEqual([
      3, 2, 1, 2,
    ]);
  });
});

describe('capacity', () => {
  test('field report anti-affinity-exceeds-bootstrap-nodes: replicas that need more instance types than the nodes have are refused', () => {
    const key = 'node.kubernetes.io/instance-type';
    const stack = newStack();
    const cluster = new ExistingCluster(stack, 'Cluster', { allPoolsDeclared: true });
    const addPool = (id: string, type: string) =>
      new ExistingNodePool(stack, id, { cluster, architecture: AMD64, size: 3, labels: { [key]: type } });
    addPool('Bootstrap', 't3a.large');
    const vault = manifest('StatefulSet', 'vault', apart('vault', key), { spec: { replicas: 3 } });
    new ExistingWorkloads(stack, 'Vault', { cluster, manifests: [fileOf([vault])] });
    expect(() => (stack.node.root as any).synth()).toThrow(
      new RegExp(
        `insufficient-capacity: StatefulSet vault needs 3 topology domains, and its pools cover 1[^]*differ in ${key}`,
      ),
    );

    addPool('Second', 'm6a.large');
    expect(codesOf(cluster)).toEqual(['error insufficient-capacity']);
    addPool('Third', 'c6a.large');
    expect(codesOf(cluster)).toEqual([]);
  });

  test("an autoscaler's minReplicas counts", () => {
    const spec = { minReplicas: 3, scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' } };
    const scaler = { apiVersion: 'autoscaling/v2', kind: 'HorizontalPodAutoscaler', metadata: { name: 'h' }, spec };
    expect(reportOn([manifest('Deployment', 'web', apart('web')), scaler]).errors).toMatchObject([
      { code: 'insufficient-capacity' },
    ]);
  });

  test('the pods of a Job take turns, so they need no node each', () => {
    expect(reportOn([manifest('Job', 'batch', apart('batch'), { spec: { parallelism: 9 } })]).findings).toEqual([]);
  });
});

describe('system components', () => {
  const coldCluster = (objects: object[], props = {}) => {
    const stack = newStack(newApp());
    const cluster = new ExistingCluster(stack, 'Cluster', { allPoolsDeclared: true, hasCni: false });
    new ExistingNodePool(stack, 'Nodes', { cluster, architecture: AMD64, size: 2 });
    new ExistingWorkloads(stack, 'Apps', { cluster, manifests: [fileOf(objects)], ...props });
    return cluster;
  };
  const cni = (name: string, podSpec = {}) =>
    manifest('DaemonSet', name, { ...ANYWHERE, hostNetwork: true, ...podSpec });

  test('a common CNI is recognised by name, and any other is declared', () => {
    expect(codesOf(coldCluster([cni('calico-node')]))).toEqual([]);
    expect(codesOf(coldCluster([cni('weave')]))).toEqual(['error startup-deadlock']);
    const removesTaints = [{ key: 'node.kubernetes.io/not-ready', nodePod: 'weave' }];
    expect(codesOf(coldCluster([manifest('Deployment', 'weave'), cni('weave')], { removesTaints }))).toEqual([]);
  });

  test('a CNI that needs the DNS that needs it is a deadlock, with the place of each manifest', () => {
    const objects = [cni('calico-node', { dnsPolicy: 'ClusterFirstWithHostNet' }), manifest('Deployment', 'resolver')];
    const pods = [
      { name: 'calico-node', needsClusterDns: true },
      { name: 'resolver', provides: ClusterService.DNS },
    ];
    const [finding] = coldCluster(objects, { pods }).check().errors;
    expect(finding.code).toBe('startup-deadlock');
    expect(finding.message).toMatch(
      /DaemonSet calico-node is at .*app\.yaml:1\n {2}Deployment resolver is at .*app\.yaml:\d+/,
    );
  });
});

describe('custom resources', () => {
  const custom = (kind: string, spec: object) => ({
    apiVersion: 'example.com/v1',
    kind,
    metadata: { name: 'x' },
    spec,
  });

  test.each([
    ['a part of a pod template', custom('Search', { podTemplate: { spec: { containers: [{ name: 'main' }] } } })],
    ['tolerations beside its pod template', custom('Queue', { ...WEB.spec, tolerations: [{ operator: 'Exists' }] })],
    ['replicas', custom('Prometheus', { replicas: 2 })],
    ['the name of a built-in kind', custom('StatefulSet', { replicas: 2 })],
  ])('one with %s is a warning that its pods are not checked', (_, resource) => {
    expect(reportOn([WEB, resource]).findings).toMatchObject([
      { code: 'unverifiable', pod: 'x', message: expect.stringMatching(/not checked\.\n {2}At .*app\.yaml:\d+/) },
    ]);
  });

  test('one that shows no sign of pods is named in the report', () => {
    const report = reportOn([WEB, custom('HelmRelease', { chart: 'web' })]);
    expect(report.findings).toEqual([]);
    expect(report.notes).toEqual([expect.stringContaining('not checked: HelmRelease.')]);
  });

  test('a policy about pods is no alarm', () => {
    expect(reportOn([WEB, custom('ClusterPolicy', { rules: [{ pattern: WEB.spec.template }] })]).findings).toEqual([]);
  });
});

describe('what is refused', () => {
  const withSpec = (more: object) => ({ ...WEB, spec: { ...WEB.spec, ...more } });
  const withPod = (podSpec: object) => manifest('Deployment', 'web', podSpec);

  test.each<[string, object, string, string]>([
    [
      'a bad effect',
      withPod({ tolerations: [{ key: 'a', effect: 'NO_SCHEDULE' }] }),
      '- key: a',
      'the effect is one of',
    ],
    ['a misspelt field', withPod({ toleration: [] }), 'toleration:', 'Did you mean tolerations?'],
    ['a field in the wrong case', withPod({ nodeselector: {} }), 'nodeselector', 'Did you mean nodeSelector?'],
    ['an affinity one level up', withPod({ nodeAffinity: {} }), 'nodeAffinity', 'Did you mean affinity.nodeAffinity?'],
    ['tolerations beside the template', withSpec(ANYWHERE), 'tolerations', 'Move it to spec.template.spec'],
    ['a selector in a container', withPod({ containers: [{ name: 'c', ...ON_DB }] }), 'nodeSelector', 'wrong level'],
    ['no containers', withPod({ containers: [] }), 'containers', 'at least one container'],
    ['no pod spec', { ...WEB, spec: { replicas: 2 } }, 'spec', 'no pod spec at spec.template.spec'],
    ['replicas as text', withSpec({ replicas: '2' }), 'replicas', 'replicas must be a whole number'],
    ['a name in upper case', manifest('Deployment', 'Web'), 'name: Web', 'lower-case'],
    ['no name', { ...WEB, metadata: {} }, 'metadata', 'no metadata.name'],
    ['a bad namespace', { ...WEB, metadata: { name: 'web', namespace: 'a.b' } }, 'namespace', 'namespace "a.b"'],
    ['a misspelt kind', { ...WEB, kind: 'deployment' }, 'kind', 'Did you mean Deployment?'],
    ['the wrong apiVersion', { ...WEB, apiVersion: 'v1' }, 'apiVersion', 'Use apps/v1'],
  ])('%s, at its line', (_, object, onLine, problem) => {
    const line =
      yamlOf([object])
        .split('\n')
        .findIndex((text) => text.includes(onLine)) + 1;
    expect(() => podsIn([object])).toThrow(`app.yaml:${line}: Kubernetes would refuse`);
    expect(() => podsIn([object])).toThrow(problem);
  });

  test('a field that a later Kubernetes may have is not', () => {
    expect(summaryOf([withPod({ workloadRef: {}, hostname: 'a', hostUsers: false })])).toEqual(['Deployment web x1']);
  });

  test('input with no pods, naming what it holds instead', () => {
    const service = { apiVersion: 'v1', kind: 'Service', metadata: { name: 'web' } };
    expect(() => podsIn([service])).toThrow(/app\.yaml: There is no pod to check, only: Service\./);
    expect(podsIn('unused', { manifests: [fileOf([service]), fileOf([WEB])] })).toHaveLength(1);
  });

  test.each<[object, string]>([
    [{ manifests: [] }, 'manifests has 0 entries'],
    [{ manifests: 'k8s' }, 'manifests must be a list'],
    [{ manifests: [yamlOf([WEB])] }, 'must be the path of a file or a folder'],
    [{ manifests: [Lazy.stringValue({ produce: () => 'k8s' })] }, 'must be known at synth'],
    [{ architecture: AMD64 }, 'Did you mean architectures?'],
    [{ pods: [{ name: 'wbe' }] }, 'pods[0] matches no pod: none has the name "wbe". Did you mean web?'],
    [{ pods: [{ name: 'web', kind: 'Job' }] }, 'none has the kind "Job"'],
    [{ pods: [{ name: 'web', everyNode: true }] }, 'is no DaemonSet'],
    [{ removesTaints: [{ key: 'k', controllerPod: 'other' }] }, 'names the pod "other"'],
  ])('the props %j', (props, message) => {
    expect(() => podsIn([WEB], props)).toThrow(message);
  });
});
