/** AWS's add-ons that watch nodes and pods. */
import { DCGM_SERVER_TYPES } from './instance-types';
import {
  agentPlacedAt,
  container,
  EksAddonPods,
  EksAddons,
  EVERYTHING,
  LINUX,
  NODE_CRITICAL,
  placedAt,
  simplePod,
} from './shapes';
import { ARCH_LABEL } from '../../../kubernetes/labels';
import { ACKNOWLEDGE } from '../../../model/remarks';
import { requiring } from '../../charts/addon-pod';
import { DescribedObject } from '../../charts/description/description-format';
import { CERT_MANAGER } from '../../prerequisites';
import { notOn } from '../labels';

const GUARDDUTY_CLASS = 'aws-guardduty-agent.priorityclass';

function priorityClass(name: string, fields: DescribedObject['fields']): DescribedObject {
  return { apiVersion: 'scheduling.k8s.io/v1', kind: 'PriorityClass', name, fields };
}

/** It has no chart in public. The figures are those of GuardDuty's manual. */
const GUARDDUTY: EksAddonPods = {
  namespace: 'amazon-guardduty',
  since: 'v1.5.0',
  pods: [
    {
      kind: 'DaemonSet',
      name: 'aws-guardduty-agent',
      hasUnknownTolerations: true,
      fix: `see in GuardDuty's runtime coverage whether the agent runs on those nodes. If it does, ${ACKNOWLEDGE}.`,
      spec: { nodeSelector: LINUX, affinity: requiring(notOn('fargate', 'hybrid')) },
      values: {},
      details: simplePod({}, GUARDDUTY_CLASS, container({ cpu: '200m', memory: '256Mi' })),
    },
  ],
  objects: [
    priorityClass(GUARDDUTY_CLASS, { value: 1_000_000, preemptionPolicy: 'Never' }),
    priorityClass(`${GUARDDUTY_CLASS}-high`, { value: 100_000_000 }),
  ],
};

const NOT_MONITORED = notOn('fargate', 'auto', 'hybrid');

const NODE_MONITORING: EksAddonPods = {
  since: 'v1.3.0-eksbuild.2',
  keysSince: {
    'nodeAgent.tolerations': 'v1.6.1',
    'nodeAgent.nodeSelector': 'v1.7.0',
    'dcgmAgent.nodeSelector': 'v1.7.0',
  },
  pods: [
    {
      kind: 'DaemonSet',
      name: 'eks-node-monitoring-agent',
      spec: { tolerations: EVERYTHING, nodeSelector: LINUX, affinity: requiring(NOT_MONITORED), hostNetwork: true },
      values: agentPlacedAt('nodeAgent.'),
      details: simplePod(
        { 'app.kubernetes.io/name': 'eks-node-monitoring-agent' },
        NODE_CRITICAL,
        container({ cpu: '10m', memory: '30Mi' }),
        'nodeAgent.',
      ),
    },
    {
      kind: 'DaemonSet',
      name: 'dcgm-server',
      mayBeIdle: true,
      spec: {
        nodeSelector: LINUX,
        affinity: requiring(DCGM_SERVER_TYPES, NOT_MONITORED, { key: ARCH_LABEL, operator: 'In', values: ['amd64'] }),
      },
      values: agentPlacedAt('dcgmAgent.'),
      details: simplePod(
        { 'k8s-app': 'dcgm-server' },
        NODE_CRITICAL,
        { ports: { dcgm: { containerPort: 5555, hostPort: 5555 } } },
        'dcgmAgent.',
      ),
    },
  ],
};

const NETWORK_FLOW: EksAddonPods = {
  namespace: 'amazon-network-flow-monitor',
  since: 'v1.1.3',
  pods: [
    {
      kind: 'DaemonSet',
      name: 'aws-network-flow-monitor-agent',
      spec: { tolerations: EVERYTHING, affinity: requiring(notOn('fargate', 'hybrid')), hostNetwork: true },
      values: { ...agentPlacedAt(''), nodeSelector: undefined },
      details: simplePod(
        { name: 'aws-network-flow-monitor-agent' },
        undefined,
        container({ cpu: '50m', memory: '100Mi' }),
      ),
    },
  ],
};

/** Each starts a collector, which no key places, and which sends to this service of AWS. */
export const ADOT_PIPELINES = {
  'containerLogs.pipelines.logs.cloudwatchLogs': 'logs',
  'otlpIngest.pipelines.traces.xray': 'xray',
  'prometheusMetrics.pipelines.metrics.amp': 'aps-workspaces',
  'prometheusMetrics.pipelines.metrics.emf': 'logs',
};

const ADOT: EksAddonPods = {
  namespace: 'opentelemetry-operator-system',
  since: 'v0.88.0',
  unknownWhen: Object.keys(ADOT_PIPELINES).map((pipeline) => ({ path: `collector.${pipeline}.enabled`, equals: true })),
  pods: [
    {
      kind: 'Deployment',
      name: 'opentelemetry-operator',
      prerequisite: CERT_MANAGER,
      spec: { nodeSelector: LINUX },
      values: { ...placedAt(''), replicas: { path: 'replicaCount' } },
      details: simplePod({}, undefined, container(), 'manager.'),
    },
  ],
};

export const AGENT_ADDONS: EksAddons = {
  adot: ADOT,
  'aws-guardduty-agent': GUARDDUTY,
  'aws-network-flow-monitoring-agent': NETWORK_FLOW,
  'eks-node-monitoring-agent': NODE_MONITORING,
};
