import { Refuse } from './document';
import { isBracketed, isCollection, Visitor } from './nodes';
import { columnAt, skipSpace } from './skip';

export const TABS = 'Tabs are not allowed as indentation, even of a blank line';

/**
 * Refuses a tab that Go's parser refuses and the standard allows: one at the start of a line that holds no value. Go takes
 * it only inside brackets, or indented as part of a scalar that has begun.
 */
export function tabGuard(text: string, refuse: Refuse): Visitor {
  const tabs = text.matchAll(/(?<![^\n]) *\t/g);
  let tab: RegExpMatchArray | undefined = tabs.next().value;
  /** The blank space after the last scalar, if that is a plain one, and the column of its list or map. */
  let plain: { readonly until: number; readonly column: number } | undefined;
  const pass = (end: number, isAllowed: (offset: number, column: number) => boolean): void => {
    for (; tab && tab.index! + tab[0].length <= end; tab = tabs.next().value) {
      if (!isAllowed(tab.index!, tab[0].length - 1)) {
        refuse(tab.index!, `It does not parse: ${TABS}. Correct it.`);
      }
    }
  };
  const continuesPlain = (offset: number, column: number): boolean =>
    plain !== undefined && offset < plain.until && column > plain.column;

  return {
    open: (node) => pass(node.start, isBracketed(text, node.parent) ? () => true : continuesPlain),
    close: (node) => {
      const isScalar = !isCollection(node) && !node.isAlias && node.end > node.start;
      if (isScalar || isBracketed(text, node)) {
        // Without a number in its header, a block scalar takes its indentation from its first line.
        const header = /^[|>][-+]?(?![-+\d])[^\n]*\n[ \n]*\t/.exec(text.slice(node.start, node.end));
        pass(node.end, (offset) => !header || offset >= node.start + header[0].length);
      }
      if (node.end > node.start && (isScalar || node.isAlias || isBracketed(text, node))) {
        const isPlain = isScalar && !`|>"'`.includes(text[node.start]) && !isBracketed(text, node.parent);
        plain = isPlain
          ? { until: skipSpace(text, node.end), column: node.parent ? columnAt(text, node.parent.start) : -1 }
          : undefined;
      }
      if (!node.parent) {
        pass(text.length, continuesPlain);
      }
    },
  };
}
