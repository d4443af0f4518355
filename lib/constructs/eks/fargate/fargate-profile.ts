import { EksFargateProfile } from '@cdktf/provider-aws/lib/eks-fargate-profile';
import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { ITerraformDependable, TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { securityGroupFindings } from './security-groups';
import { FargateSelector, selectorsRule } from './selectors';
import { Fields } from '../../../util/validator';
import { nameFromId } from '../../cluster/pools/name';
import { refuse, show } from '../../terraform/errors';
import { call } from '../../terraform/expression';
import { checkProps } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { escapeTemplate } from '../../terraform/text';
import * as aws from '../aws-rules';
import { EksCluster } from '../eks-cluster';
import { Role } from '../iam/role';

/** Props of `FargateProfile`. */
export interface FargateProfileProps {
  /** The cluster whose pods it captures. */
  readonly cluster: EksCluster;

  /** It captures each new pod that matches any one of these. By default EKS allows five. */
  readonly selectors: FargateSelector[];

  /**
   * The subnets of its pods. They must be private.
   *
   * @default - the cluster's `subnetIds`
   */
  readonly subnetIds?: string[];

  /**
   * Its exact name, for pods that choose it with the label `eks.amazonaws.com/fargate-profile`.
   *
   * A change to a profile creates the new one before the old one goes, so change this name with it.
   *
   * @default - its id in kebab case, and a suffix that is new with each replacement
   */
  readonly profileName?: string;

  /**
   * A pod execution role of your own. Its ARN may have no path.
   *
   * @default - a new role with AmazonEKSFargatePodExecutionRolePolicy
   */
  readonly podExecutionRoleArn?: string;

  /**
   * More managed policies for the role that it creates, as Fargate's log router needs. The pods do not get them.
   *
   * @default - only what pulls images from ECR
   */
  readonly podExecutionPolicyArns?: string[];

  /**
   * Tags for the profile, beside the cluster's.
   *
   * @default - only the cluster's
   */
  readonly tags?: Record<string, string>;

  /**
   * What must exist before it, such as the route of its subnets to a NAT gateway.
   *
   * @default - only the cluster and its role
   */
  readonly dependsOn?: ITerraformDependable[];

  /**
   * The AWS provider of the profile and its role.
   *
   * @default - the cluster's, or in another stack the default one
   */
  readonly awsProvider?: TerraformProvider;
}

const FIELDS: Fields<FargateProfileProps> = {
  cluster: is.required(is.instanceOf(EksCluster)),
  selectors: is.required(selectorsRule),
  subnetIds: aws.subnetIds(1),
  profileName: is.matching(
    /^(?!eks-)[A-Za-z0-9][\w-]{0,99}$/,
    'up to 100 letters, digits, - and _ that start with a letter or a digit, and not with eks-',
  ),
  podExecutionRoleArn: is.all(aws.roleArn, is.matching(/:role\/[^/]+$/, 'an ARN without a path, as role/name is')),
  podExecutionPolicyArns: aws.nodePolicyArns,
  tags: aws.tags,
  dependsOn: is.dependables,
  awsProvider: is.provider('aws'),
};

const SUFFIX_LENGTH = 8;

/** Each pod gets the whole name as the value of a label. */
const MAX_PREFIX_LENGTH = 63 - SUFFIX_LENGTH - 1;

/**
 * Runs the pods of some namespaces on Fargate.
 *
 * The check does not look for a pool for those pods, and reports any that Fargate cannot run.
 *
 * @example
 * new FargateProfile(stack, 'Shop', {
 *   cluster,
 *   selectors: [{ namespace: 'shop-*' }, { namespace: 'default', labels: { compute: 'fargate' } }],
 * });
 */
export class FargateProfile extends Construct {
  /** The cluster whose pods it captures. */
  public readonly cluster: EksCluster;

  /** The `aws_eks_fargate_profile`, for overrides, and for `dependsOn` of your own resources that make its pods. */
  public readonly resource: EksFargateProfile;

  /** The pod execution role, unless you gave your own. */
  public readonly role?: IamRole;

  constructor(scope: Construct, id: string, props: FargateProfileProps) {
    props = checkProps([FargateProfile, new.target], scope, id, props, FIELDS);
    super(scope, id);
    const { cluster, profileName, podExecutionRoleArn, podExecutionPolicyArns: policyArns, awsProvider } = props;
    const name = profileName ?? prefixFor(this);
    this.cluster = cluster;
    this.refuseConflicts(props, name);

    const provider = cluster._awsProviderFor(this, awsProvider);
    const role = podExecutionRoleArn
      ? undefined
      : new Role(this, 'Role', {
          cluster,
          purpose: 'fargate',
          trust: trustOf(cluster),
          awsManagedPolicies: ['AmazonEKSFargatePodExecutionRolePolicy'],
          policyArns,
          awsProvider,
        });
    this.role = role?.resource;
    // The check and the order find it as they find any other resource of this type.
    this.resource = new EksFargateProfile(this, 'Resource', {
      ...escapeTemplate({
        podExecutionRoleArn: podExecutionRoleArn ?? role!.arn,
        subnetIds: props.subnetIds ?? cluster.subnetIds,
        selector: props.selectors,
      }),
      clusterName: cluster.clusterName,
      fargateProfileName: profileName
        ? escapeTemplate(profileName)
        : `${name}-${call('substr', call('uuid'), 0, SUFFIX_LENGTH)}`,
      tags: cluster._tagsWith(props.tags),
      dependsOn: [...(role?.policies ?? []), ...(props.dependsOn ?? [])],
      // A profile cannot be changed. Deleting it stops its pods, and their successors must find the new one there.
      // The provider has no name prefix, so the suffix is one that Terraform reads only when it creates a profile.
      lifecycle: { createBeforeDestroy: true, ignoreChanges: profileName ? undefined : ['fargate_profile_name'] },
      provider,
    });
    cluster._registry.addProfile(name, this);
    cluster._stacks.includeStackOf(this);
    cluster._registry.addValidation(this, () => securityGroupFindings(cluster));
  }

  private refuseConflicts({ cluster, tags = {}, ...props }: FargateProfileProps, name: string): void {
    const other = cluster._registry.profiles.get(name);
    const problem = other
      ? `The profile name ${show(name)} is taken by ${other.text}. Give one of them another profileName.`
      : props.podExecutionRoleArn && props.podExecutionPolicyArns
        ? 'podExecutionPolicyArns has no effect with podExecutionRoleArn. Attach policies to your own role yourself.'
        : aws.tagCountProblem('The profile', [cluster.tags, tags]);
    if (problem) {
      refuse(this, problem);
    }
  }
}

function prefixFor(profile: Construct): string {
  const name = nameFromId(profile, 'profile').slice(0, MAX_PREFIX_LENGTH);
  return `${name}-`.startsWith('eks-')
    ? refuse(
        profile,
        `The id ${show(profile.node.id)} makes a name that starts with eks-, which EKS reserves. Set profileName.`,
      )
    : name;
}

/** Only the profiles of this cluster can use the role. */
function trustOf({ clusterArn }: EksCluster): { service: string; conditions: object } {
  const profiles = `${call('replace', clusterArn, ':cluster/', ':fargateprofile/')}/*`;
  return { service: 'eks-fargate-pods.amazonaws.com', conditions: { ArnLike: { 'aws:SourceArn': profiles } } };
}
