import { StatedFinding } from '../../model/finding';
import { unverifiable } from '../../model/remarks';
import { Rule } from '../../util/validator';
import * as is from '../terraform/rules';
import { isToken } from '../terraform/tokens';

/** EKS has upgraded every older cluster. There is no upper bound, since new versions arrive between releases. */
const OLDEST_MINOR = 28;

/** Extended support for 1.31 ended on 26 November 2026. */
const OLDEST_SUPPORTED_MINOR = 32;

/** EKS upgrades clusters some time after that date, so many still run the version that has just left support. */
const LATEST_UNSUPPORTED_MINOR = OLDEST_SUPPORTED_MINOR - 1;

const UPGRADE = `kubernetesVersion to 1.${OLDEST_SUPPORTED_MINOR} or later. A cluster that exists moves one minor version at a time.`;

const VERSION = /^1\.([1-9]\d*)$/;

/** The rule for a `kubernetesVersion` prop. A number is refused, because 1.40 would arrive as 1.4. */
export const kubernetesVersionRule: Rule = is.all(
  is.matching(VERSION, 'a string with a major and a minor version, such as "1.35"'),
  is.valid((version) =>
    minorOf(version)! < OLDEST_MINOR ? `EKS runs nothing older than 1.${OLDEST_MINOR}` : undefined,
  ),
);

/** 35 for "1.35"; undefined for a token. */
export function minorOf(version: string): number | undefined {
  return isToken(version) ? undefined : Number(VERSION.exec(version)![1]);
}

/** Only a warning: a cluster that exists may run on until EKS upgrades it. */
export function supportFindings(version: string): StatedFinding[] {
  return (minorOf(version) ?? Infinity) < LATEST_UNSUPPORTED_MINOR
    ? [unverifiable(unsupportedText(version), `set ${UPGRADE}`)]
    : [];
}

export function supportNotes(version: string): string[] {
  return minorOf(version) === LATEST_UNSUPPORTED_MINOR ? [`${unsupportedText(version)} Set ${UPGRADE}`] : [];
}

function unsupportedText(version: string): string {
  return `Kubernetes ${version} is past the end of extended support, so EKS no longer creates such a cluster, and upgrades one that exists.`;
}
