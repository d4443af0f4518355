import * as fs from 'node:fs';
import { Fn, Lazy, TerraformLocal, TerraformOutput, TerraformStack, TerraformVariable, Token } from 'cdktf';
import fc from 'fast-check';
import { parse } from 'yaml';
import { scratchDirectory } from './support/cleanup';
import { Workspace } from './support/terraform';
import { run } from './support/tools';
import { call } from '../../lib/constructs/terraform/expression';
import { base64, jsonText, escapeTemplate, shellWord, yamlText } from '../../lib/constructs/terraform/text';
import { describedCluster } from '../support/clusters';
import { argumentsOf, configOf, newStack } from '../support/synth';

const PIECES = ['$', '%', '{', '}', '${', '%{', '$${', '"', "'", '\\', '\\n', '\n', '\r', '\t', '\b', '\f', '\x7f'];
const text = fc.string({
  unit: fc.constantFrom(...PIECES, '\x85', '\u2028', 'a', ' ', 'é', '🚀', '~', '#', ':', '-1'),
});
const TEXTS = fc.sample(text, { seed: 7, numRuns: 300 });

/** CDKTF would rewrite the keys of a variable's default, so the value is decoded by Terraform. */
function variablesOf(stack: TerraformStack) {
  return (name: string, value: unknown) => new TerraformLocal(stack, name, call('jsondecode', JSON.stringify(value)));
}

/** What real Terraform makes of each value. */
async function evaluate(stack: TerraformStack, values: unknown[]): Promise<any[]> {
  const config = configOf(new TerraformOutput(stack, 'all', { value: values }).cdktfStack);
  const workspace = await Workspace.create({ variable: config.variable, locals: config.locals, output: config.output });
  await workspace.apply();
  return (await workspace.outputs()).all;
}

test('any text arrives as it was written, alone and beside a token', async () => {
  const stack = newStack();
  const live = new TerraformVariable(stack, 'live', { default: 'a "b"' }).stringValue;
  const written = TEXTS.flatMap((each) => [each, `${each}${live}${each}`]);
  const expected = TEXTS.flatMap((each) => [each, `${each}a "b"${each}`]);
  const asDocument = (each: string) => ({ [`k${each}`]: [each] });

  const [plain, encoded, json, yaml] = await evaluate(stack, [
    escapeTemplate(written),
    written.map(base64),
    written.map((each) => escapeTemplate(jsonText(asDocument(each)))),
    written.map((each) => escapeTemplate(yamlText(asDocument(each)))),
  ]);
  expect(plain).toEqual(expected);
  expect(encoded.map((each: string) => Buffer.from(each, 'base64').toString())).toEqual(expected);
  expect(json.map((each: string) => JSON.parse(each))).toEqual(expected.map(asDocument));

  // Helm's own parser is the judge of YAML.
  const chart = scratchDirectory('chart');
  fs.mkdirSync(`${chart}/templates`);
  fs.writeFileSync(`${chart}/Chart.yaml`, 'apiVersion: v2\nname: echo\nversion: 1.0.0\n');
  fs.writeFileSync(`${chart}/templates/echo.yaml`, 'values: {{ toJson .Values | b64enc }}\n');
  const files = yaml.flatMap((document: string, index: number) => {
    fs.writeFileSync(`${chart}/.v${index}`, document);
    return ['-f', `${chart}/.v${index}`];
  });
  const rendered = parse((await run('helm', ['template', chart, ...files])).stdout);
  expect(JSON.parse(Buffer.from(rendered.values, 'base64').toString())).toEqual(
    Object.assign({}, ...expected.map(asDocument)),
  );
});

test('tokens of every kind keep their type inside a document', async () => {
  const stack = newStack();
  const variable = variablesOf(stack);
  const number = variable('number', 7).asNumber;
  const document = {
    number,
    inText: `v-${number}.${number}`,
    list: variable('list', ['a', 'b"']).asList,
    numbers: Token.asNumberList(variable('numbers', [1, 2]).expression),
    map: Token.asStringMap(variable('map', { 'a.b/c': 'd' }).expression),
    flag: variable('flag', true).asBoolean,
    local: new TerraformLocal(stack, 'local', { deep: [1] }).expression,
    lazy: Lazy.anyValue({ produce: () => ({ text: '${kept}' }) }),
    template: Token.asString(Token.asAny('a-${local.number}-$${b}')),
    call: Fn.join('}', ['x', variable('word', 'y').asString]),
    nothing: null,
  };
  const [json, alone, accent] = await evaluate(stack, [
    escapeTemplate(jsonText(document)),
    escapeTemplate(`v-${number}.x`),
    escapeTemplate(jsonText({ text: 'e\u0301' })),
  ]);
  expect(JSON.parse(json)).toEqual({
    number: 7,
    inText: 'v-7.7',
    list: ['a', 'b"'],
    numbers: [1, 2],
    map: { 'a.b/c': 'd' },
    flag: true,
    local: { deep: [1] },
    lazy: { text: '${kept}' },
    template: 'a-7-${b}',
    call: 'x}y',
    nothing: null,
  });
  expect(alone).toBe('v-7.x');
  expect(JSON.parse(accent).text).toBe('e\u0301');
});

test('a shell word is one word, whatever a token holds', async () => {
  const stack = newStack();
  const live = new TerraformVariable(stack, 'live', { default: "'; echo $HOME '" }).stringValue;
  const [script] = await evaluate(stack, [escapeTemplate(`printf '%s|' ${shellWord(`it's ${live}`)}`)]);
  expect((await run('/bin/sh', ['-c', script])).stdout).toBe("it's '; echo $HOME '|");
});

test("a user's tolerations are kept beside the library's when a token hides them", async () => {
  const { stack, addon } = describedCluster();
  const own = { key: 'own', operator: 'Exists' };
  const variable = variablesOf(stack);
  const pod = [{ name: 'app', defaultTolerations: [{ key: 'default', operator: 'Exists' }] }];
  const addons = [
    addon('A', pod, { values: { app: { tolerations: variable('list', [own]).expression } } }),
    addon('B', pod, { values: { app: variable('map', { tolerations: [own], kept: 1 }).expression } }),
    addon('C', pod, { valuesYaml: variable('yaml', JSON.stringify({ app: { tolerations: [own] } })).asString }),
    addon('D', pod, { valuesYaml: variable('other', 'unrelated: true').asString }),
    addon('E', pod, { values: { app: variable('nulled', { tolerations: null }).expression } }),
  ];
  const documents = addons.map(({ release }) => Token.asAny(argumentsOf(release).values.at(-1)));
  const results = (await evaluate(stack, documents)).map((document) => parse(document).app);
  expect(results.map(({ tolerations }) => tolerations.map(({ key }: any) => key).join())).toEqual([
    ...Array(3).fill('default,own,arm64'),
    ...Array(2).fill('default,arm64'),
  ]);
  expect(results[1].kept).toBe(1);
});
