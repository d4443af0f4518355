import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { IamRolePolicy } from '@cdktf/provider-aws/lib/iam-role-policy';
import { IamRolePolicyAttachment } from '@cdktf/provider-aws/lib/iam-role-policy-attachment';
import { ITerraformDependable, TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { byStableId, lastPartOf } from './arn-ids';
import { iamDocument, PolicyEffect, policyDocument, PolicyStatement } from './policy';
import { escapeTemplate } from '../../terraform/text';
import { known } from '../../terraform/tokens';
import { EksCluster } from '../eks-cluster';

/** IAM's 64 characters, less the 26 that Terraform appends. */
const MAX_PREFIX_LENGTH = 38;
const MAX_PURPOSE_LENGTH = 20;

export interface Permissions {
  /** Names of policies that AWS manages, with their path: `service-role/AmazonEBSCSIDriverPolicy`. */
  readonly awsManagedPolicies?: readonly string[];
  /** A list that synth can count. Its entries may be tokens. */
  readonly policyArns?: readonly string[];
  readonly statements?: readonly PolicyStatement[];
}

export interface RoleProps extends Permissions {
  readonly cluster: EksCluster;
  /** What the role is for, as part of its name. Changing it replaces the role. */
  readonly purpose: string;
  readonly trust: {
    readonly service: string;
    /** Whether the service passes session tags. */
    readonly tagsSession?: boolean;
    readonly conditions?: object;
  };
  readonly awsProvider?: TerraformProvider;
}

/** An IAM role of a cluster, with the cluster's tags and permissions boundary. */
export class Role extends Construct {
  public readonly resource: IamRole;

  /** Its policies. Whatever uses the role must depend on them, or it starts without them and is deleted after them. */
  public readonly policies: ITerraformDependable[];

  constructor(scope: Construct, id: string, props: RoleProps) {
    super(scope, id);
    const { cluster, trust } = props;
    const provider = cluster._awsProviderFor(scope, props.awsProvider);

    this.resource = new IamRole(this, 'Resource', {
      // A role that comes back under the same name no longer matches its access entry, and a fixed name would
      // collide when the role is replaced create-first with its node group.
      namePrefix: namePrefix(cluster, props.purpose),
      assumeRolePolicy: iamDocument([
        {
          Effect: PolicyEffect.ALLOW,
          Principal: { Service: trust.service },
          Action: ['sts:AssumeRole', ...(trust.tagsSession ? ['sts:TagSession'] : [])],
          Condition: trust.conditions,
        },
      ]),
      permissionsBoundary: escapeTemplate(cluster.permissionsBoundaryArn),
      forceDetachPolicies: true,
      tags: cluster._tagsWith(),
      provider,
    });

    const role = this.resource.name;
    this.policies = [...attachmentsOf(props)].map(
      ([name, arn]) => new IamRolePolicyAttachment(this, name, { role, policyArn: escapeTemplate(arn), provider }),
    );
    if (props.statements?.length) {
      const policy = policyDocument(props.statements);
      this.policies.push(new IamRolePolicy(this, 'InlinePolicy', { name: 'permissions', role, policy, provider }));
    }
  }

  public get arn(): string {
    return this.resource.arn;
  }

  public get name(): string {
    return this.resource.name;
  }
}

/** Policy ARNs by construct id. */
function attachmentsOf({ cluster, awsManagedPolicies = [], policyArns = [] }: RoleProps): Map<string, string> {
  const managed = awsManagedPolicies.map((name): [string, string] => [
    lastPartOf(name),
    `arn:${cluster.partition}:iam::aws:policy/${name}`,
  ]);
  return new Map([...managed, ...byStableId(policyArns, 'Policy')]);
}

function namePrefix(cluster: EksCluster, purpose: string): string {
  const suffix = `-${(known(purpose) ?? 'role').replace(/[^\w-]/g, '-').slice(0, MAX_PURPOSE_LENGTH)}-`;
  return (known(cluster._givenName) ?? 'eks').slice(0, MAX_PREFIX_LENGTH - suffix.length) + suffix;
}
