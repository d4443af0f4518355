import { TerraformElement, TerraformResource, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { Stage } from '../../../model/stage';
import { knownRoles } from '../../../readers/assemble/assemble';
import { KnownRoles } from '../../../readers/components';
import { cached, groupBy, once, unique } from '../../../util/collections';
import { ClusterSettings } from '../cluster-settings';
import { AddonNeeds, OrderedPool, Part, StockDnsInstall, TerraformInstall } from '../part';
import { IdentifiedCluster } from '../raw/membership';
import { Survey } from '../raw/survey';

/** What the order needs of a cluster. */
export interface OrderedCluster extends IdentifiedCluster {
  readonly _settings: ClusterSettings;
  readonly _systemPool?: IConstruct;
}

/** A pool or an add-on that Terraform creates. */
export interface Member extends AddonNeeds {
  readonly part: Part;
  readonly install: TerraformInstall;
  readonly stack: TerraformStack;
  /** The stage of its kind, before what it waits for moves it. */
  readonly stage: Stage;
  readonly isPool: boolean;
}

/** A workload that a resource of the user's installs. The order gives it no `depends_on`. */
export interface Unordered {
  readonly construct: IConstruct;
  readonly resource: TerraformElement;
}

const NO_NEEDS: AddonNeeds = { pods: [], removals: [] };

/**
 * The parts of one cluster, stack by stack. A stack's are read when they are first asked for.
 *
 * Fargate profiles, and node groups that the library did not make, are among them, if they certainly are the cluster's.
 */
export class Members {
  public readonly stockDns: () => StockDnsInstall | undefined;
  private readonly declared: ReadonlyMap<TerraformStack, readonly Part[]>;
  private readonly byStack = new Map<TerraformStack, Member[]>();
  private readonly installs: ReadonlyMap<IConstruct, TerraformInstall>;
  private readonly roles: () => KnownRoles;
  private readonly described: () => Map<TerraformStack, Unordered[]>;
  private readonly rawPools: () => OrderedPool[];

  constructor(
    public readonly cluster: OrderedCluster,
    private readonly survey: Survey,
  ) {
    const { _registry: registry } = cluster;
    const { installed } = registry;
    this.roles = once(() => knownRoles(cluster._settings, registry.declaredRoles));
    this.rawPools = once(() => survey.stacks.flatMap((stack) => survey.poolsIn(stack, cluster)));
    this.described = once(() => {
      const all = registry.workloads.flatMap(({ construct, describes }) =>
        describes ? { construct, resource: describes } : [],
      );
      return groupBy(all, ({ resource }) => resource.cdktfStack);
    });
    this.installs = new Map(installed.map(({ construct, install }) => [construct, install!]));
    this.declared = groupBy(installed, stackOf);
    this.stockDns = once(() => registry.stockDns?.());
  }

  public get stacks(): TerraformStack[] {
    const { survey, cluster } = this;
    const withProfiles = survey.stacks.filter((stack) => survey.profilesIn(stack, cluster).length > 0);
    return unique([...this.declared.keys(), ...this.rawPools().map(stackOf), ...withProfiles]);
  }

  /** Those that something else creates too. */
  public get pools(): OrderedPool[] {
    return [...this.cluster._registry.pools, ...this.rawPools()];
  }

  public in(stack: TerraformStack): Member[] {
    const memberOf = (part: Part): Member => {
      const install = part.install!;
      const needs = install.needs?.(this.roles()) ?? NO_NEEDS;
      return { ...needs, part, install, stack, stage: install.stage(needs), isPool: !install.needs };
    };
    return cached(this.byStack, stack, () =>
      [
        ...(this.declared.get(stack) ?? []),
        ...this.survey.poolsIn(stack, this.cluster),
        ...this.survey.profilesIn(stack, this.cluster),
      ].map(memberOf),
    );
  }

  /** The workloads that the stack's other resources certainly install in the cluster. */
  public unorderedIn(stack: TerraformStack): Unordered[] {
    const found = this.survey.workloadsIn(stack, this.cluster).map((resource) => ({ construct: resource, resource }));
    return [...found, ...(this.described().get(stack) ?? [])];
  }

  /** What Terraform creates for a pool or an add-on, if it is one of this cluster's. */
  public resourcesOf(construct: IConstruct): readonly TerraformResource[] {
    return this.installs.get(construct)?.resources ?? [];
  }

  /** The pools that an add-on waits for whatever else it needs: its own, and that of the cluster's stock DNS. */
  public poolsNamedBy({ stage, isPool, pool }: Member): OrderedPool[] {
    const named = isPool || stage === Stage.BEFORE_NODES ? [] : [pool, this.stockDns()?.pool];
    return named.flatMap((each) => (each?.install ? each : []));
  }
}

/** Whether its own pool is the only one that it can use. */
export function isPinned({ pool, pods }: Member): boolean {
  return pool !== undefined && pods.every(({ daemon, pinned }) => daemon || pinned);
}

export function stackOf({ construct }: Part): TerraformStack {
  return TerraformStack.of(construct);
}
