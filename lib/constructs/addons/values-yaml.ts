import { IConstruct } from 'constructs';
import { UNRENDERED } from '../../kubernetes/yaml/document';
import { parseValuesText } from '../../readers/charts/values/values-text';
import { refuse } from '../terraform/errors';
import { isToken, mapLeaves, splitAtTokens } from '../terraform/tokens';

/** Reads `valuesYaml` as Helm would. Tokens stay in their strings; if they hide its structure, the text is returned. */
export function parseValuesYaml(owner: IConstruct, text: string): unknown {
  const parts = splitAtTokens(text);
  // A token's own marker is not a plain YAML scalar everywhere.
  const plain = parts.map((part, index) => (index % 2 === 0 ? part : `__token_${index}__`)).join('');
  const { data, problem } = parseValuesText(plain);
  // A token at the start of a line may supply what makes the text around it valid. One in a value leaves a template one.
  const isCertain = !isToken(text) || (problem?.endsWith(UNRENDERED) && !/^\s*__token_/m.test(plain));
  if (problem && isCertain) {
    refuse(owner, `valuesYaml is not valid: ${problem}`);
  }
  const restore = (leaf: unknown): unknown =>
    typeof leaf === 'string' ? leaf.replace(/__token_(\d+)__/g, (word, index) => parts[index] ?? word) : leaf;
  return problem ? text : mapLeaves(data, restore);
}
