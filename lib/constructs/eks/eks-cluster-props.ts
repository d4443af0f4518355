import { TerraformProvider } from 'cdktf';
import * as aws from './aws-rules';
import { KubeAuth, kubeAuthRule } from './kube-auth';
import { kubernetesVersionRule } from './kubernetes-version';
import { zonesRule } from './network/subnets';
import { EC2_TYPES } from '../../readers/eks/instances/described-types';
import { AWS_LABELS } from '../../readers/eks/labels';
import { IpFamily } from '../../readers/eks/pod-network';
import { Fields } from '../../util/validator';
import { ClusterSettings } from '../cluster/cluster-settings';
import { TraitTaints, traitTaintsRule } from '../cluster/pools/trait-taints';
import * as is from '../terraform/rules';
import { copyOf } from '../terraform/tokens';

/** The props that new and existing EKS clusters share. */
export interface EksClusterProps {
  /** The name of the cluster in EKS. */
  readonly clusterName: string;

  /** The version of the control plane, such as "1.35". Pools follow it unless they name their own. */
  readonly kubernetesVersion: string;

  /** The subnets of nodes, unless a pool names its own. */
  readonly subnetIds: string[];

  /**
   * The availability zone of each of `subnetIds`, in their order, such as `us-west-2a`. Only the check reads it.
   *
   * If `subnetIds` is one token, such as a module's output, list the zones that its subnets cover.
   *
   * @default - those of the subnets that the app declares. Any other subnet counts as a zone whose name is not known.
   */
  readonly zones?: string[];

  /**
   * The security groups of every managed and Karpenter node, in place of the cluster security group.
   *
   * On a cluster that terraform-aws-eks built, give its `node_security_group_id`. The groups must let nodes reach each
   * other and the control plane, and let the control plane reach them. A change replaces the nodes.
   *
   * @default - the cluster security group
   */
  readonly nodeSecurityGroupIds?: string[];

  /**
   * The family of pod and service addresses.
   *
   * @default IpFamily.IPV4
   */
  readonly ipFamily?: IpFamily;

  /**
   * Tags for every AWS resource that the library creates for this cluster.
   *
   * @default - only the AWS provider's default tags
   */
  readonly tags?: Record<string, string>;

  /**
   * The permissions boundary of every IAM role that the library creates for this cluster.
   *
   * @default - no boundary
   */
  readonly permissionsBoundaryArn?: string;

  /**
   * The AWS provider of the cluster, and of its pools and add-ons in the same stack.
   *
   * @default - the stack's default AWS provider
   */
  readonly awsProvider?: TerraformProvider;

  /**
   * Switches off the taints that the library puts on special nodes, such as arm64 or spot ones, in all its pools.
   *
   * @default - arm64, spot, burstable and Windows nodes are tainted
   */
  readonly traitTaints?: TraitTaints;

  /**
   * How Helm logs in to the cluster.
   *
   * @default - as the AWS provider of the chart's stack: its profile or keys, and its assumed role
   */
  readonly kubeAuth?: KubeAuth;
}

export const EKS_CLUSTER_FIELDS: Fields<EksClusterProps> = {
  clusterName: is.required(
    is.matching(/^[A-Za-z0-9][\w-]{0,99}$/, 'up to 100 letters, digits, - and _ that start with a letter or a digit'),
  ),
  kubernetesVersion: is.required(kubernetesVersionRule),
  subnetIds: is.required(aws.subnetIds(1)),
  zones: zonesRule,
  nodeSecurityGroupIds: is.all(is.list(aws.securityGroupId, { min: 1 }), is.distinct),
  ipFamily: is.oneOf(IpFamily),
  tags: aws.tags,
  permissionsBoundaryArn: aws.policyArn,
  awsProvider: is.provider('aws'),
  traitTaints: traitTaintsRule,
  kubeAuth: kubeAuthRule,
};

/** The settings that every EKS cluster has, whoever built it. */
export function eksSettings({ traitTaints }: EksClusterProps): Partial<ClusterSettings> {
  return {
    traitTaints: copyOf(traitTaints),
    cloudLabels: AWS_LABELS,
    cloudTypes: EC2_TYPES,
    poolsSurge: true,
    toleratesResourceTaints: true,
  };
}
