import { Construct } from 'constructs';
import { Cluster } from './cluster';
import { TerraformInstall } from './part';
import { validateFinished } from './validation';
import { Phase, WorkloadFacts } from '../../model/profiles';
import { checkSubclass } from '../terraform/props';

/** Something that has pods: an add-on, a placement or a set of manifests. */
export abstract class Workload extends Construct {
  /** The cluster that its pods run in. */
  public readonly cluster: Cluster;

  private isRegistered = false;

  protected constructor(scope: Construct, id: string, cluster: Cluster) {
    checkSubclass(new.target, scope, id, 'HelmAddon, PodPlacement or ExistingWorkloads');
    super(scope, id);
    this.cluster = cluster;
    validateFinished(this, () => this.isRegistered);
  }

  /**
   * Joins the cluster. Call it last, once nothing can be refused any more.
   *
   * @internal
   */
  protected _register(describe: (phase: Phase) => WorkloadFacts, install?: TerraformInstall): void {
    this.cluster._includeStackOf(this);
    this.cluster._registry.addWorkload({ construct: this, describe, install });
    this.isRegistered = true;
  }
}
