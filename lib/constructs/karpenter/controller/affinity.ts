import { readMasked } from '../../../readers/charts/values/masked-values';
import { NODE_POOL_LABEL } from '../../../readers/karpenter/labels';
import { UNKNOWN } from '../../../util/unknown';

const TERMS = ['affinity', 'nodeAffinity', 'requiredDuringSchedulingIgnoredDuringExecution', 'nodeSelectorTerms'];

/** Why the user's masked values would let the controller run on a node that it manages, and so remove its own. */
export function affinityProblem(values: unknown): string | undefined {
  const terms = readMasked(values, TERMS);
  const guards = (expression: any): boolean =>
    expression === UNKNOWN || (expression?.key === NODE_POOL_LABEL && expression.operator === 'DoesNotExist');
  const isGuarded = (term: unknown): boolean => [readMasked(term, ['matchExpressions'])].flat().some(guards);
  return (Array.isArray(terms) ? terms.every(isGuarded) : terms !== null)
    ? undefined
    : `The value ${TERMS.join('.')} replaces the chart's term that keeps the controller off the nodes that it ` +
        `removes. Add { key: "${NODE_POOL_LABEL}", operator: "DoesNotExist" } to each term, or use nodeSelector.`;
}
