/** One `{{ }}` of a Go template, with the text before it. */
export interface Action {
  /** As it is written, and then less the space that a `-` on either side takes away. */
  readonly text: string;
  readonly trimmedText: string;
  /** What the braces hold. It is empty for a comment, and at the end of the template. */
  readonly code: string;
  readonly line: number;
}

const ACTION = /\{\{(-\s)?\s*(\/\*[\s\S]*?\*\/|(?:"(?:[^"\\\n]|\\.)*"|`[^`]*`|'"'|[^"`])*?)(\s-)?\}\}|$/g;

/** The last one only holds the text at the end. */
export function* actionsIn(template: string): Generator<Action, undefined> {
  let [position, line, trimsNext] = [0, 1, false];
  for (const match of template.matchAll(ACTION)) {
    const [whole, trimsLeft, code = '', trimsRight] = match;
    const text = template.slice(position, match.index);
    const rest = trimsNext ? text.trimStart() : text;
    line += text.split('\n').length - 1;
    yield {
      text,
      trimmedText: trimsLeft ? rest.trimEnd() : rest,
      code: code.startsWith('/*') ? '' : code.trim(),
      line,
    };
    line += whole.split('\n').length - 1;
    [position, trimsNext] = [match.index + whole.length, Boolean(trimsRight)];
  }
}
