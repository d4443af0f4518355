import { IConstruct } from 'constructs';
import { errorAt } from './errors';
import * as is from './rules';
import { isToken } from './tokens';
import { typoOf } from '../../util/suggestion';
import { Fields, firstProblem, Rule } from '../../util/validator';

/** The class whose constructor runs, and the one that `new` was called on. */
type Classes = readonly [own: Function, target: Function];

/** The library's concrete classes and the subclasses of those, as far as they have been constructed. */
const complete = new WeakSet<Function>();

/**
 * Throws on the first bad prop. Call it before `super`, so that a refused construct never enters the tree.
 *
 * A user's subclass may pass props of its own along. They are left out of the result, unless one looks like a typo.
 */
export function checkProps<T>([own, target]: Classes, scope: IConstruct, id: string, props: T, fields: Fields<T>): T {
  const owner = pathOf(scope, id);
  const isWider = own !== target && typeof props === 'object' && props !== null && !isToken(props);
  const known = isWider ? knownProps(owner, props, Object.keys(fields)) : props;
  checkArgument(owner, '', known, is.struct(fields));
  markComplete(target);
  return known;
}

/** Throws if an argument of a method or a factory, named by `owner`, breaks the rule. */
export function checkArgument(owner: string, name: string, value: unknown, rule: Rule): void {
  const problem = rule(value, name);
  if (problem) {
    throw errorAt(owner, problem);
  }
}

/** Says that a class fills in the internal hooks of its abstract base. `checkProps` does this for public classes. */
export function markComplete(target: Function): void {
  complete.add(target);
}

/** Refuses a direct subclass of an abstract class: without the internal hooks, the check would never see it. */
export function checkSubclass(target: Function, scope: IConstruct, id: string, alternatives: string): void {
  if (!complete.has(target)) {
    throw errorAt(
      pathOf(scope, id),
      `${target.name || 'Its class'} cannot be built on an abstract class of cdktf-schedulable, ` +
        `whose hooks are internal, so the check would not see it. Extend or wrap a concrete one, such as ${alternatives}.`,
    );
  }
}

function knownProps<T extends object>(owner: string, props: T, names: readonly string[]): T {
  const extra = Object.keys(props).filter((key) => !names.includes(key));
  checkArgument(owner, '', extra, () =>
    firstProblem(extra, (key) => {
      const meant = typoOf(key, names);
      const fix = 'If it belongs to your subclass, leave it out of what you pass to super.';
      return meant && `${key} is not a known prop. Did you mean ${meant}? ${fix}`;
    }),
  );
  const given = names.map((name) => [name, props[name as keyof T]]).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given);
}

function pathOf(scope: IConstruct, id: string): string {
  return [scope.node.path, id].filter(Boolean).join('/');
}
