/** The library against a live kube-scheduler, on seeded random pods and nodes. */
import * as fc from 'fast-check';
import { ControlPlane, WORKLOAD_CONTROLLERS } from './support/control-plane';
import { FakeNode } from './support/kubernetes-api';
import { describedCluster, libraryVerdict, podObject, Verdict } from './support/library-verdict';
import { check } from '../../lib/check/check';

const SEED = Number(process.env.SEED ?? 1);
const [NODES, PODS] = [24, 400];
const PODS_PATH = '/api/v1/namespaces/default/pods';

// Few keys and values, so that pods and nodes often meet.
const VALUES = ['', 'a', 'A', '7', '07', '12', '1.5', '9223372036854775807', '9223372036854775808'];
const TAINT_KEYS = ['dedicated', 'example.com/gpu', 'node.kubernetes.io/unreachable'];
const EFFECTS = ['NoSchedule', 'NoExecute', 'PreferNoSchedule'];
const nodeName = (index: number) => `node-${index}`;

const oneOf = <T>(choices: T[]) => fc.constantFrom(...choices);
const few = <T>(item: fc.Arbitrary<T>, minLength: number, maxLength: number) =>
  fc.array(item, { minLength, maxLength });
/** Mostly `usual`, and now and then something that Kubernetes may refuse. */
const mostly = (usual: fc.Arbitrary<unknown>, odd: fc.Arbitrary<unknown>) =>
  fc.oneof({ weight: 20, arbitrary: usual }, { weight: 1, arbitrary: odd });
const sometimes = (item: fc.Arbitrary<unknown>) => fc.option(item, { freq: 2, nil: undefined });

const nodeParts = fc.record({
  architecture: oneOf(['amd64', 'arm64']),
  labels: fc.dictionary(oneOf(['team', 'example.com/size', 'constructor']), oneOf(VALUES)),
  taints: fc.uniqueArray(fc.record({ key: oneOf(TAINT_KEYS), value: oneOf(['', 'a']), effect: oneOf(EFFECTS) }), {
    maxLength: 2,
    selector: ({ key, effect }) => key + effect,
  }),
});

const effect = oneOf([undefined, '', ...EFFECTS]);
const toleration = mostly(
  fc.oneof(
    fc.record({ key: oneOf([undefined, '', ...TAINT_KEYS]), operator: fc.constant('Exists'), effect }),
    fc.record({
      key: oneOf(TAINT_KEYS),
      operator: oneOf([undefined, '', 'Equal']),
      value: oneOf([undefined, '', 'a', 'A']),
      effect,
    }),
  ),
  fc.record({
    key: oneOf(['', 'a b', ...TAINT_KEYS]),
    operator: oneOf(['Exists', 'Equal', 'In']),
    value: oneOf(['', 'a']),
    effect: oneOf(['NoExecute', 'NoSchedule', 'noschedule']),
    tolerationSeconds: oneOf([undefined, 60]),
  }),
);

function podSpecFor(node: FakeNode) {
  const keys = [
    'team',
    'example.com/size',
    'constructor',
    'kubernetes.io/arch',
    'beta.kubernetes.io/arch',
    'kubernetes.io/hostname',
  ];
  const label = oneOf(keys).chain((key) => {
    const actual = Object.hasOwn(node.labels!, key) ? node.labels![key] : 'a';
    return fc.tuple(fc.constant(key), fc.oneof(fc.constant(actual), oneOf([...VALUES, 'arm64'])));
  });
  const expression = mostly(
    fc.tuple(label, oneOf(['In', 'NotIn', 'Exists', 'DoesNotExist', 'Gt', 'Lt'])).map(([[key, value], operator]) => ({
      key,
      operator,
      values: operator.includes('Exist') ? undefined : operator.endsWith('In') ? [value, 'other'] : [value],
    })),
    fc.record({
      key: oneOf(['team', '']),
      operator: oneOf(['In', 'Exists', 'Gt', 'Gte']),
      values: few(oneOf(['1', '-1']), 0, 2),
    }),
  );
  const names = oneOf([node.name, nodeName(0)]);
  const field = mostly(
    fc.record({ key: fc.constant('metadata.name'), operator: oneOf(['In', 'NotIn']), values: few(names, 1, 1) }),
    fc.record({
      key: oneOf(['metadata.name', 'metadata.uid']),
      operator: oneOf(['In', 'Exists']),
      values: few(names, 0, 2),
    }),
  );
  const term = fc.record({ matchExpressions: few(expression, 0, 2), matchFields: sometimes(few(field, 0, 1)) });
  const required = fc.record({ nodeSelectorTerms: mostly(few(term, 1, 3), fc.constant([])) });
  const spread = fc.record({
    maxSkew: mostly(fc.constant(1), fc.constant(0)),
    topologyKey: oneOf(keys),
    whenUnsatisfiable: mostly(oneOf(['DoNotSchedule', 'ScheduleAnyway']), oneOf([undefined, 'Never'])),
    labelSelector: fc.constant({ matchLabels: { app: 'none' } }),
  });
  return fc.record({
    tolerations: few(toleration, 0, 4),
    nodeSelector: sometimes(few(label, 0, 1).map(Object.fromEntries)),
    affinity: sometimes(
      fc.record({ nodeAffinity: fc.record({ requiredDuringSchedulingIgnoredDuringExecution: required }) }),
    ),
    topologySpreadConstraints: sometimes(few(spread, 0, 1)),
  });
}

const nodes: FakeNode[] = fc
  .sample(nodeParts, { seed: SEED, numRuns: NODES, unbiased: true })
  .map(({ architecture, labels, taints }, index) => ({
    name: nodeName(index),
    labels: {
      ...labels,
      'kubernetes.io/arch': architecture,
      'beta.kubernetes.io/arch': architecture,
      'kubernetes.io/hostname': nodeName(index),
    },
    taints,
  }));

/** Each node alone has a resource. A pod that asks for it is judged against that node, with its spec unchanged. */
const resourceOf = ({ name }: FakeNode) => `test.example.com/${name}`;
const podFor = (name: string, node: FakeNode, spec: object) =>
  podObject(name, spec, { limits: { [resourceOf(node)]: 1 } });

function verdictIn({ spec, status }: any): Verdict | undefined {
  const isRejected = status.conditions?.some((each: any) => each.type === 'PodScheduled' && each.status === 'False');
  return spec.nodeName ? 'fits' : isRejected ? 'does not fit' : undefined;
}

let plane: ControlPlane;

beforeAll(async () => {
  plane = await ControlPlane.start({ scheduler: true, controllers: WORKLOAD_CONTROLLERS });
  const { api } = plane;
  await Promise.all(
    nodes.map((node) => api.createNode({ ...node, resources: { pods: '1000', [resourceOf(node)]: '1000' } })),
  );
  // The scheduler might see a pod before its node. Once a pod is bound to each, it has seen them all.
  await Promise.all(
    nodes.map((node) => api.create(PODS_PATH, podFor(node.name, node, { tolerations: [{ operator: 'Exists' }] }))),
  );
  await plane.waitFor('a pod on each node', async () => (await api.list(PODS_PATH)).every(({ spec }) => spec.nodeName));
});

test('random pods get the verdict of the real scheduler, and are refused where the API server refuses them', async () => {
  const pair = oneOf(nodes).chain((node) => podSpecFor(node).map((spec) => ({ node, spec })));
  const cases = fc.sample(pair, { seed: SEED, numRuns: PODS, unbiased: true });
  const real = new Map<string, Verdict | undefined>();
  await Promise.all(
    cases.map(async ({ node, spec }, index) => {
      const { status } = await plane.api.request(
        'POST',
        `${PODS_PATH}?fieldValidation=Strict`,
        podFor(`p${index}`, node, spec),
      );
      expect([201, 422]).toContain(status);
      real.set(`p${index}`, status === 422 ? 'pod refused' : undefined);
    }),
  );
  const ours = cases.map(({ node, spec }) => libraryVerdict(node, spec));
  await plane.waitFor('a verdict on each pod', async () => {
    (await plane.api.list(PODS_PATH)).forEach((pod) => real.set(pod.metadata.name, verdictIn(pod)));
    return [...real.values()].every(Boolean);
  });

  const results = cases.map((each, index) => ({ ...each, ours: ours[index], real: real.get(`p${index}`) }));
  expect(results.filter((each) => each.ours !== each.real).map((each) => JSON.stringify(each))).toEqual([]);
  for (const verdict of ['fits', 'does not fit', 'pod refused']) {
    expect(results.filter((each) => each.real === verdict).length).toBeGreaterThan(PODS / 25);
  }
});

test('what real controllers make of workloads is counted once, whichever kinds are listed', async () => {
  const { api } = plane;
  await api.create('/api/v1/namespaces', { metadata: { name: 'live' } });
  const pathOf = (kind: string) =>
    `${kind === 'Pod' ? '/api/v1' : '/apis/apps/v1'}/namespaces/live/${kind.toLowerCase()}s`;
  const create = (kind: string, name: string, more: object, podSpec = {}) => {
    const { spec }: any = podObject(name, { tolerations: [{ operator: 'Exists' }], ...podSpec });
    const template = { metadata: { labels: { name } }, spec };
    return api.create(pathOf(kind), {
      metadata: { name },
      spec: { ...more, selector: { matchLabels: { name } }, template },
    });
  };
  await create('Deployment', 'web', { replicas: 3 });
  await create('StatefulSet', 'db', { replicas: 2, podManagementPolicy: 'Parallel' });
  await create('DaemonSet', 'agent', {});
  await plane.waitFor(
    'bound pods',
    async () => (await api.list(pathOf('Pod'))).filter(({ spec }) => spec.nodeName).length === 5 + NODES,
  );

  for (const kinds of [
    ['Pod'],
    ['Pod', 'ReplicaSet'],
    ['Pod', 'ReplicaSet', 'Deployment', 'StatefulSet', 'DaemonSet'],
  ]) {
    const { cluster, addNode, addManifest } = describedCluster();
    addNode({ name: 'another-node' });
    addManifest({
      apiVersion: 'v1',
      kind: 'List',
      items: await Promise.all(kinds.map((kind) => api.get(pathOf(kind)))),
    });
    const { phases, problems } = check(cluster._model());
    const pods = phases[0].feasibility.pods.map(
      ({ pod, feasible }) => `${pod.kind} ${pod.name} x${pod.replicas} on ${feasible.certain.length}`,
    );
    expect(pods.sort()).toEqual(['DaemonSet agent x1 on 1', 'Deployment web x3 on 1', 'StatefulSet db x2 on 1']);
    expect(problems).toEqual([]);
  }
});
