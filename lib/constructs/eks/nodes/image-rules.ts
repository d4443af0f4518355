import { Hardware } from './hardware';
import { isWindows, MachineImage, OsFamily } from './machine-image';
import { NodeGroupOptions } from './node-group-options';
import { Architecture } from '../../../kubernetes/architecture';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { Accelerator, familyOf } from '../../../readers/eks/instances/instance-types';
import { firstReleases, isEarlierRelease } from '../../../readers/eks/node-groups/first-releases';
import { show } from '../../terraform/errors';
import { known } from '../../terraform/tokens';
import { minorOf } from '../kubernetes-version';

const LAST_AL2_MINOR = 32;
const FIRST_WINDOWS_2025_MINOR = 35;

/** The size of the snapshot of the data disk in the EKS-optimized images. */
const STOCK_DISK_GIB = { linux: 20, windows: 50 };

/** The disk that holds pods, on managed and Karpenter's nodes alike. */
export const DEFAULT_DISK_GIB = 50;

/** What decides whether an image boots. */
type BootTraits = Pick<Hardware, 'architecture' | 'accelerator' | 'names'>;

type Variants = Partial<Record<string, string>>;

/** EKS's `amiType` by family, architecture and accelerator. Bottlerocket's plain image holds the Neuron driver. */
const AMI_TYPES: Partial<Record<OsFamily, Record<Architecture, Variants>>> = {
  [OsFamily.AL2023]: {
    amd64: { none: 'AL2023_x86_64_STANDARD', nvidia: 'AL2023_x86_64_NVIDIA', neuron: 'AL2023_x86_64_NEURON' },
    arm64: { none: 'AL2023_ARM_64_STANDARD', nvidia: 'AL2023_ARM_64_NVIDIA' },
  },
  [OsFamily.BOTTLEROCKET]: {
    amd64: { none: 'BOTTLEROCKET_x86_64', nvidia: 'BOTTLEROCKET_x86_64_NVIDIA', neuron: 'BOTTLEROCKET_x86_64' },
    arm64: { none: 'BOTTLEROCKET_ARM_64', nvidia: 'BOTTLEROCKET_ARM_64_NVIDIA' },
  },
  [OsFamily.AL2]: {
    amd64: { none: 'AL2_x86_64', nvidia: 'AL2_x86_64_GPU', neuron: 'AL2_x86_64_GPU' },
    arm64: { none: 'AL2_ARM_64' },
  },
  [OsFamily.WINDOWS_CORE_2019]: { amd64: { none: 'WINDOWS_CORE_2019_x86_64' }, arm64: {} },
  [OsFamily.WINDOWS_FULL_2019]: { amd64: { none: 'WINDOWS_FULL_2019_x86_64' }, arm64: {} },
  [OsFamily.WINDOWS_CORE_2022]: { amd64: { none: 'WINDOWS_CORE_2022_x86_64' }, arm64: {} },
  [OsFamily.WINDOWS_FULL_2022]: { amd64: { none: 'WINDOWS_FULL_2022_x86_64' }, arm64: {} },
  [OsFamily.WINDOWS_CORE_2025]: { amd64: { none: 'WINDOWS_CORE_2025_x86_64' }, arm64: {} },
  [OsFamily.WINDOWS_FULL_2025]: { amd64: { none: 'WINDOWS_FULL_2025_x86_64' }, arm64: {} },
};

/** Undefined for a custom image, with which EKS refuses one. */
export function amiTypeOf(image: MachineImage, { architecture, accelerator }: BootTraits): string | undefined {
  return image.imageId ? undefined : AMI_TYPES[image.family]?.[architecture][accelerator ?? 'none'];
}

/** Why the image, held in the prop `prop`, cannot boot on these instances. */
export function imageHardwareProblem(prop: string, image: MachineImage, hardware: BootTraits): string | undefined {
  const { architecture, accelerator } = hardware;
  const types = hardware.names.join(', ') || 'a token';
  if (image.architecture && image.architecture !== architecture) {
    return (
      `${prop} is built for ${image.architecture}, but the instance types (${types}) are ${architecture}. ` +
      `Use an ${architecture} image, or ${image.architecture} types.`
    );
  }
  if (isWindows(image.family) && (architecture === Architecture.ARM64 || accelerator === Accelerator.NEURON)) {
    return `${prop} is Windows, which runs on neither arm64 nor Neuron instances (${types}). Use a type such as m7i.large.`;
  }
  if (!image.imageId && !amiTypeOf(image, hardware)) {
    return (
      `EKS has no ${image.family} image for ${architecture} with ${accelerator} (${types}). ` +
      `Set ${prop} to another family, or to a custom image.`
    );
  }
  if (image.family === OsFamily.AL2023 && hardware.names.some((name) => familyOf(name) === 'a1')) {
    return `AL2023 does not run on a1 instances (${types}). Use a later Graviton type, such as m7g.large.`;
  }
  return undefined;
}

/** Why there is no image of this family for this Kubernetes version. */
export function familyVersionProblem(family: OsFamily, kubernetesVersion: string): string | undefined {
  if (family.endsWith('2025') && (minorOf(kubernetesVersion) ?? Infinity) < FIRST_WINDOWS_2025_MINOR) {
    return (
      `Windows Server 2025 starts at Kubernetes 1.${FIRST_WINDOWS_2025_MINOR}, and these nodes would run ` +
      `${kubernetesVersion}. Use an image of Windows Server 2022.`
    );
  }
  return family === OsFamily.AL2 && (minorOf(kubernetesVersion) ?? 0) > LAST_AL2_MINOR
    ? `AL2 ends at Kubernetes 1.${LAST_AL2_MINOR}, and these nodes would run ${kubernetesVersion}. ` +
        'Use an AL2023 or a Bottlerocket image.'
    : undefined;
}

/** Why a managed node group of this Kubernetes version cannot have the pinned release. */
export function releaseProblem(prop: string, image: MachineImage, kubernetesVersion: string): string | undefined {
  const release = known(image.release);
  if (release === undefined) {
    return undefined;
  }
  const [form, example] =
    image.family === OsFamily.BOTTLEROCKET
      ? [/^\d+\.\d+\.\d+-[0-9a-f]{7,}$/, '1.51.0-47438798']
      : isWindows(image.family)
        ? [/^(1\.\d+)-\d{4}\.\d\d\.\d\d$/, '1.31-2024.11.12']
        : [/^(1\.\d+)\.\d+-\d{8}$/, '1.34.2-20251209'];
  const match = form.exec(release);
  if (!match) {
    return `The release of ${prop} is ${show(release)}. A node group on ${image.family} takes one such as ${example}.`;
  }
  return match[1] && match[1] !== (known(kubernetesVersion) ?? match[1])
    ? `The release of ${prop}, ${release}, is for Kubernetes ${match[1]}, but the pool is on ${kubernetesVersion}. ` +
        `Pin a release for ${kubernetesVersion}, or set the pool's kubernetesVersion to "${match[1]}".`
    : undefined;
}

/** Bottlerocket's releases do not name a Kubernetes version. The list of them is dated, so this only warns. */
export function releaseFindings(image: MachineImage, kubernetesVersion: string): StatedFinding[] {
  const release = image.family === OsFamily.BOTTLEROCKET ? known(image.release) : undefined;
  const first = firstReleases(minorOf(kubernetesVersion) ?? 0)?.bottlerocket;
  if (!release || !first || !isEarlierRelease(release, first)) {
    return [];
  }
  return [
    {
      code: FindingCode.VERSION_SKEW,
      severity: Severity.WARNING,
      headline: `The pool pins Bottlerocket ${release}, and no release before ${first} is known to have an image for Kubernetes ${kubernetesVersion}.`,
      fix: "pin a later release, or hold the pool at an earlier version with the pool's kubernetesVersion.",
    },
  ];
}

export function diskProblem(image: MachineImage, diskSizeGib?: number): string | undefined {
  const least = STOCK_DISK_GIB[isWindows(image.family) ? 'windows' : 'linux'];
  return !image.imageId && (known(diskSizeGib) ?? least) < least
    ? `diskSizeGib is ${diskSizeGib}, less than the image needs. Give at least ${least}.`
    : undefined;
}

export function stockKubeletProblem(image: MachineImage, options: NodeGroupOptions): string | undefined {
  const setsKubelet = options.maxPods !== undefined || options.kubeletFlags?.length;
  const fix = image.family === OsFamily.AL2 ? 'Use AL2023' : 'Leave them out';
  return setsKubelet && !takesKubeletSettings(image)
    ? `maxPods and kubeletFlags cannot reach the kubelet of EKS's own ${image.family} image, which EKS starts. ` +
        `${fix}, or give the image's id to MachineImage.custom.`
    : undefined;
}

export function takesKubeletSettings({ family, imageId }: MachineImage): boolean {
  return imageId !== undefined || !(family === OsFamily.AL2 || isWindows(family));
}
