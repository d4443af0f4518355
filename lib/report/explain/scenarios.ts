import { pendingFixes, pendingLines } from './shortages';
import { Vocabulary } from './vocabulary';
import { DrainCause, RolloutCause } from '../../check/cause';
import { Stranded } from '../../check/scenarios/drain';
import { ZoneLoss } from '../../check/scenarios/zone-loss';
import { PodDisruptionBudget } from '../../kubernetes/disruption';
import { Explanation } from '../../model/finding';
import { poolsText } from '../../model/pool';
import { podText } from '../../model/workload';
import { count, listText } from '../../util/wording';

export function explainDrain(cause: DrainCause, words: Vocabulary): Explanation {
  const pod = podText(cause.pod);
  const pools = poolsText(cause.pools.map(({ name }) => name));
  const consequence = `An upgrade or a replacement of ${pools} would be blocked by it, or would delete its pods by force.`;
  switch (cause.kind) {
    case 'strict-budget': {
      const { budget, why, replicas } = cause;
      const when = why === 'at-floor' ? ` once its autoscaler has taken it down to ${count(replicas!, 'replica')}` : '';
      const of =
        why === 'no-scale'
          ? ', which needs the replicas of a controller, and some of its pods have none'
          : replicas
            ? `, of ${count(replicas, 'replica')}`
            : '';
      const more = why === 'at-floor' ? "raise the autoscaler's minReplicas" : 'run more replicas';
      return {
        headline: `PodDisruptionBudget ${budget.name} allows no eviction of ${pod}${when}.`,
        details: [`${budgetText(budget)} has ${ruleText(budget)}${of}.`, consequence],
        fix:
          why === 'no-scale'
            ? "narrow its selector to a Deployment's or a StatefulSet's pods, or give it a number as minAvailable."
            : `set maxUnavailable to 1${budget.minAvailable === undefined ? '' : ` in place of minAvailable${budget.minAvailable === '100%' ? '' : `, or ${more}`}`}.`,
      };
    }
    case 'several-budgets':
      return {
        headline: `${pod} has ${cause.budgets.length} PodDisruptionBudgets, and the eviction API refuses a pod that has more than one.`,
        details: [`${listText(cause.budgets.map(budgetText))}.`, consequence],
        fix: 'narrow their selectors, so that one covers each pod.',
      };
    case 'nowhere-to-go':
      return {
        headline: `${pod} has nowhere to go when its node is drained, and until it runs again PodDisruptionBudget ${cause.budget.name} counts it as down.`,
        details: [...pendingLines(cause.pending), consequence],
        fix: `${['let its pools grow by one more node', ...pendingFixes(cause.pending, words)].join('; or ')}.`,
      };
  }
}

export function explainRollout(cause: RolloutCause): Explanation {
  const { pod } = cause;
  const headline = `A rolling update of ${podText(pod)} ${cause.kind === 'volume-in-use' && cause.by === 'node' ? 'can' : 'would'} hang: no old pod may leave before a new one runs`;
  const strategy = `Its maxUnavailable of ${pod.rollingUpdate!.maxUnavailable} comes to 0 of ${count(pod.replicas as number, 'replica')}.`;
  if (cause.kind === 'volume-in-use') {
    return {
      headline: `${headline}, and the old one holds the claim ${cause.claim}.`,
      details: [
        strategy,
        cause.by === 'pod'
          ? 'ReadWriteOncePod admits one pod.'
          : 'On another node, the new pod fails with "Multi-Attach error".',
      ],
      fix: 'set strategy.type to Recreate.',
    };
  }
  return {
    headline: `${headline}, and that has nowhere to go.`,
    details: [strategy, ...pendingLines(cause.pending)],
    fix: 'set strategy.rollingUpdate.maxUnavailable to 1, or give its pools capacity for one more pod.',
  };
}

export function strandedLines({ group, pending }: Stranded): string[] {
  return [`${podText(group.pod)} has nowhere to go.`, ...pendingLines(pending).map((line) => `  ${line}`)];
}

export function zoneLossLines(loss: ZoneLoss): string[] {
  if (loss.kind === 'zones-unknown') {
    const isOke = loss.pool.format === 'oke-node-pool';
    const fix = isOke ? 'Name its availability domains' : 'Give its `zones`, or spell out its subnets';
    return [`Nothing says which zones pool ${loss.pool.name} is in. ${fix}.`];
  }
  const outcome = loss.kind === 'down' ? 'has no replica left' : 'has replicas with nowhere to go';
  return [
    `Without ${loss.zone}, ${podText(loss.pod)} ${outcome}.`,
    ...pendingLines(loss.pending).map((line) => `  ${line}`),
  ];
}

function budgetText({ name, origin }: PodDisruptionBudget): string {
  return origin ? `${name} at ${origin}` : name;
}

function ruleText({ minAvailable, maxUnavailable }: PodDisruptionBudget): string {
  if (maxUnavailable !== undefined) {
    return `maxUnavailable: ${maxUnavailable}`;
  }
  return minAvailable === undefined ? 'neither minAvailable nor maxUnavailable' : `minAvailable: ${minAvailable}`;
}
