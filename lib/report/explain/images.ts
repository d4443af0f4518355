import { Vocabulary } from './vocabulary';
import { ImageCause } from '../../check/cause';
import { Explanation } from '../../model/finding';
import { imagesLacking, isArchitecture, LockedImage } from '../../model/images';
import { osOf, podText } from '../../model/workload';
import { table } from '../../util/wording';

export function explainImages(cause: ImageCause, words: Vocabulary): Explanation {
  const { pod, lock } = cause;
  if (cause.kind === 'no-shared-platform') {
    return {
      headline: `The images of ${podText(pod)} share no platform, so no node can run them all.`,
      details: platformTable(lock.images),
      fix: 'build them for a common platform, and lock them again.',
    };
  }
  const lacking = cause.lacking.join(' and ');
  const platforms = cause.lacking.map((architecture) => `${osOf(pod)}/${architecture}`);
  const built = cause.built.filter(isArchitecture);
  const declare =
    built.length > 0 && words.declareArchitectures ? `${words.declareArchitectures(built.join(' and '))}, or ` : '';
  return {
    headline: `${podText(pod)} is declared to run on ${lacking}, and the image lock contradicts that.`,
    details: platformTable(imagesLacking(lock, platforms)),
    fix: `${declare}build its images for ${lacking} and lock them again.`,
  };
}

export function platformTable(images: readonly LockedImage[]): string[] {
  return table(images, ({ image, platforms }) => [image, `is built for ${platforms.join(', ')}`]);
}
