/** The single nodes that a pool's sets of types, zones and hosts stand for. */
import { ANY_VALUE, lookUp, NO_LABEL, singleValue } from '../../kubernetes/label-values';
import { HOST_KEYS } from '../../kubernetes/labels';
import { Choice, dimensionOf, hasNamedHosts, Host, labelOf, MachineType, resolveKey } from '../../model/nodes';
import { PodModel } from '../../model/workload';
import { cached, setOf } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { Feasibility, FeasibleNodes } from '../match/feasibility';
import { exceededLimit, knownLimits } from '../match/limits';
import { Fit, PoolTemplate } from '../match/match';
import { Estimate, Machine } from '../match/node-room';

/** A node lacks the label. */
export const NO_DOMAIN = Symbol('no domain');
/** A node has a value of its own. */
export const OWN_DOMAIN = Symbol('own domain');
/** Nothing is known of a node's value, so no rule on that label holds against it. */
export const ANY_DOMAIN = Symbol('any domain');

type Domain = string | typeof NO_DOMAIN | typeof OWN_DOMAIN | typeof ANY_DOMAIN;

/** What like nodes share. Without a type, a zone or a host, they may have any of the template's. */
export interface NodeKind {
  readonly id: number;
  readonly template: PoolTemplate;
  readonly type?: MachineType;
  readonly zone?: Choice;
  readonly host?: Host;
  /** It is a further node like the host, with a name of its own. */
  readonly isCopy?: boolean;
}

type Choices = Omit<NodeKind, 'id' | 'template'>;

export class NodeKinds {
  private readonly kinds = new Map<unknown, Map<unknown, Map<unknown, NodeKind>>>();
  private readonly typesBySize = new Map<PoolTemplate, readonly MachineType[]>();
  private count = 0;

  constructor(private readonly feasibility: Feasibility) {}

  /** The same object for the same choices. */
  public of(template: PoolTemplate, choices: Choices): NodeKind {
    const { type, zone, host, isCopy } = choices;
    const ofTemplate = cached(this.kinds, template, () => new Map());
    const ofMachine = cached(ofTemplate, host ?? type, () => new Map());
    return cached(ofMachine, isCopy ? [zone?.name, 'copy'].join() : zone, () => ({
      ...choices,
      template,
      id: this.count++,
    }));
  }

  /** The nodes that a pool has, spread evenly over its zones. The cloud may give it the smallest of its types. */
  public likely(template: PoolTemplate, size: number): NodeKind[] {
    const { zones } = template.nodes;
    const type = size > 0 ? this.smallestType(template) : undefined;
    return hostsOf(template, type ? size : 0).map((host, index) =>
      this.of(template, { type, zone: zones[index % zones.length], host }),
    );
  }

  /** The nodes that a pool has, each with whichever type and zone suits its pods. */
  public bestCase(template: PoolTemplate, size: number): NodeKind[] {
    const { types, zones } = template.nodes;
    const only = <T>(choices: readonly T[]): T | undefined => (choices.length === 1 ? choices[0] : undefined);
    return hostsOf(template, size).map((host) => this.of(template, { type: only(types), zone: only(zones), host }));
  }

  public smallestType(template: PoolTemplate): MachineType | undefined {
    return this.inOrderOfSize(template).find((type) => !exceededLimit(type, knownLimits(template)));
  }

  public inOrderOfSize(template: PoolTemplate): readonly MachineType[] {
    return cached(this.typesBySize, template, () =>
      template.nodes.types
        .map((type) => ({ type, bulk: this.bulkOf(template, type) }))
        .sort((a, b) => a.bulk - b.bulk)
        .map(({ type }) => type),
    );
  }

  /** Stands in for the price of a type: a CPU costs about as much as 7 GiB, and a device as much as many CPUs. */
  private bulkOf(template: PoolTemplate, type: MachineType): number {
    const amount = (resource: string): number =>
      Math.min(this.feasibility.room.allocatable({ template, type }, resource, 'expected'), 1e15);
    const devices = Object.entries(type.allocatable?.most ?? {}).filter(
      ([name, count]) => name.includes('/') && typeof count === 'number' && count > 0,
    );
    return amount('cpu') / 1000 + amount('memory') / 7e9 + 16 * devices.length;
  }

  public allocatable(kind: NodeKind, resource: string, estimate: Estimate): number {
    return Math.max(
      ...machinesOf(kind).map((machine) => this.feasibility.room.allocatable(machine, resource, estimate)),
    );
  }

  /** For the `most` room, only those that certainly run there. */
  public daemonsOn(kind: NodeKind, estimate: Estimate): readonly PodModel[] {
    const { room } = this.feasibility;
    if (estimate === 'expected') {
      // A provisioner counts one for any zone, since it chooses the zone last.
      const anywhere = kind.template.pool.size === 0 ? { ...kind, zone: undefined } : kind;
      const runsOn = (fit?: Fit): boolean => fit !== undefined && isAmong(anywhere, fit);
      return room.daemonSets.filter(({ fits }) => runsOn(fits.get(kind.template))).map(({ pod }) => pod);
    }
    const { nodes } = kind.template;
    const [first, ...others] = machinesOf(kind).map((machine) => room.daemonsOn(machine, nodes));
    return first.filter((pod) => others.every((daemons) => daemons.includes(pod)));
  }
}

/** Where a pod can run, asked of one kind of node at a time. */
export class Reach {
  private readonly answers: boolean[] = [];

  constructor(
    public readonly feasible: FeasibleNodes,
    /** Those of its templates that count. */
    public readonly templates: readonly PoolTemplate[],
  ) {}

  public has(kind: NodeKind): boolean {
    return (this.answers[kind.id] ??=
      setOf(this.templates).has(kind.template) && isAmong(kind, this.feasible.fits.get(kind.template)!));
  }
}

/** For a proof, a zone counts only by its real name: two subnets may be in the same one. */
export function domainOf(
  { template: { nodes }, type, zone, host, isCopy }: NodeKind,
  label: string,
  estimate: Estimate,
): Domain {
  const key = resolveKey(nodes, label);
  const dimension = dimensionOf(nodes, key);
  const choice = dimension && { types: type, zones: zone, hosts: host }[dimension];
  const values = choice ? labelOf(choice, key) : dimension ? ANY_VALUE : (lookUp(nodes.labels, key) ?? NO_LABEL);
  if (values.values?.length === 0) {
    return NO_DOMAIN;
  }
  if (HOST_KEYS.includes(key) && (isCopy || (dimension === 'hosts' && !host))) {
    return OWN_DOMAIN;
  }
  const isNamedZone = dimension === 'zones' && zone && zone.name !== UNKNOWN && estimate === 'expected';
  return singleValue(values) ?? (isNamedZone ? zone.name : ANY_DOMAIN);
}

function hostsOf({ nodes }: PoolTemplate, size: number): ReadonlyArray<Host | undefined> {
  return hasNamedHosts(nodes) ? nodes.hosts.slice(0, size) : Array.from({ length: size });
}

function machinesOf({ template, type, host }: NodeKind): Machine[] {
  return (type ? [type] : template.nodes.types).map((each) => ({ template, type: each, host }));
}

function isAmong({ template, type, zone, host, isCopy }: NodeKind, { nodes, narrowedBy }: Fit): boolean {
  if (nodes === template.nodes) {
    return true;
  }
  const isIn = <T>(choice: T | undefined, choices: readonly T[]): boolean => !choice || setOf(choices).has(choice);
  const namesHosts = isCopy && narrowedBy.some(({ key, operator }) => HOST_KEYS.includes(key) && operator === 'In');
  return isIn(type, nodes.types) && isIn(zone, nodes.zones) && isIn(host, nodes.hosts) && !namesHosts;
}
