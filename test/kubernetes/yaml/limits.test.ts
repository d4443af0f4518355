import { spawnSync } from 'node:child_process';
import * as path from 'node:path';
import { buildSync } from 'esbuild';
import { SHAPES, textOf } from '../../../bench/shapes';
import { MIB } from '../../../lib/kubernetes/quantity';
import { MAX_DOCUMENT_MEBIBYTES, MAX_DOCUMENTS, MAX_JSON_VALUES, Source } from '../../../lib/kubernetes/yaml/document';
import { guardedDocuments, HELM_RULES } from '../../../lib/kubernetes/yaml/guarded-yaml';
import { documentsOf } from '../../../lib/kubernetes/yaml/json';
import { MAX_NUMBER_KEYS, MAX_VALUES_IF_LARGE } from '../../../lib/kubernetes/yaml/limits';
import { packed } from '../../../lib/kubernetes/yaml/packed';

const documentsIn = (text: string) => documentsOf(new Source('a', text));

describe('a sixteenth of the largest document is read in a sixteenth of 1 GB', () => {
  const contents = `import { Source } from './document'; import { documentsOf } from './json';
    const [pod] = documentsOf(new Source('a', require('node:fs').readFileSync(0, 'utf8')));
    console.log(pod.placeOf(['spec']), pod.value.kind);`;
  const stdin = { contents, resolveDir: path.join(__dirname, '../../../lib/kubernetes/yaml') };
  const [program] = buildSync({
    stdin,
    bundle: true,
    platform: 'node',
    packages: 'external',
    write: false,
  }).outputFiles;

  test.each(['tiny maps', 'nested lists', 'a key for each map'])('%s', (name) => {
    const input = textOf(SHAPES.find((each) => each.name === name)!.shape, MAX_DOCUMENT_MEBIBYTES / 16);
    const { stdout } = spawnSync(process.execPath, ['--max-old-space-size=64', '--eval', program.text], { input });
    expect(stdout.toString()).toBe('a:4 Pod\n');
  });
});

test('keys that are small numbers are counted', () => {
  const keys = (count: number) => [...documentsIn(`a: [${'{7},'.repeat(count)}]`)];
  expect(keys(MAX_NUMBER_KEYS)).toHaveLength(1);
  expect(() => keys(MAX_NUMBER_KEYS + 1)).toThrow('a:1: A document may have at most 20000 keys that are numbers');
});

test("Helm's values may be larger than a manifest only if they have few members", () => {
  const long = `a: ${'x'.repeat(MAX_DOCUMENT_MEBIBYTES * MIB)}\n`;
  const read = (text: string) => [...guardedDocuments(new Source('a', text), HELM_RULES)];
  expect(read(long)).toHaveLength(1);
  expect(() => read(`${long}b: [${'x,'.repeat(MAX_VALUES_IF_LARGE)}]`)).toThrow(
    /^a:2: .* at most 1000000 keys and values/,
  );
});

test('a file of too many documents is refused', () => {
  const readAll = () => {
    for (const documents = documentsIn('[]\n'.repeat(MAX_DOCUMENTS + 1)); !documents.next().done;);
  };
  expect(readAll).toThrow('a:1000001: A file may hold at most 1000000 documents.');
});

describe('JSON with more values than are held at once', () => {
  const half = `[${'0,'.repeat(MAX_JSON_VALUES / 2)}0]`;

  test('is read item by item if it is a List, with the line of each', () => {
    const text = `{"items": [\n{"x": ${half}},\n{"x": ${half},\n"name": "last"}\n], "kind": "List"}`;
    const seen = Array.from(documentsIn(text), ({ value, placeOf }: any) => [
      value.kind,
      value.items.map(({ name }: any) => name),
      placeOf(['items', 0, 'name']),
    ]);
    expect(seen).toEqual([
      ['List', [undefined], 'a:2'],
      ['List', ['last'], 'a:4'],
    ]);
  });

  test('counts a long text as many values', () => {
    const text = `[${'0,'.repeat(MAX_JSON_VALUES - 100)}"${'x'.repeat(64 * 100)}"]`;
    expect(() => [...documentsIn(text)]).toThrow('limit of 8000000 keys and values');
  });

  test('is refused otherwise', () => {
    expect(() => [...documentsIn(`{"a": ${half}, "b": ${half}}`)]).toThrow(/^a:1: .* limit of 8000000 keys and values/);
  });
});

test.each(['\r\n', '\r\r\n', '😀'])('%j is whole where two pieces of a long text meet', (middle) => {
  const text = `${'x'.repeat(MIB - 1)}${middle}y`;
  expect(new Source('a', text).text.slice(MIB - 2)).toBe(`x${middle.replace(/\r\n?/g, '\n')}y`);
});

test('a packed document has the same value, lines and other members', () => {
  const [document] = documentsIn('a: .inf\nb:\n  c: [x, ~]\n');
  const copy = packed({ ...document, name: 'n' });
  expect(copy).toEqual({ name: 'n', value: { a: Infinity, b: { c: ['x', null] } }, placeOf: expect.any(Function) });
  expect(copy.placeOf(['b', 'c'])).toBe('a:3');
});
