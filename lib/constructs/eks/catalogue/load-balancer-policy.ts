import { PolicyStatement } from '../../addons/pod-identity-options';
import { actions } from '../iam/statements';

const ELB = 'elasticloadbalancing';

/** The controller puts the cluster's name in this tag on all that it creates. */
const REQUESTED = 'aws:RequestTag/elbv2.k8s.aws/cluster';
const PRESENT = 'aws:ResourceTag/elbv2.k8s.aws/cluster';

/** What the load balancer controller may do. Where IAM supports a condition on the tag, only to this cluster's resources. */
export function loadBalancerStatements(partition: string, clusterName: string): PolicyStatement[] {
  const elb = (...kinds: string[]): string[] => kinds.map((kind) => `arn:${partition}:${ELB}:*:*:${kind}/*`);
  const securityGroups = [`arn:${partition}:ec2:*:*:security-group/*`];
  const tagged = elb('loadbalancer/app', 'loadbalancer/net', 'targetgroup');
  const isOwn = { StringEquals: { [PRESENT]: clusterName } };
  const keepsOwner = { ...isOwn, Null: { [REQUESTED]: 'true' } };
  return [
    { sid: 'Read', actions: READ, resources: ['*'] },
    {
      sid: 'CreateServiceRole',
      actions: ['iam:CreateServiceLinkedRole'],
      resources: ['*'],
      conditions: { StringEquals: { 'iam:AWSServiceName': `${ELB}.amazonaws.com` } },
    },
    {
      // It opens the nodes' groups too, which it does not own.
      sid: 'ManageIngress',
      actions: actions('ec2', 'CreateSecurityGroup AuthorizeSecurityGroupIngress RevokeSecurityGroupIngress'),
      resources: ['*'],
    },
    {
      sid: 'TagNewSecurityGroups',
      actions: ['ec2:CreateTags'],
      resources: securityGroups,
      conditions: { StringEquals: { 'ec2:CreateAction': 'CreateSecurityGroup', [REQUESTED]: clusterName } },
    },
    {
      sid: 'Create',
      actions: actions(ELB, 'CreateLoadBalancer CreateTargetGroup'),
      resources: ['*'],
      conditions: { StringEquals: { [REQUESTED]: clusterName } },
    },
    {
      sid: 'TagNew',
      actions: actions(ELB, 'AddTags'),
      resources: tagged,
      conditions: {
        StringEquals: {
          [`${ELB}:CreateAction`]: ['CreateLoadBalancer', 'CreateTargetGroup'],
          [REQUESTED]: clusterName,
        },
      },
    },
    {
      sid: 'RetagOwn',
      actions: [...actions('ec2', 'CreateTags DeleteTags'), ...actions(ELB, 'AddTags RemoveTags')],
      resources: [...securityGroups, ...tagged],
      conditions: keepsOwner,
    },
    { sid: 'ChangeOwn', actions: CHANGE, resources: ['*'], conditions: isOwn },
    { sid: 'ManageListeners', actions: LISTENERS, resources: ['*'] },
    {
      sid: 'TagListeners',
      actions: actions(ELB, 'AddTags RemoveTags'),
      resources: elb('listener/app', 'listener/net', 'listener-rule/app', 'listener-rule/net'),
    },
    {
      // A TargetGroupBinding names a group that something else made.
      sid: 'ManageTargets',
      actions: actions(ELB, 'RegisterTargets DeregisterTargets'),
      resources: elb('targetgroup'),
    },
    { sid: 'Protect', actions: PROTECT, resources: ['*'] },
  ];
}

const READ = [
  ...actions('acm', 'DescribeCertificate ListCertificates'),
  ...actions('cognito-idp', 'DescribeUserPoolClient'),
  ...actions(
    'ec2',
    `DescribeAccountAttributes DescribeAddresses DescribeAvailabilityZones DescribeCoipPools DescribeInstances
    DescribeInternetGateways DescribeIpamPools DescribeNetworkInterfaces DescribeRouteTables DescribeSecurityGroups
    DescribeSubnets DescribeTags DescribeVpcPeeringConnections DescribeVpcs GetCoipPoolUsage GetSecurityGroupsForVpc`,
  ),
  ...actions(
    ELB,
    `DescribeCapacityReservation DescribeListenerAttributes DescribeListenerCertificates DescribeListeners
    DescribeLoadBalancerAttributes DescribeLoadBalancers DescribeRules DescribeSSLPolicies DescribeTags
    DescribeTargetGroupAttributes DescribeTargetGroups DescribeTargetHealth DescribeTrustStores`,
  ),
  ...actions('iam', 'GetServerCertificate ListServerCertificates'),
];

const CHANGE = [
  ...actions('ec2', 'DeleteSecurityGroup'),
  ...actions(
    ELB,
    `DeleteLoadBalancer DeleteTargetGroup ModifyCapacityReservation ModifyIpPools ModifyListenerAttributes
    ModifyLoadBalancerAttributes ModifyTargetGroup ModifyTargetGroupAttributes SetIpAddressType SetSecurityGroups
    SetSubnets`,
  ),
];

const LISTENERS = actions(
  ELB,
  `AddListenerCertificates CreateListener CreateRule DeleteListener DeleteRule ModifyListener ModifyRule
  RemoveListenerCertificates SetRulePriorities`,
);

const PROTECT = [
  ...actions(ELB, 'SetWebAcl'),
  ...actions('shield', 'CreateProtection DeleteProtection DescribeProtection GetSubscriptionState'),
  ...['waf-regional', 'wafv2'].flatMap((waf) =>
    actions(waf, 'AssociateWebACL DisassociateWebACL GetWebACL GetWebACLForResource'),
  ),
];
