/**
 * kube-proxy may be as new as the control plane, and three minor versions older.
 *
 * A kubelet has the same bounds, so the third rule of Kubernetes, that the two are within three of each other, follows.
 */
import { Postcondition } from 'cdktf';
import { IConstruct } from 'constructs';
import { MAX_SKEW } from '../../../kubernetes/version-skew';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { condition } from '../../terraform/conditions';
import { refuse } from '../../terraform/errors';
import { expression } from '../../terraform/expression';
import { known } from '../../terraform/tokens';
import { minorOf } from '../kubernetes-version';

/** The oldest that EKS can have chosen for a cluster of this library. */
const OLDEST_DEFAULT_MINOR = 28;

/** Refuses a kube-proxy that is too new. One that is too old may be running today, so that is a finding. */
export function checkKubeProxySkew(
  addon: IConstruct,
  addonVersion: string | undefined,
  kubernetesVersion: string,
): StatedFinding[] {
  const skew = (minorOf(kubernetesVersion) ?? NaN) - Number(known(addonVersion)?.split('.')[1]);
  const given = `addonVersion of kube-proxy is ${addonVersion}`;
  const suitable = `a version that starts with v${kubernetesVersion}`;
  if (skew < 0) {
    refuse(
      addon,
      `${given}, which is newer than the control plane's ${kubernetesVersion}. Use ${suitable}, or upgrade the cluster first.`,
    );
  }
  const headline = `${given}, which is more than ${MAX_SKEW} minor versions behind the control plane's ${kubernetesVersion}.`;
  return skew > MAX_SKEW
    ? [{ code: FindingCode.VERSION_SKEW, severity: Severity.ERROR, headline, fix: `use ${suitable}.` }]
    : [];
}

/** The same at plan, for what synth cannot know: a token, or the version that EKS chose and has never upgraded. */
export function kubeProxySkewConditions(
  addon: IConstruct,
  addonVersion: string | undefined,
  kubernetesVersion: string,
): Postcondition[] {
  if (known(addonVersion) && known(kubernetesVersion)) {
    return [];
  }
  const own = expression`tonumber(split(".", self.addon_version)[1])`;
  const skew = expression`split(".", ${kubernetesVersion})[1] - ${own}`;
  const holds = addonVersion
    ? expression`try(${skew} >= 0 && ${skew} <= ${MAX_SKEW}, true)`
    : expression`try(${skew} <= ${MAX_SKEW} || ${own} < ${OLDEST_DEFAULT_MINOR}, true)`;
  const message =
    `kube-proxy is ${expression`self.addon_version`} and the control plane ${kubernetesVersion}. ` +
    `It may be no newer, and at most ${MAX_SKEW} minor versions older. Set its addonVersion to one that is.`;
  return [condition(addon, holds, message)];
}
