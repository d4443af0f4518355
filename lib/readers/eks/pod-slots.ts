import { InstanceType } from './instance-types';

/** aws-node and kube-proxy are on the host network, so they take no address. */
const HOST_NETWORK_PODS = 2;
const ADDRESSES_IN_A_PREFIX = 16;

/** The pods that the VPC CNI can give an IPv4 address, with the two that need none. It is the images' own `maxPods`. */
export function addressablePods(type: InstanceType, prefixDelegation = false): number {
  const addressesInASlot = prefixDelegation && type.nitro ? ADDRESSES_IN_A_PREFIX : 1;
  return type.networkInterfaces * (type.addressesPerInterface - 1) * addressesInASlot + HOST_NETWORK_PODS;
}

/** The most that EKS sets as `maxPods` by itself in a managed node group. */
export function managedPodCeiling(type: InstanceType): number {
  return type.vcpus < 30 ? 110 : 250;
}
