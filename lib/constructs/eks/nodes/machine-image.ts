import { Architecture } from '../../../kubernetes/architecture';
import { errorAt } from '../../terraform/errors';
import { checkArgument } from '../../terraform/props';
import * as is from '../../terraform/rules';

/** The operating system of an image, which decides the format of the user data with which its nodes join. */
export enum OsFamily {
  /** Amazon Linux 2023, configured by nodeadm. */
  AL2023 = 'AL2023',
  /** Bottlerocket, configured by settings. It runs no scripts. */
  BOTTLEROCKET = 'Bottlerocket',
  /** Amazon Linux 2, configured by bootstrap.sh. Its last Kubernetes version is 1.32. */
  AL2 = 'AL2',
  /** Canonical's Ubuntu for EKS, configured by bootstrap.sh. Only as a custom image. */
  UBUNTU = 'Ubuntu',
  /** Windows Server 2019 Core. */
  WINDOWS_CORE_2019 = 'WindowsCore2019',
  /** Windows Server 2019 with the desktop. */
  WINDOWS_FULL_2019 = 'WindowsFull2019',
  /** Windows Server 2022 Core. */
  WINDOWS_CORE_2022 = 'WindowsCore2022',
  /** Windows Server 2022 with the desktop. */
  WINDOWS_FULL_2022 = 'WindowsFull2022',
  /** Windows Server 2025 Core. EKS's own image needs an AWS provider later than 6.25. */
  WINDOWS_CORE_2025 = 'WindowsCore2025',
  /** Windows Server 2025 with the desktop. EKS's own image needs an AWS provider later than 6.25. */
  WINDOWS_FULL_2025 = 'WindowsFull2025',
}

export function isWindows(family: OsFamily): boolean {
  return family.startsWith('Windows');
}

/** Options of `MachineImage.eksOptimized`. */
export interface EksOptimizedImageOptions {
  /**
   * The release to stay on.
   *
   * A managed pool takes EKS's release version, such as `1.34.2-20251209` for Amazon Linux, `1.51.0-47438798` for
   * Bottlerocket or `1.31-2024.11.12` for Windows. A change to the launch template of a pinned pool replaces its node
   * group, since an update would lose the pin.
   *
   * @default - Karpenter follows the newest release. A managed pool takes the newest when it is created and when its
   * version or its launch template changes, and is not patched in between
   */
  readonly release?: string;
}

/** Options of `MachineImage.custom`. */
export interface CustomImageOptions {
  /** The id of the AMI, such as `ami-0123456789abcdef0`. It may be a token. */
  readonly imageId: string;

  /** The EKS image that it was built from. */
  readonly family: OsFamily;

  /** The architecture that it was built for. */
  readonly architecture: Architecture;
}

const STOCK_OPTIONS = is.struct<EksOptimizedImageOptions>({ release: is.string });

const CUSTOM_OPTIONS = is.struct<CustomImageOptions>({
  imageId: is.required(is.matching(/^ami-[0-9a-f]{8}([0-9a-f]{9})?$/, 'an AMI id such as ami-0123456789abcdef0')),
  family: is.required(is.oneOf(OsFamily)),
  architecture: is.required(is.oneOf(Architecture)),
});

/**
 * What a node boots from.
 *
 * @example
 * new ArchAwareNodePool(stack, 'Hardened', {
 *   cluster,
 *   instanceTypes: ['m7i.large'],
 *   image: MachineImage.eksOptimized(OsFamily.BOTTLEROCKET),
 * });
 */
export class MachineImage {
  /** AWS's image of a family. The architecture and the GPU variant follow from the instance types. */
  public static eksOptimized(family: OsFamily, options: EksOptimizedImageOptions = {}): MachineImage {
    const owner = 'MachineImage.eksOptimized';
    checkArgument(owner, 'family', family, is.oneOf(OsFamily));
    checkArgument(owner, 'options', options, STOCK_OPTIONS);
    if (family === OsFamily.UBUNTU) {
      throw errorAt(owner, "AWS has no Ubuntu image. Give the id of Canonical's to MachineImage.custom.");
    }
    return new MachineImage(family, options.release);
  }

  /** An AMI of your own. The library writes the user data with which it joins. */
  public static custom(options: CustomImageOptions): MachineImage {
    checkArgument('MachineImage.custom', 'options', options, CUSTOM_OPTIONS);
    return new MachineImage(options.family, undefined, options.imageId, options.architecture);
  }

  private constructor(
    /** The operating system. */
    public readonly family: OsFamily,
    /** The pinned release of an EKS-optimized image. */
    public readonly release?: string,
    /** The AMI of a custom image. */
    public readonly imageId?: string,
    /** The architecture of a custom image. */
    public readonly architecture?: Architecture,
  ) {}
}
