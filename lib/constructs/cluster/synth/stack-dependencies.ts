import { App, TerraformStack } from 'cdktf';
import { unique } from '../../../util/collections';
import { StackOrder } from '../order/stack-order';

/** The dependencies that the library gives an app's stacks. It can take them back, so no synth inherits another's. */
export class StackDependencies {
  private readonly added = new Map<TerraformStack, TerraformStack[]>();

  constructor(private readonly app: App) {}

  public addedTo(stack: TerraformStack): readonly TerraformStack[] {
    return this.added.get(stack) ?? [];
  }

  public write(stacks: readonly TerraformStack[], order: StackOrder): void {
    const all = stacks.map((stack) => [stack, order.dependenciesOf(stack)] as const);
    this.takeBack();
    for (const [stack, wanted] of all) {
      this.added.set(
        stack,
        wanted.filter((other) => !stack.dependencies.includes(other)),
      );
      stack.dependencies = unique([...stack.dependencies, ...wanted]);
      // The manifest copies a stack's dependencies before the stack is written, and is itself written last.
      this.app.manifest.stacks[stack.node.id]?.dependencies.splice(
        0,
        Infinity,
        ...stack.dependencies.map(({ node }) => node.path),
      );
    }
  }

  public takeBack(): void {
    for (const [stack, added] of this.added) {
      stack.dependencies = stack.dependencies.filter((other) => !added.includes(other));
    }
    this.added.clear();
  }
}
