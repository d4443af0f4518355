import { Rule } from '../../util/validator';
import * as is from '../terraform/rules';
import { escapeTemplate } from '../terraform/text';

export const freeformTags: Rule = is.map(
  is.text,
  is.matching(/^[^.\s]{1,100}$/, 'up to 100 characters with no period or space'),
);

export const definedTags: Rule = is.map(
  is.text,
  is.matching(/^[^.\s]+\.[^.\s]+$/, 'a namespace and a key, such as Operations.CostCenter'),
);

interface Tags {
  readonly freeformTags: Record<string, string>;
  readonly definedTags?: Record<string, string>;
}

/** The provider keeps tags that are left out. Defined ones may be the tenancy's defaults, so those are left alone. */
export function tagArguments(given: Partial<Tags>): Tags {
  return escapeTemplate({ freeformTags: given.freeformTags ?? {}, definedTags: given.definedTags });
}
