import { EksAccessEntry } from '@cdktf/provider-aws/lib/eks-access-entry';
import { EksAccessPolicyAssociation } from '@cdktf/provider-aws/lib/eks-access-policy-association';
import { ITerraformDependable } from 'cdktf';
import { AutoModeNodePoolProps } from './props';
import { NodePool } from '../../cluster/cluster';
import { AutoModeNodeRole } from '../../eks/auto-mode/roles';
import { sharedWithAutoMode } from '../../eks/nodes/node-access';
import { reservationsOfRole, reserveAccessEntry } from '../../eks/principal-entries';
import { refuse } from '../../terraform/errors';
import { escapeTemplate } from '../../terraform/text';
import { guardNodeRole, NodeIdentity, nodeIdentityOf, nodeRoleProblem } from '../node-role';

interface PoolIdentity extends NodeIdentity {
  /** What lets the nodes join. */
  readonly grants: readonly ITerraformDependable[];
}

/** EKS makes an access entry for the role of the built-in pools alone. */
export function createPoolIdentity(pool: NodePool, props: AutoModeNodePoolProps): PoolIdentity {
  const { cluster, nodeRoleArn, nodePolicyArns: policyArns, createNodeAccessEntry = true } = props;
  const problem = nodeRoleProblem(props, 'the pool') ?? accessEntryProblem(pool, props);
  if (problem) {
    refuse(pool, problem);
  }
  const provider = cluster._awsProviderFor(pool, props.awsProvider);
  const role = nodeRoleArn
    ? undefined
    : new AutoModeNodeRole(pool, 'Role', { cluster, purpose: pool.poolName, policyArns, awsProvider: provider });
  const identity = nodeIdentityOf(props, role);
  const { arn } = identity;
  guardNodeRole(pool, identity, createNodeAccessEntry, {
    nodes: "the pool's running nodes",
    fix: 'add a second pool and move the pods to it',
  });
  cluster._autoModeRoles.add(arn, pool, `the nodes of ${pool.node.path}`);
  if (!createNodeAccessEntry) {
    cluster._registry.addValidation(pool, () =>
      reservationsOfRole(cluster._accessEntries, pool, arn)
        .filter(({ holder }) => holder !== cluster && !(holder instanceof NodePool))
        .map(({ text }) => sharedWithAutoMode(`has ${text}`)),
    );
    return { ...identity, grants: [] };
  }
  reserveAccessEntry(cluster, pool, arn, `the node access entry of ${pool.node.path}`);
  const common = { clusterName: cluster.clusterName, provider };
  const accessEntry = new EksAccessEntry(pool, 'NodeAccess', {
    ...common,
    principalArn: escapeTemplate(arn),
    type: 'EC2',
    tags: cluster._tagsWith(),
    dependsOn: role?.policies,
  });
  const association = new EksAccessPolicyAssociation(pool, 'NodeAccessPolicy', {
    ...common,
    principalArn: accessEntry.principalArn,
    policyArn: `arn:${cluster.partition}:eks::aws:cluster-access-policy/AmazonEKSAutoNodePolicy`,
    accessScope: { type: 'cluster' },
  });
  return { ...identity, accessEntry, grants: [association] };
}

function accessEntryProblem(pool: NodePool, props: AutoModeNodePoolProps): string | undefined {
  const { cluster, nodeRoleArn, createNodeAccessEntry = true } = props;
  const [other] = nodeRoleArn ? reservationsOfRole(cluster._accessEntries, pool, nodeRoleArn) : [];
  return other && createNodeAccessEntry
    ? `nodeRoleArn already has ${other.text}, and a role has one entry. If that is an entry of Auto Mode's nodes, ` +
        'set createNodeAccessEntry to false. Otherwise use another role.'
    : undefined;
}
