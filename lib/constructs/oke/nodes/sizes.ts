import { Precondition } from 'cdktf';
import { IConstruct } from 'constructs';
import { Fields } from '../../../util/validator';
import { sizeOrderProblem } from '../../cluster/pools/size-order';
import { condition } from '../../terraform/conditions';
import { Refuse } from '../../terraform/errors';
import { expression } from '../../terraform/expression';
import * as is from '../../terraform/rules';
import { isToken } from '../../terraform/tokens';

/** How many nodes an OKE pool has. Give `size` for a fixed pool, or `maxSize` for one that is autoscaled. */
export interface OkeSizeOptions {
  /**
   * How many nodes it has or, if it is autoscaled, starts with.
   *
   * @default - `minSize`, or else 1. A pool with no `maxSize` needs it
   */
  readonly size?: number;

  /**
   * The fewest nodes that the autoscaler leaves it. It needs `maxSize`. With 0, the pool scales from zero.
   *
   * @default - the size that it starts with
   */
  readonly minSize?: number;

  /**
   * The most nodes that the autoscaler gives it.
   *
   * @default - the size is fixed, or the autoscaler's own configuration bounds it
   */
  readonly maxSize?: number;

  /**
   * Whether a cluster autoscaler owns the size, so that plans ignore it.
   *
   * @default - true if it has a `maxSize`
   */
  readonly autoscaled?: boolean;
}

export const SIZE_FIELDS: Fields<OkeSizeOptions> = {
  size: is.integer(),
  minSize: is.integer(),
  maxSize: is.integer(1),
  autoscaled: is.boolean,
};

/** The sizes with their defaults. A pool has both bounds or neither. */
export interface Sizes extends OkeSizeOptions {
  readonly size: number;
}

export function sizesOf(options: OkeSizeOptions, refuse: Refuse): Sizes {
  const { size, minSize, maxSize, autoscaled } = options;
  if (maxSize === undefined) {
    if (minSize !== undefined) {
      refuse('minSize is set, but the autoscaler needs both bounds. Set maxSize too, or give size for a fixed pool.');
    }
    return { size: size ?? refuse('size is required. Give it, or give maxSize for an autoscaled pool.'), autoscaled };
  }
  if (autoscaled === false) {
    refuse('autoscaled is false, so nothing would grow the pool to its maxSize. Remove one of them.');
  }
  const problem = sizeOrderProblem({ minSize, size, maxSize });
  if (problem) {
    refuse(problem);
  }
  const initial = size ?? minSize ?? 1;
  return { size: initial, minSize: minSize ?? initial, maxSize, autoscaled: true };
}

/** Has Terraform check the order of sizes that are tokens. The autoscaler does not start with a range that is reversed. */
export function rangePreconditions(pool: IConstruct, { minSize, size, maxSize }: Sizes): Precondition[] {
  if (maxSize === undefined || ![minSize, size, maxSize].some(isToken)) {
    return [];
  }
  return [
    condition(pool, expression`${minSize} <= ${size} && ${size} <= ${maxSize}`, 'Keep minSize <= size <= maxSize.'),
  ];
}

export function sizeNotes({ size, maxSize, autoscaled }: Sizes): string[] {
  const [name, most] = autoscaled ? ['maxSize', maxSize] : ['size', size];
  return isToken(most) ? [`Its ${name} is a token, so the check assumes that it has enough nodes for its pods.`] : [];
}
