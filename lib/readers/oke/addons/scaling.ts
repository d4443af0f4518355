/** Which pools OKE's autoscaler resizes, and how far. It knows only those that its configuration names. */
import { settingOf } from './reader';
import { Severity, StatedFinding } from '../../../model/finding';
import { PoolListing, PoolModel } from '../../../model/pool';
import { ACKNOWLEDGE, misconfigured, unverifiable, withRemarks } from '../../../model/remarks';
import { ManagedAddon } from '../../../model/workload';
import { own } from '../../../util/collections';
import { allTrue, countIn, knownOr, OrUnknown, UNKNOWN } from '../../../util/unknown';
import { Arguments, blockAt, textAt } from '../../terraform/language/arguments';
import { areSame, isSymbolic, masked, NAMELESS } from '../../terraform/language/symbols';

export const NODES = 'nodes';
export const DISCOVERY = 'nodeGroupAutoDiscovery';

/** One entry of `nodes`, or one rule of discovery. */
interface Target {
  readonly covers: (pool: PoolListing) => OrUnknown<boolean>;
  readonly maxSizeOf: (pool: PoolListing) => OrUnknown<number>;
  /** It is the OCID of one pool. */
  readonly isSingle?: boolean;
}

const ANY_POOL: Target = { covers: () => UNKNOWN, maxSizeOf: () => UNKNOWN };

const UNUSED_SIZES = misconfigured(
  Severity.WARNING,
  'It has a maxSize, but no autoscaler is declared, so it keeps the size that it starts with.',
  'add an OkeClusterAutoscaler, or give the pool a fixed size.',
);

const NOT_NAMED = `The autoscaler's ${NODES} or ${DISCOVERY} does not name it, so it keeps the size that it has.`;

const NOT_NAMED_FINDING = misconfigured(
  Severity.WARNING,
  NOT_NAMED,
  `name it in the add-on's ${NODES}. For an OkeClusterAutoscaler, give the OkeTaintedNodePool a maxSize.`,
);

const NAMED_TWICE = misconfigured(
  Severity.WARNING,
  `The autoscaler's ${NODES} names it twice. The check takes the first range.`,
  'remove one entry. An OkeClusterAutoscaler already lists each pool that has a maxSize.',
);

const MAY_BE_NAMED = unverifiable(
  "It may have no nodes, and only the apply shows whether the autoscaler's configuration names it. The check assumes that it does.",
  `refer to the pool's own id in the add-on's ${NODES}, or ${ACKNOWLEDGE}.`,
);

const RESET_NOTE = 'The autoscaler resizes it, and each apply sets its size back. Have plans ignore the size.';

/** `id` is the pool's OCID, or a symbol for it. */
export function listingOf(pool: Arguments, id: string): PoolListing {
  const tags = masked({ ...blockAt(pool, 'freeform_tags'), ...blockAt(pool, 'defined_tags') });
  return {
    id,
    isInferred: true,
    compartmentId: masked(textAt(pool, 'compartment_id') ?? UNKNOWN),
    tags: Object.fromEntries(Object.keys(tags).map((key) => [key, textAt(tags, key) ?? UNKNOWN])),
  };
}

/** What OKE or the autoscaler would refuse. */
export function scalingFindings(addon: ManagedAddon): StatedFinding[] {
  const error = (headline: string, fix: string): StatedFinding[] => [misconfigured(Severity.ERROR, headline, fix)];
  const [nodes, discovery] = [NODES, DISCOVERY].map((key) => settingOf(addon, key));
  if (nodes === undefined && discovery === undefined) {
    return error(
      `The autoscaler's configuration names no pool: it needs ${NODES} or ${DISCOVERY}.`,
      'set one of them in the configuration. For an OkeClusterAutoscaler, give a pool a maxSize.',
    );
  }
  if (nodes !== undefined && discovery !== undefined && nodes !== NAMELESS && discovery !== NAMELESS) {
    return error(`The autoscaler takes ${NODES} or ${DISCOVERY}, and not both.`, 'remove one of them.');
  }
  const bad = entriesOf(nodes).find((entry) => !isSymbolic(entry) && !isRange(entry));
  return bad === undefined
    ? []
    : error(
        `The entry "${bad}" of ${NODES} is no range of sizes with a pool.`,
        'write it as MIN:MAX:OCID, with MIN at most MAX.',
      );
}

/** For a cluster that has no autoscaler at all. */
export function withUnusedSizes(pool: PoolModel): PoolModel {
  return pool.listing?.hasOwnSizes ? withRemarks(pool, { findings: [UNUSED_SIZES] }) : pool;
}

/** The pools as the add-on leaves them. In files any pool may be an autoscaled one, so less is said of those left out. */
export function scaledBy(addon: ManagedAddon, pools: readonly PoolModel[], isFromFiles = false): PoolModel[] {
  const listings = pools.flatMap(({ listing }) => listing ?? []);
  const targets = [...entriesOf(settingOf(addon, NODES)).map(namedPool), ...discovered(settingOf(addon, DISCOVERY))];
  const open = targets.filter(({ isSingle, covers }) => !isSingle || !listings.some((each) => covers(each) === true));
  const total = knownOr(countIn(settingOf(addon, 'maxNodesTotal')), 0) || Infinity;
  return pools.map((pool): PoolModel => {
    const { listing, scaler, size } = pool;
    const [target, second] = targets.filter(({ covers }) => listing && covers(listing) === true);
    if (target) {
      const most = target.maxSizeOf(listing!);
      const maxSize = most === UNKNOWN ? most : Math.max(Math.min(most, total), knownOr(size, 0));
      const noted = scaler ? pool : withRemarks(pool, { notes: [RESET_NOTE] });
      return {
        ...(second?.isSingle ? withRemarks(noted, { findings: [NAMED_TWICE] }) : noted),
        scaler: 'autoscaler',
        maxSize,
      };
    }
    // A pool that is only described has no OCID, so any entry that is left over may be its own.
    if (scaler !== 'autoscaler' || (!listing && open.length > 0)) {
      return pool;
    }
    if (open.some(({ covers }) => covers(listing!) === UNKNOWN)) {
      return knownOr(size, 0) === 0 ? withRemarks(pool, { findings: [MAY_BE_NAMED] }) : pool;
    }
    const fixed = { ...pool, scaler: undefined, maxSize: undefined };
    if (isFromFiles) {
      return size === 0 ? withRemarks(fixed, { notes: [NOT_NAMED] }) : fixed;
    }
    // Plans may ignore the size of a user's own resource for other reasons.
    return size === 0 || !listing?.isInferred
      ? withRemarks(fixed, { findings: [NOT_NAMED_FINDING] })
      : withRemarks(fixed, { notes: [NOT_NAMED] });
  });
}

function entriesOf(nodes = ''): string[] {
  return plainText(nodes)
    .split(',')
    .map((entry) => entry.trim())
    .filter(Boolean);
}

/** OKE also takes these keys in Base64, which has no colon. */
function plainText(text: string): string {
  const decoded = /^[A-Za-z0-9+/]+=*$/.test(text) ? Buffer.from(text, 'base64').toString() : '';
  return decoded.includes('ocid1.') ? decoded : text;
}

function isRange(entry: string): boolean {
  const [, min, max] = /^(\d+):(\d+):[^:\s]+$/.exec(entry) ?? [];
  return Number(min) <= Number(max);
}

function namedPool(entry: string): Target {
  const [, max, id] = entry.split(':');
  return id === undefined
    ? ANY_POOL
    : { covers: (pool) => areSame(pool.id, id) ?? UNKNOWN, maxSizeOf: () => countIn(max), isSingle: true };
}

/** As in `compartmentId:OCID,nodepoolTags:a=b&c=d,min:1,max:5`. A pool's own tag `maxSize` wins. */
function discovered(setting?: string): Target[] {
  if (setting === undefined) {
    return [];
  }
  const fields = entriesOf(setting).map((entry) => /^(\w+):(.*)$/.exec(entry)?.slice(1) ?? []);
  const { compartmentId = NAMELESS, nodepoolTags, max } = Object.fromEntries(fields) as Record<string, string>;
  if (nodepoolTags === undefined || fields.filter(([name]) => name === 'nodepoolTags').length > 1) {
    return [ANY_POOL];
  }
  const hasTag = ({ tags }: PoolListing, [key, wanted = UNKNOWN]: string[]): OrUnknown<boolean> => {
    const value = key === UNKNOWN ? key : (own(tags, key) ?? own(tags, UNKNOWN));
    return value === UNKNOWN || (value !== undefined && wanted === UNKNOWN) ? UNKNOWN : value === wanted;
  };
  // The two are nearly always one reference, so only OCIDs that are written out tell compartments apart.
  const isElsewhere = ({ compartmentId: id }: PoolListing): boolean =>
    id !== UNKNOWN && areSame(id, compartmentId) === false;
  const wanted = nodepoolTags.split('&').map((pair) => masked(pair.split('=')));
  return [
    {
      covers: (pool) => !isElsewhere(pool) && allTrue(wanted.map((tag) => hasTag(pool, tag))),
      maxSizeOf: ({ tags }) => countIn(own(tags, 'maxSize') ?? own(tags, UNKNOWN) ?? max),
    },
  ];
}
