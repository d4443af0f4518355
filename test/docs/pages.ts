import * as fs from 'node:fs';
import * as path from 'node:path';

export const ROOT = path.join(__dirname, '../..');

export const read = (page: string): string => fs.readFileSync(path.join(ROOT, page), 'utf8');

export interface Block {
  readonly language: string;
  readonly text: string;
  readonly line: number;
  /** The paragraph just above the block, on one line. It is empty where another block is there. */
  readonly lead: string;
}

/** The fenced blocks of a page, in their order. */
export function blocksOf(page: string): Block[] {
  const source = read(page);
  return [...source.matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(({ 1: language, 2: text, index }) => {
    const above = source.slice(0, index);
    const paragraph = above.trimEnd().split('\n\n').pop()!;
    const lead = paragraph.endsWith('```') ? '' : paragraph.replaceAll('\n', ' ');
    return { language, text, line: above.split('\n').length, lead };
  });
}

/**
 * What a page would show of the printed text, if it left out the same parts as `shown` does with its `...` lines.
 * Where the two differ, it is the whole printed text, so that comparing it with `shown` fails and prints the difference.
 */
export function abridged(printed: string, shown: string): string {
  const escaped = (line: string) => line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const lines = shown.trimEnd().split('\n');
  const pattern = lines.map((line) => (line === '...' ? '(?:.*\n)+?' : `${escaped(line)}\n`)).join('');
  return new RegExp(`^${pattern}$`).test(`${printed.trimEnd()}\n`) ? shown : printed;
}
