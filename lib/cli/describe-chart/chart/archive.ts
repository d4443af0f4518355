import { gunzipSync } from 'node:zlib';
import { Parser, ReadEntry } from 'tar';

/** The files of a chart archive that helm has accepted, by their path inside the chart. Nothing is written to disk. */
export function readArchive(archive: Buffer): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  const onReadEntry = (entry: ReadEntry): void => {
    const chunks: Buffer[] = [];
    entry.on('end', () => files.set(entry.path.slice(entry.path.indexOf('/') + 1), Buffer.concat(chunks)));
    entry.on('data', (chunk: Buffer) => chunks.push(chunk));
  };
  const isFile = (_: string, entry: object): boolean => ['File', 'OldFile'].includes((entry as ReadEntry).type);
  // The parser has emitted every entry by the time that `end` returns.
  new Parser({ strict: true, filter: isFile, onReadEntry }).end(gunzipSync(archive));
  return files;
}
