/** What a Kubernetes object says about the pods that it makes. Nothing in it has been validated. */
export interface PodTemplate {
  /** The keys that lead from the object to its pod spec. */
  readonly specPath: readonly string[];
  /** Undefined where the object lacks the spec that its kind requires. */
  readonly spec: unknown;
  readonly labels: unknown;
  /** `replicas`, or a Job's `parallelism`. Undefined where the object sets none, or its kind has none. */
  readonly replicas: unknown;
}

interface Layout {
  /** The API groups that serve or once served the kind. The core group is the empty string. */
  readonly groups: readonly string[];
  readonly template: readonly string[];
  readonly replicas?: readonly string[];
}

const TEMPLATE = ['spec', 'template'];
const REPLICATED = { template: TEMPLATE, replicas: ['spec', 'replicas'] };
const JOB_TEMPLATE = ['spec', 'jobTemplate'];

const LAYOUTS = new Map<string, Layout>([
  ['Pod', { groups: [''], template: [] }],
  ['ReplicationController', { groups: [''], ...REPLICATED }],
  ['ReplicaSet', { groups: ['apps', 'extensions'], ...REPLICATED }],
  ['Deployment', { groups: ['apps', 'extensions'], ...REPLICATED }],
  ['StatefulSet', { groups: ['apps'], ...REPLICATED }],
  ['DaemonSet', { groups: ['apps', 'extensions'], template: TEMPLATE }],
  ['Job', { groups: ['batch'], template: TEMPLATE, replicas: ['spec', 'parallelism'] }],
  [
    'CronJob',
    { groups: ['batch'], template: [...JOB_TEMPLATE, ...TEMPLATE], replicas: [...JOB_TEMPLATE, 'spec', 'parallelism'] },
  ],
]);

/** Each built-in kind that makes pods, with the `apiVersion` that serves it today. */
export const API_VERSIONS: ReadonlyMap<string, string> = new Map(
  [...LAYOUTS].map(([kind, { groups }]) => [kind, groups[0] ? `${groups[0]}/v1` : 'v1']),
);

/** The pod template of a built-in kind that makes pods. A custom resource that borrows such a kind's name has none. */
export function podTemplateOf(object: unknown): PodTemplate | undefined {
  const layout = LAYOUTS.get(fieldAt(object, ['kind']));
  const apiVersion = fieldAt(object, ['apiVersion']);
  if (!layout || (typeof apiVersion === 'string' && !layout.groups.includes(apiVersion.replace(/\/?[^/]*$/, '')))) {
    return undefined;
  }
  const specPath = [...layout.template, 'spec'];
  return {
    specPath,
    spec: fieldAt(object, specPath),
    labels: fieldAt(object, [...layout.template, 'metadata', 'labels']),
    replicas: layout.replicas && fieldAt(object, layout.replicas),
  };
}

/** Kubernetes reads null as not set. */
export function fieldAt(object: unknown, keys: ReadonlyArray<string | number>): any {
  return keys.reduce((parent: any, key) => parent?.[key] ?? undefined, object);
}
