import { Arguments, numberAt } from './language/arguments';
import { PoolFacts } from '../../model/pool';
import { OrUnknown, UNKNOWN } from '../../util/unknown';

/** The facts of all the instances that `count` or `for_each` makes of a pool's resource, as one pool. */
export function repeated(resource: Arguments, facts: PoolFacts): PoolFacts {
  const count = resource.for_each ? UNKNOWN : (numberAt(resource, 'count') ?? 1);
  if (count === 0) {
    return { templates: facts.templates, startupTaints: facts.startupTaints, size: 0 };
  }
  const times = (size: OrUnknown<number>): OrUnknown<number> =>
    size === 0 ? 0 : size === UNKNOWN || count === UNKNOWN ? UNKNOWN : size * count;
  return { ...facts, size: times(facts.size), ...(facts.maxSize !== undefined && { maxSize: times(facts.maxSize) }) };
}
