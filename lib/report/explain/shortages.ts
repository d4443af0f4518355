/** What is short and by how much, in the scheduler's words, and what would be enough. */
import { fieldIn, Vocabulary } from './vocabulary';
import { Misfit, Shortage } from '../../check/match/misfit';
import { Growth, Pending } from '../../check/packing/outcome';
import { portText } from '../../kubernetes/host-ports';
import { quantityText } from '../../kubernetes/quantity';
import { BASIC_RESOURCES } from '../../kubernetes/resources';
import { PoolModel } from '../../model/pool';
import { unique } from '../../util/collections';
import { count, listText } from '../../util/wording';

type Reason = Pending['reasons'][number];

const REASONS: Record<Exclude<Reason['kind'], 'resource' | 'host-port'>, string> = {
  selector: "didn't match Pod's node affinity/selector",
  taint: 'had untolerated taint(s)',
  volume: 'had volume node affinity conflict',
  'no-volume': "didn't find available persistent volumes to bind",
  cordoned: 'were unschedulable',
  spread: "didn't match pod topology spread constraints",
  affinity: "didn't match pod affinity rules",
  'anti-affinity': "didn't match pod anti-affinity rules",
  'existing-anti-affinity': "didn't satisfy existing pods anti-affinity rules",
  'too-late': 'are created only after Terraform has waited for it',
};

const RULE_FIXES: Partial<Record<Reason['kind'], string>> = {
  resource: 'lower the requests',
  'host-port': 'give the pods different host ports',
  spread: 'raise maxSkew, set nodeTaintsPolicy to Honor, or make the spread ScheduleAnyway',
  affinity: 'make its pod affinity a preferred one',
  'anti-affinity': 'make its anti-affinity a preferred one',
  'existing-anti-affinity': "narrow the other pods' anti-affinity",
  volume: 'add a node where its volume is',
  'no-volume': 'declare a PersistentVolume for each claim on a node that has enough resources',
};

export function shortageText({ resource, requested, free, daemons, lacksPlugin }: Shortage): string {
  const text = (amount: number): string => quantityText(resource, amount);
  if (free === 0 && daemons === 0) {
    return `Insufficient ${resource}: it requests ${text(requested)}, and ${lacksPlugin ? 'no device plugin offers any' : 'a node has none'}`;
  }
  const beside = daemons > 0 ? ` beside the ${text(daemons)} of its DaemonSets` : '';
  return `Insufficient ${resource}: it requests ${text(requested)}, and a node has at most ${text(free)}${beside}, ${text(requested - free)} too little`;
}

export function largerNodesFix(resource: string, pools: readonly PoolModel[], words: Vocabulary): string {
  const field = fieldIn(pools, 'diskSize', words);
  return resource === 'ephemeral-storage'
    ? `give the nodes a larger disk${field ? `, such as with ${field}` : ''}`
    : 'use larger instance types';
}

/** The setting that limits the pods on a node of these pools. Undefined if raising it would help on none. */
export function maxPodsIn(pools: readonly PoolModel[], words: Vocabulary): string | undefined {
  const limited = pools.filter(({ hasMostPodSlots }) => !hasMostPodSlots);
  return limited.length > 0 || pools.length === 0 ? (fieldIn(limited, 'maxPods', words) ?? '`maxPods`') : undefined;
}

export function otherTypeFix(type: string, pool: PoolModel): string {
  const change = pool.isBuiltIn ? `add a pool of ${type}` : `use ${type} in pool ${pool.name}`;
  return `${change}, the smallest type that is large enough`;
}

export function shortageFix(
  { shortages, sufficientType }: Misfit & { kind: 'resources' },
  pool: PoolModel,
  words: Vocabulary,
): string {
  const absent = shortages.find(({ resource, free }) => free === 0 && !BASIC_RESOURCES.includes(resource));
  if (absent) {
    return absent.lacksPlugin
      ? `run the device plugin for ${absent.resource} on pool ${pool.name}`
      : `add a pool that offers ${absent.resource}${sufficientType ? `, such as one of ${sufficientType}, the smallest type that is large enough` : ''}`;
  }
  const needs = shortages.map(
    ({ resource, requested, daemons }) => `${quantityText(resource, requested + daemons)} ${resource}`,
  );
  const isDisk = ({ resource }: Shortage): boolean => resource === 'ephemeral-storage';
  if (sufficientType && !shortages.every(isDisk)) {
    return `${otherTypeFix(sufficientType, pool)}, or lower its requests`;
  }
  const disk = shortages.some(isDisk) ? `, which takes ${largerDiskText(pool, words, sufficientType)}` : '';
  return `give a pool nodes with ${needs.join(' and ')} allocatable${disk}, or lower its requests`;
}

/** `type` is one whose local disks are large enough. */
export function largerDiskText(pool: PoolModel, words: Vocabulary, type?: string): string {
  const { diskSize } = words.fieldsOf(pool);
  return `a larger disk${diskSize ? ` (${diskSize})` : ''}${type ? ` or the local disks of ${type}` : ''}`;
}

/** The scheduler's event, and then how much is short. */
export function pendingLines({ nodes, reasons, exhausted }: Pending): string[] {
  const amounts = reasons.flatMap((reason) => {
    if (reason.kind !== 'resource' || reason.resource === 'pods') {
      return [];
    }
    const [requested, free, short] = [reason.requested, reason.free, reason.requested - reason.free].map((amount) =>
      quantityText(reason.resource, amount),
    );
    return `It requests ${requested} ${reason.resource}, and none of those nodes has more than ${free} left, ${short} too little.`;
  });
  return [
    `0/${nodes} nodes are available${nodes > 0 ? `: ${reasons.map((reason) => `${reason.nodes} ${reasonText(reason)}`).join(', ')}` : ''}.`,
    ...amounts,
    ...(exhausted.length > 0
      ? [`No further node for it comes from: ${listText(exhausted.map(({ name }) => name))}.`]
      : []),
  ];
}

/** Changes to the pod that would lift each reason. */
export function pendingFixes({ reasons, exhausted }: Pending, words: Vocabulary): string[] {
  const maxPods = maxPodsIn(exhausted, words);
  const moreSlots = maxPods ? `raise ${maxPods}` : 'use more or larger nodes';
  const fixes = reasons.flatMap((reason) =>
    reason.kind === 'resource' && reason.resource === 'pods' ? moreSlots : (RULE_FIXES[reason.kind] ?? []),
  );
  return unique(fixes);
}

export function growthText({ pool, nodes, limits, lacksScaler }: Growth, words: Vocabulary): string {
  if (lacksScaler) {
    return `add ${count(nodes, 'more node')} to pool ${pool.name}, or declare the ${pool.scaler} that would`;
  }
  const raised = Object.entries(limits).map(
    ([resource, amount]) => `limits.${resource} to ${quantityText(resource, amount)}`,
  );
  if (raised.length > 0) {
    return `raise ${raised.join(' and ')} in pool ${pool.name}`;
  }
  const { maxSize } = words.fieldsOf(pool);
  return pool.maxSize === undefined
    ? `add ${count(nodes, 'more node')} to pool ${pool.name}`
    : `allow ${count(nodes, 'more node')} in pool ${pool.name}${maxSize ? `, with ${maxSize}` : ''}`;
}

function reasonText(reason: Reason): string {
  if (reason.kind === 'resource') {
    return reason.resource === 'pods' ? 'Too many pods' : `Insufficient ${reason.resource}`;
  }
  return `node(s) ${reason.kind === 'host-port' ? `didn't have free ports for the requested pod ports (${portText(reason.port)})` : REASONS[reason.kind]}`;
}
