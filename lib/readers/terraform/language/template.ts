/** Splits a Terraform template: literal text at the even positions, the inside of a `${ }` at each odd one. */
export function splitTemplate(template: string): string[] {
  const parts = [''];
  for (let at = 0; at < template.length;) {
    if (template.startsWith('$${', at) || template.startsWith('%%{', at)) {
      parts[parts.length - 1] += template.slice(at + 1, at + 3);
      at += 3;
    } else if (template.startsWith('${', at)) {
      const end = endOfBraces(template, at + 2);
      parts.push(template.slice(at + 2, end - 1), '');
      at = end;
    } else {
      parts[parts.length - 1] += template[at++];
    }
  }
  return parts;
}

/** The position after the brace that closes one opened before `start`. */
function endOfBraces(text: string, start: number): number {
  let at = start;
  while (at < text.length && text[at] !== '}') {
    if (text[at] === '{') {
      at = endOfBraces(text, at + 1);
    } else {
      at = text[at] === '"' ? endOfQuotes(text, at + 1) : at + 1;
    }
  }
  return at + 1;
}

function endOfQuotes(text: string, start: number): number {
  let at = start;
  while (at < text.length && text[at] !== '"') {
    if (text.startsWith('$${', at)) {
      at += 3;
    } else if (text.startsWith('${', at)) {
      at = endOfBraces(text, at + 2);
    } else {
      at += text[at] === '\\' ? 2 : 1;
    }
  }
  return at + 1;
}
