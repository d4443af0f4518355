import { meets, requirementText } from '../../lib/kubernetes/requirement';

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

test('a requirement reads as a selector where it is one', () => {
  expect([on('In', 'a'), on('NotIn', 'a', 'b'), on('Exists')].map(requirementText)).toEqual([
    'k=a',
    'k NotIn [a, b]',
    'k Exists',
  ]);
});
