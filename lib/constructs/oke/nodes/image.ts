import { TerraformLocal, TerraformProvider, Token } from 'cdktf';
import { Construct } from 'constructs';
import { Architecture } from '../../../kubernetes/architecture';
import { Shape } from '../../../readers/oke/shapes';
import { condition } from '../../terraform/conditions';
import { expression } from '../../terraform/expression';
import { Memo } from '../../terraform/memo';
import { escapeTemplate } from '../../terraform/text';
import { oci } from '../bindings';
import { bareVersion } from '../version';
import { viaLocal } from '../via-local';

interface ImageQuery {
  readonly shape: Shape;
  readonly architecture: Architecture;
  readonly kubernetesVersion: string;
  readonly oracleLinuxVersion: number;
  readonly compartmentId: string;
  readonly provider?: TerraformProvider;
}

/** Whether Oracle lists OKE images for such machines. It has none for AMD's GPUs, nor for GPUs on Arm. */
export function hasOkeImage({ gpu }: Shape, architecture: Architecture): boolean {
  return gpu === undefined || (gpu === 'nvidia' && architecture === Architecture.AMD64);
}

/**
 * Has Terraform choose the newest OKE image for the machine and the exact Kubernetes version, and returns its id.
 *
 * The choice is held until the query changes. Otherwise each release by Oracle would have the next apply cycle every node.
 */
export function chooseImage(scope: Construct, query: ImageQuery): string {
  // "all", not the cluster's id: a lookup that waits for a new cluster could not fail at plan.
  const options = new oci.nodePoolOption.DataOciContainerengineNodePoolOption(scope, 'Images', {
    nodePoolOptionId: 'all',
    // As in Oracle's module: the caller may have rights in that compartment alone.
    compartmentId: escapeTemplate(viaLocal(scope, 'ImagesCompartment', query.compartmentId)),
    shouldListAllPatchVersions: true,
    provider: query.provider,
  });
  const sources = options.interpolationForAttribute('sources');
  const { label, marker } = variantOf(query);
  const version = bareVersion(query.kubernetesVersion);

  // The whole name must match: x86 images have no marker of their own.
  const pattern =
    String.raw`^Oracle-Linux-${query.oracleLinuxVersion}\.\d+${marker}-(?P<date>\d{4}\.\d{2}\.\d{2})-(?P<respin>\d+)` +
    String.raw`-OKE-(?P<version>[\d.]+)-(?P<build>\d+)$`;
  const images = new TerraformLocal(
    scope,
    'OkeImages',
    expression`flatten([for s in ${sources} : [for name in regexall(${pattern}, s.source_name) : merge(name, { id = s.image_id })]])`,
  ).fqn;
  // Padded, because as text build 999 sorts after build 1000.
  const ranked = expression`sort([for i in ${images} : format("%s/%09d/%09d %s", i.date, i.build, i.respin, i.id) if i.version == ${version}])`;
  const offered = expression`distinct(${images}[*].version)`;

  const held = new Memo(scope, 'Image', {
    value: Token.asString(expression`try(split(" ", reverse(${ranked})[0])[1], "")`),
    // On the image that is held, so that a running pool still plans once Oracle has delisted its version.
    postcondition: condition(
      scope,
      '${self.input != ""}',
      `OKE offers no Oracle Linux ${query.oracleLinuxVersion} ${label} image for Kubernetes ` +
        `${version}. It has such images for: ${expression`coalesce(join(", ", sort(${offered})), "no version")`}. ` +
        'Change kubernetesVersion or oracleLinuxVersion, or pin an image with imageId.',
    ),
  });
  held.addOverride('triggers_replace', [`Oracle Linux ${query.oracleLinuxVersion}`, label, version]);
  return Token.asString(held.value);
}

function variantOf({ shape, architecture }: ImageQuery): { label: string; marker: string } {
  if (shape.gpu) {
    return { label: 'GPU', marker: '-Gen2-GPU' };
  }
  return architecture === Architecture.ARM64 ? { label: 'Arm', marker: '-aarch64' } : { label: 'x86', marker: '' };
}
