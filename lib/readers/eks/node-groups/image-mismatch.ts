import { Architecture } from '../../../kubernetes/architecture';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { UNKNOWN } from '../../../util/unknown';
import { listText } from '../../../util/wording';
import { instanceTraits } from '../instances/instance-traits';
import { findInstanceType } from '../instances/instance-types';

/** What boots a node group's nodes. */
interface GroupImage {
  /** Empty if the group names none. */
  readonly amiType: string;
  /** Its launch template has an image, or may have one. */
  readonly isCustom: boolean;
  /** That of a custom image, where it is known. */
  readonly architecture?: Architecture;
}

export function architectureOfAmiType(amiType: string): Architecture | undefined {
  return /_ARM_64/.test(amiType) ? Architecture.ARM64 : /_x86_64/.test(amiType) ? Architecture.AMD64 : undefined;
}

/** A node group has one image, and an instance of another architecture cannot boot it. */
export function imageMismatches(
  types: readonly string[],
  image: GroupImage,
  field = 'instance_types',
): StatedFinding[] {
  const typesOf = (wanted: Architecture): string[] =>
    types.filter(
      (name) => name !== UNKNOWN && (findInstanceType(name) ?? instanceTraits(name)).architecture === wanted,
    );
  const [arm64, amd64] = [typesOf(Architecture.ARM64), typesOf(Architecture.AMD64)];
  const error = { code: FindingCode.ARCHITECTURE_MISMATCH, severity: Severity.ERROR };
  if (arm64.length > 0 && amd64.length > 0) {
    const headline = `${field} mixes arm64 (${listText(arm64)}) and amd64 (${listText(amd64)}), and a node group has one image.`;
    return [{ ...error, headline, fix: 'use one node group for each architecture.' }];
  }
  const [names, architecture] = arm64.length > 0 ? [arm64, Architecture.ARM64] : [amd64, Architecture.AMD64];
  const ofType = architectureOfAmiType(image.amiType);
  const ofImage = ofType ?? (image.isCustom ? image.architecture : undefined);
  const instances = `its instances (${listText(names)}) are ${architecture}`;
  if (names.length > 0 && ofImage && ofImage !== architecture) {
    const which = ofType ? `ami_type ${image.amiType}` : 'Its custom image';
    const headline = `${which} is for ${ofImage}, but ${instances}, so no node can boot.`;
    return [{ ...error, headline, fix: `use an image for ${architecture}, or instance types that are ${ofImage}.` }];
  }
  if (arm64.length > 0 && image.amiType === '' && !image.isCustom) {
    const headline = `It names no ami_type, and ${instances}. EKS is not known to choose an image to suit them.`;
    return [{ ...error, severity: Severity.WARNING, headline, fix: 'set ami_type, as to AL2023_ARM_64_STANDARD.' }];
  }
  return [];
}
