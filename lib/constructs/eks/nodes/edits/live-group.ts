import { DataAwsEksNodeGroup } from '@cdktf/provider-aws/lib/data-aws-eks-node-group';
import { EksNodeGroup } from '@cdktf/provider-aws/lib/eks-node-group';
import { IResolvable, Precondition, TerraformLocal, Token } from 'cdktf';
import { Construct } from 'constructs';
import { atSynth } from './guard';
import { addressOf, argumentsOf } from '../../../terraform/deployed';
import { member } from '../../../terraform/expression';
import { TerraformData } from '../../../terraform/terraform-data';

/** A condition on an `aws_eks_node_group` as it is planned, and its data source as it was before the apply. */
export type UpdateRule = (planned: IResolvable, live: IResolvable) => Precondition;

/**
 * Fails the plan if an update in place breaks a rule. It keeps no state, so it holds from the first plan that has it.
 *
 * The name of a group that is created or replaced is unknown at plan. That one is read after the apply, and passes.
 */
export function checkUpdates(pool: Construct, group: EksNodeGroup, rules: readonly UpdateRule[]): void {
  if (rules.length === 0) {
    return;
  }
  // With `count` or `for_each` as an override, there is no one group to read.
  const isRepeated = (): boolean => ['count', 'for_each'].some((name) => argumentsOf(group)[name] !== undefined);
  // Once `fqn` is read, the user can no longer override the group's logical id.
  const reference = atSynth(() => `\${${addressOf(group)}}`);
  // Through a local, because Terraform puts off a data source that names a changing resource itself.
  const planned = new TerraformLocal(pool, 'PlannedNodeGroup', reference).expression;
  const live = new DataAwsEksNodeGroup(pool, 'LiveNodeGroup', {
    clusterName: Token.asString(member(planned, ['cluster_name'])),
    nodeGroupName: Token.asString(member(planned, ['node_group_name'])),
    provider: group.provider,
  });
  live.addOverride(
    'count',
    atSynth(() => (isRepeated() ? 0 : undefined)),
  );
  // A condition on the data source would put it off too.
  const precondition = rules.map((rule) => rule(planned, Token.asAny(live.fqn)));
  new TerraformData(pool, 'UpdateCheck', { lifecycle: { precondition } });
}
