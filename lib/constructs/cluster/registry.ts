import { TerraformResource } from 'cdktf';
import { IConstruct } from 'constructs';
import { ControlPlaneResources, Part, PoolPart, StockDnsInstall, WorkloadPart } from './part';
import { isInTree, Reservations } from './reservations';
import { StatedFinding } from '../../model/finding';
import { PoolModel } from '../../model/pool';
import { PodModel, Role } from '../../model/workload';
import { HELM_RELEASE } from '../../readers/terraform/resource-types';
import { sortedBy } from '../../util/collections';
import { Configuration } from '../terraform/configuration';
import { refuse, show } from '../terraform/errors';

/** Something that only the whole tree shows about a construct, and that is no matter of scheduling. */
interface Validation {
  readonly construct: IConstruct;
  /** It is given all the cluster's pods and pools. */
  readonly findings: (
    pods: readonly PodModel[],
    pools: readonly PoolModel[],
    configuration: Configuration,
  ) => readonly StatedFinding[];
}

/** The parts of one cluster that are still in the tree. It hands them out by path, so the order of declaration changes nothing. */
export class Registry {
  public controlPlane?: ControlPlaneResources;
  public stockDns?: () => StockDnsInstall | undefined;
  /** The library's own Fargate profiles, by name. */
  public readonly profiles = new Reservations();
  private readonly poolsByName = new Map<string, PoolPart>();
  private readonly workloadParts: WorkloadPart[] = [];
  private readonly poolVisitors: Array<(pool: IConstruct) => void> = [];
  private readonly releaseNames = new Reservations();
  private readonly allValidations: Validation[] = [];
  private readonly expected = new Set<IConstruct>();
  private readonly partsByResource = new Map<IConstruct, Part>();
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

  /** The pools and workloads that Terraform creates. */
  public get installed(): Part[] {
    const isInstalled = (part: Part): boolean => part.install !== undefined && isPresent(part);
    return [...this.pools.filter(isInstalled), ...byPath(this.workloadParts.filter(isInstalled))];
  }

  /** The Helm releases that its parts make or describe. */
  public get releases(): TerraformResource[] {
    const resources = [...this.partsByResource].flatMap(([resource, part]) => (isPresent(part) ? resource : []));
    return (resources as TerraformResource[]).filter(
      ({ terraformResourceType }) => terraformResourceType === HELM_RELEASE,
    );
  }

  /** The roles that pods are declared to have, whatever they are called. */
  public get declaredRoles(): Role[] {
    return this.workloadParts.flatMap((part) => (part.provides?.length && isPresent(part) ? part.provides : []));
  }

  public get validations(): Validation[] {
    return byPath(this.allValidations.filter(isPresent));
  }

  /** The pools and workloads whose constructors started and never finished. */
  public get unfinished(): IConstruct[] {
    return sortedBy([...this.expected].filter(isInTree), ({ node }) => node.path);
  }

  /** Whether a part makes or describes the resource, or was making it when its constructor threw. */
  public accountsFor(resource: IConstruct): boolean {
    const part = this.partsByResource.get(resource);
    return part ? isPresent(part) : this.expected.has(resource.node.scope!);
  }

  /** A pool or a workload calls this first, and is added last. */
  public expect(construct: IConstruct): void {
    this.expected.add(construct);
  }

  public addPool(pool: PoolPart): void {
    this.assertNameIsFree(pool.construct, pool.name);
    this.poolsByName.set(pool.name, pool);
    this.join(pool);
    this.sortedPools = undefined;
    this.poolVisitors.forEach((visit) => visit(pool.construct));
  }

  public addProfile(name: string, profile: IConstruct): void {
    this.profiles.add(name, profile);
    // Add-ons place their pods again when that list is new.
    this.sortedPools = undefined;
  }

  public partOf(pool?: IConstruct & { readonly poolName: string }): PoolPart | undefined {
    const part = pool && this.poolsByName.get(pool.poolName);
    return part?.construct === pool ? part : undefined;
  }

  /** Visits every pool: those that there are now, and each later one as it joins. */
  public forEveryPool(visit: (pool: IConstruct) => void): void {
    this.pools.forEach(({ construct }) => visit(construct));
    this.poolVisitors.push(visit);
  }

  public addWorkload(workload: WorkloadPart): void {
    this.workloadParts.push(workload);
    this.join(workload, workload.describes);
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
    const other = this.releaseNames.get(key)?.holder;
    if (other && this.workloadParts.some(({ construct }) => construct === other)) {
      refuse(
        addon,
        `${other.node.path} already installs the release ${show(name)} in the namespace ${show(namespace)}. ` +
          'Give one of them another namespace or, for a HelmAddon, another releaseName.',
      );
    }
    this.releaseNames.add(key, addon);
  }

  /** Its findings fail synth as the check's own do, and so reach the report and the assertions too. */
  public addValidation(construct: IConstruct, findings: Validation['findings']): void {
    this.allValidations.push({ construct, findings });
  }

  private join(part: Part, described?: TerraformResource): void {
    this.expected.delete(part.construct);
    [...(part.install?.resources ?? []), ...(described ? [described] : [])].forEach((each) =>
      this.partsByResource.set(each, part),
    );
  }
}

function isPresent({ construct }: Part): boolean {
  return isInTree(construct);
}

function byPath<T extends Part>(parts: Iterable<T>): T[] {
  return sortedBy(parts, ({ construct }) => construct.node.path);
}
