import { TerraformVariable } from 'cdktf';
import { parseValuesYaml } from '../../../lib/constructs/addons/values-yaml';
import { newStack } from '../../support/synth';

const stack = newStack();
const token = new TerraformVariable(stack, 'it', {}).stringValue;

test.each([
  ['image:\n  tag: {{ .Values.tag }}\n', 'line 2: This is a template'],
  ['{{- if .x }}\na: 1\n{{- end }}\n', 'line 1: This is a template'],
  [`host: ${token}\ntag: {{ .Values.tag }}\n`, 'line 2: This is a template'],
  ['tag: { { .Values.tag } }\n', 'line 1: This key is a list or a map'],
  ['a: 1\n\t\nb: 2\n', 'line 2: It does not parse: Tabs are not allowed'],
  ['a: "x"\n  \t\nb: 2\n', 'line 2: It does not parse: Tabs are not allowed'],
  ['a: 1\n\t# note\n', 'line 2: It does not parse: Tabs are not allowed'],
  ['a: |\n  \t\n  x\n', 'line 2: It does not parse: Tabs are not allowed'],
])('%j, on which Helm fails, is refused', (text, words) => {
  expect(() => parseValuesYaml(stack, text)).toThrow(`[prod] valuesYaml is not valid: ${words}`);
});

test.each([
  'a: "{{ .Values.tag }}"\nb: v{{ .x }}\n',
  'a: |\n  {{ .x }}\n  \t\n  y\n',
  'a: 1\n  \t\nb:\t2\n',
  'a: [1,\n\t\n 2]\n',
  `a: |\n${token}\n  {{ .x }}\n`,
])('%j is accepted', (text) => {
  expect(() => parseValuesYaml(stack, text)).not.toThrow();
});
