import { wordsFor } from './obstacles';
import { isSwitchedByToken, unknownText } from './provenance';
import { Vocabulary } from './vocabulary';
import { BringUpEvent } from '../../check/bring-up/events';
import { RemoverFault, StartupCause } from '../../check/cause';
import { NOT_READY_TAINT, UNINITIALIZED_KEY } from '../../kubernetes/taint';
import { Explanation } from '../../model/finding';
import { PoolModel } from '../../model/pool';
import { isCertain, PodModel, podText } from '../../model/workload';
import { unique } from '../../util/collections';
import { listText, table } from '../../util/wording';
import { eventText, templateText } from '../bring-up/events';

export function explainStartup(cause: StartupCause, words: Vocabulary): Explanation {
  switch (cause.kind) {
    case 'no-cni': {
      const pools = listText(cause.pools.map(({ name }) => `pool ${name}`));
      return {
        headline: `The cluster has no CNI, so the nodes of ${pools} wait for one forever and never become Ready.`,
        fix: `${cause.othersHaveOwn ? words.addCoreAddons : words.addCni}.`,
      };
    }
    case 'no-dns':
      return {
        headline: `Nothing provides cluster DNS, so ${listText(cause.waiting.map(podText))} cannot start.`,
        fix: `${words.addDns}.`,
      };
    case 'no-service-proxy':
      return {
        headline: 'Nothing routes Services, so no pod can reach the API server or cluster DNS.',
        fix: `${words.addServiceProxy}.`,
      };
    case 'no-windows-cni':
      return {
        headline: `Pool ${cause.pool.name} runs Windows, and no declared CNI serves it. Its nodes become Ready only if they bring their own.`,
        fix: `${words.addWindowsCni}, or ${words.acknowledge} if the CNI is a service of the host.`,
      };
    case 'taint-not-removed':
      return explainNotRemoved(cause, words);
    case 'taint-misdeclared':
      return {
        headline: cause.certain
          ? `Pool ${cause.pool.name} declares the start-up taint ${cause.key} as a permanent one.`
          : `Pool ${cause.pool.name} declares ${cause.key} as a permanent taint, but it is named like a start-up taint.`,
        details: [
          'Pods pinned to the pool would tolerate it and start too early, and no node would be launched for the others.',
        ],
        fix: `${redeclare(cause.pool, words)}${cause.certain ? '' : `, or ${words.acknowledge} if nothing removes it`}.`,
      };
    case 'unrecognised-nodes':
      return {
        headline: `The cloud controller cannot recognise these nodes of pool ${cause.pool.name}, so they keep ${UNINITIALIZED_KEY} forever.`,
        details: table(cause.pool.unrecognised!, ({ nodeName, machineName }) => [
          nodeName,
          `has no provider id, and its machine is named ${machineName}`,
        ]),
        fix:
          "start each kubelet with --provider-id, or with --hostname-override set to the machine's exact name. " +
          'Removing the taint by hand skips the initialisation that it stands for.',
      };
    case 'deadlock':
      return explainDeadlock(cause, words);
  }
}

/** Where a pool has one list for both kinds, only the key tells them apart. */
function redeclare(pool: PoolModel, words: Vocabulary): string {
  const { startupTaints } = words.fieldsOf(pool);
  return startupTaints ? `move it from \`taints\` to ${startupTaints}` : 'give it a key that ends in /agent-not-ready';
}

function explainNotRemoved(
  { key, template, removers }: StartupCause & { kind: 'taint-not-removed' },
  words: Vocabulary,
): Explanation {
  const nodes = templateText(template);
  const details = removers.map((fault) => faultText(fault, template.pool, words));
  if (key === NOT_READY_TAINT.key) {
    const headline = `No CNI runs on ${nodes}, so its nodes wait for one forever and never become Ready.`;
    return { headline, details, fix: 'let the CNI run there.' };
  }
  const { startupTaints = `pool ${template.pool.name}` } = words.fieldsOf(template.pool);
  return {
    headline: `Nothing removes the start-up taint ${key} from ${nodes}, so its nodes never run pods.`,
    details,
    fix: `${removers.length > 0 ? 'let its remover run there' : words.addRemover}; or drop the taint from ${startupTaints}.`,
  };
}

function faultText(fault: RemoverFault, pool: PoolModel, words: Vocabulary): string {
  const name = podText(fault.pod);
  switch (fault.kind) {
    case 'not-on-node':
      return `${name} must run there, but the pool ${wordsFor(fault.obstacle, fault.pod, pool, words).reason}`;
    case 'no-replicas':
      return `${name} has no replicas`;
    case 'no-pool':
      return `${name} fits no pool that has nodes`;
  }
}

function explainDeadlock(
  { cycle, alsoOn, certain }: StartupCause & { kind: 'deadlock' },
  words: Vocabulary,
): Explanation {
  const [first, ...rest] = cycle.map(eventText);
  const pods = cycle.flatMap((event) => (event.type === 'run' ? event.pod.pod : []));
  return {
    headline: `${certain ? 'The cluster cannot start, since' : condition(pods, words)} this waits for itself:`,
    details: [
      first,
      ...[...rest, first].map((text) => `only after ${text}`),
      ...(alsoOn.length > 0 ? [`The same holds for ${listText(alsoOn.map(templateText))}.`] : []),
      ...pods.flatMap((pod) => (pod.origin ? `${podText(pod)} is at ${pod.origin}` : [])),
      ...pods.flatMap(({ unknowns = [] }) => unknowns.flatMap(unknownText)),
    ],
    fix: cycleFix(cycle, words),
  };
}

function condition(pods: readonly PodModel[], words: Vocabulary): string {
  const pod = pods.find((each) => !isCertain(each));
  if (!pod) {
    return 'Unless a pool that is not declared breaks the cycle,';
  }
  return isSwitchedByToken(pod)
    ? `If ${words.unknownValue} switches ${podText(pod)} on,`
    : `If ${podText(pod)} runs as it is written,`;
}

/** Names the links of the cycle that are easiest to break. */
function cycleFix(cycle: readonly BringUpEvent[], words: Vocabulary): string {
  const links = cycle.map((event, index) => [event, cycle[(index + 1) % cycle.length]]);
  const moves = links.flatMap(([event, next]) =>
    event.type === 'install' && next.type === 'stack'
      ? `move ${event.part.path} into stack ${next.stack}, or move what waits for it into a later stack`
      : [],
  );
  const fixes =
    moves.length > 0
      ? moves
      : links.flatMap(([event, next]) => (event.type === 'run' ? linkFix(event, next, words) : []));
  return `${unique(fixes).join('; or ') || words.dropOrder}.`;
}

function linkFix(
  { pod: { pod, workload } }: BringUpEvent & { type: 'run' },
  awaited: BringUpEvent,
  words: Vocabulary,
): string | [] {
  const name = podText(pod);
  switch (awaited.type) {
    case 'dns':
      return `give ${name} the dnsPolicy Default`;
    case 'clear':
      return awaited.key === NOT_READY_TAINT.key
        ? `put ${name} on the host network and let it tolerate ${awaited.key}`
        : `let ${name} tolerate ${awaited.key}${pod.origin ? '' : words.asStartup}`;
    case 'install':
      return words.installEarlier(workload.path);
    case 'open':
      return `give ${name} a pool that has nodes from the start`;
    default:
      return [];
  }
}
