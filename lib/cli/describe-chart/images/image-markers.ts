/** Stand-ins for the values that may be parts of an image, which can be recognised in a render. */
import { namesRegistry, splitImage } from '../../../kubernetes/image';
import { ValuesPath } from '../../../readers/charts/description/description-format';
import { splitPath, valueAt } from '../../../readers/charts/values/values-path';
import { innermost, isSettable, Values, withValues } from '../values';

const KINDS = [
  ['digest', /(digest|^sha(256)?)$/i],
  ['tag', /tag$/i],
  ['registry', /(registry|^hub)$/i],
  ['reference', /^(image)?override$/i],
  ['repository', /(repo(sitory)?|image|^(image)?name(space)?)$/i],
] as const;

/** Bitnami's charts refuse any image but their own without it. */
const ALLOWS_OTHER_IMAGES = 'global.security.allowInsecureImages';

/** What is left of a marker that a template has cut or changed. */
const REMNANT = /zq\d+z|\d\.9\d{4}\b|f{32}/i;

export interface ImageMarker {
  readonly path: ValuesPath;
  readonly kind: (typeof KINDS)[number][0];
  readonly text: string;
}

/**
 * The markers of each of two renders. Both have the values that are set. Setting an empty value may hide another, so
 * the first adds only the components' own tags, and the second the rest: digests, overrides and what is global.
 */
export function imageMarkers(paths: readonly ValuesPath[], values: Values, appVersion: string): ImageMarker[][] {
  const all = paths.flatMap((path, index) => markerAt(path, index, values, appVersion) ?? []);
  const isSet = ({ path }: ImageMarker): boolean => Boolean(valueAt(values, path));
  const isGlobal = ({ path }: ImageMarker): boolean => path.startsWith('global.');
  const isOwnTag = (marker: ImageMarker): boolean => marker.kind === 'tag' && !isGlobal(marker);
  const hasGlobalRegistry = all.some((marker) => marker.kind === 'registry' && isGlobal(marker) && !isSet(marker));
  // Of two ways to say the same, the usual one is tried. Some charts refuse the other.
  const hasRival = (marker: ImageMarker): boolean =>
    marker.kind === 'registry'
      ? hasGlobalRegistry && !isGlobal(marker)
      : /(^|\.)sha$/.test(marker.path) && paths.includes(marker.path.replace(/sha$/, 'digest'));
  const markers = innermost(all);
  return [
    markers.filter((marker) => isSet(marker) || isOwnTag(marker)),
    markers.filter((marker) => isSet(marker) || !(isOwnTag(marker) || hasRival(marker))),
  ];
}

export function withImageMarkers(values: Values, defaults: Values, markers: readonly ImageMarker[]): Values {
  const allowance = valueAt(defaults, ALLOWS_OTHER_IMAGES) === undefined ? [] : [[ALLOWS_OTHER_IMAGES, true] as const];
  return withValues(values, [...allowance, ...markers.map(({ path, text }) => [path, text] as const)]);
}

/** A rendered image with the path of each marker in its place. Undefined if a template has changed a marker. */
export function patternOf(image: string, markers: readonly ImageMarker[]): string | undefined {
  const pattern = markers.reduce((text, marker) => text.replaceAll(marker.text, () => `{${marker.path}}`), image);
  return REMNANT.test(pattern) ? undefined : pattern;
}

/** It has the form of the value that it replaces, since templates compare versions and look for hosts. */
function markerAt(path: ValuesPath, index: number, values: Values, appVersion: string): ImageMarker | undefined {
  const keys = splitPath(path);
  const [named] = KINDS.find(([, name]) => name.test(keys[keys.length - 1])) ?? [];
  const value = valueAt(values, path) ?? '';
  if (!named || !['string', 'number'].includes(typeof value) || !isSettable(path, values) || /[{}@:/]/.test(path)) {
    return undefined;
  }
  const current = `${value}`;
  const kind = named === 'repository' && splitImage(current).repository !== current ? 'reference' : named;
  const word = `zq${index}z`;
  const texts = {
    digest: `sha256:${`${index}`.padStart(64, 'f')}`,
    tag: `${/^v?\d+\.\d+/.exec(current || appVersion)?.[0] ?? '99.99'}.${90_000 + index}`,
    registry: `${word}.test`,
    reference: `${word}.test/${word}:${word}`,
    repository: namesRegistry(current) ? `${word}.test/${word}` : current.includes('/') ? `${word}/${word}` : word,
  };
  return { path, kind, text: texts[kind] };
}
