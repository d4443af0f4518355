import * as fc from 'fast-check';
import { meets, possibleValues, requirementText } from '../../lib/kubernetes/requirement';

const on = (operator: string, ...values: string[]) => ({ key: 'k', operator, values });

test.each([
  ['a', on('In', 'a', 'b'), true],
  ['A', on('In', 'a'), false],
  [undefined, on('In', ''), false],
  [undefined, on('NotIn', 'a'), true],
  ['a', on('NotIn', 'a'), false],
  ['', on('Exists'), true],
  ['', on('DoesNotExist'), false],
  ['10', on('Gt', '9'), true],
  ['04', on('Lt', '5'), true],
  ['5', on('Gt', '5'), false],
  ['5', on('Gte', '5'), true],
  ['5', on('Lte', '5'), true],
  ['9007199254740993', on('Gt', '9007199254740992'), true],
  ['9223372036854775808', on('Gt', '1'), false],
  ['1.5', on('Gt', '1'), false],
  ['2', on('Gt', 'many'), false],
  ['', on('Lt', '1'), false],
  [undefined, on('Lt', '1'), false],
])('whether %j meets %j is %s', (value, requirement, expected) => {
  expect(meets(value, requirement)).toBe(expected);
});

test.each([
  [[on('In', 'a'), on('NotIn', 'a')]],
  [[on('Exists'), on('DoesNotExist')]],
  [[on('Gt', '4'), on('Lt', '5')]],
  [[on('Lt', '0')]],
])('no label value meets %j', (constraints) => {
  expect(possibleValues(constraints)).toEqual([]);
});

test('the possible values give every answer that any value could', () => {
  const number = fc.integer({ min: 0, max: 6 }).map(String);
  const requirement = fc.oneof(
    fc
      .tuple(fc.constantFrom('In', 'NotIn', 'Gt', 'Lt', 'Gte', 'Lte'), number)
      .map(([operator, value]) => on(operator, value)),
    fc.constantFrom(on('Exists'), on('DoesNotExist')),
  );
  const everything = [undefined, 'word', ...Array.from({ length: 10 }, (_, index) => `${index}`)];
  const property = fc.property(fc.array(requirement, { maxLength: 3 }), requirement, (constraints, question) => {
    const answers = (values: Array<string | undefined>) => new Set(values.map((value) => meets(value, question)));
    const allowed = everything.filter((value) => constraints.every((each) => meets(value, each)));
    expect(answers(possibleValues(constraints, [question]))).toEqual(answers(allowed));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a requirement reads as a selector where it is one', () => {
  expect([on('In', 'a'), on('NotIn', 'a', 'b'), on('Exists')].map(requirementText)).toEqual([
    'k=a',
    'k NotIn [a, b]',
    'k Exists',
  ]);
});
