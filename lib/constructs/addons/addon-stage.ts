import { fit } from '../../check/match/fit';
import { HOSTNAME_LABEL } from '../../kubernetes/labels';
import { NOT_READY_TAINT } from '../../kubernetes/taint';
import { PodProfile, PoolFacts, TaintRemoval } from '../../model/profiles';
import { Stage } from '../../model/stage';
import { NodePool } from '../cluster/node-pool';
import { PHASES } from '../cluster/registry';

export interface StagedAddon {
  readonly pods: readonly PodProfile[];
  readonly removals: readonly TaintRemoval[];
  /** The stage that its kind calls for, where its pods do not give it away. */
  readonly stage?: Stage;
  readonly pool?: NodePool;
  readonly systemPool?: NodePool;
}

/** When an add-on is installed. It reads only its own pods, its pool and the system pool, in both phases. */
export function stageOf(addon: StagedAddon): Stage {
  const { pods, pool, systemPool } = addon;
  const early = addon.stage ?? stageByRole(addon);
  if (early === Stage.BEFORE_NODES) {
    return early;
  }
  if (early !== undefined) {
    return pool?._facts('steady').size === 0 ? Stage.LAST : early;
  }
  const isAtHome =
    systemPool !== undefined &&
    (pool ?? systemPool) === systemPool &&
    PHASES.every((phase) => pods.every((pod) => pod.daemon || pod.optional || holds(systemPool._facts(phase), pod)));
  return isAtHome ? Stage.ADDONS : Stage.LAST;
}

export function isCni(removals: readonly TaintRemoval[]): boolean {
  return removals.some(({ key }) => key === NOT_READY_TAINT.key);
}

function stageByRole({ pods, removals }: StagedAddon): Stage | undefined {
  const roles = pods.map(({ role }) => role);
  if (isCni(removals) || (roles.includes('service-proxy') && pods.every(({ daemon }) => daemon))) {
    return Stage.BEFORE_NODES;
  }
  if (removals.length > 0 || roles.includes('dns')) {
    return Stage.ESSENTIALS;
  }
  return roles.includes('autoscaler') || roles.includes('karpenter') ? Stage.ADDONS : undefined;
}

function holds(pool: PoolFacts, pod: PodProfile): boolean {
  const hasRoom = (pod.spreads ?? []).every(
    ({ topologyKey }) => (pod.replicas ?? Infinity) <= (topologyKey === HOSTNAME_LABEL ? (pool.size ?? 1) : 1),
  );
  return hasRoom && pool.nodes.some((node) => fit(pod, node, pool) === 'yes');
}
