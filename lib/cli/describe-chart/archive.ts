import { gunzipSync } from 'node:zlib';

const BLOCK = 512;

/** The files of a chart archive that helm has accepted, by their path inside the chart. Nothing is written to disk. */
export function readArchive(archive: Buffer): Map<string, Buffer> {
  const tar = gunzipSync(archive);
  const files = new Map<string, Buffer>();
  let longName: string | undefined;
  for (let offset = 0; offset + BLOCK <= tar.length && tar[offset] !== 0;) {
    const field = (start: number, length: number): string =>
      tar.toString('utf8', offset + start, offset + start + length).split('\0')[0];
    const size = parseInt(field(124, 12), 8) || 0;
    const body = tar.subarray(offset + BLOCK, offset + BLOCK + size);
    const type = field(156, 1);
    if (type === '0' || type === '') {
      const name = longName ?? [field(345, 155), field(0, 100)].filter(Boolean).join('/');
      files.set(name.slice(name.indexOf('/') + 1), body);
    }
    // PAX (x) and GNU (L) put a long name in an entry before the file's own.
    longName = type === 'x' ? /^\d+ path=(.*)$/m.exec(body.toString())?.[1] : undefined;
    longName ??= type === 'L' ? body.toString().split('\0')[0] : undefined;
    offset += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}
