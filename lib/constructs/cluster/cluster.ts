import { HelmProvider, HelmProviderKubernetes } from '@cdktf/provider-helm/lib/provider';
import { App, Aspects, ITerraformDependable, TerraformProvider, TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { NodePool } from './node-pool';
import { PlacementContext } from './placement';
import { permanentTaintsOf, Registry } from './registry';
import { SchedulingReport } from './report';
import { TraitTaints } from './trait-taints';
import { validateStack } from './validation';
import { Acknowledgement } from '../../check/acknowledgement';
import { check, CheckResult } from '../../check/check';
import { SPOT_TAINT, Taint } from '../../kubernetes/taint';
import { FINDING_CODES, FindingCode } from '../../model/finding';
import { ClusterFacts, ClusterProfile, NodeProfile, Phase, WorkloadProfile } from '../../model/profiles';
import { sortedBy } from '../../util/collections';
import { refuse } from '../terraform/errors';
import { checkSubclass, checkArgument } from '../terraform/props';
import * as is from '../terraform/rules';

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
   * The one pool that it is about, as for a DaemonSet that may skip it.
   *
   * @default - any pool
   */
  readonly pool?: NodePool;
}

/** What a kind of cluster tells its pools, its workloads and the check. */
export interface ClusterSettings extends ClusterFacts {
  readonly bootstrapping?: boolean;
  readonly traitTaints?: TraitTaints;
  /** The taint of nodes that the cloud may take back, where it is not `spot=true`. */
  readonly spotTaint?: Taint;
  /** Labels that the cloud gives every node, with values that synth does not know. */
  readonly cloudLabels?: NodeProfile['varyingLabels'];
  /** Taints that every node starts with. */
  readonly startupTaints?: readonly Taint[];
  /** Pods that come with the cluster. One is left out if a declared pod has its role. */
  readonly stockPods?: WorkloadProfile['pods'];
}

/** A Kubernetes cluster that knows its pools and its pods, and checks at synth that the pods can run. */
export abstract class Cluster extends Construct {
  /** @internal */
  public abstract readonly _settings: ClusterSettings;

  /** @internal */
  public readonly _registry: Registry = new Registry();

  /**
   * The pool where add-ons are at home.
   *
   * @internal
   */
  public _systemPool?: NodePool;

  private readonly acknowledgements: Acknowledgement[] = [];
  private readonly stacks = new Set<TerraformStack>();
  private readonly helmProviders = new Map<TerraformStack, TerraformProvider | undefined>();

  protected constructor(scope: Construct, id: string) {
    checkSubclass(new.target, scope, id, 'ExistingCluster');
    super(scope, id);
    this._includeStackOf(this);
  }

  /** Checks the cluster as it is declared so far. Synth does this by itself, and fails on any error. */
  public check(): SchedulingReport {
    return SchedulingReport._of(this._check());
  }

  /**
   * Accepts findings about a construct and those inside it. The report lists them, and warns once there are none.
   *
   * @param scope The add-on, workload, pool or cluster that the findings name.
   * @param options Which findings, and why.
   */
  public acknowledge(scope: IConstruct, options: AcknowledgeOptions): void {
    const owner = this.node.path;
    checkArgument(owner, 'The scope of acknowledge', scope, is.such('a construct', Construct.isConstruct));
    const rule = is.struct<AcknowledgeOptions>({
      code: is.required(is.oneOf(FINDING_CODES.filter((code) => code !== FindingCode.STALE_ACKNOWLEDGEMENT))),
      reason: is.required(is.resolved(is.matching(/\S/, 'a reason in words'))),
      pod: is.resolved(is.string),
      pool: is.such('a pool of this cluster', (pool) => pool instanceof NodePool && pool.cluster === this),
    });
    checkArgument(owner, 'acknowledge', options, rule);
    this.acknowledgements.push({ ...options, path: scope.node.path, pool: options.pool?.poolName });
  }

  /** @internal */
  public _check(): CheckResult {
    const order = this._registry.order();
    const { allPoolsDeclared, hasCni, hasDns, hasServiceProxy, bootstrapping } = this._settings;
    const [now, later] = (bootstrapping ? (['bootstrap', 'steady'] as const) : (['steady'] as const)).map(
      (phase: Phase): ClusterProfile => {
        const { pools, workloads } = this._registry.profiles(phase, order);
        return {
          ...{ allPoolsDeclared, hasCni, hasDns, hasServiceProxy },
          path: this.node.path,
          phase,
          pools,
          workloads: [...this.stockWorkloads(workloads), ...workloads],
          stacksBefore: order.stacksBefore,
        };
      },
    );
    return check(now, later, sortedBy(this.acknowledgements, JSON.stringify));
  }

  /** @internal */
  public _placementContext(): PlacementContext {
    const registry = this._registry;
    return {
      spotTaint: this._settings.spotTaint ?? SPOT_TAINT,
      systemTaints: this._systemPool?._target().taints ?? [],
      get permanentTaints() {
        return registry.pools.flatMap(permanentTaintsOf);
      },
      get startupTaints() {
        return registry.pools.flatMap(({ startupTaints }) => startupTaints);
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
      const alias = `cluster_${this.slug}`;
      this.helmProviders.set(stack, kubernetes && new HelmProvider(stack, `helm_${alias}`, { alias, kubernetes }));
    }
    return this.helmProviders.get(stack);
  }

  /**
   * Has the construct's stack order its parts and run the check. No stack sees the others' Aspects, so each does both.
   *
   * @internal
   */
  public _includeStackOf(construct: IConstruct): void {
    const stack = TerraformStack.of(construct);
    if (this.stacks.has(stack)) {
      return;
    }
    if (App.of(stack).hclOutput) {
      refuse(
        construct,
        "HCL output is on, and CDKTF's HCL is invalid for the helm provider and for preconditions. " +
          'Synthesize JSON: drop `--hcl`, `hclOutput` and SYNTH_HCL_OUTPUT.',
      );
    }
    this.stacks.add(stack);
    Aspects.of(stack).add({ visit: (node) => void (node === stack && this._registry.order().applyTo(stack)) });
    stack.node.addValidation({
      validate: () =>
        validateStack(stack, { report: this.check(), cluster: this, stacks: [...this.stacks], slug: this.slug }),
    });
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

  /** The path as part of a name. A hash keeps apart the paths that would otherwise meet. */
  private get slug(): string {
    const { path, addr } = this.node;
    return /^[A-Za-z0-9/-]{1,100}$/.test(path)
      ? path.replaceAll('/', '_')
      : `${path.replace(/[^\w-]/g, '_').slice(-90)}_${addr.slice(2, 10)}`;
  }

  private stockWorkloads(declared: readonly WorkloadProfile[]): WorkloadProfile[] {
    const isReplaced = (role?: string): boolean =>
      role !== undefined && declared.some(({ pods }) => pods.some((pod) => pod.role === role));
    const pods = this._settings.stockPods?.filter(({ role }) => !isReplaced(role)) ?? [];
    return pods.length > 0 ? [{ path: this.node.path, pods }] : [];
  }
}
