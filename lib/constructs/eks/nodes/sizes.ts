import { Token } from 'cdktf';
import { sizeOrderProblem } from '../../cluster/pools/size-order';
import { Refuse } from '../../terraform/errors';
import { call } from '../../terraform/expression';
import { isToken } from '../../terraform/tokens';

const DEFAULT_SIZE = 2;

export interface SizeRequest {
  readonly minSize?: number;
  readonly desiredSize?: number;
  readonly maxSize?: number;
}

export type Sizes = Required<SizeRequest>;

export function resolveSizes(request: SizeRequest, refuse: Refuse): Sizes {
  const problem = sizeOrderProblem({
    minSize: request.minSize,
    desiredSize: request.desiredSize,
    maxSize: request.maxSize,
  });
  if (problem) {
    refuse(problem);
  }
  const desiredSize =
    request.desiredSize ?? request.minSize ?? pick('min', DEFAULT_SIZE, request.maxSize ?? DEFAULT_SIZE);
  return {
    minSize: request.minSize ?? desiredSize,
    desiredSize,
    // EKS refuses a maximum of zero.
    maxSize: request.maxSize ?? pick('max', desiredSize, 1),
  };
}

/** The least or the greatest, at synth if it can be. */
export function pick(which: 'min' | 'max', ...sizes: number[]): number {
  return sizes.some(isToken) ? Token.asNumber(call(which, ...sizes)) : Math[which](...sizes);
}
