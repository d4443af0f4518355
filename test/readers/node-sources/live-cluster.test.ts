/** The output of `kubectl get all,nodes,pv,pvc,sc,pdb -A -o yaml`, of a cluster that works. */
import { checked, isIn, taint } from './support';
import { asks, avoids, budget, deployment, HOST, node, object, term } from '../../constructs/cluster/fit/support';
import { manifest } from '../manifests/support';

const CONTROL_PLANE = 'node-role.kubernetes.io/control-plane';
const CORDONED = { unschedulable: true, taints: [taint('node.kubernetes.io/unschedulable')] };
const UNREACHABLE = {
  taints: ['NoSchedule', 'NoExecute'].map((effect) => taint('node.kubernetes.io/unreachable', effect)),
};
const ADMITTED = ['not-ready', 'unreachable'].map((key) => ({
  key: `node.kubernetes.io/${key}`,
  operator: 'Exists',
  effect: 'NoExecute',
  tolerationSeconds: 300,
}));

const ownedBy = ({ apiVersion, kind, metadata: { name } }: any) => [{ apiVersion, kind, name, controller: true }];

function podOf(owner: any, name: string, nodeName: string, phase = 'Running', podSpec = owner.spec.template.spec): any {
  const labels = owner.spec.template?.metadata.labels;
  const tolerations = [...(podSpec.tolerations ?? []), ...ADMITTED];
  const metadata = { labels, ownerReferences: ownedBy(owner) };
  return { ...manifest('Pod', name, { ...podSpec, tolerations, nodeName }, { metadata }), status: { phase } };
}

/** With its ReplicaSets, old and new, and a Pod on each of the nodes. */
function running(name: string, podSpec: object, ...nodes: string[]): any[] {
  const owner = deployment(name, nodes.length, podSpec);
  const replicaSet = (hash: string, replicas: number, spec: object): any => {
    const more = { metadata: { ownerReferences: ownedBy(owner) }, spec: { replicas } };
    const set = manifest('ReplicaSet', `${name}-${hash}`, spec, more);
    set.spec.template.metadata.labels = { app: name, 'pod-template-hash': hash };
    return set;
  };
  const [old, current] = [
    replicaSet('old', 0, { nodeSelector: { gone: 'yes' } }),
    replicaSet('new', nodes.length, podSpec),
  ];
  return [owner, old, current, ...nodes.map((each, at) => podOf(current, `${name}-new-${at}`, each))];
}

/** A StatefulSet whose one volume is on the node. */
function database(nodeName: string): any[] {
  const spec = {
    storageClassName: 'local-path',
    accessModes: ['ReadWriteOnce'],
    resources: { requests: { storage: '1Gi' } },
  };
  const set = manifest(
    'StatefulSet',
    'db',
    {},
    { spec: { volumeClaimTemplates: [{ metadata: { name: 'data' }, spec }] } },
  );
  const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'data-db-0' } }];
  return [
    set,
    podOf(set, 'db-0', nodeName, 'Running', { volumes }),
    object('storage.k8s.io/v1', 'StorageClass', 'local-path', { provisioner: 'rancher.io/local-path' }),
    object('v1', 'PersistentVolumeClaim', 'data-db-0', {
      spec: { ...spec, volumeName: 'pv' },
      status: { phase: 'Bound' },
    }),
    object('v1', 'PersistentVolume', 'pv', {
      spec: {
        storageClassName: 'local-path',
        accessModes: spec.accessModes,
        hostPath: { path: '/data' },
        claimRef: { name: 'data-db-0', namespace: 'default' },
        nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [isIn(HOST, nodeName)] }] } },
      },
    }),
  ];
}

function dump(third = {}, ...more: object[]): object[] {
  const master = node('master', { labels: { [CONTROL_PLANE]: '' }, spec: { taints: [taint(CONTROL_PLANE)] } });
  const nodes = [master, node('a'), node('b'), node('c', { spec: third })];
  const proxy = manifest('DaemonSet', 'kube-proxy', {
    hostNetwork: true,
    priorityClassName: 'system-node-critical',
    tolerations: [{ operator: 'Exists' }],
  });
  const job = manifest('Job', 'migrate', { ...asks({ cpu: 64 }), restartPolicy: 'Never' });
  const items = [
    ...nodes,
    podOf(master, 'etcd-master', 'master', 'Running', { ...asks({ cpu: 1 }), hostNetwork: true }),
    proxy,
    ...nodes.map(({ metadata: { name } }) => podOf(proxy, `kube-proxy-${name}`, name)),
    { ...job, status: { conditions: [{ type: 'Complete', status: 'True' }] } },
    podOf(job, 'migrate-x', 'gone', 'Succeeded'),
    ...running('api', { ...asks({ cpu: '500m' }), priorityClassName: 'important' }, 'a', 'b'),
    budget('api', { maxUnavailable: 1 }),
    object('v1', 'Service', 'api', { spec: { ports: [{ port: 80 }] } }),
    ...more.flat(),
  ];
  return [{ apiVersion: 'v1', kind: 'List', items, metadata: { resourceVersion: '' } }];
}

const errorsIn = (objects: object[]): string[] =>
  checked(objects).findings.flatMap(({ severity, message }) => (severity === 'error' ? message : []));

test('each workload counts once, and what has finished or is static is no workload', () => {
  const { text, codes, model, pools } = checked(
    dump({}, running('web', asks({ cpu: 3 }), 'a', 'b', 'c'), database('c')),
  );
  const pods = model.workloads.flatMap((each) =>
    each.pods.map(({ kind, name, replicas }) => `${kind} ${name} ${replicas}`),
  );
  expect(pods).toEqual(['DaemonSet kube-proxy 1', 'Deployment api 2', 'Deployment web 3', 'StatefulSet db 1']);
  expect([pools, codes, text]).toEqual([['nodes 4'], [], '']);
});

describe.each([
  ['cordoned', CORDONED],
  ['unreachable', UNREACHABLE],
])('a node that is %s', (_, condition) => {
  test.each<[string, object[]]>([
    ['need its room', running('web', asks({ cpu: 3 }), 'a', 'b', 'c')],
    ['must be apart', running('web', avoids(term('web', HOST)), 'a', 'b', 'c')],
    ['select it', running('web', { nodeSelector: { [HOST]: 'c' } }, 'c')],
    ['have their volume on it', database('c')],
  ])('gives a warning and no error for pods that are on it and %s', (__, objects) => {
    expect(errorsIn(dump(condition, objects))).toEqual([]);
    expect(checked(dump(condition, objects)).text).toMatch(/still have pods, .*: c\./);
  });

  test('changes nothing once it is drained, and takes no pod', () => {
    expect(checked(dump(condition)).codes).toEqual([]);
    const { codes, text } = checked(dump(condition, deployment('web', 1, { nodeSelector: { [HOST]: 'c' } })));
    expect([codes, text]).toEqual([['error unschedulable'], expect.stringContaining('back into service')]);
  });

  test('excuses no pod that it could not take', () => {
    const objects = dump(condition, database('c'), deployment('web', 1, asks({ cpu: 5 })));
    expect(errorsIn(objects)).toEqual([expect.stringContaining('Deployment web has nowhere to run')]);
  });
});

test('a DaemonSet that keeps off the control plane is no error', () => {
  const agent = { ...manifest('DaemonSet', 'agent'), status: { desiredNumberScheduled: 3, numberReady: 3 } };
  expect(errorsIn(dump({}, agent, ...['a', 'b', 'c'].map((name) => podOf(agent, `agent-${name}`, name))))).toEqual([]);
});

test('a DaemonSet that selects the control plane must tolerate it', () => {
  const agent = manifest('DaemonSet', 'agent', { nodeSelector: { [CONTROL_PLANE]: '' } });
  expect(checked(dump({}, agent)).codes).toEqual(['error daemonset-gap']);
});

test('a node that is not Ready is assumed to recover, and the report says so', () => {
  const taints = ['NoSchedule', 'NoExecute'].map((effect) => taint('node.kubernetes.io/not-ready', effect));
  const { codes, text } = checked(dump({ taints }, database('c')));
  expect([codes, text]).toEqual([
    [],
    expect.stringContaining('assumed to have lost node.kubernetes.io/not-ready since: c'),
  ]);
});

test.each([
  ['claims, volumes and classes', /^(PersistentVolume|StorageClass)/],
  ['volumes', /^PersistentVolume$/],
])('a list without its %s gives no error', (_, leftOut) => {
  expect(
    errorsIn(
      dump(
        {},
        database('a').filter(({ kind }) => !leftOut.test(kind)),
      ),
    ),
  ).toEqual([]);
});

test('a claim that a whole list lacks is an error', () => {
  const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'none' } }];
  expect(checked(dump({}, database('a'), deployment('web', 1, { volumes }))).codes).toEqual([
    'error volume-unavailable',
  ]);
});
