import { TerraformVariable } from 'cdktf';
import {
  Accelerator,
  ArchAwareNodePool,
  ArgoCd,
  CertManager,
  ExternalSecrets,
  Karpenter,
  KarpenterNodePool,
  Keda,
  KubePrometheusStack,
  MetricsServer,
  NvidiaDevicePlugin,
  SchedulingAssertions,
} from 'cdktf-schedulable';
import { AMD64, describedCluster, taint } from '../../../support/clusters';
import { codesOf, synthApp, valuesOf } from '../../../support/synth';
import { ARM64_TOLERATION, newCluster } from '../../eks/clusters';

const on = { enabled: true };
const DEDICATED = { key: 'dedicated', operator: 'Equal', value: 'system', effect: 'NoSchedule' };

/** Each finding as `code pod`. */
const foundIn = (cluster: any) =>
  cluster
    .check()
    .findings.map(({ code, pod }: any) => `${code} ${pod}`)
    .sort();

function dedicatedCluster() {
  const made = describedCluster();
  return { ...made, nodes: made.pool('System', { taints: [taint('dedicated=system')] }) };
}

/** A chart on a cluster with two system nodes. */
function install(Chart: any, values: object = {}, made = newCluster()) {
  return { ...made, chart: new Chart(made.stack, 'Chart', { cluster: made.cluster, values }) };
}

describe.each([ArgoCd, CertManager, ExternalSecrets, Keda, KubePrometheusStack, MetricsServer, NvidiaDevicePlugin])(
  '%p',
  (Chart) => {
    test.each([true, false])('needs only a cluster, with bootstrapMode %p', (bootstrapMode) => {
      const { app, cluster } = install(Chart, {}, newCluster({ bootstrapMode }));
      expect(Object.keys(synthApp(app).prod.resource.helm_release)).toHaveLength(1);
      expect(codesOf(cluster)).toEqual([]);
    });

    test('warns of another version than the described one', () => {
      const { stack, cluster } = newCluster();
      new Chart(stack, 'Chart', { cluster, chartVersion: '0.0.1' });
      expect(codesOf(cluster)).toEqual(['warning chart-description-mismatch']);
    });
  },
);

test('field report cert-manager-four-toleration-paths: each pod is checked, and one placement reaches all four', () => {
  const reported = dedicatedCluster();
  new CertManager(reported.stack, 'Chart', { cluster: reported.cluster, values: { tolerations: [DEDICATED] } });
  expect(foundIn(reported.cluster)).toEqual(
    ['cainjector', 'startupapicheck', 'webhook'].map((pod) => `unschedulable cert-manager-${pod}`),
  );

  const { stack, cluster, nodes } = dedicatedCluster();
  const values = valuesOf(new CertManager(stack, 'Chart', { cluster, pool: nodes }));
  for (const component of [values, values.webhook, values.cainjector, values.startupapicheck]) {
    expect(component.tolerations).toEqual([DEDICATED]);
  }
  expect(foundIn(cluster)).toEqual([]);
});

test('field report prometheus-admission-hook-job: the hook Jobs must be schedulable, and are placed', () => {
  const reported = dedicatedCluster();
  const tolerant = { tolerations: [DEDICATED] };
  const values = {
    ...{ grafana: tolerant, 'kube-state-metrics': tolerant, prometheusOperator: tolerant },
    ...{ prometheus: { prometheusSpec: tolerant }, alertmanager: { alertmanagerSpec: tolerant } },
  };
  new KubePrometheusStack(reported.stack, 'Chart', { cluster: reported.cluster, values });
  expect(foundIn(reported.cluster)).toEqual(
    ['create', 'patch'].map((job) => `unschedulable kube-prometheus-stack-admission-${job}`),
  );

  const { stack, cluster, nodes } = dedicatedCluster();
  const chart = new KubePrometheusStack(stack, 'Chart', { cluster, pool: nodes });
  expect(valuesOf(chart).prometheusOperator.admissionWebhooks.patch.tolerations).toEqual([DEDICATED]);
  expect(foundIn(cluster)).toEqual([]);
});

test.each([
  [ArgoCd, 'commitServer'],
  [ExternalSecrets, 'bitwarden-sdk-server'],
])('%p places %s only once it is switched on', (Chart, component) => {
  expect(valuesOf(install(Chart).chart)[component]).toBeUndefined();
  expect(valuesOf(install(Chart, { [component]: on }).chart)[component]).toEqual({
    ...on,
    tolerations: [ARM64_TOLERATION],
  });
});

describe('values that a description cannot hold, on two nodes', () => {
  const hard = { global: { affinity: { podAntiAffinity: 'hard' } } };
  const server = 'insufficient-capacity argo-cd-argocd-server';
  const [proxy, redis] = ['haproxy', 'server'].map((pod) => `insufficient-capacity argo-cd-redis-ha-${pod}`);

  test.each([
    [{ server: { replicas: 3 } }, []],
    [{ ...hard, server: { replicas: 3 } }, [server]],
    [{ ...hard, server: { replicas: 3, affinity: { podAffinity: {} } } }, []],
    [{ ...hard, server: { autoscaling: { ...on, minReplicas: 3 } } }, [server]],
    [{ ...hard, server: { replicas: 3, autoscaling: on } }, []],
    [{ 'redis-ha': on }, [proxy, redis]],
    [{ 'redis-ha': { ...on, hardAntiAffinity: false } }, [proxy]],
    [{ 'redis-ha': { ...on, hardAntiAffinity: false, haproxy: { hardAntiAffinity: false } } }, []],
  ])('Argo CD with %j has the findings %j', (values, found) => {
    expect(foundIn(install(ArgoCd, values).cluster)).toEqual(found);
  });

  test("Argo CD's preset for node affinity binds only while it is hard", () => {
    const preset = (type?: string) => ({
      global: { affinity: { nodeAffinity: { type, matchExpressions: [{ key: 'absent', operator: 'Exists' }] } } },
    });
    expect(foundIn(install(ArgoCd, preset()).cluster)).toContain('unschedulable argo-cd-argocd-server');
    expect(foundIn(install(ArgoCd, preset('soft')).cluster)).toEqual([]);
  });

  test('a token that switches autoscaling leaves the verdict open', () => {
    const made = newCluster();
    const enabled = new TerraformVariable(made.stack, 'autoscaling', {}).booleanValue;
    const { cluster } = install(ArgoCd, { ...hard, server: { replicas: 3, autoscaling: { enabled } } }, made);
    expect(codesOf(cluster)).toEqual(['warning unverifiable']);
  });

  const argo = (affinity: object, replicas = 1) => ({ global: { affinity }, server: { replicas } });
  const redisHa = (more: object) => ({ 'redis-ha': { ...on, haproxy: { hardAntiAffinity: false }, ...more } });
  const prometheus = (more: object) => ({ prometheus: { prometheusSpec: { replicas: 3, ...more } } });
  const matchExpressions = [{ key: 'absent', operator: 'Exists' }];

  test.each<[string, unknown, (token: string) => object, string[]]>([
    ['an anti-affinity preset', ArgoCd, (token) => argo({ podAntiAffinity: token }, 3), ['warning unverifiable']],
    ['the preset of single replicas', ArgoCd, (token) => argo({ podAntiAffinity: token }), []],
    [
      'a node affinity preset',
      ArgoCd,
      (type) => argo({ nodeAffinity: { type, matchExpressions } }),
      ['warning unverifiable'],
    ],
    ['hardAntiAffinity', ArgoCd, (token) => redisHa({ hardAntiAffinity: token }), ['warning unverifiable']],
    ['additionalAffinities', ArgoCd, (token) => redisHa({ additionalAffinities: token }), ['warning unverifiable']],
    [
      'podAntiAffinity',
      KubePrometheusStack,
      (token) => prometheus({ podAntiAffinity: token }),
      ['warning unverifiable'],
    ],
    [
      'a topology key',
      KubePrometheusStack,
      (token) => prometheus({ podAntiAffinity: 'hard', podAntiAffinityTopologyKey: token }),
      ['warning unverifiable'],
    ],
  ])('a token for %s is not judged', (_, Chart, valuesWith, codes) => {
    const made = newCluster();
    const token = new TerraformVariable(made.stack, 'choice', {}).stringValue;
    expect([...new Set(codesOf(install(Chart, valuesWith(token), made).cluster))]).toEqual(codes);
  });

  test.each([
    [{ replicas: 3 }, 0],
    [{ replicas: 2, podAntiAffinity: 'hard' }, 0],
    [{ replicas: 3, podAntiAffinity: 'hard' }, 1],
    [{ replicas: 2, shards: 2, podAntiAffinity: 'hard' }, 1],
  ])('Prometheus with %j is short of nodes %d times', (prometheusSpec, times) => {
    const { cluster } = install(KubePrometheusStack, { prometheus: { prometheusSpec } });
    expect(foundIn(cluster)).toEqual(Array(times).fill('insufficient-capacity kube-prometheus-stack-prometheus'));
  });
});

describe('NvidiaDevicePlugin', () => {
  function withGpus() {
    const made = newCluster();
    const { stack, cluster } = made;
    const karpenter = new Karpenter(stack, 'Karpenter', { cluster });
    const gpus = [
      new ArchAwareNodePool(stack, 'Training', {
        cluster,
        instanceTypes: ['g5.xlarge'],
        taints: [taint('team=ml:NoExecute')],
      }),
      new ArchAwareNodePool(stack, 'Graviton', { cluster, instanceTypes: ['g5g.xlarge'] }),
      new KarpenterNodePool(stack, 'Inference', { karpenter, architectures: [AMD64], accelerator: Accelerator.NVIDIA }),
    ];
    const plain = new KarpenterNodePool(stack, 'Apps', { karpenter, architectures: [AMD64] });
    return { ...made, gpus, plain };
  }

  test.each([{}, { gfd: on }])('with %j it serves every GPU pool, and is missed on no other', (values) => {
    const made = withGpus();
    expect(codesOf(made.cluster)).toEqual(Array(3).fill('warning device-plugin-missing'));
    expect(codesOf(install(NvidiaDevicePlugin, values, made).cluster)).toEqual([]);
  });

  test('it stays off the pools that have no GPU', () => {
    const made = withGpus();
    const { cluster, chart } = install(NvidiaDevicePlugin, {}, made);
    for (const pool of [made.plain, cluster.systemPool]) {
      expect(() => SchedulingAssertions.of(cluster).neverRunsOn(chart, pool)).not.toThrow();
    }
  });

  test('pinned to one GPU pool, it leaves the others without a plugin', () => {
    const { stack, cluster, gpus } = withGpus();
    new NvidiaDevicePlugin(stack, 'Chart', { cluster, pool: gpus[0] });
    expect(cluster.check().findings.map(({ pool }) => pool)).toEqual([gpus[1].poolName, gpus[2].poolName]);
  });
});
