/** Stands for a value that only Terraform will know. No valid key, label or name can equal it. */
export const UNKNOWN = '(known at apply)';

/** An answer that may hang on an unknown value. */
export type Verdict = 'yes' | 'maybe' | 'no';
