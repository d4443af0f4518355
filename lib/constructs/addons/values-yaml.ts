import { IConstruct } from 'constructs';
import { goDocuments, pastedCause } from '../../kubernetes/yaml/go-yaml';
import { isPlainObject } from '../../util/collections';
import { refuse, show } from '../terraform/errors';
import { isToken, mapLeaves, splitAtTokens } from '../terraform/tokens';

/** Reads `valuesYaml` as Helm would. Tokens stay in their strings; if they hide its structure, the text is returned. */
export function parseValuesYaml(owner: IConstruct, text: string): unknown {
  const parts = splitAtTokens(text);
  // A token's own marker is not a plain YAML scalar everywhere.
  const plain = parts.map((part, index) => (index % 2 === 0 ? part : `__token_${index}__`)).join('');
  const { data, problem } = parse(plain.replace(/\r\n?/g, '\n'));
  if (problem && !isToken(text)) {
    refuse(owner, `valuesYaml is not valid: ${problem}`);
  }
  const restore = (leaf: unknown): unknown =>
    typeof leaf === 'string' ? leaf.replace(/__token_(\d+)__/g, (word, index) => parts[index] ?? word) : leaf;
  return problem ? text : mapLeaves(data, restore);
}

function parse(text: string): { data?: unknown; problem?: string } {
  try {
    const documents = [...goDocuments(text)];
    const [error] = documents.flatMap(({ errors }) => errors);
    if (error) {
      return { problem: problemAt(text, error.pos[0], error.message) };
    }
    const [first, ...others] = documents.map((document) => document.toJS({ maxAliasCount: 10_000 }));
    if (others.some((other) => other !== null)) {
      return { problem: 'it has several documents, and the Helm provider reads only the first. Merge them into one.' };
    }
    const data = first ?? {};
    JSON.stringify(data); // Throws on an alias of its own parent.
    return isPlainObject(data)
      ? { data }
      : { problem: `it must be a map of values, not ${show(data)}. For a file, pass its contents.` };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

/** It never quotes the line, which may hold a password. */
function problemAt(text: string, offset: number, message: string): string {
  const line = text.slice(0, offset).split('\n').length;
  return `line ${line}: ${pastedCause(text.split('\n')[line - 1]) ?? `${message}. Correct it.`}`;
}
