/** What Oracle does not allow of a managed pool, though the provider plans it. */
import { SizedShape } from './shape-sizes';
import { Shape } from './shapes';
import { StatedFinding } from '../../model/finding';
import { ACKNOWLEDGE, unverifiable } from '../../model/remarks';
import { knownOr, OrUnknown, UNKNOWN } from '../../util/unknown';
import { count } from '../../util/wording';

/** The kubelet's default, and all that flannel's range for one node holds. */
export const KUBELET_MAX_PODS = 110;

export const MAX_NATIVE_PODS = 256;

export const PODS_PER_VNIC = 31;

const MAX_VM_VNICS = 24;

/** Compute's "Preemptible Instances", and the shape file of Oracle's Karpenter provider. */
const PREEMPTIBLE = /^VM\.(Standard[123]|Standard\.(B1|E[2-6]|A[14])|DenseIO[12]|GPU[23]|Optimized3)\./;
const PREEMPTIBLE_AS_OF = 'September 2026';

/** The figures of a pool that Oracle limits. One that is left out is not checked. */
export interface Limited {
  readonly sized: SizedShape;
  /** The most nodes that it can have. */
  readonly nodes?: OrUnknown<number>;
  /** While cycling is on: each a count or a percentage. */
  readonly surge?: string;
  readonly unavailable?: string;
  /** With VCN-native pod networking. */
  readonly podSubnets?: number;
  readonly nativePods?: OrUnknown<number>;
}

interface Excess {
  readonly headline: string;
  readonly fix: string;
}

export function excessesOf(pool: Limited): Excess[] {
  return [...cyclingExcesses(pool), ...subnetExcesses(pool), ...podExcesses(pool)];
}

function cyclingExcesses({ nodes = UNKNOWN, surge, unavailable }: Limited): Excess[] {
  // An empty pool has no node to cycle.
  const most = knownOr(nodes, 0) || Infinity;
  return Object.entries({ 'maximum surge': surge, 'maximum of unavailable nodes': unavailable })
    .filter(([, amount]) => Number(amount) > most)
    .map(([name, amount]) => ({
      headline: `Its cycling has a ${name} of ${amount}, and OKE allows no more than the pool's ${count(most, 'node')}.`,
      fix: 'lower it, or give a percentage.',
    }));
}

function subnetExcesses({ podSubnets = 0 }: Limited): Excess[] {
  const headline = `It has ${podSubnets} pod subnets, and OKE takes one for each pool.`;
  return podSubnets > 1 ? [{ headline, fix: 'keep one, and give each of the others a pool of its own.' }] : [];
}

export function podExcesses({ sized, nativePods = UNKNOWN }: Limited): Excess[] {
  const limit = nativePodLimit(sized);
  const { name, flexible } = sized.shape;
  const machine = flexible ? `${name} with ${sized.ocpus} OCPUs` : name;
  const excess = {
    headline: `A node is to hold ${nativePods} pods, but the VNICs of ${machine} address ${limit} pods.`,
    fix: `lower that maximum, or ${flexible ? 'add OCPUs' : 'choose a larger shape'}.`,
  };
  return knownOr(nativePods, 0) > limit ? [excess] : [];
}

/** The pods that VCN-native networking can address: the first VNIC is the node's own. */
export function nativePodLimit(sized: SizedShape): number {
  return (vnicsOf(sized) - 1) * PODS_PER_VNIC;
}

/** As in Oracle's "Compute Shapes". Infinity stands for more than any pool can use, and for a size that is not known. */
function vnicsOf({ shape, ocpus }: SizedShape): number {
  if (shape.bareMetal || ocpus === UNKNOWN) {
    return Infinity;
  }
  if (shape.name === 'VM.Standard.E2.8') {
    return 4;
  }
  const perOcpu = shape.name.startsWith('VM.Optimized3.') ? 2 : 1;
  return Math.min(Math.max(ocpus * perOcpu, 2), MAX_VM_VNICS);
}

export function unlistedPreemptible({ name }: Shape): Excess[] {
  const excess = {
    headline:
      `${name} is not among the shapes that Oracle offered as preemptible in ${PREEMPTIBLE_AS_OF}, and OKE creates ` +
      'no preemptible pool of another shape.',
    fix: `use on-demand nodes, or a listed shape such as VM.GPU3.1 or VM.Standard.E5.Flex. If Oracle offers it by now, ${ACKNOWLEDGE}.`,
  };
  return name === UNKNOWN || PREEMPTIBLE.test(name) ? [] : [excess];
}

export function podsBeyondDefault(pods: OrUnknown<number> | undefined): Excess[] {
  const excess = {
    headline:
      `A node is to hold ${pods} pods. Oracle documents more than ${KUBELET_MAX_PODS} only with secondary VNIC ` +
      'profiles, and the pool has none.',
    fix: `add \`secondary_vnics\` with enough addresses, or allow ${KUBELET_MAX_PODS} pods at most. If its nodes do hold that many, ${ACKNOWLEDGE}.`,
  };
  return knownOr(pods ?? 0, 0) > KUBELET_MAX_PODS ? [excess] : [];
}

/** Only OKE's answer would be a proof: its limits move, and such a pool may be running. */
export function warningOf({ headline, fix }: Excess): StatedFinding {
  return unverifiable(headline, fix);
}
