import { gzipSync } from 'node:zlib';
import { Header, HeaderData, Pax } from 'tar';
import { readArchive } from '../../../../lib/cli/describe-chart/chart/archive';

const BLOCK = 512;
const LONG = `templates/${'a b=é'.repeat(30)}.yaml`;

function entry(path: string, body = '', type: HeaderData['type'] = 'File'): Buffer {
  const size = Buffer.byteLength(body);
  const blocks = Buffer.alloc(BLOCK + Math.ceil(size / BLOCK) * BLOCK);
  new Header({ path, type, size }).encode(blocks);
  blocks.write(body, BLOCK);
  return blocks;
}

function filesIn(...entries: Buffer[]): Record<string, string> {
  const files = readArchive(gzipSync(Buffer.concat([...entries, Buffer.alloc(2 * BLOCK)])));
  return Object.fromEntries([...files].map(([name, bytes]) => [name, bytes.toString()]));
}

test('files of any size are read by their path inside the chart, and folders are left out', () => {
  const large = 'x'.repeat(5_000_001);
  expect(
    filesIn(entry('c/crds/', '', 'Directory'), entry('c/empty'), entry('c/crds/a', large), entry('c/last', 'z')),
  ).toEqual({ empty: '', 'crds/a': large, last: 'z' });
});

test.each([
  ['a PAX header', [new Pax({ path: `c/${LONG}` }).encode()]],
  ['a GNU entry', [entry('././@LongLink', `c/${LONG}\0`, 'NextFileHasLongPath')]],
])('a long name in %s names the next file alone', (_, before) => {
  expect(filesIn(...before, entry('c/cut', 'a'), entry('c/next', 'b'))).toEqual({ [LONG]: 'a', next: 'b' });
});

test('a long name that is split over the prefix and the name is joined', () => {
  const name = `${'folder/'.repeat(18)}a.yaml`;
  expect(filesIn(entry(`c/${name}`, 'a'))).toEqual({ [name]: 'a' });
});

test('a damaged header is an error, and not a missing file', () => {
  expect(() => filesIn(entry('c/a', 'a'), entry('c/b', 'b').fill('x', 0, 3))).toThrow('checksum');
});
