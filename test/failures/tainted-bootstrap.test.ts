/** Every node of a new cluster was tainted, so its add-ons and test tools stayed Pending. A misspelt flag was why. */
import {
  ArchAwareNodePool,
  CapacityType,
  CertManager,
  Cilium,
  KubePrometheusStack,
  MetricsServer,
} from 'cdktf-schedulable';
import { ARM64_TOLERATION, newCluster } from '../constructs/eks/clusters';
import { argumentsOf, codesOf, valuesOf } from '../support/synth';

const CHEAP = { instanceTypes: ['t4g.large'], bootstrapInstanceTypes: ['t3.large'], capacityType: CapacityType.SPOT };

function platform(bootstrapMode: boolean) {
  const made = newCluster({ bootstrapMode, systemPool: CHEAP });
  const { stack, cluster } = made;
  const charts = [MetricsServer, CertManager, KubePrometheusStack].map(
    (Chart) => new Chart(stack, Chart.name, { cluster }),
  );
  return { ...made, charts };
}

const taintsOf = ({ cluster }: ReturnType<typeof platform>) =>
  (argumentsOf(cluster.systemPool.nodeGroup).taint ?? []).map(({ key }: any) => key).sort();

function tolerationLists(values: any): unknown[][] {
  return Object.entries<any>(values).flatMap(([key, value]) =>
    key === 'tolerations' ? [value] : value && typeof value === 'object' ? tolerationLists(value) : [],
  );
}

test('while bootstrapping no node is tainted, even a spot or a burstable one', () => {
  expect(taintsOf(platform(true))).toEqual([]);
});

test('afterwards they have all three taints', () => {
  expect(taintsOf(platform(false))).toEqual(['arm64', 'burstable', 'spot']);
});

test.each([true, false])('with bootstrapMode %p every pod of the three charts tolerates all three', (bootstrapMode) => {
  const { cluster, charts } = platform(bootstrapMode);
  const lists = charts.map((chart) => tolerationLists(valuesOf(chart)));
  expect(lists.map(({ length }) => length)).toEqual([1, 4, 6]);
  for (const list of lists.flat()) {
    expect(list).toEqual(
      expect.arrayContaining(['arm64', 'spot', 'burstable'].map((key) => ({ ...ARM64_TOLERATION, key }))),
    );
  }
  expect(codesOf(cluster)).toEqual([]);
});

test.each(['bootstrap_mode', 'boostrapMode', 'bootstrapModeEnabled'])('the flag %s is refused, not ignored', (flag) => {
  expect(() => newCluster(JSON.parse(`{ "${flag}": true }`))).toThrow(
    `[prod/Cluster] ${flag} is not a known prop. Did you mean bootstrapMode?`,
  );
});

describe('cilium connectivity test, whose pods tolerate nothing', () => {
  const TEST = '[prod/Cilium] Deployment cilium-connectivity-test';

  function withCilium(bootstrapMode: boolean, systemPool: object = CHEAP) {
    const { stack, cluster } = newCluster({ bootstrapMode, systemPool, vpcCni: false });
    new Cilium(stack, 'Cilium', { cluster, values: { operator: { replicas: 1 } } });
    const addPool = (desiredSize: number) =>
      new ArchAwareNodePool(stack, 'Plain', { cluster, instanceTypes: ['m7i.large'], desiredSize });
    return { cluster, addPool };
  }

  test('has its two nodes while bootstrapping, and the report says that it will lose them', () => {
    const { findings, notes } = withCilium(true).cluster.check();
    expect(findings).toEqual([]);
    expect(notes).toEqual([
      `${TEST} has the nodes that it needs, in: system.`,
      `After bootstrapping: ${TEST} has no pool to run on. Nothing waits for it.`,
    ]);
  });

  test('fails synth if the bootstrap has one node for it, until a second is added', () => {
    const { cluster, addPool } = withCilium(true, { ...CHEAP, size: 1 });
    expect(cluster.check().errors).toMatchObject([{ code: 'insufficient-capacity', pod: 'cilium-connectivity-test' }]);
    addPool(1);
    expect(codesOf(cluster)).toEqual([]);
  });

  test.each([
    [0, 'has no pool to run on.'],
    [1, 'needs 2 nodes, and its pools cover 1.'],
    [2, 'has the nodes that it needs, in: plain.'],
  ])('afterwards, with %d untainted nodes, it is no finding and the report says: %s', (size, note) => {
    const { cluster, addPool } = withCilium(false);
    addPool(size);
    expect(cluster.check()).toMatchObject({ findings: [], notes: [expect.stringContaining(`${TEST} ${note}`)] });
  });
});
