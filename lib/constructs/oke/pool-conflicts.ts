import { OkeTaintedNodePoolProps } from './node-pool-props';
import { isReservedLabel } from '../../kubernetes/syntax';
import { skewProblem } from '../../kubernetes/version-skew';
import { OKE_KEYS, PREEMPTIBLE_KEY } from '../../readers/oke/node-marks';
import { StartupTaint } from '../../readers/startup-taint';
import { isToken, mask } from '../terraform/tokens';

const OKE_SET = [...OKE_KEYS, PREEMPTIBLE_KEY];

/** What is wrong with props that are each valid alone. Those about the shape are in machine.ts. */
export function conflictIn(props: OkeTaintedNodePoolProps): string | undefined {
  const { cluster, preemptible, capacityReservationId, availabilityDomains, taints = [], startupTaints = [] } = props;
  if (preemptible && (props.traitTaints?.spot ?? cluster._settings.traitTaints?.spot) === false) {
    return 'traitTaints.spot is false, but OKE taints every preemptible node itself. Set it to true for this pool.';
  }
  if (capacityReservationId && preemptible) {
    return 'Nodes cannot be both preemptible and reserved. Remove preemptible or capacityReservationId.';
  }
  if (capacityReservationId && !isToken(availabilityDomains) && availabilityDomains.length > 1) {
    return `A capacity reservation is in one availability domain, and the pool has ${availabilityDomains.length}. Keep that one.`;
  }
  if (props.podNsgIds && !props.podSubnetIds) {
    return 'podNsgIds needs VCN-native pod networking. Set podSubnetIds too, or use nsgIds.';
  }
  const label = Object.keys(props.labels ?? {}).find((each) => isReservedLabel(each) || OKE_SET.includes(each));
  if (label) {
    return `The label ${label} is reserved for Kubernetes or OKE, and a node that sets it may not join. Use a domain of your own.`;
  }
  const { key } = StartupTaint.CLOUD_PROVIDER;
  if ([...taints, ...startupTaints].some((taint) => taint.key === key)) {
    return `OKE sets and removes the taint ${key} itself, and a node that has it twice cannot join. Remove it.`;
  }
  return skewProblem(mask(props.kubernetesVersion ?? cluster.kubernetesVersion), mask(cluster.kubernetesVersion));
}
