import { ITerraformDependable, TerraformResource } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { AddonPods, AddonPodsProps } from './addon-pods';
import { stageOf } from './addon-stage';
import { POD_ARGUMENTS } from './overridden';
import { Phase } from '../../model/cluster';
import { withRemarks } from '../../model/remarks';
import { Stage } from '../../model/stage';
import { WorkloadFacts } from '../../model/workload';
import { roleOf } from '../../readers/components';
import { Fields } from '../../util/validator';
import { Cluster } from '../cluster/cluster';
import { PLACEMENT_FIELDS, PlacementOptions } from '../cluster/placement/options';
import { Placer } from '../cluster/placement/placer';
import { Workload } from '../cluster/workload';
import { Configuration } from '../terraform/configuration';
import { watchOverrides } from '../terraform/overrides';
import * as is from '../terraform/rules';

/** What every add-on takes. */
export interface AddonOptions extends PlacementOptions {
  /**
   * Add-ons that must be installed first, such as one whose CRDs this one uses. They may be in other stacks.
   *
   * An add-on whose release or resource this one refers to needs no mention.
   *
   * @default - only the cluster's fixed order
   */
  readonly after?: Addon[];

  /**
   * Other resources that must exist first.
   *
   * @default - none
   */
  readonly dependsOn?: ITerraformDependable[];
}

/** How an add-on is installed, beyond what its options say. */
export interface Installed {
  readonly pods: AddonPods;
  /** They wait for the earlier stages, and the later stages wait for them. */
  readonly resources: readonly TerraformResource[];
  /** The apply waits until its pods run. */
  readonly waits: boolean;
  /** The stage that its kind calls for, where its pods do not give it away. */
  readonly stage?: Stage;
  /** The add-ons that it waits for beside those in `after`. Asked late. */
  readonly alsoAfter?: () => IConstruct[];
  /** The resources that it waits for beside those in `dependsOn`. Asked late. */
  readonly alsoDependsOn?: () => readonly ITerraformDependable[];
  /** More for the check: its findings, its notes, and pods that it does not install. */
  readonly extra?: (phase: Phase, configuration: Configuration) => Partial<Omit<WorkloadFacts, 'removals' | 'objects'>>;
}

/**
 * Something that Terraform installs into the cluster, with its pods placed and checked.
 *
 * @example
 * const certManager = new CertManager(stack, 'CertManager', { cluster });
 * new ExternalSecrets(stack, 'ExternalSecrets', { cluster, after: [certManager] });
 */
export abstract class Addon extends Workload {
  private readonly placer: Placer;
  private readonly after: Addon[];
  private readonly dependsOn: ITerraformDependable[];

  protected constructor(scope: Construct, id: string, cluster: Cluster, options: AddonOptions) {
    super(scope, id, cluster);
    this.placer = new Placer(this, cluster, options);
    this.after = [...(options.after ?? [])];
    this.dependsOn = [...(options.dependsOn ?? [])];
  }

  /**
   * Applies the placement options to its pods, and refuses values that Kubernetes would.
   *
   * @internal
   */
  protected _place(props: AddonPodsProps): AddonPods {
    return new AddonPods(this, this.placer, props);
  }

  /**
   * Joins the cluster and takes its place in the order. Call it last.
   *
   * @internal
   */
  protected _join({ pods, resources, waits, stage, alsoAfter, alsoDependsOn, extra }: Installed): void {
    const registry = this.cluster._registry;
    const { after, dependsOn } = this;
    const overrides = watchOverrides(resources[0], POD_ARGUMENTS);
    this._register({
      provides: pods.declaredRoles,
      read: (phase, pools, configuration) => {
        const overridden = overrides();
        if (overridden?.instances.length === 0) {
          return { pods: [] };
        }
        const { findings, notes, pods: otherPods = [], ...more } = extra?.(phase, configuration) ?? {};
        const own = withRemarks(pods.facts(waits, overridden), { findings, notes });
        return { ...own, ...more, pods: [...own.pods, ...otherPods], removals: pods.removalsAmong(pools) };
      },
      install: {
        stage: (needs) => stageOf(needs, stage, registry.partOf(this.cluster._systemPool)),
        needs: (roles) => ({
          pods: pods.models(waits).map((pod) => ({ ...pod, role: roleOf(pod, roles) })),
          removals: pods.removals,
          pool: registry.partOf(pods.pool),
        }),
        resources,
        get after() {
          return [...after, ...(alsoAfter?.() ?? [])];
        },
        get dependsOn() {
          return [...dependsOn, ...(alsoDependsOn?.() ?? [])];
        },
      },
    });
  }
}

export const ADDON_FIELDS: Fields<AddonOptions> = {
  ...PLACEMENT_FIELDS,
  after: is.resolved(is.list(is.instanceOf(Addon))),
  dependsOn: is.dependables,
};
