import { TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { waivableCondition } from './conditions';
import { expression } from './expression';
import { TerraformData } from './terraform-data';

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
    waivableCondition(scope, expression`!self.input[${each}]`, problem(each), () => record),
  );
  const record: TerraformResource = new TerraformData(scope, id, {
    lifecycle: absent.length > 0 ? { ignoreChanges: absent.map((each) => `input.${each}`), postcondition } : undefined,
  });
  record.addOverride('input', Object.fromEntries(all.map((each) => [each, present.includes(each)])));
  return record;
}
