import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { IamRolePolicy } from '@cdktf/provider-aws/lib/iam-role-policy';
import { IamRolePolicyAttachment } from '@cdktf/provider-aws/lib/iam-role-policy-attachment';
import { ITerraformDependable, TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { createGrants, Grant, lastPartOf } from './grants';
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

interface RoleProps extends Permissions {
  readonly cluster: EksCluster;
  /** What the role is for, as part of the name that it is created with. */
  readonly purpose: string;
  readonly trust: {
    /** It has one of these two. */
    readonly service?: string;
    readonly oidcProviderArn?: string;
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
  public readonly policies: ITerraformDependable[] = [];

  private readonly partition: string;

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
          Principal: trust.oidcProviderArn ? { Federated: trust.oidcProviderArn } : { Service: trust.service },
          Action: [
            trust.oidcProviderArn ? 'sts:AssumeRoleWithWebIdentity' : 'sts:AssumeRole',
            ...(trust.tagsSession ? ['sts:TagSession'] : []),
          ],
          Condition: trust.conditions,
        },
      ]),
      permissionsBoundary: escapeTemplate(cluster.permissionsBoundaryArn),
      forceDetachPolicies: true,
      tags: cluster._tagsWith(),
      provider,
      // The prefix is only a hint to readers, and differs when the same name comes from a variable.
      lifecycle: { ignoreChanges: ['name_prefix'] },
    });

    this.partition = cluster.partition;
    props.awsManagedPolicies?.forEach((name) => this.attachAwsPolicy(name));
    createGrants(this, {
      arns: props.policyArns ?? [],
      idPrefix: '',
      tokenName: 'Policy',
      create: (name, arn) => this.attach(name, arn),
    });
    if (props.statements?.length) {
      const role = this.resource.name;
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

  /** Takes the policy's name with its path. */
  public attachAwsPolicy(name: string): ITerraformDependable {
    return this.attach(lastPartOf(name), `arn:${this.partition}:iam::aws:policy/${name}`).resource;
  }

  /** A policy that is named twice, as by its name and by its ARN, is attached once. */
  private attach(id: string, arn: string): Grant {
    let attachment = this.node.tryFindChild(id) as IamRolePolicyAttachment | undefined;
    if (!attachment) {
      attachment = new IamRolePolicyAttachment(this, id, {
        role: this.name,
        policyArn: '',
        provider: this.resource.provider,
      });
      this.policies.push(attachment);
    }
    const setArn = (template: string): void => void (attachment!.policyArn = template);
    setArn(escapeTemplate(arn));
    return { resource: attachment, setArn };
  }
}

function namePrefix(cluster: EksCluster, purpose: string): string {
  const suffix = `-${(known(purpose) ?? 'role').replace(/[^\w-]/g, '-').slice(0, MAX_PURPOSE_LENGTH)}-`;
  return (known(cluster._givenName) ?? 'eks').slice(0, MAX_PREFIX_LENGTH - suffix.length) + suffix;
}
