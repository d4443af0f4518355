import { BringUpEvent, eventText, seatText } from './events';
import { Deadlock, Replay } from './replay';
import { NOT_READY_TAINT } from '../../kubernetes/taint';
import { Finding, FindingCode, messageOf, Severity } from '../../model/finding';
import { podText } from '../../readers/known-pods';
import { groupBy, sortedBy } from '../../util/collections';
import { listText } from '../../util/wording';
import { isCertain, mustRun, Seat, SeatedPod, Seating } from '../match/seating';

/** Nothing in the bring-up waits for itself, or for a service that the cluster lacks. */
export function deadlockFindings(seating: Seating, replay: Replay): Finding[] {
  const deadlocks = sortedBy(replay.deadlocks(), ({ cycle }) => eventText(cycle[0]));
  const cycles = [...groupBy(deadlocks, causeOf).values()].map((alike) => cycleFinding(alike, seating.cluster.path));
  return [...cycles, ...missingDns(seating), ...missingServiceProxy(seating)];
}

/** The same for deadlocks that differ only in the nodes where they happen. */
function causeOf({ cycle, certain }: Deadlock): string {
  const links = cycle.map((event) => {
    if (event.type === 'run') {
      return [event.pod.workload.path, podText(event.pod.pod)];
    }
    return event.type === 'clear' ? event.key : eventText(event);
  });
  return JSON.stringify([certain, links]);
}

function cycleFinding([{ cycle, certain }, ...alike]: readonly Deadlock[], clusterPath: string): Finding {
  const [first, ...rest] = cycle.map(eventText);
  const pods = cycle.flatMap((event) => (event.type === 'run' ? event.pod : []));
  const seats = alike.flatMap((other) =>
    other.cycle.flatMap((event): Seat | [] => (event.type === 'clear' ? event.seat : [])),
  );
  const details = [
    first,
    ...[...rest, first].map((text) => `only after ${text}`),
    ...(seats.length > 0 ? [`The same holds for ${listText([...new Set(seats.map(seatText))])}.`] : []),
    ...pods.flatMap(({ pod }) => (pod.origin ? `${podText(pod)} is at ${pod.origin}` : [])),
    ...pods.flatMap(({ pod }) => pod.doubt ?? []),
  ];
  const part = pods[0]?.workload ?? cycle.find((event) => event.type === 'install')?.part;
  return {
    ...verdict(certain),
    path: part?.path ?? clusterPath,
    message: messageOf(`${condition(certain, pods)} this waits for itself:`, details, wayOut(cycle)),
    ...(pods.length > 0 ? { pod: pods[0].pod.name } : {}),
  };
}

function verdict(certain: boolean): Pick<Finding, 'code' | 'severity'> {
  return certain
    ? { code: FindingCode.STARTUP_DEADLOCK, severity: Severity.ERROR }
    : { code: FindingCode.UNVERIFIABLE, severity: Severity.WARNING };
}

function condition(certain: boolean, pods: readonly SeatedPod[]): string {
  if (certain) {
    return 'The cluster cannot come up, since';
  }
  const pod = pods.find((each) => !isCertain(each.pod))?.pod;
  if (!pod) {
    return 'Unless a pool that is not declared breaks the cycle,';
  }
  return pod.uncertain ? `If a token switches ${podText(pod)} on,` : `If ${podText(pod)} runs as it is written,`;
}

/** Names the links of the cycle that are easiest to break. */
function wayOut(cycle: readonly BringUpEvent[]): string {
  const links = cycle.map((event, index) => [event, cycle[(index + 1) % cycle.length]]);
  const moves = links.flatMap(([event, next]) =>
    event.type === 'install' && next.type === 'stack'
      ? `move ${event.part.path} into stack ${next.stack}, or move what waits for it into a later stack`
      : [],
  );
  const fixes =
    moves.length > 0 ? moves : links.flatMap(([event, next]) => (event.type === 'run' ? fixFor(event, next) : []));
  return `${[...new Set(fixes)].join('; or ') || 'drop the `after` or `dependsOn` that closes the cycle'}.`;
}

function fixFor({ pod: { pod, workload } }: BringUpEvent & { type: 'run' }, awaited: BringUpEvent): string | [] {
  const name = podText(pod);
  switch (awaited.type) {
    case 'dns':
      return `give ${name} the dnsPolicy Default`;
    case 'clear':
      return awaited.key === NOT_READY_TAINT.key
        ? `put ${name} on the host network and let it tolerate ${awaited.key}`
        : `let ${name} tolerate ${awaited.key}${pod.origin ? '' : ' (declare it `startup`)'}`;
    case 'install':
      return `let ${workload.path} be installed earlier, without \`after\`, \`dependsOn\` or a \`pool\` that must be launched`;
    case 'open':
      return `give ${name} a pool that has nodes from the start`;
    default:
      return [];
  }
}

function missingDns(seating: Seating): Finding[] {
  if (seating.cluster.hasDns || seating.withRole('dns').length > 0) {
    return [];
  }
  const waiting = seating.pods
    .map(({ pod }) => pod)
    .filter((pod) => pod.needsDns && pod.usesClusterDns && mustRun(pod));
  const message = messageOf(
    `Nothing provides cluster DNS, so ${listText(waiting.map(podText))} cannot start.`,
    [],
    'keep CoreDNS, or declare the pod that replaces it with `provides`.',
  );
  return waiting.length > 0 ? [{ ...verdict(waiting.some(isCertain)), path: seating.cluster.path, message }] : [];
}

function missingServiceProxy(seating: Seating): Finding[] {
  if (seating.cluster.hasServiceProxy || seating.withRole('service-proxy').length > 0) {
    return [];
  }
  const message = messageOf(
    'Nothing routes Services, so no pod can reach the API server or cluster DNS.',
    [],
    'keep kube-proxy, add Cilium, or declare the pod that replaces it with `provides`.',
  );
  return [{ ...verdict(true), path: seating.cluster.path, message }];
}
