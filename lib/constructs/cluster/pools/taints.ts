import { ClusterSettings } from '../cluster-settings';
import { NodePoolOptions } from './options';
import { Architecture } from '../../../kubernetes/architecture';
import {
  ARM64_TAINT,
  BURSTABLE_TAINT,
  collide,
  sameTaint,
  SPOT_TAINT,
  Taint,
  taintText,
  WINDOWS_TAINT,
} from '../../../kubernetes/taint';
import { copyOf } from '../../terraform/tokens';

/** What a node is like, as far as taints say so. */
export interface NodeTraits {
  readonly architecture: Architecture;
  readonly spot?: boolean;
  readonly burstable?: boolean;
  readonly windows?: boolean;
  /** Further taints that come with the machine, such as that of its GPU. */
  readonly machineTaints?: readonly Taint[];
}

/** The permanent taints of such a node: its traits', its machine's and the user's, each once. */
export function permanentTaints(traits: NodeTraits, pool: NodePoolOptions, cluster: ClusterSettings): Taint[] {
  const { traitTaints, spotTaint = SPOT_TAINT } = cluster;
  const wanted = {
    arm64: true,
    spot: true,
    burstable: true,
    windows: true,
    ...copyOf(traitTaints),
    ...pool.traitTaints,
  };
  const automatic = [
    ...(wanted.arm64 && traits.architecture === Architecture.ARM64 ? [ARM64_TAINT] : []),
    ...(wanted.spot && traits.spot ? [spotTaint] : []),
    ...(wanted.burstable && traits.burstable ? [BURSTABLE_TAINT] : []),
    ...(wanted.windows && traits.windows ? [WINDOWS_TAINT] : []),
    ...(traits.machineTaints ?? []),
  ];
  const own = pool.taints ?? [];
  return [...automatic.filter((taint) => !own.some((other) => sameTaint(taint, other))), ...own];
}

/** The user's start-up taints, and those that every node of the cluster has. */
export function startupTaints({ startupTaints: own = [] }: NodePoolOptions, cluster: ClusterSettings): Taint[] {
  const added = (cluster.startupTaints ?? []).filter((taint) => !own.some((other) => collide(other, taint)));
  return copyOf([...own, ...added]);
}

export function collisionProblem(taints: readonly Taint[]): string | undefined {
  const earlierLike = (taint: Taint, index: number): Taint | undefined =>
    taints.slice(0, index).find((earlier) => collide(earlier, taint));
  const index = taints.findIndex(earlierLike);
  return index < 0
    ? undefined
    : `Its nodes would have the taints ${taintText(earlierLike(taints[index], index)!)} and ${taintText(taints[index])}, ` +
        'and no node may repeat a key and effect. Drop or rename yours; traitTaints switches off those that the library adds.';
}
