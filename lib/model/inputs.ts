/** What became of a file, a folder or an object that the check was given. */
export interface InputRecord {
  /** As messages name it. For an object, `file:line` or its Terraform address. */
  readonly path: string;
  /** What is `skipped` does not affect scheduling, or was excluded. What is `unjudged` may affect it, and is not checked. */
  readonly outcome: 'read' | 'skipped' | 'unjudged';
  /** What it was read as, such as `a Terraform plan`, or else why it was not. */
  readonly detail: string;
}

/** The file of a `file:line`. */
export function withoutLine(place: string): string {
  return place.replace(/:\d+$/, '');
}
