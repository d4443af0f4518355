import { parseDescription, readDescription } from '../../../../lib/readers/charts/description/read-description';
import { decodeText } from '../../../../lib/util/encoding';

const pod = { kind: 'Job', name: 'a', values: { tolerations: { path: 'a.tolerations' } } };
const valid = { formatVersion: 1, chart: 'c', chartVersion: '1.0.0', pods: [pod] };
const text = `\uFEFF${JSON.stringify(valid, undefined, 2).replace(/\n/g, '\r\n')}`;

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-16LE', Buffer.from(text, 'utf16le')],
  ['UTF-16BE', Buffer.from(text, 'utf16le').swap16()],
])('a description saved as %s with a byte-order mark and CRLF reads the same', (_, bytes) => {
  expect(parseDescription(decodeText(bytes), 'c.json')).toEqual(valid);
});

test.each([
  [{ ...valid, formatVersion: 3, more: 1 }, 'c.json has formatVersion 3, and this release'],
  [{ ...valid, formatVersion: 0 }, 'c.json: formatVersion must be a whole number, at least 1 and at most 2; got 0'],
  [{ ...valid, objects: [{ kind: 'PodDisruptionBudget', name: 'a' }] }, 'objects[0].apiVersion is required'],
  [
    { ...valid, pods: [{ ...pod, details: { changes: [{ field: 'labels' }] } }] },
    'pods[0].details.changes[0] must be a change with one of becomes, patch, or both field and path',
  ],
  [{ name: 'c' }, 'c.json is not a chart description'],
  [{ ...valid, chartVersion: 1.1 }, 'c.json: chartVersion must be a string that is not empty; got 1.1'],
  [{ ...valid, pods: undefined }, 'c.json: pods is required'],
  [{ ...valid, pods: [{ ...pod, replicas: -1 }] }, 'pods[0].replicas must be a whole number, at least 0; got -1'],
  [{ ...valid, pods: [{ ...pod, replica: 1 }] }, 'pods[0].replica is not a known field. Did you mean replicas?'],
  [
    { ...valid, pods: [{ ...pod, values: { affinity: { path: 'a..b' } } }] },
    'pods[0].values.affinity.path must be keys joined by dots, such as "webhook.tolerations"; got "a..b"',
  ],
  [{ ...valid, pods: [{ ...pod, enabledWhen: [{ path: 'a' }] }] }, 'pods[0].enabledWhen[0].equals is required'],
])('a faulty description is refused with the field and the fix: %#', (description, message) => {
  const parse = () => parseDescription(JSON.stringify(description), 'c.json');
  expect(parse).toThrow(message);
  expect(parse).toThrow('describe-chart');
});

test('a file that is missing or not JSON is named', () => {
  expect(() => readDescription('nowhere.json')).toThrow('Cannot read the chart description nowhere.json (ENOENT)');
  expect(() => parseDescription('<<<<<<< HEAD', 'c.json')).toThrow('c.json is not JSON');
});
