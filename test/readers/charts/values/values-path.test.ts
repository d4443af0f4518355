import fc from 'fast-check';
import { joinPath, splitPath, valueAt, withValueAt } from '../../../../lib/readers/charts/values/values-path';

test('any keys survive a path, and a value set there is read back', () => {
  const key = fc.string({ unit: fc.constantFrom('a', '.', '\\', '\n', '__proto__'), minLength: 1 });
  fc.assert(
    fc.property(fc.array(key, { minLength: 1 }), (keys) => {
      expect(splitPath(joinPath(keys))).toEqual(keys);
      expect(valueAt(withValueAt({}, joinPath(keys), 1), joinPath(keys))).toBe(1);
    }),
    { seed: 7 },
  );
});

test.each(['', '.a', 'a.', 'a..b', 'a\\b', 'a\\'])('%j is not a path', (path) => {
  expect(() => splitPath(path)).toThrow('is not a values path');
});

test('setting a value keeps its neighbours and leaves the original alone', () => {
  const values = { a: { b: 1 } };
  expect(withValueAt(values, 'a.c', 2)).toEqual({ a: { b: 1, c: 2 } });
  expect(values).toEqual({ a: { b: 1 } });
});

test('prototypes are neither read nor written', () => {
  expect(valueAt({}, 'constructor')).toBeUndefined();
  expect(JSON.stringify(withValueAt({}, '__proto__.x', 1))).toBe('{"__proto__":{"x":1}}');
  expect({}).not.toHaveProperty('x');
});
