/** Simulates the scheduler and the scalers on the nodes that a cluster is expected to have. */
import { Filter, Node, Packing, PackingOptions } from './packing';
import { PodGroup, PodGroups } from './pod-groups';
import { Applicant, Scaler } from './scaler';
import { Scores } from './scores';
import { ZONE_LABEL } from '../../kubernetes/labels';
import { PoolModel } from '../../model/pool';
import { cached } from '../../util/collections';
import { knownOr } from '../../util/unknown';

/** On a large cluster the real scheduler too scores only some of the nodes, and goes on from there for the next pod. */
const MAX_SCORED = 50;

export interface SchedulerOptions extends Partial<Pick<PackingOptions, 'estimate' | 'without'>> {
  /** It decides between nodes of equal score. */
  readonly seed?: number;
  /** Each pod takes the first node that it fits, which the real scheduler would not do. */
  readonly packsTightly?: boolean;
  /** A pool that may grow past its sizes and limits. */
  readonly unbounded?: PoolModel;
}

export class Scheduler {
  public readonly packing: Packing;
  private readonly scaler: Scaler;
  private readonly scores = new Map<PodGroup, Scores>();
  private readonly zoneKey: number;
  private random: number;
  private next = 0;

  constructor(
    groups: PodGroups,
    waivesAffinity: PackingOptions['waivesAffinity'],
    private readonly options: SchedulerOptions = {},
  ) {
    const { estimate = 'expected', without, unbounded, seed = 0 } = options;
    this.zoneKey = groups.rules.keyOf(ZONE_LABEL);
    this.packing = new Packing(groups, { estimate, without, waivesAffinity });
    this.scaler = new Scaler(this.packing, unbounded);
    this.random = seed;
    for (const template of groups.feasibility.templates) {
      groups.kinds.likely(template, knownOr(template.pool.size, 0)).forEach((kind) => this.packing.add(kind));
    }
  }

  /** The queue has an entry for each replica. Returns those that stay pending. */
  public schedule(queue: readonly PodGroup[]): readonly PodGroup[] {
    // The scheduler is faster than any scaler, so the nodes that are there fill up first.
    return [false, true].reduce((pending, scales) => this.settle(pending, scales), queue);
  }

  /** Binds one pod in the running cluster, on a new node if need be. */
  public place(applicant: Applicant): Node | undefined {
    return this.bind(applicant, true, [], 1);
  }

  /** A pod that waits for others, or for a skew to shrink, is tried again after they are placed. */
  private settle(queue: readonly PodGroup[], scales: boolean): readonly PodGroup[] {
    for (;;) {
      const refused = new Set<PodGroup>();
      const pending = queue.filter((group, index) => {
        const behind = scales && !refused.has(group) ? queue.slice(index + 1, index + 200) : [];
        const isBound =
          !refused.has(group) && this.bind({ group, reach: group.reachInTime }, scales, behind, MAX_SCORED);
        return !isBound && refused.add(group);
      });
      if (pending.length === queue.length || !pending.some(({ rules }) => rules.affinity ?? rules.spreads.length > 0)) {
        return pending;
      }
      queue = pending;
    }
  }

  private bind(applicant: Applicant, scales: boolean, behind: readonly PodGroup[], scored: number): Node | undefined {
    const { group, reach, accepts } = applicant;
    const scores = cached(this.scores, group, () => new Scores(group, this.zoneKey));
    const found = this.find(this.packing.filterFor(group, reach), this.options.packsTightly ? 1 : scored, accepts);
    const node =
      found.length > 1
        ? this.anyOf(scores.best(found))
        : (found[0] ?? (scales ? this.scaler.launch(applicant, behind) : undefined));
    if (node) {
      this.packing.bind(group, node);
      scores.placed(node);
    }
    return node;
  }

  private find(filter: Filter, most: number, accepts?: Applicant['accepts']): Node[] {
    const { nodes } = this.packing;
    const found: Node[] = [];
    let at = this.options.packsTightly ? 0 : this.next;
    for (let left = nodes.length; left > 0 && found.length < most; left--) {
      const node = nodes[at++ % nodes.length];
      if (filter(node) === undefined && (!accepts || accepts(node))) {
        found.push(node);
      }
    }
    this.next = at % (nodes.length || 1);
    return found;
  }

  private anyOf(nodes: readonly Node[]): Node {
    this.random = (this.random * 1664525 + 1013904223) % 2 ** 32;
    return nodes[Math.floor((this.random / 2 ** 32) * nodes.length)];
  }
}
