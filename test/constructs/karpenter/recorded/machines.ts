/** The instance types that Karpenter is offered. Their labels are written here, and their sizes are the library's. */
import { Accelerator, Architecture } from 'cdktf-schedulable';
import { appOf, ZONES } from './app';
import { ZONE } from '../../../support/objects';

export const TYPE = 'node.kubernetes.io/instance-type';
export const CAPACITY_TYPE = 'karpenter.sh/capacity-type';
export const GPU = 'nvidia.com/gpu';

export const instance = (name: string): string => `karpenter.k8s.aws/instance-${name}`;

const TYPES: ReadonlyArray<[name: string, maker: string, vcpus: number, gib: number, gpus?: number]> = [
  ['c6i.large', 'intel', 2, 4],
  ['c6i.2xlarge', 'intel', 8, 16],
  ['m5.large', 'intel', 2, 8],
  ['m5.xlarge', 'intel', 4, 16],
  ['m7a.medium', 'amd', 1, 4],
  ['m7a.4xlarge', 'amd', 16, 64],
  ['r6i.xlarge', 'intel', 4, 32],
  ['c7g.xlarge', 'aws', 4, 8],
  ['m6g.medium', 'aws', 1, 4],
  ['m7g.2xlarge', 'aws', 8, 32],
  ['r7g.large', 'aws', 2, 16],
  ['g4dn.xlarge', 'intel', 4, 16, 1],
  ['g4dn.12xlarge', 'intel', 48, 192, 4],
];

/** CPU is in millicores, and memory in bytes. */
type Amounts = Readonly<Record<string, number>>;

export interface Machine {
  readonly name: string;
  readonly architecture: Architecture;
  readonly accelerator?: Accelerator;
  readonly price: number;
  /** The values that each label can have. With none, a node lacks the label. */
  readonly labels: Readonly<Record<string, readonly string[]>>;
  readonly capacity: Amounts;
  readonly allocatable: Amounts;
}

export const MACHINES: readonly Machine[] = TYPES.map(([name, maker, vcpus, gib, gpus]) => {
  const [, family, category, generation, size] = /^(([a-z])(\d)\w*)\.(\w+)$/.exec(name)!;
  const architecture = maker === 'aws' ? Architecture.ARM64 : Architecture.AMD64;
  const accelerator = gpus ? Accelerator.NVIDIA : undefined;
  const labels = {
    [TYPE]: [name],
    [ZONE]: ZONES,
    [CAPACITY_TYPE]: ['on-demand', 'spot'],
    'kubernetes.io/arch': [architecture],
    'kubernetes.io/os': ['linux'],
    [instance('family')]: [family],
    [instance('category')]: [category],
    [instance('generation')]: [generation],
    [instance('size')]: [size],
    [instance('cpu')]: [`${vcpus}`],
    [instance('cpu-manufacturer')]: [maker],
    [instance('memory')]: [`${gib * 1024}`],
    [instance('gpu-manufacturer')]: gpus ? ['nvidia'] : [],
    [instance('gpu-count')]: gpus ? [`${gpus}`] : [],
  };
  const price = 4 * vcpus + gib / 2 + 40 * (gpus ?? 0);
  return { name, architecture, accelerator, price, labels, ...sizesOf(name, architecture, accelerator) };
});

function sizesOf(name: string, architecture: Architecture, accelerator?: Accelerator) {
  const pool = { poolName: 'one', architectures: [architecture], instanceTypes: [name], accelerator };
  const { pools } = appOf({ pools: [pool], workloads: [] }).cluster._model().now;
  const [{ capacity, allocatable }] = pools.find((each) => each.name === 'one')!.templates[0].nodes.types;
  const amounts = (all: Record<string, unknown>): Amounts =>
    Object.fromEntries(['cpu', 'memory', 'pods', GPU].map((key) => [key, Math.floor(Number(all[key] ?? 0))]));
  return {
    capacity: amounts(capacity),
    allocatable: amounts({ ...capacity, ...allocatable?.most, ...allocatable?.expected }),
  };
}
