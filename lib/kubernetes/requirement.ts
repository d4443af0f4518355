/** A condition on one label of a node. `Gte` and `Lte` are Karpenter's. */
export interface Requirement {
  readonly key: string;
  readonly operator: string;
  readonly values?: readonly string[];
}

const INT64_LIMIT = 2n ** 63n;

/** No valid label value equals it, so it stands for all those that no requirement names. */
const ANY_OTHER_VALUE = '(any other)';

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
      return actual !== undefined && bound !== undefined && COMPARISONS[operator](actual, bound);
    }
  }
}

/**
 * Values of a label that meet `constraints`, enough to stand for all that do as far as `questions` can tell them apart.
 *
 * Undefined is among them if the label may be absent. None means that the constraints contradict each other.
 */
export function possibleValues(
  constraints: readonly Requirement[],
  questions: readonly Requirement[] = [],
): Array<string | undefined> {
  const named = [...constraints, ...questions].flatMap(({ values }) => values ?? []);
  // A label value cannot start with a sign.
  const neighbours = named.flatMap((value) => {
    const number = parseInteger(value);
    return number === undefined ? [] : [number - 1n, number + 1n].filter((each) => each >= 0n).map(String);
  });
  const candidates = new Set([...named, ...neighbours, ANY_OTHER_VALUE, undefined]);
  return [...candidates].filter((value) => constraints.every((constraint) => meets(value, constraint)));
}

export function requirementText({ key, operator, values = [] }: Requirement): string {
  if (operator === 'In' && values.length === 1) {
    return `${key}=${values[0]}`;
  }
  return values.length === 0 ? `${key} ${operator}` : `${key} ${operator} [${values.join(', ')}]`;
}

function parseInteger(text: string | undefined): bigint | undefined {
  if (text === undefined || !/^[+-]?\d+$/.test(text)) {
    return undefined;
  }
  const number = BigInt(text);
  return number >= -INT64_LIMIT && number < INT64_LIMIT ? number : undefined;
}
