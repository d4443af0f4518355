/** Works out which pods and objects of a description each place in the templates writes. */
import { Followed, followedInObjects, followedInPods } from './followed';
import { Site } from './sites';
import { podText } from '../../../model/workload';
import {
  ChartDescription,
  DescribedObject,
  DescribedPod,
} from '../../../readers/charts/description/description-format';
import { joinPath } from '../../../readers/charts/values/values-path';
import { uniqueBy } from '../../../util/collections';
import { isAtOrBelow } from '../../../util/paths';
import { RenderedObject } from '../rendering/renderer';
import { Values } from '../values';

/** An object that makes pods, with values that render it. It was described with the first such. */
export interface RenderedWith {
  readonly object: RenderedObject;
  readonly values: Values;
}

interface Target {
  readonly name: string;
  /** Those that it was described with. Absent if the description does not have it. */
  readonly values?: Values;
  readonly followed: (field: string) => Followed;
  readonly isRead: (field: string) => boolean;
}

interface Placed<T> {
  readonly item: T;
  readonly values: Values;
  /** The sites that may have written it. */
  readonly sites: readonly Site[];
}

export class Targets {
  private readonly pods: ReadonlyArray<Placed<DescribedPod>>;
  private readonly objects: ReadonlyArray<Placed<DescribedObject>>;

  constructor(
    sites: readonly Site[],
    private readonly description: ChartDescription,
    rendered: readonly RenderedWith[],
    given: Values,
  ) {
    const firsts = uniqueBy(rendered, ({ object }) => object.id);
    this.pods = firsts.flatMap(({ object, values }) => {
      const possible = sites.filter(
        ({ source, kind = object.kind }) => source === object.source && kind === object.kind,
      );
      const named = bestNamed(possible, object.name);
      return description.pods
        .filter(({ kind, name }) => kind === object.kind && name.split(':')[0] === object.name)
        .map((item) => ({ item, values, sites: named.length > 0 ? named : possible }));
    });
    this.objects = (description.objects ?? []).map((item) => {
      const possible = sites.filter(({ kind }) => kind === item.kind);
      // An object does not say which template it is from, but the values that it follows do.
      const { paths, conditions } = followedInObjects([item], []);
      const known = [...paths, ...conditions.map(({ path }) => path)];
      const overlapOf = ({ influences }: Site): number =>
        known.filter((path) => influences.some(({ use }) => isAtOrBelow(path, joinPath(use.of.keys), '.'))).length;
      const most = Math.max(...possible.map(overlapOf));
      return {
        item,
        values: given,
        sites: bestNamed(
          possible.filter((site) => overlapOf(site) === most),
          item.name,
        ),
      };
    });
  }

  public of(site: Site): Target[] {
    const { pods, objects = [] } = this.description;
    // The branches of one document share their text, so what is followed for one counts for all.
    const isTwin = ({ source, document }: Site): boolean => source === site.source && document === site.document;
    const kin = this.pods.filter(({ sites }) => sites.some(isTwin)).map(({ item }) => item);
    const others = this.objects.filter(({ sites }) => sites.includes(site)).map(({ item }) => item);
    const followed = (field: string): Followed =>
      others.length > 0 ? followedInObjects(others, pods) : followedInPods(field, kin, objects);
    const targets = [...this.pods, ...this.objects]
      .filter(({ sites }) => sites.includes(site))
      .map(({ item, values }) => ({
        name: podText(item),
        values,
        followed,
        isRead: (field: string) => isRead(field, item),
      }));
    const name = `${site.kind === 'object' ? 'any object' : (site.kind ?? 'a workload')} in ${site.source.replace(/^[^/]*\//, '')}`;
    return targets.length === 0 && site.isChecked
      ? [{ name, followed: () => ({ paths: [], conditions: [] }), isRead: () => true }]
      : targets;
  }
}

/** A container's port matters only on the host's network, and only a Deployment's strategy is checked. */
function isRead(field: string, { kind, spec, values }: Partial<DescribedPod>): boolean {
  return field === 'containerPort'
    ? Boolean(spec?.hostNetwork ?? values?.hostNetwork)
    : field !== 'strategy' || kind === 'Deployment';
}

/** The sites whose own text accounts for the most of a name. */
function bestNamed(sites: readonly Site[], numbered: string): Site[] {
  const name = numbered.replace(/#\d+$/, '');
  const named = sites.filter(({ nameParts, isWholeName }) =>
    isWholeName ? name === nameParts[0] : nameParts.every((part) => name.includes(part)),
  );
  const lengthOf = ({ nameParts }: Site): number => nameParts.join('').length;
  return named.filter((site) => named.every((other) => lengthOf(other) <= lengthOf(site)));
}
