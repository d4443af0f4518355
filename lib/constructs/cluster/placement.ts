import { Architecture } from '../../kubernetes/architecture';
import { ARCH_LABEL, Labels } from '../../kubernetes/labels';
import {
  ARM64_TAINT,
  BURSTABLE_TAINT,
  isHard,
  NOT_READY_TAINT,
  sameTaint,
  Taint,
  TaintEffect,
} from '../../kubernetes/taint';
import { missingTolerations, Toleration, tolerationOf } from '../../kubernetes/toleration';

/** A pool as a pod that is pinned to it needs to know it. */
export interface PoolTarget {
  readonly selector: Labels;
  /** Its permanent taints, in either phase. */
  readonly taints: readonly Taint[];
}

export interface PlacementRequest {
  readonly architectures: readonly Architecture[];
  readonly pool?: PoolTarget;
  /** False withholds the toleration even on the pod's own pool. */
  readonly allowSpot?: boolean;
  readonly allowBurstable?: boolean;
  /** It is at home on the system pool. */
  readonly addon?: boolean;
  readonly everyNode?: boolean;
  /** Its tolerations also reach a pod that is no DaemonSet, so they must name their taints. */
  readonly sharesTolerations?: boolean;
  readonly startup?: boolean;
  readonly hostNetwork?: boolean;
}

/** All that placement reads of the cluster. Only every-node and start-up pods read the last two. */
export interface PlacementContext {
  readonly spotTaint: Taint;
  /** The permanent taints of the system pool, in either phase. */
  readonly systemTaints: readonly Taint[];
  readonly permanentTaints: readonly Taint[];
  readonly startupTaints: readonly Taint[];
}

export interface Placement {
  readonly tolerations: Toleration[];
  readonly nodeSelector: Record<string, string>;
}

/** The tolerations and the selector that a pod gets. docs/placement.md has the rules and their reasons. */
export function place(request: PlacementRequest, context: PlacementContext): Placement {
  const architectures = [...new Set(request.architectures)];
  const permanent = request.everyNode ? everyNodeTolerations(request, context) : poolTolerations(request, context);
  return {
    tolerations: missingTolerations([], [...permanent, ...startupTolerations(request, context)]),
    nodeSelector: {
      ...(request.everyNode ? {} : request.pool?.selector),
      ...(architectures.length === 1 ? { [ARCH_LABEL]: architectures[0] } : {}),
    },
  };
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
  const taints = request.pool?.taints ?? [...tolerated, ...(request.addon ? context.systemTaints : [])];
  return taints.filter((taint) => !isWithheld(taint)).map(tolerationOf);
}

function everyNodeTolerations(request: PlacementRequest, context: PlacementContext): Toleration[] {
  const runsOnArm = request.architectures.includes(Architecture.ARM64);
  const named = context.permanentTaints.filter(
    (taint) => isHard(taint) && (runsOnArm || !sameTaint(taint, ARM64_TAINT)),
  );
  const blanket = runsOnArm && !request.sharesTolerations;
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
