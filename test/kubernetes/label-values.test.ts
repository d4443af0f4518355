import fc from 'fast-check';
import {
  ANY_VALUE_OR_NONE,
  hasValue,
  intersect,
  isEmpty,
  isSubset,
  LabelValues,
  lookUp,
  only,
  union,
  valuesMeeting,
} from '../../lib/kubernetes/label-values';
import { meets, Requirement } from '../../lib/kubernetes/requirement';

const on = (operator: string, ...values: string[]) => ({ key: 'k', operator, values });
const setOf = (requirements: Requirement[]) => requirements.map(valuesMeeting).reduce(intersect, ANY_VALUE_OR_NONE);

const requirement = fc.oneof(
  fc
    .tuple(fc.constantFrom('In', 'NotIn', 'Gt', 'Lt', 'Gte', 'Lte'), fc.nat(6))
    .map(([operator, value]) => on(operator, `${value}`)),
  fc.constantFrom(on('Exists'), on('DoesNotExist'), on('In', '1', '2', 'word'), on('Gt', 'many')),
);
const requirements = fc.array(requirement, { maxLength: 3 });
const EVERYTHING = [undefined, 'word', 'other', ...Array.from({ length: 12 }, (_, index) => `${index}`)];
const meeting = (all: Requirement[]) => EVERYTHING.filter((value) => all.every((each) => meets(value, each)));
const membersOf = (set: LabelValues) =>
  EVERYTHING.filter((value) => (value === undefined ? set.absent : hasValue(set, value)));

test.each([
  [[on('In', 'a'), on('NotIn', 'a')]],
  [[on('Exists'), on('DoesNotExist')]],
  [[on('Gt', '4'), on('Lt', '5')]],
  [[on('Gt', '4'), on('Lt', '6'), on('NotIn', '5')]],
  [[on('Lt', '0')]],
])('no label value meets %j', (constraints) => {
  expect(isEmpty(setOf(constraints))).toBe(true);
});

test('a set holds exactly the values that meet its requirements, also after JSON', () => {
  const property = fc.property(requirements, (all) => {
    expect(membersOf(JSON.parse(JSON.stringify(setOf(all))))).toEqual(meeting(all));
    expect(isEmpty(setOf(all))).toBe(meeting(all).length === 0);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a subset has no value of its own, and a union loses none', () => {
  let subsets = 0;
  const property = fc.property(requirements, requirements, (a, b) => {
    if (isSubset(setOf(a), setOf(b))) {
      subsets++;
      expect(meeting(b)).toEqual(expect.arrayContaining(meeting(a)));
    }
    expect(membersOf(union([setOf(a), setOf(b)]))).toEqual(expect.arrayContaining([...meeting(a), ...meeting(b)]));
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
  expect(subsets).toBeGreaterThan(200);
});

test('a key of its own wins over a wildcard, and a dot in a wildcard is a dot', () => {
  const labels = { 'example.com/*': only('any'), 'example.com/a': only('own') };
  const keys = ['example.com/a', 'example.com/b', 'exampleXcom/b', 'constructor'];
  expect(keys.map((key) => lookUp(labels, key)?.values)).toEqual([['own'], ['any'], undefined, undefined]);
});
