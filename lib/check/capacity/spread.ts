import { seatsInTime } from './in-time';
import { HOSTNAME_LABEL, REGION_LABEL, ZONE_LABEL } from '../../kubernetes/labels';
import { Finding, FindingCode, messageOf } from '../../model/finding';
import { PoolProfile, Spread } from '../../model/profiles';
import { podText } from '../../readers/known-pods';
import { groupBy, sum } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { count, table } from '../../util/wording';
import { labelValues } from '../match/node-match';
import { Seat, SeatedPod, Seating } from '../match/seating';
import { aboutPod } from '../pods';

/** The most values of a topology key that a pool can supply. */
interface Supply {
  readonly pool: PoolProfile;
  readonly most: number;
  /** The values, or what stands for them, where they can be counted. */
  readonly values?: readonly string[];
  /** A token decides, so `most` is only what is certain. */
  readonly uncertain?: boolean;
}

/** Replicas that must be apart have enough nodes, zones or other domains. */
export function spreadFindings(seating: Seating): Finding[] {
  return seating.pods
    .filter(({ pod }) => !pod.optional && !pod.daemon)
    .flatMap((seated) => spreadShortfall(seated, seating) ?? []);
}

export function spreadShortfall(seated: SeatedPod, seating: Seating): Finding | undefined {
  const { pod } = seated;
  const seats = pod.spreads?.length ? seatsInTime(seated, seating) : [];
  if (seats.length === 0) {
    return undefined;
  }
  for (const spread of pod.spreads!) {
    const supplies = [...groupBy(seats, ({ pool }) => pool)].map(([pool, own]) =>
      supplyOf(spread.topologyKey, pool, own, seating),
    );
    const domains = distinctDomains(supplies);
    const isShort = domains * spread.perDomain < (pod.replicas ?? Infinity);
    if (isShort && domains < (spread.minDomains ?? Infinity)) {
      return shortfall(seated, spread, supplies, seating);
    }
  }
  return undefined;
}

function supplyOf(key: string, pool: PoolProfile, seats: readonly Seat[], seating: Seating): Supply {
  const values = [...new Set(seats.flatMap(({ node }) => labelValues(key, node)))];
  const maxNodes = seating.maxNodes(pool);
  // Anti-affinity does not hold between nodes that lack the label.
  if (values.includes(undefined)) {
    return { pool, most: Infinity };
  }
  const named = values.includes(UNKNOWN) ? standIns(key, pool) : (values as string[]);
  const possible = named?.length ?? Infinity;
  const most = Math.min(possible, maxNodes ?? 1);
  return { pool, most, values: named, uncertain: !maxNodes && most < possible };
}

/** What stands for the values that the cloud chooses, so that pools in the same subnets count their zones once. */
function standIns(key: string, pool: PoolProfile): readonly string[] | undefined {
  return key === ZONE_LABEL ? pool.locations : key === REGION_LABEL ? [UNKNOWN] : undefined;
}

function distinctDomains(supplies: readonly Supply[]): number {
  const named = supplies.filter(({ values }) => values);
  const ofNamed = Math.min(new Set(named.flatMap(({ values }) => values!)).size, sum(named.map(({ most }) => most)));
  return ofNamed + sum(supplies.filter(({ values }) => !values).map(({ most }) => most));
}

function shortfall(seated: SeatedPod, spread: Spread, supplies: readonly Supply[], seating: Seating): Finding {
  const { pod } = seated;
  const key = spread.topologyKey;
  const noun = key === HOSTNAME_LABEL ? 'node' : 'value';
  const isCertain = pod.replicas !== undefined && !supplies.some(({ uncertain }) => uncertain);
  const replicas =
    pod.replicas === undefined ? 'a token for its replicas, which' : `${count(pod.replicas, 'replica')} that`;
  const message = messageOf(
    `${podText(pod)} has ${replicas} must differ in ${key}, and its pools supply ${count(distinctDomains(supplies), noun)}.`,
    table(supplies, ({ pool, most, uncertain }) => [
      pool.name,
      uncertain ? 'has a token for its size' : `at most ${count(most, noun)}`,
    ]),
    `give its pools more ${noun === 'node' ? 'nodes' : `values of ${key}`}, or lower its replicas.`,
  );
  const code =
    isCertain && !seating.mayRunElsewhere(pod) ? FindingCode.INSUFFICIENT_CAPACITY : FindingCode.UNVERIFIABLE;
  return aboutPod(seated, code, message);
}
