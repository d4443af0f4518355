/** HTML in which every value is text, unless it is markup itself. */
import { printableLines } from '../../../util/wording';

/** Text that is HTML already. */
export class Markup {
  constructor(public readonly html: string) {}
}

/** `false` and `undefined` leave nothing. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template that escapes its values, for the content of an element or a quoted attribute. */
export function markup(parts: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(parts.map((part, index) => part.replace(/\n\s*/g, '\n') + htmlOf(values[index])).join(''));
}

/** JSON that cannot end its script element, nor open a comment in it. */
export function scriptData(value: unknown): Markup {
  return new Markup(JSON.stringify(value).replaceAll('<', '\\u003c'));
}

/** One of our sentences, with the fields, flags and commands that it has in backticks as code. */
export function withCode(sentence: string): Content {
  return sentence.split(/`([\w .=/-]+)`/).map((part, index) => (index % 2 === 1 ? markup`<code>${part}</code>` : part));
}

/** A table whose rows follow the filter, and that the keyboard can scroll where it is too wide. */
export function table(label: string, head: readonly string[], rows: readonly Markup[]): Markup {
  return markup`<div class="scroll" role="group" aria-label="${label}" tabindex="0" data-items="tbody > tr"><table>
    <thead><tr>${head.map((title) => markup`<th scope="col">${title}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table></div>`;
}

function htmlOf(content: Content): string {
  if (content instanceof Markup) {
    return content.html;
  }
  if (typeof content === 'object') {
    return content.map(htmlOf).join('');
  }
  return content === false || content === undefined
    ? ''
    : printableLines(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
