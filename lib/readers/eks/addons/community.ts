/** The community's add-ons. Names and ports are those of their charts, and the rest is their schemas' defaults. */
import {
  agentPlacedAt,
  budget,
  CLUSTER_CRITICAL,
  container,
  CRITICAL_ADDONS,
  EksAddons,
  NODE_CRITICAL,
  ON_LINUX,
  placedAt,
  prioritised,
  simplePod,
} from './shapes';
import { PlaceablePod, requiring } from '../../charts/addon-pod';
import { DescribedObject, DetailFields } from '../../charts/description/description-format';
import { notOn } from '../labels';

const NAME = 'app.kubernetes.io/name';

function deployment(name: string, prefix = ''): PlaceablePod {
  return {
    kind: 'Deployment',
    name,
    spec: { tolerations: [CRITICAL_ADDONS], affinity: requiring(ON_LINUX, notOn('hybrid')) },
    values: { ...placedAt(prefix), topologySpreadConstraints: { path: `${prefix}topologySpreadConstraints` } },
    details: simplePod({ [NAME]: name }, NODE_CRITICAL, container()),
  };
}

function daemonSet(name: string, main: DetailFields, hostNetwork: boolean): PlaceablePod {
  const tolerations = [{ operator: 'Exists', effect: 'NoSchedule' }];
  return {
    kind: 'DaemonSet',
    name,
    spec: { tolerations, affinity: requiring(ON_LINUX, notOn('fargate', 'hybrid')), hostNetwork },
    values: agentPlacedAt(''),
    details: simplePod({ [NAME]: name }, NODE_CRITICAL, main),
  };
}

function counted(pod: PlaceablePod, path: string, replicas: number): PlaceablePod {
  return { ...pod, replicas, values: { ...pod.values, replicas: { path } } };
}

function budgetOf(name: string, label: string, prefix = ''): DescribedObject {
  return budget(name, { [NAME]: label }, `${prefix}podDisruptionBudget`, { enabled: true, maxUnavailable: 1 });
}

const CERT_MANAGER = [
  { name: 'cert-manager', label: 'cert-manager', prefix: '' },
  { name: 'cert-manager-webhook', label: 'webhook', prefix: 'webhook.' },
  { name: 'cert-manager-cainjector', label: 'cainjector', prefix: 'cainjector.' },
];

const CERT_MANAGER_POD = container({ cpu: '10m', memory: '16Mi' });

export const COMMUNITY_ADDONS: EksAddons = {
  'cert-manager': {
    namespace: 'cert-manager',
    pods: CERT_MANAGER.map(({ name, label, prefix }) => ({
      ...counted(deployment(name, prefix), `${prefix}replicaCount`, 2),
      enabledWhen: label === 'cainjector' ? [{ path: 'cainjector.enabled', default: true, equals: true }] : [],
      details: simplePod({ [NAME]: label }, CLUSTER_CRITICAL, CERT_MANAGER_POD, prefix, [prioritised('global.')]),
    })),
    objects: CERT_MANAGER.map(({ name, label, prefix }) => budgetOf(name, label, prefix)),
  },
  'external-dns': { namespace: 'external-dns', pods: [{ ...deployment('external-dns'), needsClusterDns: true }] },
  'fluent-bit': {
    namespace: 'fluent-bit',
    pods: [
      {
        ...daemonSet('fluent-bit', container(undefined, 2020), false),
        enabledWhen: [{ path: 'kind', default: 'DaemonSet', equals: 'DaemonSet' }],
        values: { ...agentPlacedAt(''), hostNetwork: { path: 'hostNetwork' } },
      },
    ],
    unknownWhen: [{ path: 'kind', default: 'DaemonSet', equals: 'DaemonSet', negated: true }],
  },
  'kube-state-metrics': {
    namespace: 'kube-state-metrics',
    pods: [counted(deployment('kube-state-metrics'), 'replicas', 1)],
    objects: [budgetOf('kube-state-metrics', 'kube-state-metrics')],
  },
  'prometheus-node-exporter': {
    namespace: 'prometheus-node-exporter',
    pods: [daemonSet('prometheus-node-exporter', container(undefined, 9100), true)],
  },
};
