/** The part of a chart description that says which images a pod runs, and what values make of them. */
import { required, Rule, validatorFor } from '../../../util/validator';

export type ImageValue = string | number | boolean;

export interface DescribedImages {
  readonly containers: readonly DescribedImage[];
  /**
   * By path, the chart's default for each value that may affect the images. A boolean stands for a value's truth. If
   * no pattern names a value, the images are unknown once it is not as described.
   */
  readonly defaults?: Readonly<Record<string, ImageValue>>;
  /** Those of them that had another value when the images were rendered. */
  readonly described?: Readonly<Record<string, ImageValue>>;
}

/** The parts of a reference that values can set. `reference` is all of it, and wins. */
export const IMAGE_PARTS = ['reference', 'repository', 'tag', 'digest'] as const;

export type ImagePart = (typeof IMAGE_PARTS)[number];

/** A part stays as it is in `image` while the values that its patterns name are as described. */
export interface DescribedImage extends Readonly<Partial<Record<ImagePart, readonly ImagePattern[]>>> {
  /** Of the containers and init containers that run it. */
  readonly names: readonly string[];
  readonly image: string;
}

/** It holds if every value in its text is set. */
export interface ImagePattern {
  /** With paths in braces, such as `{image.registry}/{image.repository}` or `:{image.tag}`. */
  readonly text: string;
  /** It does not hold if one of these values is not as described. */
  readonly unless?: readonly string[];
}

const PLACEHOLDER = /\{([^{}]+)\}/g;

export function pathsInPattern(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, path]) => path);
}

export function fillPattern(text: string, valueOf: (path: string) => unknown): string {
  return text.replace(PLACEHOLDER, (_, path) => `${valueOf(path)}`);
}

/** Whether the name of a value says that it is an image, or a part of one. */
export function isImageValue(path: string): boolean {
  return /image|(^|\.)(hub|tag|registry)$/i.test(path) && !/pull|secret|password|token|credential|insecure/i.test(path);
}

export function imagesRule(path: Rule): Rule {
  const is = validatorFor({ member: 'field' });
  const text = is.such(
    'text with values paths in braces',
    (value) => typeof value === 'string' && pathsInPattern(value).every((each) => !path(each, '')),
  );
  const patterns = is.list(is.struct<ImagePattern>({ text: required(text), unless: is.list(path) }));
  const scalar = is.such('text, a number or a boolean', (value) => typeof value !== 'object');
  const image = is.struct<DescribedImage>({
    names: required(is.list(is.string)),
    image: required(is.text),
    reference: patterns,
    repository: patterns,
    tag: patterns,
    digest: patterns,
  });
  return is.struct<DescribedImages>({
    containers: required(is.list(image)),
    defaults: is.map(scalar, path),
    described: is.map(scalar, path),
  });
}
