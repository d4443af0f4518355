/** Proves that some pods cannot all run, even on the most suitable nodes that the cluster could have. */
import { largestFirst } from './orders';
import { Packing } from './packing';
import { PodGroup, PodGroups } from './pod-groups';
import { SpreadRule, Tally } from './pod-rules';
import { canPack, Steps } from './search';
import { MAX_CLUSTER } from '../../kubernetes/cluster-size';
import { isCertain, PodModel } from '../../model/workload';
import { cached, sum, unique } from '../../util/collections';
import { reachedFrom } from '../../util/graph';
import { UNKNOWN } from '../../util/unknown';
import { countNodes } from '../capacity/node-count';
import { PoolTemplate } from '../match/match';

/** Enough for clusters of a few dozen pods, and a fraction of a second for larger ones. */
const MAX_STEPS = 1_500_000;

/** A pool that may have more is assumed to have any number. */
const MAX_NODES = MAX_CLUSTER.nodes;

export interface Proof {
  /** These cannot all run. */
  readonly groups: readonly PodGroup[];
  /** It assumes that only the declared pools or pods exist, or it includes a pod that may differ. */
  readonly assumes?: 'pools' | 'pods' | 'unknown';
}

export class Disprover {
  private readonly steps: Steps = { left: MAX_STEPS };
  private readonly sizes = new Map<PoolTemplate, number>();
  /** Those that cannot get a node each. */
  private readonly confined: readonly PodGroup[];

  constructor(
    private readonly groups: PodGroups,
    packed: readonly PodGroup[],
  ) {
    const { feasibility } = groups;
    const isConfined = ({ pod, reachInTime: { feasible, templates } }: PodGroup): boolean =>
      feasibility
        .withRoomFor(pod, feasible)
        .possible.every((each) => !templates.includes(each) || this.sizeOf(each) <= MAX_NODES);
    this.confined = unique(largestFirst(packed.filter(isConfined)));
  }

  /** A small set of pods that holds this one and cannot run, if one is found. */
  public disprove(group: PodGroup): Proof | undefined {
    if (!this.confined.includes(group)) {
      return undefined;
    }
    const among = (members: Iterable<PodGroup>): PodGroup[] => {
      const set = new Set([group, ...members]);
      return this.confined.filter((each) => set.has(each));
    };
    const neighbours = among(reachedFrom([group], (each) => (this.steps.left > 0 ? this.rivalsOf(each) : [])));
    const sets = [
      among(this.groups.of(group.pod)),
      among(reachedFrom([group], (each) => this.relatedTo(each))),
      neighbours.filter((each) => each === group || !this.assumptionOf(each)),
      neighbours,
    ];
    const distinct = sets.filter((set, index) => !sets.slice(0, index).some((earlier) => isSame(earlier, set)));
    const groups = distinct.find((set) => this.isImpossible(set));
    return groups && { groups, assumes: groups.flatMap((each) => this.assumptionOf(each) ?? [])[0] };
  }

  private isImpossible(groups: readonly PodGroup[]): boolean {
    const { feasibility, kinds } = this.groups;
    const placed = new Set(groups);
    // A rule is waived if a pod outside the set could help to meet it.
    const isComplete = (pod: PodModel): boolean =>
      pod.daemon
        ? this.isCertainDaemonSet(pod)
        : pod.replicas !== UNKNOWN && this.groups.of(pod).every((each) => placed.has(each));
    const isClosed = ({ members }: Tally): boolean => members.every(isComplete);
    const hasFixedDomains = ({ tally }: SpreadRule): boolean =>
      tally.scope!.feasible.possible.every((each) => this.isFixed(each, tally));
    const waived = new Map<object, boolean>();
    const packing = new Packing(this.groups, {
      estimate: 'most',
      waivesAffinity: ({ rules: { affinity } }) =>
        cached(waived, affinity!, () => affinity!.isOpen || !isClosed(affinity!.tallies[0])),
      waivesSpread: (rule) => cached(waived, rule, () => !isClosed(rule.tally) || !hasFixedDomains(rule)),
    });
    const templates = feasibility.templates.filter((template) => this.sizeOf(template) <= MAX_NODES);
    this.steps.left -= sum(templates.map((template) => this.sizeOf(template)));
    for (const template of this.steps.left > 0 ? templates : []) {
      kinds.bestCase(template, this.sizeOf(template)).forEach((kind) => packing.add(kind));
    }
    return this.steps.left > 0 && canPack(packing, groups, this.steps) === false;
  }

  /** Whether it has just the nodes of the proof, and all of them form domains. */
  private isFixed(template: PoolTemplate, { scope }: Tally): boolean {
    const { size } = template.pool;
    const isKnown = size !== UNKNOWN && size <= MAX_NODES && this.groups.feasibility.maxSize(template.pool) === size;
    return isKnown && scope!.feasible.certain.includes(template);
  }

  /** Whether the proof's nodes have all of its pods. */
  private isCertainDaemonSet(pod: PodModel): boolean {
    const [group] = this.groups.of(pod);
    const isWhole = (template: PoolTemplate): boolean =>
      this.sizeOf(template) <= MAX_NODES && group.selected.certain.includes(template);
    return !group || (isCertain(pod) && group.selected.possible.every(isWhole));
  }

  private assumptionOf({ pod }: PodGroup): Proof['assumes'] {
    const { feasibility } = this.groups;
    const mayFindOthers = pod.podAffinity && !feasibility.cluster.allWorkloadsDeclared;
    return !isCertain(pod) || pod.replicas === UNKNOWN
      ? 'unknown'
      : feasibility.mayRunElsewhere(pod)
        ? 'pools'
        : mayFindOthers
          ? 'pods'
          : undefined;
  }

  private relatedTo({ pod, rules }: PodGroup): PodGroup[] {
    const tallies = [
      ...rules.avoids,
      ...rules.avoidedBy,
      ...(rules.affinity?.tallies ?? []),
      ...rules.spreads.map(({ tally }) => tally),
    ];
    return unique([pod, ...tallies.flatMap(({ members }) => members)]).flatMap((each) => this.groups.of(each));
  }

  private rivalsOf(group: PodGroup): PodGroup[] {
    this.steps.left -= this.confined.length;
    const templates = new Set(group.pod.daemon ? [] : group.reachInTime.templates);
    return [
      ...this.relatedTo(group),
      ...this.confined.filter(({ reachInTime }) => reachInTime.templates.some((each) => templates.has(each))),
    ];
  }

  /** The most nodes that it can have. */
  private sizeOf(template: PoolTemplate): number {
    return cached(this.sizes, template, () => countNodes(template, template.nodes, this.groups.feasibility).max);
  }
}

function isSame(one: readonly PodGroup[], other: readonly PodGroup[]): boolean {
  return one.length === other.length && one.every((group, index) => group === other[index]);
}
