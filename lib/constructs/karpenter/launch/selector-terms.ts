import { LaunchPlan } from './plan';
import { EksCluster } from '../../eks/eks-cluster';
import { Refuse } from '../../terraform/errors';
import { expression } from '../../terraform/expression';
import { isToken } from '../../terraform/tokens';

/** The most terms that a selector takes. It is repeated here so that a pool without overrides never reads the table. */
export const MAX_TERMS = 30;

/** The fields of a class that choose its subnets and security groups, before `nodeClassSpec` is merged in. */
export function networkTerms(cluster: EksCluster, plan: LaunchPlan, refuse: Refuse): object {
  const { subnetIds = cluster.subnetIds, nodeClassSpec = {} } = plan.props;
  return {
    subnetSelectorTerms: idTerms(subnetIds),
    securityGroupSelectorTerms: nodeClassSpec.securityGroupSelectorTerms
      ? undefined
      : securityGroupTerms(cluster, plan, refuse),
  };
}

function securityGroupTerms(cluster: EksCluster, { poolName, props }: LaunchPlan, refuse: Refuse): unknown {
  const ids = cluster._nodeSecurityGroups.attachTo(poolName, props.securityGroupIds);
  if (ids.length > MAX_TERMS) {
    refuse(
      `securityGroupIds and the cluster's nodeSecurityGroupIds are ${ids.length} groups, and Karpenter takes ${MAX_TERMS}. Remove some.`,
    );
  }
  return idTerms(ids);
}

function idTerms(ids: unknown): unknown {
  return isToken(ids) ? expression`[for id in ${ids} : { id = id }]` : (ids as string[]).map((id) => ({ id }));
}
