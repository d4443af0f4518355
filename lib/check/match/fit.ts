import { selectedShare, Share, shareMeeting } from './node-match';
import { requirementText } from '../../kubernetes/requirement';
import { Taint } from '../../kubernetes/taint';
import { bears, impliedTolerations, Toleration } from '../../kubernetes/toleration';
import { NodeProfile, PodProfile, PoolFacts } from '../../model/profiles';
import { Verdict } from '../../util/unknown';

const IMPLIED = [impliedTolerations(false, false), impliedTolerations(true, false), impliedTolerations(true, true)];

/** Whether the pod bears a taint, counting the tolerations that Kubernetes adds. */
export function podBears(pod: PodProfile, taint: Taint): Verdict {
  const verdict = bears(pod.tolerations, taint);
  if (verdict === 'yes' || bears(impliedFor(pod), taint) !== 'yes') {
    return verdict;
  }
  // Admission adds no default beside the pod's own toleration of the key, even one of another value.
  const isOwn = ({ key, effect }: Toleration): boolean => key === taint.key && (!effect || effect === taint.effect);
  return !pod.daemon && pod.tolerations.some(isOwn) ? verdict : 'yes';
}

/** The first permanent taint that keeps the pod off the nodes. */
export function blockingTaint(pod: PodProfile, node: NodeProfile): Taint | undefined {
  return node.taints.find((taint) => podBears(pod, taint) === 'no');
}

/** Whether the scheduler would put the pod on such a node once it has started. It knows nothing of images. */
export function fit(pod: PodProfile, node: NodeProfile, pool: Pick<PoolFacts, 'suitsPods'>): Verdict {
  let verdict: Verdict = 'yes';
  for (const taint of node.taints) {
    const answer = podBears(pod, taint);
    if (answer === 'no') {
      return answer;
    }
    verdict = answer === 'maybe' ? answer : verdict;
  }
  const share = selectedShare(pod, node);
  if (share === Share.NONE) {
    return 'no';
  }
  return share === Share.ALL || (share === Share.SOME && pool.suitsPods) ? verdict : 'maybe';
}

export function canRunImages(pod: PodProfile, node: NodeProfile): boolean {
  return pod.architectures?.includes(node.architecture) ?? true;
}

/** Why a pod does not fit, or may not, in the scheduler's words where it has any. */
export function misfitReason(pod: PodProfile, node: NodeProfile): string {
  if (!canRunImages(pod, node)) {
    return `is ${node.architecture}; the images are ${pod.architectures!.join(' and ')} only`;
  }
  const taint = blockingTaint(pod, node);
  if (taint) {
    return `had untolerated taint ${schedulerText(taint)}`;
  }
  const share = selectedShare(pod, node);
  if (share === Share.NONE) {
    return `didn't match Pod's node affinity/selector (${unmetText(pod, node)})`;
  }
  const doubtful = node.taints.find((each) => podBears(pod, each) === 'maybe');
  if (doubtful) {
    return `has taint ${schedulerText(doubtful)}, and a token decides whether it is tolerated`;
  }
  return share === Share.SOME
    ? `may or may not have a node with ${unmetText(pod, node)}`
    : 'may or may not match: that hangs on a token, or on an instance type that is newer than the library';
}

function impliedFor(pod: PodProfile): readonly Toleration[] {
  return IMPLIED[pod.daemon ? (pod.hostNetwork ? 2 : 1) : 0];
}

function schedulerText(taint: Taint): string {
  return `{${taint.key}: ${taint.value ?? ''}}`;
}

/** The requirements that fare worst on the node. */
function unmetText(pod: PodProfile, node: NodeProfile): string {
  const all = [...pod.requirements, ...(pod.affinityTerms?.flat() ?? [])];
  const shares = all.map((requirement) => shareMeeting([requirement], node));
  const worst = Math.min(Share.SOME, ...shares);
  const unmet = all.filter((_, index) => shares[index] === worst).map(requirementText);
  return [...new Set(unmet)].join(', ') || 'an empty term matches no node';
}
