import { FailureKind } from './crane';
import { Failure } from './survey';
import { LockedImages } from '../../readers/images/lock-file';
import { groupBy, sortedBy, unique } from '../../util/collections';
import { count, table } from '../../util/wording';

/** What the registry did, and the fix. */
const WORDS: Record<FailureKind, (registry: string) => [string, string]> = {
  refused: (registry) => [
    'refused',
    `log in with \`crane auth login ${registry}\` or \`docker login\`. Some registries also refuse a name that they do not have.`,
  ],
  missing: () => ['does not have', 'correct the name or the tag, or push the image.'],
  limited: () => ['limits its requests, and refused', 'log in, name a --mirror, or try again later.'],
  untrusted: () => ['has a certificate that is not trusted, for', "add its authority to this machine's trusted ones."],
  silent: () => [
    'did not answer for',
    'check the name, the network and HTTPS_PROXY, raise --timeout, or name a --mirror.',
  ],
  'no-image': () => ['names no platform for', 'name a container image, and not a chart or another artifact.'],
  other: () => ['could not be asked for', 'see whether `crane manifest` works for the image.'],
};

/** One block for each registry and cause. */
export function failuresText(failures: readonly Failure[], originOf: (image: string) => string): string {
  const groups = groupBy(failures, ({ registry, error }) => `${registry} ${error.kind}`);
  const blocks = [...groups.values()].map((same) => {
    const [{ registry, error }] = same;
    const [outcome, fix] = WORDS[error.kind](registry);
    return [
      `${registry} ${outcome} ${count(same.length, 'image')}:`,
      ...table(same, ({ image }) => [image, `from ${originOf(image)}`]),
      ...error.message.split('\n').filter(Boolean),
      `Fix: ${fix}`,
    ].join('\n  ');
  });
  return blocks.join('\n');
}

/** What changed, one line each. The layout of the file and the order of its lists do not count. */
export function differences(before: LockedImages, after: LockedImages): string[] {
  return sortedBy(unique([...before.keys(), ...after.keys()]), String).flatMap((image) => {
    const [was, is] = [before, after].map((lock) => sortedBy(unique(lock.get(image) ?? []), String).join(', '));
    if (was === is) {
      return [];
    }
    return !was ? `${image} is new` : !is ? `${image} is no longer used` : `${image} was ${was} and is now ${is}`;
  });
}
