import { growthText, largerNodesFix, maxPodsIn } from './shortages';
import { Vocabulary } from './vocabulary';
import { LatePool } from '../../check/capacity/in-time';
import { Bound, CapacityCause, ChosenZonesCause, Room, Shortfall } from '../../check/cause';
import { Growth } from '../../check/packing/outcome';
import { portText } from '../../kubernetes/host-ports';
import { currentKey, HOSTNAME_LABEL, REGION_LABEL, ZONE_LABEL } from '../../kubernetes/labels';
import { quantityText } from '../../kubernetes/quantity';
import { Explanation } from '../../model/finding';
import { PoolModel } from '../../model/pool';
import { Stage } from '../../model/stage';
import { PodModel, podText, requestOf } from '../../model/workload';
import { groupBy, sum, unique } from '../../util/collections';
import { knownOr, UNKNOWN } from '../../util/unknown';
import { count, listText, table } from '../../util/wording';

const NOUNS = new Map([
  [HOSTNAME_LABEL, 'node'],
  [ZONE_LABEL, 'zone'],
  [REGION_LABEL, 'region'],
]);

export function explainShortfall(
  { pod, spread, needed, domains, supplies, late, growth }: Shortfall,
  words: Vocabulary,
): Explanation {
  const key = spread.topologyKey;
  const noun = NOUNS.get(currentKey(key)) ?? 'topology domain';
  const isOke = supplies.every(({ pool }) => pool.format === 'oke-node-pool');
  const moreZones = isOke ? 'add pools in other availability domains' : 'add subnets in more zones';
  const fixes: Record<Bound, string> = {
    values: noun === 'zone' ? moreZones : `add pools with other values of ${key}`,
    selector: `let its selector and affinity pick more ${noun}s`,
    size: 'give its pools more nodes',
    limits: 'raise the limits of its pools',
  };
  const replicas = pod.replicas === UNKNOWN ? 'Its replicas' : `Its ${count(pod.replicas, 'replica')}`;
  const need = needText(needed, noun, words);
  return withLatePools(late, words, {
    headline: `${podText(pod)} ${need}, and its pools cover ${domains}${late.length > 0 ? ' when it is installed' : ''}.`,
    details: [
      `${replicas} must ${spread.minDomains ? 'be spread over' : 'differ in'} ${key}.`,
      ...table(supplies, (each) => [
        each.pool.name,
        each.domains === UNKNOWN
          ? `has ${words.unknownValue} for its size or its limits`
          : `at most ${count(each.domains, noun)}`,
      ]),
    ],
    fix: `${unique(supplies.map(({ bound }) => fixes[bound])).join(', or ')}, or lower its replicas.${enough(growth, words)}`,
  });
}

export function explainChosenZones({ pod, needed, certain, pools }: ChosenZonesCause, words: Vocabulary): Explanation {
  return {
    headline: `${podText(pod)} ${needText(needed, 'zone', words)}, and its pools are sure to cover only ${certain}.`,
    details: [
      `The zones of ${listText(pools.map(({ name }) => name))} are chosen at apply. A region may have only one.`,
    ],
    fix: `name the availability domains of its pools, or lower its replicas, or ${words.acknowledge}.`,
  };
}

function needText(needed: Shortfall['needed'], noun: string, words: Vocabulary): string {
  return needed === UNKNOWN
    ? `has ${words.unknownValue} for its replicas, which need ${noun}s of their own`
    : `needs ${count(needed, noun)}`;
}

export function explainDaemonSets(
  { pool, slots, daemons }: CapacityCause & { kind: 'too-many-daemon-sets' },
  words: Vocabulary,
): Explanation {
  const maxPods = maxPodsIn([pool], words);
  const larger = pool.isBuiltIn ? [] : ['use larger instance types'];
  return {
    headline: `A node of pool ${pool.name} has ${count(slots, 'pod slot')}, for ${daemons} DaemonSets.`,
    fix: `${[...larger, maxPods ? `a higher ${maxPods}` : 'keep some of them off the pool'].join(', or ')}.`,
  };
}

export function explainClash(cause: CapacityCause & { kind: 'daemon-sets-clash' }): Explanation {
  const { pool, node, pods, shortage, port, sufficientType, certain } = cause;
  const where = `${node === UNKNOWN ? 'a node' : node} of pool ${pool.name}`;
  if (!shortage) {
    return {
      headline: `${pods.map(podText).join(' and ')} both claim the host port ${portText(port!)} on ${where}.`,
      details: ["For the second, the node didn't have free ports for the requested pod ports."],
      fix: 'give one of them another port, or keep them to different nodes.',
    };
  }
  const text = (amount: number): string => quantityText(shortage.resource, amount);
  const { resource, requested, free } = shortage;
  const larger = sufficientType
    ? `use ${sufficientType}, the smallest type that is large enough`
    : `use nodes with ${text(requested)} ${resource} allocatable`;
  return {
    headline: `Insufficient ${resource}: the DaemonSets request ${text(requested)}, and ${where} ${certain ? 'has at most' : 'may have only'} ${text(free)}, ${text(requested - free)} too little.`,
    details: requestsTable(pods, resource),
    fix: `${pool.isBuiltIn ? '' : `${larger}, `}lower their requests, or keep one off the pool.`,
  };
}

export function explainTotals(cause: CapacityCause & { kind: 'too-many-pods' }, words: Vocabulary): Explanation {
  const { resource, requested, confined, rooms, late, growth } = cause;
  if (resource === 'pods') {
    return explainSlots(cause, words);
  }
  const text = (amount: number): string => quantityText(resource, amount);
  const free = sum(rooms.map((room) => room.free));
  const roomOf = ({ template, nodes, free: left, daemons }: Room): [string, string] => [
    `pool ${template.pool.name}`,
    `at most ${text(left)} on ${nodes === Infinity ? 'any number of nodes' : count(nodes, 'node')}${daemons > 0 ? ', beside its DaemonSets' : ''}`,
  ];
  const isLimited = rooms.some(({ bound }) => bound === 'limits');
  return withLatePools(late, words, {
    headline: `Insufficient ${resource}: the pods that can run only on these pools request ${text(requested)}, and there is at most ${text(free)}, ${text(requested - free)} too little.`,
    details: [...table(rooms, roomOf), ...requestsTable(confined, resource)],
    fix: `${growth ? growthText(growth, words) : isLimited ? "raise the pool's `limits`" : 'add nodes'}, ${rooms.every(({ bound }) => bound === 'limits') ? '' : `${largerNodesFix(resource, poolsOf(rooms), words)}, `}or lower the requests.`,
  });
}

function poolsOf(rooms: readonly Room[]): PoolModel[] {
  return rooms.map(({ template }) => template.pool);
}

/** The largest first. */
function requestsTable(pods: readonly PodModel[], resource: string): string[] {
  const replicasOf = (pod: PodModel): number => (pod.daemon ? 1 : knownOr(pod.replicas, 0));
  const totalOf = (pod: PodModel): number => replicasOf(pod) * requestOf(pod, resource);
  return table(
    [...pods].sort((a, b) => totalOf(b) - totalOf(a)),
    (pod) => [
      podText(pod),
      `${replicasOf(pod) > 1 ? `${replicasOf(pod)} x ` : ''}${quantityText(resource, requestOf(pod, resource))}`,
    ],
  );
}

function enough(growth: Growth | undefined, words: Vocabulary): string {
  return growth ? ` It is enough to ${growthText(growth, words)}.` : '';
}

function explainSlots(
  { requested: pods, confined, rooms, late, growth }: CapacityCause & { kind: 'too-many-pods' },
  words: Vocabulary,
): Explanation {
  const bounds = new Set(rooms.map(({ bound }) => bound));
  const fixes = [
    ...(bounds.has('limits') ? ["raise the pool's `limits`"] : []),
    ...(bounds.has('selector') ? ["let the pods' selectors pick more nodes"] : []),
    ...(bounds.has('size') ? ['use larger instance types, more nodes'] : []),
  ];
  const maxPods = maxPodsIn(poolsOf(rooms), words);
  const last = maxPods
    ? `${bounds.has('size') ? '' : 'set '}a higher ${maxPods}`
    : `${bounds.has('size') ? '' : 'run '}fewer replicas`;
  const only =
    late.length > 0 ? 'have only these pools at the time of their installation' : 'can run only on these pools';
  return withLatePools(late, words, {
    headline: `${count(pods, 'pod')} ${only}, which have room for ${sum(rooms.map(({ free }) => free))}.`,
    details: [
      ...table(rooms, (room) => [room.template.pool.name, roomText(room)]),
      ...confined.flatMap(proportionText),
    ],
    fix: `${fixes.join(', ')}, or ${last}.${enough(growth, words)}`,
  });
}

/** Nobody wrote such a number of replicas, so it needs an explanation. */
function proportionText(pod: PodModel): string[] {
  const text = `${pod.replicas} are replicas of ${podText(pod)}, which grows with all nodes as its \`nodesPerReplica\` says.`;
  return pod.nodesPerReplica && knownOr(pod.replicas, 0) > 1 ? [text] : [];
}

export function explainNoPoolInTime(
  { pod, late }: CapacityCause & { kind: 'no-pool-in-time' },
  words: Vocabulary,
): Explanation {
  const headline = `${podText(pod)} may be installed before any pool that it can run on.`;
  return withLatePools(late, words, {
    headline,
    fix: words.placement ? 'pin it to one of them.' : 'let it wait for one of them, with `depends_on`.',
  });
}

/** Where the order of the apply is why room lacks, it says so, and offers another order first. */
function withLatePools(
  late: readonly LatePool[],
  words: Vocabulary,
  { headline, details = [], fix }: Explanation,
): Explanation {
  const movable = late.filter((each) => orderFix(each, words) !== undefined);
  const lines = [...groupBy(movable.length > 0 ? movable : late, ({ timing }) => timing)].map(([timing, alike]) => {
    const names = (nameOf: (each: LatePool) => string): string => listText(unique(alike.map(nameOf)));
    const [pools, addons] = [names(({ pool }) => pool.name), names(({ waiter }) => waiter.path)];
    return timing === 'after'
      ? `Not counted: ${pools}, which Terraform creates only after it has waited for ${addons}.`
      : `Not counted: ${pools}, in ${names(({ pool }) => pool.installation!.stack)}, which may be applied after ${addons}.`;
  });
  return {
    headline,
    details: [...details, ...lines],
    fix: [...unique(movable.map((each) => orderFix(each, words))), fix].join('; or '),
  };
}

/** There is none for what a pool needs in any order, such as DNS or its scaler. */
function orderFix({ pool, waiter, timing }: LatePool, words: Vocabulary): string | undefined {
  const { stack, stage } = waiter.installation!;
  if (timing === 'unordered') {
    return words.orderStacks;
  }
  if (stage < Stage.BEFORE_ADDONS) {
    return undefined;
  }
  return stack === pool.installation!.stack
    ? `change the order: ${words.dropPoolOrder}`
    : "change the order: move the pool into the add-on's stack or an earlier one";
}

function roomText({ nodes, bound, allocatable: slots, daemons }: Room): string {
  const each = `${count(slots, 'pod slot')}, ${Math.min(slots, daemons)} of them for DaemonSets`;
  if (nodes === Infinity) {
    return `each node has ${each}`;
  }
  return bound === 'limits'
    ? `its limits allow at most ${count(nodes, 'node')} of up to ${each}`
    : `${count(nodes, 'node')} of ${each}`;
}
