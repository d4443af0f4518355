import { Lazy, TerraformResource, TerraformStack } from 'cdktf';
import { Cluster } from '../cluster/cluster';

/** EKS says that an association "may take several seconds to be effective", and has no call that tells when it is. */
const WAIT_SECONDS = 15;

/**
 * What an add-on depends on so that its pods get their identity, which EKS gives only to a pod that is being admitted.
 *
 * The association takes no place in the order of the apply, so it is made while the first nodes start. A stack that does
 * not create the control plane has no such head start, and pauses instead.
 */
export function waitForIdentity(cluster: Cluster, association?: TerraformResource): TerraformResource[] {
  if (!association) {
    return [];
  }
  if (cluster._registry.controlPlane?.stack === TerraformStack.of(association)) {
    return [association];
  }
  // Reading an attribute settles a resource's logical id, which the user may still override.
  const id = Lazy.stringValue({ produce: () => association.getStringAttribute('association_id') });
  // CDKTF's own `DataResource` runs `terraform version` at synth.
  const pause = new TerraformResource(association.node.scope!, 'Propagation', {
    terraformResourceType: 'terraform_data',
  });
  pause.addOverride('triggers_replace', { association: id });
  // The time provider would do the same, but every user would have to install it. Windows has no `sleep`.
  const command = `sleep ${WAIT_SECONDS} || powershell -Command Start-Sleep ${WAIT_SECONDS}`;
  pause.addOverride('provisioner', [{ 'local-exec': { command, on_failure: 'continue' } }]);
  return [association, pause];
}
