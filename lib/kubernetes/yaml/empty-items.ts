/**
 * After an empty item, js-yaml takes the next `-` for one of the same list, even if it is indented less: a container would
 * become an argument of the one before it. So the parser gets a copy of the text in which such an item has a tag.
 */
import { columnAt, skipSpaceAndComments } from './skip';

const TAG = ' !<tag:yaml.org,2002:null>';

/** The last dash of a line that holds only dashes, with what comes before it. */
const LAST_DASH = /-(?=[ \t]*\n|[ \t]+#)(?<=(?:^|\n)((?:[ -]* )?)-)/g;

export class ParserInput {
  public readonly text: string;
  /** Where each tag starts in that text. */
  private readonly tags: number[] = [];
  private passed = 0;

  constructor(original: string) {
    const text = original.replace(LAST_DASH, (dash, before: string, offset: number) => {
      const next = skipSpaceAndComments(original, offset + 1);
      if (original[next] !== '-' || columnAt(original, next) >= before.length) {
        return dash;
      }
      this.tags.push(offset + 1 + this.tags.length * TAG.length);
      return dash + TAG;
    });
    // Values keep alive the text that they are cut from. This copy has one byte a character even if the file needs two.
    this.text = Buffer.from(text).toString();
  }

  /** The offset in the original. The parser moves little between two calls. */
  public offsetOf(position: number): number {
    for (; this.passed < this.tags.length && this.tags[this.passed] < position; this.passed++);
    for (; this.passed > 0 && this.tags[this.passed - 1] >= position; this.passed--);
    return position - this.passed * TAG.length;
  }

  /** Dashes in a scalar got the tag too. */
  public valueOf(value: unknown): unknown {
    return this.tags.length > 0 && typeof value === 'string' ? value.replaceAll(TAG, '') : value;
  }
}
