import { PLACEMENT_GROUP_KEYS, RESERVATION_KEYS, TENANCY_LABEL } from './labels';
import { REGION_LABEL, ZONE_LABEL } from '../../kubernetes/labels';
import { Requirement } from '../../kubernetes/requirement';
import { ZONE_ID_LABEL } from '../eks/labels';
import { isUnknownBlock } from '../terraform/language/arguments';

export interface SourcedRequirement extends Requirement {
  /** Where it comes from, as a message names it. */
  readonly source: string;
}

/** What holds of the labels of an EC2NodeClass's nodes, whatever their NodePool requires. */
export function impliedRequirements(nodeClassSpec: Readonly<Record<string, unknown>>): SourcedRequirement[] {
  const absentWithout = (field: string, keys: readonly string[]): SourcedRequirement[] =>
    nodeClassSpec[field] || isUnknownBlock(nodeClassSpec)
      ? []
      : keys.map((key) => ({ source: `the lack of nodeClassSpec.${field}`, key, operator: 'DoesNotExist' }));
  return [
    ...[ZONE_LABEL, ZONE_ID_LABEL, REGION_LABEL].map((key) => ({ source: 'EC2', key, operator: 'Exists' })),
    { source: 'EC2', key: TENANCY_LABEL, operator: 'In', values: ['default', 'dedicated'] },
    ...absentWithout('capacityReservationSelectorTerms', RESERVATION_KEYS),
    ...absentWithout('placementGroupSelector', PLACEMENT_GROUP_KEYS),
  ];
}
