import { IConstruct } from 'constructs';
import { ManifestError, Source, UNRENDERED } from '../../kubernetes/yaml/document';
import { guardedDocuments, HELM_RULES } from '../../kubernetes/yaml/guarded-yaml';
import { isPlainObject } from '../../util/collections';
import { refuse, show } from '../terraform/errors';
import { isToken, mapLeaves, splitAtTokens } from '../terraform/tokens';

/** Reads `valuesYaml` as Helm would. Tokens stay in their strings; if they hide its structure, the text is returned. */
export function parseValuesYaml(owner: IConstruct, text: string): unknown {
  const parts = splitAtTokens(text);
  // A token's own marker is not a plain YAML scalar everywhere.
  const plain = parts.map((part, index) => (index % 2 === 0 ? part : `__token_${index}__`)).join('');
  const { data, problem } = parse(plain);
  // A token at the start of a line may supply what makes the text around it valid. One in a value leaves a template one.
  const isCertain = !isToken(text) || (problem?.endsWith(UNRENDERED) && !/^\s*__token_/m.test(plain));
  if (problem && isCertain) {
    refuse(owner, `valuesYaml is not valid: ${problem}`);
  }
  const restore = (leaf: unknown): unknown =>
    typeof leaf === 'string' ? leaf.replace(/__token_(\d+)__/g, (word, index) => parts[index] ?? word) : leaf;
  return problem ? text : mapLeaves(data, restore);
}

function parse(text: string): { data?: unknown; problem?: string } {
  try {
    const [first, ...others] = Array.from(
      guardedDocuments(new Source(undefined, text), HELM_RULES),
      ({ value }) => value,
    );
    if (others.some((other) => other !== null)) {
      return { problem: 'it has several documents, and the Helm provider reads only the first. Merge them into one.' };
    }
    const data = first ?? {};
    return isPlainObject(data)
      ? { data }
      : { problem: `it must be a map of values, not ${show(data)}. For a file, pass its contents.` };
  } catch (error) {
    if (error instanceof ManifestError) {
      return { problem: error.message };
    }
    throw error;
  }
}
