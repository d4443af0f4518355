import { reasonText } from './obstacles';
import { Vocabulary } from './vocabulary';
import { EmptyPoolCause, Oversight } from '../../check/cause';
import { Explanation } from '../../model/finding';
import { PoolModel } from '../../model/pool';
import { PodModel, podText } from '../../model/workload';
import { table } from '../../util/wording';

export function explainEmptyPools({ pod, pools }: EmptyPoolCause, words: Vocabulary): Explanation {
  return {
    headline: `${podText(pod)} fits only pools that can be empty, and the autoscaler may not see that a new node could run it. On the node that it simulates for each:`,
    details: table(pools, ({ pool, oversight }) => [pool.name, oversightText(oversight, pod, pool, words)]),
    fix: 'keep at least one node in such a pool, or remove from the pod the requirements that the autoscaler cannot see.',
  };
}

function oversightText(oversight: Oversight, pod: PodModel, pool: PoolModel, words: Vocabulary): string {
  switch (oversight.kind) {
    case 'unseen-resource':
      return `Insufficient ${oversight.resource}`;
    case 'one-zone':
      return "is in one of the pool's zones, which may not be one that the pod selects";
    default:
      return reasonText([oversight], pod, pool, words);
  }
}
