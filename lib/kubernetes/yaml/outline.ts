/** Finds where a member of a YAML document is written. Few are ever asked for, so that takes a second reading. */
import { Keys } from './document';
import { isCollection, parseNodes, YamlNode } from './nodes';

/** Stands for a value: the offset of its key or of itself, with the outlines of its members where those matter. */
type Outline = number | { readonly offset: number; readonly members: Record<string | number, Outline | null> };

/** Returns the offset for each path of keys. Behind an alias that is at the anchor, where the fix belongs. */
export function locator(text: string): (keys: Keys) => number {
  let root: Outline | undefined;
  return (keys) => locate((root ??= outlineOf(text)), keys);
}

function locate(outline: Outline, [key, ...rest]: Keys): number {
  if (typeof outline === 'number') {
    return outline;
  }
  const member = key !== undefined && Object.hasOwn(outline.members, key) ? outline.members[key] : null;
  return member === null ? outline.offset : locate(member, rest);
}

/** Has the parser put together the document with an outline in the place of each value. */
function outlineOf(text: string): Outline {
  let [lineEnd, lastLineEnd, lastAlias] = [-1, -1, -1];
  const close = (node: YamlNode): void => {
    // With this tag the parser merges nothing, and keeps the outline of an empty value.
    node.tag = node.isKey || node.key ? '!' : node.tag;
    if (node.isKey) {
      return;
    }
    for (; lineEnd < node.end; lineEnd = (text.indexOf('\n', lineEnd + 1) + 1 || Infinity) - 1) {
      lastLineEnd = lineEnd;
    }
    const offset = (node.key ?? node).start;
    if (node.isAlias) {
      lastAlias = node.start;
      node.value = isCollection(node) ? { ...(node.value as object), offset } : offset;
      return;
    }
    // What is all on one line needs no members, which keeps the outline of millions of brackets small.
    const isOneLine = lastLineEnd < offset && lastAlias < offset && node.anchor === null;
    const members = Array.isArray(node.value) ? node.value.slice() : node.value;
    node.value = isCollection(node) && !isOneLine ? { offset, members } : offset;
  };
  return (parseNodes(text, [{ close }]) as Outline | null) ?? 0;
}
