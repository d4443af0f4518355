import * as fs from 'node:fs';
import * as path from 'node:path';
import { Source } from '../../../lib/kubernetes/yaml/document';
import { goDocuments } from '../../../lib/kubernetes/yaml/go-yaml';
import { documentsOf } from '../../../lib/kubernetes/yaml/json';

const readJson = (file: string) => JSON.parse(fs.readFileSync(file, 'utf8'));
const read = (text: string) => [...documentsOf(new Source('a.yaml', text))];

test('js-yaml, whose state is read, is pinned to the installed version and bundled', () => {
  const { dependencies, bundledDependencies } = readJson(path.join(__dirname, '../../../package.json'));
  expect(dependencies['js-yaml']).toBe(readJson(require.resolve('js-yaml/package.json')).version);
  expect(bundledDependencies).toContain('js-yaml');
});

// The values are those of sigs.k8s.io/yaml 1.6.0, the parser of kubectl and Helm.
test.each<[string, unknown]>([
  [
    'a: 1:30\nb: 0o17\nc: 1e3\nd: .5\ne: 0x\nf: 1_000\ng: 08',
    { a: '1:30', b: 15, c: 1000, d: 0.5, e: '0x', f: 1000, g: 8 },
  ],
  ['on: no\n010: 2001-01-01', { true: false, 8: '2001-01-01' }],
  ['a: 1\na: 2', { a: 2 }],
  [
    'a: !!str 010\nb: !!int "3"\nc: !!binary aGk=\nd: !Ref x\ne: !Sub [x]',
    { a: '010', b: 3, c: 'hi', d: 'x', e: ['x'] },
  ],
  ['a: &x {b: 1}\nc:\n  b: 2\n  <<: *x', { a: { b: 1 }, c: { b: 1 } }],
  ['a: &x {b: 1}\nc: {<<: [*x, {d: 2}], b: 3}', { a: { b: 1 }, c: { b: 3, d: 2 } }],
  ['k:\n  a: [\n    x,\nz\n]\n  b: "x\ny"\n', { k: { a: ['x', 'z'], b: 'x y' } }],
  ['- args:\n  - x\n  -\n- name: b\n', [{ args: ['x', null] }, { name: 'b' }]],
  ['a:\n  - b: |\n      -\n  - x\n', { a: [{ b: '-\n' }, 'x'] }],
  ['a: x]\nb: x"\nc: ${X} y\nd: "x"#c\n', { a: 'x]', b: 'x"', c: '${X} y', d: 'x' }],
  ['%YAML 1.1\n--- # c\na: 1\n...\n', { a: 1 }],
])('%j is read as in Go', (text, value) => {
  expect(goDocuments(text)).toEqual([value]);
  expect(read(text).map((document) => document.value)).toEqual([value]);
});

test('`__proto__` is a key like any other, also in a merge', () => {
  const [value] = goDocuments('a: &a {__proto__: {x: 1}}\nb: {__proto__: 2, <<: *a}');
  expect(JSON.stringify(value)).toBe('{"a":{"__proto__":{"x":1}},"b":{"__proto__":{"x":1}}}');
});

test.each([
  ['a: 1\nb: "x" y\n', /^a\.yaml:2: It does not parse: Text follows a closing quote/],
  ['a: 1\n--- b: 1\n', /^a\.yaml:2: It does not parse: This map must start on a line of its own/],
  ['a:\n  b: "x\n  c: "y"\n', /^a\.yaml:3: .* The bracket or quote before it opens at a\.yaml:2\.$/],
  ['a:\n  b: 1\n c: 2\n', /^a\.yaml:3: It does not parse: Bad indentation/],
])('%j is refused with its line', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

describe('the line of a member', () => {
  const TEXT =
    '# c\nz: 1\n---\n\nbase: &base\n  k: v\nlist:\n- args:\n  -\n- <<: *base\n  flow: [\n    a,\n    b]\n  same: *base\n';

  test.each([
    [[], 5],
    [['base', 'k'], 6],
    [['list', 1], 10],
    [['list', 1, 'flow', 1], 13],
    [['list', 1, 'same'], 14],
    [['list', 1, 'same', 'k'], 6],
    [['list', 1, 'missing'], 10],
  ])('%j is %d, whatever ends the lines', (keys, line) => {
    const places = ['\n', '\r\n', '\r'].map((end) => read(TEXT.replaceAll('\n', end))[1].placeOf(keys));
    expect(places).toEqual(Array(3).fill(`a.yaml:${line}`));
  });
});
