import { IConstruct } from 'constructs';
import { Overlay, overlayOf } from './overlay';
import { UserValues, Values } from './user-values';
import { Architecture } from '../../kubernetes/architecture';
import { LABEL_ALIASES, OS_LABEL } from '../../kubernetes/labels';
import { constraintsOf } from '../../kubernetes/pod-spec';
import { PodSpecError } from '../../kubernetes/pod-spec-field';
import { meets } from '../../kubernetes/requirement';
import { PodConstraints, PodProfile, TaintRemoval } from '../../model/profiles';
import { isDaemonSet, isOptional, PlaceablePod } from '../../readers/charts/addon-pod';
import { readMasked } from '../../readers/charts/masked-values';
import { isEnabled, replicasOf, specOf } from '../../readers/charts/pod-values';
import { joinPath, splitPath } from '../../readers/charts/values-path';
import { knownRole, podText, removalsOf } from '../../readers/known-pods';
import { isPlainObject } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { Placer, PodRequest } from '../cluster/placement-options';
import { refuse, show } from '../terraform/errors';
import { mask } from '../terraform/tokens';

const INSTALL_HOOKS = ['pre-install', 'post-install'];

/** The kinds whose pods Helm's `wait` waits for. */
const AWAITED_KINDS = ['Deployment', 'StatefulSet', 'ReplicaSet', 'ReplicationController', 'Pod'];

export interface AddonPodsProps {
  readonly pods: readonly PlaceablePod[];
  readonly architectures: readonly Architecture[];
  readonly removesTaints?: readonly TaintRemoval[];
  readonly leavesTaints?: readonly string[];
  readonly values: UserValues;
}

/** The pods that an add-on's values switch on: it places them through those values, and tells the check the result. */
export class AddonPods {
  public readonly removals: readonly TaintRemoval[];
  private readonly pods: readonly PlaceablePod[];
  /** A synth asks many times, and the answer changes only with the cluster's pools. */
  private placed?: { readonly pools: Placer['pools']; readonly overlay: Overlay };

  constructor(
    private readonly owner: IConstruct,
    private readonly placer: Placer,
    private readonly props: AddonPodsProps,
  ) {
    this.pods = props.pods.filter((pod) => isEnabled(pod, props.values.masked) !== 'no');
    this.removals = removalsOf(this.pods, props.removesTaints).filter(({ key }) => !props.leavesTaints?.includes(key));
    // Whatever is wrong with the values is thrown now, from the user's own line.
    for (const pod of this.pods) {
      this.refuseBlockedPaths(pod);
      this.constraints(pod, props.values.masked);
    }
    const { judged } = this.overlay();
    this.pods.forEach((pod) => this.refuseUnconfined(pod, judged));
  }

  /** The values that place the pods. Ask late: they hang on pools that may be declared afterwards. */
  public placementValues(): Values {
    return this.overlay().live;
  }

  /** `waits` says whether the apply waits for the pods. It always waits for a hook. */
  public profiles(waits: boolean): PodProfile[] {
    const { judged } = this.overlay();
    return this.pods.map((pod) => ({
      ...this.constraints(pod, judged),
      kind: pod.kind,
      name: pod.name,
      architectures: this.architecturesOf(pod),
      replicas: replicasOf(pod, judged),
      daemon: isDaemonSet(pod) ? (this.isForAllNodes(pod) ? 'every-node' : 'selected-nodes') : undefined,
      needsDns: pod.needsClusterDns,
      role: pod.role ?? knownRole(pod),
      awaited: pod.hooks?.length
        ? pod.hooks.some((hook) => INSTALL_HOOKS.includes(hook))
        : waits && AWAITED_KINDS.includes(pod.kind),
      optional: isOptional(pod),
      transient: Boolean(pod.hooks?.length) || pod.kind === 'Job' || pod.kind === 'CronJob',
      uncertain: isEnabled(pod, judged) === 'maybe',
      pinned: this.placer.pool !== undefined && !this.ignoresPool(pod),
    }));
  }

  private overlay(): Overlay {
    const { pools } = this.placer;
    if (this.placed?.pools !== pools) {
      const placed = this.pods.map((pod) => ({ pod, placement: this.placer.place(this.requestOf(pod)) }));
      this.placed = { pools, overlay: overlayOf(placed, this.props.values) };
    }
    return this.placed.overlay;
  }

  private requestOf(pod: PlaceablePod): PodRequest {
    const path = pod.values.tolerations?.path;
    const removes = this.removals.some(({ controllerPod, nodePod }) => [controllerPod, nodePod].includes(pod.name));
    const startup = pod.startup ?? removes;
    return {
      architectures: this.architecturesOf(pod),
      addon: true,
      everyNode: this.ignoresPool(pod),
      sharesTolerations: this.pods.some((other) => !isDaemonSet(other) && other.values.tolerations?.path === path),
      startup,
      hostNetwork: startup && this.constraints(pod, this.props.values.masked).hostNetwork,
    };
  }

  private architecturesOf(pod: PlaceablePod): Architecture[] {
    return [...new Set(pod.architectures ?? this.props.architectures)];
  }

  /** In an add-on that has nothing but DaemonSets, `pool` and `nodeSelector` can only be meant for those. */
  private ignoresPool(pod: PlaceablePod): boolean {
    const isTarget = this.placer.confines && this.pods.every((each) => isDaemonSet(each) || each.hooks?.length);
    return isDaemonSet(pod) && (pod.everyNode ?? !isTarget);
  }

  private isForAllNodes(pod: PlaceablePod): boolean {
    const { requirements, affinityTerms = [] } = this.constraints(pod, this.props.values.masked);
    const takesAnyLinuxNode = [...requirements, ...affinityTerms.flat()].every(
      (each) => (LABEL_ALIASES.get(each.key) ?? each.key) === OS_LABEL && meets('linux', each),
    );
    return pod.everyNode ?? (this.ignoresPool(pod) && takesAnyLinuxNode);
  }

  private constraints(pod: PlaceablePod, values: unknown): PodConstraints {
    try {
      return constraintsOf(specOf(pod, values), pod.labels);
    } catch (error) {
      if (!(error instanceof PodSpecError)) {
        throw error;
      }
      const path = pod.values[error.keys[0] as keyof PlaceablePod['values']]?.path;
      const fix = path ? `Correct the value at ${path}.` : 'Correct its description.';
      return refuse(this.owner, `Kubernetes would refuse ${podText(pod)}: ${error.message}. ${fix}`);
    }
  }

  /** Writing the placement below a list or a scalar would replace it. */
  private refuseBlockedPaths(pod: PlaceablePod): void {
    for (const path of [pod.values.tolerations, pod.values.nodeSelector].flatMap((field) => field?.path ?? [])) {
      const keys = splitPath(path);
      for (let length = 1; length < keys.length; length++) {
        const parent = keys.slice(0, length);
        const value = readMasked(this.props.values.masked, parent) ?? {};
        if (!isPlainObject(value) && value !== UNKNOWN && (value as { length?: number }).length !== 0) {
          const problem = `The value ${joinPath(parent)} is ${show(value)}, but ${podText(pod)} is placed at ${path}.`;
          refuse(this.owner, `${problem} Make it a map: a path cannot lead through anything else.`);
        }
      }
    }
  }

  /** `pool` and `nodeSelector` must reach the pod, and no value may overrule them. */
  private refuseUnconfined(pod: PlaceablePod, judged: unknown): void {
    if (!this.placer.confines || isOptional(pod) || this.ignoresPool(pod)) {
      return;
    }
    if (!pod.values.nodeSelector) {
      refuse(
        this.owner,
        `pool and nodeSelector cannot reach ${podText(pod)}, since no value is known to set its node selector. ` +
          'Give the pod a nodeSelectorPath, or drop them.',
      );
    }
    const { nodeSelector } = specOf(pod, judged);
    for (const [key, wanted] of Object.entries(mask(this.placer.selectedLabels()))) {
      const actual = readMasked(nodeSelector, [key]) ?? null;
      if (actual !== wanted && actual !== UNKNOWN && wanted !== UNKNOWN) {
        refuse(
          this.owner,
          `The values set ${key} to ${show(actual)} in the node selector of ${podText(pod)}, ` +
            `but pool or nodeSelector needs ${show(wanted)}. Drop one of the two.`,
        );
      }
    }
  }
}
