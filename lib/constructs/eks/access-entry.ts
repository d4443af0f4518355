import { EksAccessEntry } from '@cdktf/provider-aws/lib/eks-access-entry';
import { EksAccessPolicyAssociation } from '@cdktf/provider-aws/lib/eks-access-policy-association';
import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { EksCluster } from './eks-cluster';
import { reserveAccessEntry } from './principal-entries';
import { Rule } from '../../util/validator';
import { refuse, show } from '../terraform/errors';
import { checkProps } from '../terraform/props';
import * as is from '../terraform/rules';
import { escapeTemplate } from '../terraform/text';

/** One of EKS's access policies, and where it applies. */
export interface AccessPolicy {
  /** Such as `AmazonEKSClusterAdminPolicy`, `AmazonEKSAdminPolicy`, `AmazonEKSEditPolicy` or `AmazonEKSViewPolicy`. */
  readonly policyName: string;

  /**
   * The namespaces in which it applies. A name may end in `*`.
   *
   * @default - the whole cluster
   */
  readonly namespaces?: string[];
}

/** Props of an `AccessEntry`. */
export interface AccessEntryProps {
  /** The cluster to give access to. */
  readonly cluster: EksCluster;

  /** The IAM role or user, with its path. A principal has one entry in a cluster. */
  readonly principalArn: string;

  /**
   * What EKS lets it do.
   *
   * @default - only what RBAC grants to its groups and user name
   */
  readonly policies?: AccessPolicy[];

  /**
   * Its groups, for your own RBAC bindings.
   *
   * @default - none
   */
  readonly kubernetesGroups?: string[];

  /**
   * Its name in Kubernetes.
   *
   * @default - EKS derives one from the ARN and the session
   */
  readonly userName?: string;

  /**
   * The AWS provider of the entry.
   *
   * @default - the cluster's, or in another stack the default one
   */
  readonly awsProvider?: TerraformProvider;
}

export const principalArn: Rule = is.matching(
  /^arn:aws[a-z-]*:iam::\d{12}:(role\/(?!aws-service-role\/)|user\/)\S+$/,
  'the ARN of an IAM role or user, and not of a session or a service-linked role',
);

const policyRule: Rule = is.struct<AccessPolicy>({
  policyName: is.required(
    is.resolved(is.matching(/^A\w+$/, 'the name of an access policy, such as AmazonEKSViewPolicy')),
  ),
  namespaces: is.list(is.string, { min: 1 }),
});

/**
 * Lets an IAM role or user into the cluster. Node roles need none: EKS and Karpenter's construct make theirs.
 *
 * @example
 * new AccessEntry(stack, 'ShopTeam', {
 *   cluster,
 *   principalArn: 'arn:aws:iam::111122223333:role/Shop',
 *   policies: [{ policyName: 'AmazonEKSEditPolicy', namespaces: ['shop'] }],
 * });
 */
export class AccessEntry extends Construct {
  /** The entry. */
  public readonly resource: EksAccessEntry;

  /** One association for each policy, in their order. */
  public readonly associations: EksAccessPolicyAssociation[];

  constructor(scope: Construct, id: string, props: AccessEntryProps) {
    props = checkProps([AccessEntry, new.target], scope, id, props, {
      cluster: is.required(is.instanceOf(EksCluster)),
      principalArn: is.required(principalArn),
      policies: is.spelledOut(is.list(policyRule)),
      kubernetesGroups: is.list(
        is.matching(/^(?!system:)./, 'a group that does not start with system: (for system:masters, use a policy)'),
      ),
      userName: is.all(
        is.matching(/^(?!(system|eks|aws|amazon|iam):)./, 'a name without a prefix that EKS reserves'),
        is.matching(/^(?![^:]*\{\{SessionName)/, 'a name with a colon somewhere before {{SessionName}}'),
      ),
      awsProvider: is.provider('aws'),
    });
    super(scope, id);
    const { cluster, policies = [] } = props;
    const repeated = is.distinct(
      policies.map(({ policyName }) => policyName),
      'policies',
    );
    if (repeated) {
      refuse(this, `${repeated} One policy can list several namespaces.`);
    }
    const other = cluster._accessEntries.get(props.principalArn);
    if (other) {
      refuse(this, `${show(props.principalArn)} already has ${other.text}, and EKS allows a principal one entry.`);
    }
    reserveAccessEntry(cluster, this, props.principalArn, `the access entry ${this.node.path}`);

    const common = { clusterName: cluster.clusterName, provider: cluster._awsProviderFor(this, props.awsProvider) };
    this.resource = new EksAccessEntry(this, 'Resource', {
      ...common,
      principalArn: escapeTemplate(props.principalArn),
      // Left out, the groups of an earlier apply would stay.
      kubernetesGroups: escapeTemplate(props.kubernetesGroups ?? []),
      userName: escapeTemplate(props.userName),
      tags: cluster._tagsWith(),
    });
    this.associations = policies.map(
      ({ policyName, namespaces }) =>
        new EksAccessPolicyAssociation(this, policyName, {
          ...common,
          principalArn: this.resource.principalArn,
          policyArn: `arn:${cluster.partition}:eks::aws:cluster-access-policy/${policyName}`,
          accessScope: { type: namespaces ? 'namespace' : 'cluster', namespaces: escapeTemplate(namespaces) },
        }),
    );
  }
}
