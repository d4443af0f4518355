import { Construct } from 'constructs';
import * as is from '../../terraform/rules';
import { Cluster, NodePool } from '../cluster';
import { excludeRule, manifestsRule, readingManifests } from './manifest-files';
import { Labels } from '../../../kubernetes/labels';
import { Taint } from '../../../kubernetes/taint';
import { PoolModel } from '../../../model/pool';
import { UNGROUPED_PATH } from '../../../readers/node-sources/node-lists';
import { readPoolFiles } from '../../../readers/node-sources/pool-files';
import { selectorOf } from '../../../readers/node-sources/selector';
import { named } from '../../../readers/nodes/found-pool';
import { isStateTaint } from '../../../readers/nodes/listed-pools';
import { suggestion } from '../../../util/suggestion';
import { UNKNOWN } from '../../../util/unknown';
import { Fields } from '../../../util/validator';
import { refuse, show } from '../../terraform/errors';
import { checkProps, markComplete } from '../../terraform/props';
import { mask } from '../../terraform/tokens';
import { PoolTarget } from '../placement/place';
import { poolNameFromId } from '../pools/name';
import { declaredNodesOf } from '../raw/pool-part';

/** Props of `ExistingNodes`. */
export interface ExistingNodesProps {
  /** The cluster that the nodes are in. */
  readonly cluster: Cluster;

  /**
   * Files of YAML or JSON, or folders of them. A relative path starts at the working directory.
   *
   * They hold Node objects, Karpenter's NodePools with their classes, eksctl's ClusterConfigs, the output of
   * `terraform show -json` or synthesized stacks. Everything else in them is ignored.
   */
  readonly manifests: string[];

  /**
   * Glob patterns of the files and folders to leave out. One with no slash matches a name at any depth.
   *
   * @default - only what is no manifest is left out
   */
  readonly exclude?: string[];
}

const FIELDS: Fields<ExistingNodesProps> = {
  cluster: is.required(is.instanceOf(Cluster)),
  manifests: is.required(manifestsRule),
  exclude: excludeRule,
};

/**
 * Pools that something else creates, read from its files or from a running cluster's Nodes. It creates nothing.
 *
 * @example
 * const running = new ExistingCluster(stack, 'Running', { kubeconfigPath: '~/.kube/config' });
 * // kubectl get nodes -o yaml > nodes.yaml
 * const nodes = new ExistingNodes(stack, 'Nodes', { cluster: running, manifests: ['nodes.yaml'] });
 * new MetricsServer(stack, 'MetricsServer', { cluster: running, pool: nodes.pool('workers') });
 */
export class ExistingNodes extends Construct {
  /** One for each node group or NodePool, and one, named after this construct, for the Nodes that are in none. */
  public readonly pools: NodePool[];

  constructor(scope: Construct, id: string, props: ExistingNodesProps) {
    props = checkProps([ExistingNodes, new.target], scope, id, props, FIELDS);
    super(scope, id);
    const { cluster, manifests, exclude } = props;
    const clusterName = mask(cluster._identity.givenName);
    const { pools, rest } = readingManifests(this, () => readPoolFiles(manifests, { exclude, clusterName }));
    const names = new Set<string>();
    this.pools = pools
      .map((pool) => (pool.path === UNGROUPED_PATH ? { ...pool, names: [poolNameFromId(this)] } : pool))
      .map((pool) => new ReadNodePool(this, cluster, named(pool, names)));
    cluster._registry.addWorkload({ construct: this, read: () => rest });
  }

  /**
   * One of its pools, to pin an add-on to or to assert on.
   *
   * @param poolName As the report shows it.
   */
  public pool(poolName: string): NodePool {
    const names = this.pools.map((each) => each.poolName);
    return (
      this.pools[names.indexOf(poolName)] ??
      refuse(this, `It has no pool ${show(poolName)}. ${suggestion(poolName, names)}`)
    );
  }
}

class ReadNodePool extends NodePool {
  private readonly selector: Labels;

  constructor(owner: Construct, cluster: Cluster, pool: PoolModel) {
    markComplete(ReadNodePool);
    const options = { poolName: pool.name, startupTaints: tolerable(pool.startupTaints) };
    super(owner, `Pool${owner.node.children.length}`, cluster, options);
    this.selector = selectorOf(pool);
    const nodes = pool.templates.map((template) =>
      declaredNodesOf({ ...template, taints: tolerable(template.taints) }),
    );
    this._register({ size: pool.size, autoscaled: pool.scaler === 'autoscaler', nodes }, () => pool);
  }

  /** @internal */
  public _target(): PoolTarget {
    return { ...super._target(), selector: this.selector };
  }
}

/** The taints that an add-on's tolerations are written from. One whose value is unknown is tolerated by its key. */
function tolerable(taints: readonly Taint[]): Taint[] {
  return taints
    .filter((taint) => !isStateTaint(taint) && ![taint.key, taint.effect].includes(UNKNOWN))
    .map(({ key, value, effect }) => ({ key, ...(value && value !== UNKNOWN && { value }), effect }));
}
