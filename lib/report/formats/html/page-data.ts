/** What the page's script is given of one phase. It is indexed, since thousands of pods share a few verdicts. */
export interface MatrixData {
  readonly pools: readonly string[];
  readonly cells: readonly Cell[];
  /** Each has, for every pool, an index into `cells`. */
  readonly rows: ReadonlyArray<readonly number[]>;
  readonly pods: readonly MatrixPod[];
}

export type Answer = 'yes' | 'maybe' | 'no';

/** Whether a pod can run on a pool. */
export interface Cell {
  readonly answer: Answer;
  /** The reason in a word, for a narrow column. */
  readonly label: string;
  /** It continues the pool's name. */
  readonly reason: string;
}

export interface MatrixPod {
  readonly kind: string;
  /** With its namespace. */
  readonly name: string;
  /** Its file and line, or its construct. */
  readonly place: string;
  /** The worst finding about it. Without one, for a pod that needs a pool and has no certain one: whether it certainly has none. */
  readonly alarm?: 'error' | 'warning';
  /** An index into `rows`. */
  readonly row: number;
}
