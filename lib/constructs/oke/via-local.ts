import { TerraformLocal } from 'cdktf';
import { Construct } from 'constructs';
import { escapeTemplate } from '../terraform/text';
import { isToken } from '../terraform/tokens';

/**
 * An OCID as the argument of a data source that every plan must read.
 *
 * Terraform puts off reading a data source that names a resource with a pending change, but not one that names a local.
 * With the kubeconfig unread, Helm could not reach the cluster and would drop its releases from the state.
 */
export function viaLocal(scope: Construct, id: string, ocid: string): string {
  return isToken(ocid) ? new TerraformLocal(scope, id, escapeTemplate(ocid)).asString : ocid;
}
