/** The pods that a release's values switch on, as the check is given them. */
import { isDaemonSet, isOptional, isUnpinnable, PlaceablePod } from './addon-pod';
import { possibleLabelKeys } from './label-keys';
import { hasOwnTolerations, replicasOf, specOf } from './pod-values';
import { readRelease, Release, ReleaseDetails, ReleaseError } from './release-details';
import { isEnabled } from './values/conditions';
import { Architecture } from '../../kubernetes/architecture';
import { currentKey, OS_LABEL } from '../../kubernetes/labels';
import { OperatingSystem } from '../../kubernetes/operating-system';
import { constraintsOf, PodConstraints } from '../../kubernetes/pod-spec';
import { PodSpecError } from '../../kubernetes/pod-spec-field';
import { meets, Requirement } from '../../kubernetes/requirement';
import { PodModel, podText, WorkloadFacts } from '../../model/workload';
import { cached, unique } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { isAwsNode, objectsOfValues } from '../eks/vpc-cni/settings';
import { optOutByValues } from '../fargate/opt-out';
import { withPrivilegeOfValues } from '../fargate/privileged';

const INSTALL_HOOKS = ['pre-install', 'post-install'];

/** The kinds whose pods Helm's `wait` waits for. */
const AWAITED_KINDS = ['Deployment', 'StatefulSet', 'ReplicaSet', 'ReplicationController', 'Pod'];

export interface InstalledRelease extends Release {
  /** Those of its images. Where they are not given, architecture is not checked. */
  readonly architectures?: readonly Architecture[];
}

/** What the library's placement does to a release. */
export interface Placing {
  /** The release's values with the placement in them, masked. */
  readonly values: unknown;
  /** It keeps pods to a pool or to labels. */
  readonly confines?: boolean;
  /** It keeps them to a pool. */
  readonly pins?: boolean;
}

/** Its methods throw `ReleaseError`, and so does its constructor. */
export class ReleasePods {
  /** Those that the values do not switch off. */
  public readonly pods: readonly PlaceablePod[];
  private readonly details: ReleaseDetails;
  private readonly unplaced = new Map<PlaceablePod, PodConstraints>();

  constructor(private readonly release: InstalledRelease) {
    const { pods, values } = release;
    this.pods = pods.filter((pod) => isEnabled(pod, values) !== false);
    this.pods.forEach((pod) => this.constraints(pod));
    this.details = readRelease(release);
  }

  /** All that the check is given of the pods, and of the objects that come with them. */
  public facts(waits: boolean, placing?: Placing): WorkloadFacts {
    const { pods: details, ...rest } = this.details;
    const avoidsProfiles = optOutByValues(this.release.values, this.pods);
    const detailed = this.models(waits, placing).map((model, index) => {
      const more = details.get(this.pods[index]);
      const unknowns = [...(model.unknowns ?? []), ...(more?.unknowns ?? [])];
      return { ...model, ...more, avoidsProfiles, unknowns: unknowns.length > 0 ? unknowns : undefined };
    });
    const pods = withPrivilegeOfValues(detailed, this.release.values);
    const ofCni = pods.some(isAwsNode) ? objectsOfValues(placing?.values ?? this.release.values) : [];
    return { ...rest, pods, ...(ofCni.length > 0 && { objects: [...(rest.objects ?? []), ...ofCni] }) };
  }

  /**
   * The pods without their details, which must not change the order of the apply.
   *
   * `waits` says whether the apply waits for the pods. It always waits for a hook.
   */
  public models(waits: boolean, placing: Placing = { values: this.release.values }): PodModel[] {
    const { values, confines = false, pins = false } = placing;
    return this.pods.map((pod) => ({
      ...this.placedConstraints(pod, values),
      kind: pod.kind,
      name: pod.name,
      namespace: this.release.namespace,
      architectures: this.architecturesOf(pod),
      replicas: replicasOf(pod, values),
      daemon: isDaemonSet(pod) ? (this.isForAllNodes(pod, confines) ? 'every-node' : 'selected-nodes') : undefined,
      needsDns: pod.needsClusterDns,
      role: pod.role,
      awaited: pod.hooks?.length
        ? pod.hooks.some((hook) => INSTALL_HOOKS.includes(hook))
        : waits && AWAITED_KINDS.includes(pod.kind),
      optional: isOptional(pod),
      transient: Boolean(pod.hooks?.length) || pod.kind === 'Job' || pod.kind === 'CronJob',
      unknowns: unknownsOf(pod, values),
      fix: pod.fix,
      isPresumed: pod.isPresumed,
      mayBeIdle: pod.mayBeIdle,
      otherLabelKeys: pod.otherLabelKeys && possibleLabelKeys(pod.otherLabelKeys, this.release.values),
      narrowed: this.isNarrowed(pod) || undefined,
      prerequisite: pod.prerequisite,
      unreached: unreachedIn(pod),
      pinned: pins && !isUnpinnable(pod) && !this.ignoresPool(pod, confines),
    }));
  }

  public architecturesOf(pod: PlaceablePod): Architecture[] | undefined {
    const architectures = pod.architectures ?? this.release.architectures;
    return architectures && unique(architectures);
  }

  /** In an add-on that has nothing but DaemonSets, `pool` and `nodeSelector` can only be meant for those. */
  public ignoresPool(pod: PlaceablePod, confines: boolean): boolean {
    const isTarget = confines && this.pods.every((each) => isDaemonSet(each) || each.hooks?.length);
    return isDaemonSet(pod) && (pod.everyNode ?? !isTarget);
  }

  /** Whether it is a DaemonSet that the user's own values keep to some taints. */
  public isNarrowed(pod: PlaceablePod): boolean {
    return isDaemonSet(pod) && (pod.narrowed ?? hasOwnTolerations(pod, this.release.values));
  }

  public constraints(pod: PlaceablePod, values: unknown = this.release.values): PodConstraints {
    try {
      const read = (): PodConstraints => constraintsOf(specOf(pod, values), pod.labels, this.release.namespace);
      return values === this.release.values ? cached(this.unplaced, pod, read) : read();
    } catch (error) {
      if (!(error instanceof PodSpecError)) {
        throw error;
      }
      const path = pod.values[error.keys[0] as keyof PlaceablePod['values']]?.path;
      const fix = path ? `Correct the value at ${path}.` : 'Correct its description.';
      throw new ReleaseError(`Kubernetes would refuse ${podText(pod)}: ${error.message}. ${fix}`);
    }
  }

  /** The operating system that the pod keeps to before it is placed, if it keeps to one. */
  public selectedOsOf(pod: PlaceablePod): OperatingSystem | undefined {
    const { os, requirements, affinityTerms = [[]] } = this.constraints(pod);
    const keepsToLinux = affinityTerms.every((term) => [...requirements, ...term].some(excludesWindows));
    return os === 'windows' ? OperatingSystem.WINDOWS : keepsToLinux ? OperatingSystem.LINUX : undefined;
  }

  private isForAllNodes(pod: PlaceablePod, confines: boolean): boolean {
    const { requirements, affinityTerms = [], topologyKeys = [] } = this.constraints(pod);
    const takesAnyLinuxNode =
      topologyKeys.length === 0 &&
      [...requirements, ...affinityTerms.flat()].every((each) => isAboutOs(each) && meets('linux', each));
    return pod.everyNode ?? (this.ignoresPool(pod, confines) && takesAnyLinuxNode && !pod.isPresumed);
  }

  /** A pool's selector may ask for Windows. That does not change the images of a pod that is known to be for Linux. */
  private placedConstraints(pod: PlaceablePod, values: unknown): PodConstraints {
    const placed = this.constraints(pod, values);
    if (pod.os || placed.os !== 'windows') {
      return pod.os ? { ...placed, os: pod.os } : placed;
    }
    const { os, requirements } = this.constraints(pod);
    const isForLinux = pod.linuxOnly || requirements.some(excludesWindows);
    return { ...placed, os: os ?? (isForLinux ? 'linux' : placed.os) };
  }
}

function unknownsOf(pod: PlaceablePod, values: unknown): PodModel['unknowns'] {
  if (isEnabled(pod, values) === UNKNOWN) {
    return [{ kind: 'enabled' }];
  }
  return pod.hasUnknownTolerations ? [{ kind: 'tolerations' }] : undefined;
}

/** A pod that the user has declared may have paths that they did not give. */
function unreachedIn({ values, details }: PlaceablePod): PodModel['unreached'] {
  const fields = (['tolerations', 'nodeSelector'] as const).filter((field) => !values[field]);
  return fields.length > 0 && (details || !values.tolerations) ? fields : undefined;
}

function excludesWindows(requirement: Requirement): boolean {
  return isAboutOs(requirement) && !meets('windows', requirement);
}

function isAboutOs({ key }: Requirement): boolean {
  return currentKey(key) === OS_LABEL;
}
