import { Lazy, Postcondition, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { addressOf } from './deployed';
import { expression } from './expression';
import { TerraformData } from './terraform-data';
import { escapeTemplate } from './text';

interface Members {
  /** All that the set may hold. Each is a name in Terraform's syntax. */
  readonly all: readonly string[];
  readonly present: readonly string[];
  /** What the plan says of one that has been dropped. */
  readonly problem: (member: string) => string;
}

/** Fails the plan for a set that has lost a member: an added one is written to the record, and a dropped one stays. */
export function keepMembers(scope: Construct, id: string, { all, present, problem }: Members): TerraformResource {
  const absent = all.filter((each) => !present.includes(each));
  const postcondition = absent.map((each) =>
    onPurpose(expression`!self.input[${each}]`, `[${scope.node.path}] ${problem(each)}`, () => record),
  );
  const record: TerraformResource = new TerraformData(scope, id, {
    lifecycle: absent.length > 0 ? { ignoreChanges: absent.map((each) => `input.${each}`), postcondition } : undefined,
  });
  record.addOverride('input', Object.fromEntries(all.map((each) => [each, present.includes(each)])));
  return record;
}

/** A condition whose message says which resource to replace in order to go on. */
export function onPurpose(condition: unknown, problem: string, replaced: () => TerraformResource): Postcondition {
  const produce = (): string =>
    escapeTemplate(`${problem} To go on anyway, apply with -replace=${addressOf(replaced())}.`);
  return { condition: `${condition}`, errorMessage: Lazy.stringValue({ produce }) };
}
