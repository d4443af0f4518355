/** The files that need the most memory for their size. Each holds a Pod with a bad field, so that its line is looked up too. */
import { MIB } from '../lib/kubernetes/quantity';
import { MAX_DOCUMENT_MEBIBYTES, MAX_FILE_MEBIBYTES } from '../lib/kubernetes/yaml/document';

/** What the file starts with, what is repeated until it is full, and what it ends with. */
export type Shape = readonly [head: string, unit: string | ((index: number) => string), tail: string];

const POD = {
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'p' },
  spec: { containers: [{ name: 'c' }], nodeSelector: { k: 1 } },
};
const JSON_POD = JSON.stringify(POD);
const YAML_POD = Object.entries(POD)
  .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
  .join('');

const yaml = (head: string, unit: Shape[1], tail = ''): Shape => [`${YAML_POD}x: ${head}`, unit, `${tail}\n`];
const json = (head: string, unit: Shape[1], tail: string): Shape => [
  `${JSON_POD.slice(0, -1)},"x":${head}`,
  unit,
  `${tail}}`,
];
const key = (index: number): string => `_${index.toString(36)}`;
const secret = (index: number): string =>
  `{"apiVersion":"v1","kind":"Secret","metadata":{"name":"ключ-${index}"},"data":{${DATA}}}`;
const DATA = Array.from({ length: 50 }, (_, index) => `"key-${index}":"the-value-of-${index}"`).join();

/** As large as a YAML document may be. */
const DOCUMENTS: Record<string, Shape> = {
  'tiny items': yaml('[', 'a,', ']'),
  'tiny maps': yaml('[', '{a},', ']'),
  'nested lists': yaml('[', `${'['.repeat(99)}${']'.repeat(99)},`, ']'),
  'nested lists, a bracket a line': yaml('[', `${'[\n'.repeat(99)}${']'.repeat(99)},`, ']'),
  keys: yaml('\n', (index) => ` ${key(index)}:\n`),
  'a key for each map': yaml('[', (index) => `{${key(index)}},`, ']'),
  'numbers as keys': yaml('[', '{999},', ']'),
  anchors: yaml('[', (index) => `&${key(index)} [],`, ']'),
  'aliases up to the limit': yaml(`[&a a,${'*a,'.repeat(1_000_000)}`, '{},', ']'),
  'one scalar of short lines': yaml('|\n', ' я\n'),
  'one scalar of escapes': yaml('"', '\\n', '"'),
  'blank lines': yaml('', '\n'),
  comments: yaml('\n', '#\n'),
  'a fault after blank lines': yaml('[', '\n'),
};

/** As large as a file may be. */
const FILES: Record<string, Shape> = {
  'YAML documents, Cyrillic, CRLF': [
    '',
    (index) => `--- ${secret(index).replaceAll('":', '": ')}\r\n`,
    `---\r\n${YAML_POD}`,
  ],
  "kubectl's YAML List, Cyrillic": [
    'apiVersion: v1\nitems:\n',
    (index) => `- ${secret(index)}\n`,
    `- ${JSON_POD}\nkind: List\nmetadata:\n`,
  ],
  'empty YAML documents': ['', '---\n', YAML_POD],
  'a file of blank lines': ['', '\r\n', JSON_POD],
  'a JSON List, Cyrillic': [
    '{"apiVersion":"v1","items":[',
    (index) => `${secret(index)},`,
    `${JSON_POD}],"kind":"List"}`,
  ],
  'JSON of tiny lists': json('[', '[],', '[]]'),
  'one JSON string, Cyrillic': json('"я', 'a', '"'),
  'JSON at its limit of values': json(`[${'{"30":0},'.repeat(2_600_000)}`, ' ', '0]'),
  'the same, half of it one string': json(`[${'{"30":0},'.repeat(1_300_000)}"я`, 'a', '"]'),
};

export const SHAPES = [
  ...Object.entries(DOCUMENTS).map(([name, shape]) => ({ name, shape, mebibytes: MAX_DOCUMENT_MEBIBYTES })),
  ...Object.entries(FILES).map(([name, shape]) => ({ name, shape, mebibytes: MAX_FILE_MEBIBYTES })),
];

/** The text of the shape, in at most so many bytes. */
export function textOf([head, unit, tail]: Shape, mebibytes: number): string {
  let room = mebibytes * MIB - Buffer.byteLength(head + tail);
  if (typeof unit === 'string') {
    return head + unit.repeat(room / Buffer.byteLength(unit)) + tail;
  }
  const units: string[] = [];
  for (let next = unit(0); (room -= Buffer.byteLength(next)) >= 0; next = unit(units.length)) {
    units.push(next);
  }
  return head + units.join('') + tail;
}
