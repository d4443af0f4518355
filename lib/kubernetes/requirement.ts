/** A condition on one label of a node. `Gte` and `Lte` are Karpenter's. */
export interface Requirement {
  readonly key: string;
  readonly operator: string;
  readonly values?: readonly string[];
}

const INT64_LIMIT = 2n ** 63n;

const COMPARISONS: Record<string, (actual: bigint, bound: bigint) => boolean> = {
  Gt: (actual, bound) => actual > bound,
  Lt: (actual, bound) => actual < bound,
  Gte: (actual, bound) => actual >= bound,
  Lte: (actual, bound) => actual <= bound,
};

/** Whether a label's value, undefined where the node lacks the label, meets the requirement. */
export function meets(value: string | undefined, { operator, values = [] }: Requirement): boolean {
  switch (operator) {
    case 'In':
      return value !== undefined && values.includes(value);
    case 'NotIn':
      return value === undefined || !values.includes(value);
    case 'Exists':
      return value !== undefined;
    case 'DoesNotExist':
      return value === undefined;
    default: {
      const [actual, bound] = [parseInteger(value), parseInteger(values[0])];
      return actual !== undefined && bound !== undefined && Boolean(COMPARISONS[operator]?.(actual, bound));
    }
  }
}

export function requirementText({ key, operator, values = [] }: Requirement): string {
  if (operator === 'In' && values.length === 1) {
    return `${key}=${values[0]}`;
  }
  return values.length === 0 ? `${key} ${operator}` : `${key} ${operator} [${values.join(', ')}]`;
}

/** Undefined for text that Kubernetes cannot compare as a number. */
export function parseInteger(text: string | undefined): bigint | undefined {
  if (text === undefined || !/^[+-]?\d+$/.test(text)) {
    return undefined;
  }
  const number = BigInt(text);
  return number >= -INT64_LIMIT && number < INT64_LIMIT ? number : undefined;
}
