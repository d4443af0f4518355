/** Reads what a cluster's own resource and its add-ons say about all its nodes and pods. */
import { Found } from './found';
import { own } from '../../../util/collections';
import { UNKNOWN } from '../../../util/unknown';
import { readMasked } from '../../charts/masked-values';
import { IpFamily, PodAddressing, PodNetwork } from '../../eks/pod-network';
import { Reading } from '../../inputs/reading';
import { BUILT_IN_POOLS } from '../../karpenter/auto-mode';
import { blockAt, textAt, textsAt } from '../arguments';
import { textOf } from '../functions';
import { EKS_ADDON } from '../installs';
import { masked } from '../symbols';
import { parseDocuments } from '../yaml-text';

const EKS_CLUSTER = 'aws_eks_cluster';

/** EKS launches and replaces its nodes, which have a network and DNS of their own. */
export function isAutoMode({ type, args }: Found): boolean {
  return type === EKS_CLUSTER && (textAt(blockAt(args, 'compute_config'), 'enabled') ?? 'false') !== 'false';
}

/** The NodePools that EKS adds to a cluster in Auto Mode. Undefined if they are not known. */
export function builtInPoolsOf({ args }: Found): string[] | undefined {
  const config = blockAt(args, 'compute_config');
  const names = textsAt(config, 'node_pools') ?? [];
  return textAt(config, 'enabled') === 'true' && names.every((name) => own(BUILT_IN_POOLS, name)) ? names : undefined;
}

export function factsOf(members: readonly Found[]): Reading['facts'] {
  const cluster = members.find(({ type }) => type === EKS_CLUSTER);
  const isBare = cluster && !isAutoMode(cluster) && textAt(cluster.args, 'bootstrap_self_managed_addons') === 'false';
  return isBare ? { hasCni: false, hasDns: false, hasServiceProxy: false } : {};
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
  const setting = addon ? (readMasked(values, ['env', 'ENABLE_PREFIX_DELEGATION']) ?? false) : UNKNOWN;
  const addressings = [
    ...(`${setting}` === 'true' ? [] : [PodAddressing.SECONDARY_IPS]),
    ...(`${setting}` === 'false' ? [] : [PodAddressing.PREFIXES]),
  ];
  const ipv4 = addressings.map((podAddressing) => ({ ipFamily: IpFamily.IPV4, podAddressing }));
  return cluster && family !== UNKNOWN ? ipv4 : [...ipv4, ipv6];
}
