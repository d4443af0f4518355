/** Works out what a kubelet offers to pods: its machine's capacity, less its reserves. */
import { RESERVABLE, Reservable, Reserve, Reserves } from './reserves';
import { Resources } from '../../kubernetes/quantity';
import { Allocatable } from '../../model/nodes';
import { OrUnknown, UNKNOWN } from '../../util/unknown';

/** One account of a node: the largest that is possible, or the likely one. */
interface NodeFigures {
  readonly capacity: Readonly<Record<Reservable, OrUnknown<number>>>;
  /** What its image reserves. */
  readonly defaults: Reserves;
  /** What its user reserves instead. */
  readonly given: Reserves;
}

/** The accelerators that a machine is known to lack, unless it is known to have them. */
export const NO_GPUS: Resources = { 'nvidia.com/gpu': 0, 'amd.com/gpu': 0 };

export const NO_HUGE_PAGES: Resources = { 'hugepages-2Mi': 0, 'hugepages-1Gi': 0 };

const KINDS = ['kube', 'system', 'eviction'] as const;

/** Any DaemonSet may offer a resource of its own, so one that `extended` does not list is unknown. */
export function allocatableOf(best: NodeFigures, likely: NodeFigures, extended: Resources): Allocatable {
  const most: Record<string, OrUnknown<number>> = {};
  const expected: Record<string, number> = {};
  for (const resource of RESERVABLE) {
    const [bound, estimate] = [leftOf(best, resource, 'nothing'), leftOf(likely, resource, 'default')];
    most[resource] = bound;
    if (estimate !== UNKNOWN && (bound === UNKNOWN || estimate < bound)) {
      expected[resource] = estimate;
    }
  }
  return { most: Object.assign(most, extended, { [UNKNOWN]: UNKNOWN }), expected };
}

function leftOf(
  { capacity, defaults, given }: NodeFigures,
  resource: Reservable,
  unknownAs: 'nothing' | 'default',
): OrUnknown<number> {
  const whole = capacity[resource];
  if (whole === UNKNOWN) {
    return UNKNOWN;
  }
  let left = whole;
  for (const kind of KINDS) {
    const [own, byDefault] = [given[kind]?.[resource], defaults[kind]?.[resource]];
    left -= amountIn(own === UNKNOWN && unknownAs === 'default' ? byDefault : (own ?? byDefault), whole);
  }
  return Math.max(Math.floor(left), 0);
}

function amountIn(reserve: Reserve | undefined, capacity: number): number {
  if (typeof reserve === 'object') {
    return Math.ceil((capacity / 100) * reserve.percent);
  }
  return typeof reserve === 'number' ? reserve : 0;
}

/** The sum of a rate for each step that an amount reaches into. A step is where it ends, and its rate. */
export function tiered(amount: number, steps: ReadonlyArray<readonly [end: number, rate: number]>): number {
  let [start, total] = [0, 0];
  for (const [end, rate] of steps) {
    total += Math.max(Math.min(amount, end) - start, 0) * rate;
    start = end;
  }
  return total;
}
