/** Edits of the VPC CNI that its running nodes do not follow. */
import { EksNodeGroup } from '@cdktf/provider-aws/lib/eks-node-group';
import { Construct } from 'constructs';
import { replaceOption } from './guard';
import { nodeGroupMaxPods } from '../../../../readers/eks/instances/pod-slots';
import { IpFamily, PodAddressing } from '../../../../readers/eks/pod-network';
import { lenientCondition } from '../../../terraform/conditions';
import { expression } from '../../../terraform/expression';
import { Memo } from '../../../terraform/memo';
import { EksCluster } from '../../eks-cluster';
import { isWindows } from '../machine-image';
import { NodeGroupPlan } from '../node-group-plan';

/**
 * EKS works out a stock group's `maxPods` when it creates the group. If prefix delegation is switched later, the check
 * would count slots that the nodes lack, or the nodes would admit pods that get no address. So the plan fails.
 */
export function checkPrefixDelegation(pool: Construct, group: EksNodeGroup, plan: NodeGroupPlan): void {
  if (!limitFollowsPrefixes(plan)) {
    return;
  }
  const { cluster, podSlots } = plan;
  const usesPrefixes = cluster._usesPrefixesIf ?? cluster.podAddressing === PodAddressing.PREFIXES;
  refuseSwitch(
    pool,
    'PrefixDelegation',
    usesPrefixes,
    (record) =>
      'Prefix delegation has been switched since the node group was made, and its nodes keep their old pod limit. ' +
      `Set the pool's maxPods${podSlots === undefined ? '' : ` to ${podSlots}`}, which replaces them a few at a time, ` +
      `or apply with ${replaceOption(group, record)}.`,
  );
}

/** A pod gets its identity when it is admitted, so running CNI pods would be left with credentials that no longer work. */
export function checkCniIdentity(cluster: EksCluster): void {
  if (cluster.podAddressing === PodAddressing.OTHER_CNI) {
    return;
  }
  refuseSwitch(
    cluster,
    'CniUsesNodeRole',
    cluster._cniUsesNodeRole,
    (record) =>
      'vpcCniOptions.podIdentity has been added or removed. Running aws-node pods keep their old credentials, with ' +
      `which they could no longer assign addresses. Apply with ${replaceOption(record)}, and straight afterwards run ` +
      '`kubectl -n kube-system rollout restart daemonset aws-node`.',
  );
}

/** Fails the plan while a setting differs from what it was when its record was made. */
function refuseSwitch(scope: Construct, id: string, isOn: unknown, messageOf: (record: Memo) => string): void {
  const record = new Memo(scope, id, { value: isOn });
  const postcondition = [lenientCondition(scope, expression`self.input == ${isOn}`, messageOf(record))];
  record.lifecycle = { ...record.lifecycle, postcondition };
}

/** On an adopted cluster, `podAddressing` only describes: a change to it switches nothing. */
function limitFollowsPrefixes({ cluster, hardware, image, userDataRequest }: NodeGroupPlan): boolean {
  const { ipFamily, podAddressing } = cluster;
  const isSwitchable =
    cluster._registry.controlPlane !== undefined &&
    ipFamily === IpFamily.IPV4 &&
    podAddressing !== PodAddressing.OTHER_CNI;
  const limitWith = (addressing: PodAddressing): number =>
    nodeGroupMaxPods(hardware.knownTypes, { ipFamily, podAddressing: addressing });
  const differs = !hardware.allKnown || limitWith(PodAddressing.PREFIXES) !== limitWith(PodAddressing.SECONDARY_IPS);
  const isStockLinux = image.imageId === undefined && !isWindows(image.family);
  return isSwitchable && isStockLinux && userDataRequest.maxPods === undefined && differs;
}
