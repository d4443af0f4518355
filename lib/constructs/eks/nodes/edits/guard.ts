import { EksNodeGroup } from '@cdktf/provider-aws/lib/eks-node-group';
import { IResolvable, Lazy, Postcondition, TerraformResource, Token } from 'cdktf';
import { Construct } from 'constructs';
import { addressOf, argumentsOf } from '../../../terraform/deployed';
import { expression } from '../../../terraform/expression';
import { TerraformData } from '../../../terraform/terraform-data';
import { containsToken } from '../../../terraform/tokens';

/** What one kind of edit needs of a node group. */
export interface Guard {
  readonly ignoreChanges?: readonly string[];
  readonly replaceTriggeredBy?: readonly string[];
  readonly postcondition?: readonly Postcondition[];
}

/** An entry of `replace_triggered_by` that fires when the value changes, and not when the entry is added or removed. */
export function whenChanged(pool: Construct, id: string, value: unknown): string {
  const text = expression`jsonencode(${value})`;
  const trigger = new TerraformData(pool, id);
  // Terraform would take a value that becomes sensitive for a changed one.
  trigger.addOverride('input', containsToken(value) ? expression`try(nonsensitive(${text}), ${text})` : value);
  return `${lateAddressOf(trigger)}.input`;
}

/** The option with which the user asks for new resources in place of these. */
export function replaceOption(...resources: TerraformResource[]): string {
  return resources.map((resource) => `-replace=${lateAddressOf(resource)}`).join(' ');
}

/** Read at synth, since the user may yet override the logical id. */
export function lateAddressOf(resource: TerraformResource): string {
  return Lazy.stringValue({ produce: () => addressOf(resource) });
}

/** An argument of the group with the user's overrides. It is null if they have Terraform ignore its changes. */
export function enforcedArgument(group: EksNodeGroup, name: string): IResolvable {
  return atSynth(() => {
    const { lifecycle, [name]: value } = argumentsOf(group);
    const isIgnored = [lifecycle?.ignore_changes].flat().some((each) => each === name || each === 'all');
    return isIgnored || value === undefined ? Token.nullValue() : value;
  });
}

/** Unlike a Lazy's, its result is Terraform's own notation and not the user's text. */
export function atSynth(resolve: () => unknown): IResolvable {
  return new (class implements IResolvable {
    public readonly creationStack = [];
    public readonly resolve = resolve;
  })();
}
