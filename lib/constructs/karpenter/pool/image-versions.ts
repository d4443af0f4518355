/** Karpenter looks an EKS-optimized image up under a version of Kubernetes, and launches nothing if there is none. */
import { Precondition } from 'cdktf';
import { IConstruct } from 'constructs';
import { aliasVersion } from './images';
import { PoolPlan } from './plan';
import { Architecture } from '../../../kubernetes/architecture';
import { MAX_SKEW, skewProblem } from '../../../kubernetes/version-skew';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { firstReleases, isEarlierRelease } from '../../../readers/eks/node-groups/first-releases';
import { minorOf } from '../../eks/kubernetes-version';
import { MachineImage, OsFamily } from '../../eks/nodes/machine-image';
import { condition } from '../../terraform/conditions';
import { Refuse } from '../../terraform/errors';
import { call, expression } from '../../terraform/expression';
import { isToken, known, mask } from '../../terraform/tokens';

const SSM_PARAMETERS_SINCE = 4;

/** Why the pool's own version, or the one that its pinned release names, cannot be. */
export function imageVersionProblem({
  cluster,
  props,
  images: [image],
  kubernetesVersion,
}: PoolPlan): string | undefined {
  const pinnedFor = versionNamedBy(image);
  if (pinnedFor && pinnedFor !== (known(kubernetesVersion) ?? pinnedFor)) {
    return pinMismatch(image, kubernetesVersion);
  }
  if (props.kubernetesVersion === undefined) {
    return undefined;
  }
  if (image.imageId || props.nodeClassSpec?.amiSelectorTerms) {
    return 'kubernetesVersion has no effect, since an image of your own decides the version of its nodes. Remove it.';
  }
  return (
    props.karpenter._version.featureProblem("A pool's own kubernetesVersion", SSM_PARAMETERS_SINCE) ??
    skewProblem(mask(kubernetesVersion), mask(cluster.kubernetesVersion))
  );
}

/** The same at plan, where a token hides a version. */
export function imageVersionPreconditions(pool: IConstruct, plan: PoolPlan): Precondition[] {
  const { cluster, props, images, kubernetesVersion: own } = plan;
  const pinnedFor = versionNamedBy(images[0]);
  const conditions: Precondition[] = [];
  if (pinnedFor && isToken(own)) {
    conditions.push(condition(pool, expression`${own} == ${pinnedFor}`, pinMismatch(images[0], own)));
  }
  if (props.kubernetesVersion && [own, cluster.kubernetesVersion].some(isToken)) {
    const skew = expression`(split(".", ${cluster.kubernetesVersion})[1] - split(".", ${own})[1])`;
    const message =
      `kubernetesVersion is ${own}, and the control plane's ${cluster.kubernetesVersion}. ` +
      `Give one that is no newer, and at most ${MAX_SKEW} minor versions older.`;
    conditions.push(condition(pool, expression`${skew} >= 0 && ${skew} <= ${MAX_SKEW}`, message));
  }
  return conditions;
}

/** A warning for a pinned release that is older than the first image for the pool's version. */
export function pinFindings({ images: [image], kubernetesVersion }: PoolPlan, refuse: Refuse): StatedFinding[] {
  const releases = firstReleases(minorOf(kubernetesVersion) ?? 0);
  const first = releases && `v${image.family === OsFamily.BOTTLEROCKET ? releases.bottlerocket : releases.amazonLinux}`;
  const pinned = aliasVersion(image, refuse);
  if (!first || pinned === 'latest' || isToken(pinned) || !isEarlierRelease(pinned, first)) {
    return [];
  }
  const headline =
    `The pool pins ${image.family} ${pinned}, and no release before ${first} is known to have an image for ` +
    `Kubernetes ${kubernetesVersion}. Without one, Karpenter launches no node.`;
  const fix =
    "pin a later release in images, or hold the pool at an earlier version with the pool's kubernetesVersion.";
  return [{ code: FindingCode.VERSION_SKEW, severity: Severity.WARNING, headline, fix }];
}

/**
 * For a pool with a version of its own, the fields of the EC2NodeClass that take the place of the alias, which follows
 * the control plane. They name the parameters that the alias reads, so a hold finds the same images and drifts no node.
 */
export function heldImageSpec(plan: PoolPlan, refuse: Refuse): object {
  if (plan.props.kubernetesVersion === undefined) {
    return {};
  }
  const release = aliasVersion(plan.images[0], refuse);
  return {
    amiFamily: plan.images[0].family,
    amiSelectorTerms: plan.nodePools.map(({ architecture }) => ({
      ssmParameter: `/aws/service/${parameterOf(plan, architecture, release)}/image_id`,
    })),
  };
}

function parameterOf(plan: PoolPlan, architecture: Architecture, release: string): string {
  const { images, accelerator, kubernetesVersion: version } = plan;
  const isArm = architecture === Architecture.ARM64;
  const cpu = isArm ? 'arm64' : 'x86_64';
  const recommendedOr = (name: string): string => {
    if (isToken(release)) {
      return `${expression`${release} == "latest" ? "recommended" : ${name}`}`;
    }
    return release === 'latest' ? 'recommended' : name;
  };
  if (images[0].family === OsFamily.BOTTLEROCKET) {
    const number = isToken(release) ? call('trimprefix', release, 'v') : release.replace(/^v/, '');
    return `bottlerocket/aws-k8s-${version}${accelerator === 'nvidia' ? '-nvidia' : ''}/${cpu}/${number}`;
  }
  if (images[0].family === OsFamily.AL2) {
    const variant = isArm ? '-arm64' : accelerator ? '-gpu' : '';
    const name = recommendedOr(`amazon-eks${variant}-node-${version}-${release}`);
    return `eks/optimized-ami/${version}/amazon-linux-2${variant}/${name}`;
  }
  const variant = accelerator ?? 'standard';
  const name = recommendedOr(`amazon-eks-node-al2023-${cpu}-${variant}-${version}-${release}`);
  return `eks/optimized-ami/${version}/amazon-linux-2023/${cpu}/${variant}/${name}`;
}

/** "1.34" for a release that is spelled as for a managed node group: `1.34.2-20251209`. */
function versionNamedBy({ family, release }: MachineImage): string | undefined {
  return family === OsFamily.BOTTLEROCKET ? undefined : /^(1\.\d+)\.\d+-\d{8}$/.exec(release ?? '')?.[1];
}

function pinMismatch(image: MachineImage, kubernetesVersion: string): string {
  const pinnedFor = versionNamedBy(image);
  return (
    `The release of images[0], ${image.release}, is for Kubernetes ${pinnedFor}, but the pool is on ${kubernetesVersion}. ` +
    `Pin a release for ${kubernetesVersion}, or set the pool's kubernetesVersion to "${pinnedFor}".`
  );
}
