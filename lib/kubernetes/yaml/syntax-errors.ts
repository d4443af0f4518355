/** Words the parser's errors. It often notices a fault lines after its cause, so the nodes that it last read are kept. */
import { isTemplate, ManifestError, Source, UNRENDERED } from './document';
import { noAnchor } from './limits';
import { Visitor, YamlFault, YamlNode } from './nodes';
import { TABS } from './tabs';
import { capitalise } from '../../util/wording';

/** What comes along with text that is pasted, where the parser's own message would not help. */
const PASTED: ReadonlyArray<[RegExp, string]> = [
  [/^\s*```/, 'This is a Markdown fence. Delete it.'],
  [/^\s*\/[/*]/, 'Neither JSON nor YAML has such comments. Delete it.'],
  [/\u00a0/, 'The line has a no-break space. Replace it with a plain one.'],
];

export class SyntaxErrors implements Visitor {
  private opened?: YamlNode;
  private closed?: YamlNode;

  /** The document's text is at `start` in the source. */
  constructor(
    private readonly source: Source,
    private readonly start: number,
    private readonly text: string,
  ) {}

  public open(node: YamlNode): void {
    this.opened = node;
  }

  public close(node: YamlNode): void {
    this.opened = node.parent;
    // A list or a map in a block ends with its last member.
    this.closed =
      node.end > node.start && (this.closed?.end !== node.end || this.isDelimited(node)) ? node : this.closed;
  }

  /** With `refusesTemplates`, a template on the line counts as the cause. */
  public explain({ message: reason, offset }: YamlFault, refusesTemplates: boolean): ManifestError {
    const { text } = this;
    if (offset === undefined) {
      return new ManifestError(this.placeAt(0), `This document does not parse: ${reason}. Correct it.`);
    }
    const alias = /^unidentified alias "(.*)"$/.exec(reason);
    if (alias) {
      return new ManifestError(this.placeAt(offset), noAnchor(alias[1]));
    }
    const noticed = Math.min(offset, text.length);
    const before = this.closed && text.slice(this.closed.end, noticed).trim() === '' ? this.closed : undefined;
    // Plain text runs on over lines until it meets a colon.
    const isRunOn = before && !this.isDelimited(before) && (text[noticed] === ':' || reason.includes('multiline key'));
    const at = isRunOn ? before.start : noticed;
    const place = this.placeAt(at);
    const isOnLine = before && !text.slice(before.end, noticed).includes('\n');
    const opening = this.placeAt((isOnLine && this.isDelimited(before) ? before : this.unclosed())?.start ?? at);
    const hint = opening === place ? '' : ` The bracket or quote before it opens at ${opening}.`;
    return new ManifestError(
      place,
      `${problemOf(reason, this.source.lineAt(this.start + at), refusesTemplates)}${hint}`,
    );
  }

  private unclosed(): YamlNode | undefined {
    let node = this.opened;
    while (node && !this.isDelimited(node)) {
      node = node.parent;
    }
    return node;
  }

  private isDelimited(node: YamlNode): boolean {
    return `[{"'`.includes(this.text[node.start]);
  }

  private placeAt(offset: number): string {
    return this.source.placeAt(this.start + offset);
  }
}

/** The line may hold a password, so it only chooses the message. */
function problemOf(reason: string, line: string, refusesTemplates: boolean): string {
  if (refusesTemplates && isTemplate(line)) {
    return UNRENDERED;
  }
  const words = /^ *\t/.test(line) ? TABS : capitalise(reason);
  return `It does not parse: ${PASTED.find(([pattern]) => pattern.test(line))?.[1] ?? `${words}. Correct it.`}`;
}
