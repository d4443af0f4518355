import { Candidate } from './candidates';
import { amountOf, quantity } from './formats';
import { Accelerator } from '../../../readers/eks/instance-types';
import { INSTANCE } from '../../../readers/karpenter/labels';
import { Rule } from '../../../util/validator';
import * as rules from '../../cluster/scheduling-rules';
import { ACCELERATOR_RESOURCES } from '../../eks/nodes/accelerators';
import { Refuse } from '../../terraform/errors';
import * as is from '../../terraform/rules';

/** Karpenter takes 7.5% off a type's memory for the hypervisor. */
const USABLE_BYTES_IN_A_MIB = 0.925 * 2 ** 20;

/** The least that one node takes of a limit. Where the table does not say, that is one. */
const USE: Readonly<Record<string, (candidate: Candidate) => number>> = {
  cpu: ({ type }) => type?.vcpus ?? 1,
  memory: ({ type }) => (type ? type.memoryMib * USABLE_BYTES_IN_A_MIB : 1),
  nodes: () => 1,
  pods: () => 1,
  'ephemeral-storage': () => 1,
  [ACCELERATOR_RESOURCES.nvidia]: devices(Accelerator.NVIDIA, INSTANCE.gpuCount),
  [ACCELERATOR_RESOURCES.neuron]: devices(Accelerator.NEURON, INSTANCE.acceleratorCount),
};

const plainResource = is.oneOf(Object.keys(USE).filter((key) => !key.includes('/')));

/** Karpenter takes any key, and one that names no resource limits nothing. */
const resourceName: Rule = (key, name) => (key.includes('/') ? rules.labelKey : plainResource)(key, name);

export const limitsRule: Rule = is.spelledOut(is.map(quantity, resourceName));

/** The most nodes that one NodePool can have. A limit of zero pauses it; another that fits no node is a mistake. */
export function maxNodes(limits: Record<string, string>, candidates: readonly Candidate[], refuse: Refuse): number {
  const counts = Object.entries(USE).map(([key, useOf]) => {
    const limit = amountOf(limits[key] ?? '');
    if (limit === undefined) {
      return Infinity;
    }
    const uses = candidates.map(useOf);
    const least = Math.min(...uses);
    if (limit > 0 && limit < least) {
      refuse(
        `limits.${key} is ${limits[key]}, less than one ${candidates[uses.indexOf(least)].name} takes, so no node ` +
          'could be launched. Raise it: it is the total of all nodes.',
      );
    }
    return least === 0 ? Infinity : Math.floor(limit / least);
  });
  return Math.min(...counts);
}

function devices(kind: Accelerator, countLabel: string): (candidate: Candidate) => number {
  return ({ accelerator, type, labels }) => (accelerator !== kind ? 0 : type ? Number(labels[countLabel]) : 1);
}
