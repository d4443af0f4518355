/** Finds each pod's images, and the values that change them. */
import { ImageMarker, imageMarkers, patternOf, withImageMarkers } from './image-markers';
import { splitImage } from '../../../kubernetes/image';
import { fieldAt, podTemplateOf } from '../../../kubernetes/pod-template';
import { DescribedPod, ValuesPath } from '../../../readers/charts/description/description-format';
import {
  DescribedImage,
  DescribedImages,
  fillPattern,
  IMAGE_PARTS,
  ImagePart,
  ImagePattern,
  ImageValue,
  isImageValue,
  pathsInPattern,
} from '../../../readers/charts/description/image-format';
import { byName } from '../../../readers/charts/details';
import { operatedNames } from '../../../readers/charts/operators';
import { isTruthy } from '../../../readers/charts/values/conditions';
import { pathsOfLeaves, valueAt } from '../../../readers/charts/values/values-path';
import { groupBy, nonEmpty, unique } from '../../../util/collections';
import { Group } from '../placement/describe-pods';
import { Objects, Pod } from '../rendering/pods';
import { Subject } from '../subject';
import { merged, parentOf, uniqueByValue, Values } from '../values';

/** Values that lie beside an image's, and are no part of it. */
const UNRELATED = /pull|secret|password|credential|insecure/i;

/** Some values, and what the chart renders with them. */
interface Rendered {
  readonly values: Values;
  readonly objects: Objects;
}

/** A render with markers. It has no objects if the chart refused them. */
interface Marked {
  readonly markers: readonly ImageMarker[];
  readonly objects?: Objects;
}

type Patterns = Omit<DescribedImage, 'names' | 'image'>;

/** What the rest of a pod's description follows already. */
type Conditions = Pick<DescribedPod, 'enabledWhen' | 'details'>;

type ImagesOfPod = (pod: Pod, description: Conditions) => DescribedImages | undefined;

export async function describeImages(subject: Subject, given: Values, groups: readonly Group[]): Promise<ImagesOfPod> {
  const { chart, outline, renders } = subject;
  const effective = merged(chart.defaults, given);
  const printed = unique(outline.podSites.map(({ source }) => source)).flatMap((source) =>
    leavesUnder(outline.imagePaths(source).printed, effective),
  );
  const candidates = unique([...pathsOfLeaves(effective).filter(isImageValue), ...printed]).sort();
  const turns = imageMarkers(candidates, effective, chart.appVersion ?? '');
  const studies = await Promise.all(
    groups.map(async ({ values, source }) => {
      const objectsWith = async (some: Values): Promise<Objects | undefined> =>
        (await renders.probe(some, [source])).objects;
      const marked = turns.map(async (markers) => ({
        markers,
        objects: await objectsWith(withImageMarkers(values, chart.defaults, markers)),
      }));
      return { marked: await Promise.all(marked), own: { values, objects: (await objectsWith(values))! } };
    }),
  );
  return (pod, description) => {
    const study = studies[groups.findIndex(({ objectIds }) => objectIds.includes(pod.objectId))];
    return study && new PodStudy(subject, pod, study.own, study.marked).describe(description);
  };
}

class PodStudy {
  private readonly effective: Values;

  constructor(
    private readonly subject: Subject,
    private readonly pod: Pod,
    private readonly own: Rendered,
    private readonly marked: readonly Marked[],
  ) {
    this.effective = merged(subject.chart.defaults, own.values);
  }

  public describe(description: Conditions): DescribedImages | undefined {
    const images = [...this.imagesIn(this.own.objects)].map(([name, image]) => ({
      name,
      image,
      patterns: this.patternsOf(name, image),
    }));
    if (images.length === 0) {
      return undefined;
    }
    const isFollowed = images.every(({ patterns }) => patterns);
    const alike = groupBy(images, ({ image, patterns }) => JSON.stringify([image, isFollowed && patterns]));
    const containers = [...alike.values()].map((same) => ({
      names: same.map(({ name }) => name),
      image: same[0].image,
      ...(isFollowed && same[0].patterns),
    }));
    const paths = this.relevantPaths(description);
    const defaults = paths.map((path) => [path, this.recorded(this.subject.chart.defaults, path)] as const);
    const described = paths.map((path) => [path, this.recorded(this.effective, path)] as const);
    return {
      containers,
      defaults: nonEmpty(Object.fromEntries(defaults)),
      described: nonEmpty(Object.fromEntries(described.filter(([, value], index) => value !== defaults[index][1]))),
    };
  }

  /** By the name of the container. A custom resource names the image of its main one beside the others. */
  private imagesIn(objects: Objects | undefined): Map<string, string> {
    const object = objects?.get(this.pod.objectId);
    const spec = fieldAt(object?.manifest, this.pod.specPath);
    const main = object && !podTemplateOf(object.manifest) && (spec?.image ?? spec?.imageName);
    const listed = Object.entries({ ...byName(spec?.initContainers), ...byName(spec?.containers) });
    const all: Array<[string, unknown]> = [
      [object ? operatedNames(object).container : '', main],
      ...listed.map(([name, container]): [string, unknown] => [name, valueAt(container, 'image')]),
    ];
    return new Map(all.flatMap(([name, image]) => (typeof image === 'string' ? [[name, image]] : [])));
  }

  /** Undefined unless the renders with markers account for the image. */
  private patternsOf(name: string, image: string): Patterns | undefined {
    const seen = this.marked.map(({ markers, objects }) => {
      const rendered = this.imagesIn(objects).get(name);
      const text = rendered && patternOf(rendered, markers);
      return { markers, parts: text ? partsOf(text, markers) : undefined };
    });
    if (!seen[0].parts) {
      return undefined;
    }
    const plain = { reference: image, ...splitImage(image) };
    const describedAt = (path: ValuesPath): unknown => valueAt(this.effective, path);
    const byPart = IMAGE_PARTS.map((part): [ImagePart, ImagePattern[]] => {
      const found = seen.map(({ markers, parts }) => ({ markers, text: parts?.[part] ?? '' }));
      const paths = unique(found.flatMap(({ text }) => pathsInPattern(text)));
      const patterns = found
        .filter(({ text }) => pathsInPattern(text).length > 0)
        .map(({ text, markers }) => ({
          text,
          unless: nonEmpty(paths.filter((path) => !markers.some((marker) => marker.path === path))),
        }));
      return [part, uniqueByValue(patterns)];
    });
    const isRefuted = byPart.some(([part, patterns]) =>
      patterns.some(
        ({ text }) => pathsInPattern(text).every(describedAt) && fillPattern(text, describedAt) !== plain[part],
      ),
    );
    return isRefuted ? undefined : Object.fromEntries(byPart.filter(([, patterns]) => patterns.length > 0));
  }

  /** Those that reached an image and their neighbours, those that its template prints, and the switches of containers. */
  private relevantPaths({ details, enabledWhen = [] }: Conditions): ValuesPath[] {
    const reached = this.marked.flatMap(({ markers, objects }) => {
      const text = [...this.imagesIn(objects).values()].join(' ');
      return markers.filter((marker) => text.includes(marker.text)).map(({ path }) => path);
    });
    const parents = reached.map(parentOf).filter((parent) => /image$/i.test(parent));
    const { printed, guards } = this.subject.outline.imagePaths(this.own.objects.get(this.pod.objectId)!.source);
    const followed = (details?.changes ?? [])
      .filter(({ patch, field }) => patch?.containers || patch?.initContainers || /containers$/i.test(field ?? ''))
      .flatMap(({ when = [], path }) => [path, ...when.map((condition) => condition.path)]);
    const switches = guards.filter((path) => !followed.includes(path) && !enabledWhen.some((is) => is.path === path));
    const read = leavesUnder([...parents, ...printed, ...switches], this.effective);
    // A repository that is set and reached nothing belongs to another container, and so do its neighbours.
    const [{ markers, objects }] = this.marked;
    const ofOthers = (objects?.has(this.pod.objectId) ? markers : [])
      .filter(({ kind, path }) => kind === 'repository' && /(^|\.)repository$/.test(path))
      .map(({ path }) => parentOf(path))
      .filter((parent) => !reached.some((path) => parentOf(path) === parent) && /^(?!global\.).*image$/i.test(parent));
    const isRelevant = (path: ValuesPath): boolean => !UNRELATED.test(path) && !ofOthers.includes(parentOf(path));
    return unique([...reached, ...read.filter(isRelevant)]).sort();
  }

  /** Of text that the user gave and that is no part of an image, only its truth is kept: it may be a secret. */
  private recorded(values: Values, path: ValuesPath): ImageValue {
    const value = valueAt(values, path) ?? '';
    const isOwnText = typeof value === 'string' && value !== (valueAt(this.subject.chart.defaults, path) ?? '');
    const isKept = typeof value !== 'object' && (!isOwnText || this.isPublic(`${value}`));
    return isKept ? (value as ImageValue) : isTruthy(value);
  }

  /** Whether it is a part of one of the pod's images, or a word that a template quotes. */
  private isPublic(text: string): boolean {
    return (
      [...this.imagesIn(this.own.objects).values()].some((image) => image.includes(text)) ||
      this.subject.chart.templates.some((template) => template.text.includes(JSON.stringify(text)))
    );
  }
}

function partsOf(text: string, markers: readonly ImageMarker[]): Partial<Record<ImagePart, string>> {
  const isWhole = markers.some(({ kind, path }) => kind === 'reference' && pathsInPattern(text).includes(path));
  return isWhole ? { reference: text } : splitImage(text);
}

/** A helper is often handed an image's whole map. Of any other map, only the members that are named for images count. */
function leavesUnder(paths: readonly ValuesPath[], values: Values): ValuesPath[] {
  return paths.flatMap((path) => {
    const leaves = pathsOfLeaves(valueAt(values, path)).map((leaf) => `${path}.${leaf}`);
    return leaves.length === 0 ? [path] : leaves.filter(isImageValue);
  });
}
