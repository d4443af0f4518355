import { EksAccessEntry } from '@cdktf/provider-aws/lib/eks-access-entry';
import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { guardNodeRole, NodeIdentity, nodeIdentityOf, nodeRoleProblem } from '../node-role';
import { KarpenterProps } from './props';
import { NodeRole } from '../../eks/iam/node-role';
import { reserveAccessEntry } from '../../eks/principal-entries';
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
  reserveAccessEntry(cluster, scope, arn, `the node access entry of ${scope.node.path}`);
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
