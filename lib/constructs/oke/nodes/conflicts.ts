import { Machine, sizeOf } from './machine';
import { OkeTaintedNodePoolProps } from './props';
import { isReservedLabel } from '../../../kubernetes/syntax';
import { skewProblem } from '../../../kubernetes/version-skew';
import { StartupTaint } from '../../../readers/nodes/startup-taint';
import { excessesOf, KUBELET_MAX_PODS, podExcesses } from '../../../readers/oke/limits';
import { OKE_KEYS, PREEMPTIBLE_KEY } from '../../../readers/oke/node-marks';
import { capitalise } from '../../../util/wording';
import { isToken, known, mask } from '../../terraform/tokens';

const SET_BY_OKE = [...OKE_KEYS, PREEMPTIBLE_KEY];

/** What is wrong with props that are each valid alone. Those about the shape are in machine.ts. */
export function conflictIn(props: OkeTaintedNodePoolProps): string | undefined {
  const {
    cluster,
    preemptible,
    capacityReservationId,
    availabilityDomains = [],
    taints = [],
    startupTaints = [],
  } = props;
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
  if (!props.podSubnetIds && (known(props.maxPods) ?? 0) > KUBELET_MAX_PODS) {
    return `maxPods is ${props.maxPods}, and a node holds at most ${KUBELET_MAX_PODS} with flannel. Lower it.`;
  }
  if (props.nodeCycling && props.nodeCycling.enabled !== false && !cluster.enhanced) {
    return 'nodeCycling is on, but a basic cluster cannot cycle nodes. Remove it, and replace nodes by hand after a change.';
  }
  const label = Object.keys(props.labels ?? {}).find((each) => isReservedLabel(each) || SET_BY_OKE.includes(each));
  if (label) {
    return `The label ${label} is reserved for Kubernetes or OKE, and a node that sets it may not join. Use a domain of your own.`;
  }
  const { key } = StartupTaint.CLOUD_PROVIDER;
  if ([...taints, ...startupTaints].some((taint) => taint.key === key)) {
    return `OKE sets and removes the taint ${key} itself, and a node that has it twice cannot join. Remove it.`;
  }
  return skewProblem(mask(props.kubernetesVersion ?? cluster.kubernetesVersion), mask(cluster.kubernetesVersion));
}

/**
 * Which of Oracle's limits the props exceed.
 *
 * A pool of an `ExistingOkeCluster` that has no `maxSize` may be running already, so it is refused only for the pods of
 * a flexible shape. The check warns of the rest.
 */
export function limitProblem(props: OkeTaintedNodePoolProps, machine: Machine): string | undefined {
  const { cluster, size, maxSize, autoscaled, nodeCycling, podSubnetIds, maxPods } = props;
  const limited = {
    sized: sizeOf(machine),
    nodes: mask(maxSize ?? (autoscaled ? undefined : size)),
    surge: known(nodeCycling?.maximumSurge),
    unavailable: known(nodeCycling?.maximumUnavailable),
    podSubnets: known(podSubnetIds)?.length,
    nativePods: podSubnetIds && mask(maxPods),
  };
  const mayBeRunning = !cluster._network && maxSize === undefined;
  const [excess] = !mayBeRunning ? excessesOf(limited) : machine.shape.flexible ? podExcesses(limited) : [];
  return excess && `${excess.headline} ${capitalise(excess.fix)}`;
}
