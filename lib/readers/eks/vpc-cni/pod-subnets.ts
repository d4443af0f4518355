/** Under custom networking a node's first network interface serves no pods. */
import { hostAgentsAmong, withAddressBound, withSlotsUpTo } from './addresses';
import { ClusterModel } from '../../../model/cluster';
import { FindingCode, Severity, StatedFinding } from '../../../model/finding';
import { MachineType } from '../../../model/nodes';
import { VpcCniSettings } from '../../../model/objects';
import { NodeTemplate, PoolModel } from '../../../model/pool';
import { withRemarks } from '../../../model/remarks';
import { Stage } from '../../../model/stage';
import { UNKNOWN } from '../../../util/unknown';
import { AUTO_MODE_ROLE, KARPENTER_ROLE } from '../../karpenter/roles';
import { InstanceType } from '../instances/instance-types';
import { addressablePods, HOST_NETWORK_PODS, lessFirstInterface } from '../instances/pod-slots';

const UNSEEN_RESERVE =
  'It is counted with the pod slots of custom networking. Karpenter knows of those only if its settings.reservedENIs is 1.';

/** Whether aws-node gives the template's pods their addresses. */
export function runsAwsNode({ scaler }: PoolModel, { os, needsNoDaemonSets }: NodeTemplate): boolean {
  return os === 'linux' && !needsNoDaemonSets && scaler !== AUTO_MODE_ROLE;
}

export function withPodSubnets(cluster: ClusterModel, { prefixes = false }: VpcCniSettings): ClusterModel {
  const pods = cluster.workloads.flatMap((workload) => workload.pods);
  const furtherAgents = Math.max(hostAgentsAmong(pods, 'linux') - HOST_NETWORK_PODS, 0);
  const addressesOf = (type: InstanceType): number => addressablePods(lessFirstInterface(type), prefixes !== false);
  const pools = cluster.pools.map((pool) => {
    const applies = (template: NodeTemplate): boolean => runsAwsNode(pool, template);
    const agents = pool.cloudSetsPodLimit ? 0 : furtherAgents;
    const lowered = withAddressBound(
      withSlotsUpTo(pool, applies, (type) => addressesOf(type) + agents),
      applies,
      addressesOf,
    );
    return pool.cloudSetsPodLimit || !pool.format ? lowered : withExcess(pool, lowered);
  });
  return { ...cluster, pools };
}

/** The scheduler goes by the kubelet's limit, and so may give a node pods that never get an address. */
function withExcess(pool: PoolModel, lowered: PoolModel): PoolModel {
  const [before, after] = [pool, lowered].map(({ templates }) => templates.flatMap(({ nodes }) => nodes.types));
  const at = before.findIndex((type, index) => type !== after[index] && type.capacity.pods !== UNKNOWN);
  if (at < 0) {
    return lowered;
  }
  const isKarpenters = pool.scaler === KARPENTER_ROLE;
  // Only a KarpenterNodePool is read together with the settings of its controller.
  return isKarpenters && (pool.installation?.stage ?? Stage.UNORDERED) === Stage.UNORDERED
    ? withRemarks(lowered, { notes: [UNSEEN_RESERVE] })
    : withRemarks(lowered, { findings: [excess(before[at], after[at], isKarpenters)] });
}

function excess(admitted: MachineType, served: MachineType, isKarpenters: boolean): StatedFinding {
  return {
    code: FindingCode.SETTING_IGNORED,
    severity: Severity.WARNING,
    headline:
      `Its pod limit ignores custom networking: one ${admitted.name} admits ${admitted.capacity.pods} pods, and can ` +
      `start ${served.capacity.pods}. The rest would wait there for an address.`,
    fix: isKarpenters
      ? "set Karpenter's value settings.reservedENIs to 1, and keep any maxPods within the addresses."
      : `lower the kubelet's maxPods to ${served.capacity.pods}.`,
  };
}
