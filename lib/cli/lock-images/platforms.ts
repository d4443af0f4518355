/** Reads the platforms of an image out of its manifests, as a container runtime would. */
import { Crane, RegistryError } from './crane';
import { imageProblem, splitImage } from '../../kubernetes/image';
import { fieldAt } from '../../kubernetes/pod-template';
import { Platform } from '../../model/images';
import { isPlatform } from '../../readers/images/lock-file';
import { sortedBy, unique } from '../../util/collections';

const IMAGE_CONFIGS = ['application/vnd.oci.image.config.v1+json', 'application/vnd.docker.container.image.v1+json'];

/** The names that containerd takes for the same. */
const ALIASES: ReadonlyArray<[RegExp, string]> = [
  [/^x86[_-]64\b/, 'amd64'],
  [/^aarch64\b/, 'arm64'],
  [/^amd64\/v1$/, 'amd64'],
  [/^arm64\/v?8(\.0)?$/, 'arm64'],
];

/** Sorted, and never empty. It throws `RegistryError`. */
export async function platformsOf(crane: Pick<Crane, 'json'>, image: string): Promise<Platform[]> {
  const { repository } = splitImage(image);
  const byDigest = (descriptor: unknown): string => {
    const reference = `${repository}@${fieldAt(descriptor, ['digest'])}`;
    if (imageProblem(reference)) {
      throw new RegistryError('other', 'Its manifest holds a digest that is not valid.');
    }
    return reference;
  };
  // crane checks what it fetches by digest, so an index cannot contain itself.
  const visit = async (reference: string): Promise<Platform[]> => {
    const manifest = await crane.json('manifest', reference);
    const [entries, config] = ['manifests', 'config'].map((key) => fieldAt(manifest, [key]));
    if (!Array.isArray(entries)) {
      return IMAGE_CONFIGS.includes(config?.mediaType) ? platformIn(await crane.json('blob', byDigest(config))) : [];
    }
    const platforms: Platform[] = [];
    for (const entry of entries) {
      platforms.push(...(entry?.platform?.architecture ? platformIn(entry.platform) : await visit(byDigest(entry))));
    }
    return platforms;
  };
  const platforms = sortedBy(unique(await visit(image)), String);
  if (platforms.length === 0) {
    throw new RegistryError('no-image');
  }
  return platforms;
}

/** An attestation has the platform `unknown/unknown`, which is none. */
function platformIn(fields: unknown): Platform[] {
  const [os, architecture, variant] = ['os', 'architecture', 'variant'].map((key) =>
    `${fieldAt(fields, [key]) ?? ''}`.toLowerCase(),
  );
  const machine = variant ? `${architecture}/${variant}` : architecture;
  const platform = `${os}/${ALIASES.reduce((text, [alias, name]) => text.replace(alias, name), machine)}`;
  return isPlatform(platform) && os !== 'unknown' && architecture !== 'unknown' ? [platform] : [];
}
