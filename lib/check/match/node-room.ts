/** What a node has for pods, and what its DaemonSets take of that. */
import { coversAll, Fit, matchNodes, PoolTemplate } from './match';
import { BASIC_RESOURCES } from '../../kubernetes/resources';
import { hasListedHosts, Host, MachineType, NodeSet } from '../../model/nodes';
import { isCertain, PodModel, requestOf } from '../../model/workload';
import { cached, own, setOf, sum } from '../../util/collections';
import { knownOr, UNKNOWN } from '../../util/unknown';

/** An error must hold on the `most` that a node can have. */
export type Estimate = 'most' | 'expected';

/** One type of node, or one listed machine. */
export interface Machine {
  readonly template: PoolTemplate;
  readonly type: MachineType;
  readonly host?: Host;
}

interface DaemonSet {
  readonly pod: PodModel;
  readonly fits: ReadonlyMap<PoolTemplate, Fit>;
}

interface Free {
  readonly amounts: readonly number[];
  readonly least: number;
}

/** What has been worked out about some of a template's nodes. */
interface Part {
  readonly machines: readonly Machine[];
  readonly free: Map<string, Free>;
  readonly daemons: Map<Host | MachineType, readonly PodModel[]>;
}

export class NodeRoom {
  /** Those whose pods take room. */
  public readonly daemonSets: readonly DaemonSet[];
  private readonly plugins: readonly DaemonSet[];
  private readonly parts = new Map<PoolTemplate, WeakMap<NodeSet, Part>>();
  private readonly onAllNodes = new Map<PoolTemplate, readonly PodModel[] | undefined>();

  constructor(
    all: readonly DaemonSet[],
    private readonly allWorkloadsDeclared: boolean,
  ) {
    this.daemonSets = all.filter(({ pod }) => !pod.optional && !pod.transient && !pod.repeated);
    this.plugins = all.filter(({ pod }) => pod.role?.endsWith('-device-plugin'));
  }

  /** The machines among some of a template's nodes. */
  public machinesOf(template: PoolTemplate, nodes: NodeSet): readonly Machine[] {
    return this.partOf(template, nodes).machines;
  }

  /** For each of those machines, the most that its DaemonSets leave of a resource. */
  public freeOn(template: PoolTemplate, nodes: NodeSet, resource: string): Free {
    const { machines, free } = this.partOf(template, nodes);
    return cached(free, resource, () => {
      const whole = machines.map((machine) => this.allocatable(machine, resource, 'most'));
      const left = machines.map((machine, index) => whole[index] - totalOf(this.daemonsOn(machine, nodes), resource));
      // If they fit on none, that is their fault, and no other pod's.
      const amounts = left.every((amount) => amount < 0) ? whole : left;
      return { amounts, least: amounts.reduce((least, amount) => Math.min(least, amount), Infinity) };
    });
  }

  /** Infinity where it is unknown. */
  public allocatable(machine: Machine, resource: string, estimate: Estimate): number {
    const { template, type, host } = machine;
    if (host?.allocatable) {
      return own(host.allocatable, resource) ?? 0;
    }
    if (resource === 'pods' || !type.allocatable) {
      return resource === 'pods' ? knownOr(type.capacity.pods ?? Infinity, Infinity) : Infinity;
    }
    const { most, expected } = type.allocatable;
    const stated = own(most, resource) ?? own(most, UNKNOWN) ?? 0;
    const amount = (estimate === 'expected' ? own(expected, resource) : undefined) ?? knownOr(stated, Infinity);
    if (amount === 0 || isKubelets(resource)) {
      return amount;
    }
    if (this.lacksPlugin(machine, resource)) {
      // A plugin that is not declared may offer each device several times.
      return this.allWorkloadsDeclared ? 0 : estimate === 'most' ? Infinity : amount;
    }
    const isAccelerator = !own(type.allocatable.plugins, resource);
    return isAccelerator && this.pluginsOn(template).some(({ sharesDevices }) => sharesDevices) ? Infinity : amount;
  }

  /** Whether it has such devices, and no declared pod offers them. */
  public lacksPlugin({ template, type, host }: Machine, resource: string): boolean {
    const hasDevices = !host?.allocatable && !isKubelets(resource) && own(type.allocatable?.most, resource);
    const needed = hasDevices && (own(type.allocatable?.plugins, resource) ?? template.needsDevicePlugin);
    return Boolean(needed) && !this.pluginsOn(template).some(({ role }) => role === `${needed}-device-plugin`);
  }

  /** Whether nothing shows that it offers an extended resource, or that it does not. */
  public mayNotOffer(machine: Machine, resource: string): boolean {
    const { template, type, host } = machine;
    if (host?.allocatable || BASIC_RESOURCES.includes(resource)) {
      return false;
    }
    if (own(type.allocatable?.most, resource) !== undefined) {
      return this.lacksPlugin(machine, resource);
    }
    // Nodes that are only described give themselves away by their plugin, or by the taint that is named after it.
    const plugins = this.pluginsOn(template);
    const isSuggested =
      !type.allocatable && (plugins.length > 0 || template.taints.some(({ key }) => key === resource));
    return !isSuggested && !plugins.some(({ sharesDevices }) => sharesDevices);
  }

  /** The DaemonSets that certainly run on each of the nodes that is such a machine. */
  public daemonsOn({ template, type, host }: Machine, nodes: NodeSet): readonly PodModel[] {
    const shared = this.daemonsOnAll(template);
    if (shared) {
      return shared;
    }
    // It may be for only some of the template's nodes, and yet for all of these.
    const runsHere = ({ pod, fits }: DaemonSet): boolean => {
      const fit = fits.get(template)!;
      const isAmong = setOf(fit.nodes.types).has(type) && (!host || setOf(fit.nodes.hosts).has(host));
      const here = (): NodeSet => ({ ...nodes, types: [type], hosts: host ? [host] : nodes.hosts });
      return coversAll(fit) || (isAmong && coversAll(matchNodes(pod, { ...template, nodes: here() })));
    };
    return cached(this.partOf(template, nodes).daemons, host ?? type, () =>
      this.certainOf(template)
        .filter(runsHere)
        .map(({ pod }) => pod),
    );
  }

  private partOf(template: PoolTemplate, nodes: NodeSet): Part {
    return cached(
      cached(this.parts, template, () => new WeakMap()),
      nodes,
      (): Part => {
        const { types, hosts } = nodes;
        const machines = hasListedHosts(nodes)
          ? hosts.map((host) => ({ template, type: types[0], host }))
          : types.map((type) => ({ template, type }));
        return { machines, free: new Map(), daemons: new Map() };
      },
    );
  }

  /** Undefined if some run on only a part of the template. */
  private daemonsOnAll(template: PoolTemplate): readonly PodModel[] | undefined {
    return cached(this.onAllNodes, template, () => {
      const all = this.certainOf(template);
      return all.every(({ fits }) => coversAll(fits.get(template)!)) ? all.map(({ pod }) => pod) : undefined;
    });
  }

  private certainOf(template: PoolTemplate): DaemonSet[] {
    return this.daemonSets.filter(({ pod, fits }) => isCertain(pod) && fits.has(template));
  }

  private pluginsOn(template: PoolTemplate): PodModel[] {
    return this.plugins.filter(({ fits }) => fits.has(template)).map(({ pod }) => pod);
  }
}

/** Whether the kubelet offers it with no device plugin. */
function isKubelets(resource: string): boolean {
  return BASIC_RESOURCES.includes(resource) || resource.startsWith('hugepages-');
}

/** What the pods certainly request together, one of each. */
export function totalOf(pods: readonly PodModel[], resource: string): number {
  return sum(pods.map((pod) => requestOf(pod, resource)));
}
