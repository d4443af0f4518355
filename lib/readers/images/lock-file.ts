/** The file that `lock-images` writes and users commit. A released version must stay readable. */
import * as fs from 'node:fs';
import { canonicalImage, imageProblem } from '../../kubernetes/image';
import { Platform } from '../../model/images';
import { firstRepeated, isPlainObject, sortedBy } from '../../util/collections';
import { decodeText } from '../../util/encoding';
import { required, validatorFor } from '../../util/validator';

const FORMAT_VERSION = 1;

const REGENERATE = 'Delete it, and write it again with `npx cdktf-schedulable lock-images`.';

/** By the canonical spelling of each image, its platforms. */
export type LockedImages = ReadonlyMap<string, readonly Platform[]>;

interface StoredImage {
  readonly platforms: readonly Platform[];
}

interface StoredLock {
  readonly formatVersion: number;
  readonly images: Readonly<Record<string, StoredImage>>;
}

/** It names the file, the fault and the fix. */
export class LockFileError extends Error {}

const is = validatorFor({ member: 'field' });

const PLATFORM = /^[a-z\d]+\/[a-z\d_]+(\/[\w.]+)?$/;

const LOCK = is.struct<StoredLock>({
  formatVersion: required(is.integer(1, FORMAT_VERSION)),
  images: required(
    is.map(
      is.struct<StoredImage>({
        platforms: required(is.list(is.matching(PLATFORM, 'a platform such as "linux/arm64"'), { min: 1 })),
      }),
      is.valid(imageProblem),
    ),
  ),
});

export function isPlatform(text: string): boolean {
  return PLATFORM.test(text);
}

/** Undefined if there is no such file. It throws `LockFileError`. */
export function readLock(file: string): LockedImages | undefined {
  let bytes: Buffer;
  try {
    bytes = fs.readFileSync(file);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') {
      return undefined;
    }
    throw new LockFileError(`Cannot read the image lock ${file} (${code}). Give the path of a file.`);
  }
  return parseLock(decodeText(bytes), file);
}

/** One image a line, in an order that no machine changes, so that a change is easy to review and to merge. */
export function formatLock(images: LockedImages): string {
  const lines = sortedBy(images, ([image]) => image).map(([image, platforms]) => {
    const list = sortedBy(platforms, String).map((platform) => JSON.stringify(platform));
    return `\n    ${JSON.stringify(image)}: { "platforms": [${list.join(', ')}] }`;
  });
  return `{\n  "formatVersion": ${FORMAT_VERSION},\n  "images": {${lines.join(',')}\n  }\n}\n`;
}

function parseLock(text: string, file: string): LockedImages {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    const cause = /^<{7} /m.test(text) ? 'holds a merge conflict' : `is not JSON: ${(error as Error).message}`;
    throw new LockFileError(`The image lock ${file} ${cause}. ${REGENERATE}`);
  }
  if (!isPlainObject(parsed) || parsed.formatVersion === undefined || parsed.chart !== undefined) {
    throw new LockFileError(
      `${file} is not an image lock. Give the path of one, or of a file that does not exist yet.`,
    );
  }
  if (typeof parsed.formatVersion === 'number' && parsed.formatVersion > FORMAT_VERSION) {
    throw new LockFileError(
      `${file} has formatVersion ${parsed.formatVersion}, and this release of cdktf-schedulable reads up to ` +
        `${FORMAT_VERSION}. Upgrade cdktf-schedulable, or delete the file and write it with this release's lock-images.`,
    );
  }
  const fault = LOCK(parsed, '');
  if (fault) {
    throw new LockFileError(`${file}: ${fault} ${REGENERATE}`);
  }
  const entries = Object.entries((parsed as unknown as StoredLock).images).map(
    ([image, { platforms }]) => [canonicalImage(image), platforms] as const,
  );
  const images = new Map(entries);
  if (images.size < entries.length) {
    throw new LockFileError(`${file} has ${firstRepeated(entries.map(([image]) => image))} twice. ${REGENERATE}`);
  }
  return images;
}
