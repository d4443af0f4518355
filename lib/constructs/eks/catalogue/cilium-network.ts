/** How Cilium gives pods their addresses on EKS. docs/cilium.md has the reasons for each default. */
import { IConstruct } from 'constructs';
import { IpFamily, PodAddressing } from '../../../readers/eks/pod-network';
import { GivenValues } from '../../addons/catalogue/given-values';
import { PolicyStatement } from '../../addons/pod-identity-options';
import { Values } from '../../addons/user-values';
import { refuse } from '../../terraform/errors';
import { EksCluster } from '../eks-cluster';
import { actions } from '../iam/statements';

const CHAINED = 'aws-cni';
const DECIDES = 'how pods get their addresses';

interface CiliumNetwork {
  readonly defaults?: Values;
  /** What the operator needs, if it calls EC2. */
  readonly statements?: PolicyStatement[];
  readonly notes?: string[];
}

/** Behind the VPC CNI, Cilium only enforces policy. Alone, it uses VPC addresses unless the values choose otherwise. */
export function ciliumNetwork(owner: IConstruct, cluster: EksCluster, given: GivenValues): CiliumNetwork {
  if (cluster._builtInPools) {
    refuse(owner, `${cluster.node.path} is in Auto Mode, whose nodes take no other CNI. Use a cluster without it.`);
  }
  const hasVpcCni = cluster.podAddressing !== PodAddressing.OTHER_CNI;
  if (hasVpcCni) {
    return chained(owner, cluster, given);
  }
  if (given.at('cni.chainingMode') === CHAINED) {
    refuse(owner, `The value cni.chainingMode is "${CHAINED}", but ${cluster.node.path} has no VPC CNI. Remove it.`);
  }
  if (cluster.ipFamily === IpFamily.IPV6 && !given.at('ipv6.enabled')) {
    refuse(
      owner,
      `${cluster.node.path} is an IPv6 cluster, and Cilium's IPv6 addresses on EKS are a beta feature. ` +
        'Set the value ipv6.enabled to accept that, or keep the VPC CNI and chain Cilium behind it.',
    );
  }
  const usesEni = given.known('eni.enabled', DECIDES) ?? (given.known('ipam.mode', DECIDES) ?? 'eni') === 'eni';
  return usesEni ? eni(cluster, given) : OVERLAY;
}

function chained(owner: IConstruct, cluster: EksCluster, given: GivenValues): CiliumNetwork {
  if (given.known('cni.chainingMode', DECIDES) !== CHAINED) {
    const alone = cluster._systemPool ? 'vpcCni to false' : 'podAddressing to OTHER_CNI once aws-node is gone';
    refuse(
      owner,
      `${cluster.node.path} runs the VPC CNI, and two CNIs would compete for each node. To run Cilium alone, set the ` +
        `cluster's ${alone}. To run both, set the value cni.chainingMode to "${CHAINED}".`,
    );
  }
  const conflict = ['eni.enabled', 'cni.exclusive'].find((path) => given.at(path) === true);
  if (conflict) {
    refuse(
      owner,
      `The value ${conflict} is true, which takes the nodes from the VPC CNI that Cilium is chained to. Remove it.`,
    );
  }
  const defaults = { cni: { exclusive: false }, routingMode: 'native', enableIPv4Masquerade: false };
  if (cluster.ipFamily !== IpFamily.IPV6) {
    return { defaults };
  }
  if (given.at('ipv6.enabled') === false) {
    refuse(owner, `The value ipv6.enabled is false, but the pods of ${cluster.node.path} have only IPv6. Remove it.`);
  }
  return {
    defaults: { ...defaults, ipv6: { enabled: true }, enableIPv6Masquerade: false },
    notes: [
      "Pods reach IPv4 addresses through a second interface of the VPC CNI, where Cilium's policies do not apply.",
    ],
  };
}

const OVERLAY: CiliumNetwork = {
  notes: [
    'Pods get no VPC addresses, so the control plane cannot reach a webhook or metrics-server unless it is on the ' +
      'host network. Keep the pod range apart from the VPC.',
  ],
};

function eni({ partition, region, ipFamily }: EksCluster, given: GivenValues): CiliumNetwork {
  const needed = `AssignIpv6Addresses AssignPrivateIpAddresses AttachNetworkInterface CreateNetworkInterface
    DeleteNetworkInterface DescribeInstances DescribeInstanceTypes DescribeManagedPrefixLists DescribeNetworkInterfaces
    DescribeRouteTables DescribeSecurityGroups DescribeSubnets DescribeTags DescribeVpcs GetManagedPrefixListEntries
    GetSecurityGroupsForVpc ModifyNetworkInterfaceAttribute UnassignPrivateIpAddresses`;
  const inRegion = { StringEquals: { 'aws:RequestedRegion': region } };
  const interfaces = `arn:${partition}:ec2:${region}:*:network-interface/*`;
  const statements = [
    { sid: 'ManageAddresses', actions: actions('ec2', needed), resources: ['*'], conditions: inRegion },
    { sid: 'TagInterfaces', actions: ['ec2:CreateTags'], resources: [interfaces] },
  ];
  return {
    defaults: {
      // Cilium keeps two addresses of each node, so single addresses would run out before the kubelet's pod limit.
      eni: { enabled: true, awsEnablePrefixDelegation: true },
      ipam: { mode: 'eni' },
      routingMode: 'native',
      ...(ipFamily === IpFamily.IPV6 && { enableIPv6Masquerade: false }),
      // The chart declares AWS_DEFAULT_REGION with no value, which stops EKS from adding the region.
      operator: { extraEnv: [{ name: 'AWS_REGION', value: region }] },
    },
    // `eni.iamRole` is the chart's own way to IRSA.
    statements: given.isSet('eni.iamRole') || given.at('operator.enabled') === false ? undefined : statements,
  };
}
