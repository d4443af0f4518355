import { Candidate } from './candidates';
import { INSTANCE, INSTANCE_KEYS } from './labels';
import { fixedLabels, labelsWith, only, Requirements } from '../../kubernetes/label-values';
import { MachineType } from '../../model/nodes';
import { cached } from '../../util/collections';
import { OrUnknown, UNKNOWN } from '../../util/unknown';
import { ACCELERATOR_RESOURCES } from '../eks/accelerators';
import { Accelerator } from '../eks/instance-types';
import { addressablePods } from '../eks/pod-slots';

/** Karpenter takes 7.5% off a type's memory for the hypervisor. */
const USABLE_BYTES_IN_A_MIB = 0.925 * 2 ** 20;

const COUNT_LABELS: Record<Accelerator, string> = { nvidia: INSTANCE.gpuCount, neuron: INSTANCE.acceleratorCount };

const UNKNOWN_TYPE_LABELS = labelsWith(INSTANCE_KEYS, only(UNKNOWN));

const labelsOfCandidates = new WeakMap<Candidate, Requirements>();

/** The settings of an EC2NodeClass's kubelet that bound the pods of a node. */
export interface PodLimits {
  readonly maxPods?: OrUnknown<number>;
  readonly podsPerCore?: OrUnknown<number>;
}

export function machineTypeOf(candidate: Candidate, limits: PodLimits): MachineType {
  const labels = cached(labelsOfCandidates, candidate, () => fixedLabels(candidate.labels));
  return { name: candidate.name, labels, capacity: capacityOf(candidate, limits) };
}

/** Stands in for the types that an unknown requirement chooses. They may also be newer than the table. */
export function unknownTypeLike(candidate: Candidate, limits: PodLimits): MachineType {
  const capacity = { ...capacityOf(candidate, limits), pods: limits.maxPods ?? UNKNOWN };
  return { name: UNKNOWN, labels: UNKNOWN_TYPE_LABELS, capacity };
}

/** What one node counts for in a NodePool's limits. */
function capacityOf(candidate: Candidate, limits: PodLimits): MachineType['capacity'] {
  const { type, accelerator, labels } = candidate;
  const capacity: Record<string, OrUnknown<number>> = {
    cpu: type?.vcpus ?? UNKNOWN,
    memory: type ? type.memoryMib * USABLE_BYTES_IN_A_MIB : UNKNOWN,
    pods: podsOf(candidate, limits),
    'ephemeral-storage': UNKNOWN,
  };
  if (accelerator) {
    capacity[ACCELERATOR_RESOURCES[accelerator]] = type ? Number(labels[COUNT_LABELS[accelerator]]) : UNKNOWN;
  }
  return capacity;
}

/** Karpenter ignores prefixes and other CNIs. */
function podsOf({ type }: Candidate, { maxPods, podsPerCore }: PodLimits): OrUnknown<number> {
  if (!type || maxPods === UNKNOWN) {
    return maxPods ?? UNKNOWN;
  }
  const byCores = podsPerCore && podsPerCore !== UNKNOWN ? type.vcpus * podsPerCore : Infinity;
  return Math.min(maxPods ?? addressablePods(type), byCores);
}
