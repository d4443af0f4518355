/** The taints and labels that OKE itself gives a node. */
import { Shape } from './shapes';
import { ANY_VALUE, labelsWith, NO_LABEL, UNKNOWN_LABEL } from '../../kubernetes/label-values';
import { INSTANCE_TYPE_LABEL, REGION_LABEL, ZONE_LABEL } from '../../kubernetes/labels';
import { Taint, TaintEffect } from '../../kubernetes/taint';
import { anyChoice, CloudLabels } from '../nodes/labels';

/** The key of a taint, and of a label with the value `true`. */
export const PREEMPTIBLE_KEY = 'oci.oraclecloud.com/oke-is-preemptible';

/** With the value `true`, it keeps OKE's device plugin off the node. */
export const NO_DEVICE_PLUGIN_LABEL = 'oci.oraclecloud.com/disable-gpu-device-plugin';

/** The key of a GPU node's taint, and of the label that the pool gives such a node. */
export const GPU_KEYS = { nvidia: 'nvidia.com/gpu', amd: 'amd.com/gpu' };

export const FAULT_DOMAIN_LABEL = 'oci.oraclecloud.com/fault-domain';

// Images differ on the values of these taints. With none, placement tolerates them by key.
export const PREEMPTIBLE_TAINT: Taint = { key: PREEMPTIBLE_KEY, effect: TaintEffect.NO_SCHEDULE };
export const NVIDIA_TAINT: Taint = { key: GPU_KEYS.nvidia, effect: TaintEffect.NO_SCHEDULE };
const AMD_TAINT: Taint = { key: GPU_KEYS.amd, effect: TaintEffect.NO_SCHEDULE };

/** Every node has these, with values that OKE chooses. */
export const OKE_KEYS = [REGION_LABEL, ZONE_LABEL, FAULT_DOMAIN_LABEL, INSTANCE_TYPE_LABEL];

/** Oracle documents no whole list of what else it labels nodes with, and it differs between images and shapes. */
const UNDOCUMENTED_KEYS = [
  'oci.oraclecloud.com/*',
  'oke.oraclecloud.com/*',
  'node.info*',
  'node-role.kubernetes.io/node',
  'displayName',
  'hostname',
  'internal_addr',
];

export const OKE_LABELS: CloudLabels = {
  labels: {
    ...labelsWith(UNDOCUMENTED_KEYS, UNKNOWN_LABEL),
    ...labelsWith([PREEMPTIBLE_KEY, NO_DEVICE_PLUGIN_LABEL], NO_LABEL),
    ...labelsWith([REGION_LABEL, FAULT_DOMAIN_LABEL], ANY_VALUE),
  },
  typeLabels: { [INSTANCE_TYPE_LABEL]: ANY_VALUE },
  zones: [anyChoice(ZONE_LABEL)],
};

/** The taints that OKE's bootstrap adds to the kubelet's flag. */
export function okeTaints({ gpu }: Shape, preemptible: boolean): Taint[] {
  return [
    // Older images give NVIDIA's taint to every GPU shape, so a pod for AMD's must tolerate either.
    ...(gpu ? [NVIDIA_TAINT] : []),
    ...(gpu === 'amd' ? [AMD_TAINT] : []),
    ...(preemptible ? [PREEMPTIBLE_TAINT] : []),
  ];
}
