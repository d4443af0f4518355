import { IResolvable, TerraformElement, TerraformStack } from 'cdktf';

const ID = '@SchedulingOrder';

/** What happens to a stack during a synth. `Testing.synth` only writes it. */
interface StackEvents {
  /** `app.synth()` prepares every stack before it runs any Aspect. */
  readonly prepare: () => void;
  /** Returns what the stack's configuration gains. */
  readonly write: () => object;
}

/**
 * Writes the order into a stack.
 *
 * An Aspect could not: each copy of CDKTF runs only its own, and ours might run before one that makes a part. Every
 * copy asks every element for its configuration, and does so last.
 */
export class OrderElement extends TerraformElement {
  /** CDKTF joins lists in the order of the tree. Behind every part, the order of declaration does not show in them. */
  public static putLast(stack: TerraformStack, events: StackEvents): void {
    stack.node.tryRemoveChild(ID);
    new OrderElement(stack, events);
  }

  private constructor(
    stack: TerraformStack,
    private readonly events: StackEvents,
  ) {
    super(stack, ID);
  }

  public toTerraform(): IResolvable {
    return {
      creationStack: [],
      resolve: ({ preparing }) => (preparing ? (this.events.prepare() ?? {}) : this.events.write()),
    };
  }
}
