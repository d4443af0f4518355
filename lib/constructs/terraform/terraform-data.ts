import { TerraformMetaArguments, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';

/** A resource that exists only in the state. CDKTF's own `DataResource` runs `terraform version` at synth. */
export class TerraformData extends TerraformResource {
  constructor(scope: Construct, id: string, options: TerraformMetaArguments = {}) {
    super(scope, id, { ...options, terraformResourceType: 'terraform_data' });
  }
}
