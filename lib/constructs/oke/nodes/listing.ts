import { TerraformResource } from 'cdktf';
import { PoolListing } from '../../../model/pool';
import { listingOf } from '../../../readers/oke/addons/scaling';
import { textOf } from '../../../readers/terraform/language/functions';
import { Configuration } from '../../terraform/configuration';
import { argumentsOf, plainArguments } from '../../terraform/deployed';

/** How the autoscaler's configuration can name one of the library's pools. */
export function listingFor(pool: TerraformResource, hasOwnSizes: boolean, configuration: Configuration): PoolListing {
  const { compartment_id, freeform_tags, defined_tags } = argumentsOf(pool);
  const id = configuration.valueOf(pool.getStringAttribute('id'), pool.cdktfStack);
  const listing = listingOf(plainArguments({ compartment_id, freeform_tags, defined_tags }), textOf(id));
  return { ...listing, hasOwnSizes, isInferred: false };
}
