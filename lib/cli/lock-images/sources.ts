/** Finds the images of manifests, chart descriptions and synthesized apps. */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { isHelmTest } from '../../kubernetes/helm-hooks';
import { writtenImage } from '../../kubernetes/image';
import { ManifestError, Source } from '../../kubernetes/yaml/document';
import { podText } from '../../model/workload';
import { ChartDescription } from '../../readers/charts/description/description-format';
import { parseDescription } from '../../readers/charts/description/read-description';
import { emptyError, throwAll, visitSource } from '../../readers/manifests/contents';
import { nameOf, readSource } from '../../readers/manifests/files';
import { listManifests } from '../../readers/manifests/folders';
import { emptyInventory, record } from '../../readers/manifests/inventory';
import { KubernetesObject } from '../../readers/manifests/objects';
import { asWritten } from '../../readers/manifests/variables';
import { isPlainObject } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { InputError } from '../command';

const REPORT_FILE = /^scheduling-report\..+\.json$/;
const STACK_FILE = 'cdk.tf.json';

export interface ImageUse {
  /** As it is written. */
  readonly image: string;
  /** Where, for messages. */
  readonly origin: string;
}

/** It throws `InputError` or `ManifestError`. */
export function findImages(entries: readonly string[]): ImageUse[] {
  const found = entries.map((entry) => {
    const reports = reportsIn(entry);
    return {
      isApp: reports !== undefined,
      uses: (reports ?? listManifests(entry).files).flatMap((file) => imagesInFile(file, file === entry)),
    };
  });
  const uses = found.flatMap((each) => each.uses).filter(({ image }) => image !== UNKNOWN);
  // An app may run nothing but managed add-ons. Elsewhere it is a wrong path, which must not empty the lock.
  if (uses.length === 0 && !found.some(({ isApp }) => isApp)) {
    const fix = 'Give a synthesized app, chart descriptions, or the manifests of workloads.';
    throw new InputError(`There is no image in ${entries.map(nameOf).join(', ')}. ${fix}`);
  }
  return uses;
}

/** Undefined unless it is the folder of a synthesized app or of one of its stacks. */
function reportsIn(entry: string): string[] | undefined {
  const stacks = [entry, ...entriesOf(path.join(entry, 'stacks'))];
  const files = stacks.flatMap(entriesOf);
  const reports = files.filter((file) => REPORT_FILE.test(path.basename(file)));
  if (reports.length === 0 && [entry, ...files].some((file) => path.basename(file) === STACK_FILE)) {
    throw new InputError(
      `${nameOf(entry)} is synthesized Terraform with no scheduling report. A report is in the folder of the stack ` +
        'that has the cluster: give that folder, or all of cdktf.out.',
    );
  }
  return reports.length > 0 ? reports : undefined;
}

/** None if it is no folder that can be listed. Reading it as manifests then says why. */
function entriesOf(folder: string): string[] {
  try {
    return fs
      .readdirSync(folder)
      .sort()
      .map((name) => path.join(folder, name));
  } catch {
    return [];
  }
}

function imagesInFile(file: string, isNamed: boolean): ImageUse[] {
  const source = readSource(file);
  const { text } = source;
  const json = parsedMap(text);
  const name = nameOf(file);
  if (REPORT_FILE.test(path.basename(file)) || (json?.cluster !== undefined && json.phases !== undefined)) {
    return imagesInReport(json?.images, name);
  }
  const isDamaged = !json && file.endsWith('.json') && text.includes('"formatVersion"') && text.includes('"chart"');
  if (isDamaged || file.endsWith('.chart.json') || (json?.formatVersion !== undefined && json.chart !== undefined)) {
    return imagesInDescription(descriptionIn(text, name), name);
  }
  // An image lock may lie among the files that it is for.
  return json?.formatVersion !== undefined && json.images !== undefined ? [] : imagesInManifests(source, isNamed);
}

function parsedMap(text: string): Record<string, unknown> | undefined {
  try {
    const parsed: unknown = JSON.parse(text);
    return isPlainObject(parsed) ? parsed : undefined;
  } catch {
    return undefined;
  }
}

function imagesInReport(images: unknown, origin: string): ImageUse[] {
  if (!Array.isArray(images) || !images.every((image) => typeof image === 'string')) {
    throw new InputError(`${origin} does not list images. Delete it, and synthesize the app again with this release.`);
  }
  return images.map((image) => ({ image, origin }));
}

function descriptionIn(text: string, name: string): ChartDescription {
  try {
    return parseDescription(text, name);
  } catch (error) {
    throw new InputError((error as Error).message);
  }
}

function imagesInDescription({ pods }: ChartDescription, name: string): ImageUse[] {
  if (pods.length > 0 && !pods.some(({ images }) => images)) {
    throw new InputError(`${name} names no image. Write it again with \`npx cdktf-schedulable describe-chart\`.`);
  }
  return pods
    .filter(({ hooks }) => !isHelmTest(hooks))
    .flatMap((pod) =>
      (pod.images?.containers ?? []).map(({ image }) => ({
        image: writtenImage(image),
        origin: `${podText(pod)} in ${name}`,
      })),
    );
}

/** A file that was named and is empty is refused, since the command that wrote it may have failed. */
function imagesInManifests(source: Source, isNamed: boolean): ImageUse[] {
  const [uses, faults]: [ImageUse[], ManifestError[]] = [[], []];
  const { outcome } = visitSource(source, isNamed, {
    object: (object) => void uses.push(...imagesInObject(object)),
    fault: (error) => void faults.push(error),
  });
  throwAll(isNamed && outcome === 'skipped' ? [emptyError(source.file!)] : faults);
  return uses;
}

/** An image with a variable stays as it is written, for the user to render or to skip. */
function imagesInObject(object: KubernetesObject): ImageUse[] {
  const inventory = emptyInventory();
  const restored = (key: string, value: unknown): unknown =>
    key === 'image' && typeof value === 'string' ? asWritten(value) : value;
  const value = object.hasSymbols ? JSON.parse(JSON.stringify(object.value, restored)) : object.value;
  record({ ...object, value }, inventory);
  return inventory.pods
    .filter(({ pod }) => !pod.optional)
    .flatMap(({ pod }) => pod.images!.map((image) => ({ image, origin: `${podText(pod)} at ${pod.origin}` })));
}
