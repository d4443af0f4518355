/** The CloudWatch add-on, as its chart has it. Its operator makes the agents and the exporters of custom resources. */
import { DCGM_EXPORTER_TYPES, NEURON_MONITOR_TYPES } from './instance-types';
import {
  agentPlacedAt,
  container,
  EksAddonPods,
  EVERYTHING,
  LINUX,
  NODE_CRITICAL,
  placedAt,
  simplePod,
} from './shapes';
import { OS_LABEL } from '../../../kubernetes/labels';
import { Requirement } from '../../../kubernetes/requirement';
import { PlaceablePod, requiring } from '../../charts/addon-pod';
import { DetailFields, ValueCondition } from '../../charts/description/description-format';
import { notOn } from '../labels';

const isOn = (path: string, byDefault = true): ValueCondition => ({ path, default: byDefault, equals: true });

const HAS_OWN_AGENTS = isOn('agents', false);
const IS_DAEMON_SET: ValueCondition = { path: 'agent.mode', default: 'daemonset', equals: 'daemonset' };
const HAS_STOCK_AGENTS: ValueCondition = { ...HAS_OWN_AGENTS, negated: true };
const HAS_OTEL = isOn('otelContainerInsights.enabled', false);
const AGENT = container({ cpu: '250m', memory: '128Mi' });

/** A component with no tolerations of its own takes the shared ones. */
function component(name: string, prefix: string, ...requirements: Requirement[]): PlaceablePod {
  return {
    kind: 'DaemonSet',
    name,
    mayBeIdle: requirements.length > 0,
    spec: { tolerations: EVERYTHING, nodeSelector: LINUX, affinity: requiring(...requirements, notOn('fargate')) },
    values: agentPlacedAt(prefix, { fallbackPath: 'tolerations' }),
  };
}

function onHostNetwork(pod: PlaceablePod): PlaceablePod {
  return { ...pod, spec: { ...pod.spec, hostNetwork: true } };
}

function forWindows(name: string, pod: PlaceablePod): PlaceablePod {
  const spec = { tolerations: EVERYTHING, nodeSelector: { [OS_LABEL]: 'windows' } };
  return { ...pod, name, mayBeIdle: true, spec, values: { tolerations: pod.values.tolerations } };
}

function exporter(name: string, key: string, main: DetailFields, ...requirements: Requirement[]): PlaceablePod {
  return {
    ...component(name, `${key}.`, ...requirements),
    enabledWhen: [isOn(`${key}.enabled`), ...(requirements.length > 0 ? [] : [HAS_OTEL])],
    details: simplePod({}, undefined, main, `${key}.`),
  };
}

const agent: PlaceablePod = {
  ...onHostNetwork(component('cloudwatch-agent', 'agent.')),
  enabledWhen: [HAS_STOCK_AGENTS, IS_DAEMON_SET],
  details: simplePod({}, NODE_CRITICAL, AGENT, 'agent.'),
};

const LOGS = 'containerLogs.fluentBit.';
const fluentBit: PlaceablePod = {
  ...onHostNetwork(component('fluent-bit', LOGS)),
  enabledWhen: [isOn('containerLogs.enabled')],
  details: simplePod({ 'k8s-app': 'fluent-bit' }, NODE_CRITICAL, container({ cpu: '50m', memory: '25Mi' }), LOGS),
};

export const CLOUDWATCH: EksAddonPods = {
  namespace: 'amazon-cloudwatch',
  since: 'v3.7.0',
  keysSince: Object.fromEntries(
    ['kubeStateMetrics', 'nodeExporter'].flatMap((key) => [
      [`${key}.tolerations`, 'v6.1.0'],
      [`${key}.nodeSelector`, 'v6.1.0'],
    ]),
  ),
  unknownWhen: [HAS_OWN_AGENTS, { ...IS_DAEMON_SET, negated: true }],
  pods: [
    {
      kind: 'Deployment',
      name: 'amazon-cloudwatch-observability-controller-manager',
      spec: { nodeSelector: LINUX },
      values: placedAt('manager.'),
      details: simplePod(
        { 'app.kubernetes.io/name': 'amazon-cloudwatch-observability', 'control-plane': 'controller-manager' },
        undefined,
        container({ cpu: '100m', memory: '64Mi' }),
        'manager.',
      ),
    },
    agent,
    fluentBit,
    exporter('dcgm-exporter', 'dcgmExporter', container({ cpu: '250m', memory: '128Mi' }), DCGM_EXPORTER_TYPES),
    exporter('neuron-monitor', 'neuronMonitor', container({ cpu: '256m', memory: '128Mi' }), NEURON_MONITOR_TYPES),
    { ...forWindows('cloudwatch-agent-windows', agent), enabledWhen: [] },
    {
      ...onHostNetwork(forWindows('cloudwatch-agent-windows-container-insights', agent)),
      enabledWhen: [],
      details: simplePod({}, undefined, AGENT, 'agent.', []),
    },
    onHostNetwork(forWindows('fluent-bit-windows', fluentBit)),
    exporter('node-exporter', 'nodeExporter', {
      ...container({ cpu: '50m', memory: '30Mi' }),
      ports: { metrics: { containerPort: 9487, hostPort: 9487 } },
    }),
    {
      ...exporter('kube-state-metrics', 'kubeStateMetrics', container({ cpu: '50m', memory: '64Mi' })),
      kind: 'Deployment',
      spec: { tolerations: EVERYTHING, nodeSelector: LINUX },
    },
    {
      ...agent,
      kind: 'Deployment',
      name: 'cloudwatch-agent-cluster-scraper',
      enabledWhen: [HAS_STOCK_AGENTS, HAS_OTEL],
      // A selector for it would confine the agent's DaemonSet too.
      values: { ...agent.values, nodeSelector: undefined, replicas: { path: 'agent.replicas' } },
    },
  ],
};
