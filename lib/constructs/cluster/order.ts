import { dependable, ITerraformDependable, TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { Part } from './part';
import { orderStacks } from './stack-order';
import { Installation } from '../../model/part';
import { Stage } from '../../model/stage';
import { KnownRoles } from '../../readers/components';
import { cached, groupBy } from '../../util/collections';

/** The control plane that the library creates for a cluster: every part waits for it. */
export interface ControlPlaneResources {
  readonly stack: TerraformStack;
  readonly resources: readonly ITerraformDependable[];
}

/** What waits for what among the parts of one cluster: told to Terraform and to the check alike. */
export class Order {
  public readonly stacksBefore: ReadonlyMap<string, readonly string[]>;
  private readonly parts: ReadonlyMap<IConstruct, Part>;
  private readonly stacks: ReadonlyMap<TerraformStack, Part[]>;
  private readonly stages = new Map<Part, Stage>();

  constructor(
    parts: readonly Part[],
    private readonly roles: KnownRoles,
    private readonly controlPlane?: ControlPlaneResources,
  ) {
    this.parts = new Map(parts.filter(({ install }) => install).map((part) => [part.construct, part]));
    this.stacks = groupBy(this.parts.values(), stackOf);
    this.stacksBefore = orderStacks(
      [...this.stacks].map(([stack, own]) => ({
        name: stack.node.path,
        stages: own.map((part) => this.stageOf(part)),
        dependsOn: [...this.stacks.keys()].filter((other) => stack.dependsOn(other)).map(({ node }) => node.path),
        needs: this.stacksNeededBy(own).map(({ node }) => node.path),
      })),
      controlPlane?.stack.node.path,
    );
  }

  public installationOf(part: Part): Installation | undefined {
    return (
      part.install && {
        stack: stackOf(part).node.path,
        stage: this.stageOf(part),
        after: this.predecessorsOf(part).map(({ construct }) => construct.node.path),
      }
    );
  }

  /** Writes the order into a stack. Across stacks `depends_on` is invalid, so there it is a stack dependency. */
  public applyTo(stack: TerraformStack): void {
    const earlier = this.stacksBefore.get(stack.node.path) ?? [];
    for (const other of this.stacks.keys()) {
      if (earlier.includes(other.node.path) && !stack.dependsOn(other)) {
        stack.addDependency(other);
      }
    }

    let previous = this.controlPlane?.stack === stack ? this.controlPlane.resources : [];
    const stages = groupBy(this.stacks.get(stack) ?? [], (part) => this.stageOf(part));
    for (const [, parts] of [...stages].sort(([a], [b]) => a - b)) {
      for (const part of parts) {
        const named = [...this.predecessorsOf(part).flatMap(resourcesOf), ...(part.install!.dependsOn ?? [])];
        const here = named.filter((each) => this.waitForStackOf(each, stack));
        const added = [...previous, ...here].map(referenceTo);
        for (const resource of part.install!.resources) {
          resource.dependsOn = [...new Set([...(resource.dependsOn ?? []), ...added])];
        }
      }
      previous = parts.flatMap(resourcesOf);
    }
  }

  /** Whether the element is in the stack. If it is not, the stack waits for the element's, where it can. */
  private waitForStackOf(element: ITerraformDependable, stack: TerraformStack): boolean {
    const home = Construct.isConstruct(element) ? TerraformStack.of(element) : stack;
    if (home !== stack && !stack.dependsOn(home) && !this.stacks.has(home)) {
      stack.addDependency(home);
    }
    return home === stack;
  }

  /** A part that waits for a later one moves to that one's stage, so no two edges can oppose each other. */
  private stageOf(part: Part): Stage {
    return cached(this.stages, part, () =>
      Math.max(part.install!.stage(this.roles), ...this.predecessorsOf(part).map((other) => this.stageOf(other))),
    );
  }

  private predecessorsOf({ install }: Part): Part[] {
    const named = [...(install!.after ?? []), ...(install!.dependsOn ?? [])].filter(Construct.isConstruct);
    const ownerOf = (construct: IConstruct): Part | undefined =>
      this.parts.get(construct) ??
      [...this.parts.values()].find((part) => resourcesOf(part).includes(construct as never));
    return [...new Set(named.flatMap((construct) => ownerOf(construct) ?? []))];
  }

  private stacksNeededBy(parts: readonly Part[]): TerraformStack[] {
    const named = parts.flatMap(({ install }) => [
      ...(install!.after ?? []),
      ...(install!.dependsOn ?? []),
      install!.prefersAfter,
    ]);
    const stacks = named.filter(Construct.isConstruct).map(TerraformStack.of);
    return [...new Set(stacks)].filter((stack) => this.stacks.has(stack));
  }
}

const references = new WeakMap<ITerraformDependable, string>();

/** The same token each time, so that a second synth adds no entry again. */
function referenceTo(element: ITerraformDependable): string {
  references.set(element, references.get(element) ?? dependable(element));
  return references.get(element)!;
}

function stackOf({ construct }: Part): TerraformStack {
  return TerraformStack.of(construct);
}

function resourcesOf({ install }: Part): readonly ITerraformDependable[] {
  return install!.resources;
}
