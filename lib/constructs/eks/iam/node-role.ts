import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { Permissions, Role } from './role';
import { IpFamily } from '../../../readers/eks/pod-network';
import { EksCluster } from '../eks-cluster';

export interface NodeRoleProps {
  readonly cluster: EksCluster;
  readonly purpose: string;
  readonly policyArns?: readonly string[];
  readonly awsProvider?: TerraformProvider;
}

/** A role with which a node can join, pull from ECR, serve pod identities and, if it must, run the VPC CNI. */
export class NodeRole extends Role {
  constructor(scope: Construct, id: string, props: NodeRoleProps) {
    const cni = props.cluster._cniUsesNodeRole ? vpcCniPermissions(props.cluster) : {};
    super(scope, id, {
      ...props,
      trust: { service: 'ec2.amazonaws.com' },
      awsManagedPolicies: [
        'AmazonEKSWorkerNodePolicy',
        'AmazonEC2ContainerRegistryPullOnly',
        ...(cni.awsManagedPolicies ?? []),
      ],
      statements: cni.statements,
    });
  }
}

/** What the VPC CNI needs. AWS's managed policy covers IPv4 only. */
export function vpcCniPermissions(cluster: EksCluster): Permissions {
  if (cluster.ipFamily === IpFamily.IPV4) {
    return { awsManagedPolicies: ['AmazonEKS_CNI_Policy'] };
  }
  // Since 1.22 the CNI does not start without Subnets and SecurityGroups, which older copies of the policy lack.
  const describe = ['Instances', 'InstanceTypes', 'NetworkInterfaces', 'SecurityGroups', 'Subnets', 'Tags'];
  return {
    statements: [
      { actions: ['ec2:AssignIpv6Addresses', ...describe.map((what) => `ec2:Describe${what}`)], resources: ['*'] },
      { actions: ['ec2:CreateTags'], resources: [`arn:${cluster.partition}:ec2:*:*:network-interface/*`] },
    ],
  };
}
