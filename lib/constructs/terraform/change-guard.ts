import { ITerraformDependable, Lazy, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { condition } from './conditions';
import { addressOf, argumentsOf } from './deployed';
import { call, expression } from './expression';
import { Memo } from './memo';

interface ChangeGuardProps {
  /** What must stay as the first apply found it, ready as arguments. */
  readonly values: Record<string, unknown>;
  /** What the plan says otherwise. It is asked for at synth. */
  readonly problem: () => string;
  readonly dependsOn?: ITerraformDependable[];
}

/**
 * Fails every plan in which one of some values changes or becomes unknown. A condition cannot do that by itself:
 * Terraform puts off one that reads an unknown value until the apply, where deletions do not wait for it.
 *
 * A change replaces the stamp, which then holds the time of this plan and no longer the time that the record kept.
 */
export class ChangeGuard extends Construct {
  constructor(scope: Construct, id: string, { values, problem, dependsOn }: ChangeGuardProps) {
    super(scope, id);
    const stamp = new Memo(this, 'Stamp', { value: call('plantimestamp'), dependsOn });
    stamp.addOverride('triggers_replace', values);

    const message = (): string =>
      `${problem()} If the plan is as you mean it, apply it with -replace=${addressOf(record)}.`;
    const record: TerraformResource = new Memo(this, 'Record', {
      value: stamp.value,
      postcondition: condition(scope, expression`self.input == ${stamp.value}`, message),
    });
  }
}

/** A value to guard, read from a resource's arguments at synth, since overrides come after the constructor. */
export function fromArguments(resource: TerraformResource, read: (given: Record<string, any>) => unknown): unknown {
  return Lazy.anyValue({ produce: () => read(argumentsOf(resource)) });
}

/** The same for a text, such as a condition or an entry of `ignore_changes`. */
export function textFromArguments(
  resource: TerraformResource,
  read: (given: Record<string, any>) => string | undefined,
): string {
  return Lazy.stringValue({ produce: () => read(argumentsOf(resource)) });
}

/** A replacement will not do. On EKS the node groups make Terraform create the new cluster first, under a taken name. */
export function howToRebuild(cluster: TerraformResource): string {
  return (
    `To get a new cluster on purpose, run \`terraform destroy -target=${addressOf(cluster)}\`, ` +
    'which deletes this one and all that runs on it, and then apply.'
  );
}
