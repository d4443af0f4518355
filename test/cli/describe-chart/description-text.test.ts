import * as fs from 'node:fs';
import * as path from 'node:path';
import { differences, formatDescription } from '../../../lib/cli/describe-chart/description-text';
import { readDescription } from '../../../lib/readers/charts/description/read-description';

const CATALOGUE = path.join(__dirname, '../../../data/charts');

test.each(fs.readdirSync(CATALOGUE))("the catalogue's %s is valid, and laid out as the command writes it", (name) => {
  const file = path.join(CATALOGUE, name);
  expect(formatDescription(readDescription(file))).toBe(fs.readFileSync(file, 'utf8').replace(/\r\n/g, '\n'));
});

const describing = (...pods: object[]) => ({
  formatVersion: 1,
  chart: 'c',
  chartVersion: '1',
  pods: pods.map((pod) => ({ kind: 'Job', name: 'a', values: {}, ...pod })),
});

test('pods that came and went are named', () => {
  expect(differences(describing({}), describing({ name: 'b' }))).toEqual([
    'Job a is no longer in the chart',
    'Job b is new',
  ]);
});

test('a field that came or went is named, also in the second entry of a pod', () => {
  const placed = { values: { tolerations: { path: 't' } } };
  expect(differences(describing({ replicas: 2 }, {}), describing({}, placed))).toEqual([
    'Job a: replicas was 2 and is now not set',
    'Job a (entry 2): values.tolerations.path was not set and is now "t"',
  ]);
});
