/** Instance types as Karpenter reckons them. */
import { Candidate } from './candidates';
import { INSTANCE, INSTANCE_KEYS } from './labels';
import { ClassSetup } from './node-class';
import { fixedLabels, labelsWith, only, Requirements } from '../../kubernetes/label-values';
import { Allocatable, MachineType } from '../../model/nodes';
import { cached } from '../../util/collections';
import { OrUnknown, UNKNOWN } from '../../util/unknown';
import { ACCELERATOR_RESOURCES } from '../eks/instances/accelerators';
import { diskOf, instanceAllocatable, likelyMemory } from '../eks/instances/allocatable';
import { lessEfaOnly } from '../eks/instances/efa';
import { Accelerator } from '../eks/instances/instance-types';
import { addressablePods } from '../eks/instances/pod-slots';

const COUNT_LABELS: Record<Accelerator, string> = { nvidia: INSTANCE.gpuCount, neuron: INSTANCE.acceleratorCount };

const UNKNOWN_TYPE_LABELS = labelsWith(INSTANCE_KEYS, only(UNKNOWN));

const labelsOfCandidates = new WeakMap<Candidate, Requirements>();
const typesBySetup = new Map<string, WeakMap<Candidate, MachineType>>();

/** There are about a thousand, so pools whose classes are alike share them. */
export function machineTypesOf(candidates: readonly Candidate[], setup: ClassSetup): MachineType[] {
  const types = cached(typesBySetup, JSON.stringify(setup), () => new WeakMap());
  return candidates.map((candidate) =>
    cached(types, candidate, () => {
      const labels = cached(labelsOfCandidates, candidate, () => fixedLabels(candidate.labels));
      const capacity = capacityOf(candidate, setup);
      return { name: candidate.name, labels, capacity, allocatable: allocatableOf(candidate, capacity, setup) };
    }),
  );
}

/** Stand in for the types that an unknown requirement chooses. They may also be newer than the table. */
export function unknownTypesLike(candidates: readonly Candidate[], setup: ClassSetup): MachineType[] {
  return candidates.map((candidate) => ({
    name: UNKNOWN,
    labels: UNKNOWN_TYPE_LABELS,
    capacity: { ...capacityOf(candidate, setup), pods: setup.maxPods ?? UNKNOWN },
  }));
}

/** What one node counts for in a NodePool's limits. */
export function capacityOf(candidate: Candidate, setup: ClassSetup): MachineType['capacity'] {
  const { type, accelerator, labels } = candidate;
  const capacity: Record<string, OrUnknown<number>> = {
    cpu: type ? type.vcpus * 1000 : UNKNOWN,
    memory: type ? likelyMemory(type, setup) : UNKNOWN,
    pods: podsOf(candidate, setup),
    'ephemeral-storage': type ? diskOf(type, setup) : UNKNOWN,
  };
  if (accelerator) {
    capacity[ACCELERATOR_RESOURCES[accelerator]] = type ? Number(labels[COUNT_LABELS[accelerator]]) : UNKNOWN;
  }
  return capacity;
}

function allocatableOf(
  { type }: Candidate,
  capacity: MachineType['capacity'],
  setup: ClassSetup,
): Allocatable | undefined {
  const allocatable = type && instanceAllocatable(type, capacity.pods, setup);
  // A node offers a fraction of a GPU as a whole one, but Karpenter counts none, and launches no node for it.
  return allocatable && capacity[ACCELERATOR_RESOURCES.nvidia] === 0
    ? { ...allocatable, expected: { ...allocatable.expected, [ACCELERATOR_RESOURCES.nvidia]: 0 } }
    : allocatable;
}

/** Karpenter ignores prefixes and other CNIs. */
function podsOf({ type }: Candidate, { maxPods, podsPerCore, reservedEnis = 0, efa }: ClassSetup): OrUnknown<number> {
  if (!type || maxPods === UNKNOWN) {
    return maxPods ?? UNKNOWN;
  }
  const networkInterfaces = lessEfaOnly(type, efa).networkInterfaces - reservedEnis;
  const byAddresses = networkInterfaces > 0 ? addressablePods({ ...type, networkInterfaces }) : 0;
  const byCores = podsPerCore && podsPerCore !== UNKNOWN ? type.vcpus * podsPerCore : Infinity;
  return Math.min(maxPods ?? byAddresses, byCores);
}
