/**
 * When an add-on is installed.
 *
 * This rule is frozen, and apart from the check on purpose: what it returns becomes users' `depends_on`, which a new
 * filter or label in the check must not rewrite. Where it is too hopeful, the bring-up replay says so.
 */
import { currentKey, HOSTNAME_LABEL, Labels } from '../../kubernetes/labels';
import { meets, Requirement } from '../../kubernetes/requirement';
import { NOT_READY_TAINT } from '../../kubernetes/taint';
import { tolerates } from '../../kubernetes/toleration';
import { Stage } from '../../model/stage';
import { PodModel, TaintRemoval } from '../../model/workload';
import { own } from '../../util/collections';
import { knownOr, UNKNOWN } from '../../util/unknown';
import { DeclaredPool } from '../cluster/part';

export interface StagedAddon {
  readonly pods: readonly PodModel[];
  readonly removals: readonly TaintRemoval[];
  /** The stage that its kind calls for, where its pods do not give it away. */
  readonly stage?: Stage;
  readonly pool?: DeclaredPool;
  readonly systemPool?: DeclaredPool;
}

/** It reads only the add-on's own pods, its pool and the system pool, in both phases. */
export function stageOf(addon: StagedAddon): Stage {
  const { pods, pool, systemPool } = addon;
  const early = addon.stage ?? stageByRole(addon);
  if (early === Stage.BEFORE_NODES) {
    return early;
  }
  if (early !== undefined) {
    return pool?.size === 0 ? Stage.LAST : early;
  }
  const isAtHome =
    systemPool !== undefined &&
    (pool ?? systemPool) === systemPool &&
    pods.every((pod) => pod.daemon || pod.optional || holds(systemPool, pod));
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

/** Whether every node that the pool may have takes the pod, and there are enough for replicas that must be apart. */
function holds({ size, nodes }: DeclaredPool, pod: PodModel): boolean {
  const { tolerations, requirements, affinityTerms, topologyKeys = [], spreads = [] } = pod;
  const hasRoom = spreads.every(
    ({ topologyKey }) => knownOr(pod.replicas, Infinity) <= (topologyKey === HOSTNAME_LABEL ? knownOr(size, 1) : 1),
  );
  const always = [...requirements, ...topologyKeys.map((key) => ({ key, operator: 'Exists' }))];
  const terms = affinityTerms?.filter((term) => term.length > 0) ?? [[]];
  return (
    hasRoom &&
    nodes.every(
      ({ taints, labelsByType = [{}] }) =>
        taints.every((taint) => tolerates(tolerations, taint) === true) &&
        terms.some((term) => labelsByType.every((labels) => [...always, ...term].every((each) => isMet(each, labels)))),
    )
  );
}

/** What is unknown is not met. */
function isMet(requirement: Requirement, labels: Labels): boolean {
  const { key, operator, values = [] } = requirement;
  const value = own(labels, currentKey(key));
  if (key === UNKNOWN || operator === UNKNOWN || value === UNKNOWN) {
    return key !== UNKNOWN && operator === 'Exists';
  }
  const isOpen = value !== undefined && values.includes(UNKNOWN) && !values.includes(value);
  return !isOpen && meets(value, requirement);
}
