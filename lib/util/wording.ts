/** Long enough to show a pattern; the report has the rest. */
export const MAX_LISTED = 12;

/** What moves a terminal's cursor, ends a line, or changes the direction of the text around it. */
const CONTROL = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** One line of text, with each control character written as its code. */
export function printable(text: string): string {
  return text.replace(CONTROL, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** The same for text whose line ends are meant. */
export function printableLines(text: string): string {
  return text.split(/\r?\n/).map(printable).join('\n');
}

/** Each row as a line, with its cells aligned. */
export function columns(given: ReadonlyArray<readonly string[]>): string[] {
  const rows = given.map((row) => row.map(printable));
  const widths = rows[0]?.map((_, column) => rows.reduce((width, row) => Math.max(width, row[column].length), 0));
  return rows.map((row) =>
    row.map((cell, column) => (column < row.length - 1 ? cell.padEnd(widths[column]) : cell)).join('  '),
  );
}

/** The first few lines, and one that counts the rest. */
export function firstLines(lines: readonly string[], total = lines.length): string[] {
  return [...lines.slice(0, MAX_LISTED), ...(total > MAX_LISTED ? [`and ${total - MAX_LISTED} more`] : [])];
}

/** Two aligned columns, as the details of a finding. */
export function table<T>(items: readonly T[], rowOf: (item: T) => [string, string]): string[] {
  return firstLines(columns(items.slice(0, MAX_LISTED).map(rowOf)), items.length);
}

/** `1 node`, `2 nodes`. */
export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

/** `a, b and 3 more`. */
export function listText(items: readonly string[], max = MAX_LISTED): string {
  const rest = items.length > max ? ` and ${items.length - max} more` : '';
  return items.slice(0, max).join(', ') + rest;
}

export function capitalise(text: string): string {
  return text.replace(/^\w/, (first) => first.toUpperCase());
}
