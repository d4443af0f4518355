/**
 * When an add-on is installed.
 *
 * This rule is frozen, and apart from the check on purpose: what it returns becomes users' `depends_on`, which a new
 * filter or label in the check must not rewrite. Where it is too hopeful, the bring-up replay says so.
 */
import { HOSTNAME_LABEL } from '../../kubernetes/labels';
import { NOT_READY_TAINT } from '../../kubernetes/taint';
import { Stage } from '../../model/stage';
import { PodModel, TaintRemoval } from '../../model/workload';
import { knownOr } from '../../util/unknown';
import { surelyTakes } from '../cluster/order/pool-choice';
import { AddonNeeds, DeclaredPool, OrderedPool } from '../cluster/part';

/**
 * It reads only the add-on's own pods, its pool and the system pool, in both phases. No pool waits for an ordinary
 * add-on, so an edit of its replicas or its placement reverses no edge to a pool.
 *
 * @param given The stage that its kind calls for, where its pods do not give it away.
 */
export function stageOf(addon: AddonNeeds, given?: Stage, systemPool?: OrderedPool): Stage {
  const { pods, pool = systemPool } = addon;
  const early = given ?? stageByRole(addon);
  if (early !== undefined) {
    // An empty pool gets nodes only once the scalers run. The other add-ons still wait.
    return early !== Stage.BEFORE_NODES && addon.pool?.declared.size === 0 ? Stage.LAUNCHED_POOLS : early;
  }
  const fitsSystemPool =
    systemPool !== undefined &&
    pool === systemPool &&
    pods.every((pod) => pod.daemon || pod.optional || holds(systemPool.declared, pod));
  return fitsSystemPool ? Stage.ADDONS : Stage.LAST;
}

export function isCni(removals: readonly TaintRemoval[]): boolean {
  return removals.some(({ key }) => key === NOT_READY_TAINT.key);
}

function stageByRole({ pods, removals }: AddonNeeds): Stage | undefined {
  const roles = pods.map(({ role }) => role);
  if (isCni(removals) || (roles.includes('service-proxy') && pods.every(({ daemon }) => daemon))) {
    return Stage.BEFORE_NODES;
  }
  if (removals.length > 0 || roles.includes('dns')) {
    return Stage.ESSENTIALS;
  }
  return roles.includes('autoscaler') || roles.includes('karpenter') ? Stage.SCALERS : undefined;
}

/** Whether every node that the pool may have takes the pod, and there are enough for replicas that must be apart. */
function holds({ size, nodes }: DeclaredPool, pod: PodModel): boolean {
  const hasEnoughNodes = (pod.spreads ?? []).every(
    ({ topologyKey }) => knownOr(pod.replicas, Infinity) <= (topologyKey === HOSTNAME_LABEL ? knownOr(size, 1) : 1),
  );
  return hasEnoughNodes && nodes.every((each) => surelyTakes(each, pod));
}
