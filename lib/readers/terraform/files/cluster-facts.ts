/** Reads what a cluster's own resource and its add-ons say about all its nodes and pods. */
import { Found } from './found';
import { UNKNOWN } from '../../../util/unknown';
import { IpFamily, isIpv6, PodAddressing, PodNetwork } from '../../eks/pod-network';
import { addressingsOf } from '../../eks/vpc-cni/settings';
import { Reading } from '../../inputs/reading';
import { builtInPoolsOf, mayHaveAutoMode } from '../auto-mode';
import { blockAt, textAt } from '../language/arguments';
import { textOf } from '../language/functions';
import { masked } from '../language/symbols';
import { parseDocuments } from '../language/yaml-text';
import { EKS_ADDON, EKS_CLUSTER } from '../resource-types';

export function factsOf(members: readonly Found[]): Reading['facts'] {
  const cluster = members.find(({ type }) => type === EKS_CLUSTER);
  // Nodes that are not seen may be Auto Mode's, and need no add-on.
  const hidesNodes = cluster && mayHaveAutoMode(cluster.args) && !builtInPoolsOf(cluster.args);
  const isBare = cluster && !hidesNodes && textAt(cluster.args, 'bootstrap_self_managed_addons') === 'false';
  return {
    ...(isBare && { hasCni: false, hasDns: false, hasServiceProxy: false }),
    ...(isIpv6(podNetworksOf(members)) && { isIpv6: true }),
  };
}

/** Each network that the pods of an EKS cluster may have. Only its own resource and the add-on rule any out. */
export function podNetworksOf(members: readonly Found[]): PodNetwork[] {
  const cluster = members.find(({ type }) => type === EKS_CLUSTER);
  const addon = members.find(({ type, args }) => type === EKS_ADDON && args.addon_name === 'vpc-cni');
  const family = cluster && textAt(blockAt(masked(cluster.args), 'kubernetes_network_config'), 'ip_family');
  const ipv6 = { ipFamily: IpFamily.IPV6, podAddressing: PodAddressing.PREFIXES };
  if (family === IpFamily.IPV6) {
    return [ipv6];
  }
  const [values] = masked(parseDocuments(textOf(addon?.args.configuration_values ?? '')).documents);
  const addressings = addressingsOf(addon ? values : UNKNOWN);
  const ipv4 = addressings.map((podAddressing) => ({ ipFamily: IpFamily.IPV4, podAddressing }));
  return cluster && family !== UNKNOWN ? ipv4 : [...ipv4, ipv6];
}
