import { TerraformResource } from 'cdktf';
import { declaredSubnet } from './subnets';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { IpFamily } from '../../../readers/eks/pod-network';
import { EKS_NODE_GROUP } from '../../../readers/terraform/resource-types';
import { unique } from '../../../util/collections';
import { listText } from '../../../util/wording';
import { argumentsOf } from '../../terraform/deployed';
import { isToken } from '../../terraform/tokens';
import { EksCluster } from '../eks-cluster';

/** EKS ends a node group in such a subnet with Ec2SubnetMissingIpv6Assignment. Only the app's own subnets can be checked. */
export function ipv6SubnetFindings(cluster: EksCluster): StatedFinding[] {
  const ids = cluster.ipFamily === IpFamily.IPV6 ? nodeSubnetIds(cluster) : [];
  const lacking = unique(ids.flatMap((id) => declaredSubnet(id) ?? []))
    .filter(TerraformResource.isTerraformResource)
    .filter((subnet) => !argumentsOf(subnet).assign_ipv6_address_on_creation);
  const finding = {
    code: FindingCode.ACCESS_MISCONFIGURED,
    severity: Severity.WARNING,
    headline: `Nodes get no IPv6 address in ${listText(lacking.map(({ node }) => node.path))}, and so cannot join.`,
    fix: 'give each of those subnets an IPv6 range, and set assignIpv6AddressOnCreation.',
  };
  return lacking.length > 0 ? [finding] : [];
}

function nodeSubnetIds(cluster: EksCluster): string[] {
  return cluster._registry.pools
    .flatMap(({ construct }) => construct.node.children.filter(TerraformResource.isTerraformResource))
    .filter(({ terraformResourceType }) => terraformResourceType === EKS_NODE_GROUP)
    .flatMap((group) => {
      const ids = argumentsOf(group).subnet_ids;
      return Array.isArray(ids) && !isToken(ids) ? ids : [];
    });
}
