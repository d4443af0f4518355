/**
 * Fails the plan for edits that the provider plans in place and OKE does not allow.
 *
 * Each guard is a record of its own that the pool does not refer to, so adding one changes no pool. `ChangeGuard` would
 * need Terraform 1.5.
 */
import { TerraformResource } from 'cdktf';
import { Shape } from '../../../readers/oke/shapes';
import { condition } from '../../terraform/conditions';
import { addressOf } from '../../terraform/deployed';
import { expression } from '../../terraform/expression';
import { Memo } from '../../terraform/memo';
import { escapeTemplate } from '../../terraform/text';
import { bareVersion } from '../version';

export function guardGpu(pool: TerraformResource, { name, gpu }: Shape): void {
  hold(
    pool,
    'GpuGuard',
    gpu ? 'GPU' : 'no GPU',
    `OKE cannot change a pool ${gpu ? 'without GPUs' : 'of a GPU shape'} to ${name}. Undo the edit of shape, and add a ` +
      'pool under a new id. If the plan creates the pool anew',
  );
}

/** A new image starts a new record, so only a version that changes alone fails. */
export function guardPinnedImage(pool: TerraformResource, imageId: string, kubernetesVersion: string): void {
  hold(
    pool,
    'VersionGuard',
    bareVersion(kubernetesVersion),
    "The pool's Kubernetes version changes and its imageId does not, but an OKE image holds one version. Change " +
      "imageId too, or keep the old version in the pool's kubernetesVersion. If the image suits the new version",
  ).addOverride('triggers_replace', [escapeTemplate(imageId)]);
}

/** `problem` ends in the condition under which the user may override the guard. */
function hold(pool: TerraformResource, id: string, value: string, problem: string): Memo {
  const scope = pool.node.scope!;
  const message = (): string => `${problem}, apply with -replace=${addressOf(record)}.`;
  const record: Memo = new Memo(scope, id, {
    // Nothing is held of a pool that OKE refused to create.
    dependsOn: [pool],
    value: escapeTemplate(value),
    postcondition: condition(scope, expression`self.input == ${value}`, message),
  });
  return record;
}
