import { DescribedPod, ValuesPath } from './description/description-format';
import { Architecture } from '../../kubernetes/architecture';
import { isHelmTest } from '../../kubernetes/helm-hooks';
import { OperatingSystem } from '../../kubernetes/operating-system';
import { REQUIRED } from '../../kubernetes/pod-terms';
import { PodModel, Role } from '../../model/workload';

/** What rendering cannot show about a pod. */
export interface PodTraits extends Pick<PodModel, 'fix' | 'isPresumed' | 'mayBeIdle' | 'narrowed' | 'prerequisite'> {
  /** The keys of the labels that its maker may give it unseen, with wildcards. Absent if they may be any. */
  readonly otherLabelKeys?: readonly string[];
  /** Its maker does not publish them, and no value sets them. */
  readonly hasUnknownTolerations?: boolean;
  /** Where they differ from the add-on's. */
  readonly architectures?: readonly Architecture[];
  /** The library, and not the user, says what they are. */
  readonly assumesArchitectures?: boolean;
  /** What the user says that its images are for. */
  readonly os?: OperatingSystem;
  /** Its images are for Linux, wherever it is placed. */
  readonly linuxOnly?: boolean;
  /** A DaemonSet is meant for every node unless this is false, or the chart or the user narrows it. */
  readonly everyNode?: boolean;
  /** It must run while start-up taints are on. What removes one always must. */
  readonly startup?: boolean;
  readonly needsClusterDns?: boolean;
  /** Where its name does not give it away. */
  readonly role?: Role;
  /** Nothing breaks if it cannot run. That holds of every test hook. */
  readonly optional?: boolean;
  /** What one pod requests, all its containers together. It wins over what the details say. */
  readonly requests?: Readonly<Record<string, string>>;
  /** Labels that its operator gives it. */
  readonly operatorLabels?: Readonly<Record<string, string>>;
  /** The values whose effect on it the add-on works out itself. */
  readonly followed?: readonly ValuesPath[];
}

/** A pod of an add-on, and the values that place it. */
export interface PlaceablePod extends DescribedPod, PodTraits {}

export function isDaemonSet(pod: DescribedPod): boolean {
  return pod.kind === 'DaemonSet';
}

/** Only its tolerations can be set, and no user can give it a path for more. */
export function isUnpinnable({ isPresumed, values }: PlaceablePod): boolean {
  return Boolean(isPresumed) && !values.nodeSelector;
}

export function isOptional(pod: PlaceablePod): boolean {
  return pod.optional ?? isHelmTest(pod.hooks);
}

/** A node affinity of one term. */
export function requiring(...matchExpressions: object[]): object {
  return { nodeAffinity: { [REQUIRED]: { nodeSelectorTerms: [{ matchExpressions }] } } };
}
