import { IResolvable, Token } from 'cdktf';
import { Hardware } from './hardware';
import { isWindows, MachineImage } from './machine-image';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { InstanceType } from '../../../readers/eks/instances/instance-types';
import { nodeGroupMaxPods, servablePods } from '../../../readers/eks/instances/pod-slots';
import { IpFamily, PodAddressing, PodNetwork } from '../../../readers/eks/pod-network';
import { expression } from '../../terraform/expression';
import { known } from '../../terraform/tokens';

interface ClusterNetwork extends PodNetwork {
  readonly _usesPrefixesIf?: IResolvable;
  readonly _podSubnets?: object;
}

/** The `maxPods` that EKS gives a node group. It may be a token. Undefined unless the table has all the types. */
export function defaultMaxPods({ allKnown, knownTypes }: Hardware, cluster: ClusterNetwork): number | undefined {
  const [least, most = least] = allKnown
    ? podNetworksOf(cluster).map((each) => nodeGroupMaxPods(knownTypes, each))
    : [];
  return least === most ? least : Token.asNumber(expression`${cluster._usesPrefixesIf} ? ${most} : ${least}`);
}

/** The cluster's network and, if a token may turn prefix delegation on, the network that it then has. */
export function podNetworksOf({ ipFamily, podAddressing, _usesPrefixesIf, _podSubnets }: ClusterNetwork): PodNetwork[] {
  const network = { ipFamily, podAddressing, hasPodSubnets: _podSubnets !== undefined };
  return [network, ...(_usesPrefixesIf ? [{ ...network, podAddressing: PodAddressing.PREFIXES }] : [])];
}

/** Why the VPC CNI could not give an address to every pod that the kubelet would admit. */
export function addressProblem(
  types: readonly InstanceType[],
  cluster: ClusterNetwork,
  maxPods?: number,
): string | undefined {
  const network = podNetworksOf(cluster).at(-1)!;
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

/** A custom image counts all of a type's network interfaces, unless it is given a limit. */
export function unsetLimitFindings(cluster: ClusterNetwork, image: MachineImage, podSlots?: number): StatedFinding[] {
  const isUnset = image.imageId !== undefined && !isWindows(image.family) && podSlots === undefined;
  const finding: StatedFinding = {
    code: FindingCode.SETTING_IGNORED,
    severity: Severity.WARNING,
    headline:
      'Its pod limit ignores podSubnetIds, since synth does not know its instance types. Its custom image admits more pods than get an address.',
    fix: 'set maxPods to (network interfaces - 1) * (addresses of each - 1) + 2.',
  };
  return isUnset && cluster._podSubnets && cluster.podAddressing !== PodAddressing.PREFIXES ? [finding] : [];
}
