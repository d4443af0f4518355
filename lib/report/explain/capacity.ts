import { Bound, CapacityCause, Room, Shortfall } from '../../check/problem';
import { currentKey, HOSTNAME_LABEL, REGION_LABEL, ZONE_LABEL } from '../../kubernetes/labels';
import { Explanation } from '../../model/finding';
import { podText } from '../../model/workload';
import { sum, unique } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { count, table } from '../../util/wording';

const NOUNS = new Map([
  [HOSTNAME_LABEL, 'node'],
  [ZONE_LABEL, 'zone'],
  [REGION_LABEL, 'region'],
]);

export function explainShortfall({ pod, spread, needed, domains, supplies }: Shortfall): Explanation {
  const key = spread.topologyKey;
  const noun = NOUNS.get(currentKey(key)) ?? 'topology domain';
  const fixes: Record<Bound, string> = {
    values: noun === 'zone' ? 'add subnets in more zones' : `add pools with other values of ${key}`,
    selector: `let its selector and affinity pick more ${noun}s`,
    size: 'give its pools more nodes',
    limits: 'raise the limits of its pools',
  };
  const replicas = pod.replicas === UNKNOWN ? 'Its replicas' : `Its ${count(pod.replicas, 'replica')}`;
  const need =
    needed === UNKNOWN
      ? `has a token for its replicas, which need ${noun}s of their own`
      : `needs ${count(needed, noun)}`;
  return {
    headline: `${podText(pod)} ${need}, and its pools cover ${domains}.`,
    details: [
      `${replicas} must ${spread.minDomains ? 'be spread over' : 'differ in'} ${key}.`,
      ...table(supplies, (each) => [
        each.pool.name,
        each.domains === UNKNOWN ? 'has a token for its size or its limits' : `at most ${count(each.domains, noun)}`,
      ]),
    ],
    fix: `${unique(supplies.map(({ bound }) => fixes[bound])).join(', or ')}, or lower its replicas.`,
  };
}

export function explainDaemonSets({
  pool,
  slots,
  daemons,
}: CapacityCause & { kind: 'too-many-daemon-sets' }): Explanation {
  return {
    headline: `A node of pool ${pool.name} has ${count(slots, 'pod slot')}, for ${daemons} DaemonSets.`,
    fix: 'use larger instance types, or a higher `maxPods`.',
  };
}

export function explainSlots({ pods, rooms }: CapacityCause & { kind: 'too-many-pods' }): Explanation {
  const bounds = new Set(rooms.map(({ bound }) => bound));
  const fixes = [
    ...(bounds.has('limits') ? ["raise the pool's `limits`"] : []),
    ...(bounds.has('selector') ? ["let the pods' selectors pick more nodes"] : []),
    ...(bounds.has('size') ? ['use larger instance types, more nodes'] : []),
  ];
  return {
    headline: `${count(pods, 'pod')} can run only on these pools, which have room for ${sum(rooms.map(({ free }) => free))}.`,
    details: table(rooms, (room) => [room.template.pool.name, roomText(room)]),
    fix: `${fixes.join(', ')}, or ${bounds.has('size') ? '' : 'set '}a higher \`maxPods\`.`,
  };
}

function roomText({ nodes, bound, slots, daemons }: Room): string {
  const each = `${count(slots, 'pod slot')}, ${Math.min(slots, daemons)} of them for DaemonSets`;
  if (nodes === Infinity) {
    return `each node has ${each}`;
  }
  return bound === 'limits'
    ? `its limits allow at most ${count(nodes, 'node')} of up to ${each}`
    : `${count(nodes, 'node')} of ${each}`;
}
