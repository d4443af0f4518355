import { IResolvable, ITerraformDependable, Postcondition } from 'cdktf';
import { Construct } from 'constructs';
import { TerraformData } from './terraform-data';

interface MemoProps {
  /** Ready as an argument. */
  readonly value: unknown;
  readonly postcondition?: Postcondition;
  readonly dependsOn?: ITerraformDependable[];
}

/** Keeps the value that it was created with, for later plans to read. */
export class Memo extends TerraformData {
  constructor(scope: Construct, id: string, { value, postcondition, dependsOn }: MemoProps) {
    super(scope, id, {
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
