/** Adds nodes for pending pods. An autoscaler adds like nodes, and a provisioner chooses each node for its pods. */
import { domainOf, NodeKind, Reach } from './node-kinds';
import { Node, Packing } from './packing';
import { PodGroup } from './pod-groups';
import { SpreadRule } from './pod-rules';
import { HOST_KEYS } from '../../kubernetes/labels';
import { dimensionOf, hasNamedHosts, MachineType, resolveKey } from '../../model/nodes';
import { PoolModel } from '../../model/pool';
import { setOf, sum } from '../../util/collections';
import { knownOr } from '../../util/unknown';
import { exceededLimit, knownLimits, leastUse, Limit } from '../match/limits';
import { PoolTemplate } from '../match/match';
import { select } from '../match/select';

/** A provisioner sizes a node for the pods that are pending together. More than these would not change its choice much. */
const MAX_BATCH = 110;

/** The pending pod that a node is added for. */
export interface Applicant {
  readonly group: PodGroup;
  readonly reach: Reach;
  /** What else its node must meet. */
  readonly accepts?: (node: Node) => boolean;
}

export class Scaler {
  constructor(
    private readonly packing: Packing,
    /** It may grow past its sizes and limits. */
    private readonly unbounded?: PoolModel,
  ) {}

  /** A new node that takes the pod, if a pool can have one. It is sized for the pods that wait behind it too. */
  public launch(applicant: Applicant, behind: readonly PodGroup[] = []): Node | undefined {
    const growing = applicant.reach.templates.filter((each) => this.mayGrow(each.pool));
    for (const template of growing.sort((a, b) => (b.weight ?? 0) - (a.weight ?? 0))) {
      for (const kind of this.kindsFor(template, applicant, behind)) {
        const node = this.packing.tentatively(() => this.addFor(applicant, kind), Boolean);
        if (node) {
          return node;
        }
      }
    }
    return undefined;
  }

  private addFor({ group, reach, accepts }: Applicant, kind: NodeKind): Node | undefined {
    const node = this.packing.add(kind);
    const hasEmptyDomain = isLaunched(kind.template.pool)
      ? (rule: SpreadRule) => this.hasUnusedZone(rule, group)
      : undefined;
    const fits =
      node.free.every((amount) => amount >= 0) &&
      this.packing.filterFor(group, reach, hasEmptyDomain)(node) === undefined;
    return fits && (accepts?.(node) ?? true) ? node : undefined;
  }

  private mayGrow(pool: PoolModel): boolean {
    const most = pool === this.unbounded ? Infinity : knownOr(this.packing.groups.feasibility.maxSize(pool), Infinity);
    return most === Infinity || (most !== pool.size && this.sizeOf(pool) < most);
  }

  /** How many nodes the pool has, or how many of them are of such a kind. */
  private sizeOf(pool: PoolModel, counts: (kind: NodeKind) => boolean = () => true): number {
    const census = this.packing.groups.feasibility
      .templatesOf(pool)
      .flatMap((each) => [...this.packing.censusOf(each)]);
    return sum(census.map(([kind, nodes]) => (counts(kind) ? nodes : 0)));
  }

  /** Those to try, in the zones with the fewest nodes first. */
  private kindsFor(template: PoolTemplate, applicant: Applicant, behind: readonly PodGroup[]): NodeKind[] {
    const { kinds } = this.packing.groups;
    const { zones, hosts, types } = template.nodes;
    if (hasNamedHosts(template.nodes)) {
      return hosts.map((host) => kinds.of(template, { type: types[0], zone: zones[0], host, isCopy: true }));
    }
    const type = isLaunched(template.pool) ? this.typeFor(template, applicant, behind) : kinds.smallestType(template);
    const sizes = new Map(
      zones.map((zone) => [zone, this.sizeOf(template.pool, (kind) => kind.zone?.name === zone.name)]),
    );
    const inOrder = [...zones].sort((a, b) => sizes.get(a)! - sizes.get(b)!);
    return type ? inOrder.map((zone) => kinds.of(template, { type, zone })) : [];
  }

  /** Adds pods to the batch while some type holds them all, and takes the smallest that does. */
  private typeFor(
    template: PoolTemplate,
    { group, reach }: Applicant,
    behind: readonly PodGroup[],
  ): MachineType | undefined {
    const limits = this.limitsLeft(template);
    const { groups, options } = this.packing;
    const types = groups.kinds.inOrderOfSize(template);
    let wanted = groups.resources.map(() => 0);
    const batch = new Set<PodGroup>();
    const allowed = new Set<ReadonlySet<MachineType>>();
    // A type that is too small for the batch stays so, and the search goes on from the last one that held it.
    let smallest = 0;
    const join = (next: PodGroup, { fits }: Reach['feasible']): boolean => {
      const fit = fits.get(template);
      const bounds = fit ? [...allowed, setOf(fit.nodes.types)] : [];
      const total = [...wanted];
      next.demands.forEach(([resource, amount]) => (total[resource] += amount));
      const holds = (type: MachineType): boolean => {
        const { free } = groups.blankOf(groups.kinds.of(template, { type }), options.estimate);
        return total.every((amount, resource) => amount <= free[resource]);
      };
      const suits = (type: MachineType, index: number): boolean =>
        index >= smallest && bounds.every((bound) => bound.has(type)) && !exceededLimit(type, limits) && holds(type);
      const found = fit ? types.findIndex(suits) : -1;
      if (found >= 0) {
        smallest = found;
        batch.add(next);
        allowed.add(bounds.at(-1)!);
        wanted = total;
      }
      return found >= 0;
    };
    if (!join(group, reach.feasible)) {
      return undefined;
    }
    // A pod with rules about others may need a node of its own. To leave it out errs toward small nodes.
    const passedOver = new Set<PodGroup>();
    for (const next of behind.slice(0, MAX_BATCH)) {
      if (!passedOver.has(next) && (isApartFrom(next, batch) || !join(next, next.selected))) {
        passedOver.add(next);
      }
    }
    return types[smallest];
  }

  private limitsLeft(template: PoolTemplate): Limit[] {
    const limits = template.pool === this.unbounded ? [] : knownLimits(template);
    const census = [...this.packing.censusOf(template)];
    return limits.map(([resource, amount]) => [
      resource,
      amount - sum(census.map(([{ type }, nodes]) => nodes * leastUse(type!, resource))),
    ]);
  }

  /** A provisioner spreads over the zones of all its pools, less those that the pod itself rules out by that label. */
  private hasUnusedZone({ tally }: SpreadRule, { pod }: PodGroup): boolean {
    const { groups, options } = this.packing;
    const key = groups.rules.keys[tally.key];
    const used = this.packing.domainsOf(tally);
    const onKey = [...pod.requirements, ...(pod.affinityTerms?.length === 1 ? pod.affinityTerms[0] : [])].filter(
      (each) => each.key === key,
    );
    const honorsTaints = pod.spreadConstraints!.some((each) => each.topologyKey === key && each.honorsTaints);
    const templates = (honorsTaints ? tally.scope!.templates : groups.feasibility.templates).filter(
      ({ pool, nodes }) =>
        isLaunched(pool) && !HOST_KEYS.includes(key) && dimensionOf(nodes, resolveKey(nodes, key)) === 'zones',
    );
    return templates.some((template) => {
      const selection = select(template.nodes, onKey);
      const kinds =
        'nodes' in selection ? selection.nodes.zones.map((zone) => groups.kinds.of(template, { zone })) : [];
      return kinds.some(
        (kind) =>
          typeof domainOf(kind, key, options.estimate) === 'string' && !used.has(this.packing.domainId(kind, key)),
      );
    });
  }
}

/** Whether a provisioner chooses its nodes for the pods that wait. */
export function isLaunched({ suitsPods, scaler }: PoolModel): boolean {
  return Boolean(suitsPods && scaler);
}

function isApartFrom({ rules }: PodGroup, batch: ReadonlySet<PodGroup>): boolean {
  const tallies = [...rules.avoids, ...rules.avoidedBy, ...rules.spreads.map(({ tally }) => tally)];
  return tallies.length > 0 && [...batch].some((other) => other.rules.counted.some((tally) => tallies.includes(tally)));
}
