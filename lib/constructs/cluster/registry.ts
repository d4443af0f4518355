import { IConstruct } from 'constructs';
import { ControlPlaneResources, Order } from './order';
import { Part, PoolPart, WorkloadPart } from './part';
import { isInTree, Reservations } from './reservations';
import { Taint } from '../../kubernetes/taint';
import { ClusterProfile, Phase } from '../../model/profiles';
import { sortedBy } from '../../util/collections';
import { refuse, show } from '../terraform/errors';

export const PHASES: readonly Phase[] = ['bootstrap', 'steady'];

/** The parts of one cluster that are still in the tree. It hands them out by path, so the order of declaration changes nothing. */
export class Registry {
  public controlPlane?: ControlPlaneResources;
  private readonly poolsByName = new Map<string, PoolPart>();
  private readonly workloadParts: WorkloadPart[] = [];
  private readonly poolVisitors: Array<(pool: IConstruct) => void> = [];
  private readonly releases = new Reservations();
  private sortedPools?: readonly PoolPart[];

  public get pools(): readonly PoolPart[] {
    if (!this.sortedPools?.every(isPresent)) {
      this.sortedPools = byPath([...this.poolsByName.values()].filter(isPresent));
    }
    return this.sortedPools;
  }

  public get workloads(): WorkloadPart[] {
    return byPath(this.workloadParts.filter(isPresent));
  }

  public addPool(pool: PoolPart): void {
    this.assertNameIsFree(pool.construct, pool.name);
    this.poolsByName.set(pool.name, pool);
    this.sortedPools = undefined;
    this.poolVisitors.forEach((visit) => visit(pool.construct));
  }

  /** Visits every pool: those that there are now, and each later one as it joins. */
  public forEveryPool(visit: (pool: IConstruct) => void): void {
    this.pools.forEach(({ construct }) => visit(construct));
    this.poolVisitors.push(visit);
  }

  public addWorkload(workload: WorkloadPart): void {
    this.workloadParts.push(workload);
  }

  public assertNameIsFree(pool: IConstruct, name: string): void {
    const other = this.poolsByName.get(name)?.construct;
    if (other && isInTree(other)) {
      refuse(pool, `The pool name "${name}" is taken by ${other.node.path}. Give one of them another poolName.`);
    }
  }

  /** Helm would refuse the second release of a name, half-way through the apply. */
  public claimRelease(addon: IConstruct, name: string, namespace: string): void {
    const key = `${namespace}/${name}`;
    const other = this.releases.get(key)?.holder;
    if (other && this.workloadParts.some(({ construct }) => construct === other)) {
      refuse(
        addon,
        `${other.node.path} already installs the release ${show(name)} in the namespace ${show(namespace)}. ` +
          'Give one of them another namespace or, for a HelmAddon, another releaseName.',
      );
    }
    this.releases.add(key, addon);
  }

  public order(): Order {
    const deployed = this.workloadParts.filter((part) => part.install && isPresent(part));
    return new Order([...this.pools, ...byPath(deployed)], this.controlPlane);
  }

  public profiles(phase: Phase, order: Order): Pick<ClusterProfile, 'pools' | 'workloads'> {
    const placeOf = (part: Part): Pick<ClusterProfile['pools'][number], 'path' | 'installation'> => ({
      path: part.construct.node.path,
      installation: order.installationOf(part),
    });
    return {
      pools: this.pools.map((pool) => ({
        ...pool.describe(phase),
        ...placeOf(pool),
        name: pool.name,
        startupTaints: pool.startupTaints,
      })),
      workloads: sortedBy(
        this.workloadParts
          .filter(isPresent)
          .map((workload) => Object.assign(placeOf(workload), workload.describe(phase))),
        ({ path }) => path,
      ),
    };
  }
}

/** A pool's permanent taints in either phase, so that the flip changes no toleration. */
export function permanentTaintsOf({ describe }: Pick<PoolPart, 'describe'>): Taint[] {
  return PHASES.flatMap((phase) => describe(phase).nodes.flatMap(({ taints }) => taints));
}

function isPresent({ construct }: Part): boolean {
  return isInTree(construct);
}

function byPath<T extends Part>(parts: Iterable<T>): T[] {
  return sortedBy(parts, ({ construct }) => construct.node.path);
}
