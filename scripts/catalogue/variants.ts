import { Construct } from 'constructs';
import * as library from '../../lib';
import { Values } from '../../lib/constructs/addons/user-values';

export interface CatalogueChart {
  readonly type: new (scope: Construct, id: string, props: any) => library.ChartAddon;
  /** Values by name, beside the defaults. Between them they must switch on every described pod. */
  readonly variants: Readonly<Record<string, Values>>;
  /** Props of every release, so that the service account of its IAM role is checked too. */
  readonly props?: object;
}

const withRole = { podIdentity: { awsManagedPolicies: ['ReadOnlyAccess'] } };
const on = { enabled: true };
const OWN_TOLERATIONS = [{ key: 'team', operator: 'Exists' }];
const OWN_SELECTOR = { 'kubernetes.io/os': 'linux' };
const own = { tolerations: OWN_TOLERATIONS, nodeSelector: OWN_SELECTOR };
const hard = { replicas: 2, podAntiAffinity: 'hard' };
const autoscaling = { enabled: true, minReplicas: 3, maxReplicas: 6 };
const cronJob = { tls: { auto: { method: 'cronJob' } } };

export const CHARTS: Readonly<Record<string, CatalogueChart>> = {
  'argo-cd': {
    type: library.ArgoCd,
    variants: {
      optional: { 'redis-ha': on, commitServer: on, controller: { dynamicClusterDistribution: true } },
      presets: {
        global: {
          ...own,
          affinity: {
            podAntiAffinity: 'hard',
            nodeAffinity: { matchExpressions: [{ key: 'kubernetes.io/arch', operator: 'In', values: ['arm64'] }] },
          },
        },
        server: { autoscaling },
        repoServer: { autoscaling: on, replicas: 4 },
        'redis-ha': { ...on, hardAntiAffinity: false, haproxy: { hardAntiAffinity: false } },
      },
    },
  },
  'aws-load-balancer-controller': {
    type: library.AwsLoadBalancerController,
    variants: {
      own: { ...own, autoscaling, serviceAccount: { name: 'renamed' } },
      'host network': { hostNetwork: true, dnsPolicy: 'ClusterFirstWithHostNet' },
    },
  },
  'cert-manager': {
    type: library.CertManager,
    props: withRole,
    variants: { own: { ...own, namespace: 'certificates', global: { nodeSelector: OWN_SELECTOR } } },
  },
  cilium: {
    type: library.Cilium,
    variants: {
      optional: {
        hubble: { relay: on, ui: on, ...cronJob },
        nodeinit: on,
        cluster: { name: 'example', id: 1 },
        clustermesh: { useAPIServer: true, config: on, apiserver: cronJob },
        authentication: { ...on, mutual: { spire: on } },
        standaloneDnsProxy: on,
        dnsProxy: { proxyPort: 10094 },
      },
      mesh: { clustermesh: { mcsapi: { ...on, corednsAutoConfigure: on } }, encryption: { ...on, type: 'ztunnel' } },
      preflight: { preflight: on, agent: false, operator: { enabled: false } },
      own: {
        operator: own,
        agentNotReadyTaintKey: 'example.com/cilium',
        serviceAccounts: { operator: { name: 'renamed' } },
        namespaceOverride: 'cilium',
      },
      overlay: { ipam: { mode: 'cluster-pool' } },
    },
  },
  'cluster-autoscaler': {
    type: library.ClusterAutoscaler,
    variants: { own: { ...own, replicaCount: 2, rbac: { serviceAccount: { name: 'renamed' } } } },
  },
  'external-dns': {
    type: library.ExternalDns,
    props: { hostedZoneIds: ['Z1', 'Z2'] },
    variants: { own: { ...own, namespaceOverride: 'dns' } },
  },
  'external-secrets': {
    type: library.ExternalSecrets,
    props: withRole,
    variants: { optional: { 'bitwarden-sdk-server': on }, own: { global: own, namespaceOverride: 'secrets' } },
  },
  karpenter: { type: library.Karpenter, variants: { own: { ...own, replicas: 1 } } },
  keda: { type: library.Keda, props: withRole, variants: { own } },
  'kube-prometheus-stack': {
    type: library.KubePrometheusStack,
    variants: {
      optional: {
        crds: { upgradeJob: on },
        grafana: { imageRenderer: { ...on, autoscaling }, autoscaling },
        prometheusOperator: { admissionWebhooks: { deployment: on } },
        thanosRuler: { ...on, thanosRulerSpec: { ...hard, queryEndpoints: ['query:9090'] } },
        alertmanager: { alertmanagerSpec: { ...hard, podAntiAffinityTopologyKey: 'topology.kubernetes.io/zone' } },
        prometheus: { prometheusSpec: { ...hard, shards: 2 } },
        windowsMonitoring: on,
      },
      alternatives: {
        grafana: { useStatefulSet: true },
        'kube-state-metrics': { autosharding: on },
        prometheus: { agentMode: true },
      },
    },
  },
  'metrics-server': { type: library.MetricsServer, variants: { own: { ...own, replicas: 2 } } },
  'nvidia-device-plugin': {
    type: library.NvidiaDevicePlugin,
    variants: { optional: { gfd: on, nfd: { topologyUpdater: { enable: true } } }, own },
  },
};
