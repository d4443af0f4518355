import { Stage } from '../../model/stage';

/** A stack that creates a part of the cluster. */
export interface StackParts {
  readonly name: string;
  readonly stages: readonly Stage[];
  /** The stacks that it depends on already, directly or not. */
  readonly dependsOn: readonly string[];
  /** The stacks that hold a pool or an add-on that its parts name. */
  readonly needs: readonly string[];
}

/**
 * For each stack, all those to apply before it: the control plane's, those that it needs, those with an earlier stage.
 *
 * An edge that would close a cycle is left out, and the bring-up replay reports it if that matters. Applying the
 * result and asking again gives the same result.
 */
export function orderStacks(stacks: readonly StackParts[], controlPlane?: string): Map<string, string[]> {
  const before = new Map(stacks.map(({ name, dependsOn }) => [name, new Set(dependsOn)]));
  const first = (stack: StackParts): number => Math.min(...stack.stages);
  const sorted = [...stacks].sort((a, b) => first(a) - first(b) || (a.name < b.name ? -1 : 1));

  const founded = controlPlane && before.has(controlPlane) ? sorted.map(({ name }) => [name, controlPlane]) : [];
  const needed = sorted.flatMap((later) => later.needs.map((earlier) => [later.name, earlier]));
  const staged = sorted.flatMap((earlier) =>
    sorted.filter((later) => first(earlier) < Math.max(...later.stages)).map((later) => [later.name, earlier.name]),
  );
  for (const [later, earlier] of [...founded, ...needed, ...staged]) {
    if (later === earlier || before.get(earlier)!.has(later)) {
      continue;
    }
    const added = [earlier, ...before.get(earlier)!];
    for (const [name, set] of before) {
      if (name === later || set.has(later)) {
        added.forEach((each) => set.add(each));
      }
    }
  }
  return new Map([...before].map(([name, set]) => [name, [...set].sort()]));
}
