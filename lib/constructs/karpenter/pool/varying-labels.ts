import { Machines } from './instance-choice';
import type { KarpenterNodePoolProps } from './props';
import { causesText, isUncertain, masked, PoolRequirement, requirement } from './requirements';
import { Labels, REGION_LABEL, ZONE_LABEL } from '../../../kubernetes/labels';
import { possibleValues } from '../../../kubernetes/requirement';
import {
  INSTANCE_KEYS,
  PLACEMENT_GROUP_KEYS,
  RESERVATION_KEYS,
  TENANCY_LABEL,
  UNTABLED_KEYS,
  ZONE_ID_LABEL,
} from '../../../readers/karpenter/labels';
import { groupBy } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { firstProblem } from '../../../util/validator';
import { known } from '../../terraform/tokens';

/** By key, all that holds of a label on the nodes of a NodePool. No requirement means any value, or none. */
export type LabelConstraints = ReadonlyMap<string, readonly PoolRequirement[]>;

/** Karpenter's rule: a pod may ask for a well-known key that its pool does not name, and for no other such key. */
export function labelConstraints(
  { requirements }: Machines,
  { nodeClassSpec = {} }: KarpenterNodePoolProps,
): LabelConstraints {
  const absentWithout = (field: string, keys: readonly string[]): PoolRequirement[] =>
    nodeClassSpec[field]
      ? []
      : keys.map((key) => requirement(`the lack of nodeClassSpec.${field}`, key, 'DoesNotExist'));
  const given = [
    ...[ZONE_LABEL, ZONE_ID_LABEL, REGION_LABEL].map((key) => requirement('EC2', key, 'Exists')),
    requirement('EC2', TENANCY_LABEL, 'In', ['default', 'dedicated']),
    ...absentWithout('capacityReservationSelectorTerms', RESERVATION_KEYS),
    ...absentWithout('placementGroupSelector', PLACEMENT_GROUP_KEYS),
  ];
  return new Map<string, readonly PoolRequirement[]>([
    ...[...UNTABLED_KEYS, ...RESERVATION_KEYS, ...PLACEMENT_GROUP_KEYS].map((key) => [key, []] as const),
    ...groupBy([...requirements.map(masked), ...given], ({ key }) => key),
  ]);
}

/** Why no node can have labels that meet the constraints, or why too few different ones can. */
export function constraintsProblem(
  constraints: LabelConstraints,
  labels: Labels,
  { architecture, candidates }: Machines,
): string | undefined {
  return firstProblem(constraints, ([key, own]) => {
    const fixed = Object.hasOwn(labels, key) ? [masked(requirement('labels', key, 'In', [labels[key]]))] : [];
    const certain = [...own, ...fixed].filter((each) => !isUncertain(each));
    const possible = possibleValues(certain);
    if (possible.length === 0) {
      return `No node can have ${causesText(certain)}. Change one of them.`;
    }
    const isListed = certain.some(({ operator }) => operator === 'In' || operator === 'DoesNotExist');
    const values = new Set(
      INSTANCE_KEYS.has(key) ? candidates.map((each) => each.labels[key]) : isListed ? possible : [UNKNOWN],
    );
    values.delete(undefined);
    const greedy = values.has(UNKNOWN) ? undefined : own.find(({ minValues }) => (known(minValues) ?? 0) > values.size);
    return (
      greedy &&
      `${greedy.source} has minValues ${greedy.minValues}, but the pool's ${architecture} nodes can have only ` +
        `${values.size} of ${key}, so none would be launched. Lower it, or allow more.`
    );
  });
}
