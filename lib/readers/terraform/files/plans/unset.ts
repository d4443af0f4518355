/** A plan shows an argument that the provider fills in as unknown, both where it is left out and where the apply decides it. */
import { Origin, Origins } from './origins';
import { hasMark, StoredInstance } from './snapshot';
import { fieldAt } from '../../../../kubernetes/pod-template';
import { Keys } from '../../../../kubernetes/yaml/document';
import { EKS_NODE_GROUP } from '../../resource-types';

/** By type, the arguments and blocks that the readers read, and that their provider fills in. */
const COMPUTED: ReadonlyArray<readonly [type: RegExp, names: readonly string[]]> = [
  [/^aws_eks_node_group$/, ['ami_type', 'capacity_type', 'disk_size', 'instance_types']],
  [/^aws_autoscaling_group$/, ['desired_capacity', 'launch_template', 'mixed_instances_policy']],
  [/^aws_eks_addon$/, ['configuration_values', 'namespace_config']],
  [/^aws_eks_cluster$/, ['compute_config', 'enabled', 'ip_family', 'kubernetes_network_config']],
  [/^aws_launch_template$/, ['volume_size']],
  [
    /^oci_containerengine_(node_pool|addon)$/,
    [
      ...['boot_volume_size_in_gbs', 'configurations', 'cycle_modes', 'fault_domains', 'initial_node_labels'],
      ...['is_node_cycling_enabled', 'max_pods_per_node', 'maximum_surge', 'memory_in_gbs', 'node_metadata'],
      ...['node_pool_cycling_details', 'node_pool_pod_network_option_details', 'node_shape_config'],
      ...['node_source_details', 'ocpus', 'preemptible_node_config'],
    ],
  ],
  [
    /^kubernetes_(?!manifest$)/,
    [
      ...['completion_mode', 'default_request', 'dns_policy', 'host_network', 'labels', 'limits', 'node_name'],
      ...['node_selector', 'pod_management_policy', 'priority_class_name', 'replicas', 'requests', 'resources'],
      ...['restart_policy', 'rolling_update', 'runtime_class_name', 'scheduler_name', 'selector'],
      ...['host_ipc', 'host_pid', 'service_account_name'],
      ...['storage_class_name', 'strategy', 'update_strategy', 'volume', 'volume_mode', 'volume_name'],
    ],
  ],
];

/** Whether the unknown value at the keys is one that the configuration does not set. */
export function isUnset(instance: StoredInstance, keys: Keys, origins: Origins): boolean {
  const name = `${keys.at(-1)}`;
  if (!COMPUTED.some(([type, names]) => type.test(instance.type) && names.includes(name))) {
    return false;
  }
  // Of known values only a null leaves it to the provider.
  return !origins.ofArgument(instance, keys)?.some((origin) => mayBeUnknown(origin, instance));
}

function mayBeUnknown(origin: Origin, user: StoredInstance): boolean {
  if (origin.kind !== 'resource') {
    return origin.kind === 'hidden';
  }
  const { instance, attribute, isNearby } = origin;
  const marks = [...attribute.keys(), attribute.length].map((at) => fieldAt(instance.unknown, attribute.slice(0, at)));
  return (marks.includes(true) || hasMark(marks.at(-1))) && !(isNearby && isForOtherArgument(instance, user));
}

/** A module takes a map of add-ons or of groups, in which roles and subnets have arguments of their own. */
function isForOtherArgument({ type }: StoredInstance, user: StoredInstance): boolean {
  return type.startsWith(user.type === EKS_NODE_GROUP ? 'aws_' : 'aws_iam_');
}
