/** Checks the releases of a collection, and those that their renders declare in turn. */
import { isCloneOf, locate } from './checkout';
import { Collection, collectObject, emptyCollection } from './collection';
import { gapOf } from './gaps';
import { withoutLine } from '../../model/inputs';
import { WorkloadModel } from '../../model/workload';
import { groupBy, once, uniqueBy } from '../../util/collections';
import { asManifestError } from '../manifests/contents';
import { KubernetesObject } from '../manifests/objects';
import { applicationsOf } from '../releases/application-set';
import { chartReleasesOf } from '../releases/chart-releases';
import { ChartRenderer, ReleaseContext } from '../releases/context';
import { readChartRelease } from '../releases/read-release';
import { ChartRelease } from '../releases/release';
import { isSymbolic } from '../terraform/language/symbols';

/** Looks objects up by kind and name. One that names no namespace may get any, and of two that differ neither is known. */
export function finderOf(objects: () => readonly KubernetesObject[]): ReleaseContext['find'] {
  const byName = once(() => groupBy(objects(), ({ kind, name }) => `${kind} ${name}`));
  return (kind, name, namespace) => {
    const named = byName().get(`${kind} ${name}`) ?? [];
    const exact = named.filter((each) => each.namespace === namespace);
    const loose = named.filter((each) => each.namespace === undefined || namespace === undefined);
    const [first, ...others] = uniqueBy(exact.length > 0 ? exact : loose, contentOf);
    return others.length === 0 ? first : undefined;
  };
}

export function contextOf(collection: Collection, entries: readonly string[], render?: ChartRenderer): ReleaseContext {
  return {
    find: finderOf(() => collection.references),
    locate: (repositoryPath, from, url) => {
      const file = withoutLine(from.placeOf());
      const isForeign = url !== undefined && !isSymbolic(url) && isCloneOf(url, file) === false;
      return isForeign ? undefined : locate(repositoryPath, file, entries);
    },
    descriptions: collection.descriptions,
    render,
  };
}

/** The releases of the objects, each once. */
export function releasesOf(deployers: readonly KubernetesObject[], context: ReleaseContext): ChartRelease[] {
  return uniqueBy(deployers, contentOf)
    .flatMap((object) => applicationsOf(object, context) ?? object)
    .flatMap((object) => chartReleasesOf(object, context) ?? []);
}

/** What its render holds, and what else is known of it. */
export function readRelease(
  release: ChartRelease,
  context: ReleaseContext,
): { collection: Collection; workload: WorkloadModel } {
  const { objects, facts } = readChartRelease(release, context);
  const collection = emptyCollection();
  for (const object of objects) {
    try {
      collectObject({ ...object, hasSymbols: true }, collection);
    } catch (error) {
      collection.gaps.push(gapOf(asManifestError(error), true, '')!);
    }
  }
  const { kind, name, namespace, origin } = release.subject;
  return { collection, workload: { ...facts, path: [kind, namespace ?? [], name].flat().join('/'), source: origin } };
}

/** The same for two copies of an object, whichever kustomization built them. */
function contentOf({ kind, name, namespace, value }: KubernetesObject): string {
  const { metadata, status, ...content } = value as Record<string, unknown>;
  return JSON.stringify([kind, name, namespace, content]);
}
