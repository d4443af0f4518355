/** Asks for the platforms of many images, a few at a time. */
import { isUnder, Mirror } from './arguments';
import { Crane, RegistryError } from './crane';
import { platformsOf } from './platforms';
import { Platform } from '../../model/images';
import { LockedImages } from '../../readers/images/lock-file';
import { maxBy } from '../../util/collections';

const MAX_AT_ONCE = 4;

export interface Failure {
  readonly image: string;
  /** The one that was asked, which may be a mirror. */
  readonly registry: string;
  readonly error: RegistryError;
}

interface Survey {
  readonly images: LockedImages;
  /** In the order of the images. */
  readonly failures: readonly Failure[];
}

export async function survey(
  crane: Pick<Crane, 'json'>,
  wanted: readonly string[],
  mirrors: readonly Mirror[],
  progress?: (message: string) => void,
): Promise<Survey> {
  const images = new Map<string, Platform[]>();
  const failures = new Map<string, Failure>();
  // To wait for each image of a registry that is down would take minutes.
  const silent = new Map<string, RegistryError>();
  const ask = async (image: string): Promise<void> => {
    const reference = mirrored(image, mirrors);
    const [registry] = reference.split('/');
    try {
      images.set(
        image,
        await (silent.has(registry) ? Promise.reject(silent.get(registry)) : platformsOf(crane, reference)),
      );
    } catch (error) {
      if (!(error instanceof RegistryError)) {
        throw error;
      }
      failures.set(image, { image, registry, error });
      if (error.kind === 'silent') {
        silent.set(registry, error);
      }
    }
    progress?.(
      `[${images.size + failures.size}/${wanted.length}] ${image}: ${images.get(image)?.join(', ') ?? 'failed'}`,
    );
  };
  const queue = wanted.values();
  const work = async (): Promise<void> => {
    for (const image of queue) {
      await ask(image);
    }
  };
  await Promise.all(Array.from({ length: MAX_AT_ONCE }, work));
  return { images, failures: wanted.flatMap((image) => failures.get(image) ?? []) };
}

/** The longest prefix wins. */
function mirrored(image: string, mirrors: readonly Mirror[]): string {
  const matching = mirrors.filter(({ from }) => isUnder(image, from));
  const mirror = matching.length > 0 ? maxBy(matching, ({ from }) => from.length) : undefined;
  return mirror ? mirror.to + image.slice(mirror.from.length) : image;
}
