import { collide, Taint } from '../../kubernetes/taint';
import { PoolFacts } from '../../model/pool';
import { OrUnknown, UNKNOWN } from '../../util/unknown';

const STATE = '(not[-_]?ready|uninitialized|unregistered|network-unavailable)';
const COMPONENT = '(agent|cni|csi|daemon|daemonset|driver|network|node|plugin|proxy)';

/** The cluster autoscaler overlooks a taint with such a key when it asks whether a pod would fit a new node. */
export const AUTOSCALER_STARTUP_KEY = /^(startup|ignore)-taint\.cluster-autoscaler\.kubernetes\.io\//;

/** The names that components give a taint which they remove once they are ready on a node. */
const STARTUP_KEYS = [
  // Every CSI driver's and Cilium's agent-not-ready, Istio's and Kubernetes' own not-ready, and the like.
  new RegExp(`(^|/)((.*[._-])?${COMPONENT}[._-]?)?${STATE}$`, 'i'),
  AUTOSCALER_STARTUP_KEY,
  // The prefix that the node readiness controller reserves for them.
  /^readiness\.k8s\.io\//,
];

/** As in secrets-not-ready, but also in prod-not-ready, which may be there to stay. */
const ENDS_IN_STATE = new RegExp(`[._-]${STATE}$`, 'i');

/** Whether a taint's key is of a kind that is only ever meant for start-up. */
export function isStartupKey(key: string): OrUnknown<boolean> {
  return STARTUP_KEYS.some((pattern) => pattern.test(key)) || (ENDS_IN_STATE.test(key) && UNKNOWN);
}

/** A resource's taints, parted into those that its nodes keep and lose. Where nobody declares which, their kind decides. */
export function partTaints(
  all: readonly Taint[],
  declared?: readonly Taint[],
): { taints: Taint[]; startupTaints: Taint[] } {
  const isStartup = (taint: Taint): boolean =>
    declared?.some((each) => collide(each, taint)) ?? isStartupKey(taint.key) === true;
  return { taints: all.filter((taint) => !isStartup(taint)), startupTaints: all.filter(isStartup) };
}

export function startupKeysOf(pools: ReadonlyArray<Pick<PoolFacts, 'startupTaints'>>): string[] {
  return pools.flatMap(({ startupTaints }) => startupTaints.map(({ key }) => key));
}
