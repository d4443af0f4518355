/** Markdown in which users' text stays text, and that keeps to a size. */
import { printable } from '../../util/wording';
import { SEE_ALL } from '../groups';

const PLAIN_WORD = /^\(?[\p{L}\p{N}?][\p{L}\p{N}.,;()%='/?-]*:?$|^-$/u;

/** A prop, a flag or a command in backticks, as our messages have them, or else a word. */
const CODE_OR_WORD = /(`[^`]+`[.,;:]?)(?!\S)|\S+/g;

/** What GitHub links although it has no markup: an address, an issue and a commit. */
const LINKED = /www\.|gh-\d|\b[\da-f]{7,40}\b/i;

/** Room for a line that says what was cut. */
const RESERVE_BYTES = 120;

/** Text within a line. GitHub finds mentions and links behind any backslash, so what might be one becomes code. */
export function inline(text: string): string {
  return printable(text.replace(/\s+/g, ' ').trim()).replace(CODE_OR_WORD, (word, code?: string) => {
    if (code || (PLAIN_WORD.test(word) && !LINKED.test(word))) {
      return word;
    }
    const [ticks, pad] = [backticksFor(word, 1), word.includes('`') ? ' ' : ''];
    return `${ticks}${pad}${word}${pad}${ticks}`;
  });
}

export function fenced(text: string, language = 'text'): string {
  const fence = backticksFor(text, 3);
  return `${fence}${language}\n${text}\n${fence}`;
}

/** The head of a table, and a line for each row. */
export function tableLines(head: readonly string[], rows: ReadonlyArray<readonly string[]>): string[] {
  return [`${rowText(head)}\n|${' --- |'.repeat(head.length)}`, ...rows.map(rowText)];
}

export function rowText(cells: readonly string[]): string {
  return `| ${cells.map((cell) => inline(cell).replaceAll('|', '\\|')).join(' | ')} |`;
}

/** Blocks behind a summary of our own words, or nothing if there are none. */
export function folded(summary: string, blocks: readonly string[]): string[] {
  return blocks.length > 0 ? [`<details><summary>${summary}</summary>`, ...blocks, '</details>'] : [];
}

/** The first of the entries that fit into the bytes together, with a blank line after each. */
export function fitting(entries: readonly string[], maxBytes: number): string[] {
  let left = maxBytes;
  const end = entries.findIndex((entry) => (left -= Buffer.byteLength(entry) + 2) < 0);
  return end < 0 ? [...entries] : entries.slice(0, end);
}

/** The lines of a list or a table that fit as one block, and then how many do not. */
export function linesWithin(lines: readonly string[], maxBytes: number): string[] {
  const shown = fitting(lines, maxBytes - RESERVE_BYTES);
  const rest = lines.length - shown.length;
  return [...(shown.length > 0 ? [shown.join('\n')] : []), ...(rest > 0 ? [`_${rest} more cut. ${SEE_ALL}_`] : [])];
}

function backticksFor(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), least));
}
