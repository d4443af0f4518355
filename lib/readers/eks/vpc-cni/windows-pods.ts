/** On Windows, EKS's control plane gives pods their addresses, if the VPC CNI's settings tell it to. */
import { hostAgentsAmong, withSlotsUpTo } from './addresses';
import { isAwsNode, WINDOWS_IPAM } from './settings';
import { currentKey, OS_LABEL } from '../../../kubernetes/labels';
import { ClusterModel } from '../../../model/cluster';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { VpcCniSettings } from '../../../model/objects';
import { PoolModel } from '../../../model/pool';
import { about, ACKNOWLEDGE, unverifiable, withRemarks } from '../../../model/remarks';
import { isCertain, mustRun, PodModel, podText, WorkloadModel } from '../../../model/workload';
import { UNKNOWN } from '../../../util/unknown';
import { InstanceType } from '../instances/instance-types';
import { windowsAddresses } from '../instances/pod-slots';
import { runsWindows, sharedRoleFindings } from '../windows';

const TURN_ON = `set ${WINDOWS_IPAM} to "true" in the VPC CNI's configuration, and give the cluster's role AmazonEKSVPCResourceController`;

const IPAM_OFF: StatedFinding = {
  code: FindingCode.STARTUP_DEADLOCK,
  severity: Severity.ERROR,
  headline: 'It runs Windows, and the VPC CNI has Windows IPAM switched off, so its pods get no address.',
  fix: `${TURN_ON}.`,
};

/** AWS's guide switches it on in a ConfigMap, which people often apply by hand. */
const IPAM_UNSEEN = unverifiable(
  "It runs Windows, and nothing declared switches on the VPC CNI's Windows IPAM, without which its pods get no address.",
  `${TURN_ON}. If the ConfigMap amazon-vpc-cni does that, add its manifest.`,
);

const NO_POD_SUBNETS: StatedFinding = {
  code: FindingCode.SETTING_IGNORED,
  severity: Severity.WARNING,
  headline: "It runs Windows, which has no custom networking, so its pods take addresses of their node's subnet.",
  fix: `give the pool subnets that have enough addresses for its pods, and ${ACKNOWLEDGE}.`,
};

const UNKNOWN_IPAM = "Only the apply knows whether the VPC CNI's Windows IPAM is on. The check assumes that it is.";

const UNKNOWN_PREFIXES =
  'Nothing says whether its Windows nodes use prefixes, so the check assumes that they do. Without them a node has far fewer pod slots.';

/** `settings` is undefined where nothing speaks of the CNI. */
export function withWindowsPods(cluster: ClusterModel, settings?: VpcCniSettings): ClusterModel {
  const isServed = (pool: PoolModel): boolean => runsWindows(pool) && (settings !== undefined || isOfEks(pool));
  if (!cluster.pools.some(isServed)) {
    return cluster;
  }
  const pods = cluster.workloads.flatMap((workload) => workload.pods);
  if (pods.some((pod) => pod.role === 'windows-cni' && !isAwsNode(pod))) {
    return cluster;
  }
  const prefixes = settings ? (settings.windowsPrefixes ?? false) : UNKNOWN;
  const agents = hostAgentsAmong(pods, 'windows');
  const addressesOf = (type: InstanceType): number => windowsAddresses(type, prefixes !== false) + agents;
  const served = (pool: PoolModel): PoolModel =>
    withRemarks(
      withSlotsUpTo(pool, ({ os }) => os === 'windows', addressesOf),
      {
        findings: [...findingsOf(settings), ...sharedRoleFindings(pool, cluster.pools)],
        notes: [
          ...(settings?.windowsIpam === UNKNOWN ? [UNKNOWN_IPAM] : []),
          ...(prefixes === UNKNOWN ? [UNKNOWN_PREFIXES] : []),
        ],
      },
    );
  return {
    ...cluster,
    pools: cluster.pools.map((pool) => (isServed(pool) ? served(pool) : pool)),
    workloads: cluster.workloads.map(withUnaddressedPods),
  };
}

function isOfEks({ format }: PoolModel): boolean {
  return format === 'eks-node-group' || format === 'cluster-config';
}

function findingsOf(settings?: VpcCniSettings): StatedFinding[] {
  return [
    ...(settings?.windowsIpam === false ? [IPAM_OFF] : []),
    ...(settings && settings.windowsIpam === undefined ? [IPAM_UNSEEN] : []),
    ...(settings?.customNetworking === true ? [NO_POD_SUBNETS] : []),
  ];
}

/** EKS's webhook knows a Windows pod by its node selector alone. */
function withUnaddressedPods(workload: WorkloadModel): WorkloadModel {
  const isUnseen = (pod: PodModel): boolean =>
    pod.os === 'windows' &&
    mustRun(pod) &&
    !pod.hostNetwork &&
    isCertain(pod) &&
    !pod.requirements.some(({ key }) => key === UNKNOWN || currentKey(key) === OS_LABEL);
  const findingOf = (pod: PodModel): StatedFinding =>
    about(
      pod,
      unverifiable(
        `${podText(pod)} is for Windows, and EKS gives an address only to a pod whose node selector says so.`,
        `give it the node selector ${OS_LABEL}=windows. Neither an affinity nor \`spec.os\` counts.`,
      ),
    );
  return withRemarks(workload, { findings: workload.pods.filter(isUnseen).map(findingOf) });
}
