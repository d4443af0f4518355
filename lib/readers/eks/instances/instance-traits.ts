import { Accelerator, familyOf, knownFamilies } from './instance-types';
import { Architecture } from '../../../kubernetes/architecture';

/** What all sizes of a family have in common. */
export interface InstanceTraits {
  /** Undefined if the name does not follow EC2's naming. */
  readonly architecture?: Architecture;
  readonly accelerator?: Accelerator;
  readonly burstable: boolean;
}

/** Series, generation, options and variant, as in `c` `7` `gn`, or `p` `6` `e` `gb200`. */
const FAMILY_NAME = /^([a-z]+)\d+([a-z]*)(?:-([a-z0-9]+))?$/;

const TYPE_NAME = /^[a-z][a-z0-9-]*\.(nano|micro|small|medium|large|\d*xlarge|metal(-\d+xl)?)$/;

export function isMac(name: string): boolean {
  return /^mac[\d-]/.test(name);
}

/** Whether a name can be that of a node's instance type, in the table or not. */
export function isNodeTypeName(name: string): boolean {
  return TYPE_NAME.test(name) && !isMac(name);
}

/** The traits of a type or a family: from the table, or else from its name. */
export function instanceTraits(typeOrFamily: string): InstanceTraits {
  const family = familyOf(typeOrFamily);
  const known = knownFamilies().get(family)?.[0];
  return known
    ? { architecture: known.architecture, accelerator: known.accelerator, burstable: known.burstable }
    : traitsByName(family);
}

/** EC2's naming rule, for families that are newer than the table. */
export function traitsByName(family: string): InstanceTraits {
  const match = FAMILY_NAME.exec(family);
  if (!match) {
    return { burstable: false };
  }
  const [, series, options, variant = ''] = match;
  // Graviton is a `g` after the generation. NVIDIA's Grace is in the variant: gb200, gh200.
  const isArm = options.startsWith('g') || /^g[a-z]\d/.test(variant);
  return {
    architecture: isArm ? Architecture.ARM64 : Architecture.AMD64,
    accelerator: acceleratorOf(series, options),
    burstable: series === 't',
  };
}

function acceleratorOf(series: string, options: string): Accelerator | undefined {
  if (['inf', 'trn'].includes(series)) {
    return Accelerator.NEURON;
  }
  // The GPUs of g4ad are AMD's.
  return ['g', 'gr', 'p'].includes(series) && !options.startsWith('a') ? Accelerator.NVIDIA : undefined;
}
