import { Architecture } from '../../../kubernetes/architecture';
import { groupBy, once } from '../../../util/collections';
import { packageText } from '../../../util/package-file';

/** The GPUs and machine-learning chips for which EKS publishes a node image. */
export enum Accelerator {
  /** NVIDIA's GPUs. */
  NVIDIA = 'nvidia',
  /** AWS Inferentia and Trainium. */
  NEURON = 'neuron',
}

/** What EC2 says of an instance type. */
export interface InstanceType {
  readonly name: string;
  readonly architecture: Architecture;
  readonly vcpus: number;
  readonly memoryMib: number;
  /** On the default network card, the only one that the VPC CNI uses. */
  readonly networkInterfaces: number;
  readonly addressesPerInterface: number;
  /** Bare metal counts. Prefix delegation and IPv6 need it. */
  readonly nitro: boolean;
  readonly burstable: boolean;
  /** All its instance store disks on NVMe together, the only ones of which the images make an array. */
  readonly localNvmeGb: number;
  readonly networkCards: number;
  /** One a card. Where there are fewer than cards, the first card takes none. */
  readonly efaInterfaces: number;
  readonly accelerator?: Accelerator;
  /** A fraction of a GPU counts as one, as the device plugin counts it. */
  readonly acceleratorCount?: number;
  /** Such as `A10G` or `Trainium`. */
  readonly acceleratorName?: string;
  /** Of all its Neuron devices together. */
  readonly neuronCores?: number;
}

/** The file that `npx projen generate:instance-types` writes: one row of values for each type. */
export interface InstanceTable {
  readonly source: string;
  readonly columns: ReadonlyArray<keyof InstanceType>;
  readonly rows: ReadonlyArray<readonly unknown[]>;
}

export const TABLE_FILE = 'data/instance-types.json';

/** The part before the dot. A family stands for itself. */
export function familyOf(instanceType: string): string {
  return instanceType.split('.')[0];
}

/** Undefined for a type that is newer than the table. */
export function findInstanceType(name: string): InstanceType | undefined {
  return knownFamilies()
    .get(familyOf(name))
    ?.find((type) => type.name === name);
}

/** Every type in the table, by family. Macs are left out: they cannot be nodes. */
export const knownFamilies = once((): ReadonlyMap<string, readonly InstanceType[]> =>
  groupBy(readTypes(), ({ name }) => familyOf(name)),
);

function readTypes(): InstanceType[] {
  const { columns, rows }: InstanceTable = JSON.parse(packageText(TABLE_FILE));
  return rows.map((row) => {
    const type: Record<string, unknown> = {};
    for (let index = 0; index < row.length; index++) {
      type[columns[index]] = row[index];
    }
    return type as unknown as InstanceType;
  });
}
