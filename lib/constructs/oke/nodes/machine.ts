import { Token } from 'cdktf';
import { IConstruct } from 'constructs';
import { hasOkeImage } from './image';
import { OkeTaintedNodePoolProps } from './props';
import { Architecture } from '../../../kubernetes/architecture';
import { SizedShape, sizedShape } from '../../../readers/oke/shape-sizes';
import { Shape } from '../../../readers/oke/shapes';
import { UNKNOWN } from '../../../util/unknown';
import { refuse } from '../../terraform/errors';
import { expression } from '../../terraform/expression';
import { isToken, known } from '../../terraform/tokens';

/** All that an Always Free tenancy has of Ampere machines, as of September 2026. */
const FREE_TIER = { shape: 'VM.Standard.A1.Flex', ocpus: 2, gbsPerOcpu: 6 };

const USUAL_GBS_PER_OCPU = 8;

/** The machine under a node. */
export interface Machine {
  readonly shape: Shape;
  readonly architecture: Architecture;
  /** Only of a flexible shape. */
  readonly config?: { readonly ocpus: number; readonly memoryInGbs: number };
}

/** Derives the machine from the props, and refuses those that its shape cannot have. */
export function machineOf(pool: IConstruct, shape: Shape, props: OkeTaintedNodePoolProps): Machine {
  const architecture =
    shape.architecture ??
    props.architecture ??
    refuse(pool, `The architecture of the shape ${shape.name} is not known. Check its spelling, or set architecture.`);
  const machine = { shape, architecture, config: shape.flexible ? flexibleConfig(shape, props) : undefined };
  const problem = problemOf(machine, props);
  return problem ? refuse(pool, problem) : machine;
}

/** Only a note: OCI's limits move, and extended-memory VMs go past them. */
export function memoryNotes({ shape, config }: Machine): string[] {
  const [memory, ocpus] = [known(config?.memoryInGbs), known(config?.ocpus)];
  return memory && ocpus && (memory < ocpus || memory > 64 * ocpus)
    ? [
        `${config!.memoryInGbs} GB for ${config!.ocpus} OCPUs is outside the 1 to 64 GB an OCPU that ${shape.name} normally allows.`,
      ]
    : [];
}

/** For a pool that only its default memory keeps from being free. To lower that default would cycle its nodes. */
export function freeTierNotes({ shape, config }: Machine, props: OkeTaintedNodePoolProps, size: number): string[] {
  const [ocpus = Infinity, memory = 0] = [known(config?.ocpus), known(config?.memoryInGbs)];
  const [nodes, freeGbs] = [known(size) ?? 0, FREE_TIER.ocpus * FREE_TIER.gbsPerOcpu];
  const isNearlyFree = shape.name === FREE_TIER.shape && nodes * ocpus <= FREE_TIER.ocpus && nodes * memory > freeGbs;
  const text =
    `Its default memory comes to ${nodes * memory} GB, and the Always Free allowance has ${freeGbs}. ` +
    `To stay within it, set memoryInGbs to ${ocpus * FREE_TIER.gbsPerOcpu}.`;
  return isNearlyFree && props.memoryInGbs === undefined ? [text] : [];
}

export function sizeOf({ shape, config }: Machine): SizedShape {
  return sizedShape(shape, { ocpus: known(config?.ocpus) ?? UNKNOWN, memoryGb: known(config?.memoryInGbs) ?? UNKNOWN });
}

function flexibleConfig(shape: Shape, props: OkeTaintedNodePoolProps): Machine['config'] {
  // Dense I/O comes only in steps from 8 OCPUs, with memory in a ratio that each generation fixes.
  const denseRatio = shape.name.includes('.E4.') ? 16 : 12;
  const isFreeRatio = shape.name === FREE_TIER.shape && props.cluster._network !== undefined;
  const ratio = isFreeRatio ? FREE_TIER.gbsPerOcpu : USUAL_GBS_PER_OCPU;
  const [defaultOcpus, gbsPerOcpu] = shape.name.includes('DenseIO') ? [8, denseRatio] : [2, ratio];
  const { ocpus = defaultOcpus } = props;
  const defaultMemory = isToken(ocpus) ? Token.asNumber(expression`${ocpus} * ${gbsPerOcpu}`) : ocpus * gbsPerOcpu;
  return { ocpus, memoryInGbs: props.memoryInGbs ?? defaultMemory };
}

function problemOf({ shape, architecture, config }: Machine, props: OkeTaintedNodePoolProps): string | undefined {
  const { name } = shape;
  if ((props.architecture ?? architecture) !== architecture) {
    return `architecture is ${props.architecture}, but ${name} is ${architecture}. Leave architecture out.`;
  }
  if (!config && (props.ocpus ?? props.memoryInGbs) !== undefined) {
    return `${name} has a fixed size. Remove ocpus and memoryInGbs, or choose a .Flex shape.`;
  }
  if (props.preemptible && shape.bareMetal) {
    return `${name} is bare metal, which cannot be preemptible. Choose a VM shape, or remove preemptible.`;
  }
  if (props.imageId === undefined && !hasOkeImage(shape, architecture)) {
    return `No OKE image is known to have the GPU drivers for ${name}. Set imageId to an image that has them.`;
  }
  if (props.imageId !== undefined && props.oracleLinuxVersion !== undefined) {
    return 'imageId pins the image, so oracleLinuxVersion would do nothing. Remove one of them.';
  }
  return undefined;
}
