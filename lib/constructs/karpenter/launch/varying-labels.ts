import { Machines } from './instance-choice';
import { causesText, hasUnknownValue, masked, PoolRequirement, requirement } from './requirements';
import { ANY_VALUE_OR_NONE, intersect, isEmpty, valuesMeeting } from '../../../kubernetes/label-values';
import { Labels } from '../../../kubernetes/labels';
import { impliedRequirements } from '../../../readers/karpenter/implied-labels';
import { INSTANCE_KEYS } from '../../../readers/karpenter/labels';
import { groupBy } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { firstProblem } from '../../../util/validator';
import { known } from '../../terraform/tokens';

/** By key, all that must hold of a label on the nodes of a NodePool. */
export type LabelConstraints = ReadonlyMap<string, readonly PoolRequirement[]>;

export function labelConstraints(
  { requirements }: Machines,
  nodeClassSpec: Readonly<Record<string, unknown>> = {},
): LabelConstraints {
  return groupBy([...requirements.map(masked), ...impliedRequirements(nodeClassSpec)], ({ key }) => key);
}

/** Why no node can have labels that meet the constraints, or why too few different ones can. */
export function constraintsProblem(
  constraints: LabelConstraints,
  labels: Labels,
  { architecture, candidates }: Machines,
): string | undefined {
  return firstProblem(constraints, ([key, own]) => {
    const fixed = Object.hasOwn(labels, key) ? [masked(requirement('labels', key, 'In', [labels[key]]))] : [];
    const certain = [...own, ...fixed].filter((each) => !hasUnknownValue(each));
    const possible = certain.map(valuesMeeting).reduce(intersect, ANY_VALUE_OR_NONE);
    if (isEmpty(possible)) {
      return `No node can have ${causesText(certain)}. Change one of them.`;
    }
    const values = new Set<string | undefined>(
      INSTANCE_KEYS.has(key) ? candidates.map((each) => each.labels[key]) : (possible.values ?? [UNKNOWN]),
    );
    values.delete(undefined);
    const unmet = values.has(UNKNOWN) ? undefined : own.find(({ minValues }) => (known(minValues) ?? 0) > values.size);
    return (
      unmet &&
      `${unmet.source} has minValues ${unmet.minValues}, but the pool's ${architecture} nodes can have only ` +
        `${values.size} of ${key}, so none would be launched. Lower it, or allow more.`
    );
  });
}
