/** The rules on versions that synth could not apply: to tokens, to the real control plane, and to a custom image. */
import { DataAwsAmi } from '@cdktf/provider-aws/lib/data-aws-ami';
import { IResolvable, Precondition } from 'cdktf';
import { Construct } from 'constructs';
import { isWindows } from './machine-image';
import { NodeGroupPlan } from './node-group-plan';
import { MAX_SKEW } from '../../../kubernetes/version-skew';
import { lenientCondition } from '../../terraform/conditions';
import { expression } from '../../terraform/expression';
import { isToken } from '../../terraform/tokens';

/** The release of an Amazon Linux image starts with its Kubernetes version. */
const VERSION_IN_RELEASE = String.raw`^(1\.\d+)\.\d+-\d{8}$`;

/** How AWS and Canonical name their images. The name of any other says nothing. */
const VERSION_IN_NAME = String.raw`^(?:amazon-eks-(?:[\w-]+-)?|bottlerocket-aws-k8s-|ubuntu-eks(?:-pro)?/k8s_)(1\.\d+)[-/]`;

const WINDOWS_VERSION_IN_RELEASE = String.raw`^(1\.\d+)-`;
const WINDOWS_VERSION_IN_NAME = String.raw`^Windows_Server-.*-EKS_Optimized-(1\.\d+)-`;

export function versionPreconditions(pool: Construct, plan: NodeGroupPlan, ami?: DataAwsAmi): Precondition[] {
  const { cluster, image, kubernetesVersion: version } = plan;
  const controlPlane = cluster._controlPlaneVersion();
  const withinSkew = (nodes: unknown, subject: string, fix: string): Precondition =>
    lenientCondition(
      pool,
      expression`contains(range(${MAX_SKEW + 1}), ${minorOf(controlPlane)} - ${minorOf(nodes)})`,
      `${subject} ${shown(nodes)}, and the control plane runs ${shown(controlPlane)}. Nodes may be up to ${MAX_SKEW} ` +
        `minor versions behind it, and never ahead. ${fix}`,
    );

  const [inName, inRelease] = isWindows(image.family)
    ? [WINDOWS_VERSION_IN_NAME, WINDOWS_VERSION_IN_RELEASE]
    : [VERSION_IN_NAME, VERSION_IN_RELEASE];
  const conditions: Precondition[] = [];
  if (version !== controlPlane && [version, controlPlane].some(isToken)) {
    conditions.push(withinSkew(version, 'The pool is on Kubernetes', "Change the pool's kubernetesVersion."));
  }
  if (ami) {
    const ofImage = expression`regex(${inName}, ${ami.name})[0]`;
    conditions.push(withinSkew(ofImage, 'By its name, the image is for Kubernetes', 'Use another image.'));
  }
  if (image.release !== undefined && [image.release, version].some(isToken)) {
    const ofRelease = expression`regex(${inRelease}, ${image.release})[0]`;
    const message =
      `The image's release is for Kubernetes ${shown(ofRelease)}, but the pool is on ${shown(version)}. ` +
      "Pin a release for that version, or change the pool's kubernetesVersion.";
    conditions.push(lenientCondition(pool, expression`${ofRelease} == ${version}`, message));
  }
  return conditions;
}

function minorOf(version: unknown): IResolvable {
  return expression`split(".", ${version})[1]`;
}

/** Terraform works a message out even when its condition holds. */
function shown(version: unknown): IResolvable {
  return expression`try(coalesce(${version}), "")`;
}
