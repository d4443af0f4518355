/** Whether a finding fails synth. */
export enum Severity {
  /** Synth fails. */
  ERROR = 'error',
  /** Synth prints it and goes on. */
  WARNING = 'warning',
}

/** The codes of findings, for `Finding.code` and `acknowledge`. They are strings, and later versions may add more. */
export class FindingCode {
  /** No pool can run the pod. */
  public static readonly UNSCHEDULABLE = 'unschedulable';
  /** The pod can land on a node that cannot run its images. */
  public static readonly ARCHITECTURE_MISMATCH = 'architecture-mismatch';
  /** A DaemonSet misses a pool that it is meant for. */
  public static readonly DAEMONSET_GAP = 'daemonset-gap';
  /** A taint, the CNI, DNS, Karpenter or a stack waits for something that waits for it. */
  public static readonly STARTUP_DEADLOCK = 'startup-deadlock';
  /** Nothing declared removes a start-up taint. */
  public static readonly STARTUP_TAINT_NOT_REMOVED = 'startup-taint-not-removed';
  /** A start-up taint is declared as a permanent one. */
  public static readonly STARTUP_TAINT_MISDECLARED = 'startup-taint-misdeclared';
  /** The cloud controller cannot recognise a node. */
  public static readonly NODE_NAME_MISMATCH = 'node-name-mismatch';
  /** There are too few nodes, or too few resources on them, for all the pods together. */
  public static readonly INSUFFICIENT_CAPACITY = 'insufficient-capacity';
  /** Whether all pods fit depends on their scheduling order, or on an estimate. */
  public static readonly TIGHT_FIT = 'tight-fit';
  /** Nothing can provision or attach a claim's volume where the pod can run. */
  public static readonly VOLUME_UNAVAILABLE = 'volume-unavailable';
  /** A disruption budget, alone or for lack of capacity, blocks a drain, and so an upgrade. */
  public static readonly DRAIN_BLOCKED = 'drain-blocked';
  /** A rolling update's extra pod cannot be scheduled, and no old pod may be removed. */
  public static readonly ROLLOUT_BLOCKED = 'rollout-blocked';
  /** No pod can ask for a pool's GPUs. */
  public static readonly DEVICE_PLUGIN_MISSING = 'device-plugin-missing';
  /** The result depends on something that the check cannot know, such as a value that is unknown until apply. */
  public static readonly UNVERIFIABLE = 'unverifiable';
  /** A chart's description was made for another chart or version. */
  public static readonly CHART_DESCRIPTION_MISMATCH = 'chart-description-mismatch';
  /** An acknowledgement matches no finding. */
  public static readonly STALE_ACKNOWLEDGEMENT = 'stale-acknowledgement';
  /** Pods have an IAM role through EKS Pod Identity, and no agent hands them its credentials. */
  public static readonly POD_IDENTITY_AGENT_MISSING = 'pod-identity-agent-missing';
  /** Nodes, Helm or people could not log in to the cluster. */
  public static readonly ACCESS_MISCONFIGURED = 'access-misconfigured';
  /** Terraform's providers or the nodes may have no way to the cluster's endpoint. */
  public static readonly ENDPOINT_UNREACHABLE = 'endpoint-unreachable';
  /** New nodes and existing ones may have no security group in common. */
  public static readonly NODE_SECURITY_GROUP_UNKNOWN = 'node-security-group-unknown';
  /** The version of a component or an image is not compatible with that of Kubernetes. */
  public static readonly VERSION_SKEW = 'version-skew';
  /** Karpenter drops a setting of the nodes, overwrites it, or does not count it. */
  public static readonly SETTING_IGNORED = 'setting-ignored';
  /** An add-on lacks another that it needs, or an autoscaler and the pools disagree. */
  public static readonly ADDON_MISCONFIGURED = 'addon-misconfigured';
  /** The cloud would not create a cluster, or launch the nodes of a pool, as it is written. */
  public static readonly LAUNCH_REFUSED = 'launch-refused';
  /** A constructor threw after it had made resources. */
  public static readonly INCOMPLETE_CONSTRUCT = 'incomplete-construct';
  /** A file that `cdktf-schedulable check` was given cannot be read, or Kubernetes would refuse an object in it. */
  public static readonly UNREADABLE_INPUT = 'unreadable-input';

  private constructor() {}
}

/** A problem that the scheduling check found, with its fix. */
export interface Finding {
  /** One of `FindingCode`. */
  readonly code: string;

  /** Whether it fails synth. */
  readonly severity: Severity;

  /** The path of the construct that it is about. */
  readonly path: string;

  /** What is wrong, why, and the fix. */
  readonly message: string;

  /**
   * The name of the pod that it is about.
   *
   * @default - it is about no single pod
   */
  readonly pod?: string;

  /**
   * The name of the pool that it is about.
   *
   * @default - it is about no single pool
   */
  readonly pool?: string;

  /**
   * What to do about it. `message` ends with the same words.
   *
   * @default - none is known
   */
  readonly fix?: string;

  /**
   * Where its pod or pool is written: `file:line` of a manifest, or the Terraform address of a resource.
   *
   * @default - only the construct declares it
   */
  readonly origin?: string;

  /**
   * The kind of the object that makes its pod, such as `Deployment`.
   *
   * @default - it is about no single pod
   */
  readonly kind?: string;

  /**
   * The namespace of its pod.
   *
   * @default - it is about no single pod, or nothing names that pod's namespace before the apply
   */
  readonly namespace?: string;
}

/** A finding that you have accepted with `acknowledge`, so that it does not fail synth. */
export interface AcknowledgedFinding {
  /** What the check found. */
  readonly finding: Finding;

  /** The reason that you gave. */
  readonly reason: string;
}

export const FINDING_CODES: readonly string[] = Object.values(FindingCode).filter((code) => typeof code === 'string');

/** The object that a finding is about. */
export interface Subject {
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
  readonly origin?: string;
}

/** The parts of a finding's message. */
export interface Explanation {
  readonly headline: string;
  readonly details?: readonly string[];
  readonly fix: string;
}

/** A finding that a reader or a construct makes itself, about something that the model does not hold. */
export interface StatedFinding extends Explanation {
  readonly code: string;
  readonly severity: Severity;
  readonly subject?: Subject;
}
