import { OkeTaintedNodePoolProps } from './props';
import { collide, isHard, Taint, taintText } from '../../../kubernetes/taint';
import { PoolFacts } from '../../../model/pool';
import { NVIDIA_OPERATOR, NVIDIA_PLUGIN } from '../../../readers/oke/addons/gpu-entries';
import { NO_DEVICE_PLUGIN_LABEL, okeTaints } from '../../../readers/oke/node-marks';
import { Shape } from '../../../readers/oke/shapes';
import { supportNotes } from '../../../readers/oke/versions';
import { OkeClusterBase } from '../cluster/oke-cluster-base';
import { bareVersion } from '../version';

export function staleNodesNote(reason: string): string {
  return (
    `A change of taints, labels, scripts or image reaches only new nodes, since ${reason}. After the apply, replace ` +
    'each old node: `oci ce node-pool delete-node --node-pool-id POOL --node-id NODE --is-decrement-size false`.'
  );
}

export function okeValueNote({ key, value }: Taint): string {
  return `OKE sets the taint ${key} itself, so nodes do not get the value "${value}". Tolerate it with Exists.`;
}

/** The cluster reports its own version. */
export function versionNotes({ cluster, kubernetesVersion, imageId }: OkeTaintedNodePoolProps): string[] {
  if (kubernetesVersion === undefined) {
    const text =
      "imageId pins an image of one Kubernetes version, while the pool follows the cluster's. Give the pool a " +
      'kubernetesVersion of its own, so that the cluster can be upgraded before it.';
    return imageId === undefined ? [] : [text];
  }
  return bareVersion(kubernetesVersion) === bareVersion(cluster.kubernetesVersion)
    ? []
    : supportNotes(kubernetesVersion);
}

/** Call it at synth: the add-on may be declared after the pool. */
export function devicePluginNotes(cluster: OkeClusterBase, shape: Shape, { templates: [node] }: PoolFacts): string[] {
  const okes = okeTaints(shape, true);
  const foreign = node.taints.filter((taint) => isHard(taint) && !okes.some((other) => collide(taint, other)));
  const isDeclared = [NVIDIA_PLUGIN, NVIDIA_OPERATOR].some((name) => cluster._addons.get(name));
  if (shape.gpu !== 'nvidia' || node.needsDevicePlugin || foreign.length === 0 || isDeclared) {
    return [];
  }
  const fix = cluster.enhanced
    ? `Add an OkeAddon for ${NVIDIA_PLUGIN} to be sure.`
    : `If it does not, label the pool ${NO_DEVICE_PLUGIN_LABEL}=true and add NvidiaDevicePlugin.`;
  return [`Oracle does not say whether its GPU device plugin tolerates ${foreign.map(taintText).join(', ')}. ${fix}`];
}
