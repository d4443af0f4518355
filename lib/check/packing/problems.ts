/** All the pods fit together. Where the scheduler would leave one pending, only a proof makes that an error. */
import { ORDERS } from './orders';
import { Node, Refusal } from './packing';
import { whyPending } from './pending';
import { Blank, PodGroup, PodGroups } from './pod-groups';
import { Disprover, Proof } from './proof';
import { isLaunched } from './scaler';
import { MAX_GROWTHS, Run, Simulation } from './simulation';
import { FindingCode } from '../../model/finding';
import { highestPriority, PodModel, preemptsBelow, requestedResources } from '../../model/workload';
import { groupBy, sum, unique, uniqueBy } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { PackingCause } from '../cause';
import { shortagesOn, smallestSufficientType } from '../match/empty-node';
import { PoolTemplate } from '../match/match';
import { aboutPod, Problem, warningAbout } from '../problem';

export function pendingProblems(simulation: Simulation, { scheduler, pending }: Run): Problem[] {
  const { feasibility } = simulation.groups;
  const disprover = new Disprover(simulation.groups, simulation.packed);
  const byGroup = groupBy(pending, (group) => group);
  const about = (
    group: PodGroup,
    index: number,
    proof?: Proof,
  ): Omit<PackingCause & { kind: 'pending' }, 'verdict'> => {
    const pods = unique([group, ...(proof?.groups ?? byGroup.keys())].map(({ pod }) => pod));
    return {
      kind: 'pending',
      pod: group.pod,
      replicas: sum(simulation.groups.of(group.pod).map((each) => byGroup.get(each)?.length ?? 0)),
      others: pods.slice(1),
      pending: whyPending(scheduler.packing, group, group.reachInTime),
      growth: index < MAX_GROWTHS ? simulation.growthFor(pods) : undefined,
    };
  };

  const problems: Problem[] = [];
  const reported = new Set<PodModel>();
  for (const group of byGroup.keys()) {
    const proof = reported.has(group.pod) ? undefined : disprover.disprove(group);
    if (proof) {
      proof.groups.forEach(({ pod }) => reported.add(pod));
      const code = proof.assumes ? FindingCode.UNVERIFIABLE : FindingCode.INSUFFICIENT_CAPACITY;
      problems.push(
        aboutPod(group.matched, code, { ...about(group, problems.length, proof), verdict: proof.assumes ?? 'proved' }),
      );
    }
  }
  // Beside a proved shortage, the other pods that were left over say nothing new.
  const [first] = problems.length > 0 ? [] : byGroup.keys();
  if (first) {
    const elsewhere = feasibility.mayRunElsewhere(first.pod);
    const verdict = elsewhere ? 'pools' : simulation.failure('most') ? 'order' : 'estimate';
    problems.push(
      warningAbout(first.matched, elsewhere ? FindingCode.UNVERIFIABLE : FindingCode.TIGHT_FIT, {
        ...about(first, 0),
        larger: largerTypeFor(first, simulation.groups),
        verdict,
      }),
    );
  }
  return problems;
}

function largerTypeFor(
  { pod, demands, reach }: PodGroup,
  groups: PodGroups,
): (PackingCause & { kind: 'pending' })['larger'] {
  const blanksOf = (template: PoolTemplate): Blank[] =>
    template.nodes.types.map((type) => groups.blankOf(groups.kinds.of(template, { type }), 'expected'));
  const holds = ({ free }: Blank): boolean => demands.every(([resource, amount]) => amount <= free[resource]);
  const { room } = groups.feasibility;
  const tooSmall = reach.templates.filter((template) => !blanksOf(template).some(holds));
  return tooSmall.flatMap((template) => {
    const daemons = blanksOf(template)[0].daemons.map((daemon) => daemon.pod);
    const type = smallestSufficientType([pod, ...daemons], template, room);
    const needsDisk = template.nodes.types.some((each) => {
      const shortages = shortagesOn({ template, type: each }, [pod], daemons, room, 'expected');
      return shortages.length === 1 && shortages[0].resource === 'ephemeral-storage';
    });
    return type || needsDisk ? { pool: template.pool, type, needsDisk } : [];
  })[0];
}

/** A pod that must be near others needs such a pod to be declared. */
export function affinityProblems({ groups }: Simulation): Problem[] {
  const { cluster } = groups.feasibility;
  const unmatched = groups.all.filter(({ rules: { affinity } }) => affinity?.tallies[0].members.length === 0);
  return uniqueBy(unmatched, ({ pod }) => pod).map(({ matched, pod, rules }) => {
    const certain = Boolean(cluster.allWorkloadsDeclared) && !rules.affinity!.isOpen;
    return aboutPod(matched, certain ? FindingCode.UNSCHEDULABLE : FindingCode.UNVERIFIABLE, {
      kind: 'no-neighbour',
      pod,
      certain,
    });
  });
}

/** A Job or a hook needs room only for a while, but beside all the pods that stay. */
export function transientProblems({ groups, first }: Simulation): Problem[] {
  const jobs = groups.all.filter(
    ({ pod, matched }) => pod.transient && !pod.daemon && matched.feasible.certain.length > 0,
  );
  return jobs.flatMap((group) => {
    const { scheduler } = first();
    const { pod, reach, matched } = group;
    if (
      groups.feasibility.mayRunElsewhere(pod) ||
      scheduler.packing.tentatively(() => scheduler.place({ group, reach }))
    ) {
      return [];
    }
    const pending = whyPending(scheduler.packing, group, reach);
    return warningAbout(matched, FindingCode.TIGHT_FIT, {
      kind: 'pending',
      pod,
      replicas: 1,
      others: [],
      pending,
      verdict: 'last',
    });
  });
}

/** A DaemonSet's pod has only its own node, so its affinity and anti-affinity must hold there. */
export function daemonRuleProblems({ groups, first }: Simulation): Problem[] {
  const ruled = groups.all.filter(({ pod }) => pod.daemon && (pod.podAffinity ?? pod.podAntiAffinity));
  return ruled.flatMap((group) => {
    const { packing } = first().scheduler;
    const refusalOn = (node: Node): Refusal | undefined =>
      packing.tentatively(() => {
        packing.bind(group, node, -1);
        return packing.filterFor(group, group.reach)(node);
      });
    const refusals = packing.nodes.filter(({ pods }) => pods.has(group)).map(refusalOn);
    const reasons = (['affinity', 'anti-affinity'] as const)
      .map((kind) => ({ kind, nodes: refusals.filter((each) => each === kind).length }))
      .filter(({ nodes }) => nodes > 0);
    const nodes = sum(reasons.map((reason) => reason.nodes));
    const cause = {
      kind: 'pending',
      pod: group.pod,
      replicas: nodes,
      others: [],
      pending: { nodes, reasons, exhausted: [] },
      verdict: 'last',
    } as const;
    return nodes > 0 ? warningAbout(group.matched, FindingCode.TIGHT_FIT, cause) : [];
  });
}

/** Nothing reserves resources for a DaemonSet, and one that cannot preempt is lost if other pods reach a node first. */
export function crowdingProblems(simulation: Simulation): Problem[] {
  const { groups, packed } = simulation;
  const lowest = packed.reduce((least, { pod }) => Math.min(least, highestPriority(pod)), Infinity);
  const isWeak = (pod: PodModel): boolean =>
    pod.priority !== UNKNOWN && preemptsBelow(pod) <= lowest && requestedResources(pod).length > 0;
  const weak = groups.feasibility.room.daemonSets
    .map(({ pod }) => pod)
    .filter(isWeak)
    .flatMap((pod) => groups.of(pod).slice(0, 1));
  if (weak.length === 0 || packed.length === 0) {
    return [];
  }
  const { packing } = simulation.run(ORDERS[0], { without: new Set(weak.map(({ pod }) => pod)) }).scheduler;
  return weak.flatMap((group) => {
    const isPreemptible = ([{ pod }]: [PodGroup, number]): boolean => highestPriority(pod) < preemptsBelow(group.pod);
    const lacking = (node: Node): PodGroup['demands'][number] | undefined =>
      group.demands.find(([resource, amount]) => amount > node.free[resource] && 'name' in groups.resources[resource]);
    // A provisioner reserves resources for every DaemonSet when it chooses a node.
    const nodes = packing.nodes.filter(({ kind }) => group.reach.has(kind) && !isLaunched(kind.template.pool));
    const full = nodes.find((node) => lacking(node) && ![...node.pods].some(isPreemptible));
    nodes.forEach((node) => lacking(node) || packing.bind(group, node));
    if (!full) {
      return [];
    }
    const [index, requested] = lacking(full)!;
    const { name: resource } = groups.resources[index] as { name: string };
    const { pool } = full.kind.template;
    const cause = {
      kind: 'crowded-out',
      pod: group.pod,
      pool,
      resource,
      requested,
      free: Math.max(full.free[index], 0),
    } as const;
    return { ...warningAbout(group.matched, FindingCode.TIGHT_FIT, cause), pool: pool.name };
  });
}
