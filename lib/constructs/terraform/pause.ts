import { ITerraformDependable } from 'cdktf';
import { Construct } from 'constructs';
import { TerraformData } from './terraform-data';

/** EKS says that access entries and pod identities "may take several seconds to be effective". */
const SECONDS = 15;

/** Holds up what depends on it, in the apply that creates it. It is for a change whose effect no API reports. */
export class Pause extends TerraformData {
  constructor(scope: Construct, id: string, after?: ITerraformDependable[]) {
    super(scope, id, { dependsOn: after });
    // The time provider would do the same, but every user would have to install it. Windows has no `sleep`.
    const command = `sleep ${SECONDS} || powershell -Command Start-Sleep ${SECONDS}`;
    this.addOverride('provisioner', [{ 'local-exec': { command, on_failure: 'continue' } }]);
  }
}
