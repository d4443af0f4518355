/** A pool that a reader has found, before it has a name in its cluster. */
import { PartModel } from '../../model/part';
import { PoolFacts, PoolModel } from '../../model/pool';

export interface NamedPool extends PoolFacts {
  /** The names that its nodes or its cloud know it by, the best first. */
  readonly names: readonly string[];
  /** What its name starts with, where the cloud completes it. */
  readonly namePrefix?: string;
}

export type FoundPool = PartModel & NamedPool;

/** The first of its names that no other pool has. */
export function named({ names, namePrefix, ...pool }: FoundPool, taken: Set<string>): PoolModel {
  const id = pool.path.split('/').pop()!;
  const name = [...names, ...(/^\d+$/.test(id) ? [] : [id]), pool.address!].find((each) => !taken.has(each));
  taken.add(name ?? pool.path);
  return { ...pool, name: name ?? pool.path };
}
