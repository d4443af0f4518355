/** The images that a described pod runs with a release's masked values. One that cannot be determined is `UNKNOWN`. */
import { PlaceablePod } from './addon-pod';
import { DescribedPod, DetailFields, ValuesPath } from './description/description-format';
import {
  DescribedImage,
  DescribedImages,
  fillPattern,
  IMAGE_PARTS,
  ImagePattern,
  isImageValue,
  pathsInPattern,
} from './description/image-format';
import { outcomeOf } from './details';
import { isTruthy } from './values/conditions';
import { valueAtPath } from './values/masked-values';
import { pathsOfLeaves, splitPath } from './values/values-path';
import { imageProblem, namesRegistry, splitImage, writtenImage } from '../../kubernetes/image';
import { API_VERSIONS } from '../../kubernetes/pod-template';
import { PodModel } from '../../model/workload';
import { isPlainObject, own, unique } from '../../util/collections';
import { isAtOrBelow } from '../../util/paths';
import { UNKNOWN } from '../../util/unknown';

const CONTAINER_LISTS = ['initContainers', 'containers'];
const ADDS_CONTAINERS = /(containers|sidecars)$/i;

/** Helm prints a larger number with an exponent. */
const MAX_PLAIN_NUMBER = 999_999;

type PodImages = Pick<PodModel, 'images' | 'hasOtherImages' | 'assumesArchitectures'>;

/** Reads the images of a release's pods. `pods` is all of them, switched on or not. */
export function imageReader(pods: readonly DescribedPod[], values: unknown): (pod: PlaceablePod) => PodImages {
  const given = pathsOfLeaves(values).filter((path) => isTruthy(valueAtPath(values, path)));
  const followed = pods.flatMap(({ images, details }) => [
    ...Object.keys(images?.defaults ?? {}),
    ...(details?.changes ?? []).flatMap(({ path, fallbackPath }) => [path ?? [], fallbackPath ?? []].flat()),
  ]);
  const strays = given.filter((path) => !followed.some((other) => isAtOrBelow(path, other, '.')));
  const hasStrayImage = strays.some(isImageValue);
  return (pod) => {
    if (!pod.images) {
      return {};
    }
    const outcome = pod.details && outcomeOf(pod.details, values);
    const addsUnseen = [...(outcome?.unreadable ?? []), ...strays.filter((path) => isNear(pod, path))].some((path) =>
      ADDS_CONTAINERS.test(path),
    );
    const reading = new ImageValues(pod.images, values);
    const isOpen = hasStrayImage && !pod.images.containers.some((described) => reading.explains(described));
    const imageOf = (described: DescribedImage): string => (isOpen ? UNKNOWN : reading.imageOf(described));
    const images = [...containerImages(pod, outcome?.fields, imageOf), ...(addsUnseen ? [UNKNOWN] : [])];
    return {
      images: unique(images),
      hasOtherImages: !API_VERSIONS.has(pod.kind) || undefined,
      assumesArchitectures: pod.assumesArchitectures,
    };
  };
}

/** The details know which containers the values switch on or off, and hold those that the values add. */
function containerImages(
  { images, details }: DescribedPod,
  fields: DetailFields | undefined,
  imageOf: (described: DescribedImage) => string,
): string[] {
  const [before, now] = [details?.fields, fields ?? details?.fields].map(containersOf);
  const remains = (name: string): boolean => now.has(name) || !before.has(name);
  const ownImage = (name: string): unknown =>
    isPlainObject(now.get(name)) ? valueAtPath(now.get(name), 'image') : UNKNOWN;
  const isDescribed = (name: string): boolean => images!.containers.some(({ names }) => names.includes(name));
  const isReplaced = (name: string): boolean => now.has(name) && ownImage(name) !== undefined;
  const added = [...now.keys()].filter((name) => !isDescribed(name) || isReplaced(name)).map(ownImage);
  return [
    ...images!.containers.filter(({ names }) => names.some((name) => remains(name) && !isReplaced(name))).map(imageOf),
    ...added.map((image) => (typeof image === 'string' ? writtenImage(image) : UNKNOWN)),
  ];
}

function containersOf(fields: DetailFields = {}): Map<string, unknown> {
  const lists = CONTAINER_LISTS.map((list) => fields[list] ?? {});
  return new Map(lists.flatMap((list) => Object.entries(isPlainObject(list) ? list : { [UNKNOWN]: UNKNOWN })));
}

/** Whether a value lies beside those that place the pod, or above them. */
function isNear({ values }: DescribedPod, path: ValuesPath): boolean {
  const parent = splitPath(path).slice(0, -1);
  const placing = splitPath(values.tolerations?.path ?? path);
  return parent[0] === 'global' || parent.every((key, index) => placing[index] === key) || placing.length === 1;
}

class ImageValues {
  private readonly isFollowed: boolean;

  constructor(
    private readonly images: DescribedImages,
    private readonly values: unknown,
  ) {
    const named = images.containers.flatMap((image) => IMAGE_PARTS.flatMap((part) => pathsOf(image[part])));
    this.isFollowed = Object.keys(images.defaults ?? {}).every(
      (path) => named.includes(path) || this.isAsDescribed(path),
    );
  }

  /** Whether public values that have defaults make its name. If not, the chart may take it from values that are not known. */
  public explains({ reference, repository }: DescribedImage): boolean {
    return [...pathsOf(reference), ...pathsOf(repository)].some(
      (path) => this.describedAt(path) !== '' && !path.startsWith('_'),
    );
  }

  public imageOf(described: DescribedImage): string {
    if (!this.isFollowed) {
      return UNKNOWN;
    }
    const { repository, tag, digest } = splitImage(described.image);
    const ofParts = (): string[] => [
      this.part(described.repository) ?? repository,
      this.part(described.tag) ?? tag,
      this.part(described.digest) ?? digest,
    ];
    const image = writtenImage(this.part(described.reference) ?? ofParts().join(''));
    // The chart may mend what its pattern alone would spoil.
    return image !== described.image && imageProblem(image) ? UNKNOWN : image;
  }

  /** Undefined if it is as described. */
  private part(patterns: readonly ImagePattern[] = []): string | undefined {
    if (pathsOf(patterns).every((path) => this.isAsDescribed(path))) {
      return undefined;
    }
    const pattern = patterns.find(
      ({ text, unless = [] }) =>
        pathsInPattern(text).every((path) => this.suits(text, path)) &&
        unless.every((path) => this.isAsDescribed(path)),
    );
    return pattern ? fillPattern(pattern.text, (path) => this.valueAt(path)) : UNKNOWN;
  }

  /** Some charts leave their registry out for a name that brings its own, and some for any name with a slash. */
  private suits(text: string, path: ValuesPath): boolean {
    const value = this.valueAt(path);
    if (typeof value !== 'string') {
      return Number.isInteger(value) && (value as number) > 0 && (value as number) <= MAX_PLAIN_NUMBER;
    }
    const gainsSlash = /(^|\.)image$/.test(path) && value.includes('/') && !`${this.describedAt(path)}`.includes('/');
    const isAfterRegistry = text.includes(`/{${path}}`);
    return value !== '' && !value.includes('{{') && !(isAfterRegistry && (namesRegistry(value) || gainsSlash));
  }

  private isAsDescribed(path: ValuesPath): boolean {
    const [value, described] = [this.valueAt(path), this.describedAt(path)];
    if (value === UNKNOWN) {
      return false;
    }
    return typeof described === 'boolean' || described === ''
      ? isTruthy(value) === Boolean(described)
      : `${value}` === `${described}`;
  }

  private valueAt(path: ValuesPath): unknown {
    const given = valueAtPath(this.values, path);
    return (given === undefined ? own(this.images.defaults, path) : given) ?? '';
  }

  private describedAt(path: ValuesPath): unknown {
    return own(this.images.described, path) ?? own(this.images.defaults, path) ?? '';
  }
}

function pathsOf(patterns: readonly ImagePattern[] = []): ValuesPath[] {
  return patterns.flatMap(({ text }) => pathsInPattern(text));
}
