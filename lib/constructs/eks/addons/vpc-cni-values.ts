import { IConstruct } from 'constructs';
import { readMasked } from '../../../readers/charts/values/masked-values';
import { IpFamily } from '../../../readers/eks/pod-network';
import { CUSTOM_NETWORKING, ENI_CONFIG_LABEL, WINDOWS_IPAM } from '../../../readers/eks/vpc-cni/settings';
import { isPlainObject, own } from '../../../util/collections';
import { Values } from '../../addons/user-values';
import { declaresWindows } from '../../cluster/part';
import { refuse } from '../../terraform/errors';
import { EksCluster } from '../eks-cluster';

const SET_BY_POD_SUBNETS = [['env', CUSTOM_NETWORKING], ['env', ENI_CONFIG_LABEL], ['eniConfig']];

/** What the cluster and its pools need of the VPC CNI. Call it at synth. `configuration` is the user's, masked. */
export function vpcCniValues(addon: IConstruct, cluster: EksCluster, configuration: unknown): Values {
  // A token at the key counts. One for a map above it does not.
  const isGiven = (keys: readonly string[]): boolean => {
    const parent = readMasked(configuration, keys.slice(0, -1));
    return isPlainObject(parent) && (own(parent, keys.at(-1)!) ?? null) !== null;
  };
  const conflict = cluster._podSubnets && SET_BY_POD_SUBNETS.find(isGiven);
  if (conflict) {
    refuse(addon, `configuration sets ${conflict.join('.')}, and so does the cluster's podSubnetIds. Remove one.`);
  }
  if (cluster.ipFamily === IpFamily.IPV6 && readMasked(configuration, ['env', CUSTOM_NETWORKING]) === 'true') {
    refuse(
      addon,
      `configuration sets env.${CUSTOM_NETWORKING}, with which the VPC CNI does not start in an IPv6 cluster. Remove it.`,
    );
  }
  const makesWindows = cluster._registry.pools.some(({ install, declared }) => install && declaresWindows(declared));
  return {
    ...cluster._podSubnets?.cniValues,
    // The user's own "false" stays, and the check reports it.
    ...(makesWindows && !isGiven([WINDOWS_IPAM]) && { [WINDOWS_IPAM]: 'true' }),
  };
}
