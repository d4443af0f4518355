import { settingsFor, Way, waysTo } from './switches';
import { conditionHolds } from '../../../readers/charts/values/conditions';
import { groupBy } from '../../../util/collections';
import { RenderedObject } from '../rendering/renderer';
import { Subject } from '../subject';
import { Outline } from '../templates/outline';
import { PodSite } from '../templates/templates';
import { merged, Values, withValues } from '../values';

/** Values that helm accepts, and what some templates write with them. */
export interface Variant {
  readonly values: Values;
  readonly objects: ReadonlyMap<string, RenderedObject>;
}

/** How many of a chart's refusals in a row are answered, such as "the UI needs the relay". */
const MAX_REPAIRS = 3;

/** Renders the chart with each optional component switched on, in each way that its template suggests. */
export async function findVariants(subject: Subject, given: Values): Promise<Variant[]> {
  const effective = merged(subject.chart.defaults, given);
  const sources = subject.outline.podSites.map(({ source }) => source);
  const attempts = subject.outline.podSites.flatMap(({ guard, source }) =>
    waysTo(true, guard, effective).map((way) => attempt(subject, source, given, way, MAX_REPAIRS)),
  );
  const found = (await Promise.all(attempts)).filter((variant) => variant !== undefined);
  // A pod is described in the first variant that has it, so the smallest changes come first. Of those, the one
  // that leaves most templates on shares most renders.
  const size = (variant: Variant): number => JSON.stringify(variant.values).split(':').length;
  const silent = ({ values }: Variant): number => subject.renders.silentAmong(sources, values).length;
  return [...groupBy(found, ({ values }) => JSON.stringify(values)).values()]
    .map((same) => ({ values: same[0].values, objects: new Map(same.flatMap(({ objects }) => [...objects])) }))
    .sort((a, b) => size(a) - size(b) || silent(a) - silent(b));
}

export function sitesOf(outline: Outline, { source, kind }: RenderedObject): PodSite[] {
  return outline.podSites.filter((site) => site.source === source && (site.kind ?? kind) === kind);
}

async function attempt(
  subject: Subject,
  source: string,
  given: Values,
  way: Way,
  repairs: number,
): Promise<Variant | undefined> {
  const { chart, outline, renders } = subject;
  const settings = settingsFor(way, merged(chart.defaults, given));
  if (!settings) {
    return undefined;
  }
  const values = withValues(given, settings);
  const effective = merged(chart.defaults, values);
  if (!way.every((wish) => conditionHolds(wish, effective))) {
    return undefined;
  }
  const { objects, stderr } = await renders.render(values, [source]);
  if (objects) {
    return { values, objects };
  }
  const cause = repairs > 0 ? outline.causeOf(stderr) : undefined;
  for (const repair of cause ? waysTo(false, cause, effective) : []) {
    const changesSomething = repair.some((wish) => !conditionHolds(wish, effective));
    const variant = changesSomething && (await attempt(subject, source, given, [...way, ...repair], repairs - 1));
    if (variant) {
      return variant;
    }
  }
  return undefined;
}
