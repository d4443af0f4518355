import { ITerraformDependable, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';

/** Holds up what depends on it, in the apply that creates it. It is for a change whose effect no API reports. */
export class Pause extends TerraformResource {
  constructor(scope: Construct, id: string, seconds: number, after: ITerraformDependable[]) {
    super(scope, id, { terraformResourceType: 'terraform_data', dependsOn: after });
    // The time provider would do the same, but every user would have to install it. Windows has no `sleep`.
    const command = `sleep ${seconds} || powershell -Command Start-Sleep ${seconds}`;
    this.addOverride('provisioner', [{ 'local-exec': { command, on_failure: 'continue' } }]);
  }
}
