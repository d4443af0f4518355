import { parseYaml } from '../../../lib/cli/describe-chart/values';

// Each is what `toJson .Values` gave in helm 3.19.0.
test.each<[string, unknown]>([
  ['e2', 'e2'],
  ['2024-01-01', '2024-01-01'],
  ['12:30', '12:30'],
  ['12e3456', '12e3456'],
  ['.', '.'],
  ['no', false],
  ['1e3', 1000],
  ['010', 8],
  ['08', 8],
  ['-0x1F', -31],
  ['1_000', 1000],
  ['[\na,\nb]', ['a', 'b']],
  ['{x: 1, <<: [{x: 2}, {x: 3, z: 3}], z: 4}', { x: 2, z: 4 }],
  ['{<<: {x: 1, <<: {x: 2}}}', { x: 2 }],
])('the value %j is read as helm reads it', (text, value) => {
  expect(parseYaml(`k: ${text}\n`)).toEqual({ k: value });
});

test("a chart's version stays as it is written", () => {
  expect(parseYaml('version: 1.10\n', { asText: true })).toEqual({ version: '1.10' });
});
