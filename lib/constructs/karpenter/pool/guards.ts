/** A NodePool that is deleted drains all its nodes at once, whatever its budgets. These fail the plans that would. */
import { Lazy, Postcondition, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { Architecture } from '../../../kubernetes/architecture';
import { POOL_RELEASE_PREFIX } from '../../../readers/terraform/manifests';
import { addressOf } from '../../terraform/deployed';
import { expression } from '../../terraform/expression';
import { TerraformData } from '../../terraform/terraform-data';
import { escapeTemplate } from '../../terraform/text';

/** For a release that ignores changes to its name, and so still has the name that it was installed under. */
export function keepsName(pool: Construct, poolName: string, release: () => TerraformResource): Postcondition {
  const installed = expression`trimprefix(self.name, ${POOL_RELEASE_PREFIX})`;
  return onPurpose(
    expression`${installed} == ${poolName}`,
    `[${pool.node.path}] The pool was installed as "${installed}", and renaming it to "${poolName}" drains all its ` +
      `nodes at once. Set poolName to "${installed}", or add a second pool and move the pods to it.`,
    release,
  );
}

/** Remembers each architecture that the pool has had: an added one is written to the record, and a dropped one stays. */
export function keepArchitectures(pool: Construct, architectures: readonly Architecture[]): TerraformResource {
  const all = Object.values(Architecture);
  const absent = all.filter((each) => !architectures.includes(each));
  const postcondition = absent.map((each) =>
    onPurpose(
      expression`!self.input[${each}]`,
      `[${pool.node.path}] architectures no longer has ${each}, and that drains all the pool's ${each} nodes at once. ` +
        'Put it back, or move their pods first.',
      () => record,
    ),
  );
  const record: TerraformResource = new TerraformData(pool, 'Architectures', {
    lifecycle: absent.length > 0 ? { ignoreChanges: absent.map((each) => `input.${each}`), postcondition } : undefined,
  });
  record.addOverride('input', Object.fromEntries(all.map((each) => [each, architectures.includes(each)])));
  return record;
}

function onPurpose(condition: unknown, problem: string, replaced: () => TerraformResource): Postcondition {
  const produce = (): string =>
    escapeTemplate(`${problem} To go on anyway, apply with -replace=${addressOf(replaced())}.`);
  return { condition: `${condition}`, errorMessage: Lazy.stringValue({ produce }) };
}
