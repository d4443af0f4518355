import { withAddressBound } from './addresses';
import { withEniConfigs } from './eni-configs';
import { runsAwsNode, withPodSubnets } from './pod-subnets';
import { CUSTOM_NETWORKING, settingsAmong } from './settings';
import { withWindowsPods } from './windows-pods';
import { ClusterModel } from '../../../model/cluster';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { ofKind, VpcCniSettings } from '../../../model/objects';
import { PoolModel } from '../../../model/pool';
import { ACKNOWLEDGE, Remarks, unverifiable, withRemarks } from '../../../model/remarks';
import { objectsOf, WorkloadModel } from '../../../model/workload';
import { OrUnknown, UNKNOWN } from '../../../util/unknown';
import { addressablePods } from '../instances/pod-slots';

const HIDDEN_SWITCH =
  'Only the apply knows whether the VPC CNI has custom networking on, so neither its ENIConfigs nor its lower pod slots are checked.';

const MAY_BE_ON = unverifiable(
  HIDDEN_SWITCH,
  `write the setting out. A plan hides the CNI's whole configuration while it holds the id of a new subnet: then create the subnets first, or ${ACKNOWLEDGE}.`,
);

const NOT_IN_IPV6: StatedFinding = {
  code: FindingCode.STARTUP_DEADLOCK,
  severity: Severity.ERROR,
  headline: 'The VPC CNI has custom networking on, with which it does not start in an IPv6 cluster.',
  fix: `remove ${CUSTOM_NETWORKING} from its settings.`,
};

/** Adds what the VPC CNI's settings mean for the pools, whoever wrote either. */
export function withVpcCni(cluster: ClusterModel): ClusterModel {
  const settings = settingsAmong(objectsOf(cluster.workloads));
  return withWindowsPods(settings ? withLinuxPods(cluster, settings) : cluster, settings);
}

function withLinuxPods(cluster: ClusterModel, settings: VpcCniSettings): ClusterModel {
  const { customNetworking, prefixes = false } = settings;
  if (customNetworking === UNKNOWN) {
    return withHiddenSwitch(cluster);
  }
  if (customNetworking) {
    return cluster.isIpv6
      ? withRemarksOnSwitch(cluster, true, { findings: [NOT_IN_IPV6] })
      : withEniConfigs(withPodSubnets(cluster, settings), settings);
  }
  const marked = (pool: PoolModel): PoolModel =>
    withAddressBound(pool, (template) => runsAwsNode(pool, template), addressablePods);
  return cluster.isIpv6 || prefixes !== false ? cluster : { ...cluster, pools: cluster.pools.map(marked) };
}

/** A token for the CNI's variables is common, and seldom for this. So it is a note unless there may be ENIConfigs. */
function withHiddenSwitch(cluster: ClusterModel): ClusterModel {
  const { pools, workloads } = cluster;
  const isLikely = workloads.some(({ objects }) => ofKind('ENIConfig', objects).length > 0);
  const remarks = isLikely ? { findings: [MAY_BE_ON] } : { notes: [HIDDEN_SWITCH] };
  const matters = pools.some((pool) => pool.templates.some((template) => runsAwsNode(pool, template)));
  return matters ? withRemarksOnSwitch(cluster, UNKNOWN, remarks) : cluster;
}

/** Adds them to each workload that gives custom networking this value. */
function withRemarksOnSwitch(cluster: ClusterModel, value: OrUnknown<true>, remarks: Remarks): ClusterModel {
  const setsIt = ({ objects }: WorkloadModel): boolean =>
    ofKind('VpcCniSettings', objects).some(({ customNetworking }) => customNetworking === value);
  return { ...cluster, workloads: cluster.workloads.map((each) => (setsIt(each) ? withRemarks(each, remarks) : each)) };
}
