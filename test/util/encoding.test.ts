import { decodeText } from '../../lib/util/encoding';

describe.each(['', 'a', 'name: Zoë 日本 🚀\n'.repeat(30)])('text %#', (text) => {
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a byte-order mark', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16LE with a byte-order mark', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16BE with a byte-order mark', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('is decoded from %s', (_, bytes) => {
    expect(decodeText(bytes)).toBe(text);
  });
});
