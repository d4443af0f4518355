import { TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { BASIC, ENHANCED } from './resource';
import { ChangeGuard, fromArguments, howToRebuild, textFromArguments } from '../../terraform/change-guard';
import { condition } from '../../terraform/conditions';

/** Fails every plan that would replace the cluster, whatever the provider's reason, since its OCID is then unknown. */
export function guardAgainstReplacement(cluster: Construct, resource: TerraformResource): void {
  new ChangeGuard(cluster, 'Guard', {
    values: {
      cluster: resource.getStringAttribute('id'),
      // If one of these is removed, the provider plans nothing, and would delete what the cluster goes on using.
      key: fromArguments(resource, (given) => given.kms_key_id),
      load_balancers: fromArguments(resource, (given) => [given.options].flat()[0]?.service_lb_subnet_ids),
    },
    problem: () =>
      "This plan would replace the cluster, or take away its key or its load balancers' subnet. OKE cannot change " +
      'compartmentId, podsCidr, servicesCidr or kmsKeyId, nor the VCN, the pod networking or the subnets of the ' +
      "endpoint and the load balancers. Undo the edit, or if only the apply knows one of them, first apply that value's " +
      `source with -target. If the cluster is tainted, untaint it. ${howToRebuild(resource)}`,
  });
}

/**
 * Fails the plan that would make an enhanced cluster basic. While the cluster is to be basic its type is ignored, so
 * that the postcondition sees the live one already at plan.
 */
export function guardAgainstDowngrade(cluster: Construct, resource: TerraformResource): void {
  const ifBasic = (text: string, otherwise?: string): string =>
    textFromArguments(resource, ({ type }) => (type === BASIC ? text : otherwise));
  const message = (): string =>
    `The cluster is enhanced, and OKE cannot make it basic again. Set enhanced to true. ${howToRebuild(resource)}`;
  resource.lifecycle = {
    ignoreChanges: [ifBasic('type')],
    // Terraform refuses a condition that refers to nothing.
    postcondition: [condition(cluster, ifBasic(`\${self.type != "${ENHANCED}"}`, '${can(self.type)}'), message)],
  };
}
