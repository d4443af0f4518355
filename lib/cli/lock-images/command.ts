import { Arguments, HELP, isUnder, parseArguments } from './arguments';
import { Crane, CraneUnavailableError } from './crane';
import { differences, failuresText } from './messages';
import { findImages, ImageUse } from './sources';
import { survey } from './survey';
import { canonicalImage, imageProblem } from '../../kubernetes/image';
import { ManifestError } from '../../kubernetes/yaml/document';
import { formatLock, LockFileError, readLock } from '../../readers/images/lock-file';
import { groupBy, sortedBy } from '../../util/collections';
import { show } from '../../util/show';
import { count } from '../../util/wording';
import { BAD_INPUT, commandOf, InputError, Terminal } from '../command';
import { REGENERATE, stalenessText, writeWhole } from '../output';

const EXIT = { done: 0, stale: 1, noAnswer: 3, noCrane: 4 };

export const runCommand = commandOf({
  help: HELP,
  parse: parseArguments,
  run: lock,
  errors: [
    [ManifestError, BAD_INPUT],
    [LockFileError, BAD_INPUT],
    [CraneUnavailableError, EXIT.noCrane],
  ],
});

async function lock(args: Arguments, { env, print, say }: Terminal): Promise<number> {
  const { output: file, check } = args;
  const uses = usesByImage(findImages(args.paths), args.skipped);
  // What is not a lock that this release can read is never overwritten.
  const old = file === '-' ? undefined : readLock(file);
  if (check && !old) {
    say(`${file} does not exist. ${REGENERATE}`);
    return EXIT.stale;
  }

  const crane = new Crane(args.crane, env, args.timeoutSeconds);
  const wanted = sortedBy(uses.keys(), String);
  const progress = args.quiet ? undefined : say;
  progress?.(`Asking for the platforms of ${count(wanted.length, 'image')}`);
  const { images, failures } = await survey(crane, wanted, args.mirrors, progress);
  if (failures.length > 0) {
    say(`Error: ${failuresText(failures, (image) => uses.get(image)![0].origin)}`);
    say(
      `${old ? `${file} is unchanged` : 'Nothing was written'}. To lock the other images, leave these out with --skip.`,
    );
    return EXIT.noAnswer;
  }

  const changes = old ? differences(old, images) : [];
  if (check) {
    say(stalenessText(file, changes));
    return changes.length > 0 ? EXIT.stale : EXIT.done;
  }
  if (file === '-') {
    print(formatLock(images).trimEnd());
  } else {
    writeWhole(file, formatLock(images));
    say([`Wrote ${file}, with ${count(images.size, 'image')}.`, ...changes].join('\n  '));
  }
  return EXIT.done;
}

/** By canonical spelling. A reference that is not valid never reaches crane. */
function usesByImage(all: readonly ImageUse[], skipped: readonly string[]): Map<string, ImageUse[]> {
  const uses = all.filter(
    ({ image }) => !skipped.some((prefix) => isUnder(image, prefix) || isUnder(canonicalImage(image), prefix)),
  );
  const faults = uses
    .filter(({ image }) => imageProblem(image))
    .map(({ image, origin }) => `${origin} has the image ${show(image)}, which is not valid: ${imageProblem(image)}.`);
  if (faults.length > 0) {
    throw new InputError([...faults, 'Correct each, or leave it out with --skip.'].join('\n'));
  }
  return groupBy(uses, ({ image }) => canonicalImage(image));
}
