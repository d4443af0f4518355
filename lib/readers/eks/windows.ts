/** What is particular to the Windows nodes of EKS. */
import { familyOf } from './instances/instance-types';
import { isIpv6, PodNetwork } from './pod-network';
import { only, Requirements } from '../../kubernetes/label-values';
import { WINDOWS_BUILD_LABEL } from '../../kubernetes/labels';
import { FindingCode, Severity, StatedFinding } from '../../model/finding';
import { PoolModel } from '../../model/pool';
import { unverifiable } from '../../model/remarks';
import { own } from '../../util/collections';
import { listText } from '../../util/wording';

/** The kubelet's own default, which the Windows images leave as it is. Addresses usually run out first. */
export const WINDOWS_MAX_PODS = 110;

const BUILDS: Readonly<Record<string, string>> = { 2019: '10.0.17763', 2022: '10.0.20348', 2025: '10.0.26100' };

/** They have the Intel 82599 network interface, as all of m4 has but its largest size. */
const UNSUPPORTED_FAMILIES = ['c3', 'c4', 'd2', 'i2', 'm4', 'r3'];

const NO_IPV6: StatedFinding = {
  code: FindingCode.STARTUP_DEADLOCK,
  severity: Severity.ERROR,
  headline: 'It runs Windows in an IPv6 cluster, where EKS has no network for Windows pods.',
  fix: 'run Windows nodes in an IPv4 cluster.',
};

/** The build of Windows Server that an `ami_type` or an image's family names. */
export function windowsBuildOf(image: string): string | undefined {
  return own(BUILDS, /20\d\d/.exec(image)?.[0] ?? '');
}

export function windowsLabels(image: string): Requirements {
  const build = windowsBuildOf(image);
  return build ? { [WINDOWS_BUILD_LABEL]: only(build) } : {};
}

/** What is wrong with a Windows node group by itself. The list of types is dated, so that only warns. */
export function windowsFindings(types: readonly string[], networks: readonly PodNetwork[] = []): StatedFinding[] {
  const old = types.filter((name) => UNSUPPORTED_FAMILIES.includes(familyOf(name)) && name !== 'm4.16xlarge');
  const unsupported = unverifiable(
    `AWS has listed ${listText(old)} as unsupported for Windows pods.`,
    'use a later generation, such as m7i.large.',
  );
  return [...(isIpv6(networks) ? [NO_IPV6] : []), ...(old.length > 0 ? [unsupported] : [])];
}

export function runsWindows({ templates }: Pick<PoolModel, 'templates'>): boolean {
  return templates.some(({ os }) => os === 'windows');
}

/** A mapping in aws-auth can give one role the rights of both, and no reader sees that. So this only warns. */
export function sharedRoleFindings(pool: PoolModel, pools: readonly PoolModel[]): StatedFinding[] {
  const sharing = pools.filter((other) => pool.nodeRole && other.nodeRole === pool.nodeRole && !runsWindows(other));
  const finding: StatedFinding = {
    code: FindingCode.ACCESS_MISCONFIGURED,
    severity: Severity.WARNING,
    headline:
      `It runs Windows under the role of the Linux nodes of ${listText(sharing.map(({ name }) => name))}. A role has ` +
      'one access entry, and unless that is of type EC2_WINDOWS, Windows pods reach no Service and no DNS.',
    fix: 'give the Windows nodes a role of their own.',
  };
  return sharing.length > 0 ? [finding] : [];
}
