import { Lazy, TerraformResource } from 'cdktf';
import { Pause } from '../terraform/pause';

/**
 * What an add-on depends on so that its pods get their identity, which EKS gives only to a pod that is being admitted.
 *
 * The association takes no place in the order of the apply, so it is made while the first nodes start. An add-on that
 * joins a running cluster has no such head start, so a pause follows the association.
 */
export function waitForIdentity(association?: TerraformResource): TerraformResource[] {
  if (!association) {
    return [];
  }
  // Reading an attribute settles a resource's logical id, which the user may still override.
  const id = Lazy.stringValue({ produce: () => association.getStringAttribute('association_id') });
  const pause = new Pause(association.node.scope!, 'Propagation');
  pause.addOverride('triggers_replace', { association: id });
  return [association, pause];
}
