import { Lazy, TerraformResource, TerraformStack } from 'cdktf';
import { Cluster } from '../cluster/cluster';
import { Pause } from '../terraform/pause';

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
  const pause = new Pause(association.node.scope!, 'Propagation');
  pause.addOverride('triggers_replace', { association: id });
  return [association, pause];
}
