/** The pods of a cluster, prepared for placing them one by one. */
import { NodeKind, NodeKinds, Reach } from './node-kinds';
import { Peer, PodRules, Rules, TOLERATE_ALL } from './pod-rules';
import { ANY_ADDRESS, clash, HostPort } from '../../kubernetes/host-ports';
import { ZONE_LABEL } from '../../kubernetes/labels';
import { PersistentVolume } from '../../kubernetes/storage';
import { PodModel, requestedResources, requestOf } from '../../model/workload';
import { cached, groupBy, unique } from '../../util/collections';
import { templatesInTime } from '../capacity/in-time';
import { Feasibility, FeasibleNodes, MatchedPod } from '../match/feasibility';
import { PoolTemplate } from '../match/match';
import { Estimate } from '../match/node-room';
import { Replicas, Volumes } from '../volumes/volumes';

/** What nodes have some of, and pods use up. A node has one of each port, and those of the free volumes that it reaches. */
type Resource =
  { readonly name: string } | { readonly port: HostPort } | { readonly volumes: ReadonlySet<PersistentVolume> };

/** The resources that every packing has, and their indexes. */
const COMMON_RESOURCES = ['pods', 'cpu', 'memory'];
export const [PODS, CPU, MEMORY] = [0, 1, 2];

/** Replicas that the scheduler cannot tell apart. */
export interface PodGroup extends Replicas {
  readonly pod: PodModel;
  /** The index of each resource that one replica takes, with the amount. */
  readonly demands: ReadonlyArray<readonly [resource: number, amount: number]>;
  readonly rules: PodRules;
  /** Its nodes in the running cluster. */
  readonly reach: Reach;
  /** Those of them that can be there when Terraform waits for it. */
  readonly reachInTime: Reach;
}

/** A new node. Its figures are by the index of the resource, and Infinity where they are unknown. */
export interface Blank {
  readonly allocatable: readonly number[];
  readonly daemons: readonly PodGroup[];
  /** What they leave, which is below zero if they do not fit. */
  readonly free: readonly number[];
}

export class PodGroups {
  public readonly kinds: NodeKinds;
  public readonly resources: Resource[] = COMMON_RESOURCES.map((name) => ({ name }));
  /** Of all the pods that can run anywhere, DaemonSets included. */
  public readonly all: readonly PodGroup[];
  public readonly rules: Rules;

  private readonly indexes = new Map(COMMON_RESOURCES.map((name, index) => [name, index]));
  private readonly reaches = new Map<FeasibleNodes, Map<readonly PoolTemplate[], Reach>>();
  private readonly blanks = { most: new Map<NodeKind, Blank>(), expected: new Map<NodeKind, Blank>() };
  private readonly volumeReaches = new Map<PersistentVolume, Reach>();
  private readonly ports: ReadonlyMap<number, readonly HostPort[]>;
  private readonly byPod: ReadonlyMap<PodModel, readonly PodGroup[]>;

  constructor(
    public readonly feasibility: Feasibility,
    volumes: Volumes,
  ) {
    const pods = feasibility.pods.filter(({ pod }) => pod.replicas !== 0 && !pod.optional);
    this.kinds = new NodeKinds(feasibility);
    this.ports = groupBy(
      pods.flatMap(({ pod }) => pod.hostPorts ?? []),
      ({ port }) => port,
    );
    this.rules = new Rules(feasibility, pods, (feasible) => this.reachOf(feasible));
    const all = pods
      .filter(({ feasible }) => feasible.possible.length > 0)
      .flatMap((matched) => volumes.replicasOf(matched));
    all.forEach(({ picks }) =>
      picks?.forEach((pick) => this.indexOf(`volumes ${pick.map(({ name }) => name)}`, { volumes: new Set(pick) })),
    );
    this.all = all.map((replicas) => this.groupOf(replicas, this.rules.peerOf(replicas.matched.pod)));
    [ZONE_LABEL, ...this.all.flatMap(({ keeps = [] }) => keeps)].forEach((key) => this.rules.keyOf(key));
    this.byPod = groupBy(this.all, ({ pod }) => pod);
  }

  public of(pod: PodModel): readonly PodGroup[] {
    return this.byPod.get(pod) ?? [];
  }

  public blankOf(kind: NodeKind, estimate: Estimate): Blank {
    return cached(this.blanks[estimate], kind, () => {
      const allocatable = this.resources.map((each) =>
        'name' in each
          ? this.kinds.allocatable(kind, each.name, estimate)
          : 'port' in each
            ? 1
            : this.reached(each.volumes, kind),
      );
      const daemons = this.kinds.daemonsOn(kind, estimate).flatMap((pod) => this.of(pod).slice(0, 1));
      const free = [...allocatable];
      daemons.forEach(({ demands }) => demands.forEach(([resource, amount]) => (free[resource] -= amount)));
      return { allocatable, daemons, free };
    });
  }

  /** The pods that a rollout would put in their place. They mount the same volumes. */
  public nextRevision(group: PodGroup): PodGroup {
    const demands = group.demands.filter(([resource]) => !('volumes' in this.resources[resource]));
    return { ...group, demands, rules: this.rules.peerOf(group.pod).next?.rules ?? group.rules };
  }

  private groupOf(replicas: Replicas, { rules }: Peer): PodGroup {
    const { matched, selected } = replicas;
    const { pod } = matched;
    const names = ['pods', ...requestedResources(pod)];
    const demands = [
      ...names.map((name) => [this.indexOf(name, { name }), requestOf(pod, name)] as const),
      ...this.portsOf(pod).map((index) => [index, 1] as const),
      ...this.volumesOf(replicas),
    ];
    return {
      ...replicas,
      pod,
      demands,
      rules,
      reach: this.reachOf(selected),
      reachInTime: this.inTime(matched, selected),
    };
  }

  /** A port on all addresses also takes that port of each address that any pod names. */
  private portsOf({ hostPorts = [] }: PodModel): number[] {
    const taken = hostPorts.flatMap((own) =>
      own.address === ANY_ADDRESS ? this.ports.get(own.port)!.filter((other) => clash(own, other)) : own,
    );
    return unique(taken.map((port) => this.indexOf(JSON.stringify(port), { port })));
  }

  /** A claim uses up one of any set of free volumes that holds all those it may take. */
  private volumesOf({ picks = [] }: Replicas): PodGroup['demands'] {
    return (picks.length > 0 ? this.resources : []).flatMap((resource, index) => {
      const taken = picks.filter((pick) => 'volumes' in resource && pick.every((each) => resource.volumes.has(each)));
      return taken.length > 0 ? [[index, taken.length] as const] : [];
    });
  }

  private reached(volumes: ReadonlySet<PersistentVolume>, kind: NodeKind): number {
    const reachOf = (volume: PersistentVolume): Reach =>
      cached(this.volumeReaches, volume, () =>
        this.reachOf(
          this.feasibility.select({ tolerations: TOLERATE_ALL, requirements: [], volumeTerms: volume.nodeTerms }),
        ),
      );
    return [...volumes].filter((volume) => reachOf(volume).has(kind)).length;
  }

  private indexOf(id: string, resource: Resource): number {
    return cached(this.indexes, id, () => this.resources.push(resource) - 1);
  }

  private inTime(matched: MatchedPod, feasible: FeasibleNodes): Reach {
    const templates = templatesInTime({ ...matched, feasible }, this.feasibility, 'possibly');
    // To have no pool in time is a deadlock, which has a finding of its own.
    return this.reachOf(feasible, templates.length > 0 ? templates : feasible.possible);
  }

  public reachOf(feasible: FeasibleNodes, templates: readonly PoolTemplate[] = feasible.possible): Reach {
    return cached(
      cached(this.reaches, feasible, () => new Map()),
      templates,
      () => new Reach(feasible, templates),
    );
  }
}
