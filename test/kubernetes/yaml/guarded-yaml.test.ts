import { Source } from '../../../lib/kubernetes/yaml/document';
import { guardedDocuments, HELM_RULES } from '../../../lib/kubernetes/yaml/guarded-yaml';

const read = (text: string, rules = {}): any =>
  [...guardedDocuments(new Source('a.yaml', text), { ...HELM_RULES, ...rules })][0].value;
const list = (item: string, count: number) => `[${Array(count).fill(item).join(', ')}]`;
const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');

describe('aliases that are read', () => {
  test('one anchor that is used 20,000 times', () => {
    expect(read(`a: &a {k: v}\nb: ${list('*a', 20_000)}`).b).toEqual(Array(20_000).fill({ k: 'v' }));
  });

  test('an anchor that is used often and holds another that is', () => {
    const { d } = read(`a: &a x\nb: ${list('*a', 4000)}\nc: &c [*a]\nd: ${list('*c', 4000)}`);
    expect(d).toEqual(Array(4000).fill(['x']));
  });

  test('a chain of merges', () => {
    const chain = lines(50, (index) => `k${index + 1}: &a${index + 1} {<<: *a${index}, last: ${index}}`);
    expect(read(`k0: &a0 {first: 0}\n${chain}`).k50).toEqual({ first: 0, last: 49 });
  });

  test('a name that is anchored twice means the later node, also after an alias that holds the earlier', () => {
    expect(read('a: &outer [&x 1, *x]\nb: &x 2\nc: *outer\nd: *x')).toEqual({ a: [1, 1], b: 2, c: [1, 1], d: 2 });
  });

  test('an alias of nothing, and one as a key', () => {
    expect(read('a: &k key\nb: *k\nc: &none\n*k : *none')).toEqual({ a: 'key', b: 'key', c: null, key: null });
  });
});

describe('aliases that are refused', () => {
  test.each([
    ['lists', '[]', (aliases: string) => aliases],
    ['merges', '{}', (aliases: string) => `{<<: ${aliases}}`],
  ])('a bomb of empty %s', (_, seed, wrap) => {
    const levels = lines(20, (index) => `k${index + 1}: &a${index + 1} ${wrap(list(`*a${index}`, 9))}`);
    expect(() => read(`k0: &a0 ${seed}\n${levels}`)).toThrow(/^a\.yaml:[78]: .*at most 1000000 values\. Use fewer/);
  });

  test('a long text that is used too often', () => {
    const uses = (count: number) => read(`a: &a ${'x'.repeat(64_000)}\nb: ${list('*a', count)}`).b;
    expect(uses(999)).toHaveLength(999);
    expect(() => uses(1000)).toThrow(/^a\.yaml:2: .*at most 1000000 values/);
  });

  test.each(['[*x]', '{<<: *x}', '{a: {b: *x}}', '{*x : 1}'])('%s under the anchor x', (value) => {
    expect(() => read(`a: &x 1\nb: &x ${value}`)).toThrow(/^a\.yaml:2: No finished anchor &x .* Add one/);
  });

  test('one whose anchor is in an earlier document', () => {
    expect(() => read('a: &x 1\n---\nb: *x')).toThrow(/^a\.yaml:3: No finished anchor &x/);
  });

  test('one that nests past the limit, and no sooner', () => {
    expect(read('a: &a [[x]]\nb: [*a]', { maxNesting: 4 }).b).toEqual([[['x']]]);
    expect(() => read('a: &a [[x]]\nb: [[*a]]', { maxNesting: 4 })).toThrow('a.yaml:2: It is nested more than 4 deep');
  });
});
