import { seatText } from './bring-up/events';
import { aboutPod } from './pods';
import { Finding, FindingCode, messageOf, Severity } from '../model/finding';
import { groupBy } from '../util/collections';
import { blockingTaint, canRunImages, fit, misfitReason } from './match/fit';
import { podText } from '../readers/known-pods';
import { selectedShare, Share } from './match/node-match';
import { PodProfile } from '../model/profiles';
import { Seat, SeatedPod, Seating } from './match/seating';

/** Each DaemonSet reaches the pools that it is meant for, and each accelerator has its device plugin. */
export function daemonSetFindings(seating: Seating): Finding[] {
  const daemons = seating.pods.filter(({ pod }) => pod.daemon && !pod.optional);
  return [...daemons.flatMap((seated) => gaps(seated, seating)), ...missingDevicePlugins(seating)];
}

/** One finding a pool, so that one pool can be exempted. */
function gaps(seated: SeatedPod, seating: Seating): Finding[] {
  const { pod } = seated;
  const missed = seating.seats.filter((seat) => isMissed(pod, seat));
  return [...groupBy(missed, ({ pool }) => pool)].map(([pool, seats]) => {
    const certain = seats.find(({ node }) => fit(pod, node, pool) === 'no');
    const seat = certain ?? seats[0];
    const message = messageOf(
      `${podText(pod)} ${certain ? 'misses' : 'may miss nodes of'} ${seatText(seat)}.`,
      [`${pool.name}  ${misfitReason(pod, seat.node)}`],
      `${wayOut(pod, seat)}, or exempt the pool with \`cluster.acknowledge\`.`,
    );
    return aboutPod(seated, certain ? FindingCode.DAEMONSET_GAP : FindingCode.UNVERIFIABLE, message, pool.name);
  });
}

function isMissed(pod: PodProfile, { node }: Seat): boolean {
  if (pod.daemon === 'every-node') {
    return fit(pod, node, { suitsPods: false }) !== 'yes';
  }
  return selectedShare(pod, node) >= Share.SOME && fit(pod, node, { suitsPods: true }) === 'no';
}

function wayOut(pod: PodProfile, { node }: Seat): string {
  if (!canRunImages(pod, node)) {
    return `build its images for ${node.architecture}`;
  }
  return blockingTaint(pod, node) ? 'give it a toleration of that taint' : 'widen its selector or affinity';
}

function missingDevicePlugins(seating: Seating): Finding[] {
  const unserved = seating.seats.filter((seat) => {
    const accelerator = seat.node.needsDevicePlugin;
    const plugins = accelerator && seating.withRole(`${accelerator}-device-plugin`);
    return plugins && !plugins.some(({ options }) => options.possible.includes(seat));
  });
  return [...groupBy(unserved, ({ pool }) => pool)].map(([pool, [{ node }]]) => ({
    code: FindingCode.DEVICE_PLUGIN_MISSING,
    severity: Severity.WARNING,
    path: pool.path,
    pool: pool.name,
    message: messageOf(
      `No ${node.needsDevicePlugin} device plugin runs on pool ${pool.name}, so no pod can ask for its accelerators.`,
      [],
      `add ${node.needsDevicePlugin === 'nvidia' ? 'NvidiaDevicePlugin' : "the vendor's device plugin"}, or describe the one that you run with ExistingWorkloads.`,
    ),
  }));
}
