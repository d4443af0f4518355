import {
  explainChosenZones,
  explainClash,
  explainDaemonSets,
  explainNoPoolInTime,
  explainShortfall,
  explainTotals,
} from './capacity';
import { explainEmptyPools } from './empty-pools';
import { explainImages } from './images';
import { explainPacking } from './packing';
import { explainGap, explainNoPool, explainWrongImage } from './pods';
import { explainProfile } from './profiles';
import { isSwitchedByToken, provenance } from './provenance';
import { explainDrain, explainRollout } from './scenarios';
import { explainStartup } from './startup';
import { Vocabulary } from './vocabulary';
import { explainVolume } from './volumes';
import { Cause } from '../../check/cause';
import { Problem } from '../../check/problem';
import { Acknowledgement } from '../../model/cluster';
import { Explanation, Finding } from '../../model/finding';
import { ACKNOWLEDGE } from '../../model/remarks';
import { knownOr } from '../../util/unknown';
import { listText, printable } from '../../util/wording';

/** A problem in words, as users and programs get it. */
export function findingOf(
  { code, severity, path, address, subject, pool, cause, later, unknownMembers, unlessUnseen }: Problem,
  words: Vocabulary,
): Finding {
  const { headline, details = [], fix } = explain(cause, words);
  const pod = 'pod' in cause ? cause.pod : undefined;
  const prefix = `${later ? 'After bootstrapping: ' : ''}${pod && isSwitchedByToken(pod) ? `If ${words.unknownValue} switches it on: ` : ''}`;
  // A cycle says where each of its pods is written.
  const lines = [
    prefix + headline,
    ...(cause.kind === 'deadlock' ? [] : provenance(subject ?? {})),
    ...details,
    ...(unlessUnseen ? ['This holds unless a pod that the check has not seen does that job.'] : []),
    ...(unknownMembers ? [membershipText(unknownMembers)] : []),
  ];
  const finding: Finding = {
    code,
    severity,
    path,
    message: [...lines, `Fix: ${fix}`].map(printable).join('\n  '),
    pod: subject?.name,
    pool,
    fix: printable(fix),
    origin: subject?.origin ?? address,
    kind: subject?.kind,
    namespace: knownOr(subject?.namespace, undefined),
  };
  return Object.fromEntries(Object.entries(finding).filter(([, value]) => value !== undefined)) as Finding;
}

export function findingText({ path, code, message }: Finding): string {
  return `[${printable(path)}] ${code}: ${message}`;
}

function membershipText({ holds, paths }: NonNullable<Problem['unknownMembers']>): string {
  const verb = paths.length > 1 ? 'belong' : 'belongs';
  return `This holds ${holds === 'with' ? 'if' : 'unless'} ${listText(paths)} ${verb} to this cluster, which is certain only of a resource or a provider that refers to the cluster.`;
}

function explain(cause: Cause, words: Vocabulary): Explanation {
  switch (cause.kind) {
    case 'stated':
      return { ...cause, fix: cause.fix.replace(ACKNOWLEDGE, words.acknowledge) };
    case 'no-pool':
      return explainNoPool(cause, words);
    case 'wakes-no-pool':
      return explainEmptyPools(cause, words);
    case 'profile-refuses':
    case 'before-profile':
    case 'daemon-set-on-profile':
      return explainProfile(cause, words);
    case 'wrong-image':
      return explainWrongImage(cause, words);
    case 'no-shared-platform':
    case 'not-built-for':
      return explainImages(cause, words);
    case 'daemon-set-gap':
      return explainGap(cause, words);
    case 'too-few-domains':
      return explainShortfall(cause, words);
    case 'zones-chosen':
      return explainChosenZones(cause, words);
    case 'too-many-daemon-sets':
      return explainDaemonSets(cause, words);
    case 'too-many-pods':
      return explainTotals(cause, words);
    case 'daemon-sets-clash':
      return explainClash(cause);
    case 'pending':
    case 'no-neighbour':
    case 'crowded-out':
    case 'too-large':
      return explainPacking(cause, words);
    case 'claim-unbound':
    case 'volume-elsewhere':
    case 'driver-elsewhere':
    case 'driver-lacking':
    case 'claim-shared':
      return explainVolume(cause, words);
    case 'strict-budget':
    case 'several-budgets':
    case 'nowhere-to-go':
      return explainDrain(cause, words);
    case 'no-surge':
    case 'volume-in-use':
      return explainRollout(cause);
    case 'no-pool-in-time':
      return explainNoPoolInTime(cause, words);
    case 'no-device-plugin':
      return {
        headline: `No ${cause.accelerator} device plugin runs on pool ${cause.pool.name}, so no pod can ask for its accelerators.`,
        fix: `${words.addDevicePlugin(cause.accelerator)}.`,
      };
    case 'stale-acknowledgement':
      return explainStale(cause.acknowledgement);
    default:
      return explainStartup(cause, words);
  }
}

function explainStale({ code, pod, namespace, pool, reason }: Acknowledgement): Explanation {
  const subject = [code, pod && `for pod ${pod}`, namespace && `in namespace ${namespace}`, pool && `on pool ${pool}`];
  return {
    headline: `${subject.filter(Boolean).join(' ')} is acknowledged here, but the check does not find it.`,
    details: [`The reason given: ${reason}`],
    fix: 'remove the acknowledgement.',
  };
}
