import { IConstruct } from 'constructs';
import { Overlay, overlayOf } from './overlay';
import { overriddenFacts } from './overridden';
import { mergeLive, UserValues, Values } from './user-values';
import { Architecture } from '../../kubernetes/architecture';
import { OperatingSystem } from '../../kubernetes/operating-system';
import { PoolFacts } from '../../model/pool';
import { PodModel, podText, Role, TaintRemoval, WorkloadFacts } from '../../model/workload';
import { isDaemonSet, isOptional, isUnpinnable, PlaceablePod } from '../../readers/charts/addon-pod';
import { OPERATOR_PODS } from '../../readers/charts/description/description-format';
import { specOf } from '../../readers/charts/pod-values';
import { Release, ReleaseError } from '../../readers/charts/release-details';
import { InstalledRelease, Placing, ReleasePods } from '../../readers/charts/release-pods';
import { isEnabled } from '../../readers/charts/values/conditions';
import { mergeMasked, readMasked } from '../../readers/charts/values/masked-values';
import { joinPath, splitPath } from '../../readers/charts/values/values-path';
import { removalsOf } from '../../readers/components';
import { startupKeysOf } from '../../readers/nodes/startup-keys';
import { isPlainObject, unique } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { NodePool } from '../cluster/cluster';
import { Placement } from '../cluster/placement/place';
import { Placer, PodRequest } from '../cluster/placement/placer';
import { refuse, refusing, show } from '../terraform/errors';
import { Overridden } from '../terraform/overrides';
import { mask } from '../terraform/tokens';

export interface AddonPodsProps extends Pick<Release, 'description' | 'releaseName' | 'libraryValues' | 'origin'> {
  readonly pods: readonly PlaceablePod[];
  readonly architectures: readonly Architecture[];
  /** Where its pods run, if that is known. It may be `UNKNOWN`. */
  readonly namespace?: string;
  readonly removesTaints?: readonly TaintRemoval[];
  readonly leavesTaints?: readonly string[];
  readonly values: UserValues;
  /** Values that follow from the cluster's pools. They go over the user's, and must not change the pods. */
  readonly clusterValues?: () => Values;
}

/** The pods that an add-on's values switch on: it places them through those values, and gives the check the result. */
export class AddonPods {
  private readonly pods: readonly PlaceablePod[];
  private readonly release: ReleasePods;
  /** A synth asks many times, and the answer changes only with the cluster's pools. */
  private placed?: { readonly pools: Placer['pools']; readonly overlay: Overlay };

  constructor(
    private readonly owner: IConstruct,
    private placer: Placer,
    private readonly props: AddonPodsProps,
  ) {
    this.pods = props.pods.filter((pod) => isEnabled(pod, props.values.masked) !== false);
    // Whatever is wrong with the values is thrown now, from the user's own line.
    this.pods.forEach((pod) => this.refuseBlockedPaths(pod));
    this.release = refusing(this.owner, ReleaseError, () => new ReleasePods(this.installed()));
    const { masked } = this.overlay();
    this.pods.forEach((pod) => this.refuseUnconfined(pod, masked));
    this.pods.forEach((pod) => this.refuseUnselected(pod));
  }

  /** The pool that they are pinned to. Ask late: they may be placed again. */
  public get pool(): NodePool | undefined {
    return this.placer.pool;
  }

  /** Places them by other options. If those are refused, the earlier ones stay. */
  public placeAgain(placer: Placer): void {
    this.placed = new AddonPods(this.owner, placer, this.props).placed;
    this.placer = placer;
  }

  /** The start-up taints that its pods remove. Ask late, but for a CNI: some count only once a pool has the taint. */
  public get removals(): TaintRemoval[] {
    return this.removalsAmong(this.placer.pools);
  }

  public get declaredRoles(): Role[] {
    return this.pods.flatMap(({ role }) => role ?? []);
  }

  /** Call it if they are given a pod identity. */
  public refuseIdentityOnWindows(): void {
    const pods = this.models(false);
    if (pods.length > 0 && pods.every(({ os }) => os === OperatingSystem.WINDOWS)) {
      refuse(this.owner, 'podIdentity cannot reach Windows pods, whose nodes run no pod identity agent. Use IRSA.');
    }
  }

  /** The start-up taints that its pods remove in a cluster with these pools. */
  public removalsAmong(pools: ReadonlyArray<Pick<PoolFacts, 'startupTaints'>>): TaintRemoval[] {
    const { removesTaints, leavesTaints } = this.props;
    const keys = unique(startupKeysOf(pools));
    return removalsOf(this.pods, removesTaints, keys).filter(({ key }) => !leavesTaints?.includes(key));
  }

  /** The values that place the pods. Ask late: they depend on pools that may be declared afterwards. */
  public placementValues(): Values {
    return this.overlay().live;
  }

  /** All that the check receives about the pods, and of the objects that come with them. */
  public facts(waits: boolean, overridden?: Overridden): WorkloadFacts {
    const placing = this.placing();
    return overridden
      ? overriddenFacts(overridden, { release: this.installed(), placing, waits })
      : refusing(this.owner, ReleaseError, () => this.release.facts(waits, placing));
  }

  /** The pods without their details, which must not change the order of the apply. */
  public models(waits: boolean): PodModel[] {
    return refusing(this.owner, ReleaseError, () => this.release.models(waits, this.placing()));
  }

  private installed(): InstalledRelease {
    return {
      ...this.props,
      releaseName: mask(this.props.releaseName),
      values: this.props.values.masked,
      isPlaced: true,
    };
  }

  private placing(): Placing {
    return { values: this.overlay().masked, confines: this.placer.confines, pins: this.placer.pool !== undefined };
  }

  private overlay(): Overlay {
    const { pools } = this.placer;
    if (this.placed?.pools !== pools) {
      const { removals } = this;
      const placed = this.pods.map((pod) => ({ pod, placement: this.placementOf(pod, removals) }));
      const { live, masked } = overlayOf(placed, this.props.values);
      const more = this.props.clusterValues?.();
      const overlay = more && { live: mergeLive(more, live) as Values, masked: mergeMasked(masked, mask(more)) };
      this.placed = { pools, overlay: overlay ?? { live, masked } };
    }
    return this.placed.overlay;
  }

  private placementOf(pod: PlaceablePod, removals: readonly TaintRemoval[]): Placement {
    const placement = this.placer.place(this.requestOf(pod, removals));
    const isLeftAlone = this.release.isNarrowed(pod) && this.ignoresPool(pod);
    return isLeftAlone ? { ...placement, tolerations: this.placer.givenTolerations } : placement;
  }

  private requestOf(pod: PlaceablePod, removals: readonly TaintRemoval[]): PodRequest {
    const path = pod.values.tolerations?.path;
    const removes = removals.some(({ controllerPod, nodePod }) => [controllerPod, nodePod].includes(pod.name));
    const startup = pod.startup ?? removes;
    return {
      architectures: this.release.architecturesOf(pod)!,
      os: pod.os,
      selectedOs: this.release.selectedOsOf(pod),
      isUnselectable: !pod.values.nodeSelector,
      addon: true,
      everyNode: this.ignoresPool(pod),
      sharesTolerations: this.pods.some((other) => !isDaemonSet(other) && other.values.tolerations?.path === path),
      startup,
      hostNetwork: startup && this.release.constraints(pod).hostNetwork,
    };
  }

  private ignoresPool(pod: PlaceablePod): boolean {
    return this.release.ignoresPool(pod, this.placer.confines);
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

  private refuseUnselected(pod: PlaceablePod): void {
    if (pod.os === OperatingSystem.WINDOWS && !pod.values.nodeSelector && this.release.selectedOsOf(pod) !== pod.os) {
      const problem = `os is windows, but no value is known to set the node selector of ${podText(pod)}.`;
      refuse(this.owner, `${problem} Give the pod a nodeSelectorPath.`);
    }
  }

  /** `pool` and `nodeSelector` must reach the pod, and no value may overrule them. */
  private refuseUnconfined(pod: PlaceablePod, masked: unknown): void {
    if (!this.placer.confines || isOptional(pod) || isUnpinnable(pod) || this.ignoresPool(pod)) {
      return;
    }
    if (!pod.values.nodeSelector && pod.kind === OPERATOR_PODS) {
      return;
    }
    if (!pod.values.nodeSelector) {
      refuse(
        this.owner,
        `pool and nodeSelector cannot reach ${podText(pod)}, since no value is known to set its node selector. ` +
          'Give the pod a nodeSelectorPath, or drop them.',
      );
    }
    const { nodeSelector } = specOf(pod, masked);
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
