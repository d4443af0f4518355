/** Completes a pool's network from its cluster's. */
import { TerraformStack } from 'cdktf';
import { OkeTaintedNodePoolProps } from './props';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { ACKNOWLEDGE } from '../../../model/remarks';
import { identityOf } from '../../terraform/deployed';
import { Refuse } from '../../terraform/errors';
import { isToken } from '../../terraform/tokens';

/** Props that name their subnet. Only on an `OkeCluster` may they still lack their domains. */
export interface ConnectedProps extends OkeTaintedNodePoolProps {
  readonly subnetId: string;
}

export function withClusterNetwork(props: OkeTaintedNodePoolProps, refuse: Refuse): ConnectedProps {
  const { cluster } = props;
  const network = cluster._network;
  if (!network) {
    const lacking = (['availabilityDomains', 'subnetId'] as const).find((name) => props[name] === undefined);
    return lacking
      ? refuse(
          `${lacking} is required, since ${cluster.node.path} is an ExistingOkeCluster, whose network is not known.`,
        )
      : (props as ConnectedProps);
  }
  const native = (['podSubnetIds', 'podNsgIds'] as const).find((name) => props[name] !== undefined);
  if (native && !network.podSubnetIds) {
    refuse(`${native} is for VCN-native pod networking, but ${cluster.node.path} uses flannel. Remove it.`);
  }
  if (props.capacityReservationId && !props.availabilityDomains) {
    refuse('A capacity reservation is in one availability domain. Name it in availabilityDomains.');
  }
  const { subnetId = network.subnetId } = props;
  if (subnetId === network.loadBalancerSubnetId) {
    refuse(
      `Its nodes would be in the subnet of ${cluster.node.path}'s load balancers, which OKE does not allow. Give it ` +
        'another subnetId, or the network different subnets for workers and loadBalancers.',
    );
  }
  return {
    ...props,
    subnetId,
    nsgIds: props.nsgIds ?? network.nsgIds,
    podSubnetIds: props.podSubnetIds ?? network.podSubnetIds,
    podNsgIds: props.podNsgIds ?? network.podNsgIds,
  };
}

/** The network's rules name its own groups, so other groups in their place cut a pool off unless they repeat the rules. */
export function securityGroupFindings(given: OkeTaintedNodePoolProps, stack: TerraformStack): StatedFinding[] {
  return (['nsgIds', 'podNsgIds'] as const).flatMap((name) => {
    const [own, usual] = [given[name], given.cluster._network?.[name]];
    if (!own || !usual || isToken(own) || isToken(usual)) {
      return [];
    }
    const kept = new Set(own.map((id) => identityOf(id, stack)));
    const finding = {
      code: FindingCode.NODE_SECURITY_GROUP_UNKNOWN,
      severity: Severity.WARNING,
      headline: `${name} leaves out a security group of the cluster's network, whose rules connect the pool to the API server and to other pools.`,
      fix: `add the network's groups to ${name}. If yours have those rules, ${ACKNOWLEDGE}.`,
    };
    return usual.every((id) => kept.has(identityOf(id, stack))) ? [] : finding;
  });
}
