import { FindingCode } from '../../model/finding';

/** Each code of a finding in one sentence, for a reader who has not met it. */
export const RULES: Readonly<Record<string, string>> = {
  [FindingCode.UNSCHEDULABLE]: 'No pool can run the pod.',
  [FindingCode.ARCHITECTURE_MISMATCH]: 'The pod can land on a node that cannot run its images.',
  [FindingCode.DAEMONSET_GAP]: 'A DaemonSet misses a pool that it is meant for.',
  [FindingCode.STARTUP_DEADLOCK]: 'A taint, the CNI, DNS, Karpenter or a stack waits for something that waits for it.',
  [FindingCode.STARTUP_TAINT_NOT_REMOVED]: 'Nothing declared removes a start-up taint.',
  [FindingCode.STARTUP_TAINT_MISDECLARED]: 'A start-up taint is declared as a permanent one.',
  [FindingCode.NODE_NAME_MISMATCH]: 'The cloud controller cannot recognise a node.',
  [FindingCode.INSUFFICIENT_CAPACITY]:
    'There are too few nodes, or too few resources on them, for all the pods together.',
  [FindingCode.TIGHT_FIT]: 'Whether all pods fit depends on their scheduling order, or on an estimate.',
  [FindingCode.VOLUME_UNAVAILABLE]: "Nothing can provision or attach a claim's volume where the pod can run.",
  [FindingCode.DRAIN_BLOCKED]: 'A disruption budget, alone or for lack of capacity, blocks a drain, and so an upgrade.',
  [FindingCode.ROLLOUT_BLOCKED]: "A rolling update's extra pod cannot be scheduled, and no old pod may be removed.",
  [FindingCode.DEVICE_PLUGIN_MISSING]: "No pod can ask for a pool's GPUs.",
  [FindingCode.UNVERIFIABLE]: 'The check cannot see or know something that a verdict depends on.',
  [FindingCode.CHART_DESCRIPTION_MISMATCH]: "A chart's description was made for another chart or version.",
  [FindingCode.STALE_ACKNOWLEDGEMENT]: 'An acknowledgement matches no finding.',
  [FindingCode.POD_IDENTITY_AGENT_MISSING]:
    'Pods have an IAM role through EKS Pod Identity, and no agent hands them its credentials.',
  [FindingCode.ACCESS_MISCONFIGURED]: 'Nodes, Helm or people could not log in to the cluster.',
  [FindingCode.ENDPOINT_UNREACHABLE]: "Terraform's providers or the nodes may have no way to the cluster's endpoint.",
  [FindingCode.NODE_SECURITY_GROUP_UNKNOWN]: 'New nodes and existing ones may have no security group in common.',
  [FindingCode.VERSION_SKEW]: 'The version of a component or an image is not compatible with that of Kubernetes.',
  [FindingCode.LAUNCH_REFUSED]:
    'The cloud would not create a cluster, or launch the nodes of a pool, as it is written.',
  [FindingCode.SETTING_IGNORED]: 'Karpenter drops a setting of the nodes, overwrites it, or does not count it.',
  [FindingCode.ADDON_MISCONFIGURED]: 'An add-on lacks another that it needs, or an autoscaler and the pools disagree.',
  [FindingCode.INCOMPLETE_CONSTRUCT]: 'A constructor threw after it had made resources.',
  [FindingCode.UNREADABLE_INPUT]: 'A file cannot be read, or Kubernetes would refuse an object in it.',
};
