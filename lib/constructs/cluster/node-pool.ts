import { Construct } from 'constructs';
import type { Cluster } from './cluster';
import { TerraformInstall } from './part';
import { PoolTarget } from './placement';
import { permanentTaintsOf } from './registry';
import * as rules from './scheduling-rules';
import { TraitTaints, traitTaintsRule } from './trait-taints';
import { validateFinished } from './validation';
import { Architecture } from '../../kubernetes/architecture';
import { Labels, POOL_LABEL } from '../../kubernetes/labels';
import { dnsLabelProblem } from '../../kubernetes/syntax';
import { ARM64_TAINT, BURSTABLE_TAINT, collide, sameTaint, SPOT_TAINT, Taint, taintText } from '../../kubernetes/taint';
import { Phase, PoolFacts } from '../../model/profiles';
import { Fields } from '../../util/validator';
import { refuse } from '../terraform/errors';
import { checkSubclass } from '../terraform/props';
import * as is from '../terraform/rules';
import { copyOf } from '../terraform/tokens';

/** What every pool takes, whoever creates it. */
export interface BaseNodePoolOptions {
  /**
   * The pool's name in findings and in its `cdktf-schedulable/pool` label: lower-case letters, digits and `-`.
   *
   * @default - the construct's id in that form: `GpuWorkers` is `gpu-workers`
   */
  readonly poolName?: string;

  /**
   * Labels of its nodes.
   *
   * @default - no labels of your own
   */
  readonly labels?: Record<string, string>;

  /**
   * Permanent taints that dedicate the pool. Pods that are pinned to it tolerate them, and so do every-node DaemonSets.
   *
   * @default - no taints of your own
   */
  readonly taints?: Taint[];

  /**
   * Taints that a node starts with, until a component removes them. `StartupTaint` has the well-known ones.
   *
   * @default - none
   */
  readonly startupTaints?: Taint[];
}

/** What every pool that the library creates takes. */
export interface NodePoolOptions extends BaseNodePoolOptions {
  /**
   * Switches off taints for the traits of its nodes.
   *
   * @default - as on the cluster
   */
  readonly traitTaints?: TraitTaints;
}

export const BASE_NODE_POOL_FIELDS: Fields<BaseNodePoolOptions> = {
  poolName: is.resolved(is.valid(dnsLabelProblem)),
  labels: rules.labels,
  taints: rules.taints,
  startupTaints: rules.taints,
};

export const NODE_POOL_FIELDS: Fields<NodePoolOptions> = { ...BASE_NODE_POOL_FIELDS, traitTaints: traitTaintsRule };

/** What a node is like, as far as taints say so. */
export interface NodeTraits {
  readonly architecture: Architecture;
  readonly spot?: boolean;
  readonly burstable?: boolean;
  /** Further taints that come with the machine, such as that of its GPU. */
  readonly machineTaints?: readonly Taint[];
}

/** A set of like nodes in a cluster. */
export abstract class NodePool extends Construct {
  /** The cluster that its nodes join. */
  public readonly cluster: Cluster;

  /** Its name in findings, and the value of its `cdktf-schedulable/pool` label. */
  public readonly poolName: string;

  /**
   * The user's labels and the pool label.
   *
   * @internal
   */
  protected readonly _labels: Labels;

  /** @internal */
  protected readonly _startupTaints: readonly Taint[];

  private readonly options: NodePoolOptions;
  private describe?: (phase: Phase) => PoolFacts;

  protected constructor(scope: Construct, id: string, cluster: Cluster, options: NodePoolOptions) {
    checkSubclass(new.target, scope, id, 'ExistingNodePool or ArchAwareNodePool');
    super(scope, id);
    const { labels, taints, startupTaints = [], traitTaints } = options;
    this.cluster = cluster;
    validateFinished(this, () => this.describe !== undefined);
    this.options = copyOf({ labels, taints, traitTaints });
    this.poolName = options.poolName ?? this.nameFromId();
    cluster._registry.assertNameIsFree(this, this.poolName);
    if (labels?.[POOL_LABEL] !== undefined && labels[POOL_LABEL] !== this.poolName) {
      refuse(this, `labels sets ${POOL_LABEL}, which holds the pool's name, "${this.poolName}". Set poolName instead.`);
    }
    this._labels = { ...this.options.labels, [POOL_LABEL]: this.poolName };
    const ofCluster = cluster._settings.startupTaints ?? [];
    const added = ofCluster.filter((taint) => !startupTaints.some((own) => collide(own, taint)));
    this._startupTaints = copyOf([...startupTaints, ...added]);
  }

  /**
   * How a pod is pinned to it.
   *
   * @internal
   */
  public _target(): PoolTarget {
    return { selector: { [POOL_LABEL]: this.poolName }, taints: permanentTaintsOf({ describe: this.describe! }) };
  }

  /** @internal */
  public _facts(phase: Phase): PoolFacts {
    return this.describe!(phase);
  }

  /**
   * The permanent taints of such a node: its traits', its machine's and the user's, each once.
   *
   * @internal
   */
  protected _permanentTaints(traits: NodeTraits): Taint[] {
    const { traitTaints, spotTaint = SPOT_TAINT } = this.cluster._settings;
    const wanted = { arm64: true, spot: true, burstable: true, ...copyOf(traitTaints), ...this.options.traitTaints };
    const automatic = [
      ...(wanted.arm64 && traits.architecture === Architecture.ARM64 ? [ARM64_TAINT] : []),
      ...(wanted.spot && traits.spot ? [spotTaint] : []),
      ...(wanted.burstable && traits.burstable ? [BURSTABLE_TAINT] : []),
      ...(traits.machineTaints ?? []),
    ];
    const own = this.options.taints ?? [];
    const taints = [...automatic.filter((taint) => !own.some((other) => sameTaint(taint, other))), ...own];
    this.refuseCollisions(taints);
    return taints;
  }

  /**
   * Joins the cluster. Call it last, once nothing can be refused any more.
   *
   * @internal
   */
  protected _register(describe: (phase: Phase) => PoolFacts, install?: TerraformInstall): void {
    this.describe = describe;
    this.cluster._includeStackOf(this);
    const { poolName: name, _startupTaints: startupTaints } = this;
    this.cluster._registry.addPool({ construct: this, name, startupTaints, describe, install });
  }

  private refuseCollisions(permanent: readonly Taint[]): void {
    const all = [...permanent, ...this._startupTaints];
    all.forEach((taint, index) => {
      const other = all.slice(0, index).find((earlier) => collide(earlier, taint));
      if (other) {
        refuse(
          this,
          `Its nodes would have the taints ${taintText(other)} and ${taintText(taint)}, and no node may repeat a key ` +
            'and effect. Drop or rename yours; traitTaints switches off those that the library adds.',
        );
      }
    });
  }

  private nameFromId(): string {
    const { id } = this.node;
    const words = id.replace(/([a-z\d])([A-Z])/g, '$1-$2').replace(/([A-Z])([A-Z][a-z])/g, '$1-$2');
    const name = words.toLowerCase().replace(/[\s_.-]+/g, '-');
    const problem = dnsLabelProblem(name);
    return problem ? refuse(this, `The id "${id}" makes no pool name, since ${problem}. Set poolName.`) : name;
  }
}
