/** UTF-8, or the UTF-16 that `>` writes in Windows PowerShell, without the byte-order mark. */
export function decodeText(bytes: Buffer): string {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return require('iconv-lite').decode(bytes, 'utf-16', { defaultEncoding: 'utf-8' });
}
