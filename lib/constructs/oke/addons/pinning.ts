/** `pool` and `nodeSelector` for the add-ons that lack the usual key for a selector. */
import { podText } from '../../../model/workload';
import { isDaemonSet, isUnpinnable } from '../../../readers/charts/addon-pod';
import { OkeAddonEntry, OkeAddonPod } from '../../../readers/oke/addons/entry';
import { NVIDIA_TAINT } from '../../../readers/oke/node-marks';
import { mergeLive, Values } from '../../addons/user-values';
import { PlacementOptions } from '../../cluster/placement/options';

/**
 * The configuration, with the selector of the DaemonSet that finds GPUs. The user's own entries win.
 *
 * A pool without GPUs is assumed to be meant for the Deployment alone, since the GPU nodes would lose their labels.
 */
export function withDaemonSelector(
  configuration: Values,
  { daemonSelectorKey: key }: OkeAddonEntry,
  { pool, nodeSelector }: PlacementOptions,
): Values {
  if (key === undefined) {
    return configuration;
  }
  const target = pool?._target();
  const hasGpus = target?.taints.some((taint) => taint.key === NVIDIA_TAINT.key);
  const selector = { ...(hasGpus && target?.selector), ...nodeSelector };
  return Object.keys(selector).length > 0 ? (mergeLive({ [key]: selector }, configuration) as Values) : configuration;
}

export function unpinnedNotes(pods: readonly OkeAddonPod[], { pool, nodeSelector = {} }: PlacementOptions): string[] {
  const isConfined = pool !== undefined || Object.keys(nodeSelector).length > 0;
  return pods
    .filter((pod) => isConfined && isUnpinnable(pod) && !isDaemonSet(pod))
    .map((pod) => {
      const affinity = pod.values.affinity?.path.replaceAll('\\', '');
      return (
        `OKE has no key for the node selector of ${podText(pod)}, so it runs on any node whose taints it tolerates.` +
        (affinity ? ` To pin it, set ${affinity} in the configuration.` : '')
      );
    });
}
