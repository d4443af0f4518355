import { Architecture } from '../../../kubernetes/architecture';
import { ARCH_LABEL, Labels, OS_LABEL } from '../../../kubernetes/labels';
import { OperatingSystem } from '../../../kubernetes/operating-system';
import {
  ARM64_TAINT,
  BURSTABLE_TAINT,
  isHard,
  NOT_READY_TAINT,
  sameTaint,
  Taint,
  TaintEffect,
  WINDOWS_TAINT,
} from '../../../kubernetes/taint';
import { missingTolerations, Toleration, tolerationOf } from '../../../kubernetes/toleration';
import { unique } from '../../../util/collections';

/** A pool as a pod that is pinned to it needs to know it. */
export interface PoolTarget {
  readonly selector: Labels;
  /** Its permanent taints, in either phase. */
  readonly taints: readonly Taint[];
  /** It has nodes of both architectures, and no taint tells them apart. */
  readonly mixesArchitectures?: boolean;
}

export interface PlacementRequest {
  readonly architectures: readonly Architecture[];
  /** What the user says that its images are for. */
  readonly os?: OperatingSystem;
  /** The one that its own selector or affinity already keeps it to. */
  readonly selectedOs?: OperatingSystem;
  /** No value reaches its node selector. */
  readonly isUnselectable?: boolean;
  readonly pool?: PoolTarget;
  /** False withholds the toleration even on the pod's own pool. */
  readonly allowSpot?: boolean;
  readonly allowBurstable?: boolean;
  /** It is an add-on, and so may run on the system pool. */
  readonly addon?: boolean;
  readonly everyNode?: boolean;
  /** Its tolerations also reach a pod that is no DaemonSet, so they must name their taints. */
  readonly sharesTolerations?: boolean;
  readonly startup?: boolean;
  readonly hostNetwork?: boolean;
}

/** All that placement reads of the cluster. Only every-node and start-up pods read the lists of all taints. */
export interface PlacementContext {
  readonly spotTaint: Taint;
  /** The permanent taints of the system pool, in either phase. */
  readonly systemTaints: readonly Taint[];
  readonly systemMixesArchitectures?: boolean;
  /** Whether any pool runs Windows. */
  readonly hasWindows?: boolean;
  /** A DaemonSet that tolerated every taint would get a pod for each Fargate node, and none of those would run. */
  readonly namesEveryTaint?: boolean;
  readonly permanentTaints: readonly Taint[];
  readonly startupTaints: readonly Taint[];
}

export interface Placement {
  readonly tolerations: Toleration[];
  readonly nodeSelector: Record<string, string>;
}

/** The tolerations and the selector that a pod gets. docs/placement.md has the rules and their reasons. */
export function place(request: PlacementRequest, context: PlacementContext): Placement {
  const architectures = unique(request.architectures);
  const permanent = request.everyNode ? everyNodeTolerations(request, context) : poolTolerations(request, context);
  const os = request.os ?? (mayStrayOntoWindows(request, context) ? OperatingSystem.LINUX : undefined);
  return {
    tolerations: missingTolerations([], [...permanent, ...startupTolerations(request, context)]),
    nodeSelector: {
      ...(request.everyNode ? {} : request.pool?.selector),
      ...(architectures.length === 1 ? { [ARCH_LABEL]: architectures[0] } : {}),
      ...(os && { [OS_LABEL]: os }),
    },
  };
}

/** No toleration can say "all but Windows", so such a pod needs a selector. */
function mayStrayOntoWindows({ everyNode, selectedOs }: PlacementRequest, context: PlacementContext): boolean {
  return Boolean(everyNode && !selectedOs && context.hasWindows);
}

function isForWindows({ os, selectedOs }: PlacementRequest, context: PlacementContext): boolean {
  return os ? os === OperatingSystem.WINDOWS : selectedOs === OperatingSystem.WINDOWS && Boolean(context.hasWindows);
}

function poolTolerations(request: PlacementRequest, context: PlacementContext): Toleration[] {
  const traits: Array<[Taint, boolean | undefined]> = [
    [ARM64_TAINT, request.architectures.includes(Architecture.ARM64)],
    [context.spotTaint, request.allowSpot],
    [BURSTABLE_TAINT, request.allowBurstable],
  ];
  const tolerated = traits.filter(([, isWanted]) => isWanted).map(([taint]) => taint);
  const isWithheld = (taint: Taint): boolean =>
    traits.some(([trait, isWanted]) => isWanted === false && sameTaint(trait, taint));
  const usual = isForWindows(request, context) ? [WINDOWS_TAINT] : systemTaintsFor(request, context);
  const taints = request.pool?.taints ?? [...tolerated, ...usual];
  return taints.filter((taint) => !isWithheld(taint)).map(tolerationOf);
}

/** Where only a selector could keep an amd64-only add-on off the pool's arm64 nodes, one that takes none stays out. */
function systemTaintsFor(request: PlacementRequest, context: PlacementContext): readonly Taint[] {
  const mayStray =
    context.systemMixesArchitectures && request.isUnselectable && !request.architectures.includes(Architecture.ARM64);
  return request.addon && !mayStray ? context.systemTaints : [];
}

function everyNodeTolerations(request: PlacementRequest, context: PlacementContext): Toleration[] {
  const runsOnArm = request.architectures.includes(Architecture.ARM64);
  const withheld = [...(runsOnArm ? [] : [ARM64_TAINT]), ...(isForWindows(request, context) ? [] : [WINDOWS_TAINT])];
  const named = context.permanentTaints.filter(
    (taint) => isHard(taint) && !withheld.some((each) => sameTaint(taint, each)),
  );
  const needsTaint = request.isUnselectable && mayStrayOntoWindows(request, context);
  const blanket = runsOnArm && !request.sharesTolerations && !needsTaint && !context.namesEveryTaint;
  return [...(blanket ? [{ operator: 'Exists', effect: TaintEffect.NO_SCHEDULE }] : []), ...named.map(tolerationOf)];
}

function startupTolerations(request: PlacementRequest, context: PlacementContext): Toleration[] {
  if (!request.startup) {
    return [];
  }
  // By key alone: a remover may put its taint back with another effect, as Cilium's operator does.
  const byKey = context.startupTaints.map(({ key }) => ({ key, operator: 'Exists' }));
  return request.hostNetwork ? [...byKey, tolerationOf(NOT_READY_TAINT)] : byKey;
}
