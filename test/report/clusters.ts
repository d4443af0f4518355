/** Clusters for the tests of the formats. */
import { check } from '../../lib/check/check';
import { fixedLabels } from '../../lib/kubernetes/label-values';
import { Acknowledgement, ClusterModel } from '../../lib/model/cluster';
import { InputRecord } from '../../lib/model/inputs';
import { PodModel } from '../../lib/model/workload';
import { reportOf } from '../../lib/report/report';
import { UNKNOWN } from '../../lib/util/unknown';
import { AMD64, ARM64, cluster, on, pod, pool, taints, type, workload } from '../support/models';

const GIB = 2 ** 30;

export const many = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));

export const reportFor = (now: ClusterModel, acknowledgements: Acknowledgement[] = [], later?: ClusterModel) =>
  reportOf(check({ now, later, acknowledgements }));

export const tolerating = (key: string) => [{ key, operator: 'Exists' }] as PodModel['tolerations'];

const machine = (cores: number) => ({
  ...type(`m.${cores}`, cores * 1000, 110),
  allocatable: { most: { cpu: cores * 1000, memory: cores * 4 * GIB } },
});

export const INPUTS: InputRecord[] = [
  ...many(5, (index) => ({ path: `apps/${index}.yaml`, outcome: 'read' as const, detail: 'manifests' })),
  { path: 'plan.json', outcome: 'read', detail: 'a Terraform plan' },
  { path: 'apps/values.yaml', outcome: 'skipped', detail: 'no manifest' },
  { path: 'apps/redis.yaml:1', outcome: 'unjudged', detail: 'a HelmRelease whose chart is not known' },
];

const app = (name: string, line: number, more: Partial<PodModel> = {}) =>
  pod(name, { namespace: 'shop', origin: `apps/0.yaml:${line}`, requests: { cpu: 500, memory: GIB }, ...more });

/** `db` lacks a toleration, `render` is too large, `agent` misses a pool, and `report` may run. */
export const shop = () =>
  cluster(
    [
      pool('general', { types: [machine(4)] }),
      pool('arm', { types: [machine(8)], architecture: ARM64, taints: taints('arm64') }, { source: 'pools.yaml:7' }),
    ],
    [
      workload(
        [
          app('web', 1, { replicas: 12 }),
          app('db', 20, { requirements: [on('kubernetes.io/arch', 'In', 'arm64')] }),
          app('render', 40, { requests: { cpu: 6000 }, architectures: [AMD64] }),
          app('report', 60, {
            requirements: [on('kubernetes.io/os', 'In', UNKNOWN)],
            tolerations: tolerating('arm64'),
          }),
          app('batch', 80, { tolerations: tolerating('arm64') }),
          app('agent', 100, { kind: 'DaemonSet', daemon: 'every-node', requests: { cpu: 100 } }),
        ],
        { path: 'apps' },
      ),
    ],
    { inputs: INPUTS },
  );

/** Each team has a tainted pool. Of every `brokenEvery` pods, one selects a label of its own that no pool has. */
export function teams(podCount: number, poolCount: number, brokenEvery = 100) {
  const team = (index: number) => `team-${index % poolCount}`;
  const pools = many(poolCount, (index) =>
    pool(
      team(index),
      {
        types: [machine(16)],
        labels: fixedLabels({ team: team(index) }),
        taints: index < 3 ? [] : taints(team(index)),
      },
      { size: Math.ceil(podCount / poolCount / 50) + (index % 4) },
    ),
  );
  const pods = many(podCount, (index) =>
    app(`app-${index}`, index + 1, {
      namespace: team(index),
      origin: `teams/${team(index)}.yaml:${index + 1}`,
      requests: { cpu: 50 + (index % 251), memory: GIB / 2 },
      tolerations: tolerating(team(index)),
      requirements: [index % brokenEvery === 0 ? on(`disk-${index}`, 'Exists') : on('team', 'In', team(index))],
    }),
  );
  const agent = pod('agent', { daemon: 'every-node', tolerations: [{ operator: 'Exists' }] });
  const inputs = pods.map(({ name }, index) => ({ ...INPUTS[[0, 6, 7][index % 3]], path: `teams/${name}.yaml` }));
  return cluster(pools, [workload([...pods, agent], { path: 'teams' })], { inputs: inputs.slice(0, 900) });
}

/** What would end an element, a comment, a string, a table's cell or a line, or would mention, link or load. */
export const HOSTILE =
  '</script><!--<script>document.title="x"</script><img src=x onerror=alert(1)>"\'`|\\|\u2028&amp; @octocat #12 ' +
  'GH-3 https://example.com www.example.com a@example.com [a](b) :smile: $x$ **b** _i_ </details> ``` {0} 75103e9';

/** Every name in it is `HOSTILE`. */
export function hostile() {
  const named = (name: string, more: Partial<PodModel>) =>
    pod(name, { namespace: HOSTILE, origin: `${HOSTILE}:3`, ...more });
  const pods = [
    named(HOSTILE, {}),
    named(`${HOSTILE}2`, {}),
    named(`${HOSTILE}3`, { tolerations: tolerating(HOSTILE) }),
    named('accepted', {}),
  ];
  const model = cluster(
    [pool(HOSTILE, { taints: [{ ...taints('a')[0], key: HOSTILE }] })],
    [workload(pods, { path: HOSTILE, notes: [HOSTILE] })],
    { path: HOSTILE, inputs: INPUTS.slice(-3).map((input) => ({ ...input, path: HOSTILE, detail: HOSTILE })) },
  );
  return reportFor(model, [{ path: HOSTILE, code: 'unschedulable', pod: 'accepted', reason: HOSTILE }]);
}
