/** Stands for a value of any type that is not known before the apply. No valid key, label or name can equal it. */
export const UNKNOWN = '(known at apply)';

/** Compare it with `===`: `UNKNOWN` is truthy. */
export type OrUnknown<T> = T | typeof UNKNOWN;

/** The value if it is known, else the stand-in. */
export function knownOr<T, U>(value: OrUnknown<T>, standIn: U): T | U {
  return value === UNKNOWN ? standIn : value;
}

/** True if any answer is. Otherwise it is unknown if any answer is. */
export function anyTrue(answers: ReadonlyArray<OrUnknown<boolean>>): OrUnknown<boolean> {
  return answers.includes(true) || (answers.includes(UNKNOWN) && UNKNOWN);
}

/** False if any answer is. Otherwise it is unknown if any answer is. */
export function allTrue(answers: ReadonlyArray<OrUnknown<boolean>>): OrUnknown<boolean> {
  return !answers.includes(false) && (answers.includes(UNKNOWN) ? UNKNOWN : true);
}

/** Whether two texts are equal. It is unknown if either is. */
export function areEqual(one: string, other: string): OrUnknown<boolean> {
  return one === UNKNOWN || other === UNKNOWN ? UNKNOWN : one === other;
}

/** The whole number that a value spells. Anything else is unknown. */
export function countIn(value: unknown): OrUnknown<number> {
  return /^\d+$/.test(`${value}`) ? Number(value) : UNKNOWN;
}
