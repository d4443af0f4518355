import { TerraformResource, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { Stage } from '../../../model/stage';
import { knownRoles } from '../../../readers/assemble';
import { groupBy, once } from '../../../util/collections';
import { ClusterSettings } from '../cluster-settings';
import { AddonNeeds, Part, PoolPart, StockDnsInstall, TerraformInstall } from '../part';
import { Registry } from '../registry';

/** What the order needs of a cluster. */
export interface OrderedCluster extends IConstruct {
  readonly _registry: Registry;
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

const NO_NEEDS: AddonNeeds = { pods: [], removals: [] };

/** The parts of one cluster, stack by stack. A stack's are read when they are first asked for. */
export class Members {
  public readonly stockDns: () => StockDnsInstall | undefined;
  private readonly byStack: ReadonlyMap<TerraformStack, () => Member[]>;
  private readonly installs: ReadonlyMap<IConstruct, TerraformInstall>;

  constructor(public readonly cluster: OrderedCluster) {
    const { _registry: registry } = cluster;
    const roles = once(() => knownRoles(cluster._settings, registry.declaredRoles));
    const memberOf = (part: Part): Member => {
      const install = part.install!;
      const needs = install.needs?.(roles()) ?? NO_NEEDS;
      return { ...needs, part, install, stack: stackOf(part), stage: install.stage(needs), isPool: !install.needs };
    };
    const { installed } = registry;
    const stacks = [...groupBy(installed, stackOf)];
    this.installs = new Map(installed.map(({ construct, install }) => [construct, install!]));
    this.byStack = new Map(stacks.map(([stack, parts]) => [stack, once(() => parts.map(memberOf))]));
    this.stockDns = once(() => registry.stockDns?.());
  }

  public get stacks(): TerraformStack[] {
    return [...this.byStack.keys()];
  }

  public in(stack: TerraformStack): Member[] {
    return this.byStack.get(stack)?.() ?? [];
  }

  /** What Terraform creates for a pool or an add-on, if it is one of this cluster's. */
  public resourcesOf(construct: IConstruct): readonly TerraformResource[] {
    return this.installs.get(construct)?.resources ?? [];
  }

  /** The pools that an add-on waits for whatever else it needs: its own, and that of the cluster's stock DNS. */
  public poolsNamedBy({ stage, isPool, pool }: Member): PoolPart[] {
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
