import { Construct } from 'constructs';
import { Cluster } from './cluster';
import { WorkloadPart } from './part';
import { checkSubclass } from '../terraform/props';

/**
 * Something that has pods: an add-on, a placement or a set of manifests.
 *
 * @example
 * const metrics = new MetricsServer(stack, 'MetricsServer', { cluster });
 * SchedulingAssertions.of(cluster).canRunOn(metrics, cluster.systemPool);
 */
export abstract class Workload extends Construct {
  /** The cluster that its pods run in. */
  public readonly cluster: Cluster;

  protected constructor(scope: Construct, id: string, cluster: Cluster) {
    checkSubclass(new.target, scope, id, 'HelmAddon, PodPlacement or ExistingWorkloads');
    super(scope, id);
    this.cluster = cluster;
    cluster._registry.expect(this);
    cluster._stacks.includeStackOf(this);
  }

  /**
   * Joins the cluster. Call it last, once nothing can be refused any more.
   *
   * @internal
   */
  protected _register(part: Omit<WorkloadPart, 'construct'>): void {
    this.cluster._registry.addWorkload({ ...part, construct: this });
  }
}
