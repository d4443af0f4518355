import { SchedulingAssertions } from 'cdktf-schedulable';
import {
  asks,
  avoids,
  budget,
  clusterOf,
  codesFor,
  daemonSet,
  deployment,
  HOST,
  messageFor,
  near,
  node,
  nodesIn,
  object,
  spread,
  term,
  ZONE,
} from './support';
import { manifest } from '../../../readers/manifests/support';

const DRAIN = ['warning drain-blocked'];
const ROLLOUT = ['warning rollout-blocked'];
const ONE_A_NODE = avoids(term('app', HOST));

function assertionsOn(objects: object[]) {
  const { cluster, nodes } = clusterOf(objects);
  const assertions = SchedulingAssertions.of(cluster);
  return {
    assertions,
    drain: () => assertions.canDrain(nodes.pools[0]),
    loseZone: () => assertions.survivesZoneLoss(),
  };
}

describe('a budget', () => {
  test.each<[number, object, boolean]>([
    [1, { minAvailable: 1 }, true],
    [2, { minAvailable: 1 }, false],
    [3, { maxUnavailable: 0 }, true],
    [3, { maxUnavailable: '0%' }, true],
    [3, { maxUnavailable: '1%' }, false],
    [3, { minAvailable: '67%' }, true],
    [3, { minAvailable: '66%' }, false],
    [9, { minAvailable: '100%' }, true],
    [0, { minAvailable: 1 }, false],
  ])('of %i replicas with %j blocks a drain: %s', (replicas, spec, blocks) => {
    expect(codesFor([nodesIn('aa'), deployment('app', replicas), budget('app', spec)])).toEqual(blocks ? DRAIN : []);
  });

  test('names the pools whose drain it blocks', () => {
    const nodes = ['web', 'db'].map((name) => node(name, { labels: { 'eks.amazonaws.com/nodegroup': name } }));
    const app = deployment('app', 1, { nodeSelector: { [HOST]: 'db' } });
    expect(messageFor([nodes, app, budget('app', { minAvailable: 1 })])).toContain(
      'replacement of pool db would be blocked',
    );
  });

  test("is judged at an autoscaler's floor", () => {
    const autoscaler = object('autoscaling/v2', 'HorizontalPodAutoscaler', 'app', {
      spec: { scaleTargetRef: { kind: 'Deployment', name: 'app' }, minReplicas: 2, maxReplicas: 9 },
    });
    expect(messageFor([nodesIn('aa'), deployment('app', 5), autoscaler, budget('app', { minAvailable: 2 })])).toContain(
      'down to 2 replicas',
    );
  });

  test('and a second one on the same pod block it, however lax they are', () => {
    const budgets = ['one', 'two'].map((name) => budget('app', { maxUnavailable: 2 }, name));
    expect(messageFor([nodesIn('aa'), deployment('app', 3), budgets])).toContain('has 2 PodDisruptionBudgets');
  });

  test('covers only its own namespace, and no DaemonSet is evicted', () => {
    const strict = budget('app', { maxUnavailable: 0 });
    expect(codesFor([node('n'), deployment('app', 1, {}, {}, { namespace: 'other' }), strict])).toEqual([]);
    expect(codesFor([node('n'), daemonSet('app'), strict])).toEqual([]);
  });

  test('with maxUnavailable needs a controller', () => {
    expect(messageFor([nodesIn('aa'), manifest('Pod', 'app'), budget('app', { maxUnavailable: 1 })])).toContain(
      'needs the replicas of a controller',
    );
  });

  test('with both rules is refused', () => {
    expect(() =>
      clusterOf([node('n'), deployment('app', 1), budget('app', { minAvailable: 1, maxUnavailable: 1 })]),
    ).toThrow(/minAvailable/);
  });
});

describe('an evicted pod', () => {
  const pods = [deployment('app', 2, ONE_A_NODE), budget('app', { maxUnavailable: 1 })];

  test('needs somewhere to go', () => {
    expect(messageFor([nodesIn('aa'), pods])).toContain(
      "1 node(s) were unschedulable, 1 node(s) didn't match pod anti-affinity rules",
    );
    expect(codesFor([nodesIn('aaa'), pods])).toEqual([]);
  });

  test('finds the node that a managed node group starts first', () => {
    expect(codesFor([nodesIn('aa', { labels: { 'eks.amazonaws.com/nodegroup': 'web' } }), pods])).toEqual([]);
  });

  test('without a budget holds up no drain, but fails canDrain', () => {
    const objects = [nodesIn('aa'), deployment('app', 2, asks({ cpu: 3 }))];
    expect(codesFor(objects)).toEqual([]);
    expect(assertionsOn(objects).drain).toThrow(/Deployment app has nowhere to go.*Insufficient cpu/s);
    expect(assertionsOn([...objects, node('spare')]).drain).not.toThrow();
  });
});

describe('a rollout', () => {
  const rolled = (replicas: number, podSpec: object, rollingUpdate?: object) =>
    deployment('app', replicas, podSpec, { strategy: { rollingUpdate } });

  test.each<[number, object | undefined, boolean]>([
    [3, undefined, true],
    [4, undefined, false],
    [3, { maxUnavailable: 1 }, false],
    [4, { maxUnavailable: 0 }, true],
    [3, { maxSurge: 0, maxUnavailable: '10%' }, false],
  ])('of %i replicas on as many nodes, with %j, hangs: %s', (replicas, rollingUpdate, hangs) => {
    expect(codesFor([nodesIn('a'.repeat(replicas)), rolled(replicas, ONE_A_NODE, rollingUpdate)])).toEqual(
      hangs ? ROLLOUT : [],
    );
  });

  test('needs room for one more pod', () => {
    expect([
      codesFor([node('n'), rolled(1, asks({ cpu: 3 }))]),
      codesFor([node('n'), rolled(1, asks({ cpu: 2 }))]),
    ]).toEqual([ROLLOUT, []]);
  });

  test('is not held up by a term that tells the revisions apart', () => {
    expect(
      codesFor([nodesIn('aa'), rolled(2, avoids(term('app', HOST, { matchLabelKeys: ['pod-template-hash'] })))]),
    ).toEqual([]);
  });
});

describe('the assertions', () => {
  test('the two day-two warnings fail canDrain and hasNoFindings, and not allSchedulable', () => {
    const app = deployment('app', 2, ONE_A_NODE, { strategy: {} });
    const { assertions, drain } = assertionsOn([nodesIn('aa'), app, budget('app', { minAvailable: 2 })]);
    expect(() => assertions.allSchedulable()).not.toThrow();
    expect(() => assertions.hasNoFindings()).toThrow(/drain-blocked.*rollout-blocked|rollout-blocked.*drain-blocked/s);
    expect(drain).toThrow(/Expected to be able to drain pool nodes.*allows no eviction/s);
  });

  test('a scenario starts from pods that all run', () => {
    const { drain, loseZone } = assertionsOn([nodesIn('ab'), deployment('app', 1, asks({ cpu: 9 }))]);
    expect(drain).toThrow(/not all pods are sure to run/);
    expect(loseZone).toThrow(/not all pods are sure to run/);
  });

  test.each<[string, object[], RegExp | undefined]>([
    ['room in the other zones', [nodesIn('abc'), deployment('app', 4, asks({ cpu: 2 }))], undefined],
    ['too little room', [nodesIn('abc'), deployment('app', 5, asks({ cpu: 2 }))], /has replicas with nowhere to go/],
    ['one zone', [nodesIn('aa'), deployment('app', 2)], /Without a, Deployment app has no replica left/],
    [
      'a pod that is tied to its zone',
      [nodesIn('ab'), deployment('app', 2, { nodeSelector: { [ZONE]: 'b' } })],
      /Without b/,
    ],
    ['a replica that waits by its own spread', [nodesIn('abc'), deployment('app', 6, spread('app', ZONE))], undefined],
    [
      'nodes without a zone',
      [node('n', { labels: { [ZONE]: undefined } }), deployment('app', 1)],
      /Nothing says which zones pool nodes is in/,
    ],
  ])('survivesZoneLoss with %s', (_, objects, failure) => {
    const { loseZone } = assertionsOn(objects);
    if (failure) {
      expect(loseZone).toThrow(failure);
    } else {
      expect(loseZone).not.toThrow();
    }
  });
});

test.each([
  [{ kind: 'PodDisruptionBudgets' }, 'policy/v1 has no such kind. Did you mean PodDisruptionBudget?'],
  [{ apiVersion: 'apps/v1' }, 'apps/v1 has no such kind. Use policy/v1.'],
])('a budget with %j is refused, and not passed over', (mistake, message) => {
  const mistyped = { ...budget('app', { maxUnavailable: 0 }), ...mistake };
  expect(() => clusterOf([node('a'), deployment('app', 1), mistyped])).toThrow(message);
});

test.each([
  ['Ignore', DRAIN],
  ['Honor', []],
])(
  'a cordoned node keeps its zone in a spread with nodeTaintsPolicy %s only if that ignores taints',
  (policy, codes) => {
    const app = deployment('app', 3, spread('app', ZONE, { nodeTaintsPolicy: policy }));
    expect(codesFor([nodesIn('abc'), app, budget('app', { maxUnavailable: 1 })])).toEqual(codes);
  },
);

describe('preemption', () => {
  const high = (more = {}) => object('scheduling.k8s.io/v1', 'PriorityClass', 'high', { value: 1000, ...more });
  const urgent = (cpu: string) => ({ ...asks({ cpu }), priorityClassName: 'high' });

  test.each([
    ['1', []],
    ['1250m', DRAIN],
  ])('frees the room of lower pods only once, for evicted pods of %s CPU', (cpu, codes) => {
    const pods = [deployment('app', 4, urgent(cpu)), deployment('low', 2, asks({ cpu: 1 }))];
    expect(codesFor([nodesIn('aa'), high(), pods, budget('app', { maxUnavailable: 1 })])).toEqual(codes);
  });

  test.each([
    ['PreemptLowerPriority', []],
    ['Never', ROLLOUT],
  ])('makes room for a rollout unless the policy is Never: %s', (preemptionPolicy, codes) => {
    const pods = [deployment('app', 1, urgent('2'), { strategy: {} }), deployment('low', 1, asks({ cpu: 2 }))];
    expect(codesFor([node('n'), high({ preemptionPolicy }), pods])).toEqual(codes);
  });

  test('leaves no room for a placeholder, and the report says so', () => {
    const { findings, notes } = clusterOf([
      node('n'),
      high({ value: -1 }),
      deployment('spare', 30, urgent('2')),
    ]).cluster.check();
    expect([findings, notes]).toEqual([[], [expect.stringMatching(/priority below zero.*Deployment spare/)]]);
  });
});

test('an evicted pod that must be near another follows it', () => {
  const follower = deployment('app', 1, near(term('db', ZONE)));
  for (const pods of [
    [follower, deployment('db', 1)],
    [deployment('db', 1), follower],
  ]) {
    expect(assertionsOn([nodesIn('abc'), pods]).loseZone).not.toThrow();
  }
});

test.each([
  ['ebs.csi.aws.com', true, false],
  ['disk.csi.azure.com', true, false],
  ['rancher.io/local-path', false, false],
  ['efs.csi.aws.com', true, true],
])('a volume of %s can leave its node (%s) and its zone (%s)', (provisioner, leavesNode, leavesZone) => {
  const volumeClaimTemplates = [
    { metadata: { name: 'data' }, spec: { storageClassName: 'c', accessModes: ['ReadWriteOnce'] } },
  ];
  const { drain, loseZone } = assertionsOn([
    nodesIn('aabb'),
    object('storage.k8s.io/v1', 'StorageClass', 'c', { provisioner }),
    object('storage.k8s.io/v1', 'CSIDriver', provisioner),
    manifest('StatefulSet', 'db', {}, { spec: { replicas: 1, volumeClaimTemplates } }),
  ]);
  (leavesNode ? expect(drain).not : expect(drain)).toThrow(/nowhere to go/);
  (leavesZone ? expect(loseZone).not : expect(loseZone)).toThrow(/no replica left/);
});
