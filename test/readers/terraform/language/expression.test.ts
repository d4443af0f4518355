import { KNOWN_TEMPLATES, LOCALS, RELEASES } from './expressions';
import { valuesOf } from '../../../../lib/readers/terraform/helm-release';
import { evaluate } from '../../../../lib/readers/terraform/language/expression';
import { instancesOf, MAX_INSTANCES } from '../../../../lib/readers/terraform/language/instances';
import { masked, symbol } from '../../../../lib/readers/terraform/language/symbols';
import { UNKNOWN } from '../../../../lib/util/unknown';
import { Dice } from '../../../support/dice';

const scope = {
  root: (name: string) => (name === 'local' ? LOCALS : symbol(name)),
  member: (name: string, key: string) => symbol(`${name}.${key}`),
};

test.each(KNOWN_TEMPLATES)('%j is %j', (template, value) => {
  expect(evaluate(template, scope)).toEqual(value);
});

test.each<[string, unknown]>([
  ['${var.a}', UNKNOWN],
  ['a${var.a}', UNKNOWN],
  ['${1 + 1}', UNKNOWN],
  ['${!true}', UNKNOWN],
  ['${upper("a")}', UNKNOWN],
  ['${base64encode("a${var.a}")}', UNKNOWN],
  ['${local.team[var.key]}', UNKNOWN],
  ['${local.team.sizes[*]}', UNKNOWN],
  ['${replace("a", "/a/", "b")}', UNKNOWN],
  ['%{ if true }a%{ endif }', UNKNOWN],
  ['${["%{ if true }a%{ endif }", 1]}', UNKNOWN],
  ['${[true ? {a = 1} : "b", [for x in var.a : x if x != ","], 3]}', [UNKNOWN, UNKNOWN, 3]],
  ['${{a = var.a.b[0], b = 1}}', { a: UNKNOWN, b: 1 }],
  ['${merge({a = 1}, var.map, {b = 2})}', { [UNKNOWN]: UNKNOWN, b: 2 }],
  ['${concat([1], var.list)}', [1, UNKNOWN]],
  ['${yamldecode(yamlencode({a = "x-${var.a}", b = 1}))}', { a: UNKNOWN, b: 1 }],
])('of %j, only %j is known', (template, value) => {
  expect(masked(evaluate(template, scope))).toEqual(value);
});

test('no broken expression throws or hangs', () => {
  const dice = new Dice('expressions');
  const pieces = KNOWN_TEMPLATES.flatMap(([template]) => template.match(/\w+|./gs)!);
  const texts = Array.from(
    { length: 2000 },
    () => `\${${Array.from({ length: 12 }, () => dice.oneOf(pieces)).join('')}}`,
  );

  expect(texts.filter((text) => evaluate(text, scope) === undefined)).toEqual([]);
});

test('past the limit, instances are an unknown number', () => {
  const counts = [MAX_INSTANCES, 1e9].map((count) => instancesOf({ count }, scope));

  expect([counts[0].length, counts[1]]).toEqual([MAX_INSTANCES, [{ index: '', args: {}, isUncounted: true }]]);
});

test.each(RELEASES)('a release with %j has the values %j', (release, values) => {
  expect(valuesOf(release as any)).toEqual(values);
});
