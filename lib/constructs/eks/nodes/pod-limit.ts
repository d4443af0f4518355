import { Token } from 'cdktf';
import { Hardware } from './hardware';
import { InstanceType } from '../../../readers/eks/instance-types';
import { addressablePods, managedPodCeiling } from '../../../readers/eks/pod-slots';
import { expression } from '../../terraform/expression';
import { known } from '../../terraform/tokens';
import { EksCluster, IpFamily, PodAddressing } from '../eks-cluster';

type PodNetwork = Pick<EksCluster, 'ipFamily' | 'podAddressing' | '_usesPrefixesIf'>;

/** The `maxPods` that EKS gives a node group: the least of its types'. Undefined unless the table has them all. */
export function defaultMaxPods(hardware: Hardware, network: PodNetwork): number | undefined {
  const least = maxPodsOf(hardware, network);
  const most = maxPodsOf(hardware, atBest(network));
  return least === most ? least : Token.asNumber(expression`${network._usesPrefixesIf} ? ${most} : ${least}`);
}

function maxPodsOf(hardware: Hardware, network: PodNetwork): number | undefined {
  // Under another CNI, EKS still counts the VPC CNI's addresses.
  const podsOn = (type: InstanceType): number =>
    network.podAddressing === PodAddressing.OTHER_CNI ? addressablePods(type) : servablePods(type, network);
  return hardware.allKnown
    ? Math.min(...hardware.knownTypes.flatMap((type) => [podsOn(type), managedPodCeiling(type)]))
    : undefined;
}

/** Why the VPC CNI could not give an address to every pod that the kubelet would admit. */
export function addressProblem(
  types: readonly InstanceType[],
  cluster: PodNetwork,
  maxPods?: number,
): string | undefined {
  const network = atBest(cluster);
  if (network.podAddressing === PodAddressing.OTHER_CNI) {
    return undefined;
  }
  const xen = types.find((type) => !type.nitro);
  if (xen && network.ipFamily === IpFamily.IPV6) {
    return `${xen.name} is not a Nitro instance, so its pods cannot get IPv6 addresses. Use a later generation.`;
  }
  const short = types.find((type) => servablePods(type, network) < (known(maxPods) ?? 0));
  if (!short) {
    return undefined;
  }
  const mayUsePrefixes = short.nitro && network.podAddressing === PodAddressing.SECONDARY_IPS;
  return (
    `maxPods is ${maxPods}, but ${short.name} has addresses for ${servablePods(short, network)} pods, and the rest ` +
    `would never start. Lower it${mayUsePrefixes ? ', turn on prefix delegation for the cluster,' : ''} or use a larger type.`
  );
}

/** The network if a token turns prefix delegation on. */
function atBest(network: PodNetwork): PodNetwork {
  return network._usesPrefixesIf ? { ipFamily: network.ipFamily, podAddressing: PodAddressing.PREFIXES } : network;
}

function servablePods(type: InstanceType, { ipFamily, podAddressing }: PodNetwork): number {
  return ipFamily === IpFamily.IPV6 ? Infinity : addressablePods(type, podAddressing === PodAddressing.PREFIXES);
}
