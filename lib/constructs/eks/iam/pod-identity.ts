import { EksPodIdentityAssociation } from '@cdktf/provider-aws/lib/eks-pod-identity-association';
import { IamRole } from '@cdktf/provider-aws/lib/iam-role';
import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { statementRule } from './policy';
import { Role } from './role';
import { subdomainProblem } from '../../../kubernetes/syntax';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { Fields, Rule } from '../../../util/validator';
import { PodIdentityOptions, PodPermissions } from '../../addons/pod-identity-options';
import * as rules from '../../cluster/scheduling-rules';
import { refuse, show } from '../../terraform/errors';
import { checkArgument, checkProps } from '../../terraform/props';
import * as is from '../../terraform/rules';
import { escapeTemplate } from '../../terraform/text';
import * as aws from '../aws-rules';
import { EksCluster } from '../eks-cluster';

/** Props of a `PodIdentity`. */
export interface PodIdentityProps extends PodPermissions {
  /** The cluster in which the pods run. */
  readonly cluster: EksCluster;

  /** The namespace of the service account. */
  readonly namespace: string;

  /** The name of the service account. It need not exist yet. */
  readonly serviceAccount: string;

  /**
   * The AWS provider of the role and the association.
   *
   * @default - the cluster's, or in another stack the default one
   */
  readonly awsProvider?: TerraformProvider;
}

export const POD_PERMISSIONS: Fields<PodPermissions> = {
  roleArn: aws.roleArn,
  awsManagedPolicies: is.resolved(
    is.list(is.matching(/^[\w+=,.@/-]+$/, 'the name of a policy (an ARN belongs in policyArns)')),
  ),
  policyArns: is.spelledOut(is.list(aws.policyArn)),
  statements: is.spelledOut(is.list(statementRule)),
};

const serviceAccountRule: Rule = is.valid(subdomainProblem);

const OPTIONS: Fields<PodIdentityOptions> = {
  ...POD_PERMISSIONS,
  serviceAccount: serviceAccountRule,
  namespace: rules.namespace,
};

export const podIdentityRule: Rule = is.struct(OPTIONS);

const NO_AGENT: StatedFinding = {
  code: FindingCode.POD_IDENTITY_AGENT_MISSING,
  severity: Severity.ERROR,
  headline: 'The cluster has no pod identity agent, so these pods would get no credentials.',
  fix: 'install the EksAddon eks-pod-identity-agent, or use IRSA.',
};

/**
 * Gives the pods of one service account an IAM role, through EKS Pod Identity.
 *
 * @example
 * new PodIdentity(stack, 'Uploads', {
 *   cluster,
 *   namespace: 'shop',
 *   serviceAccount: 'uploader',
 *   statements: [{ actions: ['s3:PutObject'], resources: ['arn:aws:s3:::shop-uploads/*'] }],
 * });
 */
export class PodIdentity extends Construct {
  /** The ARN of the role that the pods assume. */
  public readonly roleArn: string;

  /** The role, unless you gave your own. */
  public readonly role?: IamRole;

  /** The association. Pods get credentials only if they are created after it, so make them depend on it. */
  public readonly association: EksPodIdentityAssociation;

  constructor(scope: Construct, id: string, props: PodIdentityProps) {
    props = checkProps([PodIdentity, new.target], scope, id, props, {
      ...POD_PERMISSIONS,
      cluster: is.required(is.instanceOf(EksCluster)),
      namespace: is.required(rules.namespace),
      serviceAccount: is.required(serviceAccountRule),
      awsProvider: is.provider('aws'),
    });
    super(scope, id);
    const { cluster } = props;
    const account = `${props.namespace}/${props.serviceAccount}`;
    const other = cluster._podIdentities.get(account);
    if (other) {
      refuse(
        this,
        `The service account ${show(account)} already has the pod identity ${other.text}, and EKS allows it one. ` +
          'Put all its permissions there.',
      );
    }
    const role = roleFor(this, props);
    cluster._podIdentities.add(account, this);
    this.roleArn = props.roleArn ?? role!.arn;
    this.role = role?.resource;
    this.association = new EksPodIdentityAssociation(this, 'Association', {
      clusterName: cluster.clusterName,
      namespace: escapeTemplate(props.namespace),
      serviceAccount: escapeTemplate(props.serviceAccount),
      roleArn: escapeTemplate(this.roleArn),
      tags: cluster._tagsWith(),
      dependsOn: role?.policies,
      provider: cluster._awsProviderFor(this, props.awsProvider),
    });
    cluster._stacks.includeStackOf(this);
    cluster._registry.addValidation(this, (pods) => (cluster._hasPodIdentityAgent(pods) ? [] : [NO_AGENT]));
  }
}

/** The identity of a chart's pods. The user must name the service account, since synth does not render the chart. */
export function chartIdentity(
  addon: Construct,
  cluster: EksCluster,
  options: PodIdentityOptions,
  namespace: string,
): PodIdentity {
  const rule = is.struct<PodIdentityOptions & Pick<PodIdentityProps, 'serviceAccount'>>({
    ...OPTIONS,
    serviceAccount: is.required(serviceAccountRule),
  });
  checkArgument(addon.node.path, 'podIdentity', options, rule);
  return new PodIdentity(addon, 'PodIdentity', {
    ...options,
    cluster,
    serviceAccount: options.serviceAccount!,
    namespace: options.namespace ?? namespace,
  });
}

/** A pod has a role of the user's, or one that grants something. */
export function checkPermissions(scope: Construct, props: PodPermissions): void {
  const given = (['awsManagedPolicies', 'policyArns', 'statements'] as const).filter((name) => props[name]?.length);
  if (props.roleArn !== undefined && given.length > 0) {
    refuse(scope, `The pod identity has both roleArn and ${given[0]}. Attach policies to your own role yourself.`);
  }
  if (props.roleArn === undefined && given.length === 0) {
    refuse(scope, 'The pod identity grants nothing. Give it awsManagedPolicies, policyArns, statements or roleArn.');
  }
}

/** A role that only this service account of this cluster can assume, unless the user has one. */
function roleFor(scope: Construct, props: PodIdentityProps): Role | undefined {
  checkPermissions(scope, props);
  if (props.roleArn !== undefined) {
    return undefined;
  }
  const sessionTags = {
    'aws:RequestTag/eks-cluster-arn': props.cluster.clusterArn,
    'aws:RequestTag/kubernetes-namespace': props.namespace,
    'aws:RequestTag/kubernetes-service-account': props.serviceAccount,
  };
  return new Role(scope, 'Role', {
    ...props,
    purpose: props.serviceAccount,
    trust: { service: 'pods.eks.amazonaws.com', tagsSession: true, conditions: { StringEquals: sessionTags } },
  });
}
