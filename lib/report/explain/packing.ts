import { growthText, largerDiskText, otherTypeFix, pendingFixes, pendingLines } from './shortages';
import { Vocabulary } from './vocabulary';
import { PackingCause } from '../../check/cause';
import { quantityText } from '../../kubernetes/quantity';
import { requirementText } from '../../kubernetes/requirement';
import { Explanation } from '../../model/finding';
import { podText } from '../../model/workload';
import { UNKNOWN, knownOr } from '../../util/unknown';
import { listText } from '../../util/wording';

type PendingCause = PackingCause & { kind: 'pending' };

const ENDINGS: Record<PendingCause['verdict'], string> = {
  proved: 'in any order of scheduling the pods',
  pools: 'on the declared pools, but the cluster may have others',
  pods: 'near the declared pods, but the cluster may have others',
  unknown: 'going by what is known of the pods',
  order: 'in some orders of scheduling the pods',
  estimate: 'if the nodes have no more allocatable resources than estimated',
  last: 'once the long-running pods have been scheduled',
};

export function explainPacking(cause: PackingCause, words: Vocabulary): Explanation {
  switch (cause.kind) {
    case 'pending':
      return explainPending(cause, words);
    case 'no-neighbour': {
      if (!cause.certain && cause.pod.podAffinity!.every(({ topologyKey }) => topologyKey === UNKNOWN)) {
        return {
          headline: `The affinity of ${podText(cause.pod)} to other pods, if it has one, is unknown until apply, so it is not checked.`,
          fix: `write the affinity out, or ${words.acknowledge}.`,
        };
      }
      const terms = cause.pod.podAffinity!.map(
        ({ selector }) => selector?.map(requirementText).join(', ') ?? 'no labelSelector',
      );
      return {
        headline: `${podText(cause.pod)} must run near a pod that matches its affinity, and no declared pod ${cause.certain ? 'does' : 'is known to'}.`,
        details: [`Every node didn't match pod affinity rules. One pod must match all of: ${terms.join('; ')}.`],
        fix: `declare that pod, correct the labels and namespaces of the terms, or make the affinity a preferred one.`,
      };
    }
    case 'crowded-out': {
      const [requested, free] = [cause.requested, cause.free].map((amount) => quantityText(cause.resource, amount));
      return {
        headline: `${podText(cause.pod)} can be crowded out of a node of pool ${cause.pool.name} by pods that are scheduled first.`,
        details: [
          `Insufficient ${cause.resource}: it requests ${requested}, and they leave ${free}. Nothing reserves resources for it, and it cannot preempt them.`,
        ],
        fix: 'give it a higher priority, such as priorityClassName: system-node-critical.',
      };
    }
    case 'too-large':
      return {
        headline: `The cluster has more than ${cause.pods} pods or ${cause.nodes} nodes, which is the most that Kubernetes supports.`,
        details: ['Only the totals of each resource are checked, and not whether the pods can be packed.'],
        fix: `correct the replicas and the sizes, or ${words.acknowledge}.`,
      };
  }
}

function explainPending(
  { pod, replicas, others, pending, growth, larger, verdict }: PendingCause,
  words: Vocabulary,
): Explanation {
  const ending = ENDINGS[verdict];
  const total = knownOr(pod.replicas, replicas);
  const share = total > 1 && !pod.daemon ? ` for ${replicas} of its ${total} replicas` : '';
  const isProved = verdict === 'proved';
  const rivals = others.length > 0 ? listText(others.map(podText)) : undefined;
  const fixes = [
    ...(larger ? [largerFix(larger, words)] : []),
    ...(growth ? [growthText(growth, words)] : []),
    ...pendingFixes(pending, words),
    ...(verdict === 'pools' ? [words.declareOtherPools] : []),
    ...(verdict === 'pods' ? [words.declareOtherPods] : []),
  ];
  return {
    headline: isProved
      ? `${podText(pod)} cannot have all its pods running${rivals ? ` beside ${rivals}` : ''}, ${ending}.`
      : `${podText(pod)} finds no node${share} ${ending}.`,
    details: [
      ...(isProved && share ? [`In one order, no node is found${share}:`] : []),
      ...pendingLines(pending),
      ...(rivals && !isProved ? [`This also affects: ${rivals}.`] : []),
    ],
    fix: `${fixes.join('; or ') || 'give its pools more nodes'}.`,
  };
}

function largerFix({ pool, type, needsDisk }: NonNullable<PendingCause['larger']>, words: Vocabulary): string {
  const change = pool.isBuiltIn ? 'add a pool with' : `give pool ${pool.name}`;
  return needsDisk ? `${change} ${largerDiskText(pool, words, type)}` : otherTypeFix(type!, pool);
}
