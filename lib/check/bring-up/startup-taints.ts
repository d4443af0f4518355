import { seatText } from './events';
import { Remover, removersOf } from './removers';
import { NOT_READY_TAINT } from '../../kubernetes/taint';
import { Finding, FindingCode, messageOf, Severity } from '../../model/finding';
import { PoolProfile } from '../../model/profiles';
import { KNOWN_STARTUP_KEYS, podText } from '../../readers/known-pods';
import { StartupTaint } from '../../readers/startup-taint';
import { listText, table } from '../../util/wording';
import { misfitReason } from '../match/fit';
import { Seat, Seating } from '../match/seating';

/** Every taint that a node starts with has a remover that can reach the node and recognise it. */
export function startupTaintFindings(seating: Seating): Finding[] {
  const removers = removersOf(seating);
  const { hasCni, pools } = seating.cluster;
  const declaresCni = !hasCni && removers.has(NOT_READY_TAINT.key);
  const ofPools = pools.flatMap((pool) => {
    const seats = seating.seats.filter((seat) => seat.pool === pool);
    const keys = [...(declaresCni ? [NOT_READY_TAINT] : []), ...pool.startupTaints].map(({ key }) => key);
    return [
      ...[...new Set(keys)].flatMap((key) => notRemoved(key, seats, removers.get(key) ?? [])),
      ...misdeclared(pool, (key) => KNOWN_STARTUP_KEYS.has(key) || removers.has(key)),
      ...unrecognised(pool),
    ];
  });
  return hasCni || declaresCni ? ofPools : [...noCni(seating), ...ofPools];
}

/** One finding, however many pools suffer from it. */
function noCni({ cluster, seats }: Seating): Finding[] {
  const pools = [...new Set(seats.map(({ pool }) => `pool ${pool.name}`))];
  const message = messageOf(
    `The cluster has no CNI, so the nodes of ${listText(pools)} wait for one for ever and never become Ready.`,
    [],
    `add a CNI such as Cilium, or declare yours as the remover of ${NOT_READY_TAINT.key} in \`removesTaints\`.`,
  );
  const finding = { code: FindingCode.STARTUP_DEADLOCK, severity: Severity.ERROR, path: cluster.path, message };
  return pools.length > 0 ? [finding] : [];
}

function notRemoved(key: string, seats: readonly Seat[], removers: readonly Remover[]): Finding[] {
  const seat = seats.find((each) => !removers.some((remover) => obstacle(remover, each) === undefined));
  if (!seat) {
    return [];
  }
  const details = removers.map((remover) => obstacle(remover, seat)!);
  if (key === NOT_READY_TAINT.key) {
    const headline = `No CNI runs on ${seatText(seat)}, so its nodes wait for one for ever and never become Ready.`;
    return [aboutPool(seat.pool, FindingCode.STARTUP_DEADLOCK, messageOf(headline, details, 'let the CNI run there.'))];
  }
  const headline = `Nothing removes the start-up taint ${key} from ${seatText(seat)}, so its nodes never take pods.`;
  const add = 'add the component that removes it, or name that component in its `removesTaints`';
  const fix = `${removers.length > 0 ? 'let its remover run there' : add}; or drop the taint from \`startupTaints\`.`;
  return [aboutPool(seat.pool, FindingCode.STARTUP_TAINT_NOT_REMOVED, messageOf(headline, details, fix))];
}

/** Why the remover cannot serve the nodes. A controller with no pool at all has a finding of its own. */
function obstacle({ controller, onNode }: Remover, seat: Seat): string | undefined {
  if (onNode && !onNode.options.possible.includes(seat)) {
    return `${podText(onNode.pod)} must run there, but the pool ${misfitReason(onNode.pod, seat.node)}`;
  }
  if (controller?.pod.replicas === 0) {
    return `${podText(controller.pod)} has no replicas`;
  }
  if (controller?.pod.daemon && controller.options.possible.every(({ pool }) => pool.size === 0)) {
    return `${podText(controller.pod)} fits no pool that has nodes`;
  }
  return undefined;
}

function misdeclared(pool: PoolProfile, isStartupKey: (key: string) => boolean): Finding[] {
  const keys = new Set(pool.nodes.flatMap(({ taints }) => taints.map(({ key }) => key)).filter(isStartupKey));
  return [...keys].map((key) => {
    const message = messageOf(
      `Pool ${pool.name} declares the start-up taint ${key} as a permanent one.`,
      ['Pods pinned to the pool would tolerate it and start too early, and no node would be launched for the others.'],
      'move it from `taints` to `startupTaints`.',
    );
    return aboutPool(pool, FindingCode.STARTUP_TAINT_MISDECLARED, message);
  });
}

function unrecognised(pool: PoolProfile): Finding[] {
  const { key } = StartupTaint.CLOUD_PROVIDER;
  if (!pool.unrecognised?.length || !pool.startupTaints.some((taint) => taint.key === key)) {
    return [];
  }
  const message = messageOf(
    `The cloud controller cannot recognise these nodes of pool ${pool.name}, so they keep ${key} for ever.`,
    table(pool.unrecognised, ({ nodeName, machineName }) => [
      nodeName,
      `has no provider id, and its machine is named ${machineName}`,
    ]),
    "start each kubelet with --provider-id, or with --hostname-override set to the machine's exact name. " +
      'Removing the taint by hand skips the initialisation that it stands for.',
  );
  return [aboutPool(pool, FindingCode.NODE_NAME_MISMATCH, message)];
}

function aboutPool(pool: PoolProfile, code: string, message: string): Finding {
  return { code, severity: Severity.ERROR, path: pool.path, message, pool: pool.name };
}
