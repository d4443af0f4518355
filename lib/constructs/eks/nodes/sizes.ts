import { Token } from 'cdktf';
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
  const order = ['minSize', 'desiredSize', 'maxSize'] as const;
  const given = order.filter((name) => request[name] !== undefined && !isToken(request[name]));
  given.slice(1).forEach((name, index) => {
    const lower = given[index];
    if (request[lower]! > request[name]!) {
      refuse(`${lower} (${request[lower]}) is more than ${name} (${request[name]}). Keep ${order.join(' <= ')}.`);
    }
  });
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
