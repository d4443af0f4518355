/** Turns the blocks of the Kubernetes provider's typed resources into manifests, in the fields that the check reads. */
import { Arguments } from './language/arguments';
import { isPlainObject, own } from '../../util/collections';

/** The resources that affect scheduling, by their type less `kubernetes_` and the version. */
const KINDS: Readonly<Record<string, readonly [apiVersion: string, kind: string]>> = {
  cron_job: ['batch/v1', 'CronJob'],
  csi_driver: ['storage.k8s.io/v1', 'CSIDriver'],
  daemon_set: ['apps/v1', 'DaemonSet'],
  daemonset: ['apps/v1', 'DaemonSet'],
  deployment: ['apps/v1', 'Deployment'],
  horizontal_pod_autoscaler: ['autoscaling/v2', 'HorizontalPodAutoscaler'],
  job: ['batch/v1', 'Job'],
  limit_range: ['v1', 'LimitRange'],
  namespace: ['v1', 'Namespace'],
  persistent_volume: ['v1', 'PersistentVolume'],
  persistent_volume_claim: ['v1', 'PersistentVolumeClaim'],
  pod: ['v1', 'Pod'],
  pod_disruption_budget: ['policy/v1', 'PodDisruptionBudget'],
  priority_class: ['scheduling.k8s.io/v1', 'PriorityClass'],
  replication_controller: ['v1', 'ReplicationController'],
  runtime_class: ['node.k8s.io/v1', 'RuntimeClass'],
  stateful_set: ['apps/v1', 'StatefulSet'],
  storage_class: ['storage.k8s.io/v1', 'StorageClass'],
};

/** The blocks that repeat, each with the name of its list. Any other block is written once, perhaps in a list of one. */
const LISTS: Readonly<Record<string, string>> = {
  allowed_topologies: 'allowedTopologies',
  container: 'containers',
  init_container: 'initContainers',
  limit: 'limits',
  match_expressions: 'matchExpressions',
  match_fields: 'matchFields',
  match_label_expressions: 'matchLabelExpressions',
  node_selector_term: 'nodeSelectorTerms',
  port: 'ports',
  preferred_during_scheduling_ignored_during_execution: 'preferredDuringSchedulingIgnoredDuringExecution',
  toleration: 'tolerations',
  topology_spread_constraint: 'topologySpreadConstraints',
  volume: 'volumes',
  volume_claim_template: 'volumeClaimTemplates',
};

const REQUIRED = 'required_during_scheduling_ignored_during_execution';

/** Where Kubernetes has no default of its own. */
const DEFAULTS: Readonly<Record<string, Arguments>> = {
  topology_spread_constraint: { max_skew: 1, when_unsatisfiable: 'DoNotSchedule' },
};

const RENAMED: Readonly<Record<string, string>> = {
  host_ip: 'hostIP',
  host_ipc: 'hostIPC',
  host_pid: 'hostPID',
  storage_provisioner: 'provisioner',
};

/** Their keys are the user's, and their values text. */
const MAPS = [
  ...['annotations', 'labels', 'match_labels', 'node_selector', 'parameters', 'volume_attributes'],
  ...['capacity', 'default', 'default_request', 'limits', 'max', 'min', 'requests'],
];

/** Those that the check reads. */
const TEXT_LISTS = ['access_modes', 'match_label_keys', 'mismatch_label_keys', 'namespaces', 'values'];

/** Terraform converts between text and these, and the provider takes some as text. */
const NUMBERS = [
  ...['container_port', 'host_port', 'max_skew', 'min_domains', 'min_replicas', 'parallelism', 'replicas'],
  ...['max_surge', 'max_unavailable', 'min_available', 'toleration_seconds', 'weight'],
];
const BOOLEANS = ['attach_required', 'global_default', 'host_ipc', 'host_network', 'host_pid', 'privileged', 'suspend'];

export function isTypedResource(type: string): boolean {
  return kindOf(type) !== undefined;
}

/** The arguments may hold symbols, and so may the result. */
export function manifestOf(type: string, args: Arguments): Arguments {
  const [apiVersion, kind] = kindOf(type)!;
  // The value of a PriorityClass is the one number of that name.
  const value = kind === 'PriorityClass' ? { value: numeric(args.value) } : {};
  return { ...converted(args, ''), ...value, apiVersion, kind };
}

/** `kubernetes_manifest` converts text to a number where the object's schema has one. */
export function withNumbers(value: unknown, name = ''): unknown {
  const isAmong = (names: readonly string[]): boolean => names.some((each) => camelCase(each) === name);
  if (Array.isArray(value)) {
    return value.map((item) => withNumbers(item));
  }
  if (isPlainObject(value) && !isAmong(MAPS)) {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withNumbers(item, key)]));
  }
  return typeof value === 'string' && isAmong(NUMBERS) ? numeric(value) : value;
}

function kindOf(type: string): readonly [string, string] | undefined {
  return own(KINDS, /^kubernetes_(\w+?)(_v\d\w*)?$/.exec(type)?.[1] ?? '');
}

function converted(block: Arguments, blockName: string): Arguments {
  const entries = Object.entries({ ...own(DEFAULTS, blockName), ...block }).flatMap(
    ([name, value]): Array<[string, unknown]> => {
      const isEmpty = Array.isArray(value) ? value.length === 0 : value === '';
      if (value === null || value === undefined || isEmpty) {
        return [];
      }
      const one = (item: unknown): unknown => (isPlainObject(item) ? converted(item, name) : item);
      const list = name === REQUIRED && blockName !== 'node_affinity' ? camelCase(name) : own(LISTS, name);
      if (list) {
        return [[list, [value].flat().map(one)]];
      }
      const field = fieldOf(name, value, one);
      // A volume's source is a field of its spec.
      return name === 'persistent_volume_source' && isPlainObject(field)
        ? Object.entries(field)
        : [[own(RENAMED, name) ?? camelCase(name), field]];
    },
  );
  return Object.fromEntries(entries);
}

function fieldOf(name: string, value: unknown, block: (item: unknown) => unknown): unknown {
  if (MAPS.includes(name) && isPlainObject(value)) {
    return Object.fromEntries(
      Object.entries(value).flatMap(([key, item]) => (item === null ? [] : [[key, `${item}`]])),
    );
  }
  if (Array.isArray(value)) {
    return TEXT_LISTS.includes(name) ? value.map((item) => `${item}`) : block(value[0]);
  }
  if (isPlainObject(value)) {
    return block(value);
  }
  if (NUMBERS.includes(name)) {
    return numeric(value);
  }
  return BOOLEANS.includes(name) && /^(true|false)$/.test(`${value}`) ? `${value}` === 'true' : `${value}`;
}

function numeric(value: unknown): unknown {
  return /^-?\d+$/.test(`${value}`) ? Number(value) : value;
}

/** A symbol stays as it is. */
function camelCase(name: string): string {
  return name.startsWith('_') ? name : name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
}
