import { EksAccessEntry } from '@cdktf/provider-aws/lib/eks-access-entry';
import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { guardNodeRole, NodeIdentity, nodeIdentityOf, nodeRoleProblem } from '../node-role';
import { KarpenterProps } from './props';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { EksCluster } from '../../eks/eks-cluster';
import { NodeRole } from '../../eks/iam/node-role';
import { reservationsOfRole } from '../../eks/nodes/node-access';
import { refuse, show } from '../../terraform/errors';
import { escapeTemplate } from '../../terraform/text';

export function createNodeIdentity(
  scope: Construct,
  props: KarpenterProps,
  provider?: TerraformProvider,
): NodeIdentity {
  const { cluster, nodeRoleArn, nodePolicyArns: policyArns, createNodeAccessEntry = true } = props;
  const problem = nodeRoleProblem(props, 'Karpenter') ?? accessEntryProblem(props);
  if (problem) {
    refuse(scope, problem);
  }
  const role = nodeRoleArn
    ? undefined
    : new NodeRole(scope, 'NodeRole', { cluster, purpose: 'karpenter-node', policyArns, awsProvider: provider });
  const identity = nodeIdentityOf(props, role);
  const { arn } = identity;
  guardNodeRole(scope, identity, createNodeAccessEntry, {
    nodes: "Karpenter's running nodes",
    fix: 'first remove the pools',
  });
  if (!createNodeAccessEntry) {
    return identity;
  }
  cluster._accessEntries.add(arn, scope, `the node access entry of ${scope.node.path}`);
  cluster._registry.addValidation(scope, () => secondEntryFindings(scope, cluster, arn));
  const accessEntry = new EksAccessEntry(scope, 'NodeAccess', {
    clusterName: cluster.clusterName,
    principalArn: escapeTemplate(arn),
    // The default type, STANDARD, cannot be given the groups that a kubelet needs.
    type: 'EC2_LINUX',
    tags: cluster._tagsWith(),
    dependsOn: role?.policies,
    provider,
  });
  return { ...identity, accessEntry };
}

function accessEntryProblem({ cluster, nodeRoleArn }: KarpenterProps): string | undefined {
  const other = nodeRoleArn && cluster._accessEntries.get(nodeRoleArn);
  return (
    other &&
    `nodeRoleArn, ${show(nodeRoleArn)}, already has ${other.text}. Nodes join only through an entry of type ` +
      'EC2_LINUX, and a role has one entry. Remove the other, or use another role.'
  );
}

/** Each read of a role's `arn` is another token, and only at synth is it safe to resolve and compare them. */
function secondEntryFindings(scope: Construct, cluster: EksCluster, roleArn: string): StatedFinding[] {
  return reservationsOfRole(cluster._accessEntries, scope, roleArn)
    .filter(({ holder }) => holder !== scope)
    .map(({ text }) => ({
      code: FindingCode.ACCESS_MISCONFIGURED,
      severity: Severity.ERROR,
      headline: `The role of its nodes also has ${text}, and EKS allows a role one entry.`,
      fix: 'remove the other entry, or use another role.',
    }));
}
