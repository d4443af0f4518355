import { Accelerator } from '../../../readers/eks/instances/instance-types';
import { unique } from '../../../util/collections';
import { firstProblem, Rule } from '../../../util/validator';
import { familyVersionProblem, imageHardwareProblem } from '../../eks/nodes/image-rules';
import { isWindows, MachineImage, OsFamily } from '../../eks/nodes/machine-image';
import { Refuse, show } from '../../terraform/errors';
import * as is from '../../terraform/rules';
import { isToken } from '../../terraform/tokens';
import { Machines } from '../launch/instance-choice';

const TYPES_SHOWN = 3;

/** A release as Karpenter or a managed node group spells it. The group is what follows the `v` of an alias. */
const AMAZON_LINUX_RELEASE = /^(?:v|1\.\d+\.\d+-)?(\d{8})$/;
const BOTTLEROCKET_RELEASE = /^v?(\d{1,3}\.\d{1,3}\.\d{1,3})(?:-[0-9a-f]{7,})?$/;

export const imagesRule: Rule = is.all(
  is.resolved(is.list(is.instanceOf(MachineImage), { min: 1 })),
  (images: MachineImage[], name) => {
    if (images.some(({ family }) => isWindows(family))) {
      return `${name} has a Windows image, and this pool runs Linux. Use an ArchAwareNodePool for Windows.`;
    }
    if (images.length > 1 && images.some(({ imageId }) => !imageId)) {
      return `${name} has an EKS-optimized image beside another, but that one serves both architectures. Give it alone.`;
    }
    const families = unique(images.map(({ family }) => family));
    if (families.length > 1) {
      return `${name} mixes ${families.join(' and ')}, and a pool has one user data. Use one pool for each.`;
    }
    return new Set(images.map(({ architecture }) => architecture)).size < images.length
      ? `${name} has two images of one architecture, and Karpenter would use only the newer. Keep one.`
      : undefined;
  },
);

/** Why the images do not give every NodePool one that its machines can boot. */
export function imagesProblem(
  images: readonly MachineImage[],
  machines: readonly Machines[],
  accelerator: Accelerator | undefined,
  kubernetesVersion: string,
): string | undefined {
  const imageFor = ({ architecture }: Machines): MachineImage | undefined =>
    images.find((image) => (image.architecture ?? architecture) === architecture);
  const unserved = machines.find((each) => !imageFor(each))?.architecture;
  if (unserved) {
    return `architectures has ${unserved}, but images has no ${unserved} image. Add one, or drop ${unserved}.`;
  }
  const spare = images.find((image) => !machines.map(imageFor).includes(image))?.architecture;
  if (spare) {
    return `images has an ${spare} image, but architectures lacks ${spare}. Remove the image, or add ${spare}.`;
  }
  return (
    familyVersionProblem(images[0].family, kubernetesVersion) ??
    firstProblem(machines, (each) => {
      const names = each.typesUnknown ? [] : each.candidates.slice(0, TYPES_SHOWN).map(({ name }) => name);
      return imageHardwareProblem('images', imageFor(each)!, { architecture: each.architecture, accelerator, names });
    })
  );
}

/** The fields of an EC2NodeClass that choose its images. */
export function imageSpec(images: readonly MachineImage[], refuse: Refuse): object {
  const [{ family, imageId }] = images;
  if (!imageId) {
    return { amiSelectorTerms: [{ alias: `${family.toLowerCase()}@${aliasVersion(images[0], refuse)}` }] };
  }
  return {
    // Karpenter has no family for Ubuntu, whose bootstrap.sh takes AL2's arguments.
    amiFamily: family === OsFamily.UBUNTU ? OsFamily.AL2 : family,
    amiSelectorTerms: images.map((image) => ({ id: image.imageId })),
  };
}

/** The release as it follows the `@` of an alias. */
export function aliasVersion({ family, release = 'latest' }: MachineImage, refuse: Refuse): string {
  if (release === 'latest' || isToken(release)) {
    return release;
  }
  const [form, example] =
    family === OsFamily.BOTTLEROCKET ? [BOTTLEROCKET_RELEASE, 'v1.53.0'] : [AMAZON_LINUX_RELEASE, 'v20251209'];
  const version = form.exec(release)?.[1];
  return version
    ? `v${version}`
    : refuse(`The release of images[0] is ${show(release)}. For ${family}, Karpenter takes one such as ${example}.`);
}
