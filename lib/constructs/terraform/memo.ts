import { IResolvable, ITerraformDependable, Postcondition, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';

export interface MemoProps {
  /** Ready as an argument. */
  readonly value: unknown;
  readonly postcondition?: Postcondition;
  readonly dependsOn?: ITerraformDependable[];
}

/**
 * A `terraform_data` that keeps the value that it was created with, for later plans to read.
 *
 * CDKTF's own `DataResource` runs `terraform version` at synth.
 */
export class Memo extends TerraformResource {
  constructor(scope: Construct, id: string, { value, postcondition, dependsOn }: MemoProps) {
    super(scope, id, {
      terraformResourceType: 'terraform_data',
      dependsOn,
      lifecycle: { ignoreChanges: ['input'], postcondition: postcondition && [postcondition] },
    });
    this.addOverride('input', value);
  }

  /** Unlike `output`, it is known in the plan that creates the memo. */
  public get value(): IResolvable {
    return this.interpolationForAttribute('input');
  }
}
