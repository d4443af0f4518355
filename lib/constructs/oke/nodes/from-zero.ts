/** What a pool with a `maxSize` declares to the cluster autoscaler, which has no node to look at while the pool is empty. */
import { Token } from 'cdktf';
import { OkeTaintedNodePoolProps } from './props';
import { Labels } from '../../../kubernetes/labels';
import { DEFAULT_BOOT_GB, OTHER_PARTITIONS_GB, USABLE_DISK_SHARE } from '../../../readers/oke/allocatable';
import { DISK_TAG } from '../../../readers/oke/empty-pool';
import { PREEMPTIBLE_KEY } from '../../../readers/oke/node-marks';
import { call, expression } from '../../terraform/expression';
import { escapeTemplate } from '../../terraform/text';
import { isToken } from '../../terraform/tokens';

/** OKE labels such a node by itself, but the autoscaler reads only the pool's own labels. */
export function autoscalerLabels({ maxSize, preemptible }: OkeTaintedNodePoolProps): Labels {
  return maxSize !== undefined && preemptible ? { [PREEMPTIBLE_KEY]: 'true' } : {};
}

/** The pool's `freeform_tags`, ready as an argument. The user's own value for the disk wins. */
export function poolTags(props: OkeTaintedNodePoolProps): Record<string, string> {
  const { maxSize, freeformTags = {}, bootVolumeSizeInGbs = DEFAULT_BOOT_GB } = props;
  const disk: Labels = maxSize === undefined ? {} : { [DISK_TAG]: `${usableMib(bootVolumeSizeInGbs)}Mi` };
  if (!isToken(freeformTags)) {
    return escapeTemplate({ ...disk, ...freeformTags });
  }
  return maxSize === undefined ? escapeTemplate(freeformTags) : Token.asStringMap(call('merge', disk, freeformTags));
}

/** The autoscaler reserves nothing, so the tag gives what is left for pods. */
function usableMib(bootVolumeGb: number): string {
  const mibPerGb = 1024 * USABLE_DISK_SHARE;
  return isToken(bootVolumeGb)
    ? Token.asString(expression`ceil((${bootVolumeGb} - ${OTHER_PARTITIONS_GB}) * ${mibPerGb})`)
    : `${Math.ceil((bootVolumeGb - OTHER_PARTITIONS_GB) * mibPerGb)}`;
}

/** To write these for a pool that does not ask for them could cycle its nodes. */
export function emptyPoolNotes(props: OkeTaintedNodePoolProps, hasStartupTaints: boolean): string[] {
  const { autoscaled, size, maxSize, preemptible, freeformTags = {} } = props;
  const unserved = [
    !isToken(freeformTags) && !Object.hasOwn(freeformTags, DISK_TAG) && 'requests ephemeral-storage',
    preemptible && `selects ${PREEMPTIBLE_KEY}`,
    hasStartupTaints && 'does not tolerate the start-up taints',
  ].filter(Boolean);
  const text =
    `While the pool is empty, the cluster autoscaler adds no node for a pod that ${unserved.join(', or ')}. ` +
    'Give the pool a maxSize, so that it describes its nodes to the autoscaler.';
  return autoscaled && size === 0 && maxSize === undefined && unserved.length > 0 ? [text] : [];
}
