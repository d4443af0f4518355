/** The role of launched nodes, which is one for a Karpenter controller and one for each pool of Auto Mode. */
import { EksAccessEntry } from '@cdktf/provider-aws/lib/eks-access-entry';
import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { lastPartOf } from '../eks/iam/grants';
import { Role } from '../eks/iam/role';
import { ChangeGuard } from '../terraform/change-guard';
import { call } from '../terraform/expression';
import { escapeTemplate } from '../terraform/text';
import { isToken } from '../terraform/tokens';

/** Who the nodes are, to AWS and to the cluster. */
export interface NodeIdentity {
  readonly arn: string;
  readonly name: string;
  readonly role?: IamRole;
  readonly accessEntry?: EksAccessEntry;
}

interface NodeRoleProps {
  readonly nodeRoleArn?: string;
  readonly nodePolicyArns?: readonly string[];
  readonly createNodeAccessEntry?: boolean;
}

/** Why the props contradict each other. `creator` is what would create the role. */
export function nodeRoleProblem(props: NodeRoleProps, creator: string): string | undefined {
  if (props.nodeRoleArn === undefined) {
    return props.createNodeAccessEntry === false
      ? 'createNodeAccessEntry is false, but a new role has no entry. Drop it, or set nodeRoleArn.'
      : undefined;
  }
  return props.nodePolicyArns?.length
    ? `nodePolicyArns is for a role that ${creator} creates. Attach the policies to nodeRoleArn yourself.`
    : undefined;
}

/** `role` is the one that the library created, for want of `nodeRoleArn`. */
export function nodeIdentityOf({ nodeRoleArn }: NodeRoleProps, role?: Role): NodeIdentity {
  const arn = nodeRoleArn ?? role!.arn;
  return { arn, name: role?.name ?? roleNameIn(arn), role: role?.resource };
}

/** Fails the plan that would lock running nodes out of the cluster. */
export function guardNodeRole(
  scope: Construct,
  { arn, role }: NodeIdentity,
  ownsEntry: boolean,
  { nodes, fix }: { readonly nodes: string; readonly fix: string },
): void {
  new ChangeGuard(scope, 'NodeRoleGuard', {
    values: { role: escapeTemplate(arn), owns_role: role !== undefined, owns_entry: ownsEntry },
    problem: () =>
      `This plan would take the role or the access entry from ${nodes}, which all lose the cluster at once, or only ` +
      `the apply knows nodeRoleArn. Undo the edit of nodeRoleArn or createNodeAccessEntry, or ${fix}.`,
  });
}

function roleNameIn(arn: string): string {
  return isToken(arn) ? Token.asString(call('basename', arn)) : lastPartOf(arn);
}
