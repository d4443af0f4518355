import { TerraformDataSource, TerraformProvider, Token } from 'cdktf';
import { Construct } from 'constructs';
import { condition } from '../../terraform/conditions';
import { addressOf } from '../../terraform/deployed';
import { expression } from '../../terraform/expression';
import { Memo } from '../../terraform/memo';
import { escapeTemplate } from '../../terraform/text';
import { viaLocal } from '../via-local';

/** No region has more. */
const MAX_DOMAINS = 3;

interface DomainQuery {
  /** All those of the region, as a list token. */
  readonly domains: string[];
  readonly shape: string;
  readonly compartmentId: string;
  /** Oracle advises one domain for such a pool, since the autoscaler knows of only one. */
  readonly autoscaled?: boolean;
  readonly provider?: TerraformProvider;
}

/**
 * Has Terraform choose the availability domains that offer the shape, since OKE refuses a pool that has any other.
 *
 * The first choice is held for good. What a domain offers changes, and to move a pool ends its nodes.
 */
export function chooseDomains(pool: Construct, query: DomainQuery): string[] {
  const { domains, shape, autoscaled, provider } = query;
  // A fixed count, since the domains are unknown in a plan that creates the compartment. `element` wraps around.
  const offers = new TerraformDataSource(pool, 'Shapes', {
    terraformResourceType: 'oci_core_shapes',
    count: MAX_DOMAINS,
    provider,
  });
  offers.addOverride('compartment_id', escapeTemplate(viaLocal(pool, 'ShapesCompartment', query.compartmentId)));
  // A condition on the list of domains would put off reading it, so an empty one fails as no offer.
  offers.addOverride('availability_domain', Token.asString(expression`try(element(${domains}, count.index), "")`));
  offers.addOverride('filter', [{ name: 'name', values: [shape] }]);
  const offering = expression`sort(distinct(compact([for each in ${offers.fqn} : each.availability_domain if contains(try(each.shapes[*].name, []), ${shape})])))`;

  const isOffered = condition(
    pool,
    '${length(self.input) > 0}',
    () =>
      `No availability domain offers ${shape} to this tenancy, by the data sources oci_identity_availability_domains ` +
      'and oci_core_shapes. Choose another shape, ask Oracle for a service limit, or set availabilityDomains. If an ' +
      `apply has failed on this, add -replace=${addressOf(held)} to the next one.`,
  );
  const isInOne = condition(
    pool,
    '${length(self.input) < 2}',
    () =>
      `An autoscaled pool gets one availability domain, and this one has nodes in ${expression`join(", ", self.input)`}. ` +
      'Name them in availabilityDomains to keep them, or add a pool under a new id.',
  );
  const first = expression`[for index, name in ${offering} : name if index == 0]`;
  const held: Memo = new Memo(pool, 'Domains', { value: Token.asString(autoscaled ? first : offering) });
  held.lifecycle = { ...held.lifecycle, postcondition: autoscaled ? [isOffered, isInOne] : [isOffered] };
  // As a list of one, the single domain is counted by the check.
  return autoscaled ? [Token.asString(expression`${held.value}[0]`)] : Token.asList(expression`tolist(${held.value})`);
}
