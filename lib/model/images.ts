/** What registries say of images, and what follows for a pod. */
import { Architecture } from '../kubernetes/architecture';
import { unique } from '../util/collections';

/** `os/architecture`, and a variant where it says more: `linux/arm64`, `linux/arm/v7`. */
export type Platform = string;

export interface LockedImage {
  /** In its canonical spelling. */
  readonly image: string;
  readonly platforms: readonly Platform[];
}

/** What a cluster's image lock says of one pod. */
export interface PodLock {
  /** Those of its images that the lock holds. There is at least one. */
  readonly images: readonly LockedImage[];
  /** It has no others. */
  readonly isComplete: boolean;
}

/** Without their variants. An image that is not locked can only make them fewer. */
export function sharedPlatforms({ images }: PodLock): Platform[] {
  const [first, ...others] = images.map(({ platforms }) => unique(platforms.map(withoutVariant)));
  return first.filter((platform) => others.every((each) => each.includes(platform)));
}

export function lockedSystems(lock: PodLock): string[] {
  return unique(sharedPlatforms(lock).map((platform) => platform.split('/')[0]));
}

/** Those that all the images have for the operating system or, if they are not for that one, for any. */
export function lockedArchitectures(lock: PodLock, os: string): string[] {
  const shared = sharedPlatforms(lock);
  const ofOs = shared.filter((platform) => platform.startsWith(`${os}/`));
  return unique((ofOs.length > 0 ? ofOs : shared).map((platform) => platform.split('/')[1]));
}

/** The images that are not built for all of these. */
export function imagesLacking({ images }: PodLock, platforms: readonly Platform[]): LockedImage[] {
  return images.filter((image) => !platforms.every((each) => image.platforms.map(withoutVariant).includes(each)));
}

export function isArchitecture(name: string): name is Architecture {
  return Object.values<string>(Architecture).includes(name);
}

function withoutVariant(platform: Platform): Platform {
  return platform.split('/', 2).join('/');
}
