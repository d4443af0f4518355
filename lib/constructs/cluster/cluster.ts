/** A cluster and its pools name each other in their public types, so they share a file and leave the work to others. */
import { HelmProviderKubernetes } from '@cdktf/provider-helm/lib/provider';
import { ITerraformDependable, TerraformProvider, TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { ClusterSettings } from './cluster-settings';
import { ClusterStacks } from './cluster-stacks';
import { addHelmProvider } from './helm-provider';
import { modelOf } from './model-of';
import * as is from '../terraform/rules';
import { Order } from './order/order';
import { DeclaredNodes, DeclaredPool, declaresWindows, permanentTaintsOf, PoolPart, TerraformInstall } from './part';
import { PlacementContext, PoolTarget } from './placement/place';
import { poolNameFromId } from './pools/name';
import { NodePoolOptions } from './pools/options';
import { collisionProblem, NodeTraits, permanentTaints, startupTaints } from './pools/taints';
import { ClusterIdentity } from './raw/identity';
import { Registry } from './registry';
import { SchedulingReport } from './report';
import * as rules from './scheduling-rules';
import { check } from '../../check/check';
import { Architecture } from '../../kubernetes/architecture';
import { ARCH_LABEL, HOSTNAME_LABEL, Labels, OS_LABEL, POOL_LABEL, ZONE_LABEL } from '../../kubernetes/labels';
import { SPOT_TAINT, Taint } from '../../kubernetes/taint';
import { Acknowledgement, Model } from '../../model/cluster';
import { FINDING_CODES, FindingCode } from '../../model/finding';
import { sortedBy } from '../../util/collections';
import { UNKNOWN } from '../../util/unknown';
import { refuse } from '../terraform/errors';
import { checkArgument, checkSubclass } from '../terraform/props';
import { copyOf, mask } from '../terraform/tokens';

/** Which findings to accept, and why. */
export interface AcknowledgeOptions {
  /** One of `FindingCode`. */
  readonly code: string;

  /** Why it is acceptable. The report shows it. */
  readonly reason: string;

  /**
   * The name of the one pod that it is about.
   *
   * @default - any pod
   */
  readonly pod?: string;

  /**
   * The namespace of the pods that it is about. A pod that names none is in `default`.
   *
   * @default - any namespace
   */
  readonly namespace?: string;

  /**
   * The one pool that it is about, as for a DaemonSet that may skip it.
   *
   * @default - any pool
   */
  readonly pool?: NodePool;
}

/**
 * A Kubernetes cluster that knows its pools and its pods, and checks at synth that the pods can run.
 *
 * @example
 * const legacy = new PodPlacement(stack, 'Legacy', { cluster, architectures: [Architecture.AMD64] });
 * cluster.acknowledge(legacy, { code: FindingCode.UNSCHEDULABLE, reason: 'It is retired before the move to arm64.' });
 * console.log(cluster.check().toText());
 */
export abstract class Cluster extends Construct {
  /** @internal */
  public abstract readonly _settings: ClusterSettings;

  /** @internal */
  public abstract readonly _identity: ClusterIdentity;

  /** @internal */
  public readonly _registry: Registry = new Registry();

  /** @internal */
  public readonly _stacks: ClusterStacks = new ClusterStacks(this);

  /**
   * The pool that add-ons run on by default.
   *
   * @internal
   */
  public _systemPool?: NodePool;

  private readonly acknowledgements: Acknowledgement[] = [];
  private readonly helmProviders = new Map<TerraformStack, TerraformProvider | undefined>();

  protected constructor(scope: Construct, id: string) {
    checkSubclass(new.target, scope, id, 'ExistingCluster');
    super(scope, id);
    this._stacks.includeStackOf(this);
  }

  /** Checks the cluster as it is declared so far. Synth does this by itself, and fails on any error. */
  public check(): SchedulingReport {
    return SchedulingReport._of(check(this._model()));
  }

  /**
   * Accepts findings about a construct and those inside it. The report lists them, and warns once there are none.
   *
   * @param scope The add-on, workload, pool or cluster that the findings name.
   * @param options Which findings, and why.
   */
  public acknowledge(scope: IConstruct, options: AcknowledgeOptions): void {
    const owner = this.node.path;
    checkArgument(owner, 'The scope of acknowledge', scope, is.construct);
    const rule = is.struct<AcknowledgeOptions>({
      code: is.required(is.oneOf(FINDING_CODES.filter((code) => code !== FindingCode.STALE_ACKNOWLEDGEMENT))),
      reason: is.required(is.resolved(is.matching(/\S/, 'a reason in words'))),
      pod: is.resolved(is.string),
      namespace: is.resolved(rules.namespace),
      pool: is.such('a pool of this cluster', (pool) => pool instanceof NodePool && pool.cluster === this),
    });
    checkArgument(owner, 'acknowledge', options, rule);
    this.acknowledgements.push({ ...options, path: scope.node.path, pool: options.pool?.poolName });
  }

  /**
   * The input of the check.
   *
   * @internal
   */
  public _model(order: Order = this._stacks.order()): Model {
    const phases = modelOf(this, order);
    return { ...phases, acknowledgements: sortedBy(this.acknowledgements, JSON.stringify) };
  }

  /** @internal */
  public _placementContext(): PlacementContext {
    const [registry, system] = [this._registry, this._systemPool?._target()];
    const { allPoolsDeclared } = this._settings;
    return {
      spotTaint: this._settings.spotTaint ?? SPOT_TAINT,
      systemTaints: system?.taints ?? [],
      systemMixesArchitectures: system?.mixesArchitectures,
      get hasWindows() {
        return registry.pools.some(({ declared }) => declaresWindows(declared));
      },
      get namesEveryTaint() {
        return allPoolsDeclared && registry.profiles.all.length > 0;
      },
      get permanentTaints() {
        return registry.pools.flatMap(({ declared }) => permanentTaintsOf(declared));
      },
      get startupTaints() {
        return registry.pools.flatMap((pool) => pool.startupTaints);
      },
    };
  }

  /**
   * The Helm provider that the add-on's stack uses for this cluster. Undefined is the stack's default one.
   *
   * @internal
   */
  public _helmProviderFor(addon: IConstruct): TerraformProvider | undefined {
    const stack = TerraformStack.of(addon);
    if (!this.helmProviders.has(stack)) {
      const kubernetes = this._helmAccess(stack);
      const alias = `cluster_${this._stacks.slug}`;
      this.helmProviders.set(stack, kubernetes && addHelmProvider(stack, alias, kubernetes));
    }
    return this.helmProviders.get(stack);
  }

  /**
   * How Helm reaches the cluster from a stack, ready as an argument. Undefined leaves it to the stack's own provider.
   *
   * @internal
   */
  protected abstract _helmAccess(stack: TerraformStack): HelmProviderKubernetes | undefined;

  /**
   * Names what every pool and add-on must wait for.
   *
   * @internal
   */
  protected _setControlPlane(resources: ITerraformDependable[]): void {
    this._registry.controlPlane = { stack: TerraformStack.of(this), resources };
  }
}

/**
 * A set of similar nodes in a cluster, such as a node group. Pods are pinned to it with `pool`.
 *
 * @example
 * const batch = new ArchAwareNodePool(stack, 'Batch', {
 *   cluster,
 *   instanceTypes: ['m7g.xlarge'],
 *   taints: [{ key: 'dedicated', value: 'batch', effect: TaintEffect.NO_SCHEDULE }],
 * });
 * // These pods select the pool and tolerate its taints.
 * new PodPlacement(stack, 'Reports', { cluster, architectures: [Architecture.ARM64], pool: batch });
 */
export abstract class NodePool extends Construct {
  /** The cluster that its nodes join. */
  public readonly cluster: Cluster;

  /** Its name in findings, and the value of its `cdktf-schedulable/pool` label. */
  public readonly poolName: string;

  /**
   * What its props say of its nodes. It is set once the pool has joined the cluster.
   *
   * @internal
   */
  public _declared!: DeclaredPool;

  /**
   * The user's labels and the pool label.
   *
   * @internal
   */
  protected readonly _labels: Labels;

  /** @internal */
  protected readonly _startupTaints: readonly Taint[];

  private readonly options: NodePoolOptions;

  protected constructor(scope: Construct, id: string, cluster: Cluster, options: NodePoolOptions) {
    checkSubclass(new.target, scope, id, 'ExistingNodePool or ArchAwareNodePool');
    super(scope, id);
    const { labels, taints, traitTaints } = options;
    this.cluster = cluster;
    cluster._registry.expect(this);
    cluster._stacks.includeStackOf(this);
    this.options = copyOf({ labels, taints, traitTaints });
    this.poolName = options.poolName ?? poolNameFromId(this);
    cluster._registry.assertNameIsFree(this, this.poolName);
    if (labels?.[POOL_LABEL] !== undefined && labels[POOL_LABEL] !== this.poolName) {
      refuse(this, `labels sets ${POOL_LABEL}, which holds the pool's name, "${this.poolName}". Set poolName instead.`);
    }
    this._labels = { ...this.options.labels, [POOL_LABEL]: this.poolName };
    this._startupTaints = startupTaints(options, cluster._settings);
  }

  /**
   * How a pod is pinned to it.
   *
   * @internal
   */
  public _target(): PoolTarget {
    // EKS gives a Windows pod its address only if it has this selector.
    const os: Labels = declaresWindows(this._declared) ? { [OS_LABEL]: 'windows' } : {};
    return { selector: { [POOL_LABEL]: this.poolName, ...os }, taints: permanentTaintsOf(this._declared) };
  }

  /**
   * The permanent taints of such a node.
   *
   * @internal
   */
  protected _permanentTaints(traits: NodeTraits): Taint[] {
    const taints = permanentTaints(traits, this.options, this.cluster._settings);
    const problem = collisionProblem([...taints, ...this._startupTaints]);
    return problem ? refuse(this, problem) : taints;
  }

  /**
   * Nodes of which the props say no more than this and their labels.
   *
   * @internal
   */
  protected _nodesOf(architecture: Architecture, taints: readonly Taint[]): DeclaredNodes {
    const usual = { [HOSTNAME_LABEL]: UNKNOWN, [ZONE_LABEL]: UNKNOWN, [OS_LABEL]: 'linux' };
    return { taints, labelsByType: [{ ...usual, ...mask(this._labels), [ARCH_LABEL]: architecture }] };
  }

  /**
   * Joins the cluster. Call it last, once nothing can be refused any more.
   *
   * @internal
   */
  protected _register(declared: DeclaredPool, read: PoolPart['read'], install?: TerraformInstall): void {
    this._declared = declared;
    const part = { construct: this, name: this.poolName, startupTaints: this._startupTaints, declared, read, install };
    this.cluster._registry.addPool(part);
  }
}
