import { Postcondition } from 'cdktf';
import { readBuiltInPool } from '../../../readers/karpenter/auto-mode/pools';
import { NODE_POOL_LABEL } from '../../../readers/karpenter/labels';
import { UNKNOWN } from '../../../util/unknown';
import { Rule } from '../../../util/validator';
import { NodePool } from '../../cluster/cluster';
import { PoolTarget } from '../../cluster/placement/place';
import { declaredNodesOf } from '../../cluster/raw/pool-part';
import { lenientCondition } from '../../terraform/conditions';
import { expression } from '../../terraform/expression';
import { markComplete } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { EksCluster } from '../eks-cluster';

/** A pool that comes with Auto Mode. It launches on-demand nodes of the categories c, m and r, and cannot be changed. */
export enum BuiltInPool {
  /** amd64 and arm64 nodes with the taint `CriticalAddonsOnly`. The arm64 ones have no taint of their own. */
  SYSTEM = 'system',
  /** amd64 nodes with no taint. */
  GENERAL_PURPOSE = 'general-purpose',
}

export const builtInPoolsRule: Rule = is.all(is.resolved(is.list(is.oneOf(BuiltInPool))), is.distinct);

interface BuiltInPools {
  readonly system?: NodePool;
  readonly generalPurpose?: NodePool;
}

/**
 * Adds the cluster's `_builtInPools` to it, for pods to be pinned to, and makes `system` the add-ons' default pool.
 *
 * Where the app has the cluster's resource, what its reader finds takes their place in the check.
 */
export function describeBuiltInPools(
  cluster: EksCluster,
  subnetIds: readonly string[],
  isStillOn: (name: string) => boolean = () => true,
): BuiltInPools {
  const describe = (id: string, name: BuiltInPool): NodePool | undefined =>
    cluster._builtInPools?.includes(name) ? new DescribedPool(cluster, id, name, subnetIds, isStillOn) : undefined;
  const system = describe('BuiltInSystem', BuiltInPool.SYSTEM);
  cluster._systemPool = system;
  return { system, generalPurpose: describe('BuiltInGeneralPurpose', BuiltInPool.GENERAL_PURPOSE) };
}

/** Where the built-in pools do not follow the cluster's props. */
export function builtInPoolNotes(
  { _builtInPools: names }: EksCluster,
  props: { readonly controlPlaneSubnetIds?: string[]; readonly nodeSecurityGroupIds?: string[] },
): string[] {
  const notes = [
    props.controlPlaneSubnetIds &&
      'The built-in pools launch their nodes in controlPlaneSubnetIds. Only pools of your own use subnetIds.',
    props.nodeSecurityGroupIds &&
      'The nodes of the built-in pools have the cluster security group, so it and nodeSecurityGroupIds must admit each other.',
  ];
  return names?.length ? notes.flatMap((note) => note ?? []) : [];
}

/** For the data source of a cluster that is said to be in Auto Mode. */
export function autoModeCondition(cluster: EksCluster): Postcondition[] {
  const names = cluster._builtInPools;
  if (!names) {
    return [];
  }
  const isOn = expression`anytrue([for config in self.compute_config : config.enabled && join(",", sort(config.node_pools)) == ${[...names].sort().join()}])`;
  const problem =
    `autoModePools is [${names.join(', ')}], but the cluster has other built-in pools, or is not in Auto Mode. ` +
    'Set it to the computeConfig.nodePools of `aws eks describe-cluster`.';
  return [lenientCondition(cluster, isOn, problem)];
}

class DescribedPool extends NodePool {
  constructor(
    cluster: EksCluster,
    id: string,
    poolName: BuiltInPool,
    subnetIds: readonly string[],
    isStillOn: (name: string) => boolean,
  ) {
    markComplete(DescribedPool);
    super(cluster, id, cluster, { poolName });
    const nodes = readBuiltInPool(poolName).templates.map(({ nodes: { types, ...rest }, ...template }) =>
      // The order of the apply does not depend on instance types.
      declaredNodesOf({ ...template, nodes: { ...rest, types: [{ name: UNKNOWN, labels: {}, capacity: {} }] } }),
    );
    this._register({ size: 0, nodes }, () => {
      const facts = readBuiltInPool(poolName, cluster._subnets.read(subnetIds, cluster));
      return isStillOn(poolName) ? facts : { templates: facts.templates, startupTaints: [], size: 0 };
    });
  }

  /** @internal */
  public _target(): PoolTarget {
    const mixesArchitectures = this._declared.nodes.length > 1;
    return { ...super._target(), selector: { [NODE_POOL_LABEL]: this.poolName }, mixesArchitectures };
  }
}
