import { LaunchTemplate } from '@cdktf/provider-aws/lib/launch-template';
import { FindingCode, Severity, StatedFinding } from '../../../../model/finding';
import { isOlder } from '../../../../readers/eks/addons/catalogue';
import { EksAddon } from '../../addons/eks-addon';
import { EksCluster } from '../../eks-cluster';

const OLDEST = 'v1.18.5';

/** Whether the VPC CNI is pinned to a version from before `efa-only` interfaces. Call it at synth: it may be declared later. */
export function cniVersionFindings(cluster: EksCluster, template: LaunchTemplate): StatedFinding[] {
  const cni = cluster._addons.get('vpc-cni')?.holder;
  const version = cni instanceof EksAddon ? cni.resource.addonVersionInput : undefined;
  const interfaces = template.networkInterfacesInput;
  const hasEfaOnly = Array.isArray(interfaces) && interfaces.some(({ interfaceType }) => interfaceType === 'efa-only');
  const finding = {
    code: FindingCode.VERSION_SKEW,
    severity: Severity.WARNING,
    headline: `Its efa-only interfaces need the VPC CNI ${OLDEST} or later, and the addonVersion of vpc-cni is ${version}.`,
    fix: 'upgrade the VPC CNI first.',
  };
  return hasEfaOnly && isOlder(version, OLDEST) ? [finding] : [];
}
