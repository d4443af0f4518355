import { ITerraformDependable } from 'cdktf';
import { Permissions, Role } from './role';
import { WINDOWS_IPAM } from '../../../readers/eks/vpc-cni/settings';
import { isToken } from '../../terraform/tokens';
import { settingAt } from '../addons/setting-at';
import { EksCluster } from '../eks-cluster';

/** The settings of the VPC CNI under which the control plane makes network interfaces or assigns addresses itself. */
const RESOURCE_CONTROLLER_SWITCHES = [['env', 'ENABLE_POD_ENI'], [WINDOWS_IPAM]];

const ID = 'Role';

/** The role of a control plane. */
export class ClusterRole extends Role {
  constructor(cluster: EksCluster, keyArn?: string, { awsManagedPolicies = [], statements = [] }: Permissions = {}) {
    const actions = ['kms:Decrypt', 'kms:DescribeKey', 'kms:Encrypt', 'kms:ListGrants'];
    super(cluster, ID, {
      cluster,
      purpose: 'cluster',
      trust: { service: 'eks.amazonaws.com', tagsSession: true },
      awsManagedPolicies: ['AmazonEKSClusterPolicy', ...awsManagedPolicies],
      statements: [...(keyArn ? [{ actions, resources: [keyArn] }] : []), ...statements],
    });
  }
}

/** Gives the control plane's role, if it is the library's, what this configuration of the VPC CNI asks of it. */
export function supportVpcCni(cluster: EksCluster, configuration: unknown): void {
  const settings = RESOURCE_CONTROLLER_SWITCHES.map((path) => settingAt(configuration, path));
  if (settings.some((setting) => isToken(setting) || `${setting}` === 'true')) {
    allowResourceController(cluster);
  }
}

/** Lets the control plane assign addresses, and returns the attachment. Undefined unless its role is the library's. */
export function allowResourceController(cluster: EksCluster): ITerraformDependable | undefined {
  return clusterRoleOf(cluster)?.attachAwsPolicy('AmazonEKSVPCResourceController');
}

/** The control plane's role, if the library created it. */
export function clusterRoleOf(cluster: EksCluster): ClusterRole | undefined {
  const role = cluster.node.tryFindChild(ID);
  return role instanceof ClusterRole ? role : undefined;
}
