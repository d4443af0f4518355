import { InTime, poolsOutOfTime, templatesInTime } from './in-time';
import { countNodes } from './node-count';
import { currentKey, REGION_LABEL } from '../../kubernetes/labels';
import { Spread } from '../../kubernetes/pod-terms';
import { FindingCode } from '../../model/finding';
import { dimensionOf, keysOf, NodeSet, resolveKey } from '../../model/nodes';
import { PodModel } from '../../model/workload';
import { cached, groupBy, sum, unique } from '../../util/collections';
import { knownOr, UNKNOWN } from '../../util/unknown';
import { Bound, Shortfall, Supply } from '../cause';
import { Feasibility, MatchedPod } from '../match/feasibility';
import { Fit, PoolTemplate } from '../match/match';
import { valuesOf } from '../match/select';
import { aboutPod, Problem, warningAbout } from '../problem';

/** No label has this key. Under it, the domains of a key that follows the zone go by the names of the zones. */
const ZONES = '(zones)';

/** The domains of a topology key among the nodes that a pod can reach in one template. */
interface Domains {
  readonly template: PoolTemplate;
  /** By each way of naming them, all the names that they may have. Templates that share a name share the domain. */
  readonly names: ReadonlyMap<string, readonly string[]>;
  /** At most this many. With `mayBeFewer`, it is only what is certain. */
  readonly count: number;
  readonly bound: Bound;
  readonly mayBeFewer: boolean;
}

const knownDomains = new WeakMap<Fit, Map<string, Domains>>();

/** Replicas that must be apart have enough nodes, zones or other domains. */
export function spreadProblems(feasibility: Feasibility, inTime: InTime): Problem[] {
  return feasibility.pods.filter(mustSpread).flatMap((matched) => {
    const shortfall = shortfallOf(matched, feasibility, inTime);
    if (!shortfall) {
      return [];
    }
    const isKnown = shortfall.needed !== UNKNOWN && shortfall.supplies.every(({ domains }) => domains !== UNKNOWN);
    const isProved = isKnown && !feasibility.mayRunElsewhere(matched.pod);
    return aboutPod(matched, isProved ? FindingCode.INSUFFICIENT_CAPACITY : FindingCode.UNVERIFIABLE, shortfall);
  });
}

/** Replicas that have enough zones only if the apply chooses enough. It is no shortage, so they are still placed. */
export function chosenZoneProblems(feasibility: Feasibility): Problem[] {
  return feasibility.pods.filter(mustSpread).flatMap((matched) => {
    const { pod, feasible } = matched;
    if (!feasible.possible.some(({ pool }) => pool.zonesAreChosen) || shortfallOf(matched, feasibility, 'possibly')) {
      return [];
    }
    for (const spread of pod.spreads!) {
      const all = reachOf(matched, spread.topologyKey, feasible.possible, feasibility);
      const chosen = all.filter(
        ({ template }) => template.pool.zonesAreChosen && followsZone(template.nodes, spread.topologyKey),
      );
      const certain = Math.max(1, countDistinct(all.filter((each) => !chosen.includes(each))));
      const needed = neededBy(pod, spread);
      if (chosen.length > 0 && certain < needed) {
        const pools = unique(chosen.map(({ template }) => template.pool));
        const counts = { needed: pod.replicas === UNKNOWN ? UNKNOWN : needed, certain } as const;
        return warningAbout(matched, FindingCode.UNVERIFIABLE, { kind: 'zones-chosen', pod, ...counts, pools });
      }
    }
    return [];
  });
}

export function shortfallOf(matched: MatchedPod, feasibility: Feasibility, inTime: InTime): Shortfall | undefined {
  const { pod } = matched;
  const templates = templatesInTime(matched, feasibility, inTime);
  for (const spread of templates.length === 0 ? [] : (pod.spreads ?? [])) {
    const all = reachOf(matched, spread.topologyKey, templates, feasibility);
    const domains = all.length === 1 ? Math.min(all[0].count, fewestOf(all[0].names)) : countDistinct(all);
    const needed = neededBy(pod, spread);
    if (domains < needed) {
      const supplies = [...groupBy(all, ({ template }) => template.pool).values()].map(supplyOf);
      return {
        kind: 'too-few-domains',
        pod,
        spread,
        needed: pod.replicas === UNKNOWN ? UNKNOWN : needed,
        domains,
        supplies,
        late: poolsOutOfTime(matched, feasibility, inTime),
      };
    }
  }
  return undefined;
}

function mustSpread({ pod }: MatchedPod): boolean {
  return Boolean(pod.spreads?.length) && !pod.optional && !pod.daemon && !pod.partial;
}

function neededBy({ replicas }: PodModel, { perDomain, minDomains = Infinity }: Spread): number {
  return Math.min(Math.ceil(knownOr(replicas, Infinity) / perDomain), minDomains);
}

function reachOf(
  { selected }: MatchedPod,
  key: string,
  templates: readonly PoolTemplate[],
  feasibility: Feasibility,
): Domains[] {
  return templates.map((template) => {
    const fit = selected.fits.get(template)!;
    const ofFit = cached(knownDomains, fit, () => new Map());
    return cached(ofFit, key, () => domainsOf(key, template, fit, feasibility));
  });
}

function followsZone(nodes: NodeSet, key: string): boolean {
  return dimensionOf(nodes, resolveKey(nodes, key)) === 'zones';
}

function domainsOf(key: string, template: PoolTemplate, { nodes }: Fit, feasibility: Feasibility): Domains {
  // Anti-affinity does not hold between nodes that lack the label.
  if (valuesOf(nodes, key).absent) {
    return { template, names: new Map(), count: Infinity, bound: 'values', mayBeFewer: false };
  }
  const names = namesOf(key, nodes, template.nodes);
  const named = fewestOf(names);
  const { max, bound, mayBeFewer } = countNodes(template, nodes, feasibility);
  const count = Math.min(named, mayBeFewer ? 1 : max);
  const isNarrowed = nodes !== template.nodes && named < fewestOf(namesOf(key, template.nodes, template.nodes));
  const isZonal = followsZone(template.nodes, key);
  return {
    template,
    names,
    count,
    bound:
      max < named || (max === named && bound === 'size' && !isNarrowed && !isZonal)
        ? bound
        : isNarrowed
          ? 'selector'
          : 'values',
    mayBeFewer: mayBeFewer && count < Math.min(named, max),
  };
}

function namesOf(label: string, nodes: NodeSet, whole: NodeSet): Map<string, readonly string[]> {
  const key = resolveKey(whole, label);
  // Each label of a zone has one value for each zone, so any of them bounds the others.
  const isZonal = dimensionOf(whole, key) === 'zones';
  const names = new Map<string, readonly string[]>();
  for (const each of isZonal ? keysOf(whole.zones) : [key]) {
    const { values, absent } = valuesOf(nodes, each);
    if (values && !absent) {
      names.set(each, values);
    }
  }
  if (isZonal && nodes.zones.every(({ name }) => name !== UNKNOWN)) {
    names.set(ZONES, unique(nodes.zones.map(({ name }) => name)));
  }
  // Nodes that the cloud labels with a region are all in the cluster's.
  return currentKey(key) === REGION_LABEL && names.size === 0 ? new Map([[key, [UNKNOWN]]]) : names;
}

function fewestOf(names: Domains['names']): number {
  return Math.min(...[...names.values()].map(({ length }) => length));
}

/** Each way of naming gives an upper bound, and the least holds. */
function countDistinct(all: readonly Domains[]): number {
  const total = (some: readonly Domains[]): number => sum(some.map(({ count }) => count));
  const bounds = unique(all.flatMap(({ names }) => [...names.keys()])).map((naming) => {
    const distinct = new Set(all.flatMap(({ names }) => names.get(naming) ?? [])).size;
    return distinct + total(all.filter(({ names }) => !names.has(naming)));
  });
  return Math.min(total(all), ...bounds);
}

function supplyOf(ofPool: readonly Domains[]): Supply {
  const [{ template, bound }] = ofPool;
  return {
    pool: template.pool,
    domains: ofPool.some(({ mayBeFewer }) => mayBeFewer) ? UNKNOWN : countDistinct(ofPool),
    bound,
  };
}
