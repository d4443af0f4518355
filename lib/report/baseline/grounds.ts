/** Why a finding holds, as data, so that an old finding does not pass for a new one about the same pod or pool. */
import { wordsOf } from './identity';
import { Cause } from '../../check/cause';
import { Obstacle } from '../../check/match/feasibility';
import { requirementText } from '../../kubernetes/requirement';
import { Finding } from '../../model/finding';
import { own, sum, unique } from '../../util/collections';
import { knownOr } from '../../util/unknown';

export interface Grounds {
  /** The kind of fault, with the claim, the budget, the resource or the key that it concerns. */
  readonly cause: string;
  /** The pools that it concerns, and what is wrong with each. */
  readonly pools?: Readonly<Record<string, string>>;
  /** How much is lacking, in the unit of the cause. */
  readonly shortage?: number;
}

/** A finding as the JSON report has it. The first release wrote no grounds. */
export interface GroundedFinding extends Finding {
  readonly grounds?: Grounds;
}

export function withGrounds(finding: Finding, cause: Cause): GroundedFinding {
  return { ...finding, grounds: groundsOf(cause, finding) };
}

export function withoutGrounds({ grounds, ...finding }: GroundedFinding): Finding {
  return finding;
}

function groundsOf(cause: Cause, finding: Finding): Grounds {
  const named = (...names: string[]): string => [cause.kind, ...names].join(' ');
  switch (cause.kind) {
    case 'no-pool':
    case 'volume-elsewhere':
      return {
        cause: named(),
        pools: Object.fromEntries(
          cause.pools.map(({ pool, obstacles }) => [pool.name, obstacles.map(obstacleText).join('; ')]),
        ),
      };
    case 'daemon-set-gap':
      return { cause: named(), pools: { [cause.template.pool.name]: obstacleText(cause.obstacle) } };
    case 'profile-refuses':
      return { cause: named(...unique(cause.capture.refusals.map(({ kind }) => kind))) };
    case 'wrong-image':
      return { cause: named(), shortage: cause.landings.length };
    case 'too-many-pods':
      return {
        cause: named(cause.resource),
        pools: Object.fromEntries(cause.rooms.map(({ template }) => [template.pool.name, 'full'])),
        shortage: cause.requested - sum(cause.rooms.map(({ free }) => free)),
      };
    case 'too-few-domains':
      return {
        cause: named(cause.spread.topologyKey),
        shortage: knownOr(cause.needed, cause.domains) - cause.domains,
      };
    case 'zones-chosen':
      return { cause: named(), shortage: knownOr(cause.needed, cause.certain) - cause.certain };
    case 'too-many-daemon-sets':
      return { cause: named(), shortage: cause.daemons - cause.slots };
    case 'daemon-sets-clash':
      return cause.shortage
        ? { cause: named(cause.shortage.resource), shortage: cause.shortage.requested - cause.shortage.free }
        : { cause: named(...cause.pods.map(({ name }) => name).sort()) };
    case 'pending':
      return { cause: named(), shortage: cause.replicas };
    case 'claim-unbound':
      return { cause: named(cause.claim, cause.fault.kind) };
    case 'driver-elsewhere':
    case 'driver-lacking':
    case 'claim-shared':
    case 'volume-in-use':
      return { cause: named(cause.claim) };
    case 'strict-budget':
    case 'nowhere-to-go':
      return { cause: named(cause.budget.name) };
    case 'taint-not-removed':
    case 'taint-misdeclared':
      return { cause: named(cause.key) };
    case 'stated':
    case 'stale-acknowledgement':
      // A new version of a chart is no new cause.
      return { cause: named(wordsOf(finding).split('\n')[0].replace(/\d+/g, '0')) };
    default:
      return { cause: named() };
  }
}

/** Whether more is lacking now, or it concerns only other pools, or a pool fails for another reason. */
export function isWorse(now: Grounds, before: Grounds): boolean {
  const [pools, earlier] = [Object.entries(now.pools ?? {}), before.pools ?? {}];
  const shared = pools.filter(([name]) => own(earlier, name) !== undefined);
  return (
    Math.round(now.shortage ?? 0) > Math.round(before.shortage ?? 0) ||
    (pools.length > 0 && shared.length === 0) ||
    shared.some(([name, reason]) => reason !== earlier[name])
  );
}

/** It has no figures, and none of the words that a later version may change. */
function obstacleText(obstacle: Obstacle): string {
  return [
    obstacle.kind,
    ...('unmet' in obstacle ? obstacle.unmet.map(requirementText).sort() : []),
    ...('shortages' in obstacle ? obstacle.shortages.map(({ resource }) => resource) : []),
    ...('taint' in obstacle ? [obstacle.taint.key] : []),
  ].join(' ');
}
