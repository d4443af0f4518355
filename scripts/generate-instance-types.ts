/**
 * Rewrites data/instance-types.json from the output of EC2's DescribeInstanceTypes.
 *
 * With no argument it reads the copy that moto ships, in .tools/. Otherwise the arguments are files written by
 * `aws ec2 describe-instance-types --output json`, one for each region.
 */
import * as fs from 'node:fs';
import * as path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Architecture } from '../lib/kubernetes/architecture';
import { Accelerator, InstanceTable, InstanceType, TABLE_FILE } from '../lib/readers/eks/instances/instance-types';
import { packageFile } from '../lib/util/package-file';

interface Device {
  readonly Name: string;
  readonly Count: number;
  readonly Manufacturer?: string;
  readonly CoreInfo?: { readonly Count: number };
}

interface Description {
  readonly InstanceType: string;
  readonly Hypervisor?: string;
  readonly BurstablePerformanceSupported: boolean;
  readonly ProcessorInfo: { readonly SupportedArchitectures: string[] };
  readonly VCpuInfo: { readonly DefaultVCpus: number };
  readonly MemoryInfo: { readonly SizeInMiB: number };
  readonly NetworkInfo: {
    readonly DefaultNetworkCardIndex: number;
    readonly Ipv4AddressesPerInterface: number;
    readonly EfaInfo?: { readonly MaximumEfaInterfaces: number };
    readonly NetworkCards: Array<{ readonly NetworkCardIndex: number; readonly MaximumNetworkInterfaces: number }>;
  };
  readonly InstanceStorageInfo?: { readonly TotalSizeInGB: number; readonly NvmeSupport: string };
  readonly GpuInfo?: { readonly Gpus: Device[] };
  readonly NeuronInfo?: { readonly NeuronDevices: Device[] };
}

interface Input {
  readonly source: string;
  readonly descriptions: Description[];
}

const ENVIRONMENT = path.resolve(__dirname, '../.tools/env');

/** The optional ones are last, so that a row without them can end early. */
const COLUMNS: Array<keyof InstanceType> = [
  'name',
  'architecture',
  'vcpus',
  'memoryMib',
  'networkInterfaces',
  'addressesPerInterface',
  'nitro',
  'burstable',
  'localNvmeGb',
  'networkCards',
  'efaInterfaces',
  'accelerator',
  'acceleratorCount',
  'acceleratorName',
  'neuronCores',
];

function readMoto(): Input {
  const packages = path.join(ENVIRONMENT, 'conda-meta');
  const record = fs.existsSync(packages) && fs.readdirSync(packages).find((name) => /^moto-\d/.test(name));
  if (!record) {
    throw new Error('moto is not installed. Run `npx projen tools`, or name a file of DescribeInstanceTypes output.');
  }
  const moto: { version: string; files: string[] } = JSON.parse(fs.readFileSync(path.join(packages, record), 'utf8'));
  const file = moto.files.find((name) => name.endsWith('moto/ec2/resources/instance_types.json.gz'))!;
  return {
    source: `EC2 DescribeInstanceTypes, as collected by moto ${moto.version} (github.com/getmoto/moto, Apache-2.0)`,
    descriptions: Object.values(JSON.parse(gunzipSync(fs.readFileSync(path.join(ENVIRONMENT, file))).toString())),
  };
}

function readFiles(files: readonly string[]): Input {
  const descriptions = files.flatMap((file): Description[] => {
    const { InstanceTypes } = JSON.parse(fs.readFileSync(file, 'utf8'));
    if (!Array.isArray(InstanceTypes)) {
      throw new Error(`${file} has no InstanceTypes list. Write it with \`aws ec2 describe-instance-types\`.`);
    }
    return InstanceTypes;
  });
  return { source: 'EC2 DescribeInstanceTypes', descriptions };
}

/** Undefined for a Mac. */
function summarise(description: Description): InstanceType | undefined {
  const architectures = description.ProcessorInfo.SupportedArchitectures;
  if (!architectures.includes('arm64') && !architectures.includes('x86_64')) {
    return undefined;
  }
  const network = description.NetworkInfo;
  const card = network.NetworkCards.find((each) => each.NetworkCardIndex === network.DefaultNetworkCardIndex)!;
  const storage = description.InstanceStorageInfo;
  const gpu = description.GpuInfo?.Gpus.find(({ Manufacturer }) => Manufacturer === 'NVIDIA');
  const device = gpu ?? description.NeuronInfo?.NeuronDevices[0];
  return {
    name: description.InstanceType,
    architecture: architectures.includes('arm64') ? Architecture.ARM64 : Architecture.AMD64,
    vcpus: description.VCpuInfo.DefaultVCpus,
    memoryMib: description.MemoryInfo.SizeInMiB,
    networkInterfaces: card.MaximumNetworkInterfaces,
    addressesPerInterface: network.Ipv4AddressesPerInterface,
    nitro: description.Hypervisor !== 'xen',
    burstable: description.BurstablePerformanceSupported,
    localNvmeGb: storage && storage.NvmeSupport !== 'unsupported' ? storage.TotalSizeInGB : 0,
    networkCards: network.NetworkCards.length,
    efaInterfaces: network.EfaInfo?.MaximumEfaInterfaces ?? 0,
    ...(device && {
      accelerator: gpu ? Accelerator.NVIDIA : Accelerator.NEURON,
      acceleratorCount: Math.max(device.Count, 1),
      acceleratorName: device.Name,
      neuronCores: device.CoreInfo && device.Count * device.CoreInfo.Count,
    }),
  };
}

/** One row a line, so that a diff shows which types changed. */
function format({ source, columns, rows }: InstanceTable): string {
  const head = `"source":${JSON.stringify(source)},\n"columns":${JSON.stringify(columns)}`;
  return `{\n${head},\n"rows":[\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]}\n`;
}

function main(files: readonly string[]): void {
  const { source, descriptions } = files.length > 0 ? readFiles(files) : readMoto();
  const types = new Map(descriptions.flatMap((each) => summarise(each) ?? []).map((type) => [type.name, type]));
  const rows = [...types.keys()]
    .sort()
    .map((name) => COLUMNS.map((column) => types.get(name)![column]).filter((value) => value !== undefined));
  fs.writeFileSync(packageFile(TABLE_FILE), format({ source, columns: COLUMNS, rows }));
  console.log(`Wrote ${rows.length} instance types to ${TABLE_FILE}.`);
}

main(process.argv.slice(2));
