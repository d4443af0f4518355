/** Filters the lists that the page already holds: findings, changes, notes and inputs. */
import { all, Filtered } from './elements';
import { Pager } from './pager';

const PAGE_SIZE = 10;

interface Item {
  readonly node: HTMLElement;
  /** Without that of its members. */
  readonly text: string;
  /** The other pods of a finding, or those of a change. */
  readonly members: ReadonlyArray<{ readonly node: HTMLElement; readonly text: string }>;
}

export function filteredList(list: HTMLElement): Filtered {
  const items = all(list.dataset.items!, list).map(itemOf);
  let matching: HTMLElement[] = [];
  const pager = new Pager(items.length, PAGE_SIZE, (limit) => {
    const shown = new Set(matching.slice(0, limit));
    items.forEach(({ node }) => node.toggleAttribute('hidden', !shown.has(node)));
    return [...shown];
  });
  list.after(pager.footer);
  return (words) => {
    matching = items.filter((item) => narrow(item, words)).map(({ node }) => node);
    pager.reset(matching.length);
  };
}

function itemOf(node: HTMLElement): Item {
  const textOf = (each: Element): string => each.textContent.toLowerCase();
  const members = all('li', node).map((member) => ({ node: member, text: textOf(member) }));
  const text =
    members.length > 0 ? all(':scope > :not(details), details > :not(ul)', node).map(textOf).join(' ') : textOf(node);
  return { node, text, members };
}

/** Whether the item matches. If it does only with some of its members, it is opened and shows just those. */
function narrow({ text, members }: Item, words: readonly string[]): boolean {
  const missing = words.filter((word) => !text.includes(word));
  const found = members.filter(
    (member) => !member.node.toggleAttribute('hidden', !missing.every((word) => member.text.includes(word))),
  );
  if (missing.length > 0 && found.length > 0 && found.length <= PAGE_SIZE) {
    found[0].node.closest('details')!.open = true;
  }
  return missing.length === 0 || found.length > 0;
}
