import { isDeepStrictEqual } from 'node:util';
import { pathsIn, uniqueByValue, Values } from './values';
import { podText } from '../../model/workload';
import { ChartDescription, DescribedObject, DescribedPod } from '../../readers/charts/description/description-format';
import { valueAt } from '../../readers/charts/values/values-path';
import { isPlainObject } from '../../util/collections';

const WIDTH = 120;

/** JSON for review: whatever fits on a line is on one. */
export function formatDescription(description: ChartDescription): string {
  return `${format(JSON.parse(JSON.stringify(description)), '', 0)}\n`;
}

/** What changed, one line each. The layout of the file and the order of keys do not count. */
export function differences(committed: ChartDescription, fresh: ChartDescription): string[] {
  const [before, after] = [committed, fresh].map(({ pods, objects = [] }) => byTitle([...pods, ...objects]));
  const header = (description: ChartDescription): Values =>
    JSON.parse(JSON.stringify({ ...description, pods: undefined, objects: undefined }));
  return [
    ...changes(header(committed), header(fresh)),
    ...[...before.keys()].filter((title) => !after.has(title)).map((title) => `${title} is no longer in the chart`),
    ...[...after].flatMap(([title, pod]) =>
      before.has(title) ? changes(before.get(title)!, pod).map((line) => `${title}: ${line}`) : [`${title} is new`],
    ),
  ];
}

function byTitle(pods: ReadonlyArray<DescribedPod | DescribedObject>): Map<string, Values> {
  return new Map(
    pods.map((pod, index) => {
      const twins = pods.slice(0, index).filter(({ kind, name }) => kind === pod.kind && name === pod.name).length;
      return [`${podText(pod)}${twins > 0 ? ` (entry ${twins + 1})` : ''}`, JSON.parse(JSON.stringify(pod))];
    }),
  );
}

function changes(before: Values, after: Values): string[] {
  const show = (value: unknown): string => JSON.stringify(value) ?? 'not set';
  return uniqueByValue([...pathsIn(before), ...pathsIn(after)])
    .map((path) => ({ path, was: valueAt(before, path), is: valueAt(after, path) }))
    .filter(({ was, is }) => !isPlainObject(was) && !isPlainObject(is) && !isDeepStrictEqual(was, is))
    .map(({ path, was, is }) => `${path} was ${show(was)} and is now ${show(is)}`);
}

function format(value: unknown, indent: string, taken: number): string {
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) {
    return JSON.stringify(value);
  }
  const items = Object.entries(value).map(([key, item]) => {
    const label = Array.isArray(value) ? '' : `${JSON.stringify(key)}: `;
    return label + format(item, `${indent}  `, label.length);
  });
  const [open, close] = Array.isArray(value) ? ['[', ']'] : ['{ ', ' }'];
  const line = `${open}${items.join(', ')}${close}`;
  return indent !== '' && !line.includes('\n') && indent.length + taken + line.length < WIDTH
    ? line
    : `${open.trim()}\n${items.map((item) => `${indent}  ${item}`).join(',\n')}\n${indent}${close.trim()}`;
}
