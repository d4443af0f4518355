/** Plain models for the core's tests. Nothing here loads a construct. */
import { check } from '../../lib/check/check';
import { Architecture } from '../../lib/kubernetes/architecture';
import { fixedLabels } from '../../lib/kubernetes/label-values';
import { parseTaint } from '../../lib/kubernetes/taint';
import { ClusterModel } from '../../lib/model/cluster';
import { NodeSet } from '../../lib/model/nodes';
import { NodeTemplate, PoolModel } from '../../lib/model/pool';
import { PodModel, WorkloadModel } from '../../lib/model/workload';
import { ANY_HOSTS, anyChoice, kubeletLabels } from '../../lib/readers/nodes/labels';
import { reportOf } from '../../lib/report/report';
import { UNKNOWN } from '../../lib/util/unknown';

export const { AMD64, ARM64 } = Architecture;
export const [ZONE, HOST] = ['topology.kubernetes.io/zone', 'kubernetes.io/hostname'];
export const TYPE = 'node.kubernetes.io/instance-type';

export const on = (key: string, operator: string, ...values: string[]) => ({ key, operator, values });
export const taints = (...texts: string[]) =>
  texts.map((text) => parseTaint(text.includes(':') ? text : `${text}:NoSchedule`));
export const apart = (topologyKey: string) => [{ topologyKey, perDomain: 1 }];

export const zones = (...names: string[]) => names.map((name) => ({ name, labels: fixedLabels({ [ZONE]: name }) }));
export const subnets = (...names: string[]) => names.map((name) => ({ ...anyChoice(ZONE, 'zone-id'), name }));
export const hosts = (...names: string[]) => names.map((name) => ({ name, labels: fixedLabels({ [HOST]: name }) }));
export const type = (name: string, cpu: number, pods: number) => ({
  name,
  labels: fixedLabels({ [TYPE]: name }),
  capacity: { cpu, pods },
});

export function template(more: Partial<Omit<NodeTemplate, 'nodes'> & NodeSet> = {}): NodeTemplate {
  const { architecture = AMD64, os = 'linux', taints: own = [], limits, needsDevicePlugin, labels, ...choices } = more;
  const types = [{ ...anyChoice(), capacity: { pods: UNKNOWN } } as const];
  const nodes = {
    types,
    zones: [anyChoice()],
    hosts: ANY_HOSTS,
    ...choices,
    labels: { ...kubeletLabels(architecture, os), ...labels },
  };
  return { architecture, os, taints: own, limits, needsDevicePlugin, nodes };
}

export function pool(
  name: string,
  nodes: Parameters<typeof template>[0] = {},
  more: Partial<PoolModel> = {},
): PoolModel {
  return { name, path: `prod/${name}`, size: 2, startupTaints: [], templates: [template(nodes)], ...more };
}

/** A pool whose nodes are launched to suit its pods, by a scaler that is there already. */
export function launched(name: string, ...templates: Array<Parameters<typeof template>[0]>): PoolModel {
  return pool(name, {}, { size: 0, scaler: 'launcher', suitsPods: true, templates: templates.map(template) });
}

export function pod(name: string, more: Partial<PodModel> = {}): PodModel {
  return {
    kind: more.daemon ? 'DaemonSet' : 'Deployment',
    name,
    replicas: 1,
    tolerations: [],
    requirements: [],
    ...more,
  };
}

export function workload(pods: PodModel[], more: Partial<WorkloadModel> = {}): WorkloadModel {
  return { path: `prod/${pods[0]?.name}`, pods, ...more };
}

/** Each pod is a workload of its own. Launched pools get their scaler, on a pool that takes nothing else. */
export function cluster(
  pools: PoolModel[],
  pods: Array<PodModel | WorkloadModel>,
  more: Partial<ClusterModel> = {},
): ClusterModel {
  const needsLauncher = pools.some(({ scaler }) => scaler === 'launcher');
  const launcher = pod('launcher', {
    role: 'launcher',
    requirements: [on('home', 'Exists')],
    tolerations: [{ key: 'home', operator: 'Exists' }],
  });
  return {
    path: 'prod',
    phase: 'steady',
    allPoolsDeclared: true,
    hasCni: true,
    hasDns: true,
    hasServiceProxy: true,
    stacksBefore: {},
    pools: [
      ...pools,
      ...(needsLauncher ? [pool('home', { labels: fixedLabels({ home: '' }), taints: taints('home') })] : []),
    ],
    workloads: [...pods, ...(needsLauncher ? [launcher] : [])].map((each) =>
      'pods' in each ? each : workload([each]),
    ),
    ...more,
  };
}

/** The report on a cluster, from its model as JSON gives it back. */
export function reportOn(...args: Parameters<typeof cluster>) {
  return reportOf(check({ now: JSON.parse(JSON.stringify(cluster(...args))) }));
}

/** Each finding as `severity code`. */
export function codesOn(...args: Parameters<typeof cluster>): string[] {
  return reportOn(...args).findings.map(({ severity, code }) => `${severity} ${code}`);
}
