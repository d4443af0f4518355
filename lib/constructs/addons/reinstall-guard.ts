import { TerraformResourceLifecycle } from 'cdktf';
import { IConstruct } from 'constructs';
import { condition } from '../terraform/conditions';
import { expression } from '../terraform/expression';

/**
 * Fails the plan that would uninstall a release to install it under another name or namespace.
 *
 * The release ignores the change, so its condition sees what is installed. `loss` completes "which".
 */
export function refuseReinstall(
  addon: IConstruct,
  { name, namespace }: { name: string; namespace: string },
  loss: string,
): TerraformResourceLifecycle {
  const [installedName, installedIn] = [expression`self.name`, expression`self.namespace`];
  const message =
    `The release is ${installedIn}/${installedName}. To become ${namespace}/${name} it must be ` +
    `uninstalled, which ${loss}. Keep its namespace and its name. To go on anyway, run ` +
    `\`helm uninstall --namespace ${installedIn} ${installedName}\`, and apply again.`;
  return {
    ignoreChanges: ['name', 'namespace'],
    postcondition: [condition(addon, expression`self.name == ${name} && self.namespace == ${namespace}`, message)],
  };
}
