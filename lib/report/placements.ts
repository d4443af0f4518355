import { Options, SeatedPod, Seating } from '../check/match/seating';
import { taintText } from '../kubernetes/taint';
import { PoolProfile } from '../model/profiles';
import { cached } from '../util/collections';

/** The names of the pools where a pod can run, and of those where that hangs on something unknown. */
export interface PoolNames {
  readonly pools: readonly string[];
  readonly maybePools: readonly string[];
}

export interface PodRow extends PoolNames {
  readonly seated: SeatedPod;
}

/** Each pod with its pools, as all the reports show them. */
export function podRows(seating: Seating): PodRow[] {
  const shared = new Map<Options, PoolNames>();
  return seating.pods.map((seated) => ({ seated, ...cached(shared, seated.options, () => namesOf(seated.options)) }));
}

export function phaseTitle({ cluster }: Seating, isCurrent: boolean): string {
  if (cluster.phase === 'bootstrap') {
    return 'While bootstrapping';
  }
  return isCurrent ? 'Now' : 'After bootstrapping';
}

/** A pool's name, architectures, size, permanent taints and start-up taints. */
export function poolRow(pool: PoolProfile): string[] {
  const most = pool.maxSize === Infinity ? 'any' : (pool.maxSize ?? '?');
  return [
    pool.name,
    pool.nodes.map(({ architecture }) => architecture).join(', '),
    `${pool.size ?? '?'}${pool.scaler ? ` to ${most}` : ''}`,
    permanentTaintsOf(pool).join(', ') || 'none',
    pool.startupTaints.map(taintText).join(', ') || 'none',
  ];
}

export function permanentTaintsOf(pool: PoolProfile): string[] {
  return [...new Set(pool.nodes.flatMap(({ taints }) => taints.map(taintText)))];
}

function namesOf({ sure, possible }: Options): PoolNames {
  const pools = new Set(sure.map(({ pool }) => pool.name));
  const maybePools = new Set(possible.map(({ pool }) => pool.name).filter((name) => !pools.has(name)));
  return { pools: [...pools], maybePools: [...maybePools] };
}
