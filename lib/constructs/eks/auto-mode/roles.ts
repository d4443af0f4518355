/** The permissions of Auto Mode, as the EKS user guide lists them. */
import { Construct } from 'constructs';
import { NodeRoleProps } from '../iam/node-role';
import { PolicyStatement } from '../iam/policy';
import { Permissions, Role } from '../iam/role';
import { actions } from '../iam/statements';

/** EKS passes the cluster's name as a tag of the role's session. */
const IN_OWN_CLUSTER = { 'aws:RequestTag/eks:eks-cluster-name': '${aws:PrincipalTag/eks:eks-cluster-name}' };

/** A role with which a node of Auto Mode can pull from ECR and serve pod identities. The control plane does the rest. */
export class AutoModeNodeRole extends Role {
  constructor(scope: Construct, id: string, props: NodeRoleProps) {
    super(scope, id, {
      ...props,
      trust: { service: 'ec2.amazonaws.com' },
      awsManagedPolicies: ['AmazonEKSWorkerNodeMinimalPolicy', 'AmazonEC2ContainerRegistryPullOnly'],
    });
  }
}

/** What the control plane's role needs beside AmazonEKSClusterPolicy. */
export function controlPlanePermissions(partition: string): Permissions {
  return {
    awsManagedPolicies: ['Compute', 'BlockStorage', 'LoadBalancing', 'Networking'].map(
      (name) => `AmazonEKS${name}Policy`,
    ),
    statements: customTagStatements(partition),
  };
}

/** The control plane launches the instances, so it is the one to use the key of their disks. */
export function diskKeyStatements(keyArn: string): PolicyStatement[] {
  const resources = [keyArn];
  return [
    { actions: actions('kms', 'Decrypt DescribeKey Encrypt GenerateDataKey* ReEncrypt*'), resources },
    {
      actions: actions('kms', 'CreateGrant ListGrants RevokeGrant'),
      resources,
      conditions: { Bool: { 'kms:GrantIsForAWSResource': 'true' } },
    },
  ];
}

/** The managed policies allow only EKS's own tags, so without these nothing that has another is created. */
function customTagStatements(partition: string): PolicyStatement[] {
  const statement = (sid: string, allowed: string[], resources = ['*'], tags: string[] = []): PolicyStatement => ({
    sid,
    actions: allowed,
    resources,
    conditions: {
      StringEquals: IN_OWN_CLUSTER,
      ...(tags.length > 0 && {
        StringLike: Object.fromEntries(tags.map((tag) => [`aws:RequestTag/eks:kubernetes-${tag}-name`, '*'])),
      }),
    },
  });
  const volumes = ['volume', 'snapshot'].map((type) => `arn:${partition}:ec2:*:*:${type}/*`);
  const balancing = actions('elasticloadbalancing', 'CreateLoadBalancer CreateTargetGroup CreateListener CreateRule');
  const launching = actions('ec2', 'CreateFleet RunInstances CreateLaunchTemplate');
  return [
    statement('Compute', launching, ['*'], ['node-class', 'node-pool']),
    statement('Storage', actions('ec2', 'CreateVolume CreateSnapshot'), volumes),
    statement('Networking', ['ec2:CreateNetworkInterface'], ['*'], ['cni-node']),
    statement('LoadBalancer', [...balancing, 'ec2:CreateSecurityGroup']),
    statement('ShieldProtection', ['shield:CreateProtection']),
    statement('ShieldTagResource', ['shield:TagResource'], [`arn:${partition}:shield::*:protection/*`]),
  ];
}
