import * as library from 'cdktf-schedulable';
import { newCluster } from '../../eks/clusters';

const on = { enabled: true };
const env = [{ name: 'A', value: 'b' }];
const annotated = { podAnnotations: { a: 'b' } };
const secretVolume = [{ name: 'tls', secret: { secretName: 'tls' } }];
const hosts = { ingress: { ...on, hosts: ['shop.example.com'] } };

/** The values that the warning names. */
function namedFor(name: string, values: object, props: object = {}) {
  const { stack, cluster } = newCluster();
  new (library as any)[name](stack, 'Chart', { cluster, values, ...props });
  return cluster.check().findings.flatMap(({ message }) => /other values.*: (.*)\./.exec(message)?.[1] ?? []);
}

test.each<[string, object]>([
  [
    'ArgoCd',
    {
      global: { domain: 'cd.example.com', logging: { level: 'debug' }, env, image: { tag: 'v3.0.0' } },
      configs: { params: { 'server.insecure': true }, secret: { argocdServerAdminPassword: 'x' } },
      server: { ...annotated, ingress: on, metrics: on, volumes: secretVolume },
      dex: { enabled: false },
      extraObjects: [{ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' } }],
    },
  ],
  [
    'AwsLoadBalancerController',
    { ...annotated, logLevel: 'debug', env: { A: 'b' }, enableWaf: false, replicaCount: 3 },
  ],
  [
    'CertManager',
    {
      ...annotated,
      global: { logLevel: 4 },
      extraEnv: env,
      volumes: secretVolume,
      webhook: { nodeSelector: { a: 'b' } },
    },
  ],
  ['ClusterAutoscaler', { ...annotated, extraArgs: { v: 2 }, extraEnv: { A: 'b' }, serviceMonitor: on }],
  ['ExternalDns', { ...annotated, logLevel: 'debug', env, policy: 'sync' }],
  ['ExternalSecrets', { ...annotated, log: { level: 'debug' }, extraEnv: env, installCRDs: false }],
  ['Karpenter', { ...annotated, logLevel: 'debug', controller: { env }, settings: { batchMaxDuration: '5s' } }],
  ['Keda', { logging: { operator: { level: 'debug' } }, env, prometheus: { operator: on } }],
  [
    'KubePrometheusStack',
    {
      grafana: { ...hosts, ...annotated, adminPassword: 'x', env: { A: 'b' }, persistence: on },
      alertmanager: { ...hosts, config: { route: { receiver: 'null' } } },
      prometheus: { ...hosts, prometheusSpec: { logLevel: 'debug', retention: '30d', externalLabels: { a: 'b' } } },
      kubeEtcd: { enabled: false },
    },
  ],
  ['MetricsServer', { ...annotated, args: ['--v=2'], extraVolumes: secretVolume }],
  ['NvidiaDevicePlugin', { ...annotated, failOnInitError: false, runtimeClassName: 'nvidia' }],
])("%s says nothing of the library's own values, or of those that cannot matter", (name, values) => {
  const props = name === 'ExternalDns' ? { hostedZoneIds: ['Z1'] } : {};
  expect(namedFor(name, {}, props)).toEqual([]);
  expect(namedFor(name, values, props)).toEqual([]);
});

test('a preset that the library follows itself is not named', () => {
  expect(namedFor('ArgoCd', { global: { affinity: { podAntiAffinity: 'hard' } } })).toEqual([]);
});

test('a template inside a value that places a pod is named, and is not refused as a label', () => {
  const labelSelector = { matchLabels: { app: '{{ include "name" . }}' } };
  const apart = [{ topologyKey: 'kubernetes.io/hostname', labelSelector }];
  const affinity = { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: apart } };
  const { stack, cluster } = newCluster();
  new library.KubePrometheusStack(stack, 'Chart', { cluster, values: { grafana: { affinity } } });
  expect(cluster.check().findings).toContainEqual(
    expect.objectContaining({ code: 'unverifiable', message: expect.stringMatching(/templates.*grafana\.affinity/) }),
  );
});

test.each([
  ['ArgoCd', { extraObjects: [{ apiVersion: 'batch/v1', kind: 'Job', metadata: { name: 'a' } }] }, 'extraObjects'],
  ['ExternalSecrets', { podSpecExtra: { hostNetwork: true } }, 'podSpecExtra'],
  ['Keda', { podIdentity: { gcp: on } }, 'podIdentity.gcp.enabled'],
])('%s names a value that shapes its pods in a way of its own', (name, values, path) => {
  expect(namedFor(name, values)).toEqual([path]);
});
