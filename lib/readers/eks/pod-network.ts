/** Whether the pods and Services of an EKS cluster get IPv4 or IPv6 addresses. */
export enum IpFamily {
  /** Pods take addresses of the subnets' IPv4 ranges. */
  IPV4 = 'ipv4',
  /** Pods take IPv6 addresses. The subnets must be dual-stack. */
  IPV6 = 'ipv6',
}

/** How the pods of an EKS cluster get their IP addresses, which decides how many fit on a node. */
export enum PodAddressing {
  /** The VPC CNI gives each pod a secondary address of a network interface, so the instance type limits pods. */
  SECONDARY_IPS = 'secondary-ips',
  /** The VPC CNI gives interfaces whole prefixes: with prefix delegation, and always with IPv6. Nitro types only. */
  PREFIXES = 'prefixes',
  /** Another CNI hands out addresses. The kubelet still limits pods by instance type unless `maxPods` is set. */
  OTHER_CNI = 'other-cni',
}

export interface PodNetwork {
  readonly ipFamily: IpFamily;
  readonly podAddressing: PodAddressing;
  /** The pod limits are set for custom networking. */
  readonly hasPodSubnets?: boolean;
}

/** Whether each network that the pods may have is of IPv6. */
export function isIpv6(networks: readonly PodNetwork[] = []): boolean {
  return networks.length > 0 && networks.every(({ ipFamily }) => ipFamily === IpFamily.IPV6);
}
