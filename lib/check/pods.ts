import { Finding, FindingCode, messageOf, Severity } from '../model/finding';
import { table } from '../util/wording';
import { blockingTaint, canRunImages, fit } from './match/fit';
import { podText } from '../readers/known-pods';
import { selectedShare, Share } from './match/node-match';
import { PodProfile } from '../model/profiles';
import { isCertain, mustRun, SeatedPod, Seating } from './match/seating';
import { tolerationOf } from '../kubernetes/toleration';

/** Every pod has a pool that takes it, and none can land on a node that cannot run its images. */
export function podFindings(seating: Seating): Finding[] {
  return seating.pods
    .filter(({ pod }) => mustRun(pod))
    .flatMap((seated) => [...nowhereToRun(seated, seating), ...wrongArchitecture(seated)]);
}

/** A finding about a pod. If the pod is in doubt, or a token decides whether it exists, it cannot be an error. */
export function aboutPod({ workload, pod }: SeatedPod, code: string, message: string, pool?: string): Finding {
  const isError = code !== FindingCode.UNVERIFIABLE && isCertain(pod);
  const [headline, ...details] = message.split('\n  ');
  const text = [headline, ...provenance(pod), ...details].join('\n  ');
  return {
    code: isError ? code : FindingCode.UNVERIFIABLE,
    severity: isError ? Severity.ERROR : Severity.WARNING,
    path: workload.path,
    message: pod.uncertain ? `If a token switches it on: ${text}` : text,
    pod: pod.name,
    ...(pool === undefined ? {} : { pool }),
  };
}

/** The lines that say where a pod is written, and what is not known about it. */
export function provenance({ origin, doubt }: PodProfile): string[] {
  return [...(origin ? [`At ${origin}`] : []), ...(doubt ? [doubt] : [])];
}

function nowhereToRun(seated: SeatedPod, seating: Seating): Finding[] {
  const { pod, options } = seated;
  if (pod.daemon || options.sure.length > 0) {
    return [];
  }
  const { pools } = seating.cluster;
  const reasons = table(pools, (pool) => [pool.name, seating.reason(pod, pool)]);
  if (options.possible.length > 0) {
    const headline = `${podText(pod)} may have nowhere to run: that hangs on what is known only at apply.`;
    const fix = 'give its placement as plain values and select by labels that the pool declares, or acknowledge this.';
    return [aboutPod(seated, FindingCode.UNVERIFIABLE, messageOf(headline, reasons, fix))];
  }
  if (seating.mayRunElsewhere(pod)) {
    const headline = `${podText(pod)} fits none of the ${pools.length} declared pools, but the cluster may have others.`;
    const fix = 'describe the other pools with ExistingNodePool, and set `allPoolsDeclared`.';
    return [aboutPod(seated, FindingCode.UNVERIFIABLE, messageOf(headline, reasons, fix))];
  }
  const headline = `${podText(pod)} has nowhere to run: 0/${pools.length} pools are available.`;
  const fix = pod.wayOut ?? wayOut(pod, seating);
  return [aboutPod(seated, FindingCode.UNSCHEDULABLE, messageOf(headline, reasons, fix))];
}

function wayOut(pod: PodProfile, { cluster }: Seating): string {
  const suitable = cluster.pools.flatMap((pool) =>
    pool.nodes.filter((node) => canRunImages(pod, node)).map((node) => ({ pool, node })),
  );
  if (suitable.some(({ pool, node }) => fit(pod, node, pool) !== 'no')) {
    return 'give the pool a node, or make it `autoscaled` and run an autoscaler.';
  }
  if (pod.architectures?.length === 1 && !pod.pinned && !pod.origin) {
    return `add an ${pod.architectures[0]} pool, or pin it to one with \`pool\`.`;
  }
  if (suitable.length === 0) {
    return 'add a pool that can run its images.';
  }
  const tainted = suitable.find(({ node }) => blockingTaint(pod, node) && selectedShare(pod, node) !== Share.NONE);
  if (tainted && pod.origin) {
    const toleration = JSON.stringify(tolerationOf(blockingTaint(pod, tainted.node)!));
    return `add the toleration ${toleration} for pool ${tainted.pool.name}, or add a pool without that taint.`;
  }
  if (tainted) {
    return 'tolerate the taint (with `pool`, `allowSpot`, `allowBurstable` or `tolerations`), or add a pool without it.';
  }
  return pod.pinned
    ? 'pin it to a pool that suits its images and its selector.'
    : 'change its selector or affinity, or give a pool the labels that it asks for.';
}

function wrongArchitecture(seated: SeatedPod): Finding[] {
  const { pod, options } = seated;
  if ((pod.architectures?.length ?? 2) > 1) {
    return [];
  }
  const sure = options.sure.filter(({ node }) => !canRunImages(pod, node));
  const wrong = sure.length > 0 ? sure : options.possible.filter(({ node }) => !canRunImages(pod, node));
  if (wrong.length === 0) {
    return [];
  }
  const [architecture] = pod.architectures!;
  const message = messageOf(
    `${podText(pod)} ${sure.length > 0 ? 'can' : 'might'} land on a node that cannot run its ${architecture} images.`,
    table(wrong, ({ pool, node }) => [pool.name, `is ${node.architecture}, and nothing keeps the pod off it`]),
    `give it the node selector kubernetes.io/arch=${architecture}${pod.origin ? '' : '; for a chart, declare the path of its selector'}.`,
  );
  return [aboutPod(seated, sure.length > 0 ? FindingCode.ARCHITECTURE_MISMATCH : FindingCode.UNVERIFIABLE, message)];
}
