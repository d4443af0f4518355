/** A NodePool that is deleted drains all its nodes at once, whatever its budgets. These fail the plans that would. */
import { Postcondition, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { Architecture } from '../../../kubernetes/architecture';
import { POOL_RELEASE_PREFIX } from '../../../readers/terraform/manifests';
import { waivableCondition } from '../../terraform/conditions';
import { expression } from '../../terraform/expression';
import { keepMembers } from '../../terraform/keep-members';

/** For a release that ignores changes to its name, and so still has the name that it was installed under. */
export function keepsName(pool: Construct, poolName: string, release: () => TerraformResource): Postcondition {
  const installed = expression`trimprefix(self.name, ${POOL_RELEASE_PREFIX})`;
  return waivableCondition(
    pool,
    expression`${installed} == ${poolName}`,
    `The pool was installed as "${installed}", and renaming it to "${poolName}" drains all its ` +
      `nodes at once. Set poolName to "${installed}", or add a second pool and move the pods to it.`,
    release,
  );
}

export function keepArchitectures(pool: Construct, architectures: readonly Architecture[]): TerraformResource {
  return keepMembers(pool, 'Architectures', {
    all: Object.values(Architecture),
    present: architectures,
    problem: (each) =>
      `architectures no longer has ${each}, and that drains all the pool's ${each} nodes at once. ` +
      'Put it back, or move their pods first.',
  });
}
