import { TerraformStack } from 'cdktf';
import { StackNeed } from './stack-needs';
import { cached } from '../../../util/collections';
import { Edges, reachedFrom } from '../../../util/graph';

/**
 * The order of an app's stacks: what is given, and each need that closes no cycle.
 *
 * CDKTF's `dependsOn` and `addDependency` walk every path, which takes exponential time, so neither is called here.
 */
export class StackOrder {
  private readonly before = new Map<TerraformStack, Set<TerraformStack>>();
  private readonly added = new Map<TerraformStack, TerraformStack[]>();

  /** @param given What users' own dependencies and references make a stack wait for. */
  constructor(
    needs: readonly StackNeed[],
    private readonly given: Edges<TerraformStack>,
  ) {
    for (const need of [...needs].sort((a, b) => a.rank - b.rank)) {
      this.add(need);
    }
  }

  /** All the stacks that are applied before it. */
  public stacksBefore(stack: TerraformStack): ReadonlySet<TerraformStack> {
    return this.closureOf(stack);
  }

  /** The dependencies that meet its needs: the given ones, and of the others none that another implies. */
  public dependenciesOf(stack: TerraformStack): TerraformStack[] {
    const added = this.added.get(stack);
    if (!added) {
      return [];
    }
    // References both ways fail synth. As dependencies, they would first send CDKTF into an endless walk.
    const given = [...this.given(stack)].filter((earlier) => !this.stacksBefore(earlier).has(stack));
    const isImplied = (earlier: TerraformStack): boolean =>
      [...given, ...added].some((other) => this.stacksBefore(other).has(earlier));
    return [...given, ...added.filter((earlier) => !isImplied(earlier))];
  }

  private add({ later, earlier }: StackNeed): void {
    const added = cached(this.added, later, () => []);
    if (later === earlier || this.closureOf(later).has(earlier) || this.closureOf(earlier).has(later)) {
      return;
    }
    added.push(earlier);
    const gained = [earlier, ...this.closureOf(earlier)];
    for (const [stack, before] of this.before) {
      if (stack === later || before.has(later)) {
        gained.forEach((each) => before.add(each));
      }
    }
  }

  private closureOf(stack: TerraformStack): Set<TerraformStack> {
    return cached(this.before, stack, () =>
      reachedFrom([stack], (each) => [...this.given(each), ...(this.added.get(each) ?? [])]),
    );
  }
}
