import { TerraformProvider, Token } from 'cdktf';
import { Construct } from 'constructs';
import { expression } from '../../terraform/expression';
import { escapeTemplate } from '../../terraform/text';
import { oci } from '../bindings';
import { viaLocal } from '../via-local';

/** The names of the availability domains of the provider's region. Any compartment of the tenancy gives the same. */
export function availabilityDomains(
  scope: Construct,
  id: string,
  compartmentId: string,
  provider?: TerraformProvider,
): string[] {
  const source = new oci.availabilityDomains.DataOciIdentityAvailabilityDomains(scope, id, {
    compartmentId: escapeTemplate(viaLocal(scope, `${id}Compartment`, compartmentId)),
    provider,
  });
  return Token.asList(expression`${source.interpolationForAttribute('availability_domains')}[*].name`);
}
