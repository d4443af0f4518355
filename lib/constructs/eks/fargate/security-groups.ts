import { TerraformStack } from 'cdktf';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { ACKNOWLEDGE } from '../../../model/remarks';
import { identityOf } from '../../terraform/deployed';
import { isToken } from '../../terraform/tokens';
import { EksCluster } from '../eks-cluster';

const APART: StatedFinding = {
  code: FindingCode.NODE_SECURITY_GROUP_UNKNOWN,
  severity: Severity.WARNING,
  headline: 'Its pods get the cluster security group, and nodeSecurityGroupIds gives the nodes others in its place.',
  details: ['Without rules between the two, pods on Fargate and pods on nodes cannot reach DNS or each other.'],
  fix: `let the groups admit each other, and ${ACKNOWLEDGE}.`,
};

/** Call it at synth, since pools can come later. */
export function securityGroupFindings(cluster: EksCluster): StatedFinding[] {
  const { given } = cluster._nodeSecurityGroups;
  const identity = (id: string): string => identityOf(id, TerraformStack.of(cluster));
  const isClusters = (id: string): boolean => identity(id) === identity(cluster.clusterSecurityGroupId);
  return given && cluster._registry.pools.length > 0 && (isToken(given) || !given.some(isClusters)) ? [APART] : [];
}
