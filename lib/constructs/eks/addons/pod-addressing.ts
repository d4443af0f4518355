import { IResolvable } from 'cdktf';
import { CoreAddonOptions } from './core-addons';
import { settingAt } from './setting-at';
import { ClusterObject } from '../../../model/objects';
import { IpFamily, PodAddressing } from '../../../readers/eks/pod-network';
import { PREFIX_DELEGATION } from '../../../readers/eks/vpc-cni/settings';
import { expression } from '../../terraform/expression';
import { isToken } from '../../terraform/tokens';
import { EksCluster } from '../eks-cluster';

const DELEGATION = ['env', PREFIX_DELEGATION];

interface Addressing {
  readonly podAddressing: PodAddressing;
  /** If a token decides on prefix delegation: whether it is on, as Terraform will know. */
  readonly usesPrefixesIf?: IResolvable;
}

/** Where the pods of a new cluster get their addresses. */
export function addressingOf(cluster: EksCluster, { vpcCni, vpcCniOptions }: CoreAddonOptions): Addressing {
  if (vpcCni === false) {
    return { podAddressing: PodAddressing.OTHER_CNI };
  }
  const setting = settingAt(vpcCniOptions?.configuration, DELEGATION);
  if (setting === 'true' || cluster.ipFamily === IpFamily.IPV6) {
    return { podAddressing: PodAddressing.PREFIXES };
  }
  return {
    podAddressing: PodAddressing.SECONDARY_IPS,
    usesPrefixesIf: isToken(setting) ? expression`try(tostring(${setting}) == "true", false)` : undefined,
  };
}

/** The assumed settings of an existing cluster's VPC CNI. The report names those that the user must confirm. */
export function assumedVpcCni({ podAddressing }: EksCluster): ClusterObject[] {
  const prefixes = podAddressing === PodAddressing.PREFIXES;
  return podAddressing === PodAddressing.OTHER_CNI
    ? []
    : [{ kind: 'VpcCniSettings', name: 'aws-node', isAssumed: true, prefixes, windowsIpam: true }];
}
