import * as fs from 'node:fs';
import * as path from 'node:path';
import { formatLock, readLock } from '../../../lib/readers/images/lock-file';
import { fileOf } from '../manifests/support';

/** Frozen: users have committed files like it. */
const VERSION_1 = path.join(__dirname, 'lock-v1.json');
const TEXT = fs.readFileSync(VERSION_1, 'utf8');

const IMAGES = new Map([
  ['docker.io/library/nginx:latest', ['linux/amd64', 'linux/arm/v7', 'linux/arm64']],
  [`example.com/legacy@sha256:${'0'.repeat(64)}`, ['linux/amd64']],
  ['localhost:5000/agent:2', ['linux/amd64', 'windows/amd64']],
]);

test('a lock of version 1 stays readable', () => {
  expect(readLock(VERSION_1)).toEqual(IMAGES);
});

test('the same images give the same bytes, in whatever order they come', () => {
  const reversed = [...IMAGES].reverse().map(([image, platforms]) => [image, [...platforms].reverse()] as const);
  expect(formatLock(new Map(reversed))).toBe(TEXT);
});

test.each<[string, string | Buffer]>([
  ['CRLF and a byte-order mark', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['a short spelling', TEXT.replace('docker.io/library/nginx:latest', 'nginx')],
])('%s changes nothing', (_, content) => {
  expect(readLock(fileOf(content, 'lock.json'))).toEqual(IMAGES);
});

test('a lock with no image can be read back', () => {
  expect(readLock(fileOf(formatLock(new Map()), 'lock.json'))).toEqual(new Map());
});

test.each([
  [TEXT.replace('"formatVersion": 1', '"formatVersion": 2'), /formatVersion 2.*reads up to 1. Upgrade/],
  [`<<<<<<< HEAD\n${TEXT}`, /holds a merge conflict. Delete it/],
  [TEXT.slice(0, 50), /is not JSON/],
  ['{ "name": "my-package" }', /is not an image lock/],
  ['{ "formatVersion": 2, "chart": "shop" }', /is not an image lock/],
  [TEXT.replace('"linux/arm64"', '"arm64"'), /must be a platform such as "linux\/arm64"; got "arm64"/],
  [TEXT.replace('["linux/amd64"]', '[]'), /has 0 entries/],
  [TEXT.replace('localhost:5000/agent:2', 'nginx'), /has docker.io\/library\/nginx:latest twice/],
])('a damaged lock is refused with the cause (%#)', (content, message) => {
  expect(() => readLock(fileOf(content, 'lock.json'))).toThrow(message);
});
