import { TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { Cluster } from '../cluster/cluster';
import { refuse } from '../terraform/errors';

/** Whether a statement allows or denies. */
export enum PolicyEffect {
  /** Grants the actions. */
  ALLOW = 'Allow',
  /** Forbids them, whatever else grants them. */
  DENY = 'Deny',
}

/** One statement of an IAM policy. */
export interface PolicyStatement {
  /** Such as `s3:GetObject`. */
  readonly actions: string[];

  /** ARNs, or `*`. An IAM variable such as `${aws:username}` reaches IAM as written. */
  readonly resources: string[];

  /**
   * A name for the statement, of letters and digits.
   *
   * @default - no name
   */
  readonly sid?: string;

  /**
   * Whether it allows or denies.
   *
   * @default PolicyEffect.ALLOW
   */
  readonly effect?: PolicyEffect;

  /**
   * IAM's `Condition`: for each operator, the keys and their values.
   *
   * @default - it always applies
   */
  readonly conditions?: Record<string, any>;
}

/** What pods may do in AWS: a role of your own, or the policies of a new one. */
export interface PodPermissions {
  /**
   * A role of your own that trusts `pods.eks.amazonaws.com`.
   *
   * @default - a new role with the policies given here
   */
  readonly roleArn?: string;

  /**
   * Policies that AWS manages, by name and path, such as `service-role/AmazonEBSCSIDriverPolicy`.
   *
   * They work in every partition.
   *
   * @default - none
   */
  readonly awsManagedPolicies?: string[];

  /**
   * Other managed policies.
   *
   * @default - none
   */
  readonly policyArns?: string[];

  /**
   * The statements of an inline policy.
   *
   * @default - no inline policy
   */
  readonly statements?: PolicyStatement[];
}

/** An IAM role for the pods of an add-on, through EKS Pod Identity. */
export interface PodIdentityOptions extends PodPermissions {
  /**
   * The service account that its pods run under.
   *
   * @default - that of an EKS add-on or a chart's controller which the library knows. Otherwise it is required.
   */
  readonly serviceAccount?: string;

  /**
   * The namespace of the service account.
   *
   * @default - that of the release, or of an EKS add-on which the library knows
   */
  readonly namespace?: string;
}

/** A cluster that can give pods an identity in its cloud. */
interface IdentitySource {
  /** Checks the options, and returns the association. */
  readonly _grantIdentity: (addon: Construct, options: PodIdentityOptions, namespace: string) => TerraformResource;
}

/** Has the cluster create the identity of a chart's pods, if they are to have one. */
export function grantIdentity(
  addon: Construct,
  cluster: Cluster & Partial<IdentitySource>,
  namespace: string,
  options?: PodIdentityOptions,
): TerraformResource | undefined {
  if (options && !cluster._grantIdentity) {
    refuse(addon, `podIdentity needs an EKS cluster, and ${cluster.node.path} is none. Remove it.`);
  }
  return options && cluster._grantIdentity!(addon, options, namespace);
}
