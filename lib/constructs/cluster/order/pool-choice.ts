/**
 * Which pools an add-on that is not pinned needs, as far as props show.
 *
 * The rule is frozen, and apart from the check on purpose: a new filter must not rewrite users' order. Where
 * it is too hopeful, the check warns of the pools that the add-on does not wait for.
 */
import { ARCH_LABEL, currentKey, Labels, OS_LABEL } from '../../../kubernetes/labels';
import { meets, Requirement } from '../../../kubernetes/requirement';
import { tolerates } from '../../../kubernetes/toleration';
import { osOf, PodModel } from '../../../model/workload';
import { own, sum } from '../../../util/collections';
import { knownOr, OrUnknown, UNKNOWN } from '../../../util/unknown';
import { DeclaredNodes, OrderedPool } from '../part';

interface Choice {
  readonly pools: readonly OrderedPool[];
  /** Its nodes differ between the phases, and the order must suit both. */
  readonly systemPool?: OrderedPool;
  /** It is there before the pod is, whatever we decide. */
  readonly existsAlready: (pool: OrderedPool) => boolean;
  /** Its own stack pins an add-on to it, so it is somebody else's. */
  readonly isClaimed: (pool: OrderedPool) => boolean;
}

/** The pools that exist already and accept the pod if they are enough, and else the others too. */
export function poolsFor(pod: PodModel, { pools, systemPool, existsAlready, isClaimed }: Choice): OrderedPool[] {
  const where = (holds: (nodes: DeclaredNodes, pool: OrderedPool) => boolean): OrderedPool[] =>
    pools.filter((pool) => pool.declared.nodes[pool === systemPool ? 'every' : 'some']((nodes) => holds(nodes, pool)));
  const certain = where((nodes) => surelyTakes(nodes, pod));
  const likely = certain.length > 0 ? certain : where((nodes, pool) => mayTake(nodes, pool, pod));
  const existing = likely.filter(existsAlready);
  if (isEnough(existing, pod)) {
    return existing;
  }
  // A label that no prop gives may yet come from a driver.
  const candidates = likely.length > 0 ? likely : where((nodes) => isTolerated(pod, nodes));
  const others = candidates.filter((pool) => !existsAlready(pool));
  const shared = others.filter((pool) => !isClaimed(pool));
  return [...existing, ...(isEnough([...existing, ...shared], pod) ? shared : others)];
}

/** What is unknown is not met. */
export function surelyTakes(nodes: DeclaredNodes, pod: PodModel): boolean {
  return isTolerated(pod, nodes) && isSelected(pod, nodes, (each, labels) => verdictOn(each, labels) === true);
}

/** What is unknown is met, and nodes that are launched for a pod get the cloud's labels that it asks for. */
function mayTake(nodes: DeclaredNodes, { declared }: OrderedPool, pod: PodModel): boolean {
  const isLaunchedWith = (key: string, labels: Labels): boolean =>
    declared.size === 0 && key.includes('/') && own(labels, currentKey(key)) === undefined;
  return (
    isTolerated(pod, nodes) &&
    isSelected(pod, nodes, (each, labels) => verdictOn(each, labels) !== false || isLaunchedWith(each.key, labels))
  );
}

export function isScaled({ declared: { size, autoscaled } }: OrderedPool): boolean {
  return size === 0 || autoscaled === true;
}

/** Whether they have a node for each replica that must be apart. */
function isEnough(pools: readonly OrderedPool[], { replicas, spreads = [] }: PodModel): boolean {
  const nodes = sum(pools.map((pool) => (isScaled(pool) ? Infinity : knownOr(pool.declared.size, 1))));
  const needed = spreads.map(({ perDomain, minDomains = Infinity }) =>
    Math.min(knownOr(replicas, Infinity) / perDomain, minDomains),
  );
  return nodes >= Math.max(1, ...needed);
}

function isTolerated({ tolerations }: PodModel, { taints }: DeclaredNodes): boolean {
  return taints.every((taint) => tolerates(tolerations, taint) === true);
}

function isSelected(
  pod: PodModel,
  { labelsByType }: DeclaredNodes,
  isMet: (requirement: Requirement, labels: Labels) => boolean,
): boolean {
  const always = [
    ...pod.requirements,
    ...(pod.topologyKeys ?? []).map((key) => ({ key, operator: 'Exists' })),
    { key: OS_LABEL, operator: 'In', values: [osOf(pod)] },
    ...(pod.architectures ? [{ key: ARCH_LABEL, operator: 'In', values: pod.architectures }] : []),
  ];
  const terms = pod.affinityTerms?.filter((term) => term.length > 0) ?? [[]];
  return terms.some((term) =>
    labelsByType.every((labels) => [...always, ...term].every((each) => isMet(each, labels))),
  );
}

function verdictOn(requirement: Requirement, labels: Labels): OrUnknown<boolean> {
  const { key, operator, values = [] } = requirement;
  const value = own(labels, currentKey(key));
  if (key === UNKNOWN || operator === UNKNOWN || value === UNKNOWN) {
    return key !== UNKNOWN && operator === 'Exists' ? true : UNKNOWN;
  }
  const isOpen = value !== undefined && values.includes(UNKNOWN) && !values.includes(value);
  return isOpen ? UNKNOWN : meets(value, requirement);
}
