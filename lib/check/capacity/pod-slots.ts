import { overloaded } from './allocation';
import { seatsInTime } from './in-time';
import { Finding, FindingCode, messageOf, Severity } from '../../model/finding';
import { groupBy, sum } from '../../util/collections';
import { count, table } from '../../util/wording';
import { isCertain, Seat, SeatedPod, Seating } from '../match/seating';

/** The pods fit into the pod slots that DaemonSets leave. What a token decides is taken to be enough. */
export function podSlotFindings(seating: Seating): Finding[] {
  const permanent = seating.pods.filter(({ pod }) => !pod.optional && !pod.transient && isCertain(pod));
  const daemons = new Map(seating.seats.map((seat) => [seat, 0]));
  for (const { options } of permanent.filter(({ pod }) => pod.daemon)) {
    options.sure.forEach((seat) => daemons.set(seat, daemons.get(seat)! + 1));
  }
  const crowded = seating.seats.filter((seat) => daemons.get(seat)! > (seat.node.podSlots ?? Infinity));
  const others = permanent.filter(({ pod }) => !pod.daemon && !seating.mayRunElsewhere(pod));
  return [...crowded.map((seat) => tooManyDaemons(seat, daemons.get(seat)!)), ...tooManyPods(others, daemons, seating)];
}

function tooManyDaemons({ pool, node }: Seat, daemons: number): Finding {
  const headline = `A node of pool ${pool.name} has ${count(node.podSlots!, 'pod slot')}, for ${daemons} DaemonSets.`;
  const message = messageOf(headline, [], 'use larger instance types, or a higher `maxPods`.');
  return {
    code: FindingCode.INSUFFICIENT_CAPACITY,
    severity: Severity.ERROR,
    path: pool.path,
    pool: pool.name,
    message,
  };
}

function tooManyPods(pods: readonly SeatedPod[], daemons: ReadonlyMap<Seat, number>, seating: Seating): Finding[] {
  const nodes = ({ pool }: Seat): number => seating.maxNodes(pool) ?? Infinity;
  const roomOn = (seat: Seat): number => {
    const perNode = (seat.node.podSlots ?? Infinity) - daemons.get(seat)!;
    // A node too small for its DaemonSets has a finding of its own.
    return perNode < 0 ? Infinity : perNode && perNode * nodes(seat);
  };
  const room = new Map(seating.seats.map((seat) => [seat, roomOn(seat)]));
  let demands = [...groupBy(pods, (seated) => seatsInTime(seated, seating))]
    .filter(([holders]) => holders.length > 0 && holders.every((seat) => room.get(seat)! < Infinity))
    .map(([holders, group]) => ({ holders, units: sum(group.map(({ pod }) => pod.replicas ?? 0)) }));

  const findings: Finding[] = [];
  for (let found = overloaded(demands, room); found; found = overloaded(demands, room)) {
    const full = found;
    const isConfined = ({ holders }: { holders: readonly Seat[] }): boolean => holders.every((seat) => full.has(seat));
    const wanted = sum(demands.filter(isConfined).map(({ units }) => units));
    const seats = seating.seats.filter((seat) => full.has(seat));
    const message = messageOf(
      `${count(wanted, 'pod')} can run only on these pools, which have room for ${sum(seats.map((seat) => room.get(seat)!))}.`,
      table(seats, (seat) => [
        seat.pool.name,
        `${count(nodes(seat), 'node')} of ${count(seat.node.podSlots!, 'pod slot')}, ${daemons.get(seat)} of them for DaemonSets`,
      ]),
      'use larger instance types, more nodes, or a higher `maxPods`.',
    );
    const [{ pool }] = seats;
    const about = seats.length === 1 ? { path: pool.path, pool: pool.name } : { path: seating.cluster.path };
    findings.push({ code: FindingCode.INSUFFICIENT_CAPACITY, severity: Severity.ERROR, ...about, message });
    demands = demands.filter((demand) => !isConfined(demand));
  }
  return findings;
}
