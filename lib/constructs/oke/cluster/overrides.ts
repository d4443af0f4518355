/** Holds the cluster as it will be deployed to its network, since an override may change what the props have settled. */
import { TerraformResource } from 'cdktf';
import { clashOf, NamedRange, rangesIn } from './ranges';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { Arguments, blockAt, blocksAt, textAt } from '../../../readers/terraform/language/arguments';
import { isValidIPv4Cidr } from '../../../util/cidr';
import { UNKNOWN } from '../../../util/unknown';
import { argumentsOf, plainArguments } from '../../terraform/deployed';
import { IOkeNetwork, OkeCniType } from '../vcn/network';

const UNUSED_RANGE: StatedFinding = {
  code: FindingCode.SETTING_IGNORED,
  severity: Severity.WARNING,
  headline: 'Its pods_cidr is for flannel, and VCN-native pods take their addresses from the pod subnet.',
  fix: 'drop the override.',
};

/** Call it at synth. */
export function networkConflicts(resource: TerraformResource, network: IOkeNetwork): StatedFinding[] {
  const cluster = plainArguments(argumentsOf(resource));
  const ranges = blockAt(blockAt(cluster, 'options'), 'kubernetes_network_config');
  // An override that is a list adds its blocks to the one that is there.
  const cniType = blocksAt(cluster, 'cluster_pod_network_options')
    .flatMap((each) => knownAt(each, 'cni_type') ?? [])
    .find((each) => each !== network.cniType);
  const isFlannel = network.cniType === OkeCniType.FLANNEL_OVERLAY;
  const otherCni = refused(
    `Its cni_type is ${cniType}, but its pools follow ${network.node.path}, which is for ${network.cniType}.`,
    'drop the override, and choose the pod networking on the network.',
  );
  const services: NamedRange = ['services_cidr', knownAt(ranges, 'services_cidr')];
  const pods: NamedRange = ['pods_cidr', knownAt(ranges, 'pods_cidr')];
  return [
    ...(cniType ? [otherCni] : []),
    ...rangeFindings(services, rangesIn(network)),
    ...(isFlannel ? rangeFindings(pods, [...rangesIn(network), services]) : pods[1] ? [UNUSED_RANGE] : []),
  ];
}

function rangeFindings([name, cidr]: NamedRange, taken: readonly NamedRange[]): StatedFinding[] {
  if (cidr === undefined) {
    return [];
  }
  if (!isValidIPv4Cidr(cidr)) {
    return [refused(`Its ${name} is ${cidr}, which is no IPv4 range.`, 'correct the override.')];
  }
  const others = taken.filter(([, other]) => isValidIPv4Cidr(other));
  const clash = clashOf(cidr, others);
  const fix = 'choose a range that nothing else uses.';
  return clash ? [refused(`Its ${name} is ${cidr}, which overlaps ${clash[0]} (${clash[1]}).`, fix)] : [];
}

function refused(headline: string, fix: string): StatedFinding {
  return { code: FindingCode.LAUNCH_REFUSED, severity: Severity.ERROR, headline, fix };
}

function knownAt(block: Arguments, name: string): string | undefined {
  const text = textAt(block, name);
  return text && text !== UNKNOWN ? text : undefined;
}
