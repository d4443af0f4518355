import { InstanceType } from './instance-types';
import { IpFamily, PodAddressing, PodNetwork } from '../pod-network';

/** aws-node and kube-proxy are on the host network, so they take no address. */
export const HOST_NETWORK_PODS = 2;
const ADDRESSES_IN_A_PREFIX = 16;

/** The pods that the VPC CNI can give an IPv4 address, with the two that need none. It is the images' own `maxPods`. */
export function addressablePods(type: InstanceType, prefixDelegation = false): number {
  const addressesInASlot = prefixDelegation && type.nitro ? ADDRESSES_IN_A_PREFIX : 1;
  return type.networkInterfaces * (type.addressesPerInterface - 1) * addressesInASlot + HOST_NETWORK_PODS;
}

/** The type as custom networking leaves it to pods. */
export function lessFirstInterface(type: InstanceType): InstanceType {
  return { ...type, networkInterfaces: type.networkInterfaces - 1 };
}

/** A Windows node has one network interface, and no pod of its own on the host network. */
export function windowsAddresses(type: InstanceType, prefixDelegation = false): number {
  return (type.addressesPerInterface - 1) * (prefixDelegation && type.nitro ? ADDRESSES_IN_A_PREFIX : 1);
}

/** The pods that the VPC CNI can serve on a node. */
export function servablePods(type: InstanceType, { ipFamily, podAddressing, hasPodSubnets }: PodNetwork): number {
  const usable = hasPodSubnets ? lessFirstInterface(type) : type;
  return ipFamily === IpFamily.IPV6 ? Infinity : addressablePods(usable, podAddressing === PodAddressing.PREFIXES);
}

/** The most that EKS sets as `maxPods` by itself in a managed node group. */
export function managedPodCeiling(type: InstanceType): number {
  return type.vcpus < 30 ? 110 : 250;
}

/** The `maxPods` that EKS gives a node group: the least of its types'. */
export function nodeGroupMaxPods(types: readonly InstanceType[], network: PodNetwork): number {
  // Under another CNI, EKS still counts the VPC CNI's addresses.
  const podsOn = (type: InstanceType): number =>
    network.podAddressing === PodAddressing.OTHER_CNI ? addressablePods(type) : servablePods(type, network);
  return Math.min(...types.flatMap((type) => [podsOn(type), managedPodCeiling(type)]));
}
