import { Token } from 'cdktf';
import { IConstruct } from 'constructs';
import { hasOkeImage } from './image';
import { OkeTaintedNodePoolProps } from './node-pool-props';
import { Architecture } from '../../kubernetes/architecture';
import { nativePodLimit, Shape } from '../../readers/oke/shapes';
import { refuse } from '../terraform/errors';
import { expression } from '../terraform/expression';
import { isToken, known } from '../terraform/tokens';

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

function flexibleConfig(shape: Shape, props: OkeTaintedNodePoolProps): Machine['config'] {
  // Dense I/O comes only in steps from 8 OCPUs, with memory in a ratio that each generation fixes.
  const denseRatio = shape.name.includes('.E4.') ? 16 : 12;
  const [defaultOcpus, gbsPerOcpu] = shape.name.includes('DenseIO') ? [8, denseRatio] : [2, 8];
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
  const [maxPods = 0, ocpus = Infinity] = [known(props.maxPods), known(config?.ocpus)];
  if (props.podSubnetIds && maxPods > nativePodLimit(ocpus)) {
    return (
      `maxPods is ${maxPods}, but the VNICs of ${name} with ${ocpus} OCPUs address ${nativePodLimit(ocpus)} pods. ` +
      'Lower maxPods, or add OCPUs.'
    );
  }
  return undefined;
}
