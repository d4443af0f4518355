/** How large the machines of a shape are. The figures are those of Oracle's reference, "Compute Shapes". */
import { describeShape, Shape } from './shapes';
import { Architecture } from '../../kubernetes/architecture';
import { own } from '../../util/collections';
import { OrUnknown, UNKNOWN } from '../../util/unknown';

interface ShapeSize {
  readonly ocpus: OrUnknown<number>;
  /** Oracle's GB are GiB. */
  readonly memoryGb: OrUnknown<number>;
}

export interface SizedShape extends ShapeSize {
  readonly shape: Shape;
}

/** OCPUs and GB. Grace's shapes are left out, since their kernel may count the GPUs' memory too. */
const FIXED: Readonly<Record<string, readonly [number, number]>> = {
  'VM.Standard2.24': [24, 320],
  'VM.GPU2.1': [12, 72],
  'VM.GPU3.1': [6, 90],
  'VM.GPU3.2': [12, 180],
  'VM.GPU3.4': [24, 360],
  'VM.GPU.A10.1': [15, 240],
  'VM.GPU.A10.2': [30, 480],
  'BM.GPU2.2': [28, 192],
  'BM.GPU3.8': [52, 768],
  'BM.GPU4.8': [64, 2048],
  'BM.GPU.A10.4': [64, 1024],
  'BM.GPU.A100-v2.8': [128, 2048],
  'BM.GPU.L40S.4': [112, 1024],
  'BM.GPU.H100.8': [112, 2048],
  'BM.GPU.H200.8': [112, 3072],
  'BM.GPU.B200.8': [128, 4096],
  'BM.GPU.MI300X.8': [112, 2048],
  'BM.GPU.MI355X.8': [128, 3072],
  'BM.Standard1.36': [36, 256],
  'BM.Standard2.52': [52, 768],
  'BM.Standard3.64': [64, 1024],
  'BM.Standard.B1.44': [44, 512],
  'BM.Standard.E2.64': [64, 512],
  'BM.Standard.E3.128': [128, 2048],
  'BM.Standard.E4.128': [128, 2048],
  'BM.Standard.E5.192': [192, 2304],
  'BM.DenseIO1.36': [36, 512],
  'BM.DenseIO2.52': [52, 768],
  'BM.DenseIO.E4.128': [128, 2048],
  'BM.DenseIO.E5.128': [128, 1536],
  'BM.HPC2.36': [36, 384],
  'BM.HPC.E5.144': [144, 768],
  'BM.Optimized3.36': [36, 512],
};

/** Of the series whose sizes end in their OCPUs. */
const GB_PER_OCPU: Readonly<Record<string, number>> = {
  'VM.Standard1': 7,
  'VM.Standard2': 15,
  'VM.Standard.B1': 12,
  'VM.Standard.E2': 8,
};

/** The most OCPUs and GB, without extended memory. They only bound what a fix offers. */
const FLEXIBLE: Readonly<Record<string, readonly [number, number]>> = {
  'VM.Standard3.Flex': [32, 512],
  'VM.Standard.E3.Flex': [64, 1024],
  'VM.Standard.E4.Flex': [64, 1024],
  'VM.Standard.E5.Flex': [126, 1049],
  'VM.Standard.E6.Flex': [126, 1454],
  'VM.Standard.A1.Flex': [76, 472],
  'VM.Standard.A2.Flex': [78, 946],
  'VM.Standard.A4.Flex': [45, 700],
  'VM.Optimized3.Flex': [18, 256],
};

const GENERAL: Record<Architecture, string> = { amd64: 'VM.Standard.E5.Flex', arm64: 'VM.Standard.A2.Flex' };
const WITH_GPUS = ['VM.GPU.A10.1', 'VM.GPU.A10.2', 'BM.GPU.A10.4', 'BM.GPU4.8'];
const USUAL_GB_PER_OCPU = 8;

/** The size that a name gives. That of a flexible shape is unknown. */
export function fixedSize(shape: Shape): SizedShape {
  const listed = own(FIXED, shape.name);
  const [, series = '', count] = (!shape.gpu && /^(.+)\.(\d+)$/.exec(shape.name)) || [];
  const ratio = own(GB_PER_OCPU, series);
  return {
    shape,
    ocpus: listed?.[0] ?? (count ? Number(count) : UNKNOWN),
    memoryGb: listed?.[1] ?? (ratio ? ratio * Number(count) : UNKNOWN),
  };
}

/** The size of a pool's machines. Only a flexible shape takes the one that the pool gives. */
export function sizedShape(shape: Shape, given: ShapeSize): SizedShape {
  return shape.flexible ? { shape, ...given } : fixedSize(shape);
}

/** The name of a GPU shape ends in their number. */
export function gpusOf({ name }: Shape): OrUnknown<number> {
  return Number(/\.(\d+)$/.exec(name)?.[1]) || UNKNOWN;
}

/** The vCPUs of an OCPU. A generic Ampere shape may be of either kind. */
export function threadsOf({ name }: Shape): { most: number; likely: number } {
  const isA1 = name.includes('.A1.');
  return { most: isA1 ? 1 : 2, likely: isA1 || name.includes('.Ampere.') ? 1 : 2 };
}

/** What a fix may offer a pool: its own flexible shape from the smallest up, then a general one, then some with GPUs. */
export function shapesToOffer(
  { shape, ocpus, memoryGb }: SizedShape,
  architecture: OrUnknown<Architecture>,
): SizedShape[] {
  const ratio = ocpus === UNKNOWN || memoryGb === UNKNOWN || shape.gpu ? USUAL_GB_PER_OCPU : memoryGb / ocpus;
  const general = architecture === UNKNOWN || GENERAL[architecture] === shape.name ? [] : [GENERAL[architecture]];
  const flexible = shape.gpu ? [] : [shape.name, ...general].flatMap((name) => sizesOf(name, ratio));
  const hasGpus = architecture === Architecture.AMD64 && shape.gpu !== 'amd';
  return [...flexible, ...(hasGpus ? WITH_GPUS : []).map((name) => fixedSize(describeShape(name)))];
}

function sizesOf(name: string, gbPerOcpu: number): SizedShape[] {
  const [maxOcpus, maxGb] = own(FLEXIBLE, name) ?? [0, 0];
  const shape = describeShape(name);
  return Array.from({ length: maxOcpus }, (_, index) => ({
    shape,
    ocpus: index + 1,
    memoryGb: Math.min(Math.ceil((index + 1) * gbPerOcpu), maxGb),
  }));
}
