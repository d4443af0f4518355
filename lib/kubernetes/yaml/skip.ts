/** Moves about in text. Each `skip` returns the first offset from `from` on that is not of its kind. */

export function columnAt(text: string, offset: number): number {
  return offset - text.lastIndexOf('\n', offset) - 1;
}

export function skipBlanks(text: string, from: number): number {
  let at = from;
  for (; text[at] === ' ' || text[at] === '\t'; at++);
  return at;
}

export function skipSpace(text: string, from: number): number {
  let at = from;
  for (; text[at] === ' ' || text[at] === '\n' || text[at] === '\t'; at++);
  return at;
}

export function skipSpaceAndComments(text: string, from: number): number {
  let at = skipSpace(text, from);
  while (text[at] === '#') {
    at = skipSpace(text, text.indexOf('\n', at) + 1 || text.length);
  }
  return at;
}

/** Also skips a node's anchor and its tag. */
export function skipToContent(text: string, from: number): number {
  let at = skipSpaceAndComments(text, from);
  while (text[at] === '&' || text[at] === '!') {
    for (; at < text.length && !' \t\n,[]{}'.includes(text[at]); at++);
    at = skipSpaceAndComments(text, at);
  }
  return at;
}
