import { Chart } from './chart';
import { Outline, PodSite } from './outline';
import { RenderedObject, Renderer } from './renderer';
import { settingsFor, Way, waysTo } from './switches';
import { merged, Values, withValues } from './values';
import { conditionHolds } from '../../readers/charts/conditions';

/** The chart under study. */
export interface Subject {
  readonly chart: Chart;
  readonly outline: Outline;
  readonly renderer: Renderer;
}

/** Values that helm accepts, and what it renders with them. */
export interface Variant {
  readonly values: Values;
  readonly objects: ReadonlyMap<string, RenderedObject>;
}

/** How many of a chart's refusals in a row are answered, such as "the UI needs the relay". */
const MAX_REPAIRS = 3;

/** Renders the chart with each optional component switched on, in each way that its template suggests. */
export async function findVariants(subject: Subject, given: Values): Promise<Variant[]> {
  const effective = merged(subject.chart.defaults, given);
  const ways = subject.outline.podSites.flatMap((site) => waysTo(true, site.guard, effective));
  const found = await Promise.all(ways.map((way) => attempt(subject, given, way, MAX_REPAIRS)));
  // A pod is described in the first variant that has it, so the smallest changes come first.
  const size = (variant: Variant): number => JSON.stringify(variant.values).split(':').length;
  return found.filter((variant) => variant !== undefined).sort((a, b) => size(a) - size(b));
}

export function sitesOf(outline: Outline, { source, kind }: RenderedObject): PodSite[] {
  return outline.podSites.filter((site) => site.source === source && (site.kind ?? kind) === kind);
}

async function attempt(subject: Subject, given: Values, way: Way, repairs: number): Promise<Variant | undefined> {
  const { chart, outline, renderer } = subject;
  const settings = settingsFor(way, merged(chart.defaults, given));
  if (!settings) {
    return undefined;
  }
  const values = withValues(given, settings);
  const effective = merged(chart.defaults, values);
  if (!way.every((wish) => conditionHolds(wish, effective))) {
    return undefined;
  }
  const { objects, stderr } = await renderer.render(values);
  if (objects) {
    return { values, objects };
  }
  const cause = repairs > 0 ? outline.causeOf(stderr) : undefined;
  for (const repair of cause ? waysTo(false, cause, effective) : []) {
    const changesSomething = repair.some((wish) => !conditionHolds(wish, effective));
    const variant = changesSomething && (await attempt(subject, given, [...way, ...repair], repairs - 1));
    if (variant) {
      return variant;
    }
  }
  return undefined;
}
