/** Drains a cluster's nodes, one at a time, as an upgrade does. */
import { Budgets, drainProblem } from './budgets';
import { evictAll, evictedFrom, strandedOf } from './moves';
import { hasNamedHosts } from '../../model/nodes';
import { PoolModel } from '../../model/pool';
import { PodModel } from '../../model/workload';
import { cached, groupBy } from '../../util/collections';
import { Pending } from '../packing/outcome';
import { Node } from '../packing/packing';
import { whyPending } from '../packing/pending';
import { PodGroup } from '../packing/pod-groups';
import { Scheduler } from '../packing/scheduler';
import { Simulation } from '../packing/simulation';
import { Problem } from '../problem';

/** An evicted pod that has nowhere to go. */
export interface Stranded {
  readonly group: PodGroup;
  readonly pool: PoolModel;
  readonly pending: Pending;
}

/** Without a budget the drain goes on, and the pod only waits for the node to come back. */
export function drainProblems(simulation: Simulation, budgets: Budgets): Problem[] {
  const { feasibility } = simulation.groups;
  const matters = (pod: PodModel): boolean => budgets.of(pod).length > 0 && !feasibility.mayRunElsewhere(pod);
  const stranded = simulation.packed.some(({ pod }) => matters(pod))
    ? strandedByDrains(simulation, () => true, matters)
    : [];
  return [...groupBy(stranded, ({ group }) => group.pod)].map(([pod, all]) => {
    const [{ group, pending }] = all;
    const pools = all.map(({ pool }) => pool);
    return drainProblem(group.matched, { kind: 'nowhere-to-go', pod, budget: budgets.of(pod)[0], pools, pending });
  });
}

/** Each pod that matters once for each pool. */
export function strandedByDrains(
  simulation: Simulation,
  isDrained: (pool: PoolModel) => boolean,
  matters: (pod: PodModel) => boolean = () => true,
): Stranded[] {
  const { scheduler } = simulation.first();
  const found = new Map<PoolModel, Map<PodModel, Stranded>>();
  for (const node of [...scheduler.packing.nodes]) {
    const { pool } = node.kind.template;
    const ofPool = cached(found, pool, () => new Map());
    const isNew = ({ pod }: PodGroup): boolean => !pod.daemon && matters(pod) && !ofPool.has(pod);
    if (isDrained(pool) && [...node.pods.keys()].some(isNew)) {
      scheduler.packing
        .tentatively(() => drain(scheduler, node, isNew))
        .forEach((each) => ofPool.set(each.group.pod, each));
    }
  }
  return [...found.values()].flatMap((ofPool) => [...ofPool.values()]);
}

function drain(scheduler: Scheduler, node: Node, isReported: (group: PodGroup) => boolean): Stranded[] {
  const { packing } = scheduler;
  const { template } = node.kind;
  if (template.pool.surges) {
    packing.add(
      hasNamedHosts(template.nodes) ? packing.groups.kinds.of(template, { ...node.kind, isCopy: true }) : node.kind,
    );
  }
  const evicted = evictAll(scheduler, node).map((group) => evictedFrom(scheduler, group, node));
  return strandedOf(scheduler, evicted)
    .filter(({ group }) => isReported(group))
    .map(({ group }) => ({ group, pool: template.pool, pending: whyPending(packing, group, group.reach) }));
}
