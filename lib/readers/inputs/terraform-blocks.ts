/** A plan has no lines of the code that it was made from, but the .tf files among the inputs have. */
import { PartModel } from '../../model/part';

/** The head of a `resource` or a `module` in a .tf file. */
export interface TerraformBlock {
  /** As a plan would end it. */
  readonly address: string;
  /** `file:line`. */
  readonly place: string;
}

const HEAD = /^[ \t\uFEFF]*(?:resource[ \t]+"?([\w-]+)"?|module)[ \t]+"?([\w-]+)/;

export function blocksIn(file: string, text: string): TerraformBlock[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const [, type = 'module', name] = HEAD.exec(line) ?? [];
    return name ? { address: `${type}.${name}`, place: `${file}:${index + 1}` } : [];
  });
}

/** The part at the block of the root module that makes it, if just one block has that address. */
export function atItsBlock<T extends PartModel>(part: T, blocks: readonly TerraformBlock[]): T {
  const root = part.address?.match(/^[\w-]+\.[\w-]+/)?.[0];
  const found = root ? blocks.filter(({ address }) => address === root) : [];
  return found.length === 1 ? { ...part, source: found[0].place } : part;
}
